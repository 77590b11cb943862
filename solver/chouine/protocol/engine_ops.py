"""The ops that ask the engine what it thinks."""

from typing import Annotated, TypedDict

from chouine.game.cards import Move, Seat
from chouine.protocol.request import Request
from chouine.search import analysis
from chouine.search.players import LEVELS, choose
from chouine.search.result import Analysis
from chouine.text.errors import unknown_value
from chouine.text.shapes import Says, Warnings
from chouine.text.values import as_integer, fold


def analyse(request: Request) -> Analysis:
    """Every legal move, best first: proved where all cards are known or deducible, else estimated."""
    report = request.progress
    return analysis.analyse(
        request.position(),
        request.limit(),
        method=request.choice("method", analysis.METHODS),
        fair=request.flag("fair"),
        only=request.choice("only", analysis.ONLY),
        allow=request.allow(),
        stop=request.stop,
        progress=None if report is None else lambda so_far: report(so_far.to_json()),
    )


class Turn(TypedDict):
    """A computer player's whole turn."""

    player: Seat
    moves: Annotated[list[Move], Says("One move, or an exchange and then a move")]
    warnings: Warnings


def play(request: Request) -> Turn:
    """The whole turn of a computer player, who sees only what the seat to move can see."""
    position = request.position()
    moves = choose(position, request.limit(), level=_level(request), allow=request.allow(), stop=request.stop)
    return {"player": position.player, "moves": list(moves), "warnings": position.warnings}


def _level(request: Request) -> int:
    value = request.fields.get("level")
    if value is None:
        return max(LEVELS)
    for level, name in LEVELS.items():
        if as_integer(value) == level or (isinstance(value, str) and fold(value) == name):
            return level
    raise unknown_value(value, (*LEVELS, *LEVELS.values()), "level")
