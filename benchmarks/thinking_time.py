"""What more time gains, by rolling out the turns on which two limits disagree.

Whole deals would need days to tell 100 ms from 1,000 ms. Here both turns meet the same worlds, which are not the
ones that they were chosen on, so no search is rewarded for its own noise.
"""

import argparse
import itertools
import random
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from hidden_turns import run_pass, self_play, weighed_worlds

from chouine import Limit, choose
from chouine.search.hidden.stages import stage_of
from chouine.search.players import network_turn

REFEREE_SEED = 1 << 40


def gains(limits, worlds, seed):
    """For one turn of a deal, each limit's gain over the one before, times the hidden turns of a seat in that deal."""
    turns, _end = self_play(seed)
    view = random.Random(seed).choice(turns).view()
    choices = [network_turn(view), *(choose(view, Limit(ms=ms, threads=1, seed=seed + ms)) for ms in limits)]
    for (before, after), count in zip(itertools.pairwise(choices), worlds, strict=True):
        if before == after:
            yield 0
            continue
        referee = stage_of(view.to_draw).passes[-1]
        wins, _ = run_pass(weighed_worlds(view, REFEREE_SEED + seed, count), [before, after], referee, range(count))
        yield 100 * (wins[1] - wins[0]) * len(turns) / 2


def row(limits, seed):
    """A smaller gain needs more worlds to be seen."""
    return list(gains(limits, [min(400 + 20 * ms, 12_000) for ms in limits], seed))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--ms", type=int, nargs="+", default=[10, 100, 1000])
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        rows = list(pool.map(partial(row, args.ms), range(args.positions)))
    names = ["the bare network", *(f"{ms} ms" for ms in args.ms)]
    for (before, after), column in zip(itertools.pairwise(names), zip(*rows, strict=True), strict=True):
        error = 1.96 * statistics.stdev(column) / len(column) ** 0.5
        changed = statistics.fmean(map(bool, column))
        print(f"{after} over {before}: {statistics.fmean(column):+.2f} +-{error:.2f} deals in a hundred;", end=" ")
        print(f"the value changes on {changed:.0%} of turns")


if __name__ == "__main__":
    main()
