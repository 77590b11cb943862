"""The errors that ext/engine/stages.pxi needs, on the two best moves of the network where they are close."""

import argparse
import itertools
import random
from statistics import fmean

from hidden_turns import gap_between, self_play, weighed_worlds

from chouine.game.cards import EXCHANGE
from chouine.game.native import kernel
from chouine.search.weights import load_weights

STAGES = ((2, 4), (6,), (8,), (10, 12, 14), (16, 18, 20, 22))  # cards to draw
CLOSE = 0.03
UNDECIDED = 0.4  # a winning chance's distance from one half


def close_calls(stage):
    for seed in itertools.count():
        turns = [turn for turn in self_play(seed)[0] if turn.to_draw in stage]
        if not turns:
            continue
        view = random.Random(seed).choice(turns).view()
        chance, advantages = kernel.first_impression(view, load_weights())
        best, second = sorted(advantages, key=advantages.get, reverse=True)[:2]
        gap = advantages[best] - advantages[second]
        if gap < CLOSE and EXCHANGE not in (best, second) and abs(chance - 0.5) < UNDECIDED:
            yield seed, view, [(best,), (second,)], gap


def gaps(seed, view, turns, count):
    """For each pass, on worlds of its own: the gap, its variance between worlds, and the variance of its mean."""
    worlds = weighed_worlds(view, seed, count)
    for place, each in enumerate(kernel.passes_for(view)):
        gap, spread = gap_between(worlds, turns, *each, range(place * count, (place + 1) * count))
        yield gap, spread, spread / count


def distance(readings, truths):
    """The root mean square difference that sampling noise does not explain."""
    squares = [(one[0] - other[0]) ** 2 - one[2] - other[2] for one, other in zip(readings, truths, strict=True)]
    return max(fmean(squares), 0) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=150, help="a stage")
    parser.add_argument("--worlds", type=int, default=3000, help="a pass")
    args = parser.parse_args()
    for stage in STAGES:
        rows = [
            [(prior, 0, 0), *gaps(seed, view, turns, args.worlds)]
            for seed, view, turns, prior in itertools.islice(close_calls(stage), args.positions)
        ]
        priors, *passes = zip(*rows, strict=True)
        print(f"up to {stage[-1]} to draw: prior error {distance(priors, passes[0]):.4f}", flush=True)
        for readings, later in itertools.pairwise(passes):
            deviation = fmean(spread for _gap, spread, _noise in readings) ** 0.5
            print(
                f"  quick pass: deviation {deviation:.3f}, bias {distance(readings, later) / deviation:.3f}", flush=True
            )


if __name__ == "__main__":
    main()
