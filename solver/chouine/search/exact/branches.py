"""The moves of one position, each with the bounds proved so far, and the questions that narrow them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chouine.game.native import kernel
from chouine.search.exact.prover import INFINITE, RawBoard
from chouine.search.result import MoveValue, Outcome
from chouine.search.turns import Turn

Test = Callable[[RawBoard, int], int]  # a lower bound that reaches the goal, or an upper bound that falls short of it


@dataclass(slots=True)
class Branch:
    turn: Turn
    board: RawBoard
    low: int = -INFINITE
    high: int = INFINITE

    def reaches(self, goal: int, test: Test) -> bool:
        if self.low < goal <= self.high:
            score = test(self.board, goal)
            if score >= goal:
                self.low = min(score, self.high)  # a sketch may contradict itself
            else:
                self.high = max(score, self.low)
        return self.low >= goal

    def to_value(self, seats: int = 2) -> MoveValue:
        outcome: Outcome | None = (
            "win" if self.low > 0 else "loss" if self.high < 0 else "draw" if self.low == self.high else None
        )
        least, most = (None if abs(bound) == INFINITE else bound for bound in (self.low, self.high))
        move, win = self.turn[0], {"win": 1.0, "draw": 1 / seats, "loss": 0.0}[outcome] if outcome else None
        if self.low == self.high:
            return MoveValue(move=move, win=win, outcome=outcome, margin=least, chouine=least is None)
        chouine = None if least is None or most is None else False
        return MoveValue(move=move, win=win, outcome=outcome, chouine=chouine, margin_min=least, margin_max=most)


def ranked(branches: Sequence[Branch]) -> list[Branch]:
    return sorted(branches, key=lambda branch: (-branch.low, -branch.high))


def any_reaches(branches: Sequence[Branch], goal: int, test: Test) -> bool:
    return any(branch.reaches(goal, test) for branch in ranked(branches))


def close_in(branches: Sequence[Branch], guess: int, test: Test, within: int = 0) -> int:
    """The score of the best of these moves."""
    while (low := max(each.low for each in branches)) + within < (high := max(each.high for each in branches)):
        any_reaches(branches, kernel.goal_between(low, high, guess), test)
    return (low + high) // 2
