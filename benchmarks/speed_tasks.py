"""The timed parts of speeds.py, which runs this file with each build's Python. So each imports only what it needs.

A task returns its seconds, the values that both builds must agree on, and perhaps a note.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Result = tuple[float, Any] | tuple[float, Any, str]


def mean_time(work: Callable[[Any], Any], inputs: Sequence[Any], clock: Callable[[], float]) -> tuple[float, list[Any]]:
    """The first input only warms up."""
    work(inputs[0])
    began = clock()
    results = [work(each) for each in inputs[1:]]
    return (clock() - began) / len(results), results


def proved(analysis: Any) -> Any:
    if analysis.method != "exact":
        return None
    return sorted((value.move, value.outcome, value.margin) for value in analysis.moves)


def analyse_each(inputs: list[Any]) -> Result:
    from chouine import Position, analyse

    seconds, found = mean_time(analyse, [Position.parse(each) for each in inputs], time.process_time)
    return seconds, [proved(each) for each in found]


def analyse_all(inputs: list[Any], count: int) -> Result:
    from chouine import Position, analyse_many

    positions = [Position.parse(each) for each in inputs] * (count // len(inputs))
    began, used = time.perf_counter(), time.process_time()
    found = analyse_many(positions)
    seconds, used = time.perf_counter() - began, time.process_time() - used
    assert sum(each.method == "exact" and bool(each.line) for each in found) == count
    return seconds, None, f"{1e6 * used / count:.1f} µs of CPU time each"


def command(inputs: list[str]) -> Result:
    began = time.perf_counter()
    process = subprocess.Popen(inputs, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(inputs)} exited with {process.returncode}")
    return seconds, None, str(usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10))


def read_each(inputs: list[str]) -> Result:
    from chouine.formats.documents import read_document

    seconds, sheets = mean_time(read_document, inputs, time.process_time)
    return seconds, [(sheet.record.moves, sheet.record.draws, sheet.end.points) for sheet in sheets]


def play_out(inputs: list[Any], samples: int) -> Result:
    from chouine import Limit, Position, analyse

    limit, views = Limit(samples=samples, seed=1, threads=1), [Position.parse(each) for each in inputs]
    seconds, found = mean_time(lambda view: analyse(view, limit, method="playout"), views, time.process_time)
    return seconds * len(found) / sum(each.samples for each in found), None


def review_each(inputs: list[Any]) -> Result:
    from chouine import review_deal

    return mean_time(lambda record: review_deal(record).to_json(), inputs, time.perf_counter)[0], None


def solve_each(inputs: list[Any], ms: int) -> Result:
    from chouine import Limit, Position, analyse

    found = [analyse(Position.parse(each), Limit(ms=ms)) for each in inputs]
    times, stopped = [each.seconds for each in found], sum(each.method != "exact" for each in found)
    return sum(times) / len(times), [proved(each) for each in found], f"worst {max(times):.2f} s, {stopped} stopped"


def ask_each(inputs: list[Any], threads: int) -> Result:
    engine = [Path(sys.executable).with_name("chouine-solve"), "engine"]
    with subprocess.Popen(engine, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as pipe:
        assert pipe.stdin and pipe.stdout

        def ask(position: Any) -> Any:
            request = {"id": 1, "op": "analyse", "position": position, "only": "best", "limit": {"threads": threads}}
            print(json.dumps(request), file=pipe.stdin, flush=True)
            result = json.loads(pipe.stdout.readline())["result"]
            return result["outcome"], result["margin"]

        return mean_time(ask, inputs, time.perf_counter)


if __name__ == "__main__":
    json.dump(globals()[sys.argv[1]](**json.load(sys.stdin)), sys.stdout)
