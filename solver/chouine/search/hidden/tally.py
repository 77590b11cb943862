"""Turns the totals of one or more passes over the worlds into ranked moves, each with its error."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from chouine.game.cards import EXCHANGE
from chouine.game.ceilings import Bounds
from chouine.search.hidden.sampling import Sampler
from chouine.search.hidden.stages import LISTED_BIAS
from chouine.search.result import MoveValue
from chouine.search.turns import Turn

_Z95 = 1.96
_CONTRARY_WORLD = 0.25  # the variance of one imagined world, which keeps a few unanimous ones from looking certain
_PRIOR_ERROR_GROWTH = 0.2  # of the gap: the network is vaguer about bad moves
_CAUTION = 2  # the networks' worst errors far exceed their usual ones, and a dropped turn never returns
_NEGLIGIBLE_REGRET = 3e-5  # in winning chance
_TIE_DIGITS = 3  # of a playout's winning chance: points rank the turns that these leave level
_DECIDING_WORLDS = 500  # if more than these agree on the winner, only points are left to play for


class Prior(NamedTuple):
    chances: Mapping[int, float]  # by the turn's index, where the network has an opinion
    error: float  # of the gap between two close moves
    level_error: float  # of a chance
    outdone: Mapping[int, int]  # turns that may not outrank another


class _Guess(NamedTuple):
    mean: float
    variance: float

    def updated(self, mean: float, noise: float) -> "_Guess":
        """Each side counts in inverse proportion to its variance."""
        trust = 1 / (1 + noise / self.variance) if self.variance else float(not noise)
        return _Guess(self.mean + trust * (mean - self.mean), trust * noise)


_NO_IDEA = _Guess(0, math.inf)
_UNBOUNDED = Bounds(0.0, 1.0, -math.inf, math.inf)


class _Reading:
    """One pass's totals at one moment, while its threads may still be adding to them."""

    def __init__(self, sampler: Sampler) -> None:
        self.samples, worlds = sampler.trial.samples, sampler.worlds
        self.wins, self.margins, self.covariances = sampler.trial.means()
        self.bias = sampler.bias
        unseen_share = 1 - self.samples / worlds.listed if worlds.listed else 1
        self.world_share = worlds.unevenness / self.samples
        self.noise_share = unseen_share * self.world_share
        self.stock_share = worlds.stock_noise

    def mean_and_spread(self, one: int, other: int | None) -> tuple[float, float]:
        """Of a turn's winning chance, less the other's if there is one. The spread is its variance between worlds."""
        mean, spread = self.wins[one], self.covariances[one][one]
        if other is not None:
            mean -= self.wins[other]
            spread += self.covariances[other][other] - 2 * self.covariances[one][other]
        return mean, max(spread, 0) + _CONTRARY_WORLD * self.world_share


class Tally:
    """The prior and each pass in turn are what the next pass has to overturn."""

    def __init__(self, turns: Sequence[Turn], samplers: Sequence[Sampler], prior: Prior | None = None) -> None:
        self.turns, self.samplers, self.prior = turns, samplers, prior
        self.alive = list(range(len(turns)))

    def best_turn(self) -> Turn:
        return self.turns[next(iter(self._ranked(self._read(), {})))]

    def values(self, bounds_after: Callable[[Turn], Bounds]) -> tuple[MoveValue, ...]:
        """Best first, and within what the points allow. An exchange is worth what its best turn is."""
        readings = self._read()
        bounds = {index: bounds_after(self.turns[index]) for index in self.alive}
        ranked = self._ranked(readings, bounds)
        best = next(iter(ranked))
        sequel = next((self.turns[index][1] for index in ranked if self.turns[index][1:]), None)
        values: dict[str, MoveValue] = {}
        for index, (win, margin) in ranked.items():
            move, is_decided = self.turns[index][0], bounds[index].is_decided
            is_gap_known = index == best or (is_decided and bounds[best].is_decided)
            value = MoveValue(
                move=move,
                win=win,
                margin=None if margin is None else round(margin, 2),
                win_error=0.0 if is_decided else self._half_width(readings, index, None),
                gap_error=0.0 if is_gap_known else self._half_width(readings, index, best),
                then=sequel if move == EXCHANGE else None,
                decided=is_decided,
            )
            values.setdefault(move, value)
        return tuple(values.values())

    def narrow_down(self) -> bool:
        """Drop the turns that can hardly gain anything over the best, and tell whether a choice is left."""
        readings = self._read()
        wins = self._wins(readings)
        best = max(wins, key=wins.__getitem__)
        rivals = False
        for index in set(self.alive) - {best} - dict(self._outdone()).keys():
            gap, variance = wins[best] - wins[index], self._guess(readings, index, best, _CAUTION).variance
            if _regret(gap, variance) > _NEGLIGIBLE_REGRET:
                rivals = True
            elif gap > 10**-_TIE_DIGITS:  # closer turns stay, for points to rank them
                self._drop(index)
        is_decided = abs(wins[best] - 0.5) > 0.5 - 10**-_TIE_DIGITS
        return rivals and not (is_decided and sum(reading.samples for reading in readings) > _DECIDING_WORLDS)

    def _drop(self, index: int) -> None:
        for each in (index, *(outdone for outdone, better in self._outdone() if better == index)):
            self.alive.remove(each)
            for sampler in self.samplers:
                sampler.trial.drop(each)

    def _read(self) -> list[_Reading]:
        """Part of a list adds nothing to the whole of it: the worlds that it lacks may weigh most."""
        readings = [_Reading(sampler) for sampler in self.samplers if sampler.trial.samples]
        return [reading for reading in readings if not reading.noise_share] or readings

    def _half_width(self, readings: Sequence[_Reading], one: int, other: int | None) -> float:
        """Never 0 for a playout, which is never exact."""
        variance, last = self._guess(readings, one, other).variance, readings[-1]
        if self.prior and not last.noise_share:
            variance = max(variance, LISTED_BIAS**2 * last.mean_and_spread(one, other)[1])
        return round(min(max(_Z95 * math.sqrt(variance), 10**-_TIE_DIGITS if self.prior else 0), 1.0), 4)

    def _ranked(
        self, readings: Sequence[_Reading], bounds: Mapping[int, Bounds]
    ) -> dict[int, tuple[float, float | None]]:
        """Each turn's winning chance and margin, best first."""
        margins = max(reversed(readings), key=lambda reading: reading.samples).margins
        digits = _TIE_DIGITS if self.prior else 6
        scores = {}
        for index, win in self._wins(readings).items():
            within, margin = bounds.get(index, _UNBOUNDED), margins[index]
            scores[index] = round(within.win(win), digits), None if margin is None else within.margin(margin)
        for index, better in self._outdone():
            scores[index] = min(
                scores.pop(index), scores[better], key=lambda score: _rank(*score)
            )  # and comes after it
        return dict(sorted(scores.items(), key=lambda item: _rank(*item[1]), reverse=True))

    def _wins(self, readings: Sequence[_Reading]) -> dict[int, float]:
        """Gaps are known far better than chances, so each turn is placed by its gap to the network's favourite."""
        chances = self.prior.chances if self.prior else {}
        judged = [index for index in self.alive if index in chances]
        wins = {index: self._guess(readings, index, None).mean for index in self.alive}
        if judged:
            favourite = max(judged, key=chances.__getitem__)
            wins |= {index: wins[favourite] + self._guess(readings, index, favourite).mean for index in judged}
        return wins | {index: min(wins[index], wins[better]) for index, better in self._outdone()}

    def _outdone(self) -> list[tuple[int, int]]:
        pairs = self.prior.outdone.items() if self.prior else ()
        return [pair for pair in pairs if set(pair) <= set(self.alive)]

    def _guess(self, readings: Sequence[_Reading], one: int, other: int | None, caution: float = 1) -> _Guess:
        if one == other:
            return _Guess(0, 0)
        guess = _NO_IDEA
        if self.prior and other is not None and {one, other} <= self.prior.chances.keys():
            gap = self.prior.chances[one] - self.prior.chances[other]
            guess = _Guess(gap, caution**2 * (self.prior.error**2 + (_PRIOR_ERROR_GROWTH * gap) ** 2))
        elif self.prior and other is None and len(self.prior.chances) == len(self.turns):  # it knows of no chouine
            guess = _Guess(self.prior.chances[one], self.prior.level_error**2)
        # All passes draw on one stock of hands. The first has the least other noise, so it shows best what that costs.
        stock_noise = readings[0].stock_share * readings[0].mean_and_spread(one, other)[1]
        for reading in readings:
            mean, spread = reading.mean_and_spread(one, other)
            guess = guess.updated(mean, spread * reading.noise_share + stock_noise)
            guess = _Guess(guess.mean, guess.variance + spread * (caution * reading.bias) ** 2)
        return guess


def _regret(gap: float, variance: float) -> float:
    """What knowing the truth would gain on average, for a turn that seems worse by this gap."""
    if not variance:
        return 0
    chance_better = math.erfc(gap / math.sqrt(2 * variance)) / 2
    return math.sqrt(variance / math.tau) * math.exp(-(gap**2) / (2 * variance)) - gap * chance_better


def _rank(win: float, margin: float | None) -> tuple[float, float]:
    """A turn with no margin ends in a chouine in every world."""
    return win, math.copysign(math.inf, win - 0.5) if margin is None else margin
