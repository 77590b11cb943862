"""The ops that ask the engine what it is, and what it thinks."""

import chouine
from chouine.game.position import FORMAT
from chouine.game.rules import OPTIONS, PRESETS
from chouine.protocol.dispatcher import OPS
from chouine.protocol.request import Json, Request
from chouine.search import analysis
from chouine.text.errors import unknown_value
from chouine.text.languages import LANGUAGES
from chouine.text.values import as_integer, fold


def version(_request: Request) -> Json:
    """The engine's version, and the presets, options, levels, languages and ops that it knows."""
    from chouine.search.players import LEVELS

    return {
        "version": chouine.__version__,
        "format": FORMAT,
        "presets": {name: rules.to_json() for name, rules in PRESETS.items()},
        "options": {name: list(values) for name, values in OPTIONS.items()},
        "levels": [{"level": level, "name": name} for level, name in LEVELS.items()],
        "languages": list(LANGUAGES),
        "ops": list(OPS),
    }


def analyse(request: Request) -> Json:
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
    ).to_json()


def play(request: Request) -> Json:
    """The whole turn of a computer player, who sees only what the seat to move can see."""
    from chouine.search.players import choose

    position = request.position()
    moves = choose(position, request.limit(), level=_level(request), allow=request.allow(), stop=request.stop)
    return {"player": position.player, "moves": list(moves), "warnings": list(position.warnings)}


def _level(request: Request) -> int:
    from chouine.search.players import LEVELS

    value = request.fields.get("level")
    if value is None:
        return max(LEVELS)
    for level, name in LEVELS.items():
        if as_integer(value) == level or (isinstance(value, str) and fold(value) == name):
            return level
    raise unknown_value(value, (*LEVELS, *LEVELS.values()), "level")
