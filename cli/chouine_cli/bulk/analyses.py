"""One line of positions to one line of results. Files hold millions, so a proved analysis takes a short way."""

from functools import cache

from chouine.formats.json.record import read_position
from chouine.game.rules import Rules
from chouine.protocol import Json, dispatch
from chouine.search.analysis import analyse
from chouine.search.result import Analysis, MoveValue
from chouine_cli.terminal.console import json_line

PLAIN_KEYS = frozenset(("limit", "method", "fair", "only", "opponent"))  # which the command has checked
_MOST_KEPT = 20_000

_values: dict[tuple[str, float | None], str] = {}


def analyse_line(rules: Rules | None, request: Json, line: bytes) -> Json | str:
    position = read_position(line, rules=rules)
    if request.keys() <= PLAIN_KEYS:
        return analysis_line(analyse(position, **request))
    return dispatch("analyse", {"position": position, **request})


def analysis_line(analysis: Analysis) -> str:
    """The same as `json_line(analysis.to_json())`."""
    best = analysis.moves[0]
    is_bare = analysis.method == "exact" and not (analysis.warnings or analysis.reasons or analysis.last_draw)
    if not is_bare or best.margin is None or best.then or not analysis.line or analysis.guarantee:
        return json_line(analysis.to_json())
    moves, line = ", ".join([_value_text(value) for value in analysis.moves]), '", "'.join(analysis.line)
    return (
        f'{{"player": {analysis.player}, "rules": {_rules_text(analysis.rules)}, "method": "exact", '
        f'"best": "{best.move}", "turn": ["{best.move}"], "win": {best.win}, "outcome": "{best.outcome}", '
        f'"margin": {best.margin}, "chouine": false, "margin_min": null, "margin_max": null, "win_error": null, '
        f'"moves": [{moves}], "line": ["{line}"], "warnings": [], "nodes": {analysis.nodes}, "samples": 0, '
        f'"seconds": {analysis.seconds:.9f}, "reasons": [], "last_draw": [], "guarantee": false}}'
    )


@cache
def _rules_text(rules: Rules) -> str:
    return json_line(rules.to_json())


def _value_text(value: MoveValue) -> str:
    """With two seats, a proved margin tells all the rest."""
    if text := _values.get((value.move, value.margin)):
        return text
    text = json_line(value.to_json())
    if value.margin is not None and len(_values) < _MOST_KEPT:
        _values[value.move, value.margin] = text
    return text
