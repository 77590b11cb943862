"""Many positions at once, shared among threads."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import replace
from threading import Event
from typing import Literal

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.analysis import analyse, check_question
from chouine.search.inquiry import Opponent, check_position
from chouine.search.limit import RANGES, Limit, memory_for
from chouine.search.result import Analysis, MoveValue
from chouine.search.threads import thread_count
from chouine.text.errors import inside

_CHUNK = 256  # positions that go to the kernel together: enough to be worth handing over the interpreter
_POLL_SECONDS = 0.1  # on Windows, Ctrl-C cannot end a wait


def analyse_many(
    positions: Iterable[Position],
    limit: Limit | None = None,
    *,
    method: Literal["exact", "pimc", "playout"] | None = None,
    fair: bool = False,
    only: Literal["best", "outcome"] | None = None,
    opponent: Opponent = "equal",
) -> list[Analysis]:
    """What `analyse` gives for each position, in order, on every core.

    The limit's `threads` and `memory_mb` are for the whole call, and the rest of it for each position.
    The first position that is refused raises its error, whose `field` starts with `positions[index]`.
    """
    check_question(limit, method, only, opponent)
    given, limit, stop = tuple(positions), limit or Limit(), Event()
    for sample in dict(zip(map(type, given), given, strict=True)).values():
        check_position(sample)
    threads, megabytes = thread_count(limit.threads), memory_for(limit)
    found: list[Analysis | None] = [None] * len(given)

    def solve_small(start: int) -> None:
        chunk = slice(start, start + _CHUNK)
        found[chunk] = kernel.solve_each_at_once(given[chunk], only, fair, Analysis, MoveValue)

    starts = range(0, len(given), _CHUNK)
    _share(solve_small, starts, min(threads, len(starts)), stop)
    left = [index for index, analysis in enumerate(found) if analysis is None]
    at_once = max(1, min(threads, len(left), megabytes // RANGES["memory_mb"][0]))
    each = replace(limit, threads=min(threads // at_once, RANGES["threads"][1]), memory_mb=megabytes // at_once)

    def search(index: int) -> None:
        with inside(f"positions[{index}]"):
            found[index] = analyse(
                given[index], each, method=method, fair=fair, only=only, opponent=opponent, stop=stop
            )

    _share(search, left, at_once, stop)
    return [analysis for analysis in found if analysis is not None]


def _share(work: Callable[[int], None], numbers: Iterable[int], threads: int, stop: Event) -> None:
    """Each thread takes the next number. An error or Ctrl-C stops them all, and that of the lowest number is raised."""
    if threads <= 1:
        for number in numbers:
            work(number)
        return
    errors: dict[int, Exception] = {}

    def take(queue: Iterator[int]) -> None:
        while not stop.is_set() and (number := next(queue, None)) is not None:
            try:
                work(number)
            except Exception as error:
                errors[number] = error
                stop.set()

    queue = iter(numbers)
    with ThreadPoolExecutor(threads) as pool:
        try:
            running = {pool.submit(copy_context().run, take, queue) for _thread in range(threads)}
            while running:
                running = wait(running, _POLL_SECONDS).not_done
        except BaseException:
            stop.set()
            raise
    if errors:
        raise errors[min(errors)]
