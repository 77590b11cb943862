"""Puts questions about one open deal to the kernel's alpha-beta."""

from typing import Any

from chouine.game.native import kernel
from chouine.search.crew import Crew

RawBoard = tuple[Any, ...]
INFINITE = kernel.CHOUINE_SCORE
_QUICK_NODES = 5_000  # under a millisecond: not worth waking threads for


class StoppedError(Exception):
    """The limit came before the answer."""


class Prover:
    """Scores are final margins for the seat asked about, and INFINITE is a chouine."""

    def __init__(self, crew: Crew, memory: kernel.Memory | None, disabled: int = 0) -> None:
        self.crew, self.memory, self.disabled = crew, memory, disabled
        self.nodes = 0

    def value(self, board: RawBoard, seat: int) -> int:
        """The true score, for a position too small to be worth stopping."""
        score, nodes = kernel.search_open(board, seat, -INFINITE, INFINITE, self.memory, kernel.Signal(), self.disabled)
        self.nodes += nodes
        assert score is not None
        return score

    def glance(self, board: RawBoard, seat: int, goal: int, most_nodes: int = _QUICK_NODES) -> int | None:
        """Like `test`, but None if it takes more than a few nodes."""
        score, nodes = kernel.search_open(
            board, seat, goal - 1, goal, self.memory, self.crew.signal, self.disabled, most_nodes
        )
        self.nodes += nodes
        return score

    def test(self, board: RawBoard, seat: int, goal: int) -> int:
        """A lower bound that reaches the goal, or an upper bound that falls short of it."""
        if (score := self.glance(board, seat, goal)) is not None:
            return score
        answered, shared = kernel.Signal(), self.crew.threads > 1
        results: list[tuple[int | None, int]] = []

        def work() -> None:
            question = board, seat, goal - 1, goal
            results.append(kernel.search_open(*question, self.memory, answered, self.disabled, shared=shared))
            answered.set()

        self.crew.run(work, answered)
        self.nodes += sum(nodes for _, nodes in results)
        for score, _ in results:
            if score is not None:
                return score
        raise StoppedError
