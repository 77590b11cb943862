"""How many of the deals lost to a chouine could have been saved by reading the threat.

The opponent announces only by accident, so honours pile up in its hand. Before the last draw nobody knows the next card,
so no choice changes the odds of the one that completes a chouine, but for an exchange of the seven. This counts the
losses where the engine's last turn had a move that stops the chouine for certain, seeing the opponent's hand.
"""

import argparse
from collections import Counter
from dataclasses import replace
from functools import reduce

from opponents import PANEL, whole_turn

from chouine import Limit, Position, analyse, choose
from chouine.game.rules import LAST_DRAW
from chouine.search.players import network_turn

OPPONENT = PANEL["accidental"]
OTHER_TALONS = 8


def ends_in_their_chouine(position, turn):
    """Within the next two tricks."""
    last = len(position.played) + 4
    position = reduce(Position.play, turn, position)
    while not position.is_over and len(position.played) < last:
        position = reduce(Position.play, whole_turn(OPPONENT if position.player else network_turn, position), position)
    return position.chouine == 1


def verdict(position, turn):
    """Of the engine's last turn before the opponent's hand held a chouine."""
    if position is None:
        return "lost: it was dealt, or drawn before the engine had moved"
    if position.to_draw <= LAST_DRAW:
        saved = analyse(position, Limit(threads=1)).win > 0
        return "lost at the last draw, " + ("where open cards would have saved it" if saved else "whatever was played")
    talon = position.talon
    shuffles = [replace(position, talon=talon[shift:] + talon[:shift]) for shift in range(len(talon))][:OTHER_TALONS]
    if all(ends_in_their_chouine(each, turn) for each in shuffles) and "exchange" in position.legal_moves():
        return "lost to the turn-up, which an exchange would have taken"
    return "lost to a face-down card, which no reading foresees"


def holds_chouine(position):
    return any(sum(card[-1] == suit and card[0] not in "789" for card in position.hands[1]) == 5 for suit in "SHDC")


def play(seed, samples):
    position, last = Position.deal(seed, leader=seed % 2), (None, ())
    while not position.is_over:
        if position.player:
            turn = whole_turn(OPPONENT, position)
        else:
            turn = choose(position, Limit(samples=samples, seed=seed, threads=1))
            last = last if holds_chouine(position) else (position, turn)
        position = reduce(Position.play, turn, position)
    return {0: "won by a chouine", 1: position.chouine and verdict(*last), None: "ended on points"}[position.chouine]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--samples", type=int, default=32)
    options = parser.parse_args()
    for outcome, count in Counter(play(seed, options.samples) for seed in range(options.deals)).most_common():
        print(f"{count:6} {outcome}")
