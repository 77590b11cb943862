"""Hands out the pairs of an arena, and adds up their games in order."""

import time
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from typing import Any

from chouine.arena.entrants import read_entrant
from chouine.arena.games import Contest, Forfeit, Game
from chouine.arena.result import ArenaResult, Timing
from chouine.arena.score import Scores, fixed_estimate, sequential_estimate
from chouine.game.rules import Rules
from chouine.jobs.executors import InlineExecutor, count_workers, map_in_order
from chouine.search.limit import RANGES, Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

DEFAULT_PAIRS = 100
DEFAULT_TIMEOUT = 10.0
MOST_PAIRS = 1_000_000
_LONGEST_TIMEOUT = 86_400
_BATCH_SECONDS = 0.25
_OUTSIDE_BATCH_SECONDS = 8.0  # an outside program starts anew for each batch


def play_arena(
    first: str,
    second: str,
    *,
    pairs: int = DEFAULT_PAIRS,
    seed: int = 0,
    rules: Rules | None = None,
    limit: Limit | None = None,
    sequential: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    progress: Callable[[int, float], None] | None = None,
    on_record: Callable[[dict[str, Any]], None] | None = None,
) -> ArenaResult:
    """Play `pairs` deals, each from both seats; with `sequential`, stop sooner if one player is clearly stronger.

    Players are named as on the command line. `progress` gets the pairs done and the score so far, and `on_record`
    each game as a record. Players limited by `samples` alone give the same games on any executor.
    """
    _check_ranges(pairs, seed, timeout)
    limit = limit or Limit()
    contest = Contest((read_entrant(first, limit), read_entrant(second, limit)), rules or Rules(), seed, timeout)
    began, scores, total = time.perf_counter(), Scores(), 0.0
    outcomes: Counter[float] = Counter()
    times: tuple[Counter[float], Counter[float]] = (Counter(), Counter())
    forfeits: list[Forfeit] = []
    with closing(_play_pairs(contest, pairs, executor or InlineExecutor(), times)) as played:
        for games in played:
            scores.add(sum(game.score for game in games) / 2, sum(game.luck for game in games) / 2)
            total += scores.adjusted[-1]
            outcomes.update(game.score for game in games)
            forfeits.extend(game.forfeit for game in games if game.forfeit)
            if on_record:
                for game in games:
                    on_record(contest.record(game))
            if progress:
                progress(len(scores.raw), min(max(total / len(scores.raw), 0.0), 1.0))
            if sequential and scores.is_clear:
                break
    estimate = sequential_estimate if sequential else fixed_estimate
    return ArenaResult(
        players=(first, second),
        rules=contest.rules,
        seed=seed,
        sequential=sequential,
        pairs=len(scores.raw),
        wins=outcomes[1.0],
        draws=outcomes[0.5],
        losses=outcomes[0.0],
        score=estimate(scores.adjusted),
        raw_score=estimate(scores.raw),
        forfeits=tuple(forfeits),
        move_ms=(Timing.of(times[0]), Timing.of(times[1])),
        seconds=time.perf_counter() - began,
    )


def _play_pairs(
    contest: Contest, pairs: int, executor: Executor, times: tuple[Counter[float], Counter[float]]
) -> Generator[tuple[Game, Game], None, None]:
    """Batches grow until handing them out costs little, and shrink at the end so that workers finish together."""
    target = _OUTSIDE_BATCH_SECONDS if any(entrant.command for entrant in contest.entrants) else _BATCH_SECONDS
    size = 1

    def batches() -> Iterator[range]:
        done = 0
        while done < pairs:
            count = max(1, min(size, (pairs - done) // count_workers(executor) // 2))
            yield range(done + 1, done + 1 + count)
            done += count

    with closing(map_in_order(executor, contest.play_batch, batches())) as results:
        for batch in results:
            size = int(target * len(batch.pairs) / batch.seconds)
            times[0].update(batch.times[0])
            times[1].update(batch.times[1])
            yield from batch.pairs


def _check_ranges(pairs: int, seed: int, timeout: float) -> None:
    for field, value, (least, most) in (("pairs", pairs, (1, MOST_PAIRS)), ("seed", seed, RANGES["seed"])):
        if type(value) is not int or not least <= value <= most:
            message = _("{value} is not a whole number from {least} to {most}")
            raise InvalidInputError("out_of_range", message.format(value=quote(value), least=least, most=most), field)
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        message = _("{value} is not a number of seconds above 0 and up to {most}")
        raise InvalidInputError("out_of_range", message.format(value=quote(timeout), most=_LONGEST_TIMEOUT), "timeout")
