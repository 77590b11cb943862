"""An analysis drawn for people: the table, the moves ranked, and the best line."""

from collections.abc import Sequence

from chouine.game.cards import DECK
from chouine.game.position import Position, trick_number
from chouine.game.rules import PRESETS, Rules
from chouine.protocol import Json
from chouine.text.languages import _
from chouine_cli.terminal.console import make_console, safe_text, suit_label
from chouine_cli.terminal.lines import INDENT, Column, coloured_moves, print_table, print_text, styled
from chouine_cli.terminal.verdicts import OUTCOME_STYLES, basis, chance, decimal, verdict


def print_analysis(position: Position, analysis: Json, beliefs: Json | None = None) -> None:
    """`position` is what the search saw."""
    position = position.deduced()
    print_text(_setting(position))
    _print_hands(position)
    if set(position.talon).intersection(DECK):
        print_text(f"{_('Talon, from the top:')} {coloured_moves(*position.talon)}", indent=INDENT)
    print_text()
    name = _name(position, position.player)
    if position.trick:
        print_text(f"{_('{name} replies to').format(name=name)} {coloured_moves(*position.trick)}.")
    else:
        print_text(_("{name} leads.").format(name=name))
    heading = _("Best so far:") if analysis["method"] == "bounded" else _("Best move:")
    print_text(f"{styled(heading, 'bold')} {coloured_moves(*analysis['turn'])}")
    print_text(basis(analysis), "dim")
    print_text()
    (_print_proved if analysis["method"] in ("exact", "bounded") else _print_estimated)(analysis["moves"])
    if reasons := [reason["text"] for reason in analysis["reasons"] if not _is_in_a_table(reason)]:
        _print_heading(_("Why"))
        for reason in reasons:
            print_text(reason, indent=INDENT)
    if beliefs or analysis["last_draw"]:
        _print_hidden(position, beliefs, analysis["last_draw"])
    if analysis["line"]:
        _print_heading(_("Best line"))
        _print_line(position, analysis["line"])
    for warning in analysis["warnings"]:
        print_text(_("Warning: {warning}").format(warning=safe_text(warning)), "yellow")


def _print_heading(heading: str) -> None:
    print_text()
    print_text(heading, "bold")


def _print_hidden(position: Position, beliefs: Json | None, last_draw: Sequence[Json]) -> None:
    from chouine_cli.terminal.hidden import belief_grids, last_draw_table

    names, console = [_name(position, seat) for seat in position.seats], make_console()
    for parts in filter(None, (beliefs and belief_grids(beliefs, names), last_draw and last_draw_table(last_draw))):
        for part in ("", *parts):
            console.print(part)


def _is_in_a_table(reason: Json) -> bool:
    """A chance said again, and rounded, would be a second figure for one move."""
    return reason["theme"] == "line" or (reason["theme"] == "chances" and reason["after_best"] is not None)


def _setting(position: Position) -> str:
    trump = position.trump
    parts = [styled(_("Trumps {suit}").format(suit=suit_label(trump)) if trump else _("No trumps yet"), "bold")]
    if position.turn_up:
        parts.append(f"{_('turn-up')} {coloured_moves(position.turn_up)}")
    drawing = _("{count} cards to draw").format(count=position.to_draw)
    parts.append(drawing if position.to_draw else _("nothing left to draw"))
    if position.rules != Rules():
        parts.append(_("rules {rules}").format(rules=_rules_label(position.rules)))
    return ", ".join(parts)


def _rules_label(rules: Rules) -> str:
    """As --rules takes it."""
    usual = Rules().to_json()
    changes = (f"{option}={value}".lower() for option, value in rules.to_json().items() if value != usual.get(option))
    return next((name for name, preset in PRESETS.items() if preset == rules), None) or ",".join(changes)


def _print_hands(position: Position) -> None:
    rows = []
    for seat in position.seats:
        announced = (name.partition(":") for name in position.announced[seat])
        rows.append(
            (
                styled(_name(position, seat), "bold" if seat == position.player else ""),
                coloured_moves(*position.hands[seat]),
                _("{points} pts").format(points=position.points[seat]),
                ", ".join(f"{kind} {suit_label(suit)}" if suit else kind for kind, _colon, suit in announced),
            )
        )
    print_table((("", "left"), ("", "left"), ("", "right"), ("", "left")), rows)


def _print_proved(values: Sequence[Json]) -> None:
    rows = [
        (coloured_moves(value["move"]), styled(verdict(value), OUTCOME_STYLES.get(value["outcome"], "")))
        for value in values
    ]
    print_table(((_("Move"), "left"), (_("Result"), "left")), rows)


def _print_estimated(values: Sequence[Json]) -> None:
    rows = [
        (
            coloured_moves(*filter(None, (value["move"], value["then"]))),
            "" if value["win"] is None else chance(value),
            styled(_("certain") if value["decided"] else _interval(value["win_error"]), "dim"),
            "" if value["margin"] is None else decimal(value["margin"], "+"),
        )
        for value in values
    ]
    print_table(
        ((_("Move"), "left"), (_("Chance of winning"), "right"), ("", "left"), (_("Mean margin"), "right")), rows
    )


def _interval(error: float | None) -> str:
    """None is shown where pimc solved every world: "±0.0" would pass an estimate off as exact."""
    return f"±{decimal(max(100 * error, 0.1))}" if error else ""


def _print_line(position: Position, line: Sequence[str]) -> None:
    columns: list[Column] = [(_("Trick"), "right"), (_("Led by"), "left"), (_("Lead"), "left")]
    columns += [(_("Reply"), "left") for _seat in position.seats[1:]]
    columns += [(_name(position, seat), "right") for seat in position.seats]
    rows = []
    start, turns = position, [list(position.trick[place : place + 1]) for place in position.seats]
    for move in line:
        turns[len(position.trick)].append(move)
        position = position.play(move)
        if position.is_over or len(position.played) > len(start.played):
            taker = position.leader if position.chouine is None else position.chouine
            totals = (styled(str(position.points[seat]), "bold" if seat == taker else "") for seat in position.seats)
            number = str(trick_number(start))
            rows.append((number, _name(position, start.leader), *(coloured_moves(*turn) for turn in turns), *totals))
            start, turns = position, [[] for _seat in position.seats]
    print_table(columns, rows)


def _name(position: Position, seat: int) -> str:
    return (position.names and safe_text(position.names[seat])) or _("Seat {seat}").format(seat=seat)
