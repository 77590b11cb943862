"""What traps gain in the endgame, against opponents who do not play it exactly.

The bare network plays until the last draw. Each endgame is then played with seven earlier deals, and with none.
"""

import argparse
from functools import partial

from homemade import Homemade
from matches import play_deal
from opponents import best_of, whole_turn
from panel import with_interval

from chouine import Limit, Position, choose
from chouine.search.players import network_turn

EARLIER, SCORED = 7, 40


def at_level(level, number):
    return partial(choose, limit=Limit(seed=number), level=level)


def homemade(number):
    player = Homemade(number)
    return lambda view: best_of(player.merits(view))


OPPONENTS = {"homemade": homemade} | {f"level{level}": partial(at_level, level) for level in (1, 2, 3)}


def play_while(goes_on, position, own_turn, opponent):
    while not position.is_over and goes_on(position):
        for move in whole_turn(opponent if position.player else own_turn, position):
            position = position.play(move)
    return position


def score(endgame, own_turn, opponent):
    return {0: 1, 1: 0, None: 0.5}[play_while(bool, endgame, own_turn, opponent).winner]


def gains_against(opponent, number):
    starts = [Position.deal(number * (EARLIER + SCORED) + deal, leader=deal % 2) for deal in range(EARLIER + SCORED)]
    earlier = [play_deal(start, network_turn, opponent)[1] for start in starts[:EARLIER]]
    for start in starts[EARLIER:]:
        endgame = play_while(lambda position: position.to_draw, start, network_turn, opponent)
        yield score(endgame, partial(choose, earlier=earlier), opponent) - score(endgame, choose, opponent)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", nargs="*", default=list(OPPONENTS))
    parser.add_argument("--matches", type=int, default=100)
    options = parser.parse_args()
    print("| Against | Gain |\n|---|---|")
    for name in options.against:
        gains = [gain for number in range(options.matches) for gain in gains_against(OPPONENTS[name](number), number)]
        print(f"| {name} | {with_interval(gains, '+')} |", flush=True)


if __name__ == "__main__":
    main()
