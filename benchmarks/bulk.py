"""Endgames a second from a .jsonl file, every move valued, and how time and memory grow with its length."""

import argparse
import json
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path

from cold_start import measure

FEWEST_A_SECOND = 3000
MOST_GROWTH = 1.2  # of the time a line, and of memory, from the shortest file to the longest


def endgames(count):
    """Dealt by another process: on Linux a child's peak memory starts from its parent's."""
    program = (
        "import json; from chouine.protocol import dispatch\n"
        f"for seed in range({count}): print(json.dumps(dispatch('deal', dict(seed=seed, to_draw=0))['position']))"
    )
    return subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout.splitlines(True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--distinct", type=int, default=2000, help="how many different endgames the file repeats")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    deals, rates, sizes = endgames(args.distinct), [], []
    for lines in sorted(args.lines):
        with tempfile.TemporaryDirectory() as folder:
            source, output = Path(folder, "endgames.jsonl"), Path(folder, "results.jsonl")
            with source.open("wb") as file:
                file.writelines(islice(cycle(deals), lines))
            seconds, megabytes = measure(source, "--output", output, *(["--jobs", args.jobs] if args.jobs else []))
            with output.open() as file:
                if sum(json.loads(line)["method"] == "exact" for line in file) != lines:
                    raise SystemExit("some lines were not solved")
        rates.append(lines / seconds)
        sizes.append(megabytes)
        print(f"{lines:7} lines: {seconds:6.2f} s, {rates[-1]:5.0f} a second, largest process {megabytes:.0f} MB")
    met = min(rates) >= FEWEST_A_SECOND and rates[0] <= MOST_GROWTH * rates[-1] and sizes[-1] <= MOST_GROWTH * sizes[0]
    print(f"at least {FEWEST_A_SECOND} a second, time linear, memory flat: {'met' if met else 'MISSED'}")
    raise SystemExit(not met)


if __name__ == "__main__":
    main()
