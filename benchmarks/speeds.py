"""Speed as users meet it, side by side with another checkout.

    python -m benchmarks.speeds --against /path/to/its/.venv/bin/python [ROW ...]

The two builds run in turn, in fresh processes, on the same inputs, and must give the same exact values. Each figure is
the median of the rounds. A call on one thread is in CPU time, and the rest by the clock, so use a quiet machine.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

from chouine import Limit, Position, choose
from chouine.formats.documents import read_document
from chouine.formats.notation.writer import write_notation
from chouine.protocol import dispatch
from chouine.text.languages import speaking
from tests.records.games import random_game, seen_by
from tests.records.notebook import write_notebook
from tests.search.positions import reached

HERE = Path(__file__).parent
LINES = 100_000
NAMES = ["Anne", "Bruno", "Chloé", "Denis", "Gérard", "Hélène", "Jean-Pierre", "Momo", "Odile", "Paul"]
STYLES = {  # of a typed deal: whose hands are noted, in which language, and whether in the words of a notebook
    "every card": ((0, 1), "en", False),
    "one hand": ((0,), "fr", False),
    "the cards played": ((), "en", False),
    "a notebook, in words": ((0,), "fr", True),
}


class Run(NamedTuple):
    seconds: float
    values: object = None  # which both builds must agree on
    note: str = ""


class Row(NamedTuple):
    title: str
    measure: Callable[[str], Run]  # given a build's Python
    target: float  # in times as fast
    rounds: int = 3
    other_rounds: int | None = None  # fewer, where the other build takes long
    count: int | None = None  # where only this build has the call: the target is then so many a second


def task(name: str, inputs: Any, **options: Any) -> Callable[[str], Run]:
    """One of speed_tasks.py."""

    def measure(python: str) -> Run:
        command, request = [python, "-P", HERE / "speed_tasks.py", name], json.dumps({"inputs": inputs, **options})
        return Run(*json.loads(subprocess.check_output(command, input=request, text=True)))

    return measure


def dealt(seeds: int, to_draw: int) -> list[Any]:
    return [dispatch("deal", {"seed": seed, "to_draw": to_draw})["position"] for seed in range(seeds)]


def run_command(python: str, *arguments: object) -> tuple[float, int]:
    """The seconds of `chouine-solve`, and the megabytes of its largest process. A small one starts it, since on Linux
    a child's peak starts from its parent's."""
    run = task("command", [str(Path(python).with_name("chouine-solve")), *map(str, arguments)])(sys.executable)
    return run.seconds, int(run.note)


def endgame(_folder: Path) -> Iterator[Row]:
    yield Row("`analyse` of a five-card endgame", task("analyse_each", dealt(2000, 0)), 4)


def endgames_file(folder: Path, lines: int) -> Path:
    """Of 2,000 different ones. No result is kept from one line to the next."""
    if not (path := folder / f"{lines}.jsonl").exists():
        path.write_text("".join(islice(cycle(json.dumps(each) + "\n" for each in dealt(2000, 0)), lines)))
    return path


def bulk(folder: Path) -> Iterator[Row]:
    def solve(python: str, lines: int) -> tuple[float, int]:
        (folder / "results.jsonl").unlink(missing_ok=True)
        return run_command(python, endgames_file(folder, lines), "--output", folder / "results.jsonl")

    def measure(python: str) -> Run:
        tenth, (seconds, megabytes) = solve(python, LINES // 10)[1], solve(python, LINES)
        with (folder / "results.jsonl").open() as results:
            margins = [line.partition('"margin": ')[2].partition(",")[0] for line in results]
        return Run(seconds, margins, f"{megabytes} MB, and {tenth} for a tenth of the lines")

    yield Row("100,000 endgames from a file to a file", measure, 4, other_rounds=1)


def many(_folder: Path) -> Iterator[Row]:
    yield Row("`analyse_many` of 100,000 endgames", task("analyse_all", dealt(2000, 0), count=LINES), 1e5, count=LINES)


def start(_folder: Path) -> Iterator[Row]:
    def measure(python: str) -> Run:
        seconds, megabytes = run_command(python, HERE.parent / "examples" / "endgame.json")
        return Run(seconds, None, f"{megabytes} MB")

    yield Row("`chouine-solve examples/endgame.json`", measure, 1 / 0.6, rounds=11)


def typed(_folder: Path) -> Iterator[Row]:
    def typed_deal(seed: int, seats: tuple[int, ...], language: str, is_in_words: bool) -> str:
        sheet = read_document(seen_by(random_game(seed), *seats) | {"names": random.Random(seed).sample(NAMES, 2)})
        with speaking(language):
            return write_notebook(sheet, language, seed) if is_in_words else write_notation(sheet)

    for name, style in STYLES.items():
        yield Row(f"A typed deal: {name}", task("read_each", [typed_deal(seed, *style) for seed in range(101)]), 5)


def worlds(_folder: Path) -> Iterator[Row]:
    views = [reached(seed, 14).view().to_json() for seed in range(5)]
    yield Row("A world of `playout`, 14 cards to draw", task("play_out", views, samples=2000), 2)


def review(_folder: Path) -> Iterator[Row]:
    def played_out(seed: int) -> Any:
        position = first = Position.deal(seed)
        moves: list[str] = []
        while not position.is_over:
            moves.append(choose(position, Limit(seed=seed), level=3)[0])
            position = position.play(moves[-1])
        return first.to_json() | {"moves": moves}

    yield Row("A whole review, with its reasons", task("review_each", [played_out(seed) for seed in range(5)]), 1.5, 2)


def four(_folder: Path) -> Iterator[Row]:
    deals = [Position.deal(seed, players=4).to_json() for seed in range(5)]
    yield Row("Every move of a four-handed deal", task("solve_each", deals, ms=20_000), 5, other_rounds=1)


def race(_folder: Path) -> Iterator[Row]:
    for to_draw, threads, count in ((14, 1, 60), (18, 1, 30), (22, 2, 12)):
        positions = [reached(seed, to_draw).to_json() for seed in range(count)]
        title = f"The best move by the pipe, {to_draw} to draw, {threads} thread{'s' * (threads > 1)}"
        yield Row(title, task("ask_each", positions, threads=threads), 1.3)


ROWS = {rows.__name__: rows for rows in (endgame, bulk, many, start, typed, worlds, review, four, race)}


def spell(seconds: float) -> str:
    size, unit = next((each for each in ((1, "s"), (1e-3, "ms")) if seconds >= each[0]), (1e-6, "µs"))
    return f"{seconds / size:.3g} {unit}"


def agree(ours: Any, theirs: Any) -> bool:
    """A search that was stopped has None for its values."""
    if ours is None or theirs is None:
        return True
    return len(ours) == len(theirs) and all(
        None in pair or pair[0] == pair[1] for pair in zip(ours, theirs, strict=True)
    )


def report(row: Row, against: str) -> bool:
    own, other = [], []
    for number in range(row.rounds):
        if not row.count and number < (row.other_rounds or row.rounds):
            other.append(row.measure(against))
        own.append(row.measure(sys.executable))
    seconds = statistics.median(run.seconds for run in own)
    if row.count:
        gain, figures = row.count / seconds, f"{row.count / seconds:,.0f} a second, target {row.target:,.0f}"
    elif not all(agree(run.values, other[0].values) for run in own):
        raise SystemExit(f"{row.title}: the two builds give different values")
    else:
        before = statistics.median(run.seconds for run in other)
        gain = before / seconds
        figures = f"{spell(seconds)} for {spell(before)}: {gain:.2f} times, target {row.target:.3g}"
    notes = f" ({'; the other: '.join(run.note for run in own[:1] + other[:1])})" if own[0].note else ""
    print(f"{row.title:50} {figures}{'' if gain >= row.target else ', MISSED'}{notes}", flush=True)
    return gain >= row.target


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--against", required=True, metavar="PYTHON", help="the Python of the other build")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"by default all: {', '.join(ROWS)}")
    args, began = parser.parse_args(), time.monotonic()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        # An installed package has its bytecode. This gives both builds theirs, and leaves their folders alone.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ |= {"PYTHONPYCACHEPREFIX": folder, "LANGUAGE": "en"}
        for python in (args.against, sys.executable):
            Path(folder, "results.jsonl").unlink(missing_ok=True)
            run_command(python, endgames_file(Path(folder), 10), "--output", Path(folder, "results.jsonl"))
            run_command(python, HERE.parent / "examples" / "endgame.json")
        met = [report(row, args.against) for name in args.rows or ROWS for row in ROWS[name](Path(folder))]
    print(f"{sum(met)} of {len(met)} targets met, in {time.monotonic() - began:.0f} s")
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
