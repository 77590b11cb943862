"""Sends entries to the workers in batches, so that quick ones do not each pay for a round trip."""

import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from itertools import islice

from chouine.jobs.executors import map_in_order
from chouine.protocol import Json
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.bulk.entry import Entry

Work = Callable[[bytes], Json]
_BATCH_SECONDS = 0.05
_MOST_BATCH_SECONDS = 0.25  # a batch that turns out slow is handed back, so an interruption loses little
_LARGEST_BATCH = 128


def results_in_order(
    executor: Executor, work: Work, entries: Iterator[Entry]
) -> Generator[tuple[Entry, Json], None, None]:
    """`work` must be picklable. A bad entry's result is `{"error": ...}`."""
    size = 1
    sent: deque[list[Entry]] = deque()

    def batches() -> Iterator[list[Entry]]:
        while batch := list(islice(entries, size)):
            sent.append(batch)
            yield batch

    with closing(map_in_order(executor, partial(_run_batch, work), batches())) as replies:
        for results, seconds in replies:
            batch = sent.popleft()
            fitting = int(_BATCH_SECONDS * len(results) / seconds) if seconds else _LARGEST_BATCH
            size = max(1, min(fitting, 2 * size, _LARGEST_BATCH))
            yield from zip(batch, results, strict=False)
            if len(results) < len(batch):
                yield from results_in_order(executor, work, iter(batch[len(results) :]))


def _run_batch(work: Work, batch: list[Entry]) -> tuple[list[Json], float]:
    start = time.perf_counter()
    results = []
    for entry in batch:
        results.append(_result(work, entry))
        if time.perf_counter() - start > _MOST_BATCH_SECONDS:
            break
    return results, time.perf_counter() - start


def _result(work: Work, entry: Entry) -> Json:
    try:
        if isinstance(entry.content, ChouineError):
            raise entry.content
        return work(entry.content)
    except ChouineError as error:
        fault = error.to_json()
    except MemoryError:
        fault = ChouineError("out_of_memory", _("there is not enough memory")).to_json()
    return {"error": fault | {"file" if isinstance(entry.place, str) else "line": entry.place}}
