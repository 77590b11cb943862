"""Turns the totals of a trial into ranked moves, each with its error."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from chouine.game.ceilings import Bounds
from chouine.game.native import kernel
from chouine.search.result import MoveValue
from chouine.search.turns import Turn

_Z95 = 1.96
_DROPPING_Z = 3  # a dropped turn never returns
_CONTRARY_WORLD = 0.25  # the variance of one imagined world, which keeps a few unanimous ones from looking certain
_POINT_WORTH = 2e-4  # in winning chance: points rank the turns that chances leave level
_TIE_DIGITS = 3
_HABIT_WORLDS = 0.5  # the wins that one unit of merit is worth, however many worlds are played


class Tally:
    """`listed` is the number of worlds, where the trial goes through them all. `stock_noise` is the deck's."""

    def __init__(self, turns: Sequence[Turn], trial: kernel.PartyTrial, stock_noise: float, listed: int = 0) -> None:
        self.turns, self.trial, self._stock_noise, self._listed = turns, trial, stock_noise, listed
        self._alive = list(range(len(turns)))

    def best_turn(self, merits: Sequence[float]) -> Turn:
        """With few worlds, the habits have their say."""
        self._read()
        return self.turns[
            max(self._alive, key=lambda index: self._worth(index) + _HABIT_WORLDS * merits[index] / self._samples)
        ]

    def values(self, bounds_of: Callable[[Turn], Bounds]) -> tuple[MoveValue, ...]:
        """Best first. An exchange is worth what its best turn is."""
        self._read()
        digits = 6 if self._listed else _TIE_DIGITS
        ranked = sorted(self._alive, key=lambda index: (round(self._wins[index], digits), self._margin(index)))[::-1]
        decided = {index: bounds_of(self.turns[index]).is_decided for index in ranked}
        values: dict[str, MoveValue] = {}
        for index in ranked:
            move, margin = self.turns[index][0], self._margins[index]
            is_level = index == ranked[0] or (decided[index] and decided[ranked[0]])
            value = MoveValue(
                move=move,
                win=round(self._wins[index], digits),
                margin=None if margin is None else round(margin, 2),
                win_error=0.0 if decided[index] else self._half_width(index, None),
                gap_error=0.0 if is_level else self._half_width(index, ranked[0]),
                decided=decided[index],
            )
            sequels = [self.turns[other][1] for other in ranked if self.turns[other][:-1] == (move,)]
            values.setdefault(move, replace(value, then=sequels[0]) if sequels else value)
        return tuple(values.values())

    def narrow_down(self) -> bool:
        """Drop the turns that are clearly worse than the best, and tell whether a choice is left."""
        self._read()
        best = max(self._alive, key=self._worth)
        for index in set(self._alive) - {best}:
            if self._worth(best) - self._worth(index) > _DROPPING_Z * self._error(index, best):
                self._alive.remove(index)
                self.trial.drop(index)
        return len(self._alive) > 1

    def _read(self) -> None:
        """The totals at one moment, while threads may still be adding to them."""
        self._samples, (self._wins, self._margins, self._products) = max(1, self.trial.samples), self.trial.means()

    def _margin(self, index: int) -> float:
        """A turn with none ends in a chouine in every world."""
        margin = self._margins[index]
        return math.copysign(kernel.CHOUINE_SCORE, self._wins[index] - 0.5) if margin is None else margin

    def _worth(self, index: int) -> float:
        return self._wins[index] + _POINT_WORTH * self._margin(index)

    def _error(self, one: int, other: int | None) -> float:
        """Of a turn's winning chance, less the other's if there is one."""
        mean, square = self._wins[one], self._products[one][one]
        if other is not None:
            mean -= self._wins[other]
            square += self._products[other][other] - 2 * self._products[one][other]
        spread = max(square - mean**2, 0) + _CONTRARY_WORLD / self._samples
        unseen_share = 1 - self._samples / self._listed if self._listed else 1
        return math.sqrt(spread * (unseen_share / self._samples + self._stock_noise))

    def _half_width(self, one: int, other: int | None) -> float:
        return round(min(_Z95 * self._error(one, other), 1.0), 4)
