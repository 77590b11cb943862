"""The op that asks the engine what each move is worth."""

from chouine.advice import api as advice
from chouine.game.cards import DECK
from chouine.game.position import Position
from chouine.protocol.request import Request
from chouine.search import analysis
from chouine.search.inquiry import OPPONENTS
from chouine.search.result import Analysis


def analyse(request: Request) -> Analysis:
    """Every legal move, best first: proved where all cards are known or deducible, else estimated."""
    report = request.progress
    position, allow = _moment(request)
    return advice.analyse(
        position,
        request.limit(),
        method=request.choice("method", analysis.METHODS),
        fair=request.flag("fair"),
        only=request.choice("only", analysis.ONLY),
        allow=allow or request.moves("allow"),
        assume=request.fields.get("assume"),
        opponent=request.choice("opponent", OPPONENTS) or "equal",
        explain=request.flag("explain"),
        against=request.fields.get("against"),
        stop=request.stop,
        progress=None if report is None else lambda so_far: report(so_far.to_json()),
    )


def _moment(request: Request) -> tuple[Position, tuple[str, ...] | None]:
    trick, tried = request.number("at", 1, len(DECK)), request.moves("try")
    if trick is None and tried is None:
        return request.position(), None
    from chouine.advice.moment import find_moment
    from chouine.game.sheet import Sheet

    return find_moment(Sheet.of(request.record()), trick, tried or ())
