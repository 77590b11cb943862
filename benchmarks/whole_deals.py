"""Solves whole deals with open cards: who wins, by how much, and how long it takes."""

import argparse
import resource
import statistics
from collections import Counter

from chouine import Limit, Position, analyse


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--threads", type=int)
    parser.add_argument("--memory-mb", type=int)
    args = parser.parse_args()
    limit = Limit(threads=args.threads, memory_mb=args.memory_mb)
    solves = [analyse(Position.deal(seed), limit, only="best") for seed in range(args.deals)]

    outcomes = Counter(solve.outcome for solve in solves)
    margins = [solve.margin for solve in solves if not solve.chouine]
    seconds = sorted(solve.seconds for solve in solves)
    print(f"{len(solves)} deals, for the first leader: {dict(outcomes)}; {len(solves) - len(margins)} end in a chouine")
    print(
        f"margins: mean {statistics.mean(margins):+.1f}, deviation {statistics.stdev(margins):.1f}, "
        f"quartiles {statistics.quantiles(margins)}, from {min(margins)} to {max(margins)}"
    )
    print(
        f"seconds: median {statistics.median(seconds):.2f}, 95th percentile {seconds[int(0.95 * len(seconds))]:.2f}, "
        f"worst {seconds[-1]:.2f}; peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB"
    )


if __name__ == "__main__":
    main()
