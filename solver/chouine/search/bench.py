"""A fixed piece of work for the exact search. Its node count changes only when the search does."""

from typing import NamedTuple

from chouine.game.position import Position
from chouine.game.rules import PRESETS
from chouine.search.analysis import analyse
from chouine.search.limit import Limit

_DEALS = 4  # under each preset
_TO_DRAW = 12


class Bench(NamedTuple):
    positions: int
    nodes: int
    seconds: float


def run_bench() -> Bench:
    solves = []
    for seed, rules in enumerate(_DEALS * [*PRESETS.values()]):
        position = Position.deal(seed, rules=rules)
        while position.to_draw > _TO_DRAW:
            position = position.play(position.legal_moves()[-1])
        solves.append(analyse(position, Limit(threads=1)))
    return Bench(len(solves), sum(solve.nodes for solve in solves), sum(solve.seconds for solve in solves))
