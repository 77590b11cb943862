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

from hidden_turns import gap_between, self_play, weighed_worlds

from chouine import Limit, choose
from chouine.game.native import kernel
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
        referee = weighed_worlds(view, REFEREE_SEED + seed, count)
        gain, _spread = gap_between(referee, [after, before], *kernel.passes_for(view)[-1], range(count))
        yield 100 * gain * len(turns) / 2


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
