"""The time to read a typed deal, side by side with another build: --against /path/to/its/.venv/bin/python

Each deal is a different one, and is read once by each process, after one other deal has warmed it up.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from chouine.formats.documents import read_document
from chouine.formats.notation.writer import write_notation
from chouine.text.languages import speaking
from tests.records.games import random_game, seen_by
from tests.records.notebook import write_notebook

TARGET = 5
NAMES = ["Anne", "Bruno", "Chloé", "Denis", "Gérard", "Hélène", "Jean-Pierre", "Momo", "Odile", "Paul"]
# What is noted, in which language, and whether in the words of a notebook.
STYLES = {
    "every card": ((0, 1), "en", False),
    "one hand": ((0,), "fr", False),
    "the cards played": ((), "en", False),
    "a notebook, in words": ((0,), "fr", True),
}
READER = """
import json, sys, time
from chouine.formats.documents import read_document
first, *texts = json.load(sys.stdin)
times = [time.process_time()]
read_document(first)
times.append(time.process_time())
sheets = [read_document(text) for text in texts]
times.append(time.process_time())
deals = [(sheet.record.moves, sheet.record.draws, sheet.end.points) for sheet in sheets]
json.dump([times[1] - times[0], (times[2] - times[1]) / len(texts), deals], sys.stdout)
"""


def typed_deal(seed, seats, language, is_in_words):
    sheet = read_document(seen_by(random_game(seed), *seats) | {"names": random.Random(seed).sample(NAMES, 2)})
    with speaking(language):
        return write_notebook(sheet, language, seed) if is_in_words else write_notation(sheet)


def measure(python, texts):
    """The CPU seconds of the first deal and of each later one, and what was read."""
    run = subprocess.run(
        [python, "-I", "-c", READER], input=json.dumps(texts), capture_output=True, text=True, check=True
    )
    return json.loads(run.stdout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", required=True, metavar="PYTHON", help="the Python of the other build")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=5)
    args, ratios = parser.parse_args(), []
    for name, style in STYLES.items():
        texts = [typed_deal(seed, *style) for seed in range(args.deals + 1)]
        rounds = [(measure(args.against, texts), measure(sys.executable, texts)) for _ in range(args.rounds)]
        if any(other[2] != own[2] for other, own in rounds):
            raise SystemExit(f"{name}: the two builds read different deals")
        (other_first, own_first), (other, own) = (
            [1000 * statistics.median(run[part] for run in runs) for runs in zip(*rounds, strict=True)]
            for part in (0, 1)
        )
        ratios.append(other / own)
        first = f"the first deal, {own_first:.0f} ms for {other_first:.0f}"
        print(f"{name:21} {own:5.2f} ms for {other:5.2f}: {ratios[-1]:4.1f} times; {first}")
    print(f"at least {TARGET} times as fast: {'met' if min(ratios) >= TARGET else 'MISSED'}")
    raise SystemExit(min(ratios) < TARGET)


if __name__ == "__main__":
    main()
