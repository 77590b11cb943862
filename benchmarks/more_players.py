"""Three and four players: the time to solve with open cards, by cards to draw, and that of a whole review."""

import argparse
import time
from statistics import median

from chouine import Limit, Position, analyse, choose, review_deal
from chouine.game.cards import TABLE_SIZES

PATIENCE_MS = 20_000


def played_out(seed, players):
    """A deal between club players, and its positions."""
    positions, moves = [Position.deal(seed, players=players)], []
    while not positions[-1].is_over:
        moves.append(choose(positions[-1], Limit(seed=seed), level=3)[0])
        positions.append(positions[-1].play(moves[-1]))
    return positions[0].to_json() | {"moves": moves}, positions[:-1]


def timed(work, *arguments, **options):
    start = time.perf_counter()
    return work(*arguments, **options), time.perf_counter() - start


def summary(seconds):
    return f"median {median(seconds):.4f} s, worst {max(seconds):.4f} s"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10)
    deals = parser.parse_args().deals
    for players in TABLE_SIZES[1:]:
        played = [played_out(seed, players) for seed in range(deals)]
        firsts = [{position.to_draw: position for position in reversed(positions)} for _record, positions in played]
        for to_draw in sorted(firsts[0]):
            starts = [each[to_draw] for each in firsts if to_draw in each]
            solves, seconds = zip(*(timed(analyse, each, Limit(ms=PATIENCE_MS)) for each in starts), strict=True)
            stopped = sum(solve.method != "exact" for solve in solves)
            print(f"{players} players, {to_draw} to draw, all moves: {summary(seconds)}; {stopped} stopped", flush=True)
        print(f"{players} players, a review: {summary([timed(review_deal, record)[1] for record, _all in played])}")


if __name__ == "__main__":
    main()
