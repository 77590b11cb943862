"""Positions as the bitboards that the kernel takes, and back."""

from dataclasses import replace
from typing import NamedTuple

from chouine.game.cards import (
    CARD_NUMBERS,
    DECK,
    NO_CARD,
    NO_SUIT,
    SUITS,
    UNKNOWN,
    Cards,
    from_bits,
    split_move,
    suit_number,
    suit_of,
    to_bits,
)
from chouine.game.layout import AnyLayout, Layout, mover
from chouine.game.native import kernel
from chouine.game.rules import announcement_name, describe_announcement

NOBODY = -1


class Board(NamedTuple):
    """Unknown cards are left out of the hands, and are NO_CARD in the talon."""

    hand0: int
    hand1: int
    shown: int
    played: int
    points0: int
    points1: int
    talon: bytes
    turn_up: int
    trump: int
    leader: int
    led: int
    closed: int
    chouine_winner: int
    quinte: int
    always_overtake: bool
    repeat: bool
    reply_fixes_trumps: bool

    @property
    def player(self) -> int:
        return self.leader ^ (self.led != NO_CARD)

    @property
    def to_draw(self) -> int:
        return len(self.talon) + (self.turn_up != NO_CARD)

    @property
    def points(self) -> tuple[int, ...]:
        return self.points0, self.points1

    def moves(self) -> list[int]:
        return kernel.legal_moves(self)

    def after(self, move: int) -> "Board":
        return Board._make(kernel.after(self, move))

    def toggled(self, seat: int, cards: int) -> "Board":
        return self._replace(hand1=self.hand1 ^ cards) if seat else self._replace(hand0=self.hand0 ^ cards)


def to_board(position: Layout) -> Board:
    assert len(position.hands) == 2, "more seats have a board of their own"
    rules, closed = position.rules, 0
    for name in position.announced[0] + position.announced[1]:
        closed |= describe_announcement(name, position.trump, rules).closes
    return Board(
        to_bits(position.hands[0]),
        to_bits(position.hands[1]),
        to_bits(position.shown[0] + position.shown[1]),
        to_bits(position.played),
        position.points[0],
        position.points[1],
        bytes([CARD_NUMBERS[card] for card in position.talon]),
        CARD_NUMBERS[position.turn_up or UNKNOWN],
        suit_number(position.trump),
        position.leader,
        CARD_NUMBERS[position.trick[0]] if position.trick else NO_CARD,
        closed,
        NOBODY if position.chouine is None else position.chouine,
        rules.quinte,
        rules.overtake == "always",
        rules.repeat,
        rules.reply_fixes_trumps,
    )


def from_board(board: Board, before: AnyLayout, move: str) -> AnyLayout:
    """The position that `board` stands for, given the one before it and the move between them."""
    announced, played = history_after(before, move)
    size = (len(DECK) - len(played) - board.to_draw) // 2
    trick = () if board.led == NO_CARD else (DECK[board.led],)
    hands = [from_bits(board.hand0), from_bits(board.hand1)]
    for seat in before.seats:
        hands[seat] += (UNKNOWN,) * (size - len(hands[seat]) - (len(trick) if seat == board.leader else 0))
    return replace(
        before,
        trump=None if board.trump == NO_SUIT else SUITS[board.trump],
        turn_up=None if board.turn_up == NO_CARD else DECK[board.turn_up],
        hands=(hands[0], hands[1]),
        talon=before.talon[len(before.talon) - len(board.talon) :],
        played=played,
        points=(board.points0, board.points1),
        announced=announced,
        shown=(from_bits(board.shown & board.hand0), from_bits(board.shown & board.hand1)),
        leader=board.leader,
        trick=trick,
        chouine=None if board.chouine_winner == NOBODY else board.chouine_winner,
    )


def history_after(before: Layout, move: str) -> tuple[tuple[tuple[str, ...], ...], Cards]:
    """What a board does not keep: `announced`, and `played` in its order."""
    card, kind = split_move(move)
    announced = list(before.announced)
    if card and kind:
        announced[mover(before)] += (announcement_name(kind, suit_of(card)),)
    ends_trick = len(before.trick) == len(before.hands) - 1
    return tuple(announced), (*before.played, *before.trick, card) if card and ends_trick else before.played
