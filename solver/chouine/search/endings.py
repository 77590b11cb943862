"""How a deal may go on from here, for those who must explain it."""

from typing import NamedTuple

from chouine.game.board import NOBODY, Board, to_board
from chouine.game.cards import MOVE_NUMBERS
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.analysis import analyse
from chouine.search.hidden import HiddenSearch
from chouine.search.limit import Limit


class Ending(NamedTuple):
    moves: tuple[tuple[int, str], ...]  # each with its seat, the move asked about first
    points: tuple[int, int]
    last_trick: int | None
    chouine: int | None


def play_outs(position: Position, move: str, samples: int, seed: int) -> list[Ending]:
    """The deal played to its end after a move, in worlds that are the same for every move.

    With every card known there is one ending: the best line.
    """
    position = position.deduced()
    if not position.unseen:
        return [_best_ending(position, move)]
    search = HiddenSearch(position, Limit(samples=samples, seed=seed, threads=1))
    return [_ending(line, last) for line, last in search.lines(move)]


def _best_ending(position: Position, move: str) -> Ending:
    after = position.play(move)
    line, board = [], to_board(position)
    for played in (move, *(() if after.is_over else analyse(after, Limit(threads=1), only="best").line)):
        line.append((board.player, played))
        board = Board._make(kernel.after(board, MOVE_NUMBERS[played]))
    return _ending(line, board)


def _ending(line: list[tuple[int, str]], last: Board) -> Ending:
    chouine = None if last.chouine_winner == NOBODY else last.chouine_winner
    return Ending(tuple(line), (last.points0, last.points1), last.leader if chouine is None else None, chouine)
