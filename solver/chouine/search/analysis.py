"""The way in to the searches: checks the question and picks the method."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Literal

from chouine.game.cards import EXCHANGE
from chouine.game.layout import is_party
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.solve import solve
from chouine.search.hidden import Assume, Assumption, HiddenSearch, read_assumptions
from chouine.search.limit import Limit
from chouine.search.many import PartySearch, solve_party
from chouine.search.result import Analysis
from chouine.search.turns import allowed_turns, read_allowed
from chouine.search.weights import WeightsFile
from chouine.text.errors import InvalidInputError, two_players_only, unknown_value
from chouine.text.languages import _

METHODS = ("exact", "pimc", "playout")
Opponent = Literal["equal", "unknown"]
OPPONENTS = ("equal", "unknown")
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
    if method not in (None, *METHODS):
        raise unknown_value(method, METHODS, "method")
    if only not in (None, *ONLY):
        raise unknown_value(only, ONLY, "only")
    check_types(position, limit)
    check_opponent(opponent)
    position = fair_view(position) if fair else position.deduced()
    is_open, allowed, assumptions = not position.unseen, read_allowed(allow), read_assumptions(assume, position)
    turns = allowed_turns(position, allowed, whole=not is_open and method != "pimc")
    limit = limit or Limit()
    if method == "exact" and not is_open:
        message = _("an exact answer needs every card to be known: use the default method, playout")
        raise InvalidInputError("hidden_cards", message, "method")
    if is_open:
        prove = partial(solve_party if is_party(position) else solve, crew=Crew(limit, stop), memory_mb=limit.memory_mb)
        return _with_sequel(prove(position, turns, only=only, progress=progress), position, allowed, prove)
    if (EXCHANGE,) in turns:  # in pimc its value is that of each world's best sequel, but the advice must name one
        turns += [(EXCHANGE, move) for move in position.play(EXCHANGE).legal_moves()]
    search = hidden_search(position, limit, stop, progress, assumptions=assumptions, weights=weights, opponent=opponent)
    analysis = search.pimc(turns) if method == "pimc" else search.playout(turns, best_only=only is not None)
    return replace(analysis, moves=analysis.moves[:1]) if only else analysis


def hidden_search(
    position: Position,
    limit: Limit,
    stop: Event | None = None,
    progress: Callable[[Analysis], None] | None = None,
    *,
    assumptions: Sequence[Assumption] = (),
    weights: WeightsFile | None = None,
    opponent: Opponent = "equal",
) -> HiddenSearch | PartySearch:
    is_equal = opponent == "equal"
    if not is_party(position):
        return HiddenSearch(
            position, limit, stop, progress, assumptions=assumptions, weights=weights, is_equal=is_equal
        )
    if weights is not None:
        raise two_players_only(_("a file of network weights"), "weights")
    return PartySearch(position, limit, stop, progress, assumptions=assumptions, is_equal=is_equal)


def _with_sequel(
    analysis: Analysis, position: Position, allowed: Sequence[str] | None, prove: Callable[..., Analysis]
) -> Analysis:
    """Names the move that follows the best one, if that is an exchange."""
    if analysis.best != EXCHANGE:
        return analysis
    after = position.play(EXCHANGE)
    line = analysis.line[1:] or prove(after, allowed_turns(after, allowed, whole=False), only="outcome").turn
    return replace(analysis, moves=(replace(analysis.moves[0], then=line[0]), *analysis.moves[1:]))


def fair_view(position: Position) -> Position:
    return position.deduced().view().deduced()


def check_opponent(opponent: object) -> None:
    if opponent not in OPPONENTS:
        raise unknown_value(opponent, OPPONENTS, "opponent")


def check_types(position: object, limit: object) -> None:
    if not isinstance(position, Position):
        raise TypeError("position must be a Position: see Position.parse")
    if not isinstance(limit, Limit | None):
        raise TypeError("limit must be a Limit, such as Limit(ms=100)")
