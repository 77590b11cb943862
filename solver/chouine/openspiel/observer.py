"""What a seat sees, in the forms that OpenSpiel's algorithms read."""

from typing import Any, Protocol

import numpy as np
import pyspiel

from chouine.game.board import Board, to_board
from chouine.game.cards import DECK, SUITS, from_bits
from chouine.openspiel.history import History

_SIZES = {
    "hand": len(DECK),
    "own_shown": len(DECK),
    "other_shown": len(DECK),
    "played": len(DECK),
    "turn_up": len(DECK),
    "led": len(DECK),
    "trump": len(SUITS),
    "closed": len(SUITS) + 1,
    "leads": 1,
    "points": 2,
}
_POINTS_SCALE = 100


class _State(Protocol):
    deal: History


class Observer:
    """An observation is the table as it stands; an information state, with perfect recall, is all that led to it."""

    def __init__(self, kind: Any, params: dict[str, Any] | None) -> None:
        if params or (kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER)):
            raise ValueError("only one player's own observation is provided, without parameters")
        self._recalls = bool(kind and kind.perfect_recall)
        self.tensor = np.zeros(sum(_SIZES.values()), np.float32)
        self.dict = dict(zip(_SIZES, np.split(self.tensor, np.cumsum(list(_SIZES.values()))[:-1]), strict=True))

    def set_from(self, state: _State, player: int) -> None:
        board = state.deal.board
        for name, bits in _bit_fields(board, player).items():
            self.dict[name][:] = bits >> np.arange(_SIZES[name]) & 1
        self.dict["points"][:] = np.roll((board.points0, board.points1), player) / _POINTS_SCALE

    def string_from(self, state: _State, player: int) -> str:
        deal = state.deal
        if not self._recalls:
            return _describe(deal.board, player)
        return f"{_describe(to_board(deal.start), player)}\n{deal.recalled_by(player)}"


def _bit_fields(board: Board, seat: int) -> dict[str, int]:
    """The numbers for no card and no suit fall off the end of their fields."""
    hand = board.hand1 if seat else board.hand0
    return {
        "hand": hand,
        "own_shown": board.shown & hand,
        "other_shown": board.shown & ~hand & (board.hand0 | board.hand1),
        "played": board.played,
        "turn_up": 1 << board.turn_up,
        "led": 1 << board.led,
        "trump": 1 << board.trump,
        "closed": board.closed,
        "leads": int(board.leader == seat),
    }


def _describe(board: Board, seat: int) -> str:
    fields = _bit_fields(board, seat)
    cards = [f"{name}={','.join(from_bits(bits))}" for name, bits in fields.items() if _SIZES[name] == len(DECK)]
    table = f"trump={(*SUITS, '')[board.trump]} closed={board.closed:05b} points={board.points0},{board.points1}"
    return f"seat={seat} leader={board.leader} {' '.join(cards)} {table}"
