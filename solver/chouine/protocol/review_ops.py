"""The ops about deals that have been played: their review, their two forms, and the score of a match."""

from collections.abc import Mapping

from chouine.formats.documents import Document, read_document
from chouine.formats.json.match import read_match
from chouine.formats.notation.writer import write_notation
from chouine.game.cards import sort_cards
from chouine.game.match import Match
from chouine.game.possible import next_moves
from chouine.game.sheet import Sheet
from chouine.protocol.request import Json, Request, missing_key
from chouine.review.budget import MOST_OPEN_CARDS, Budget
from chouine.review.grades import read_thresholds
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _


def review(request: Request) -> Json:
    """Each move of a record or a match, graded on what its player could see, with luck and skill told apart."""
    from chouine.review.api import review_document

    budget = Budget.begin(request.limit(), request.number("open_cards", 0, MOST_OPEN_CARDS), request.stop)
    thresholds, report = read_thresholds(request.fields.get("thresholds")), request.progress
    progress = None if report is None else lambda done: report({"done": round(done, 3)})
    document = read_document(request.fields["position"])
    return review_document(document, thresholds, budget, progress).to_json()


def parse(request: Request) -> Json:
    """A deal or a match, checked, both as JSON and in the text notation, with what can happen next."""
    given = [key for key in ("text", "position") if request.fields.get(key) is not None]
    if not given:
        raise missing_key("text")
    if len(given) > 1:
        raise InvalidInputError("conflict", _("give text or position, not both"), "position")
    document = read_document(request.fields[given[0]])
    sheets = _sheets(document)
    last = document.deals[-1].sheet if isinstance(document, Match) and document.deals else next(iter(sheets), None)
    return {
        "kind": "match" if isinstance(document, Match) else "deal",
        "record": document.to_json(),
        "text": write_notation(document),
        **_what_next(last),
        "warnings": list(dict.fromkeys(warning for sheet in sheets for warning in sheet.record.start.warnings)),
    }


def match(request: Request) -> Json:
    """The score of a match, from its deals or only their winners, and who deals next."""
    value = request.fields["match"]
    document = read_match(value) if isinstance(value, Mapping) else read_document(value)
    if isinstance(document, Sheet):
        sheet, document = document, Match(names=document.end.names, rules=document.end.rules)
        document.add(sheet, sheet.dealer)
    return document.standing().to_json()


def _sheets(document: Document) -> list[Sheet]:
    return [document] if isinstance(document, Sheet) else [deal.sheet for deal in document.deals if deal.sheet]


def _what_next(sheet: Sheet | None) -> Json:
    if sheet is None:
        nothing = dict.fromkeys(("position", "winner", "player"))
        return nothing | {"over": False, "moves": [], "drew": [0, 0], "unseen": []}
    start, end = sheet.record.start, sheet.end
    drew = [(start.to_draw - end.to_draw) // 2] * 2
    if start.turn_up and not end.turn_up:
        after_last_draw = next(position for position in sheet.positions if not position.to_draw)
        drew[1 - after_last_draw.leader] -= 1
    return {
        "position": end.to_json(),
        "over": end.is_over,
        "winner": end.winner,
        "player": None if end.is_over else end.player,
        "moves": next_moves(sheet.record, sheet.positions),
        "drew": drew,
        "unseen": list(sort_cards(end.unseen)),
    }
