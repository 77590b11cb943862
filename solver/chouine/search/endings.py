"""How a deal may go on from here, for those who must explain it."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

from chouine.game.board import NOBODY, Board
from chouine.game.cards import MOVE_NUMBERS
from chouine.game.party import PartyBoard, board_of
from chouine.game.position import Position
from chouine.search.analysis import analyse, hidden_search
from chouine.search.limit import Limit
from chouine.search.turns import Turn


class Ending(NamedTuple):
    moves: tuple[tuple[int, str], ...]  # each with its seat, the move asked about first
    points: tuple[int, ...]
    last_trick: int | None
    chouine: int | None


def play_outs(position: Position, turn: Turn, samples: int, seed: int, **beliefs: Any) -> list[Ending]:
    """The deal played to its end after a turn, in worlds that are the same for every turn.

    With every card known there is one ending: the best line. `beliefs` are the search's assumptions and weights.
    """
    position = position.deduced()
    if not position.unseen:
        after = reduce(Position.play, turn, position)
        line = () if after.is_over else analyse(after, Limit(threads=1), only="best").line
        return [ending_of(position, (*turn, *line))]
    search = hidden_search(position, Limit(samples=samples, seed=seed, threads=1), **beliefs)
    return [_ending(line, last) for line, last in search.lines(turn)]


def ending_of(position: Position, moves: Iterable[str]) -> Ending:
    line, board = [], board_of(position)
    for move in moves:
        line.append((board.player, move))
        board = board.after(MOVE_NUMBERS[move])
    return _ending(line, board)


def _ending(line: list[tuple[int, str]], last: Board | PartyBoard) -> Ending:
    chouine = None if last.chouine_winner == NOBODY else last.chouine_winner
    return Ending(tuple(line), last.points, last.leader if chouine is None else None, chouine)
