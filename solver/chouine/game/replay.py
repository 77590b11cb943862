"""Plays the moves and the draws of a deal one by one. Records, typed tricks and table notes all go through here."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from itertools import zip_longest
from typing import Self

from chouine.game.cards import CHOUINE, UNKNOWN, Cards, chouine_cards, sort_cards, split_move
from chouine.game.draws import Draw, draws_between, draws_since
from chouine.game.playing import check_claims, illegal, possible_chouines, reveal
from chouine.game.position import Position
from chouine.game.wording import name_seat
from chouine.text.errors import ChouineError, IllegalMoveError, InvalidInputError
from chouine.text.languages import _


class Replay:
    """A step that is refused changes nothing. The field of its error is `moves[i]` or `draws[seat][i]`."""

    def __init__(self, start: Position, draws: Sequence[Cards] = ()) -> None:
        self.positions = [start]  # before each move, then the last
        self.moves: list[str] = []
        self.draws = [dict(enumerate(cards)) for _seat, cards in zip_longest(start.seats, draws, fillvalue=())]
        self._has_draws_ahead = any(draws)
        self.outbid = False
        self.fault: IllegalMoveError | None = None  # of the move before which it stops

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def fork(self) -> Self:
        other = copy(self)
        other.positions, other.moves, other.draws = list(self.positions), list(self.moves), list(map(dict, self.draws))
        return other

    def play(self, move: str, *, outbid: bool = False) -> None:
        """With `outbid` the move is a chouine, and another player shows the one in trumps."""
        before, index = self.position, len(self.moves)
        after = _play(_with_trump_chouine(before, index) if outbid else before, move, index)
        if self._has_draws_ahead and not after.trick:
            number = draws_since(self.positions[0], before)
            known = {seat: drawn[number] for seat, drawn in enumerate(self.draws) if number in drawn}
            after = _with_draws(before, after, known, number) if known else after
        self.positions.append(after)
        self.moves.append(move)
        self.outbid = outbid

    def name_draws(self, cards: Mapping[int, str]) -> None:
        """What these seats drew with the last move."""
        number = draws_since(self.positions[0], self.positions[-2])
        self.positions[-1] = _with_draws(self.positions[-2], self.position, cards, number)
        for seat, card in cards.items():
            self.draws[seat][number] = card

    def named_draws(self) -> tuple[Cards, ...]:
        """Of each seat, up to the last card that it is known to have drawn."""
        made = range(draws_since(self.positions[0], self.position))
        ends = (max((n + 1 for n in made if drawn.get(n, UNKNOWN) != UNKNOWN), default=0) for drawn in self.draws)
        return tuple(
            tuple(drawn.get(n, UNKNOWN) for n in range(end)) for drawn, end in zip(self.draws, ends, strict=True)
        )

    def take_back_revoke(self) -> None:
        """With nothing left to draw, a card that comes out later was already held, and may forbid a reply.

        Goes back to before the first such reply. With more than two seats, `lacks` prevents one.
        """
        for index, position in enumerate(self.positions[:-1] if len(self.position.hands) == 2 else ()):
            if position.trick and not position.talon and UNKNOWN in position.hands[seat := position.player]:
                later = zip(self.positions[index:], self.moves[index:], strict=False)
                played = (split_move(move)[0] for before, move in later if before.player == seat)
                held = {*position.hands[seat], *self.position.hands[seat], *filter(None, played)} - {UNKNOWN}
                hand = sort_cards(held) + (UNKNOWN,) * (len(position.hands[seat]) - len(held))
                position = replace(position, hands=(position.hands[0], hand) if seat else (hand, position.hands[1]))
                try:
                    _play(position, self.moves[index], index)
                except IllegalMoveError as error:
                    del self.positions[index + 1 :], self.moves[index:]
                    self.outbid, self.fault = False, error
                    return


def _with_draws(before: Position, after: Position, cards: Mapping[int, str], number: int) -> Position:
    is_unseen = 0 < after.to_draw < before.to_draw and set(before.talon) == {UNKNOWN}
    draws = [Draw(seat, UNKNOWN, True) for seat in cards] if is_unseen else draws_between(before, after)
    for seat, drawn, _face_down in draws:
        card, field = cards.get(seat, UNKNOWN), f"draws[{seat}][{number}]"
        if card in (UNKNOWN, drawn):
            continue
        if drawn != UNKNOWN or card in after.hands[seat]:
            message = _("{who} draws {drawn} here, not {card}").format(who=name_seat(seat), drawn=drawn, card=card)
            held = _("{card} cannot be drawn: that hand already holds it").format(card=card)
            raise InvalidInputError("impossible_card", held if drawn == UNKNOWN else message, field)
        try:
            after = reveal(after, seat, card)
            check_claims(after)
        except ChouineError as error:
            message = _("{card} cannot be drawn: {reason}").format(card=card, reason=error.message)
            raise InvalidInputError("impossible_card", message, field) from None
    return after


def _with_trump_chouine(position: Position, index: int) -> Position:
    """The hand that answers a chouine is shown, which tells who wins even where the record hides it."""
    cards = chouine_cards(position.trump, len(position.hands)) if position.trump else ()
    seats = [seat for seat in position.seats if seat != position.player and cards in possible_chouines(position, seat)]
    if not seats:
        raise _at(index, illegal(CHOUINE, _("only the chouine in trumps can answer a chouine")))
    if len(seats) > 1:
        raise _at(index, illegal(CHOUINE, _("give the hand that holds the chouine in trumps, since several could")))
    for card in cards:
        position = reveal(position, seats[0], card)
    return position


def _play(position: Position, move: str, index: int) -> Position:
    try:
        return position.play(move)
    except ChouineError as error:
        raise _at(index, error) from None


def _at(index: int, error: ChouineError) -> ChouineError:
    return type(error)(error.code, error.message, f"moves[{index}]")
