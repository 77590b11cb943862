"""The way in from Python: an analysis, with its reasons if they are wanted."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from threading import Event
from typing import Literal

from chouine.game.position import Position
from chouine.game.spelling import read_move
from chouine.search import analysis as search
from chouine.search.assumptions import Assume, read_assumptions
from chouine.search.inquiry import check_position
from chouine.search.limit import Limit
from chouine.search.result import Analysis
from chouine.search.turns import allowed_moves, read_allowed
from chouine.search.weights import WeightsFile
from chouine.text.errors import IllegalMoveError
from chouine.text.languages import _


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
    assume: Assume | None = None,
    opponent: Literal["equal", "unknown"] = "equal",
    explain: bool = False,
    against: str | None = None,
    weights: WeightsFile | None = None,
) -> Analysis:
    """Value every legal move: exactly if all cards are known or deducible, and otherwise as an estimate.

    `fair` first hides what the mover cannot see. `only` asks for just the best move, or just the outcome.
    `allow` narrows the moves, and `assume` the hidden hands. `explain` adds `reasons` and `last_draw`.
    So does `against`, a move: the reasons then say why the best turn is better than that one.
    Chances are those between equals, or with `opponent="unknown"` the engine's own against a mixture of styles.
    Setting `stop` ends the search with what it has, which `progress` is shown meanwhile.
    """
    allowed = read_allowed(allow)
    doubted = None if against is None else _read_against(position, against, allowed)
    found = search.analyse(
        position,
        limit,
        method=method,
        fair=fair,
        only=None if doubted else only,  # the comparison needs the other move's value too
        allow=allowed,
        assume=assume,
        opponent=opponent,
        weights=weights,
        stop=stop,
        progress=progress,
    )
    if not explain and not doubted:
        return found
    from chouine.advice.last_draw import last_draw_table
    from chouine.advice.reasons import Explainer

    view = search.fair_view(position) if fair else position.deduced()
    seed = (limit and limit.seed) or 0
    explainer = Explainer(
        view, found, seed, assumptions=read_assumptions(assume, view), weights=weights, opponent=opponent
    )
    reasons = explainer.of_the_move(doubted) if doubted else explainer.of_the_best()
    found = replace(found, moves=found.moves[:1]) if only else found
    table = last_draw_table(view, found, allowed, assume=assume, weights=weights)
    return replace(found, reasons=reasons, last_draw=table)


def _read_against(position: Position, against: str, allowed: Sequence[str] | None) -> str:
    check_position(position)
    move, moves = read_move(against, "against"), allowed_moves(position.deduced(), allowed)
    if move not in moves:
        message = _("{move} is not among the moves to compare: {moves}").format(move=move, moves=" ".join(moves))
        raise IllegalMoveError("illegal_move", message, "against")
    return move
