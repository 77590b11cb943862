"""How many of the deals lost to a chouine could have been saved by reading the threat.

The opponent announces only by accident, so honours pile up in its hand. Before the last draw nobody knows the talon,
so no choice changes the odds of the one that completes a chouine. At the last draw the turn-up is known, and a choice
can: there this counts the losses that open cards would have saved.
"""

import argparse
from collections import Counter
from functools import reduce

from opponents import PANEL, whole_turn

from chouine import Limit, Position, analyse, choose
from chouine.game.native import kernel
from chouine.game.rules import LAST_DRAW

OPPONENT = PANEL["accidental"]


def verdict(position):
    """Of the engine's last turn before the opponent's hand held a chouine."""
    if position is None:
        return "lost: it was dealt, or drawn before the engine had moved"
    if position.to_draw <= LAST_DRAW:
        saved = analyse(position, Limit(threads=1)).win > 0
        return "lost at the last draw, " + ("where open cards would have saved it" if saved else "whatever was played")
    return "lost to a face-down card, which no reading foresees"


def play(seed, samples):
    position, last = Position.deal(seed, leader=seed % 2), None
    while not position.is_over:
        if position.player:
            turn = whole_turn(OPPONENT, position)
        else:
            turn = choose(position, Limit(samples=samples, seed=seed, threads=1))
            last = last if kernel.chouines_in_hand(position, 1) else position
        position = reduce(Position.play, turn, position)
    return "ended on points" if position.chouine is None else verdict(last) if position.chouine else "won by a chouine"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--samples", type=int, default=32)
    options = parser.parse_args()
    for outcome, count in Counter(play(seed, options.samples) for seed in range(options.deals)).most_common():
        print(f"{count:6} {outcome}")
