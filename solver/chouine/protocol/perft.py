"""Counts move sequences, to check another implementation of the rules against this one."""

import threading
from typing import TypedDict

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.protocol.request import Request
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _
from chouine.text.shapes import Count

MOST_DEPTH = 14
# The kernel cannot be interrupted, so it is given only subtrees that take it milliseconds.
KERNEL_DEPTH = 8


class Perft(TypedDict):
    """A number of move sequences."""

    count: Count


def perft(request: Request) -> Perft:
    """The number of move sequences of exactly that length, from a position whose cards are all known."""
    depth = request.number("depth", 0, MOST_DEPTH) or 0
    position = request.position().deduced()
    if position.unseen:
        raise InvalidInputError("hidden_cards", _("perft needs every card known, without ?"), "position")
    return {"count": _count(position, depth, request.stop)}


def _count(position: Position, depth: int, stop: threading.Event | None) -> int:
    if depth <= KERNEL_DEPTH:
        return kernel.perft(position, depth)
    if stop is not None and stop.is_set():
        raise ChouineError("stopped", _("the count was stopped before its end"), "depth")
    return sum(_count(position.play(move), depth - 1, stop) for move in position.legal_moves())
