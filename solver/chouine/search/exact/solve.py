"""Solves a position with open cards, keeping for each move the bounds proved so far."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import reduce
from typing import Literal

from chouine.game.native import kernel
from chouine.game.party import board_of
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.branches import Branch, any_reaches, close_in, ranked
from chouine.search.exact.line import best_line
from chouine.search.exact.memory import empty_table, megabytes_for
from chouine.search.exact.prover import INFINITE, Prover, RawBoard, StoppedError
from chouine.search.result import Analysis, MoveValue
from chouine.search.turns import Turn, allowed_turns, numbered

Only = Literal["best", "outcome"]
_LARGEST_UNTABLED = 2  # cards to draw
_SKETCHED_FROM = 16  # cards to draw
_SKETCH_PRECISION = 4  # points


class Solve:
    def __init__(self, position: Position, turns: Sequence[Turn], only: Only | None, prover: Prover) -> None:
        self.position, self.only, self.prover, self.seat = position, only, prover, position.player
        self.board = board_of(position)
        self.branches = [
            Branch(turn, reduce(lambda board, move: board.after(move), numbers, self.board))
            for turn, numbers in zip(turns, numbered(turns), strict=True)
        ]
        self.best = self.branches[0]
        self.solved = False
        self.line: tuple[str, ...] = ()

    def test(self, board: RawBoard, goal: int) -> int:
        return self.prover.test(board, self.seat, goal)

    def sketch(self, board: RawBoard, goal: int) -> int:
        return self.prover.sketch(board, self.seat, goal)

    def answer(self, progress: Callable[[Analysis], None] | None) -> Analysis:
        crew = self.prover.crew
        if progress:
            crew.report = lambda: progress(self.analysis())
        try:
            with suppress(StoppedError):
                self._run()
            return self.analysis()
        finally:
            crew.report = None  # it refers back to the table, which must be freed now

    def is_tiny(self) -> bool:
        return self.prover.memory is None

    def line_after(self, best: Branch) -> Iterable[str]:
        return best_line(self.prover, best.board, self.seat, best.low)

    def _run(self) -> None:
        if self.is_tiny():
            for branch in self.branches:
                branch.low = branch.high = self.prover.value(branch.board, self.seat)
        elif self.only != "outcome":
            close_in(self.branches, self.guess(), self.test)
        elif not any_reaches(self.branches, 1, self.test):
            any_reaches(self.branches, 0, self.test)
        self.best = best = max(self.branches, key=lambda branch: branch.low)
        if self.only != "outcome":
            line = (*best.turn, *self.line_after(best))
            for branch in () if self.only else self.branches:
                close_in([branch], best.low, self.test)
            self.line = line
        self.solved = True

    def guess(self) -> int:
        """The score by a sketch, whose favourite move is put first."""
        if self.position.to_draw < _SKETCHED_FROM:
            return 0
        guess = close_in([Branch((), self.board)], 0, self.sketch, _SKETCH_PRECISION)
        if abs(guess) == INFINITE:
            return 0
        favourite = next((branch for branch in self.branches if self.sketch(branch.board, guess) >= guess), None)
        self.branches.sort(key=lambda branch: branch is not favourite)
        return guess

    def analysis(self) -> Analysis:
        branches = ranked(self.branches)
        if self.solved and (self.only != "outcome" or self.best.low >= 0):
            branches.sort(key=lambda branch: branch is not self.best)
        merged: dict[str, Branch] = {}
        for branch in branches:  # an exchange is worth what its best turn is
            first = merged.setdefault(branch.turn[0], branch)
            if first is not branch:
                low, high = max(first.low, branch.low), max(first.high, branch.high)
                merged[branch.turn[0]] = replace(first, low=low, high=high)
        values = tuple(branch.to_value(len(self.position.hands)) for branch in merged.values())
        return Analysis(
            player=self.seat,
            rules=self.position.rules,
            method="exact" if self.solved else "bounded",
            moves=values[:1] if self.only else values,
            line=self.line,
            warnings=self.position.warnings,
            nodes=self.prover.nodes,
            seconds=self.prover.crew.seconds,
        )


def solve(
    position: Position,
    turns: Sequence[Turn],
    crew: Crew,
    *,
    only: Only | None = None,
    memory_mb: int | None = None,
    progress: Callable[[Analysis], None] | None = None,
    disabled: int = 0,
) -> Analysis:
    """`disabled` is a sum of the kernel's SHORTCUTS, for tests."""
    tabled = position.to_draw > _LARGEST_UNTABLED
    with empty_table(megabytes_for(position.to_draw, memory_mb)) if tabled else nullcontext() as memory:
        return Solve(position, turns, only, Prover(crew, memory, disabled)).answer(progress)


def best_and_played(
    position: Position, move: str, crew: Crew, memory: kernel.Memory
) -> tuple[MoveValue, MoveValue] | None:
    """The exact values of the best move and of the one played, or None if the crew is stopped first.

    The table may come from a later position of the same deal, and then already holds the value of the move played.
    Of equal moves the best is the one played, or else the first, so that threads do not change the answer.
    """
    search = Solve(position, allowed_turns(position, None, whole=False), None, Prover(crew, memory))
    played = next(branch for branch in search.branches if branch.turn == (move,))
    try:
        score = close_in([played], 0, search.test)
        if any_reaches(search.branches, score + 1, search.test):
            score = close_in(search.branches, score, search.test)
        best = next(branch for branch in (played, *search.branches) if branch.reaches(score, search.test))
    except StoppedError:
        return None
    return replace(best, high=score).to_value(), played.to_value()
