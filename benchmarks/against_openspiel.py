"""Checks the exact search against OpenSpiel's, compares their speeds, and plays the engine against its ISMCTS."""

import random
import sys
import time

import click
from open_spiel.python.algorithms import minimax

from chouine import Limit, Position, Rules, analyse, play_arena
from chouine.game.cards import MOVE_NAMES
from chouine.game.rules import OPTIONS
from chouine.jobs.executors import open_executor
from chouine.openspiel import open_state
from chouine.tree.limits import CHOUINE_VALUE


def late_position(seed: int, to_draw: int) -> Position:
    """Random rules and random moves, up to the lead or the reply with `to_draw` cards left."""
    chance = random.Random(seed)
    rules = Rules(**{option: chance.choice(values) for option, values in OPTIONS.items()})
    position, replying = Position.deal(seed, rules=rules), chance.random() < 0.5
    while position.to_draw > to_draw or (replying and not position.trick):
        position = position.play(chance.choice([move for move in position.legal_moves() if move != "chouine"]))
    return position


def compare(to_draw: int, count: int) -> int:
    """Prints one row of the table, and returns how many positions differ."""
    ours = theirs = 0.0
    differ = 0
    for seed in range(count):
        position = late_position(seed, to_draw)
        state = open_state(position)
        began = time.perf_counter()
        value, action = minimax.alpha_beta_search(state.get_game(), state)
        between = time.perf_counter()
        best = analyse(position, Limit(threads=1), only="best").moves[0]
        ours, theirs = ours + time.perf_counter() - between, theirs + between - began
        their_move = next(move for move in analyse(position).moves if move.move == MOVE_NAMES[action])
        differ += any(
            value != ((CHOUINE_VALUE if move.outcome == "win" else -CHOUINE_VALUE) if move.chouine else move.margin)
            for move in (best, their_move)
        )
    times = f"{theirs / count * 1000:.1f} ms | {ours / count * 1000:.2f} ms | {theirs / ours:.0f}"
    print(f"| {to_draw} | {count} | {differ} | {times} |", flush=True)
    return differ


@click.command(help=__doc__)
@click.option("--positions", default=1000, show_default=True, help="Half in the endgame, the rest just before it.")
@click.option("--pairs", default=100, show_default=True, help="Pairs of deals in the match; 0 for none.")
@click.option("--simulations", default=200, show_default=True, help="For each move of ISMCTS.")
@click.option("--ms", default=100, show_default=True, help="For each move of the engine.")
def main(positions: int, pairs: int, simulations: int, ms: int) -> None:
    print("| Cards to draw | Positions | Differ | OpenSpiel | This engine | Ratio |")
    counts = {0: positions - positions * 4 // 10 - positions // 10, 2: positions * 4 // 10, 4: positions // 10}
    differ = sum(compare(to_draw, count) for to_draw, count in counts.items() if count)
    if pairs:
        with open_executor() as executor:
            result = play_arena(f"engine:ms={ms}", f"ismcts:samples={simulations}", pairs=pairs, executor=executor)
        print("Against ISMCTS: {:.1%} ({:.1%} to {:.1%})".format(*result.score), result.move_ms)
    sys.exit(bool(differ))


if __name__ == "__main__":
    main()
