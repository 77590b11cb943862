"""The values of a position's moves."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from threading import Event
from typing import Literal

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.assumptions import Assume, read_assumptions
from chouine.search.inquiry import Opponent, check_limit, check_opponent, inquire
from chouine.search.limit import Limit, memory_for
from chouine.search.result import Analysis, MoveValue
from chouine.search.threads import run
from chouine.search.turns import read_allowed
from chouine.search.weights import WeightsFile
from chouine.text.errors import InvalidInputError, unknown_value
from chouine.text.languages import _

METHODS = ("exact", "pimc", "playout")
ONLY = ("best", "outcome")


def analyse(
    position: Position,
    limit: Limit | None = None,
    *,
    method: Literal["exact", "pimc", "playout"] | None = None,
    fair: bool = False,
    only: Literal["best", "outcome"] | None = None,
    allow: Iterable[str] | None = None,
    assume: Assume | None = None,
    opponent: Opponent = "equal",
    weights: WeightsFile | None = None,
    stop: Event | None = None,
    progress: Callable[[Analysis], None] | None = None,
) -> Analysis:
    """`chouine.analyse`, less the reasons."""
    check_question(limit, method, only, opponent)
    is_plain = allow is None and assume is None and type(position) is Position
    if is_plain and (solved := kernel.solve_at_once(position, only, fair, Analysis, MoveValue)):
        return solved
    allowed, assumed = read_allowed(allow), read_assumptions(assume, position)
    inquiry = inquire(
        position, "analyse", limit, opponent=opponent, weights=weights, method=method, only=only, fair=fair,
        allow=allowed, assume=assumed,
    )  # fmt: skip
    if inquiry.threads:
        run(inquiry, stop, progress and (lambda: _report(inquiry, progress)))
    try:
        found = inquiry.analysis(Analysis, MoveValue, stop is not None and stop.is_set())
    except kernel.Refusal as refusal:
        raise InvalidInputError("too_slow", _too_few(refusal.args[1]), "method") from None
    if found.samples < inquiry.samples_wanted:
        found = replace(found, warnings=(*found.warnings, _too_few(found.samples)))
    return _labelled(found)


def check_question(limit: object, method: object, only: object, opponent: object) -> None:
    if method is not None and method not in METHODS:
        raise unknown_value(method, METHODS, "method")
    if only is not None and only not in ONLY:
        raise unknown_value(only, ONLY, "only")
    if limit is not None:
        check_limit(limit)
    if opponent != "equal":
        check_opponent(opponent)


def fair_view(position: Position) -> Position:
    return kernel.fair_view(position)


def table_for_deal(seats: int, most_to_draw: int, limit: Limit) -> kernel.Memory:
    return kernel.Memory.for_deal(seats, most_to_draw, memory_for(limit))


def best_and_played(
    position: Position, move: str, limit: Limit, table: kernel.Memory, stop: Event | None = None
) -> tuple[MoveValue, ...] | None:
    """The exact values of the best move and of the one played, or None if stopped. The table serves a whole deal."""
    inquiry = inquire(position, "judge", limit, played=move, memory=table)
    run(inquiry, stop)
    found = inquiry.analysis(Analysis, MoveValue)
    return found.moves if found.method == "exact" else None


def _report(inquiry: kernel.Inquiry, progress: Callable[[Analysis], None]) -> None:
    with suppress(kernel.Refusal):  # no world has been scored yet
        progress(_labelled(inquiry.analysis(Analysis, MoveValue, True)))


def _labelled(found: Analysis) -> Analysis:
    if not found.guarantee:
        return found
    note = _("This is a guarantee, not a forecast: what the mover can force if all the others play against it.")
    return replace(found, warnings=(*found.warnings, note))


def _too_few(count: int) -> str:
    text = _("pimc solved {count} worlds within the limit: allow more time, or use the default method, playout")
    return text.format(count=count)
