"""The best line: from a solved position to the end of the deal, moves that keep its score."""

from collections.abc import Iterator

from chouine.game.board import Board
from chouine.game.cards import MOVE_NAMES
from chouine.game.native import kernel
from chouine.search.exact.prover import INFINITE, Prover, RawBoard

_GLANCES = (1, 5_000)  # node budgets


def best_line(prover: Prover, board: RawBoard, seat: int, score: int) -> Iterator[str]:
    while moves := kernel.legal_moves(board):
        mover = Board._make(board).player
        move = _move_that_holds(prover, board, moves, mover, score if mover == seat else -score)
        yield MOVE_NAMES[move]
        board = kernel.after(board, move)


def _move_that_holds(prover: Prover, board: RawBoard, moves: list[int], seat: int, score: int) -> int:
    """The proof for some move is usually still in the table, so glance at them all before searching any."""
    if score == -INFINITE:
        return moves[0]
    left = list(moves)
    for most_nodes in (*_GLANCES, None):
        for move in tuple(left):
            if len(left) == 1:
                return left[0]
            child = kernel.after(board, move)
            if prover.memory is None:
                bound: int | None = prover.value(child, seat)
            elif most_nodes:
                bound = prover.glance(child, seat, score, most_nodes)
            else:
                bound = prover.test(child, seat, score)
            if bound is not None:
                if bound >= score:
                    return move
                left.remove(move)
    return left[0]
