"""A deal with its moves, checked move by move."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from chouine.game.cards import CHOUINE, UNKNOWN, Cards, split_move
from chouine.game.draws import draws_between, draws_since
from chouine.game.layout import is_party
from chouine.game.playing import check_claims, illegal, possible_chouines, reveal
from chouine.game.position import Position
from chouine.game.rules import chouine_cards
from chouine.game.wording import name_seat
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _


@dataclass(frozen=True, slots=True)
class Record:
    start: Position
    moves: tuple[str, ...] = ()
    draws: tuple[Cards, ...] = ((), ())  # the cards each seat drew, in order, `?` where not known
    outbid: bool = False  # the last move is a chouine, and another player showed the one in trumps

    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the last. An error's field is `moves[i]` or `draws[seat][i]`."""
        positions = [self.start]
        for index, move in enumerate(self.moves):
            before = positions[-1]
            if self.outbid and index + 1 == len(self.moves):
                before = _with_trump_chouine(before, index)
            positions.append(self._with_draws(before, _play(before, move, index)))
        if UNKNOWN in chain(self.start.talon, *self.start.hands) and not is_party(self.start):  # a party has `lacks`
            self._check_endgame(positions)
        return tuple(positions)

    def draws_of(self, seat: int) -> Cards:
        return self.draws[seat] if seat < len(self.draws) else ()

    def noted_draw(self, seat: int, before: Position) -> str:
        """What `draws` gives as the seat's next card, or `?`."""
        return (*self.draws_of(seat)[draws_since(self.start, before) :], UNKNOWN)[0]

    def to_json(self) -> dict[str, Any]:
        draws = {"draws": [list(cards) for cards in self.draws]} if any(self.draws) else {}
        return self.start.to_json() | {"moves": [*self.moves, *[CHOUINE] * self.outbid]} | draws

    def _with_draws(self, before: Position, after: Position) -> Position:
        for seat, drawn, _face_down in draws_between(before, after) if any(self.draws) else ():
            card = self.noted_draw(seat, before)
            if card in (UNKNOWN, drawn):
                continue
            field = f"draws[{seat}][{draws_since(self.start, before)}]"
            if drawn != UNKNOWN:
                message = _("{who} draws {drawn} here, not {card}").format(who=name_seat(seat), drawn=drawn, card=card)
                raise InvalidInputError("impossible_card", message, field)
            if card in after.hands[seat]:
                message = _("{card} cannot be drawn: that hand already holds it").format(card=card)
                raise InvalidInputError("impossible_card", message, field)
            try:
                after = reveal(after, seat, card)
                check_claims(after)
            except ChouineError as error:
                message = _("{card} cannot be drawn: {reason}").format(card=card, reason=error.message)
                raise InvalidInputError("impossible_card", message, field) from None
        return after

    def _check_endgame(self, positions: list[Position]) -> None:
        """With nothing left to draw, a card that comes out later was already held, and may forbid a reply."""
        for index, position in enumerate(positions[:-1]):
            seat = position.player
            if position.trick and not position.to_draw and UNKNOWN in position.hands[seat]:
                for card in self._held_later(positions, index, seat):
                    position = reveal(position, seat, card)
                _play(position, self.moves[index], index)

    def _held_later(self, positions: list[Position], index: int, seat: int) -> Iterator[str]:
        for later, move in zip(positions[index:], self.moves[index:], strict=False):
            if later.player == seat and (card := split_move(move)[0]):
                yield card
        yield from (card for card in positions[-1].hands[seat] if card != UNKNOWN)


def _with_trump_chouine(position: Position, index: int) -> Position:
    """The hand that answers a chouine is shown, which tells who wins even where the record hides it."""
    cards = chouine_cards(position.trump, len(position.hands)) if position.trump else ()
    seats = [seat for seat in position.seats if seat != position.player and cards in possible_chouines(position, seat)]
    if not seats:
        error = illegal(CHOUINE, _("only the chouine in trumps can answer a chouine"))
        raise type(error)(error.code, error.message, f"moves[{index}]")
    if len(seats) > 1:
        error = illegal(CHOUINE, _("give the hand that holds the chouine in trumps, since several could"))
        raise type(error)(error.code, error.message, f"moves[{index}]")
    for card in cards:
        position = reveal(position, seats[0], card)
    return position


def _play(position: Position, move: str, index: int) -> Position:
    try:
        return position.play(move)
    except ChouineError as error:
        raise type(error)(error.code, error.message, f"moves[{index}]") from None
