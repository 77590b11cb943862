"""Finds exercises: in deals that the engine plays against itself, or among a player's own mistakes."""

import random
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count as counting
from itertools import islice
from threading import Event

from chouine.advice.themes import subjects
from chouine.coach.exercise import LEAST_GAP, LEVELS, SLACK, Exercise, exercise_at
from chouine.coach.mistakes import Mistakes
from chouine.formats.documents import read_document
from chouine.formats.json.record import Source
from chouine.formats.json.rules import read_rules
from chouine.game.cards import TABLE_SIZES
from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW, Rules
from chouine.principles.player import CODES, guide_turn
from chouine.review.budget import Budget
from chouine.review.records import Records
from chouine.search.analysis import analyse, fair_view
from chouine.search.limit import RANGES, Limit
from chouine.search.players import advantages, network_turn
from chouine.search.result import PrincipleCode
from chouine.text.errors import ChouineError, two_players_only, unknown_value
from chouine.text.languages import _
from chouine.text.shapes import Json, Warnings, as_json
from chouine.text.values import read_integer

MOST_EXERCISES = 10_000
_USUAL_COUNT = 10
_SAMPLES = 96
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
    count: int | None = None,
    seed: int = 0,
    *,
    theme: str | None = None,
    level: int | None = None,
    rules: Rules | str | None = None,
    players: int = 2,
    records: Source | Iterable[Source] | Records | None = None,
    name: str | None = None,
    limit: Limit | None = None,
    stop: Event | None = None,
) -> Exercises:
    """The same seed gives the same exercises, ten by default. `theme` may be the code of a principle of the guide.

    With `records`, they are the mistakes there of `name`, or of anyone, the worst first, at a table of any size.
    There the default is every blunder, and lesser mistakes up to ten in all.
    """
    count = None if count is None else read_integer(count, 1, MOST_EXERCISES, "count")
    seed = read_integer(seed, *RANGES["seed"], "seed")
    if theme is not None and theme not in subjects():
        raise unknown_value(theme, subjects(), "theme")
    players = read_integer(players, min(TABLE_SIZES), max(TABLE_SIZES), "players")
    if players > 2 and theme in CODES:
        raise two_players_only(_("the guide"), "theme")
    levels = LEVELS if level is None else [read_integer(level, LEVELS[0], LEVELS[-1], "level")]
    budget = Budget.begin(replace(limit or Limit(), seed=seed), 0, stop)
    if records is not None:
        mistakes = Mistakes(_read(records), name, budget)
        found = mistakes.exercises(theme, levels, count or _USUAL_COUNT, every_blunder=count is None)
        shortfall = _shortfall(len(found), count, budget) if found and count else ()
        return Exercises(tuple(found), (*shortfall, *mistakes.warnings))
    found = list(islice(_from_play(theme, levels, read_rules(rules), players, budget), count or _USUAL_COUNT))
    return Exercises(tuple(found), _shortfall(len(found), count or _USUAL_COUNT, budget))


def _shortfall(found: int, count: int, budget: Budget) -> tuple[str, ...]:
    text = (
        _("Time ran out with {found} of {count} exercises.")
        if budget.is_spent
        else _("Only {found} of {count} such exercises were found.")
    )
    return (text.format(found=found, count=count),) if found < count else ()


def _read(sources: Source | Iterable[Source] | Records) -> Records:
    if isinstance(sources, Records):
        return sources
    documents, records = [], Records()
    for index, source in enumerate([sources] if isinstance(sources, str | bytes | Mapping) else sources):
        try:
            documents.append(read_document(source, lenient=True))
        except ChouineError as error:
            error.field = ".".join(filter(None, (f"records[{index}]", error.field)))
            raise
    records.add(documents)
    return records


def _from_play(
    theme: str | None, levels: Collection[int], rules: Rules, seats: int, budget: Budget
) -> Iterator[Exercise]:
    """At most one from each deal. With two seats an endgame is tried first: it is proved, and rarer."""
    last_found, principle = 0, next((code for code in CODES if code == theme), None)
    for number in counting():
        chance = random.Random(f"exercises {budget.limit.seed} {number}")
        start = Position.deal(int(chance.random() * 2**53), rules=rules, leader=number % seats, players=seats)
        positions = _self_play(start)
        positions = [each for each in positions if (_turns_on(principle, each) if principle else _is_promising(each))]
        positions.sort(key=lambda position: (seats == 2 and position.to_draw > 0, chance.random()))
        tried = (_exercise(fair_view(each), levels, principle, budget) for each in positions if not budget.is_spent)
        if exercise := next((each for each in tried if each and theme in (None, each.theme, each.principle)), None):
            last_found = number
            yield exercise
        if budget.is_spent or number - last_found >= _MOST_BARREN_DEALS:
            return


def _exercise(
    view: Position, levels: Collection[int], principle: PrincipleCode | None, budget: Budget
) -> Exercise | None:
    """A search that was cut short still serves, once it has seen the usual number of worlds."""
    seed = budget.limit.seed or 0
    limit = replace(budget.search_limit(budget.samples_at(view, budget.limit.samples or _SAMPLES)), seed=seed)
    analysis = analyse(view, limit, stop=budget.stop)
    if budget.is_spent and analysis.method != "exact" and analysis.samples < budget.samples_at(view, _SAMPLES):
        return None
    return exercise_at(view, analysis, seed, levels=levels, principle=principle)


def _self_play(position: Position) -> list[Position]:
    """The turns of a deal between bare networks at which there is a choice."""
    found = []
    while not position.is_over:
        if len(position.legal_moves()) > 1:
            found.append(position)
        for move in network_turn(position):
            position = position.play(move)
    return found


def _is_promising(position: Position) -> bool:
    """Whether it may have clearly right and clearly wrong moves."""
    if position.to_draw <= len(position.hands):
        return True
    losses = _first_losses(position).values()
    return max(losses) >= _PROMISING_GAP and not any(SLACK <= loss < _PROMISING_GAP for loss in losses)


def _turns_on(principle: PrincipleCode, position: Position) -> bool:
    """Whether the guide may be right here only thanks to that principle."""
    right, wrong = (guide_turn(position, without)[0] for without in (None, principle))
    if right == wrong or position.to_draw <= LAST_DRAW:
        return right != wrong
    losses = _first_losses(position)
    return losses[right] < SLACK and losses[wrong] >= (SLACK + LEAST_GAP) / 2


def _first_losses(position: Position) -> dict[str, float]:
    """The network reads only what the mover sees."""
    merits = advantages(position)
    return {move: max(merits.values()) - merit for move, merit in merits.items()}
