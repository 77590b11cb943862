"""Fits a scale of strength to the evidence of pupils whose true score is known."""

from itertools import combinations

import numpy as np

from chouine.review.scale import Belief, Gauge, Scale, StageScale
from chouine.review.stages import STAGES
from chouine.review.strength import log_odds

LEAST_SPREAD = 0.01
LEAST_SIGNAL = 3  # standard errors of a gauge's slope, for it to be used
LEAST_MISFIT = 0.005  # in a short run, noise may hide it all
MISFIT_WIDENING = 3  # it is read off the very pupils for whom it was made least
EVENING = 0.5  # stages go together, so the fit hardly tells their weights apart: these are drawn towards equal ones
# Half of the pupils play by the network that judges them, which flatters them. No person does.
KIN, KIN_SHARE = ("level3", "level4", "3,", "4,", "unsearched", "network", "trumper"), 0.25
PRIOR_WIDENING = 2  # of the pupils' variance: people differ more


def sums(deals, stage, noted):
    """A row for each deal: what was given, and what was at stake."""
    rows = [[(each.given, each.stake) for each in deal if (each.stage, each.noted) == (stage, noted)] for deal in deals]
    return np.array([row[0] if row else (0, 0) for row in rows], float).reshape(-1, 2)


def rates(pupils):
    return np.array([rows[:, 0].sum() / rows[:, 1].sum() for rows in pupils])


def noise_of(pupils):
    """The variance of what is given in a deal, over its mean."""
    squares = sum(
        ((rows[:, 0] - rate * rows[:, 1]) ** 2).sum() for rows, rate in zip(pupils, rates(pupils), strict=True)
    )
    freedom = 1 - len(pupils) / sum(map(len, pupils))
    return squares / freedom / sum(rows[:, 0].sum() for rows in pupils)


def rate_variances(pupils):
    return noise_of(pupils) * rates(pupils) / np.array([rows[:, 1].sum() for rows in pupils])


def noted_gauge(pupils, skills, top, trust):
    """A line through level 5, so that whoever plays a stage as level 5 does is told so."""
    found, gaps = rates(pupils), skills - skills[top]
    slope = (trust * gaps) @ (found - found[top]) / ((trust * gaps) @ gaps)
    return Gauge(found[top] - slope * skills[top], slope, noise_of(pupils), 0)


def unnoted_gauge(pupils, skills, trust):
    """`skills` are the pupils' own in this stage. None where the moves tell nothing of them."""
    seen = [index for index, rows in enumerate(pupils) if rows[:, 1].sum()]
    if 2 * len(seen) < len(pupils) or sum(len(pupils[index]) > 1 for index in seen) < len(seen) / 2:
        return None
    pupils, skills, trust = [pupils[index] for index in seen], skills[seen], trust[seen]
    (slope, rate), errors = np.polyfit(skills, rates(pupils), 1, w=trust**0.5, cov=True)
    misfit = np.average((rates(pupils) - rate - slope * skills) ** 2 - rate_variances(pupils), weights=trust)
    is_telling = -slope > LEAST_SIGNAL * errors[0, 0] ** 0.5
    return Gauge(rate, slope, noise_of(pupils), max(misfit, 0)) if is_telling else None


def weights_of(stage_skills, skills, trust):
    """Least squares, among the weights that add up to 1 and of which none is negative."""
    strays = (stage_skills - skills[:, None]) * trust[:, None] ** 0.5
    candidates = []
    for used in (list(used) for size in range(len(STAGES)) for used in combinations(range(len(STAGES)), size + 1)):
        weights = np.zeros(len(STAGES))
        weights[used] = np.linalg.solve(strays[:, used].T @ strays[:, used], np.ones(len(used)))
        candidates += [weights / weights.sum()] * bool((weights >= 0).all())
    return min(candidates, key=lambda weights: ((strays @ weights) ** 2).sum())


def against_level_5(quick_scores, direct_scores, seats):
    """Scores against the unsearched player, which are cheap, shifted in log-odds to fit a few games against level 5."""
    skills = np.array([log_odds(score) for score in quick_scores.values()])
    shifted = 1 / (1 + np.exp(np.linspace(-1, 1, 2001)[:, None] - skills))
    scores = shifted[np.abs(shifted.sum(axis=1) - sum(direct_scores)).argmin()]
    return dict(zip(quick_scores, map(float, scores), strict=True)) | {"level5": 1 / seats}


def fit(scores, noted, unnoted):
    """`noted` and `unnoted` give each pupil's evidence, a deal at a time."""
    names = list(scores)
    skills, shares = np.array([log_odds(scores[name]) for name in names]), np.array(list(scores.values()))
    trust = (shares * (1 - shares)) ** 2  # errors count in points of the score, and not in log-odds
    trust *= [KIN_SHARE if name.startswith(KIN) else 1 for name in names]
    gauges, stage_skills, stage_noises = [], [], []
    for stage in STAGES:
        pupils = [sums(noted[name], stage, True) for name in names]
        gauge = noted_gauge(pupils, skills, names.index("level5"), trust)
        own = (rates(pupils) - gauge.rate) / gauge.slope
        gauges.append((gauge, unnoted_gauge([sums(unnoted.get(name, ()), stage, False) for name in names], own, trust)))
        stage_skills.append(own)
        stage_noises.append(rate_variances(pupils) / gauge.slope**2)
    stage_skills, stage_noises = np.transpose(stage_skills), np.transpose(stage_noises)
    weights = (1 - EVENING) * weights_of(stage_skills, skills, trust) + EVENING / len(STAGES)
    strays = np.average((stage_skills - skills[:, None]) ** 2 - stage_noises, axis=0, weights=trust)
    spreads = np.maximum(
        strays / np.maximum(1 - weights, 1 / 2), LEAST_SPREAD
    )  # a stage is part of what it strays from
    misfit = np.average((stage_skills @ weights - skills) ** 2 - stage_noises @ weights**2, weights=trust)
    stages = {
        stage: StageScale(rounded(weight), rounded(spread), *(each and Gauge(*map(rounded, each)) for each in pair))
        for stage, weight, spread, pair in zip(STAGES, weights, spreads, gauges, strict=True)
    }
    prior = Belief(rounded(np.median(skills)), rounded(PRIOR_WIDENING * skills.var()))
    levels = tuple(round(scores[f"level{level}"], 3) for level in range(1, 6))
    return Scale(levels, prior, rounded(MISFIT_WIDENING * max(misfit, LEAST_MISFIT)), stages)


def rounded(value):
    return float(f"{value:.4g}")
