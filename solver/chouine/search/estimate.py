"""Estimates over hidden cards: classic PIMC, and playouts by the network."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from chouine.board import to_board
from chouine.cards import MOVE_NUMBERS
from chouine.errors import InvalidInputError
from chouine.i18n import _
from chouine.native import kernel
from chouine.position import Position
from chouine.search.crew import Crew
from chouine.search.limit import DEFAULT_MEMORY_MB, Limit
from chouine.search.memory import SMALLEST_MB, megabytes_for
from chouine.search.result import Analysis, Method, MoveValue
from chouine.search.sampling import Sampler, hidden_worlds
from chouine.search.weights import load_weights

Progress = Callable[[Analysis], None] | None

_Z95 = 1.96
_FEWEST_PIMC_WORLDS = 8
_FIRST_ROUND = 32  # worlds
_DROP_Z = 2.5
_NEGLIGIBLE_GAP = 0.002  # in winning chance


class _Stage(NamedTuple):
    most_to_draw: int
    depth: int  # cards played before the critic ends a playout: more would add more noise than they remove bias
    prior_error: float  # how far the network's gap between two moves typically is from the playouts' own


_STAGES = (_Stage(6, 6, 0.03), _Stage(8, 4, 0.025), _Stage(14, 3, 0.014), _Stage(22, 2, 0.008))


def _stage_of(position: Position) -> _Stage:
    return next(stage for stage in _STAGES if position.to_draw <= stage.most_to_draw)


class _Estimate:
    """Turns a trial's totals into ranked moves. The network's advantages, if given, are a prior on the gaps."""

    def __init__(self, position: Position, moves: Sequence[str], sampler: Sampler, prior: list[float] | None) -> None:
        self.position, self.moves, self.sampler, self.prior = position, moves, sampler, prior
        self.alive = list(range(len(moves)))

    def _noise(self, variance: float) -> float:
        """The variance of a mean. One imagined contrary world keeps a few unanimous ones from looking certain."""
        worlds, samples = self.sampler.worlds, self.sampler.trial.samples
        if samples == worlds.listed:
            return 0.0
        return (max(variance, 0) + 0.25 / samples) * (1 / samples + worlds.stock_noise)

    def values(self) -> list[MoveValue]:
        wins, margins, covariances = self.sampler.trial.means()

        def gap_noise(one: int, other: int) -> float:
            variance = covariances[one][one] + covariances[other][other] - 2 * covariances[one][other]
            return 0.0 if one == other else self._noise(variance)

        if self.prior:
            favourite = max(self.alive, key=self.prior.__getitem__)
            for index in self.alive:
                noise = gap_noise(index, favourite)
                trust = noise / (noise + _stage_of(self.position).prior_error ** 2)
                expected = wins[favourite] + self.prior[index] - self.prior[favourite]
                wins[index] = min(max(wins[index] + trust * (expected - wins[index]), 0), 1)
        wins = [round(win, 3 if self.prior else 6) for win in wins]
        ranked = sorted(self.alive, key=lambda index: (-wins[index], -_margin_rank(margins[index], wins[index])))
        return [
            MoveValue(
                move=self.moves[index],
                win=wins[index],
                margin=None if (margin := margins[index]) is None else round(margin, 2),
                win_error=_half_width(self._noise(covariances[index][index])),
                gap_error=_half_width(gap_noise(index, ranked[0])),
            )
            for index in ranked
        ]

    def narrow_down(self) -> bool:
        """Drop the moves that are clearly worse, and tell whether more worlds could still change much."""
        values = self.values()
        for value in values[1:]:
            if (values[0].win or 0) - (value.win or 0) > _DROP_Z / _Z95 * (value.gap_error or 0):
                self.alive.remove(index := self.moves.index(value.move))
                self.sampler.trial.drop(index)
        rivals = (value for value in values[1:] if self.moves.index(value.move) in self.alive)
        return any((value.gap_error or 0) > _NEGLIGIBLE_GAP for value in rivals)

    def analysis(self) -> Analysis:
        method: Method = "playout" if self.prior else "pimc"
        return Analysis(
            player=self.position.player,
            rules=self.position.rules,
            method=method,
            moves=tuple(self.values()),
            warnings=self.position.warnings,
            nodes=self.sampler.trial.nodes,
            samples=self.sampler.trial.samples,
            seconds=self.sampler.crew.seconds,
        )

    def report_to(self, progress: Progress) -> None:
        if progress:
            self.sampler.crew.report = lambda: progress(self.analysis()) if self.sampler.trial.samples else None


def _half_width(variance: float) -> float:
    return round(min(_Z95 * math.sqrt(variance), 1), 4)


def _margin_rank(margin: float | None, win: float) -> float:
    """A move with no margin ends in a chouine in every world."""
    return math.copysign(math.inf, win - 0.5) if margin is None else margin


def pimc(position: Position, moves: Sequence[str], limit: Limit, crew: Crew, progress: Progress = None) -> Analysis:
    worlds = hidden_worlds(to_board(position), limit, crew, None)
    trial = kernel.Trial(worlds, [MOVE_NUMBERS[move] for move in moves], None, position.to_draw, position.to_draw + 1)
    memory_mb = limit.memory_mb or DEFAULT_MEMORY_MB
    crew.threads = min(crew.threads, memory_mb // (SMALLEST_MB + 1))  # each has its own table
    sampler = Sampler(worlds, trial, limit, crew, megabytes_for(position.to_draw, memory_mb // crew.threads))
    estimate = _Estimate(position, moves, sampler, None)
    estimate.report_to(progress)
    sampler.advance(sampler.total)
    advice = _("pimc solved {count} worlds within the limit: allow more time, or use the default method, playout")
    if trial.samples < min(sampler.total, 1 if crew.was_stopped else _FEWEST_PIMC_WORLDS):
        raise InvalidInputError("too_slow", advice.format(count=trial.samples), "method")
    analysis = estimate.analysis()
    if trial.samples < (worlds.listed or limit.samples or 0):
        return replace(analysis, warnings=(*analysis.warnings, advice.format(count=trial.samples)))
    return analysis


def playout(
    position: Position,
    moves: Sequence[str],
    limit: Limit,
    crew: Crew,
    progress: Progress = None,
    *,
    best_only: bool = False,
) -> Analysis:
    """With `best_only`, time goes to the moves still in the running, and the search ends once the choice is clear."""
    board, weights, numbers = to_board(position), load_weights(), [MOVE_NUMBERS[move] for move in moves]
    worlds = hidden_worlds(board, limit, crew, weights)
    sampler = Sampler(worlds, kernel.Trial(worlds, numbers, weights, 0, _stage_of(position).depth), limit, crew)
    advantages = kernel.first_impression(board, weights)[1]
    estimate = _Estimate(position, moves, sampler, [advantages[number] for number in numbers])
    estimate.report_to(progress)
    # However short the time, there is something to report.
    sampler.trial.run(0, min(2, sampler.total), None, kernel.Signal())
    while not sampler.is_done:
        if not best_only or worlds.listed:
            sampler.advance(sampler.total)
            continue
        sampler.advance(max(_FIRST_ROUND, sampler.trial.samples // 2))
        if not estimate.narrow_down():
            break
    return estimate.analysis()
