"""The CPU time of whole reviews, with their reasons and open cards, in turn with this build and another."""

import argparse
import json
import subprocess
import sys

from reasons import club_deal

REVIEWER = """
import json, sys, time
from chouine import Limit, review_deal
records = json.load(sys.stdin)
review_deal(records[0], Limit(samples=2, threads=1), open_cards=0)
started = time.process_time()
for record in records:
    review_deal(record, Limit(threads=1))
print((time.process_time() - started) / len(records))
"""


def seconds(python: str, records: list[dict[str, object]]) -> float:
    command = [python, "-I", "-c", REVIEWER]
    return float(subprocess.run(command, input=json.dumps(records), capture_output=True, text=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", required=True, metavar="PYTHON", help="the Python of the other build")
    parser.add_argument("--deals", type=int, default=12)
    options = parser.parse_args()
    whole = [club_deal(2, seed) | {"rules": "lavardin"} for seed in range(options.deals)]
    bare = [record | {"hands": [["?"] * 5] * 2, "talon": 21} for record in whole[: options.deals // 3]]
    for name, records in (("every card noted", whole), ("only the cards played", bare)):
        other, own = seconds(options.against, records), seconds(sys.executable, records)
        print(f"{name}: {own:.2f} s a deal for {other:.2f}, {other / own:.2f} times as fast")


if __name__ == "__main__":
    main()
