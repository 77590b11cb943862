"""Puts random open positions to this engine and to another, such as an older release, and compares every move's value.

python benchmarks/same_values.py /path/to/other/chouine-solve
"""

import argparse
import itertools
import json
import random
import shlex
import subprocess
import sys
from collections import Counter

from chouine import Position, Rules, choose
from chouine.game.rules import OPTIONS
from chouine.protocol import dispatch

RELEASED = {name: values for name, values in OPTIONS.items() if name != "reply_fixes_trumps"}
EVERY_RULES = [Rules(**dict(zip(RELEASED, values, strict=True))) for values in itertools.product(*RELEASED.values())]


def random_position(chance, to_draw):
    """On lead or in reply, after moves of which half are sensible."""
    rules = chance.choice((Rules(), chance.choice(EVERY_RULES)))
    position, replying = Position.deal(chance.randrange(2**32), rules=rules), chance.random() < 0.5
    while position.to_draw > to_draw or bool(position.trick) != replying:
        sensible = chance.random() < 0.5
        position = position.play(choose(position, level=2)[0] if sensible else chance.choice(position.legal_moves()))
        if position.is_over:
            return random_position(chance, to_draw)
    return position


def proved(result):
    assert result["method"] == "exact"
    return {value["move"]: (value["outcome"], value["margin"]) for value in result["moves"]}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", help="the other chouine-solve")
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--most-to-draw", type=int, default=18)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    chance, sizes = random.Random(args.seed), range(0, args.most_to_draw + 1, 2)
    ours, theirs, differences = Counter(), Counter(), 0
    command = [*shlex.split(args.command), "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as other:
        for done, to_draw in enumerate(itertools.islice(itertools.cycle(sizes), args.positions), start=1):
            request = {"position": random_position(chance, to_draw).to_json(), "limit": {"threads": 1}}
            print(json.dumps({"id": 1, "op": "analyse", **request}), file=other.stdin, flush=True)
            expected = json.loads(other.stdout.readline())["result"]
            found = dispatch("analyse", request)
            ours[to_draw] += found["seconds"]
            theirs[to_draw] += expected["seconds"]
            if proved(found) != proved(expected):
                differences += 1
                print("different:", json.dumps(request["position"]), flush=True)
            if done % 100 == 0:
                print(f"{done} compared", flush=True)
    for to_draw in ours:
        print(f"{to_draw:2} cards to draw: {ours[to_draw]:.2f} s here, {theirs[to_draw]:.2f} s there")
    print(f"{differences} of {args.positions} positions differ")
    return differences != 0


if __name__ == "__main__":
    sys.exit(main())
