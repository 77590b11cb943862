"""Scores moves over many worlds, on all threads, in a way that does not depend on their number."""

from collections.abc import Iterator
from dataclasses import dataclass

from chouine.game.native import kernel
from chouine.search.crew import Crew
from chouine.search.exact.memory import empty_table

_WORLDS_A_TASK = 8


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
