"""Means with their intervals, and a test for a trend, fit for losses: mostly small, and now and then a whole deal."""

import math
from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev
from typing import Annotated

from chouine.text.shapes import Says

FEWEST_FOR_TREND = 10
_FEWEST_FOR_INTERVAL = 3
_Z95 = 1.96


@dataclass(frozen=True, slots=True)
class Mean:
    """Winning chances given up in a deal, on average."""

    mean: Annotated[float | None, Says("Null where no deal was noted whole")]
    low: Annotated[float | None, Says("Of the 95% interval; null with fewer than three deals, or no loss at all")]
    high: float | None


def mean_of(losses: Sequence[float]) -> Mean:
    """The interval is Student's on the logarithm of the mean, so it leans upwards as losses do, and stays above 0."""
    if not losses:
        return Mean(None, None, None)
    mean, freedom = fmean(losses), len(losses) - 1
    if len(losses) < _FEWEST_FOR_INTERVAL or not mean:
        return Mean(round(mean, 4), None, None)
    student = _Z95 + 2.37 / freedom + 4.7 / freedom**2  # within 3% of the true quantile
    factor = math.exp(student * stdev(losses) / math.sqrt(len(losses)) / mean)
    return Mean(round(mean, 4), round(mean / factor, 4), round(min(mean * factor, max(losses) * 2), 4))


def direction_of(losses: Sequence[float]) -> int:
    """1 if they rise, -1 if they fall, and 0 unless Mann and Kendall's test on their ranks is sure at 95%."""
    if len(losses) < FEWEST_FOR_TREND:
        return 0
    score, earlier = 0, list[float]()
    for loss in losses:
        score += bisect_left(earlier, loss) - (len(earlier) - bisect_right(earlier, loss))
        insort(earlier, loss)
    sizes = (len(losses), *Counter(losses).values())
    whole, *ties = (size * (size - 1) * (2 * size + 5) / 18 for size in sizes)
    is_sure = abs(score) - 1 > _Z95 * math.sqrt(max(whole - sum(ties), 0))
    return (1 if score > 0 else -1) if is_sure else 0
