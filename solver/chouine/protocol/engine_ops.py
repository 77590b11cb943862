"""The ops that ask the engine what it thinks."""

from typing import Annotated, TypedDict

from chouine.advice import api as advice
from chouine.advice.playing import acquainted
from chouine.game.cards import DECK, Move, Seat
from chouine.game.position import Position
from chouine.game.sheet import Sheet
from chouine.protocol.request import Request
from chouine.search import analysis, guessing
from chouine.search.guessing import Beliefs
from chouine.search.inquiry import OPPONENTS
from chouine.search.players import LEVELS, choose
from chouine.search.result import Analysis
from chouine.text.errors import unknown_value
from chouine.text.shapes import Says, Warnings
from chouine.text.values import as_integer, fold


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

    return find_moment(Sheet.of(request.record()), trick, tried or ())


def beliefs(request: Request) -> Beliefs:
    """Each card's chance of being in each hand, and the announcements that threaten, as the seat to move sees it."""
    return guessing.beliefs(request.position(), request.limit(), assume=request.fields.get("assume"), stop=request.stop)


class Turn(TypedDict):
    """A computer player's whole turn."""

    player: Seat
    moves: Annotated[list[Move], Says("One move, or an exchange and then a move")]
    warnings: Warnings


def play(request: Request) -> Turn:
    """The whole turn of a computer player, who sees only what the seat to move can see."""
    position, level, earlier = request.position(), _level(request), request.entries("earlier") or ()
    known, limit, warnings = acquainted(earlier, position, request.limit(), level, request.stop)
    moves = choose(
        position,
        limit,
        level=level,
        known=known,
        allow=request.moves("allow"),
        opponent=request.choice("opponent", OPPONENTS) or "unknown",
        stop=request.stop,
    )
    return {"player": position.player, "moves": list(moves), "warnings": (*position.warnings, *warnings)}


def _level(request: Request) -> int:
    value = request.fields.get("level")
    if value is None:
        return max(LEVELS)
    for level, name in LEVELS.items():
        if as_integer(value) == level or (isinstance(value, str) and fold(value) == name):
            return level
    raise unknown_value(value, (*LEVELS, *LEVELS.values()), "level")
