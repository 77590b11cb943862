"""How a deal may go on from here, for those who must explain it."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

from chouine.game.position import Position
from chouine.search.analysis import analyse
from chouine.search.inquiry import inquire
from chouine.search.limit import Limit
from chouine.search.threads import run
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
    limit, assumed = Limit(samples=samples, seed=seed, threads=1), beliefs.pop("assumptions", ())
    inquiry = inquire(position, "guess", limit, assume=assumed, **beliefs)
    run(inquiry)
    return [_ending(*ending) for ending in inquiry.endings(turn)]


def ending_of(position: Position, moves: Iterable[str]) -> Ending:
    line = []
    for move in moves:
        line.append((position.player, move))
        position = position.play(move)
    return _ending(tuple(line), position.points, position.leader, position.chouine)


def _ending(line: tuple[tuple[int, str], ...], points: tuple[int, ...], leader: int, chouine: int | None) -> Ending:
    return Ending(line, points, leader if chouine is None else None, chouine)
