"""A player's progress on the terminal."""

from collections.abc import Iterator, Sequence
from typing import Any

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from chouine.advice.words import spell_turn
from chouine.principles.texts import wording
from chouine.protocol import Json
from chouine.text.languages import _, ngettext
from chouine_cli.terminal.console import make_console, move_label, safe_text
from chouine_cli.terminal.strength import strength_cells
from chouine_cli.terminal.tables import plain_table
from chouine_cli.terminal.verdicts import decimal

_BAR = 24  # characters


def print_progress(progress: Json) -> None:
    console = make_console()
    for part in _parts(progress):
        console.print(part)


def _parts(progress: Json) -> Iterator[RenderableType]:
    text = ngettext("{name}, over {count} deal", "{name}, over {count} deals", progress["deals"])
    yield Text(text.format(name=safe_text(progress["name"]), count=progress["deals"]), "bold")
    if progress["strength"]:
        yield safe_text(progress["strength"]["text"])
    if whole := progress["whole_deals"]:
        text = _("Winning chances given up in a deal: {loss}.")
        if whole < progress["deals"]:
            text = _("Winning chances given up in a deal noted whole ({count} of them): {loss}.")
        yield text.format(count=whole, loss=" ".join(filter(None, _figures(progress["loss"]))))
    yield progress["text"]
    yield Text("\n" + _("Habits to work on"), "bold")
    if not progress["habits"]:
        yield _indented(_("No fault comes back often enough to be called a habit."))
    for place, habit in enumerate(progress["habits"], 1):
        text = ngettext(
            "{name}: {count} fault, costing {loss} a deal",
            "{name}: {count} faults, costing {loss} a deal",
            habit["faults"],
        )
        yield f"{place}. " + text.format(name=habit["name"], count=habit["faults"], loss=_figures(habit["loss"])[0])
        if habit["principle"]:
            yield _indented(_("The guide says: {text}").format(text=wording(habit["principle"]).text))
        text = _("For example {label}, trick {trick}: you played {move}, and {best} was better.")
        example = text.format(
            label=safe_text(habit["label"]),
            trick=habit["trick"],
            move=move_label(habit["move"]),
            best=spell_turn(habit["turn"]),
        )
        yield from map(_indented, (example, *map(safe_text, habit["reasons"])))
    if progress["portrait"]:
        yield Text("\n" + _("What an opponent would notice"), "bold")
        yield from map(_indented, map(safe_text, progress["portrait"]))
    by_theme = _("By theme") if whole == progress["deals"] else _("By theme, in all the deals")
    for key, title in (("themes", by_theme), ("stages", _("By stage of the deal")), ("periods", _("Over time"))):
        if progress[key]:
            yield ""
            yield _chart(title, progress[key])
    yield ""
    yield Text(
        _("Losses are estimates, in points of a hundred: a deal won is 100. Brackets hold the 95% interval."), "dim"
    )
    if progress["strength"]:
        yield Text(_("Wins are against level 5, had whole deals been played as well as that part."), "dim")
    for warning in progress["warnings"]:
        yield Text(_("Warning: {warning}").format(warning=safe_text(warning)), "yellow")


def _chart(title: str, parts: Sequence[Json]) -> Table:
    """Where a level can be given, it takes the place of the bar."""
    has_levels = any(part["strength"] for part in parts)
    last: list[tuple[str, Any]] = [(_("Level"), "right"), (_("Wins in 100"), "right")] if has_levels else [("", "left")]
    table = plain_table(
        (Text(title, "bold"), "left"), (_("Faults"), "right"), (_("Loss"), "right"), ("", "left"), *last
    )
    longest = max(part["loss"]["mean"] or 0 for part in parts) or 1
    for part in parts:
        mean, interval = _figures(part["loss"])
        bar = "#" * round(_BAR * (part["loss"]["mean"] or 0) / longest)
        cells = strength_cells(part["strength"]) if has_levels else (bar,)
        table.add_row(part["name"], str(part["faults"]), mean, Text(interval, "dim"), *cells)
    return table


def _figures(loss: Json) -> tuple[str, str]:
    interval = "" if loss["low"] is None else f"({decimal(100 * loss['low'])}–{decimal(100 * loss['high'])})"
    return "–" if loss["mean"] is None else decimal(100 * loss["mean"]), interval


def _indented(text: str) -> Padding:
    return Padding(Text(text), (0, 0, 0, 3), expand=False)
