"""How much each pair of play-outs, one after each turn in the same world, counts in the gap between the turns."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from chouine.advice.events import Event, Future

Pair = tuple[Future, Future]
_CLOSE, _WIDE = 6, 25  # points of margin: near the end of a deal, and at any time
_MOST_POINTS_A_DEAL = 1000


def weighed_gains(pairs: Sequence[Pair], *, closeness: float) -> dict[Event, float]:
    """How much more often each event comes after the first turn, in the deals that are played to their end.

    `closeness` is the part of a pair's weight that is what a point is worth in it: nothing, if the result is sure.
    """
    whole = Counter(pair for pair in pairs if pair[0].margin is not None and pair[1].margin is not None)
    slopes = {pair: _slope(pair[0].margin or 0, pair[1].margin or 0, _CLOSE) for pair in whole}
    mean = sum(slopes[pair] * count for pair, count in whole.items()) / (whole.total() or 1)
    gains = defaultdict[Event, float](float)
    for (one, two), count in whole.items():
        weight = count * (1 - closeness + closeness * (slopes[one, two] / mean if mean else 1)) / len(pairs)
        for event in one.events ^ two.events:
            gains[event] += weight if event in one.events else -weight
    return gains


def chouine_swing(pairs: Sequence[Pair], event: Event) -> float:
    """The points that would turn as many deals: few if they were won anyway, many if nothing else can win them."""
    turned = sum(one.result - two.result for one, two in pairs if (event in one.events) != (event in two.events)) / 2
    slope = sum(_slope(one.margin, one.margin, _WIDE) for pair in pairs for one in pair if one.margin is not None) / 2
    return turned / max(slope, len(pairs) / _MOST_POINTS_A_DEAL)


def _slope(one: int, two: int, scale: int) -> float:
    """The chance of winning that a point adds, between two margins."""
    high, low = max(one, two) + 1, min(one, two) - 1
    return (math.tanh(high / scale) - math.tanh(low / scale)) / 2 / (high - low)
