"""The way in to the searches: checks the question and picks the method."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from threading import Event
from typing import Literal

from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.solve import solve
from chouine.search.hidden import HiddenSearch
from chouine.search.limit import Limit
from chouine.search.result import Analysis
from chouine.search.turns import allowed_turns, read_allowed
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
    stop: Event | None = None,
    progress: Callable[[Analysis], None] | None = None,
) -> Analysis:
    """Value every legal move: exactly if all cards are known or deducible, and otherwise as an estimate.

    `fair` first hides what the mover cannot see. `only` asks for just the best move, or just the outcome.
    `allow` narrows the moves. Setting `stop` ends the search with what it has, which `progress` is shown meanwhile.
    """
    if method not in (None, *METHODS):
        raise unknown_value(method, METHODS, "method")
    if only not in (None, *ONLY):
        raise unknown_value(only, ONLY, "only")
    check_types(position, limit)
    position = fair_view(position) if fair else position.deduced()
    is_open = not position.unseen
    turns = allowed_turns(position, read_allowed(allow), whole=not is_open and method != "pimc")
    limit = limit or Limit()
    if method == "exact" and not is_open:
        message = _("an exact answer needs every card to be known: use the default method, playout")
        raise InvalidInputError("hidden_cards", message, "method")
    if is_open:
        return solve(position, turns, Crew(limit, stop), only=only, memory_mb=limit.memory_mb, progress=progress)
    search = HiddenSearch(position, limit, stop, progress)
    analysis = search.pimc(turns) if method == "pimc" else search.playout(turns, best_only=only is not None)
    return replace(analysis, moves=analysis.moves[:1]) if only else analysis


def fair_view(position: Position) -> Position:
    return position.deduced().view().deduced()


def check_types(position: object, limit: object) -> None:
    if not isinstance(position, Position):
        raise TypeError("position must be a Position: see Position.parse")
    if not isinstance(limit, Limit | None):
        raise TypeError("limit must be a Limit, such as Limit(ms=100)")
