"""How good a player is, as a share of deals won against level 5, as a level, and in words."""

import math
from collections.abc import Sequence

from chouine.review.result import Evidence, StageStrength, Strength
from chouine.review.scale import Belief, Scale, scale_for
from chouine.review.stages import STAGES, Stage, stage_name
from chouine.text.languages import _
from chouine.text.messages import joined

_Z95 = 1.96
_LEAST_SCORE = 0.001
_WIDEST_TELLING = 0.25  # an interval wider than this spans three levels


def strength_of(
    name: str, evidence: Sequence[Evidence], stage: Stage | None = None, *, usually: Strength | None = None
) -> Strength | None:
    """From pooled evidence. None with no scale for this number of players, or with no move to judge by.

    Scant evidence is drawn towards what the player is `usually` worth, or else towards a middling player.
    """
    seats = usual_seats(evidence)
    if (scale := scale_for(seats)) is None:
        return None
    if usually:
        scale = scale._replace(prior=scale.prior._replace(mean=log_odds(usually.score)))
    if (skill := scale.skills([each for each in evidence if each.seats == seats]).get(stage)) is None:
        return None
    score, low, high = shares_won(skill, scale)
    level = 1 + min(range(len(scale.levels)), key=lambda index: abs(scale.levels[index] - score))
    figures = {"score": round(100 * score), "low": round(100 * low), "high": round(100 * high)}
    verdict = _of_level(level) if tells_a_level(low, high) else _("It takes more deals to be sure of the level.")
    text = joined(" ", (_sentence(seats, stage).format(name=name, **figures), verdict))
    return Strength(score=score, low=low, high=high, level=level, text=text)


def strengths_by_stage(name: str, evidence: Sequence[Evidence]) -> tuple[StageStrength, ...]:
    found = ((stage, strength_of(name, evidence, stage)) for stage in STAGES)
    seats = usual_seats(evidence)
    return tuple(
        StageStrength(code=stage, name=stage_name(stage, seats), strength=each) for stage, each in found if each
    )


def shares_won(skill: Belief, scale: Scale) -> tuple[float, float, float]:
    """And its interval. The judge is level 5, so nobody is found better than that."""
    middle, error = min(skill.mean, log_odds(scale.levels[-1])), _Z95 * skill.variance**0.5
    score, low, high = (round((1 + math.tanh((middle + step * error) / 2)) / 2, 3) for step in (0, -1, 1))
    return score, low, high


def log_odds(score: float) -> float:
    return math.log(max(score, _LEAST_SCORE) / (1 - score))


def tells_a_level(low: float, high: float) -> bool:
    return high - low <= _WIDEST_TELLING


def usual_seats(evidence: Sequence[Evidence]) -> int:
    """The number of players at which most is known of this one."""
    sizes = sorted({each.seats for each in evidence})
    return max(sizes, key=lambda seats: sum(each.stake for each in evidence if each.seats == seats), default=2)


def without_scale(seats: int) -> list[str]:
    """The warning that goes with a strength that cannot be given."""
    warning = _("With {count} players no level can be given: the scale has not been measured for them.")
    return [] if scale_for(seats) else [warning.format(count=seats)]


def earlier_reviews() -> str:
    return _(
        "Reviews that come without `evidence`, as those of the first release do, count for no level: review them again."
    )


def _sentence(seats: int, stage: Stage | None) -> str:
    if stage is not None:
        return _("Playing whole deals as well as this, {name} would win about {score} in 100 ({low} to {high}).")
    if seats > 2:
        return _("With level 5 in every other seat, {name} would win about {score} deals in 100 ({low} to {high}).")
    return _("Against level 5, the champion, {name} would win about {score} deals in 100 ({low} to {high}).")


def _of_level(level: int) -> str:
    return (
        _("The nearest level is 1, a beginner's."),
        _("The nearest level is 2, a casual player's."),
        _("The nearest level is 3, a club player's."),
        _("The nearest level is 4, an expert's."),
        _("The nearest level is 5, the champion's own."),
    )[level - 1]
