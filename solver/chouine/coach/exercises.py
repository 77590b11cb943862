"""Finds exercises: in deals that the engine plays against itself, or among a player's own mistakes."""

import random
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count as counting
from threading import Event

from chouine.advice.themes import theme_names
from chouine.coach.exercise import LEAST_GAP, LEVELS, Exercise, exercise_at
from chouine.formats.documents import read_document
from chouine.formats.json.record import Source
from chouine.formats.json.rules import read_rules
from chouine.game.board import to_board
from chouine.game.cards import MOVE_NUMBERS, UNKNOWN
from chouine.game.hindsight import with_hindsight
from chouine.game.layout import is_party
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW, Rules
from chouine.game.wording import name_players, same_name
from chouine.review.series import labelled_sheets
from chouine.search.limit import RANGES, Limit
from chouine.search.players import network_turn
from chouine.search.weights import load_weights
from chouine.text.errors import two_players_only, unknown_value
from chouine.text.languages import _
from chouine.text.shapes import Json, Warnings, as_json
from chouine.text.values import read_integer

MOST_EXERCISES = 10_000
_SAMPLES, _OWN_SAMPLES = 96, 1024
_SLACK = 0.02
_PROMISING_GAP = 0.07  # by the bare network: only such positions are worth a search
_MOST_BARREN_DEALS = 600  # in a row, before a theme and a level are taken not to go together


@dataclass(frozen=True, slots=True)
class Exercises:
    """Fewer than were asked for come with a warning."""

    exercises: tuple[Exercise, ...]
    warnings: Warnings = ()

    def to_json(self) -> Json:
        return as_json(self)


def make_exercises(
    count: int = 10,
    seed: int = 0,
    *,
    theme: str | None = None,
    level: int | None = None,
    rules: Rules | str | None = None,
    records: Source | Iterable[Source] | None = None,
    name: str | None = None,
    limit: Limit | None = None,
    stop: Event | None = None,
) -> Exercises:
    """The same seed gives the same exercises. With `records`, they are the mistakes there of `name`, or of anyone."""
    count, seed = read_integer(count, 1, MOST_EXERCISES, "count"), read_integer(seed, *RANGES["seed"], "seed")
    if theme is not None and theme not in theme_names():
        raise unknown_value(theme, theme_names(), "theme")
    levels = LEVELS if level is None else [read_integer(level, LEVELS[0], LEVELS[-1], "level")]
    limit = limit or Limit()
    finder = _Finder(theme, levels, limit, stop or Event(), time.monotonic())
    if records is None:
        found = finder.from_play(seed, read_rules(rules))
    else:
        found = finder.from_records([records] if isinstance(records, str | bytes | Mapping) else records, name, seed)
    exercises = tuple(exercise for _number, exercise in zip(range(count), found, strict=False))
    if len(exercises) == count:
        return Exercises(exercises)
    text = (
        _("Time ran out with {found} of {count} exercises.")
        if finder.is_spent
        else _("Only {found} of {count} such exercises were found.")
    )
    return Exercises(exercises, (text.format(found=len(exercises), count=count),))


@dataclass(frozen=True, slots=True)
class _Finder:
    theme: str | None
    levels: range | list[int]
    limit: Limit
    stop: Event
    started: float

    @property
    def is_spent(self) -> bool:
        return self.stop.is_set() or 1000 * (time.monotonic() - self.started) >= (self.limit.ms or float("inf"))

    def from_play(self, seed: int, rules: Rules) -> Iterator[Exercise]:
        """At most one from each deal. Proved ones are rarer, so an endgame is tried first."""
        last_found = 0
        for number in counting():
            chance = random.Random(f"exercises {seed} {number}")
            positions = _promising(Position.deal(int(chance.random() * 2**53), rules=rules, leader=number % 2))
            positions.sort(key=lambda position: (position.to_draw > 0, chance.random()))
            tried = (self._at(position, _SAMPLES, seed, _SLACK) for position in positions)
            if exercise := next(filter(None, tried), None):
                last_found = number
                yield exercise
            if self.is_spent or number - last_found >= _MOST_BARREN_DEALS:
                return

    def from_records(self, records: Iterable[Source], name: str | None, seed: int) -> Iterator[Exercise]:
        sheets = [sheet for _label, sheet in labelled_sheets(read_document(record, lenient=True) for record in records)]
        if any(is_party(sheet.end) for sheet in sheets):
            raise two_players_only(_("making exercises"), "records")
        names = {same_name(each): each for sheet in sheets for each in name_players(sheet.end.names)}
        if name is not None and (not isinstance(name, str) or same_name(name) not in names):
            raise unknown_value(name, names.values(), "name")
        for sheet in sheets:
            players = name_players(sheet.end.names)
            for position, move in zip(with_hindsight(sheet), sheet.record.moves, strict=False):
                is_theirs = name is None or same_name(players[position.player]) == same_name(name)
                if (
                    is_theirs
                    and _is_doubtful(position, move)
                    and (exercise := self._at(position, _OWN_SAMPLES, seed, LEAST_GAP, move))
                ):
                    yield exercise

    def _at(
        self, position: Position, samples: int, seed: int, slack: float, played: str | None = None
    ) -> Exercise | None:
        if self.is_spent:
            return None
        limit = Limit(samples=self.limit.samples or samples, seed=seed, threads=self.limit.threads)
        exercise = exercise_at(position, limit, slack=slack, played=played, levels=self.levels)
        return exercise if exercise and self.theme in (None, exercise.theme) else None


def _promising(position: Position) -> list[Position]:
    """The turns of a deal between bare networks that may have clearly right and clearly wrong moves."""
    found = []
    while not position.is_over:
        losses = _first_losses(position).values()
        is_clear = max(losses) >= _PROMISING_GAP and not any(_SLACK <= loss < _PROMISING_GAP for loss in losses)
        if len(losses) > 1 and (is_clear or position.to_draw <= LAST_DRAW):
            found.append(position)
        for move in network_turn(position):
            position = position.play(move)
    return found


def _is_doubtful(position: Position, move: str) -> bool:
    view = position.view().deduced()
    if UNKNOWN in view.hands[view.player]:
        return False
    return view.to_draw <= 2 * LAST_DRAW or _first_losses(view)[MOVE_NUMBERS[move]] >= _SLACK


def _first_losses(position: Position) -> dict[int, float]:
    """The network reads only what the mover sees."""
    merits = kernel.first_impression(to_board(position), load_weights())[1]
    return {move: max(merits.values()) - merit for move, merit in merits.items()}
