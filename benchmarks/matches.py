"""What the engine gains from `earlier`, in the last five deals of matches of ten, with luck subtracted.

Each of those deals is played with `earlier` and without, on the same cards and seeds. The first five only show the
opponent's play, so the bare network plays them.
"""

import argparse
from functools import partial

from opponents import KEPT_OUT, PANEL, score_of, whole_turn
from panel import with_interval

from chouine import Limit, Position, choose
from chouine.arena.luck import add_luck
from chouine.search.players import network_turn

DEALS, UNSCORED = 10, 5
SWITCHER = "switcher"  # plays as the taker, and from halfway as the network


def play_deal(start, own_turn, opponent):
    """The engine sits in seat 0. Returns its score less its luck, and the record."""
    position, luck, moves = start, 0.0, []
    while not position.is_over:
        for move in whole_turn(opponent if position.player else own_turn, position):
            position, luck = position.play(move), add_luck(luck, position, move)
            moves.append(move)
    return score_of(position, 0) - luck, start.view(0).to_json() | {"moves": moves}


def play_match(name, number, samples):
    earlier = []
    for deal in range(DEALS):
        opponent = PANEL[name if name != SWITCHER else "taker" if deal < UNSCORED else "network"]
        start, limit = (
            Position.deal(DEALS * number + deal, leader=deal % 2),
            Limit(samples=samples, seed=deal, threads=1),
        )
        own_turn = network_turn if deal < UNSCORED else partial(choose, limit=limit, earlier=earlier)
        score, record = play_deal(start, own_turn, opponent)
        if deal >= UNSCORED:
            yield score, play_deal(start, partial(choose, limit=limit), opponent)[0]
        earlier.append(record)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("against", nargs="*", default=KEPT_OUT, help=f"of the panel, or {SWITCHER}")
    parser.add_argument("--matches", type=int, default=300)
    parser.add_argument("--samples", type=int, default=200)
    options = parser.parse_args()
    print("| Against | With `earlier` | Without | Gain |\n|---|---|---|---|")
    every_gain = []
    for name in options.against:
        scores = [pair for number in range(options.matches) for pair in play_match(name, number, options.samples)]
        gains = [knowing - blind for knowing, blind in scores]
        every_gain += gains
        print(f"| {name} |", *(f"{with_interval(each)} |" for each in zip(*scores, strict=True)), end=" ")
        print(f"{with_interval(gains, '+')} |", flush=True)
    print(f"| All | | | {with_interval(every_gain, '+')} |")


if __name__ == "__main__":
    main()
