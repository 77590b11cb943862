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
    from_bits,
    split_move,
    suit_number,
    suit_of,
    to_bits,
)
from chouine.game.layout import AnyLayout, Layout, mover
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


def to_board(position: Layout) -> Board:
    rules, closed = position.rules, 0
    for name in position.announced[0] + position.announced[1]:
        closed |= describe_announcement(name, position.trump, rules).closes
    return Board(
        to_bits(position.hands[0]),
        to_bits(position.hands[1]),
        to_bits(position.shown[0] + position.shown[1]),
        to_bits(position.played),
        *position.points,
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
    card, kind = split_move(move)
    announced = list(before.announced)
    if card and kind:
        announced[mover(before)] += (announcement_name(kind, suit_of(card)),)
    played = (*before.played, *before.trick, card) if card and before.trick else before.played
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
        announced=(announced[0], announced[1]),
        shown=(from_bits(board.shown & board.hand0), from_bits(board.shown & board.hand1)),
        leader=board.leader,
        trick=trick,
        chouine=None if board.chouine_winner == NOBODY else board.chouine_winner,
    )
