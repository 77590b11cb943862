"""Sends entries to the workers in batches, so that quick ones do not each pay for a round trip."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from typing import NamedTuple

from chouine.jobs.executors import map_in_order
from chouine.protocol import Json
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.bulk.entry import Entry
from chouine_cli.bulk.journal import start_of_line
from chouine_cli.terminal.console import json_line

Work = Callable[[bytes], Json | str]  # a result, which may be a line of JSON already
_BATCH_SECONDS = 0.05
_MOST_BATCH_SECONDS = 0.25  # a batch that turns out slow is handed back, so an interruption loses little
_LARGEST_BATCH = 512
_MOST_BATCH_BYTES = 1 << 20


class Results(NamedTuple):
    """Of a batch. The workers write the lines, or else the one process that gathers them would hold them all up."""

    text: bytes  # a line of JSON for each entry
    errors: dict[int, Json]  # by place in the batch
    done: int
    seconds: float


def results_in_order(
    executor: Executor, work: Work, entries: Iterator[Entry], stamp: bytes | None = None
) -> Generator[tuple[list[Entry], Results], None, None]:
    """`work` must be picklable. A bad entry's result is `{"error": ...}`. A journal's `stamp` adds checksums."""
    size = 1
    sent: deque[list[Entry]] = deque()

    def batches() -> Iterator[list[tuple[int | str, bytes | ChouineError]]]:
        while batch := _take(entries, size):
            sent.append(batch)
            yield [(place, content) for place, content in batch]  # plain tuples pickle several times faster

    with closing(map_in_order(executor, partial(_run_batch, work, stamp), batches())) as replies:
        for results in replies:
            batch = sent.popleft()
            fitting = int(_BATCH_SECONDS * results.done / results.seconds) if results.seconds else _LARGEST_BATCH
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
            yield batch[: results.done], results
            if results.done < len(batch):
                yield from results_in_order(executor, work, iter(batch[results.done :]), stamp)


def _take(entries: Iterator[Entry], most: int) -> list[Entry]:
    batch, room = [], _MOST_BATCH_BYTES
    for entry in entries:
        batch.append(entry)
        room -= len(entry.content) if isinstance(entry.content, bytes) else 0
        if len(batch) == most or room <= 0:
            break
    return batch


def _run_batch(work: Work, stamp: bytes | None, batch: list[tuple[int | str, bytes | ChouineError]]) -> Results:
    start = time.perf_counter()
    lines: list[str] = []
    errors = {}
    for place, content in batch:
        result = _result(work, place, content)
        if not isinstance(result, str):
            if "error" in result:
                errors[len(lines)] = result["error"]
            result = json_line(result)
        lines.append(result if stamp is None else start_of_line(stamp, content) + result[1:])
        if time.perf_counter() - start > _MOST_BATCH_SECONDS:
            break
    return Results("\n".join([*lines, ""]).encode(), errors, len(lines), time.perf_counter() - start)


def _result(work: Work, place: int | str, content: bytes | ChouineError) -> Json | str:
    try:
        if isinstance(content, ChouineError):
            raise content
        return work(content)
    except ChouineError as error:
        fault = error.to_json()
    except MemoryError:
        fault = ChouineError("out_of_memory", _("there is not enough memory")).to_json()
    return {"error": fault | {"file" if isinstance(place, str) else "line": place}}
