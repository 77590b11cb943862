"""Reads a record with its comment, perhaps only as far as its moves are legal."""

from collections.abc import Mapping
from typing import Any

from chouine.formats.json.record import read_unplayed
from chouine.game.position import trick_number
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet, stops_here
from chouine.game.wording import players_of, spell_cards_in
from chouine.text.decoding import whole_characters
from chouine.text.errors import IllegalMoveError
from chouine.text.languages import _


def read_sheet(document: Mapping[str, Any], rules: Rules | None, *, lenient: bool = False) -> Sheet:
    """With `lenient`, an illegal move ends the record with a warning, unless nothing comes before it."""
    sheet, error = read_legal_part(document, rules)
    if error and not (lenient and sheet.record.moves):
        raise error
    return sheet


def read_legal_part(document: Mapping[str, Any], rules: Rules | None) -> tuple[Sheet, IllegalMoveError | None]:
    """A player counts tricks and not moves, so an illegal move is placed both ways."""
    replay = read_unplayed(document, rules).replayed(lenient=True)
    sheet, error = Sheet.of(replay, read_comment(document)), replay.fault
    if error is None:
        return sheet, None
    end = sheet.end
    fault = _("Trick {trick}, {name}: {message}").format(
        trick=trick_number(end), name=players_of(end)[end.player], message=spell_cards_in(error.message)
    )
    message = _("trick {trick}: {message}").format(trick=trick_number(end), message=error.message)
    return sheet.warning_of([stops_here(fault)]), IllegalMoveError(error.code, message, error.field)


def read_comment(document: Mapping[str, Any]) -> str:
    """The key is the user's own: what is not text is left alone."""
    comment = document.get("comment")
    lines = comment if isinstance(comment, list) else [comment]
    return whole_characters("\n".join(line for line in lines if isinstance(line, str)))
