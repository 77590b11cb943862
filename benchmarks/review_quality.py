"""How long a review takes and how far its grades can be trusted, at the default budget."""

import argparse
import itertools
import random
import statistics
import sys
import time
from collections import defaultdict

from chouine import Limit, Position, Thresholds, analyse, choose, review_deal
from chouine.game.record import Record
from chouine.game.sheet import Sheet
from chouine.review.budget import Budget
from chouine.review.deal import Reviewer
from chouine.search.players import LEVELS

CHAMPION = max(LEVELS)
SERIOUS = ("mistake", "blunder")
MOST_SECONDS = 10
MOST_FALSE_ALARMS = 0.02
LEAST_CAUGHT = 0.9
PLANTED_COST = 0.10
FIRST_ENDGAME_TRICK = 12
QUICK_SAMPLES = 16  # for the champion, where play only leads to an endgame
# Short looks at a move come first, so that the long analysis goes only to those that may cost enough.
SCREENS = ((128, 0.05), (2048, 0.085))


def play(seed, levels, samples):
    position = start = Position.deal(seed, leader=seed % 2)
    moves = []
    while not position.is_over:
        for move in choose(
            position, Limit(samples=samples, seed=1000 + seed, threads=1), level=levels[position.player]
        ):
            moves.append(move)
            position = position.play(move)
    return Sheet.of(Record(start, tuple(moves)))


def grade(sheet):
    """The grades of a default review, without the reasons and open cards, which change none."""
    budget = Budget.begin(Limit(threads=1), None, None)
    return Reviewer(sheet, Thresholds(), budget, budget).grade()


def pairings(deals):
    """The champion meets each other level in turn; in as many deals again, the others meet each other."""
    others = sorted(set(LEVELS) - {CHAMPION})
    with_champion = itertools.cycle((CHAMPION, level) for level in others for _either_leader in range(2))
    without = itertools.cycle(pair for pair in itertools.combinations(others, 2) for _either_leader in range(2))
    return [*itertools.islice(with_champion, deals), *itertools.islice(without, deals)]


def cost(view, move, best, samples, seed):
    allow = None if "exchange" in (move, best) else (move, best)
    analysis = analyse(view, Limit(samples=samples, seed=seed, threads=1), allow=allow)
    return analysis.win - next(value.win for value in analysis.moves if value.move == move)


def plant_errors(sheets, long_samples):
    """Moves that cost enough by a long analysis with its own seed, before the endgame, whose grades are exact."""
    chance = random.Random(0)
    views = [position.view() for sheet in sheets for position in sheet.positions[:-1] if position.to_draw]
    chance.shuffle(views)
    (first_samples, first_bar), (second_samples, second_bar) = SCREENS
    for view in views:
        analysis = analyse(view, Limit(samples=first_samples, seed=101, threads=1))
        suspects = [value.move for value in analysis.moves if analysis.win - value.win >= first_bar]
        move = chance.choice(suspects) if suspects else None
        if move and cost(view, move, analysis.best, second_samples, 102) >= second_bar:
            true_cost = cost(view, move, analysis.best, long_samples, 103)
            if true_cost >= PLANTED_COST:
                yield view, move, true_cost


def report(passed, text):
    print(f"{'ok  ' if passed else 'FAIL'} {text}", flush=True)
    return passed


def check_time(sheets):
    seconds, repeated = [], 0
    for sheet in sheets:
        started = time.perf_counter()
        first = review_deal(sheet.to_json())
        seconds.append(time.perf_counter() - started)
        repeated += review_deal(sheet.to_json(), Limit(threads=1)) == first
    text = f"a whole deal takes {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s, over {len(sheets)}"
    yield report(max(seconds) <= MOST_SECONDS, text)
    yield report(repeated == len(sheets), f"{repeated} of {len(sheets)} reviews repeat exactly on one thread")


def check_endgames(sheets, grades):
    agree = []
    for sheet, moves in zip(sheets, grades, strict=True):
        for position, move in zip(sheet.positions, moves, strict=False):
            if not position.to_draw:
                fresh = analyse(position, Limit(threads=1))
                agree.append(move.loss == fresh.win - next(v.win for v in fresh.moves if v.move == move.move))
    return report(all(agree), f"{sum(agree)} of {len(agree)} endgame losses equal a fresh solve")


def by_level(pairs, grades):
    """Each level's decisions, in one list a deal."""
    deals = defaultdict(list)
    for levels, moves in zip(pairs, grades, strict=True):
        for seat, level in enumerate(levels):
            deals[level].append([move for move in moves if move.player == seat and move.grade != "forced"])
    return deals


def more_endgames(count):
    """A thrown endgame is rare and costs the whole deal, so it makes most of the noise. Endgames are cheap to grade."""
    pairs, grades = pairings(count // 2), []
    for seed, levels in enumerate(pairs, start=1_000_000):
        sheet = play(seed, levels, QUICK_SAMPLES)
        first = next((index for index, position in enumerate(sheet.positions) if not position.to_draw), None)
        grades.append(
            [] if first is None else grade(Sheet.of(Record(sheet.positions[first], sheet.record.moves[first:])))
        )
    return by_level(pairs, grades)


def loss_a_deal(deals, keep):
    """The mean, and its variance."""
    losses = [sum(move.loss for move in moves if keep(move)) for moves in deals]
    return statistics.fmean(losses), statistics.variance(losses) / len(losses)


def check_levels(deals, endgames):
    means = []
    for level, name in LEVELS.items():
        parts = (
            loss_a_deal(deals[level], lambda move: move.trick < FIRST_ENDGAME_TRICK),
            loss_a_deal(deals[level] + endgames[level], lambda move: move.trick >= FIRST_ENDGAME_TRICK),
        )
        scale = 100 / statistics.fmean(map(len, deals[level]))
        means.append(scale * sum(mean for mean, _variance in parts))
        error = 1.96 * scale * sum(variance for _mean, variance in parts) ** 0.5
        alone = 100 * statistics.fmean(move.loss for moves in deals[level] for move in moves)
        print(
            f"     level {level}, {name}: {means[-1]:.2f} ±{error:.2f} a decision, over {len(deals[level])} deals "
            f"and {len(endgames[level])} more endgames ({alone:.2f} without those)"
        )
    return report(means == sorted(means, reverse=True), "mean loss ranks the levels in order")


def check_champion(deals):
    own = [move.grade in SERIOUS for moves in deals for move in moves]
    text = f"{sum(own)} of the champion's {len(own)} decisions ({statistics.fmean(own):.2%}) are mistakes or worse"
    return report(statistics.fmean(own) < MOST_FALSE_ALARMS, text)


def check_planted(sheets, count, long_samples):
    planted = list(itertools.islice(plant_errors(sheets, long_samples), count))
    caught = sum(grade(Sheet.of(Record(view, (move,))))[0].grade in SERIOUS for view, move, _cost in planted)
    median = statistics.median(true_cost for _view, _move, true_cost in planted) if planted else 0
    text = f"{caught} of {len(planted)} planted errors (median cost {100 * median:.0f}) are mistakes or worse"
    return report(len(planted) == count and caught >= LEAST_CAUGHT * count, text)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100, help="with the champion, and as many without; at least 8")
    parser.add_argument("--endgames", type=int, default=1500, help="more deals, graded in the last five tricks only")
    parser.add_argument("--planted", type=int, default=100, help="errors to plant")
    parser.add_argument("--timed", type=int, default=5, help="whole reviews to time and repeat")
    parser.add_argument("--engine-samples", type=int, default=1000, help="for each of the champion's moves")
    parser.add_argument("--long-samples", type=int, default=20_000, help="for the cost of a planted error")
    options = parser.parse_args()
    pairs = pairings(options.deals)
    sheets = [play(seed, levels, options.engine_samples) for seed, levels in enumerate(pairs)]
    passed = list(check_time(sheets[:: max(1, len(sheets) // options.timed)][: options.timed]))
    grades = list(map(grade, sheets))
    deals = by_level(pairs, grades)
    passed += [check_endgames(sheets, grades), check_champion(deals[CHAMPION])]
    passed.append(check_levels(deals, more_endgames(options.endgames)))
    passed.append(check_planted(sheets, options.planted, options.long_samples))
    print(f"     {time.process_time():.0f} s of processor time in all")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
