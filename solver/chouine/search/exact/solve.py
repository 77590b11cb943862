"""Solves a position with open cards, keeping for each move the bounds proved so far."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import reduce
from typing import Literal

from chouine.game.board import Board, to_board
from chouine.game.cards import MOVE_NAMES
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.memory import empty_table, megabytes_for
from chouine.search.exact.prover import INFINITE, Prover, RawBoard, StoppedError
from chouine.search.result import Analysis, MoveValue, Outcome
from chouine.search.turns import Turn, numbered

Only = Literal["best", "outcome"]
_LARGEST_UNTABLED = 2  # cards to draw
_CHANCES = {"win": 1.0, "draw": 0.5, "loss": 0.0}
_GLANCES = (1, 5_000)  # node budgets


@dataclass(slots=True)
class _Branch:
    turn: Turn
    board: RawBoard
    low: int = -INFINITE
    high: int = INFINITE

    def to_value(self) -> MoveValue:
        outcome: Outcome | None = (
            "win" if self.low > 0 else "loss" if self.high < 0 else "draw" if self.low == self.high else None
        )
        least, most = (None if abs(bound) == INFINITE else bound for bound in (self.low, self.high))
        move, win = self.turn[0], _CHANCES[outcome] if outcome else None
        if self.low == self.high:
            return MoveValue(move=move, win=win, outcome=outcome, margin=least, chouine=least is None)
        chouine = None if least is None or most is None else False
        return MoveValue(move=move, win=win, outcome=outcome, chouine=chouine, margin_min=least, margin_max=most)


class _Solve:
    def __init__(self, position: Position, turns: Sequence[Turn], only: Only | None, prover: Prover) -> None:
        self.position, self.only, self.prover, self.seat = position, only, prover, position.player
        board: RawBoard = to_board(position)
        self.branches = [
            _Branch(turn, reduce(kernel.after, numbers, board))
            for turn, numbers in zip(turns, numbered(turns), strict=True)
        ]
        self.best = self.branches[0]
        self.solved = False
        self.line: tuple[str, ...] = ()

    def run(self) -> None:
        if self.prover.memory is None:
            for branch in self.branches:
                branch.low = branch.high = self.prover.value(branch.board, self.seat)
            self.best = max(self.branches, key=lambda branch: branch.low)
        elif not self._reach(self.branches, 1):
            self._reach(self.branches, 0)
        if self.only != "outcome":
            self._close_in(self.branches, 0)
            line = self._best_line()
            for branch in () if self.only else self.branches:
                self._close_in([branch], self.best.low)
            self.line = line
        self.solved = True

    def _reach(self, branches: list[_Branch], goal: int) -> bool:
        """Whether one of these moves scores the goal or more."""
        for branch in sorted(branches, key=lambda branch: (-branch.low, -branch.high)):
            if branch.low < goal <= branch.high:
                score = self.prover.test(branch.board, self.seat, goal)
                if score >= goal:
                    branch.low = score
                else:
                    branch.high = score
                self.best = max(self.best, branch, key=lambda branch: branch.low)
            if branch.low >= goal:
                return True
        return False

    def _close_in(self, branches: list[_Branch], guess: int) -> None:
        """Prove the score of the best of these moves."""
        while (low := max(branch.low for branch in branches)) < (high := max(branch.high for branch in branches)):
            self._reach(branches, kernel.goal_between(low, high, guess))

    def _best_line(self) -> tuple[str, ...]:
        line, board = list(self.best.turn), self.best.board
        while moves := kernel.legal_moves(board):
            seat = Board._make(board).player
            move = self._move_that_holds(board, moves, seat, self.best.low if seat == self.seat else -self.best.low)
            line.append(MOVE_NAMES[move])
            board = kernel.after(board, move)
        return tuple(line)

    def _move_that_holds(self, board: RawBoard, moves: list[int], seat: int, score: int) -> int:
        """The proof for some move is usually still in the table, so glance at them all before searching any."""
        if score == -INFINITE:
            return moves[0]
        left = list(moves)
        for most_nodes in (*_GLANCES, None):
            for move in tuple(left):
                if len(left) == 1:
                    break
                child = kernel.after(board, move)
                if self.prover.memory is None:
                    bound: int | None = self.prover.value(child, seat)
                elif most_nodes:
                    bound = self.prover.glance(child, seat, score, most_nodes)
                else:
                    bound = self.prover.test(child, seat, score)
                if bound is not None:
                    if bound >= score:
                        return move
                    left.remove(move)
        return left[0]

    def analysis(self) -> Analysis:
        ranked = sorted(self.branches, key=lambda branch: (-branch.low, -branch.high))
        if self.solved:
            ranked.sort(key=lambda branch: branch is not self.best and (self.only != "outcome" or self.best.low >= 0))
        merged: dict[str, _Branch] = {}
        for branch in ranked:  # an exchange is worth what its best turn is
            first = merged.setdefault(branch.turn[0], replace(branch))
            first.low, first.high = max(first.low, branch.low), max(first.high, branch.high)
        values = tuple(branch.to_value() for branch in merged.values())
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
        search = _Solve(position, turns, only, Prover(crew, memory, disabled))
        if progress:
            crew.report = lambda: progress(search.analysis())
        try:
            with suppress(StoppedError):
                search.run()
            return search.analysis()
        finally:
            crew.report = None  # it refers back to the table, which must be freed now
