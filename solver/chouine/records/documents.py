"""Reads a deal or a match, in either form."""

import re
from collections.abc import Mapping
from typing import Any

from chouine.errors import ChouineError, IllegalMoveError, InvalidInputError, quote
from chouine.i18n import _
from chouine.position import FORMAT
from chouine.reading import MOST_BYTES, Speller, decode_text, load_json, read_position, read_record, read_rules
from chouine.reading.start import read_names
from chouine.reading.text import too_large
from chouine.reading.values import as_integer, check_keys, read_integer, read_seat, wrong_type
from chouine.records.match import DEFAULT_MANCHES, DEFAULT_PARTIES, MOST_MANCHES, MOST_PARTIES, Match
from chouine.records.notation.reader import read_notation
from chouine.records.sheet import Sheet
from chouine.records.tricks import trick_number
from chouine.rules import Rules

Source = str | bytes | Mapping[str, Any]
Document = Sheet | Match

_MATCH_KEYS = ("format", "names", "rules", "parties", "manches", "deals")
_RESULT_KEYS = ("winner", "leader")
_JSON_START = re.compile(r"^[ \t\xa0]*+(?:\{|/\*|\[\s*[\[{\]])", re.MULTILINE)  # no line of the notation starts so
_MOVE_FIELD = re.compile(r"moves\[([0-9]+)\]")
_CODE_FENCE = re.compile(r"^```[a-z]*", re.MULTILINE)  # around what is copied from a chat or a forum


def read_document(source: Source, *, rules: Rules | None = None) -> Document:
    """`rules` replaces the document's own."""
    if isinstance(source, str | bytes):
        if len(source) > MOST_BYTES:
            raise too_large(MOST_BYTES)
        text = _whole_characters(source if isinstance(source, str) else decode_text(source)).removeprefix("\ufeff")
        text = _CODE_FENCE.sub("", text)
        if not _JSON_START.search(text):
            return read_notation(text, rules)
        source = load_json(text)
    if not isinstance(source, Mapping):
        raise wrong_type(source, _("a record or a match, as a JSON object or as text"), None)
    if any(key in source for key in ("deals", "parties", "manches")):
        return read_match(source, rules)
    return _read_sheet(source, rules)


def read_match(document: Mapping[str, Any], rules: Rules | None = None) -> Match:
    check_keys(document, _MATCH_KEYS)
    if document.get("format") is not None and as_integer(document["format"]) != FORMAT:
        message = _("format {value} is not supported; this version reads format {format}")
        raise InvalidInputError("unsupported", message.format(value=quote(document["format"]), format=FORMAT), "format")
    deals = () if document.get("deals") is None else document["deals"]
    if not isinstance(deals, list | tuple):
        raise wrong_type(deals, _("a list of records"), "deals")
    holders = [document, *(deal for deal in deals if isinstance(deal, Mapping))]
    names, own_rules = (next((it[key] for it in holders if it.get(key)), None) for key in ("names", "rules"))
    match = Match(
        names=read_names(names),
        rules=rules or read_rules(own_rules),
        parties=_length(document, "parties", DEFAULT_PARTIES, MOST_PARTIES),
        manches=_length(document, "manches", DEFAULT_MANCHES, MOST_MANCHES),
        comment=_comment(document),
    )
    for index, deal in enumerate(deals):
        try:
            _add_deal(match, deal, keep_rules=rules is None)
        except ChouineError as error:
            raise type(error)(
                error.code, error.message, ".".join(filter(None, (f"deals[{index}]", error.field)))
            ) from None
    return match


def _read_sheet(document: Mapping[str, Any], rules: Rules | None) -> Sheet:
    """A player counts tricks and not moves, so an illegal move is placed both ways."""
    try:
        return Sheet.of(read_record(document, rules=rules), _comment(document))
    except IllegalMoveError as error:
        found = _MOVE_FIELD.fullmatch(error.field or "")
        if found is None:
            raise
        earlier = Speller().moves(document["moves"], "moves")[: int(found[1])]
        trick = trick_number(read_position({**document, "moves": earlier}, rules=rules))
        message = _("trick {trick}: {message}").format(trick=trick, message=error.message)
        raise IllegalMoveError(error.code, message, error.field) from None


def _add_deal(match: Match, deal: object, *, keep_rules: bool) -> None:
    if not isinstance(deal, Mapping):
        raise wrong_type(deal, _("a record, or a result with the key winner"), None)
    match.check_open()
    stated = "winner" in deal
    winner = None if deal.get("winner") is None else read_seat(deal["winner"], "winner")
    leader = None if deal.get("leader") is None else read_seat(deal["leader"], "leader")
    if stated and "hands" not in deal:
        check_keys(deal, _RESULT_KEYS)
        match.add(None, None if leader is None else 1 - leader, stated=True, winner=winner)
        return
    if deal.get("names") and read_names(deal["names"]) != match.names:
        raise _differs("names")
    if keep_rules and deal.get("rules") and read_rules(deal["rules"]) != match.rules:
        raise _differs("rules")
    fields = {key: value for key, value in deal.items() if key != "winner"} | {"names": match.names}
    if leader is None and match.next_dealer is not None and not (deal.get("played") or deal.get("won")):
        fields["leader"] = 1 - match.next_dealer
    sheet = _read_sheet(fields, match.rules)
    match.add(sheet, sheet.dealer, stated=stated, winner=winner)


def _differs(key: str) -> InvalidInputError:
    return InvalidInputError("conflict", _("{key} must be the same throughout a match").format(key=key), key)


def _length(document: Mapping[str, Any], key: str, default: int, most: int) -> int:
    return default if document.get(key) is None else read_integer(document[key], 1, most, key)


def _comment(document: Mapping[str, Any]) -> str:
    """The key is the user's own: what is not text is left alone."""
    comment = document.get("comment")
    lines = comment if isinstance(comment, list) else [comment]
    return _whole_characters("\n".join(line for line in lines if isinstance(line, str)))


def _whole_characters(text: str) -> str:
    """JSON can spell half of a character, which no output could then encode."""
    return text.encode(errors="replace").decode()
