"""The moment of a record that a question is about."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from chouine.game.cards import UNKNOWN
from chouine.game.hindsight import with_hindsight
from chouine.game.position import Position, trick_number
from chouine.game.sheet import Sheet
from chouine.game.wording import spell_cards_in, spell_move
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _


class Moment(NamedTuple):
    position: Position
    allow: tuple[str, ...] | None = None  # the turn to value, where what follows it is unknown


def find_moment(sheet: Sheet, trick: int | None, tried: Sequence[str]) -> Moment:
    """The first turn of that trick at which the mover's hand is known, or the record's last; then the moves tried."""
    positions = _with_movers_hands(sheet)
    return _after(_last(positions) if trick is None else _at(positions, trick), tried)


def _with_movers_hands(sheet: Sheet) -> list[Position]:
    """Later play may tell a hand that was not noted. All else that it tells stays hidden, as it was then."""
    pairs = zip(sheet.positions, with_hindsight(sheet), strict=True)
    return [noted if noted.is_over or _is_known(noted) or not _is_known(told) else told.view() for noted, told in pairs]


def _is_known(position: Position) -> bool:
    return not position.is_over and UNKNOWN not in position.deduced().hands[position.player]


def _last(positions: list[Position]) -> Position:
    end = positions[-1]
    if _is_known(end):
        return end
    known = [position for position in positions if _is_known(position)]
    if not known:
        return end
    found = next((position for position in reversed(known) if len(position.legal_moves()) > 1), known[-1])
    if end.is_over:
        text = _("The deal is over, so this is its last choice, at trick {trick}.")
    else:
        text = _("The hand to move is unknown, so this is the last choice of a known hand, at trick {trick}.")
    return _noting(found, text.format(trick=trick_number(found)))


def _at(positions: list[Position], trick: int) -> Position:
    numbers = [trick_number(position) for position in positions if not position.is_over]
    if trick not in numbers:
        message = _("this record has no trick {trick}; it goes from {first} to {last}")
        message = message.format(trick=trick, first=min(numbers, default=0), last=max(numbers, default=0))
        raise InvalidInputError("out_of_range", message, "at")
    for position in positions:
        if trick_number(position) == trick and _is_known(position):
            return position
    message = _("the record does not tell the hand of the player to move at trick {trick}").format(trick=trick)
    raise InvalidInputError("hidden_hand", message, "at")


def _after(start: Position, tried: Sequence[str]) -> Moment:
    line = [start]
    for index, move in enumerate(tried):
        try:
            line.append(line[-1].play(move))
        except ChouineError as error:
            raise type(error)(error.code, spell_cards_in(error.message), f"try[{index}]") from None
    known = [index for index, position in enumerate(line) if _is_known(position)]
    if not known or known[-1] == len(tried):
        return Moment(line[-1])
    move = tried[known[-1]]
    text = _("The line tried ends the deal, or leaves an unknown hand to move, so this is the value of {move}.")
    return Moment(_noting(line[known[-1]], text.format(move=spell_move(move))), (move,))


def _noting(position: Position, text: str) -> Position:
    return replace(position, warnings=(*position.warnings, text))
