"""When the engine gives up the exchange of the seven for good, and what that gains or costs against the panel.

The bare network plays the deals, and the engine is asked wherever it could exchange. Its turn and its best turn with
an exchange are then both played out against the real opponent and the real hand, with the talon shuffled anew.
"""

import argparse
import itertools
import random
import statistics
from collections import defaultdict
from dataclasses import replace

from opponents import TUNING, play_on, whole_turn

from chouine import Limit, Position, choose
from chouine.game.rules import LAST_DRAW, card_points
from chouine.search.players import network_turn


def chances_to_exchange(seed, opponent):
    position = Position.deal(seed)
    while position.to_draw and not position.is_over:
        is_ours = position.player == seed % 2
        if is_ours and "exchange" in position.legal_moves():
            yield position
        for move in whole_turn(network_turn if is_ours else opponent, position):
            position = position.play(move)


def gain(position, turn, other, opponent, shuffles):
    chance, gains = random.Random(0), []
    for _ in range(1 if position.to_draw == LAST_DRAW else shuffles):
        world = replace(position, talon=tuple(chance.sample(position.talon, len(position.talon))))
        gains.append(play_on(world, turn, opponent) - play_on(world, other, opponent))
    return 100 * statistics.fmean(gains)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--samples", type=int, default=400)
    parser.add_argument("--shuffles", type=int, default=30)
    options = parser.parse_args()
    gains, limit = defaultdict(list), Limit(samples=options.samples, seed=1, threads=1)
    for seed, opponent in zip(range(options.deals), itertools.cycle(TUNING.values())):
        for position in chances_to_exchange(seed, opponent):
            turn, is_last = choose(position, limit), position.to_draw == LAST_DRAW
            if turn[0] != "exchange" and (is_last or turn[0] == "7" + position.trump):
                other = "exchange", *choose(position.play("exchange"), limit)
                when = "at the last draw" if is_last else "by playing the seven earlier"
                worth = "an honour" if card_points([position.turn_up]) else "an eight or a nine"
                gains[f"{when}, for {worth}"].append(gain(position, turn, other, opponent, options.shuffles))
                break
    for case, values in sorted(gains.items()):
        error = 1.96 * statistics.pstdev(values) / len(values) ** 0.5
        print(f"{case}: {len(values)} of {options.deals} deals, {statistics.fmean(values):+.1f} ±{error:.1f} points")


if __name__ == "__main__":
    main()
