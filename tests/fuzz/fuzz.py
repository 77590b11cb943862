"""Fuzzes one parser with atheris, through to the search: python -m tests.fuzz.fuzz positions 600

An input that fails is left in tests/fuzz/found/, where the test suite replays it from then on.
"""

import argparse
import random
import sys
import tempfile
from pathlib import Path

import atheris

MOST_BYTES = 4096
MOST_SECONDS_AN_INPUT = 20


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["cards", "positions", "records", "protocol"])
    parser.add_argument("seconds", type=int)
    args = parser.parse_args()
    with atheris.instrument_imports(include=["chouine", "chouine_cli"], enable_loader_override=False):
        from tests.fuzz.seeds import next_input, seeds
        from tests.fuzz.targets import FOUND, TARGETS

        def mutator(data, most, seed):
            chance = random.Random(seed)
            return next_input(args.target, data, chance)[:most] if chance.random() < 0.8 else atheris.Mutate(data, most)

        with tempfile.TemporaryDirectory() as corpus:
            for index, data in enumerate(seeds(args.target)):
                Path(corpus, str(index)).write_bytes(data)
            FOUND.mkdir(exist_ok=True)
            flags = [f"-max_total_time={args.seconds}", f"-max_len={MOST_BYTES}", f"-timeout={MOST_SECONDS_AN_INPUT}"]
            flags += [f"-artifact_prefix={FOUND / args.target}-", "-verbosity=0", "-print_final_stats=1"]
            atheris.Setup([sys.argv[0], corpus, *flags], TARGETS[args.target], custom_mutator=mutator)
            atheris.Fuzz()


if __name__ == "__main__":
    main()
