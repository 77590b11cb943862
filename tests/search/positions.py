"""Seeded positions from ordinary play."""

import struct
from dataclasses import replace
from functools import cache

from chouine import Analysis, Limit, MoveValue, Position, choose
from chouine.game.cards import sort_cards
from chouine.search.inquiry import inquire
from chouine.search.weights import SHIPPED, read_numbers

FIRST_VERSION_BYTES = 1_939_456
ONE_THREAD = Limit(threads=1)


def reached(seed, to_draw, *, replying=False, rules=None):
    position = Position.deal(seed, rules=rules, leader=seed % 2)
    while position.to_draw > to_draw or bool(position.trick) != replying:
        for move in choose(position, level=2):
            position = position.play(move)
        if position.is_over:
            return reached(seed + 1000, to_draw, replying=replying, rules=rules)
    return position


def values(analysis):
    return {value.move: (value.outcome, value.margin) for value in analysis.moves}


def timeless(analysis):
    return analysis.to_json() | {"seconds": None}


def with_hidden(position, cards):
    other = 1 - position.player
    count = len(position.hands[other]) - len(position.shown[other])
    hands = list(position.hands)
    hands[other] = sort_cards((*position.shown[other], *cards[:count]))
    return replace(position, hands=tuple(hands), talon=tuple(cards[count:]))


def asked(position, task="analyse", limit=ONE_THREAD, slices=-1, **question):
    """The kernel's inquiry, after so many slices of work on one thread."""
    inquiry = inquire(position, task, limit, **question)
    inquiry.run(0, slices=slices)
    inquiry.conclude()
    return inquiry


def answer(position, **question):
    return asked(position, **question).analysis(Analysis, MoveValue, True)


@cache
def shipped_halves():
    """As the first two versions hold them."""
    numbers = memoryview(read_numbers(SHIPPED)).cast("f")
    return struct.pack(f"<{len(numbers)}e", *numbers)


def weights_of_one_style(folder):
    """A file of the first version, which takes every opponent for the network itself."""
    first = folder / "first.bin"
    first.write_bytes(b"chouine weights 1\n" + shipped_halves()[:FIRST_VERSION_BYTES])
    return first
