"""The time and memory of `chouine-solve` on an endgame, from a cold start."""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

COMMAND = Path(sys.executable).with_name("chouine-solve")
ENDGAME = Path(__file__).parents[1] / "examples" / "endgame.json"
MOST_SECONDS, MOST_MEGABYTES = 0.25, 60


def measure(*args):
    """The seconds of one run, and the peak megabytes of its largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([COMMAND, *map(str, args)], stdout=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"chouine-solve exited with {process.returncode}")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=20)
    runs, met = parser.parse_args().runs, True
    for options in (["--lang", "en"], ["--lang", "fr"], ["--lang", "en", "--json"]):
        times, sizes = zip(*(measure(ENDGAME, *options) for _ in range(runs)), strict=True)
        seconds, megabytes = statistics.median(times), max(sizes)
        met &= seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
        print(f"{' '.join(options):17} median {seconds:.3f} s, peak {megabytes:.0f} MB")
    print(f"at most {MOST_SECONDS} s and {MOST_MEGABYTES} MB: {'met' if met else 'MISSED'}")
    raise SystemExit(not met)


if __name__ == "__main__":
    main()
