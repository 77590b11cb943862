"""A player's level on the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from chouine.protocol import Json
from chouine.review.strength import tells_a_level
from chouine.text.languages import _
from chouine_cli.terminal.console import safe_text
from chouine_cli.terminal.tables import plain_table


def strength_cells(strength: Json | None) -> tuple[str, str]:
    """The level, and the wins in 100 with their interval."""
    if strength is None:
        return "–", "–"
    score, low, high = (round(100 * strength[key]) for key in ("score", "low", "high"))
    return str(strength["level"]) if tells_a_level(
        strength["low"], strength["high"]
    ) else "?", f"{score} ({low}–{high})"


def strengths(players: Sequence[Json]) -> Iterator[RenderableType]:
    """Of the players of a series."""
    for player in (player for player in players if player["strength"]):
        table = plain_table(("", "left"), (_("Level"), "right"), (_("Wins in 100"), "right"))
        for stage in player["stages"]:
            table.add_row(stage["name"], *strength_cells(stage["strength"]))
        yield from (Text(safe_text(player["strength"]["text"])), table, "")
