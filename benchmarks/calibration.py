"""Whether the engine's winning chances come true, in deals against the panel."""

import argparse
import statistics
from collections import defaultdict

from matplotlib.figure import Figure
from opponents import PANEL, score_of, whole_turn

from chouine import Limit, Position, analyse

BINS = 10


def forecasts_and_result(seed, opponent, samples):
    """The engine's forecasts at each of its turns before the endgame, and its score."""
    position, seat, forecasts = Position.deal(seed), seed % 2, []
    while position.to_draw and not position.is_over:
        if position.player == seat:
            analysis = analyse(position, Limit(samples=samples, seed=seed, threads=1), fair=True, opponent="unknown")
            forecasts.append(analysis.win)
        for move in analysis.turn if position.player == seat else whole_turn(opponent, position):
            position = position.play(move)
    return forecasts, score_of(position, seat)


def report(title, deals):
    """The turns of one deal share a result, so a band's interval counts deals."""
    bins, rows = defaultdict(list), []
    for number, (forecasts, result) in enumerate(deals):
        for forecast in forecasts:
            bins[min(int(forecast * BINS), BINS - 1)].append((100 * forecast, 100 * result, number))
    for _bin, turns in sorted(bins.items()):
        forecasts, results, numbers = zip(*turns, strict=True)
        error = 1.96 * statistics.pstdev(results) / len(set(numbers)) ** 0.5
        rows.append((statistics.mean(forecasts), statistics.mean(results), error, len(turns)))
    total = sum(row[-1] for row in rows)
    gaps = [(forecast - result) * count / total for forecast, result, _error, count in rows]
    print(f"{title}: mean error {sum(map(abs, gaps)):.1f}, optimism {sum(gaps):+.1f}, over {len(deals)} deals")
    return rows


def plot(rows, path):
    figure = Figure(figsize=(4.2, 4.2), layout="constrained")
    axes = figure.subplots()
    forecasts, results, errors, _counts = zip(*rows, strict=True)
    axes.plot([0, 100], [0, 100], color="0.7", linewidth=1)
    axes.errorbar(forecasts, results, errors, fmt="o", color="darkgreen", markersize=4, capsize=2)
    axes.set(xlabel="Estimated winning chance (%)", ylabel="Deals won (%), with 95% interval")
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500, help="against each opponent")
    parser.add_argument("--samples", type=int, default=32)
    parser.add_argument("--plot", default="calibration.png")
    args = parser.parse_args()
    deals = []
    for name, opponent in PANEL.items():
        seeds = range(len(deals), len(deals) + args.deals)
        deals += [forecasts_and_result(seed, opponent, args.samples) for seed in seeds]
        report(name, deals[-args.deals :])
    rows = report("the whole panel", deals)
    for row in rows:
        print("estimated {:5.1f}%, won {:5.1f}% +-{:.1f}, {} turns".format(*row))
    plot(rows, args.plot)


if __name__ == "__main__":
    main()
