"""Whether the engine's winning chances come true, on one position from each of many self-play deals."""

import argparse
import random
import statistics
from collections import defaultdict

from hidden_turns import self_play
from matplotlib.figure import Figure

from chouine import Limit, analyse

BINS = 10


def forecast_and_result(seed, samples):
    hidden_turns, position = self_play(seed)
    asked = random.Random(seed).choice(hidden_turns)
    forecast = analyse(asked, Limit(samples=samples, seed=seed, threads=1), fair=True).win
    return forecast, 0.5 if position.winner is None else float(position.winner == asked.player)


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
    parser.add_argument("--positions", type=int, default=10_000)
    parser.add_argument("--samples", type=int, default=64)
    parser.add_argument("--plot", default="docs/images/calibration.png")
    args = parser.parse_args()
    bins = defaultdict(list)
    for seed in range(args.positions):
        forecast, result = forecast_and_result(seed, args.samples)
        bins[min(int(forecast * BINS), BINS - 1)].append((100 * forecast, 100 * result))
    rows = []
    for _bin, pairs in sorted(bins.items()):
        forecasts, results = zip(*pairs, strict=True)
        error = 1.96 * statistics.pstdev(results) / len(pairs) ** 0.5
        rows.append((statistics.mean(forecasts), statistics.mean(results), error, len(pairs)))
        print("estimated {:5.1f}%, won {:5.1f}% +-{:.1f}, {} positions".format(*rows[-1]))
    mean_error = sum(abs(forecast - result) * count for forecast, result, _error, count in rows) / args.positions
    print(f"mean error {mean_error:.2f} points in a hundred, over {args.positions} positions")
    plot(rows, args.plot)


if __name__ == "__main__":
    main()
