"""From evidence to a share of deals won against level 5. benchmarks/strength.py fits the figures, in scales.json.

Skill is the log-odds of that share. Each stage is played with a skill of its own, which strays from the player's
general one; so a stage of which little is known is supposed to be like the others, and the interval widens.
"""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from chouine.review.result import Evidence
from chouine.review.stages import Stage

SCALES = Path(__file__).with_name("scales.json")
_LEAST_RATE = 0.05  # even faultless play is seen through noise
_PASSES = 2  # the noise of a rate depends on the skill, which the first pass finds


class Belief(NamedTuple):
    mean: float
    variance: float

    def blurred(self, variance: float) -> "Belief":
        return Belief(self.mean, self.variance + variance)


class Gauge(NamedTuple):
    """How the share given away follows skill, in one stage, from a hand that was noted or from one that was not."""

    rate: float  # at level 5
    slope: float
    noise: float  # the variance of what is given, over its mean
    misfit: float  # the variance between players that skill does not account for

    def expected(self, skill: float) -> float:
        return max(self.rate + self.slope * skill, _LEAST_RATE)

    def reading(self, evidence: Evidence, supposed_skill: float) -> Belief:
        variance = self.noise * self.expected(supposed_skill) / evidence.stake + self.misfit
        return Belief((evidence.given / evidence.stake - self.rate) / self.slope, variance / self.slope**2)


class StageScale(NamedTuple):
    weight: float  # in the skill of the whole deal
    spread: float  # the variance of its skill about the general one
    noted: Gauge
    unnoted: Gauge | None


class Scale(NamedTuple):
    levels: tuple[float, ...]  # the score of each
    prior: Belief
    misfit: float
    stages: Mapping[Stage, StageScale]

    def skills(self, evidence: Sequence[Evidence]) -> dict[Stage | None, Belief]:
        """In each stage of which something is known, and under None in the whole deal."""
        general = self.prior
        for _pass in range(_PASSES):
            seen = self._readings(evidence, general.mean)
            general = _combined([self.prior, *(each.blurred(self.stages[at].spread) for at, each in seen.items())])
        skills: dict[Stage | None, Belief] = {}
        mean = own_variance = leaning = 0.0
        for stage, (weight, spread, *_gauges) in self.stages.items():
            reading = seen.get(stage, Belief(0, math.inf))
            trust = spread / (spread + reading.variance)
            skill = trust * reading.mean + (1 - trust) * general.mean
            if stage in seen:
                skills[stage] = Belief(skill, (1 - trust) * spread + (1 - trust) ** 2 * general.variance)
            mean += weight * skill
            own_variance += weight**2 * (1 - trust) * spread
            leaning += weight * (1 - trust)
        whole = Belief(mean, own_variance + leaning**2 * general.variance)
        return {stage: skill.blurred(self.misfit) for stage, skill in (skills | {None: whole}).items() if seen}

    def _readings(self, evidence: Sequence[Evidence], supposed_skill: float) -> dict[Stage, Belief]:
        readings: dict[Stage, list[Belief]] = {}
        for each in evidence:
            if gauge := self.stages[each.stage].noted if each.noted else self.stages[each.stage].unnoted:
                readings.setdefault(each.stage, []).append(gauge.reading(each, supposed_skill))
        return {stage: _combined(beliefs) for stage, beliefs in readings.items()}

    def to_json(self) -> dict[str, Any]:
        stages = {
            stage: {key: _as_json(value) for key, value in each._asdict().items()}
            for stage, each in self.stages.items()
        }
        return self._asdict() | {"prior": self.prior._asdict(), "stages": stages}


@cache
def scale_for(seats: int) -> Scale | None:
    """None where none was fitted: that of another number of players would mislead."""
    if (found := json.loads(SCALES.read_bytes()).get(str(seats))) is None:
        return None
    stages = {
        stage: StageScale(
            each["weight"], each["spread"], Gauge(**each["noted"]), each["unnoted"] and Gauge(**each["unnoted"])
        )
        for stage, each in found["stages"].items()
    }
    return Scale(tuple(found["levels"]), Belief(**found["prior"]), found["misfit"], stages)


def _combined(beliefs: Sequence[Belief]) -> Belief:
    variance = 1 / sum(1 / belief.variance for belief in beliefs)
    return Belief(variance * sum(belief.mean / belief.variance for belief in beliefs), variance)


def _as_json(value: object) -> object:
    return value._asdict() if isinstance(value, Gauge) else value
