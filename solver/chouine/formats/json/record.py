"""Reads a position with its moves."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from chouine.formats.json.moves import read_moves
from chouine.formats.json.rules import read_rules
from chouine.formats.json.start import check_document, count_seats, read_card_pair, read_start
from chouine.game.cards import CHOUINE, split_move
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.record import Record
from chouine.game.rules import Rules
from chouine.game.spelling import Speller
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine.text.loose_json import load_json

Source = str | bytes | Mapping[str, Any]
_TEXT = (str, bytes)


def read_position(source: Source, *, rules: Rules | None = None) -> Position:
    """The position after its `moves`. `rules` replaces the document's own."""
    document = load_json(source) if isinstance(source, _TEXT) else source
    if position := _read_plain(document, rules):
        return position
    record = _read_checked(check_document(document), rules)
    return record.positions()[-1] if record.moves else record.start


def _read_plain(document: Any, rules: Rules | None) -> Position | None:
    """The short way for what programs write. None if anything needs a closer look, or a word."""
    if not kernel.is_plain(document):
        return None
    try:
        own_rules = read_rules(document.get("rules"))
        return kernel.plain_position(document, own_rules if rules is None else read_rules(rules), Position)
    except ChouineError:
        return None


def read_record(source: Source, *, rules: Rules | None = None) -> Record:
    record = read_unplayed(source, rules)
    record.positions()
    return record


def read_unplayed(source: Source, rules: Rules | None) -> Record:
    """Its moves are not yet known to be legal."""
    return _read_checked(check_document(load_json(source) if isinstance(source, _TEXT) else source), rules)


def _read_checked(document: Mapping[str, Any], rules: Rules | None) -> Record:
    speller = Speller()
    moves = () if document.get("moves") is None else read_moves(document["moves"], speller)
    draws = read_card_pair(document.get("draws"), speller, "draws", count_seats(document), hidden=True)
    start = read_start(document, speller, rules)
    if any(draws):
        tricks = (len(start.trick) + sum(split_move(move)[0] is not None for move in moves)) // len(draws)
        if max(map(len, draws)) > min(tricks, start.to_draw // len(draws)):
            warning = _("draws lists more cards than were drawn in these moves; the rest are not used")
            start = replace(start, warnings=(*start.warnings, warning))
    outbid = moves[-2:] == (CHOUINE, CHOUINE)
    return Record(start, moves[: len(moves) - outbid], draws, outbid)
