"""Fits the scale of strength for a number of players, writes it into the library, and tries it on other pupils.

Run it again whenever the weights, the search or the levels change. It goes on from what its folder holds.
"""

import argparse
import json
import random
from statistics import fmean, stdev

from pupils import pupils
from strength_fit import against_level_5, fit
from strength_trials import Trials

from chouine.jobs.executors import open_executor
from chouine.review.evidence import pooled
from chouine.review.scale import SCALES
from chouine.review.stages import STAGES
from chouine.review.strength import shares_won

DEALS = 30
LINK_SHARE = 6  # a pupil of the fit plays one pair against level 5 for so many against the unsearched player
ORDER_DEALS, ORDER_DRAWS = 10, 1000


def estimate(scale, deals, stages=STAGES):
    evidence = pooled(each for _number, _others, deal in deals for each in deal if each.stage in stages)
    return shares_won(scale.skills(evidence)[None], scale)


def with_interval(values):
    return f"{100 * fmean(values):+.1f} ±{196 * stdev(values) / len(values) ** 0.5:.1f}"


def print_errors(title, scale, scores, reviewed, stages=STAGES, size=DEALS):
    """Over each pupil's runs of so many deals, which share none."""
    runs = [
        (scores[name], *estimate(scale, reviewed[name][first : first + size], stages))
        for name in scores
        for first in range(0, len(reviewed.get(name, ())) - size + 1, size)
    ]
    if runs:
        errors, widths = [score - true for true, score, *_ in runs], [high - low for *_, low, high in runs]
        held = sum(low <= true <= high for true, _score, low, high in runs)
        print(
            f"{title}, {size} deals: off by {100 * fmean(map(abs, errors)):.1f}, bias {100 * fmean(errors):+.1f}; "
            f"interval {100 * fmean(widths):.1f} wide, {100 * max(widths):.1f} at most, true in {held} of {len(runs)}"
        )


def print_order(scale, reviewed):
    chance, levels = random.Random(0), [reviewed[f"level{level}"] for level in (2, 3, 4)]
    draws = ([estimate(scale, chance.sample(deals, ORDER_DEALS))[0] for deals in levels] for _ in range(ORDER_DRAWS))
    ordered = fmean(two < three < four for two, three, four in draws)
    print(f"{ORDER_DEALS} deals drawn from {len(levels[0])} put levels 2, 3 and 4 in order: {ordered:.0%}")


def print_opponents(scale, scores, reviewed):
    gaps, rivals = [], []
    for deals in reviewed.values():
        ranked = sorted(deals, key=lambda deal: fmean(scores[other] for other in deal[1]))
        thirds = ranked[: len(deals) // 3], ranked[-(len(deals) // 3) :]
        gaps.append(estimate(scale, thirds[0])[0] - estimate(scale, thirds[1])[0])
        rivals.append([fmean(scores[other] for deal in third for other in deal[1]) for third in thirds])
    weak, strong = (fmean(each) for each in zip(*rivals, strict=True))
    print(f"against opponents who score {weak:.0%}, less against those who score {strong:.0%}: {with_interval(gaps)}")


def print_shift(title, scale, reviewed, others):
    """On the same deals. Pupils are pooled by fives, lest a few deals each be drawn towards the middle."""
    names = sorted(reviewed, key=lambda name: estimate(scale, reviewed[name])[0])
    shifts = []
    for group in (names[first : first + 5] for first in range(0, len(names), 5)):
        same = [deal for name in group for deal in reviewed[name][: len(others.get(name, ()))]]
        shifts.append(
            estimate(scale, [deal for name in group for deal in others.get(name, ())])[0] - estimate(scale, same)[0]
        )
    print(
        f"{title}, less the quick review: {with_interval(shifts)}; weakest first:", *(f"{100 * s:+.1f}" for s in shifts)
    )


def save(seats, scale):
    scales = json.loads(SCALES.read_bytes()) | {str(seats): scale.to_json()}
    SCALES.write_text(json.dumps(dict(sorted(scales.items())), indent=1) + "\n")


def fitted_scores(trials, names, pairs):
    """A level's score names that of every player, so it gets more pairs, unless they are slow ones."""
    quick = {
        name: fmean(trials.scores(name, "unsearched", pairs * (3 if name in ("level2", "level3", "level4") else 1)))
        for name in names
        if name != "level5"
    }
    direct = [fmean(trials.scores(name, "level5", pairs // LINK_SHARE)) for name in quick]
    return against_level_5(quick, direct, trials.seats)


def print_trial(trials, scale, scores, kept_out, quick, unnoted, pairs):
    """The scores of the pupils kept out come from games against level 5 alone."""
    batches = {name: trials.scores(name, "level5", pairs) for name in kept_out}
    unseen = {name: fmean(each) for name, each in batches.items()}
    for name, score in unseen.items():
        print(f"{name + ' (kept out)':34} true {score:.1%}, found {estimate(scale, quick[name])[0]:.1%}")
    error = fmean(1.96 * stdev(each) / len(each) ** 0.5 for each in batches.values())
    print_errors(f"{len(unseen)} pupils kept out, their scores ±{100 * error:.1f}", scale, unseen, quick)
    print_errors("the same, from the cards played alone", scale, unseen, unnoted, size=min(map(len, unnoted.values())))
    print_errors("the same, stopped before the endgame", scale, unseen, quick, STAGES[:3])
    print_errors("the same, stopped halfway", scale, unseen, quick, STAGES[:2])
    print_opponents(scale, scores | unseen, quick)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--pairs", type=int, default=400, help="of each pupil of the fit, for its score")
    parser.add_argument("--deals", type=int, default=60, help="of each pupil, with a quick review")
    parser.add_argument("--unnoted", type=int, default=6, help="of those, reviewed from the cards played alone")
    parser.add_argument("--trial", type=int, default=200, help="pairs of each pupil kept out; 0 to fit only")
    parser.add_argument("--checks", type=int, default=0, help="deals of each pupil, reviewed in each other way")
    parser.add_argument("--keep", default="build/strength", help="the folder of results")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    options = parser.parse_args()
    fitted, kept_out = pupils(options.players)
    with open_executor(options.jobs) as executor:
        trials = Trials(options.players, options.keep, executor)
        quick, unnoted = trials.reviewed("quick", options.deals), trials.reviewed("cards only", options.unnoted)
        scores = fitted_scores(trials, fitted, options.pairs)
        evidence = ({name: [deal[-1] for deal in deals] for name, deals in each.items()} for each in (quick, unnoted))
        scale = fit(scores, *evidence)
        save(options.players, scale)
        for name, score in scores.items():
            print(f"{name:34} true {score:.1%}, found {estimate(scale, quick[name])[0]:.1%}")
        if options.trial:
            print_trial(trials, scale, scores, kept_out, quick, unnoted, options.trial)
        if options.deals >= DEALS:
            print_order(scale, quick)
        print_shift("cards only", scale, quick, unnoted)
        for notation in ("every card", "one hand", "first hands") if options.checks else ():
            print_shift(f"the default review of {notation}", scale, quick, trials.reviewed(notation, options.checks))


if __name__ == "__main__":
    main()
