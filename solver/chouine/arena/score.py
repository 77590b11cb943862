"""The mean score of pairs of deals, its interval, and a test that may be looked at after every pair."""

from array import array
from collections.abc import Sequence
from math import exp, log, sqrt
from typing import NamedTuple

from chouine.arena.luck import MOST_LUCK

_Z = 1.959964
_ODDS_TO_REJECT = 40  # 2.5% on each side
_STAKES = (0.06, 0.12, 0.25, 0.5, 0.9)
_LOWEST_SCORE = -MOST_LUCK
_SCORE_STEP = 0.5  # one deal of a pair
_BISECTIONS = 14


class Estimate(NamedTuple):
    """A share of the deals, and its 95% interval."""

    mean: float
    low: float
    high: float


def fixed_estimate(scores: Sequence[float]) -> Estimate:
    """Wilson's interval with the observed spread, which unlike the normal one stays wide after a few equal scores."""
    count = len(scores)
    mean = sum(scores) / count
    centre = (count * mean + _Z**2 / 2) / (count + _Z**2)
    half = _Z * sqrt(sum((score - mean) ** 2 for score in scores) + _Z**2 / 4) / (count + _Z**2)
    half += _SCORE_STEP / 2 / count  # Yates's correction for continuity
    return _estimate(mean, centre - half, centre + half)


def sequential_estimate(scores: Sequence[float]) -> Estimate:
    """The means that no `Bet` has refuted: an interval that holds whenever one chooses to stop."""
    high = 1 - _lowest_mean([1 - score for score in scores])
    return _estimate(sum(scores) / len(scores), _lowest_mean(scores), high)


def _estimate(mean: float, low: float, high: float) -> Estimate:
    return Estimate(*(min(max(value, 0.0), 1.0) for value in (mean, min(low, mean), max(high, mean))))


def _lowest_mean(scores: Sequence[float]) -> float:
    refuted, possible = 0.0, 1.0
    for _ in range(_BISECTIONS):
        bet = Bet((refuted + possible) / 2)
        bet.settle(scores)
        refuted, possible = (bet.against, possible) if bet.is_won else (refuted, bet.against)
    return refuted


class Bet:
    """Gamblers who each stake a fixed share of their wealth, pair after pair, that the mean is above `against`.

    If it is not, the game is at best fair, and by Ville's inequality the chance that their wealth ever grows
    forty-fold is at most one in forty.
    """

    def __init__(self, against: float) -> None:
        self.against = against
        self._log_wealth = [0.0] * len(_STAKES)

    def settle(self, scores: Sequence[float]) -> None:
        gains = [(score - self.against) / (self.against - _LOWEST_SCORE) for score in scores]
        for index, stake in enumerate(_STAKES):
            self._log_wealth[index] += sum([log(1 + stake * gain) for gain in gains])

    @property
    def is_won(self) -> bool:
        needed = log(_ODDS_TO_REJECT * len(_STAKES))
        return max(self._log_wealth) >= needed or sum(exp(wealth - needed) for wealth in self._log_wealth) >= 1


class Scores:
    """The first player's score in each pair, as played and with luck subtracted."""

    def __init__(self, par: float = 0.5) -> None:
        self.raw = array("d")
        self.adjusted = array("d")
        self._above, self._below = Bet(par), Bet(1 - par)
        self._raw_sum = self._covariance = self._luck_squares = 0.0

    def add(self, score: float, luck: float) -> None:
        # The weight is fitted on earlier pairs only, so the adjusted score has the same expectation as the raw one.
        weight = min(max(self._covariance / self._luck_squares, 0.0), 1.0) if self._luck_squares else 0.0
        adjusted = score - weight * luck
        self.raw.append(score)
        self.adjusted.append(adjusted)
        self._raw_sum += score
        self._covariance += (score - self._raw_sum / len(self.raw)) * luck
        self._luck_squares += luck * luck
        self._above.settle([adjusted])
        self._below.settle([1 - adjusted])

    @property
    def is_clear(self) -> bool:
        return self._above.is_won or self._below.is_won
