"""Valuing the moves of one decision, on what its player could see, with more samples where the call is close."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from chouine.game.cards import EXCHANGE, UNKNOWN
from chouine.game.position import Position
from chouine.review.budget import Budget
from chouine.review.grades import Thresholds, round_chance
from chouine.search.analysis import analyse
from chouine.search.result import Analysis, MoveValue, turn_of

LOOKS = 3
_GROWTH = 4  # each look halves the noise of the one before
_FEWEST_SAMPLES = 12
_estimator: ContextVar[Callable[..., Analysis]] = ContextVar("estimator", default=analyse)


@contextmanager
def estimating_by(estimator: Callable[..., Analysis]) -> Iterator[None]:
    """Within this, a look calls it in place of `analyse`."""
    token = _estimator.set(estimator)
    try:
        yield
    finally:
        _estimator.reset(token)


@dataclass(slots=True)
class Decision:
    """`analysis` stays None for a forced move, and where the hand is unknown."""

    view: Position
    move: str
    legal: tuple[str, ...]
    analysis: Analysis | None = None
    looks: int = 0

    @staticmethod
    def at(position: Position, move: str) -> "Decision":
        view = position.view().deduced()
        return Decision(view, move, () if UNKNOWN in view.hands[view.player] else view.legal_moves())

    @property
    def has_choice(self) -> bool:
        return len(self.legal) > 1

    @property
    def is_exact(self) -> bool:
        return not self.view.unseen

    def look(self, budget: Budget) -> bool:
        """Value the moves, with more samples than the last time. Returns whether the budget allowed them all."""
        if self.is_exact:
            self.analysis = analyse(self.view, budget.endgame_limit)
            return True
        limit = budget.search_limit(budget.samples_at(self.view) * _GROWTH**self.looks, self.looks)
        self.looks += 1
        if not budget.is_spent:
            estimate = _estimator.get()
            found = estimate(self.view, limit, allow=self._contenders(), opponent=budget.opponent, stop=budget.stop)
            if self.analysis is None:
                self.analysis = found
            elif found.samples >= self.analysis.samples:
                self.analysis = _completed(found, self.analysis)
            if found.samples == limit.samples or not budget.is_spent:
                if found.samples != limit.samples:  # every world was seen
                    self.looks = LOOKS
                return True
        if self.analysis is None or self.analysis.samples < min(_FEWEST_SAMPLES, budget.samples):
            # However little time is left, every move gets a grade.
            self.analysis = analyse(
                self.view, replace(limit, ms=None, samples=_FEWEST_SAMPLES, threads=1), opponent=budget.opponent
            )
        return False

    def is_close_call(self, thresholds: Thresholds) -> bool:
        """Whether the noise leaves the grade in doubt. The last look is kept for what may be a mistake."""
        if self.analysis is None or self.is_exact or self.looks >= LOOKS:
            return False
        value = value_of(self.analysis, self.move)
        loss, noise = loss_of(self.analysis, value), noise_of(value)
        bars = [thresholds.mistake, thresholds.blunder]
        if self.looks < LOOKS - 1 or loss >= thresholds.inaccuracy:
            bars.append(thresholds.inaccuracy)
        return any(abs(loss - bar) < noise for bar in bars)

    def _contenders(self) -> list[str] | None:
        """The grade rests on the move played and on the best, so a closer look is for those that may be either."""
        if (analysis := self.analysis) is None:
            return None
        return [
            move
            for value in analysis.moves
            if value.move in (self.move, EXCHANGE) or loss_of(analysis, value) <= noise_of(value)
            for move in turn_of(value)
        ]


def _completed(closer: Analysis, earlier: Analysis) -> Analysis:
    """The moves that the closer look left out keep their gap to the earlier best."""
    before, now = earlier.moves[0], value_of(closer, earlier.best)

    def shifted(value: MoveValue) -> MoveValue:
        win, margin = value.win or 0, value.margin
        if not value.decided:
            win = round_chance(max(0, win + (now.win or 0) - (before.win or 0)))
        if margin is not None and now.margin is not None and before.margin is not None:
            margin = round(margin + now.margin - before.margin, 2)
        return replace(value, win=win, margin=margin)

    seen = {value.move for value in closer.moves}
    values = [*closer.moves, *(shifted(value) for value in earlier.moves if value.move not in seen)]
    return replace(closer, moves=tuple(sorted(values, key=lambda value: -(value.win or 0))))


def value_of(analysis: Analysis, move: str) -> MoveValue:
    return next(value for value in analysis.moves if value.move == move)


def loss_of(analysis: Analysis, value: MoveValue) -> float:
    return round_chance(max(0.0, (analysis.win or 0.0) - (value.win or 0.0)))


def noise_of(value: MoveValue) -> float:
    return round_chance(value.gap_error or 0.0)
