"""Scores moves over many worlds, on all threads, in a way that does not depend on their number."""

import math
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from chouine.game.board import Board
from chouine.game.cards import DECK, HAND_SIZE
from chouine.game.native import kernel
from chouine.search.crew import Crew
from chouine.search.exact.memory import empty_table
from chouine.search.limit import RANGES, Limit

_HANDS_A_MS = 40  # weighing them takes about a tenth of the time
_HANDS_A_SAMPLE = 4
_FEWEST_HANDS, _MOST_HANDS = 128, math.comb(len(DECK) - HAND_SIZE, HAND_SIZE)
_WORLDS_A_MS = 6
_MOST_WEIGHTED_LISTED = 336  # worlds, as at four cards to draw: on a clock, more are better drawn by their weights
_HANDS_A_TASK = 256
_WORLDS_A_TASK = 8


def hidden_worlds(
    board: Board, limit: Limit, crew: Crew, weights: kernel.Weights | None, *, may_list: bool = True
) -> kernel.Worlds:
    """With no weights, all worlds are equally likely."""
    seed = secrets.randbits(64) if limit.seed is None else limit.seed
    most_listed = limit.samples or (_MOST_WEIGHTED_LISTED if weights else _surely_scored(board, limit))
    most_hands = _MOST_HANDS
    if weights:
        wanted = min(_HANDS_A_SAMPLE * most_samples(limit), _HANDS_A_MS * limit.ms if limit.ms else _MOST_HANDS)
        most_hands = min(max(wanted, _FEWEST_HANDS), _MOST_HANDS)
    unweighed = partial(kernel.Worlds, board, seed, most_hands, most_listed if may_list else 0)
    worlds = unweighed()
    if weights and worlds.hand_count > 1:
        weigh = partial(worlds.weigh, weights, count=_HANDS_A_TASK)
        if not crew.share(weigh, range(0, worlds.hand_count, _HANDS_A_TASK)):
            worlds = unweighed()  # weighed and unweighed hands cannot be compared
    worlds.settle()
    return worlds


def _surely_scored(board: Board, limit: Limit) -> int:
    in_time = _WORLDS_A_MS * (limit.ms or most_samples(limit)) // max(1, board.to_draw // 2 - 1)
    return min(in_time, most_samples(limit))


def most_samples(limit: Limit) -> int:
    return limit.samples or RANGES["samples"][1]


@dataclass(frozen=True, slots=True)
class Sampler:
    """One pass: works through the worlds with these numbers in order, as far as it is asked and time allows."""

    worlds: kernel.Worlds
    trial: kernel.Trial
    numbers: range
    crew: Crew
    table_mb: int | None = None
    bias: float = 0  # what the trial misses, as a share of its deviation between worlds

    @property
    def total(self) -> int:
        return len(self.numbers)

    @property
    def is_done(self) -> bool:
        return self.trial.samples >= self.total or self.crew.signal.is_set()

    def advance(self, count: int) -> None:
        numbers = self.numbers[self.trial.samples :][:count]
        if self.table_mb:
            self._solve(iter(numbers), self.table_mb)
            return

        def score(first: int) -> None:
            self.trial.run(first, min(_WORLDS_A_TASK, numbers.stop - first), None, self.crew.signal)

        self.crew.share(score, numbers[::_WORLDS_A_TASK])

    def _solve(self, waiting: Iterator[int], table_mb: int) -> None:
        """One world may take seconds, and each thread needs a table."""

        def work() -> None:
            with empty_table(table_mb) as memory:
                for number in waiting:
                    self.trial.run(number, 1, memory, self.crew.signal)
                    if self.crew.signal.is_set():
                        return

        self.crew.run(work)
