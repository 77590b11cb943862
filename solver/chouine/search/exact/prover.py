"""Puts questions about one open deal to the kernel's alpha-beta."""

from typing import Any

from chouine.game.native import kernel
from chouine.search.crew import Crew

RawBoard = tuple[Any, ...]
INFINITE = kernel.CHOUINE_SCORE
_QUICK_NODES = 5_000  # about a millisecond: not worth waking threads for
_LONE_NODES = 40_000  # some milliseconds, for which a lone thread need not be watched
_SKETCH_WIDTH = 2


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

    def glance(self, board: RawBoard, seat: int, goal: int, most_nodes: int, width: int = 0) -> int | None:
        """Like `test`, but None if it takes more than a few nodes."""
        score, nodes = kernel.search_open(
            board, seat, goal - 1, goal, self.memory, self.crew.signal, self.disabled, most_nodes, False, width
        )
        self.nodes += nodes
        return score

    def sketch(self, board: RawBoard, seat: int, goal: int) -> int:
        """Like `test`, as if each seat had only its likeliest moves. It proves nothing."""
        return self.test(board, seat, goal, _SKETCH_WIDTH)

    def test(self, board: RawBoard, seat: int, goal: int, width: int = 0) -> int:
        """A lower bound that reaches the goal, or an upper bound that falls short of it."""
        shared = self.crew.threads > 1
        self.crew.watch()
        if (score := self.glance(board, seat, goal, _QUICK_NODES if shared else _LONE_NODES, width)) is not None:
            return score
        answered = kernel.Signal()
        results: list[tuple[int | None, int]] = []

        def work() -> None:
            question = board, seat, goal - 1, goal, self.memory, answered, self.disabled
            results.append(kernel.search_open(*question, shared=shared, width=width))
            answered.set()

        self.crew.run(work, answered)
        self.nodes += sum(nodes for _, nodes in results)
        for score, _ in results:
            if score is not None:
                return score
        raise StoppedError
