"""Scores moves over many worlds, on all threads, in a way that does not depend on their number."""

import math
import secrets
from contextlib import nullcontext

from chouine.board import Board
from chouine.cards import DECK, HAND_SIZE
from chouine.native import kernel
from chouine.search.crew import Crew
from chouine.search.limit import RANGES, Limit
from chouine.search.memory import empty_table

_HANDS_A_MS = 40  # weighing them takes about a tenth of the time
_HANDS_A_SAMPLE = 4
_FEWEST_HANDS, _MOST_HANDS = 128, math.comb(len(DECK) - HAND_SIZE, HAND_SIZE)
_LISTED_A_MS = 6  # worlds that are surely scored in that time
_HANDS_A_TASK = 256
_WORLDS_A_TASK = 8


def hidden_worlds(
    board: Board, limit: Limit, crew: Crew, weights: kernel.Weights | None, *, may_list: bool = True
) -> kernel.Worlds:
    """With no weights, all worlds are equally likely."""
    seed = secrets.randbits(64) if limit.seed is None else limit.seed
    most_hands = most_listed = RANGES["samples"][1]
    if limit.samples:
        most_hands, most_listed = _HANDS_A_SAMPLE * limit.samples, limit.samples
    if limit.ms:
        most_hands = min(most_hands, _HANDS_A_MS * limit.ms)
        most_listed = limit.samples or min(most_listed, _LISTED_A_MS * limit.ms // max(1, board.to_draw // 2 - 1))
    most_hands = min(max(most_hands, _FEWEST_HANDS), _MOST_HANDS) if weights else _MOST_HANDS
    worlds = kernel.Worlds(board, seed, most_hands, most_listed if may_list else 0)
    if weights and worlds.hand_count > 1:
        starts = iter(range(0, worlds.hand_count, _HANDS_A_TASK))

        def weigh() -> None:
            for first in starts:
                worlds.weigh(weights, first, _HANDS_A_TASK)
                if crew.signal.is_set():
                    return

        crew.run(weigh)
        if next(starts, None) is not None:  # weighed and unweighed hands cannot be compared
            return hidden_worlds(board, limit, crew, None, may_list=may_list)
    worlds.settle()
    return worlds


class Sampler:
    """Works through the worlds in order, as far as it is asked and time allows."""

    def __init__(
        self, worlds: kernel.Worlds, trial: kernel.Trial, limit: Limit, crew: Crew, table_mb: int | None = None
    ) -> None:
        self.worlds, self.trial, self.crew, self.table_mb = worlds, trial, crew, table_mb
        self.total = worlds.listed or limit.samples or RANGES["samples"][1]

    @property
    def is_done(self) -> bool:
        return self.trial.samples >= self.total or self.crew.signal.is_set()

    def advance(self, count: int) -> None:
        first = self.trial.samples
        last = min(first + count, self.total)
        step = 1 if self.table_mb else _WORLDS_A_TASK
        starts = iter(range(first, last, step))

        def work() -> None:
            with empty_table(self.table_mb) if self.table_mb else nullcontext() as memory:
                for start in starts:
                    self.trial.run(start, min(step, last - start), memory, self.crew.signal)
                    if self.crew.signal.is_set():
                        return

        self.crew.run(work)
