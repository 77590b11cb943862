"""An analysis drawn for people: the table, the moves ranked, and the best line."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from chouine.game.cards import DECK
from chouine.game.position import Position
from chouine.game.rules import PRESETS, Rules
from chouine.game.tricks import trick_number
from chouine.protocol import Json
from chouine.text.languages import _
from chouine_cli.terminal.console import make_console, safe_text, styled_moves, suit_label
from chouine_cli.terminal.hidden import belief_grids, last_draw_table
from chouine_cli.terminal.tables import plain_table
from chouine_cli.terminal.verdicts import OUTCOME_STYLES, basis, chance, decimal, verdict


def print_analysis(position: Position, analysis: Json, beliefs: Json | None = None) -> None:
    """`position` is what the search saw."""
    console = make_console()
    for part in _parts(position.deduced(), analysis, beliefs):
        console.print(part)


def _parts(position: Position, analysis: Json, beliefs: Json | None) -> Iterator[RenderableType]:
    yield _setting(position)
    yield _hands(position)
    if set(position.talon).intersection(DECK):
        yield Padding(
            Text.assemble(_("Talon, from the top:"), " ", styled_moves(*position.talon)), (0, 2), expand=False
        )
    yield ""
    name = _name(position, position.player)
    if position.trick:
        yield Text.assemble(_("{name} replies to").format(name=name), " ", styled_moves(*position.trick), ".")
    else:
        yield _("{name} leads.").format(name=name)
    heading = _("Best so far:") if analysis["method"] == "bounded" else _("Best move:")
    yield Text.assemble((heading, "bold"), " ", styled_moves(*analysis["turn"]))
    yield Text(basis(analysis), "dim")
    yield ""
    yield _proved_moves(analysis) if analysis["method"] in ("exact", "bounded") else _estimated_moves(analysis)
    if reasons := [reason["text"] for reason in analysis["reasons"] if not _is_in_a_table(reason)]:
        yield ""
        yield Text(_("Why"), "bold")
        yield from (Padding(Text(reason), (0, 0, 0, 2), expand=False) for reason in reasons)
    if beliefs:
        yield ""
        yield from belief_grids(beliefs, [_name(position, seat) for seat in position.seats])
    if analysis["last_draw"]:
        yield ""
        yield from last_draw_table(analysis["last_draw"])
    if analysis["line"]:
        yield ""
        yield Text(_("Best line"), "bold")
        yield _line(position, analysis["line"])
    for warning in analysis["warnings"]:
        yield Text(_("Warning: {warning}").format(warning=safe_text(warning)), "yellow")


def _is_in_a_table(reason: Json) -> bool:
    """A chance said again, and rounded, would be a second figure for one move."""
    return reason["theme"] == "line" or (reason["theme"] == "chances" and reason["after_best"] is not None)


def _setting(position: Position) -> Text:
    trump = position.trump
    parts = [Text(_("Trumps {suit}").format(suit=suit_label(trump)) if trump else _("No trumps yet"), "bold")]
    if position.turn_up:
        parts.append(Text.assemble(_("turn-up"), " ", styled_moves(position.turn_up)))
    drawing = _("{count} cards to draw").format(count=position.to_draw)
    parts.append(Text(drawing if position.to_draw else _("nothing left to draw")))
    if position.rules != Rules():
        parts.append(Text(_("rules {rules}").format(rules=_rules_label(position.rules))))
    return Text(", ").join(parts)


def _rules_label(rules: Rules) -> str:
    """As --rules takes it."""
    usual = Rules().to_json()
    changes = (f"{option}={value}".lower() for option, value in rules.to_json().items() if value != usual.get(option))
    return next((name for name, preset in PRESETS.items() if preset == rules), None) or ",".join(changes)


def _hands(position: Position) -> Table:
    table = plain_table(("", "left"), ("", "left"), ("", "right"), ("", "left"))
    table.show_header = False
    for seat in position.seats:
        announced = (name.partition(":") for name in position.announced[seat])
        table.add_row(
            Text(_name(position, seat), "bold" if seat == position.player else ""),
            styled_moves(*position.hands[seat]),
            _("{points} pts").format(points=position.points[seat]),
            ", ".join(f"{kind} {suit_label(suit)}" if suit else kind for kind, _colon, suit in announced),
        )
    return table


def _proved_moves(analysis: Json) -> Table:
    table = plain_table((_("Move"), "left"), (_("Result"), "left"))
    for value in analysis["moves"]:
        table.add_row(styled_moves(value["move"]), Text(verdict(value), OUTCOME_STYLES.get(value["outcome"], "")))
    return table


def _estimated_moves(analysis: Json) -> Table:
    table = plain_table(
        (_("Move"), "left"), (_("Chance of winning"), "right"), ("", "left"), (_("Mean margin"), "right")
    )
    for value in analysis["moves"]:
        table.add_row(
            styled_moves(*filter(None, (value["move"], value["then"]))),
            "" if value["win"] is None else chance(value),
            Text(_("certain") if value["decided"] else _interval(value["win_error"]), "dim"),
            "" if value["margin"] is None else decimal(value["margin"], "+"),
        )
    return table


def _interval(error: float | None) -> str:
    """None is shown where pimc solved every world: "±0.0" would pass an estimate off as exact."""
    return f"±{decimal(max(100 * error, 0.1))}" if error else ""


def _line(position: Position, line: Sequence[str]) -> Table:
    table = plain_table(
        (_("Trick"), "right"),
        (_("Led by"), "left"),
        (_("Lead"), "left"),
        *((_("Reply"), "left") for _seat in position.seats[1:]),
        *((_name(position, seat), "right") for seat in position.seats),
    )
    start, turns = position, [list(position.trick[place : place + 1]) for place in position.seats]
    for move in line:
        turns[len(position.trick)].append(move)
        position = position.play(move)
        if position.is_over or len(position.played) > len(start.played):
            taker = position.leader if position.chouine is None else position.chouine
            totals = (Text(str(position.points[seat]), "bold" if seat == taker else "") for seat in position.seats)
            number = str(trick_number(start))
            table.add_row(number, _name(position, start.leader), *(styled_moves(*turn) for turn in turns), *totals)
            start, turns = position, [[] for _seat in position.seats]
    return table


def _name(position: Position, seat: int) -> str:
    return (position.names and safe_text(position.names[seat])) or _("Seat {seat}").format(seat=seat)
