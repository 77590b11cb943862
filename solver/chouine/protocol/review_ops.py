"""The ops about deals that have been played: their review, their two forms, and the score of a match."""

from base64 import b64decode
from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated, Literal, TypedDict

from chouine.formats.documents import Document, read_document
from chouine.formats.json.match import read_match
from chouine.formats.json.record import Source
from chouine.formats.notation.writer import write_notation
from chouine.game.cards import Card, Move, Seat, sort_cards
from chouine.game.dates import dates_of_parts
from chouine.game.draws import drawing_order, draws_between
from chouine.game.evening import Evening, parts_of, warnings_of
from chouine.game.match import Match, Standing
from chouine.game.position import Position
from chouine.game.possible import next_moves
from chouine.game.sheet import Sheet
from chouine.protocol.request import Request, missing_key
from chouine.review.budget import MOST_OPEN_CARDS, Budget
from chouine.review.grades import Thresholds, read_thresholds
from chouine.review.result import Review, SeriesReview
from chouine.review.series import Series, read_summaries
from chouine.search.inquiry import OPPONENTS
from chouine.text.decoding import decode_text
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine.text.shapes import Count, Json, Says, Warnings, plain
from chouine.text.values import wrong_type


def review(request: Request) -> Review | SeriesReview:
    """Each move of a record or a match, graded on what its player could see, with luck and skill told apart."""
    from chouine.review.api import review_document

    (document, thresholds, budget), report = read_review(request), request.progress
    if report is None:
        return review_document(document, thresholds, budget)
    grades: Json = {}

    def progress(done: float) -> None:
        report({"done": round(done, 3), **({"moves": dict(grades)} if isinstance(document, Sheet) else {})})

    return review_document(
        document, thresholds, budget, progress, lambda index, entry: grades.update({str(index): plain(entry)})
    )


def read_review(request: Request) -> tuple[Document, Thresholds, Budget]:
    budget = Budget.begin(
        request.limit(),
        request.number("open_cards", 0, MOST_OPEN_CARDS),
        request.stop,
        request.choice("opponent", OPPONENTS),
    )
    thresholds = read_thresholds(request.fields.get("thresholds"))
    return read_document(request.fields["position"], lenient=True), thresholds, budget


class Parsed(TypedDict):
    """A deal or a match in both of its forms, and what can happen next."""

    kind: Literal["deal", "match", "evening"]
    record: Annotated[Document, Says("The JSON form")]
    text: Annotated[str, Says("The text form")]
    position: Annotated[Position | None, Says("After the last move; for a match, in its last deal")]
    over: bool
    winner: Seat | None
    player: Annotated[Seat | None, Says("The seat to move; null when the deal is over")]
    moves: Annotated[list[Move], Says("Every move that `player` could make next, from a hand with `?` too")]
    drew: Annotated[list[Count], Says("Face-down cards drawn by each seat: a shorter list in `draws` lacks some")]
    drawing_order: Annotated[list[Seat], Says("The seats in the order in which they drew after the last trick")]
    unseen: Annotated[list[Card], Says("The cards that a `?` could be")]
    dates: Annotated[list[str | None], Says("For each part of an evening, or the one deal or match: `2026-03-12`")]
    warnings: Warnings


def parse(request: Request) -> Parsed:
    """A deal or a match, checked, both as JSON and in the text notation, with what can happen next."""
    given = [key for key in ("text", "position") if request.fields.get(key) is not None]
    if not given:
        raise missing_key("text")
    if len(given) > 1:
        raise InvalidInputError("conflict", _("give text or position, not both"), "position")
    document = read_document(request.fields[given[0]], lenient=request.flag("lenient"))
    part = parts_of(document)[-1]
    last = part if isinstance(part, Sheet) else next((deal.sheet for deal in part.deals[-1:]), None)
    end = last.end if last else None
    draws = [draw for step in pairwise(last.positions if last else ()) for draw in draws_between(*step)]
    seats = (part if isinstance(part, Match) else part.end).seats
    return {
        "kind": "deal" if isinstance(document, Sheet) else "match" if isinstance(document, Match) else "evening",
        "record": document,
        "text": write_notation(document),
        "position": end,
        "over": end is not None and end.is_over,
        "winner": end.winner if end else None,
        "player": None if end is None or end.is_over else end.player,
        "moves": next_moves(last.record, last.positions) if last else [],
        "drew": [sum(draw.face_down for draw in draws if draw.seat == seat) for seat in seats],
        "drawing_order": list(drawing_order(end.leader, len(end.hands))) if end else [],
        "unseen": list(sort_cards(end.unseen)) if end else [],
        "dates": [day.isoformat() if day else None for day in dates_of_parts(document)],
        "warnings": warnings_of(document),
    }


class Decoded(TypedDict):
    """What a file says."""

    text: str


def decode(request: Request) -> Decoded:
    """The text of a file, in whichever encoding it was saved."""
    value = request.fields["base64"]
    try:
        data = b64decode(value, validate=True)
    except (TypeError, ValueError):
        raise wrong_type(value, _("bytes in Base64"), "base64") from None
    return {"text": decode_text(data)}


def match(request: Request) -> Standing:
    """The score of a match, from its deals or only their winners, and who deals next."""
    return _match(request.fields["match"]).standing()


def series(request: Request) -> SeriesReview:
    """Pools the figures of deals that were reviewed one by one. The result's `deals` is left for the caller to fill."""
    whole = Series(Thresholds())
    whole.add(read_summaries(request.fields["players"]))
    if request.fields.get("match") is not None:
        whole.add_match(_match(request.fields["match"]))
    return whole.result()


def _match(value: Source) -> Match:
    document = read_match(value) if isinstance(value, Mapping) and "evening" not in value else read_document(value)
    if isinstance(document, Evening):
        raise InvalidInputError("wrong_type", _("these deals are not one match; review pools them"), "match")
    if isinstance(document, Sheet):
        sheet, document = (
            document,
            Match(names=document.end.names, rules=document.end.rules, players=len(document.end.hands)),
        )
        document.add(sheet, sheet.dealer)
    return document
