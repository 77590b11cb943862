"""The errors that search/hidden/stages.py needs, on the two best moves of the network where they are close."""

import argparse
import itertools
import random
from statistics import fmean

from hidden_turns import run_pass, self_play, weighed_worlds

from chouine.game.board import to_board
from chouine.game.cards import MOVE_NAMES
from chouine.game.native import kernel
from chouine.search.hidden.stages import STAGES, stage_of
from chouine.search.weights import load_weights

CLOSE = 0.03
UNDECIDED = 0.4  # a winning chance's distance from one half


def close_calls(stage):
    for seed in itertools.count():
        turns = [turn for turn in self_play(seed)[0] if stage_of(turn.to_draw) is stage]
        if not turns:
            continue
        view = random.Random(seed).choice(turns).view()
        chance, advantages = kernel.first_impression(to_board(view), load_weights())
        best, second = sorted(advantages, key=advantages.get, reverse=True)[:2]
        gap = advantages[best] - advantages[second]
        if gap < CLOSE and abs(chance - 0.5) < UNDECIDED:
            yield seed, view, [(MOVE_NAMES[best],), (MOVE_NAMES[second],)], gap


def gaps(stage, seed, view, turns, count):
    """For each pass, on worlds of its own: the gap, its variance between worlds, and the variance of its mean."""
    worlds = weighed_worlds(view, seed, count)
    for place, each in enumerate(stage.passes):
        wins, covariances = run_pass(worlds, turns, each, range(place * count, (place + 1) * count))
        spread = covariances[0][0] + covariances[1][1] - 2 * covariances[0][1]
        yield wins[0] - wins[1], spread, 0 if worlds.listed else spread / count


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
            [(prior, 0, 0), *gaps(stage, seed, view, turns, args.worlds)]
            for seed, view, turns, prior in itertools.islice(close_calls(stage), args.positions)
        ]
        priors, *passes = zip(*rows, strict=True)
        print(f"up to {stage.most_to_draw} to draw: prior error {distance(priors, passes[0]):.4f}", flush=True)
        for each, (readings, later) in zip(stage.passes, itertools.pairwise(passes), strict=False):
            deviation = fmean(spread for _gap, spread, _noise in readings) ** 0.5
            print(f"  {each}: deviation {deviation:.3f}, bias {distance(readings, later) / deviation:.3f}", flush=True)


if __name__ == "__main__":
    main()
