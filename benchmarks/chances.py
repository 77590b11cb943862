"""Whether winning chances can be believed: they add up, come true between equals, and do not depend on a seed."""

import argparse
import statistics
from collections import defaultdict

from chouine import Limit, Position, analyse, choose


def win(position: Position, samples: int, seed: int) -> float:
    return analyse(position, Limit(samples=samples, seed=seed, threads=1), fair=True).win or 0


def after_turn(position: Position, samples: int, seed: int) -> Position:
    for move in choose(position, Limit(samples=samples, seed=seed, threads=1)):
        position = position.play(move)
    return position


def sums(deals: int) -> None:
    """Each seat's chance at its first turn."""
    for players in (2, 3, 4):
        samples, total = 128 if players == 2 else 1024, 0.0
        for seed in range(deals):
            position = Position.deal(seed, players=players)
            for _seat in range(players):
                total += position.winner == position.player if position.is_over else win(position, samples, seed)
                position = position if position.is_over else after_turn(position, samples, seed)
        print(f"{players} players: the chances add up to {100 * total / deals:.1f}%")


def calibration(deals: int, players: int = 2) -> None:
    """Level 5 against itself. Both seats' forecasts count, in ten bands."""
    bands = defaultdict(list)
    for seed in range(deals):
        position, forecasts = Position.deal(seed, players=players), []
        while not position.is_over:
            if position.to_draw:
                forecasts.append((position.player, win(position, 32, seed + 1)))
            position = after_turn(position, 64, seed)
        for seat, forecast in forecasts:
            result = 1 / players if position.winner is None else position.winner == seat
            bands[min(int(10 * forecast), 9)].append(forecast - result)
    turns = sum(map(len, bands.values()))
    error, optimism = (sum(kept(sum(gaps)) for gaps in bands.values()) / turns for kept in (abs, float))
    print(f"{players} players: mean error {100 * error:.1f}, optimism {100 * optimism:+.1f}, over {turns} turns")


def haste(deals: int) -> None:
    for players in (2, 3, 4):
        openings = [Position.deal(seed, players=players) for seed in range(deals)]
        gaps = [abs(win(each, 2, seed) - win(each, 2000, 0)) for seed, each in enumerate(openings)]
        share = statistics.fmean(gap <= 0.08 for gap in gaps)
        print(
            f"{players} players: with two samples, {share:.1%} are within 8 points; the worst is {100 * max(gaps):.1f}"
        )


def last_draws(deals: int) -> None:
    spreads = defaultdict(list)
    for seed in range(deals):
        position = Position.deal(seed)
        while not position.is_over and (position.to_draw > 2 or len(position.trick) < seed % 2):
            position = after_turn(position, 4, seed)
        for opponent in () if position.is_over else ("equal", "unknown"):
            runs = [analyse(position, Limit(samples=5000, seed=n), fair=True, opponent=opponent) for n in range(3)]
            wins = zip(*(sorted((value.move, value.win) for value in run.moves) for run in runs), strict=True)
            spreads[opponent].append(max(max(each)[1] - min(each)[1] for each in wins))
    for opponent, found in spreads.items():
        print(f"{opponent}: a move's chance differs between three seeds by {100 * max(found):.1f} points at most")


if __name__ == "__main__":
    measures = {each.__name__: each for each in (sums, calibration, haste, last_draws)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--players", type=int, help="for the calibration")
    args = parser.parse_args()
    measures[args.measure](args.deals, *filter(None, [args.players]))
