"""Hands out the pairs of an arena, and adds up their games in order."""

from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Executor
from contextlib import closing
from typing import Any

from chouine.arena.entrants import Strategy, read_entrant
from chouine.arena.games import Contest, Game
from chouine.arena.result import ArenaResult
from chouine.arena.tally import Tally
from chouine.formats.json.rules import read_rules
from chouine.game.cards import TABLE_SIZES
from chouine.game.match import MOST_DEALS
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.jobs.executors import InlineExecutor, count_workers, map_in_order
from chouine.search.limit import RANGES, Limit, read_limit
from chouine.search.weights import weights_for
from chouine.text.errors import InvalidInputError, quote, two_players_only, unknown_value
from chouine.text.languages import _

DEFAULT_PAIRS = 100
DEFAULT_TIMEOUT = 10.0
MOST_PAIRS = 1_000_000
_FOR_TWO = ("guide", "ismcts")
_LONGEST_TIMEOUT = 86_400
_BATCH_SECONDS = 0.25
_OUTSIDE_BATCH_SECONDS = 8.0  # an outside program starts anew for each batch


def play_arena(
    first: str | Strategy,
    second: str | Strategy,
    *,
    pairs: int = DEFAULT_PAIRS,
    players: int | None = None,
    start: Position | None = None,
    match: int = 1,
    seed: int = 0,
    rules: Rules | str | None = None,
    limit: Limit | None = None,
    sequential: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    executor: Executor | None = None,
    progress: Callable[[int, float], None] | None = None,
    on_record: Callable[[dict[str, Any]], None] | None = None,
) -> ArenaResult:
    """Play `pairs` deals, each from both seats; with `sequential`, stop sooner if one player is clearly stronger.

    With three or four `players`, the first takes each seat in turn, and the second all the others.
    With `start`, every pair begins there, its `?` dealt at random. It gives the number of players, and the rules.
    With `match`, so many pairs in a row are a match, in which the engine and programs are given the earlier deals.
    A player is a name, as on the command line, or a function from its view of the position to a move or a whole turn.
    `progress` gets the pairs done and the score so far, and `on_record` each game as a record. Players limited by
    `samples` alone give the same games on any `executor`; without one, the calling thread plays. `pairs` is at most
    1,000,000.
    """
    arena = Arena(
        first,
        second,
        pairs=pairs,
        players=players,
        start=start,
        match=match,
        seed=seed,
        rules=rules,
        limit=limit,
        sequential=sequential,
        timeout=timeout,
    )
    return arena.play(executor or InlineExecutor(), progress, on_record)


class Arena:
    """One run. If `play` is cut short, `tally` still has the score so far."""

    def __init__(
        self,
        first: str | Strategy,
        second: str | Strategy,
        *,
        pairs: int,
        players: int | None = None,
        start: Position | None = None,
        match: int = 1,
        seed: int,
        rules: Rules | str | None,
        limit: Limit | None,
        sequential: bool,
        timeout: float,
    ) -> None:
        _check_ranges(pairs, match, seed, timeout)
        entrants = read_entrant(first, read_limit(limit)), read_entrant(second, read_limit(limit))
        if start is not None:
            _check_start(start, players, rules)
            players, rules = len(start.hands), start.rules
        players = 2 if players is None else players
        if type(players) is not int or players not in TABLE_SIZES:
            raise unknown_value(players, TABLE_SIZES, "players")
        if players > 2 and match > 1:
            raise two_players_only(_("learning over a match"), "match")
        for entrant in entrants:
            if entrant.weights:
                weights_for(players, entrant.weights)
            if players > 2 and entrant.kind in _FOR_TWO:
                raise two_players_only(_("the player {player}").format(player=entrant.kind), "player")
        self._pairs = pairs
        self._contest = Contest(entrants, read_rules(rules), seed, timeout, players, start, match)
        self.tally = Tally(self._contest, sequential=sequential)

    def play(
        self,
        executor: Executor,
        progress: Callable[[int, float], None] | None,
        on_record: Callable[[dict[str, Any]], None] | None,
    ) -> ArenaResult:
        with closing(self._play_pairs(executor)) as played:
            for games in played:
                self.tally.add(games)
                if on_record:
                    for game in games:
                        on_record(self._contest.record(game))
                if progress:
                    progress(self.tally.pairs, self.tally.mean)
                if self.tally.is_decided:
                    break
        return self.tally.result()

    def _play_pairs(self, executor: Executor) -> Generator[tuple[Game, ...], None, None]:
        """Batches grow until handing them out costs little, and shrink at the end so that workers finish together."""
        has_programs = any(entrant.command for entrant in self._contest.entrants)
        target, size = _OUTSIDE_BATCH_SECONDS if has_programs else _BATCH_SECONDS, 1

        def batches() -> Iterator[range]:
            done = 0
            while done < self._pairs:
                count = max(1, min(size, (self._pairs - done) // count_workers(executor) // 2))
                count = min(count + -count % self._contest.match, self._pairs - done)
                yield range(done + 1, done + 1 + count)
                done += count

        with closing(map_in_order(executor, self._contest.play_batch, batches())) as results:
            for batch in results:
                size = 1 if any(batch.silences) else int(target * len(batch.pairs) / batch.seconds)
                self.tally.receive(batch)
                yield from batch.pairs


def _check_start(start: Position, players: int | None, rules: Rules | str | None) -> None:
    if not isinstance(start, Position):
        raise TypeError("start must be a Position: see Position.parse")
    if start.is_over:
        raise InvalidInputError("deal_over", _("the deal is over: there is no move to find"), "start")
    if players not in (None, len(start.hands)):
        message = _("the starting position is for {count} players").format(count=len(start.hands))
        raise InvalidInputError("conflict", message, "players")
    if rules is not None and read_rules(rules) != start.rules:
        raise InvalidInputError("conflict", _("the starting position has other rules"), "rules")


def _check_ranges(pairs: int, match: int, seed: int, timeout: float) -> None:
    numbers = ("pairs", pairs, (1, MOST_PAIRS)), ("match", match, (1, MOST_DEALS)), ("seed", seed, RANGES["seed"])
    for field, value, (least, most) in numbers:
        if type(value) is not int or not least <= value <= most:
            message = _("{value} is not a whole number from {least} to {most}")
            raise InvalidInputError("out_of_range", message.format(value=quote(value), least=least, most=most), field)
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        message = _("{value} is not a number of seconds above 0 and up to {most}")
        raise InvalidInputError("out_of_range", message.format(value=quote(timeout), most=_LONGEST_TIMEOUT), "timeout")
