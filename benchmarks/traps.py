"""What `earlier` gains at the end of a deal, against opponents who do not play the endgame exactly.

The bare network plays until `--to-draw` cards are left. The rest is played with seven earlier deals, and with none.
"""

import argparse
import random
from functools import partial

from homemade import Homemade
from matches import play_deal
from opponents import best_of, whole_turn
from panel import with_interval

from chouine import Limit, Position, analyse, choose
from chouine.search.players import network_turn

EARLIER, SCORED = 7, 40


def at_level(level, number):
    return partial(choose, limit=Limit(seed=number), level=level)


def homemade(number):
    player = Homemade(number)
    return lambda view: best_of(player.merits(view))


def careless(number):
    """Gives points away in the endgame, and never the outcome, so that every trap is in vain."""

    def turn(view):
        if view.to_draw:
            return network_turn(view)
        values = analyse(view.deduced()).moves
        return random.Random(number).choice([value.move for value in values if value.win == values[0].win])

    return turn


OPPONENTS = {"homemade": homemade, "careless": careless} | {
    f"level{level}": partial(at_level, level) for level in (1, 2, 3)
}


def play_while(goes_on, position, own_turn, opponent):
    while not position.is_over and goes_on(position):
        for move in whole_turn(opponent if position.player else own_turn, position):
            position = position.play(move)
    return position


def score(position, own_turn, opponent):
    return {0: 1, 1: 0, None: 0.5}[play_while(bool, position, own_turn, opponent).winner]


def gains_against(opponent, number, options):
    starts = [Position.deal(number * (EARLIER + SCORED) + deal, leader=deal % 2) for deal in range(EARLIER + SCORED)]
    earlier = [play_deal(start, network_turn, opponent)[1] for start in starts[:EARLIER]]
    blind = partial(choose, limit=Limit(samples=options.samples, seed=number, threads=1))
    for start in starts[EARLIER:]:
        late = play_while(lambda position: position.to_draw > options.to_draw, start, network_turn, opponent)
        yield score(late, partial(blind, earlier=earlier), opponent) - score(late, blind, opponent)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", nargs="*", default=list(OPPONENTS))
    parser.add_argument("--matches", type=int, default=50)
    parser.add_argument("--to-draw", type=int, default=4)
    parser.add_argument("--samples", type=int, default=32)
    options = parser.parse_args()
    print("| Against | Gain |\n|---|---|")
    for name in options.against:
        matches = (gains_against(OPPONENTS[name](number), number, options) for number in range(options.matches))
        gains = [gain for match in matches for gain in match]
        print(f"| {name} | {with_interval(gains, '+')} |", flush=True)


if __name__ == "__main__":
    main()
