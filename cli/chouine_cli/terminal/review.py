"""A review on the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from chouine.protocol import Json
from chouine.review.grades import FAULTS
from chouine.text.languages import _, ngettext
from chouine_cli.terminal.console import make_console, move_label, safe_text, styled_moves
from chouine_cli.terminal.hidden import belief_grids, last_draw_table
from chouine_cli.terminal.strength import strengths
from chouine_cli.terminal.verdicts import decimal

_STYLES = {"inaccuracy": "yellow", "mistake": "bold yellow", "blunder": "bold red", "forced": "dim", None: "dim"}
_WIDEST_NAME = 14


def print_review(review: Json) -> None:
    """One deal move by move; of a series, only what went wrong."""
    console = make_console()
    _print_comment(console, review["comment"], "bold")
    if review["kind"] == "series":
        print_series_deals(review["deals"])
        print_series_summary(review)
        return
    console.print(Text(safe_text(review["result"]), "bold"))
    if review["moves"]:
        console.print(_moves_table(review))
        _print_lessons(console, review)
        console.print(_players_table(review["players"]))
        _print_legend(
            console,
            review["thresholds"],
            with_moves=True,
            has_rivals=len(review["names"]) > 2,
            with_confidence=any(move["confidence"] for move in review["moves"]),
        )
    _print_warnings(console, review["warnings"])


def print_series_deals(deals: Iterable[Json]) -> None:
    console = make_console()
    for deal in deals:
        console.print(Text(safe_text(_("{label}: {value}").format(label=deal["label"], value=deal["result"])), "bold"))
        _print_comment(console, deal["comment"], "italic")
        _print_lessons(console, deal, only_faults=True)
        _print_warnings(console, deal["warnings"])
        console.print()


def print_series_summary(series: Json) -> None:
    console = make_console()
    for match in series["matches"]:
        console.print(Text(safe_text(match["text"]), "bold"))
    players = series["players"]
    for first in range(0, len(players), 4):
        console.print(_players_table(players[first : first + 4]))
    for part in strengths(players):
        console.print(part)
    if players:
        _print_legend(console, series["thresholds"], with_moves=False)
    _print_warnings(console, series["warnings"])


def _grade_names() -> dict[str | None, str]:
    return {
        "forced": _("forced"),
        "best": _("best"),
        "good": _("good"),
        "inaccuracy": _("inaccuracy"),
        "mistake": _("mistake"),
        "blunder": _("blunder"),
        None: _("ungraded"),
    }


def _grade(move: Json) -> str:
    """Of a hand that was not noted, only a fault is worth a word."""
    grade = _grade_names()[move["grade"]]
    if move.get("confidence"):
        return f"{grade}?" if move["grade"] in FAULTS else ""
    return grade


def _loses(move: Json) -> bool:
    """Whether there is a better move to speak of."""
    return move["best"] != move["move"] and bool(move["grade"] in FAULTS or move["missed"] or move["points_lost"])


def _turn(move: Json) -> list[str]:
    """A resumed run may hold reviews from before there were turns."""
    return move.get("turn") or [move["best"]]


def _moves_table(review: Json) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column(_("Trick"), justify="right")
    table.add_column(_("Player"), max_width=_WIDEST_NAME, no_wrap=True)
    table.add_column(_("Played"), overflow="fold")
    table.add_column(_("Grade"), overflow="fold")
    table.add_column(_("Loss"), justify="right", overflow="fold")
    table.add_column(_("Better"), overflow="fold")
    table.add_column(_("Open cards"), justify="right", overflow="fold")
    for trick in review["tricks"]:
        for index in trick["moves"]:
            move = review["moves"][index]
            table.add_row(
                str(trick["number"]) if index == trick["moves"][0] else "",
                safe_text(review["names"][move["player"]]),
                styled_moves(move["move"]),
                Text(_grade(move), _STYLES.get(move["grade"], "")),
                _loss(move),
                styled_moves(*_turn(move)) if _loses(move) else "",
                _open_cards(move["open_cards"]),
            )
    return table


def _loss(move: Json) -> str:
    if move.get("confidence") and move["grade"] not in FAULTS:
        return ""
    if not move["loss"]:
        return _("{points} pts").format(points=move["points_lost"]) if move["points_lost"] else ""
    loss = decimal(100 * move["loss"])
    return f"{loss} ±{decimal(100 * move['loss_error'])}" if move["loss_error"] else loss


def _open_cards(verdict: Json | None) -> str:
    if verdict is None:
        return ""
    before, after = (
        f"{value['margin']:+}" if value["margin"] is not None else "+ch" if value["outcome"] == "win" else "-ch"
        for value in (verdict["before"], verdict["after"])
    )
    return before if before == after else f"{before} → {after}"


def _print_lessons(console: Console, review: Json, *, only_faults: bool = False) -> None:
    for trick in review["tricks"]:
        for move in (review["moves"][index] for index in trick["moves"]):
            if move["reasons"] and (not only_faults or move["grade"] in FAULTS or move["missed"]):
                console.print(_heading(move, review["names"]))
                for reason in move["reasons"]:
                    console.print(Padding(Text(reason), (0, 0, 0, 2), expand=False))
                for part in _hidden_hand(move, review["names"]) if move["grade"] in FAULTS and not only_faults else ():
                    console.print(Padding(part, (0, 0, 0, 2), expand=False))
        for line in trick["comment"].splitlines():
            text = _("Trick {trick}, your comment: {comment}").format(trick=trick["number"], comment=line)
            console.print(Text(safe_text(text), "italic"))
    if review["turning_point"]:
        console.print(Text(safe_text(review["turning_point"]["text"])))


def _hidden_hand(move: Json, names: Sequence[str]) -> Iterator[RenderableType]:
    if move["last_draw"]:
        yield from last_draw_table(move["last_draw"])
    elif move["beliefs"] and move["grade"] != FAULTS[0]:
        yield from belief_grids(move["beliefs"], [safe_text(name) for name in names])


def _heading(move: Json, names: Sequence[str]) -> Text:
    if move["grade"] in FAULTS:
        text = _("Trick {trick}, {name}: {move}, {grade} (loss {loss}). Better: {best}.")
    elif _loses(move) and move["points_lost"]:
        text = ngettext(
            "Trick {trick}, {name}: {move}, no fault, but {best} was worth {points} point more.",
            "Trick {trick}, {name}: {move}, no fault, but {best} was worth {points} points more.",
            move["points_lost"],
        )
    elif _loses(move):
        text = _("Trick {trick}, {name}: {move}, no fault. Better: {best}.")
    else:
        text = _("Trick {trick}, {name}: {move}, no fault.")
    text = text.format(
        trick=move["trick"],
        name=names[move["player"]],
        move=move_label(move["move"]),
        grade=_grade_names()[move["grade"]],
        loss=decimal(100 * move["loss"]),
        points=move["points_lost"],
        best=" ".join(map(move_label, _turn(move))),
    )
    return Text(safe_text(text), _STYLES.get(move["grade"], ""))


def _players_table(players: Sequence[Json]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("")
    for player in players:
        table.add_column(Text(safe_text(player["name"])), justify="right", max_width=2 * _WIDEST_NAME, overflow="fold")
    for rows in zip(*map(_player_rows, players), strict=True):
        label = rows[0][0]
        table.add_row(label, *(value for _label, value in rows), style="bold" if label == _("Result") else "")
    return table


def _player_rows(player: Json) -> Iterator[tuple[str, str]]:
    yield _("Deals"), str(player["deals"])
    yield _("Decisions graded"), str(player["decisions"])
    for fault, label in zip(FAULTS, (_("Inaccuracies"), _("Mistakes"), _("Blunders")), strict=True):
        yield label, str(player["grades"][fault])
    yield _("Mean loss a decision"), "–" if player["mean_loss"] is None else decimal(100 * player["mean_loss"])
    yield "", ""
    yield _("Starting chances"), decimal(100 * player["start"])
    yield _("Luck of the draw"), decimal(100 * player["luck"], "+")
    yield _("Own errors"), decimal(100 * player["own_errors"], "+")
    yield _("Opponent's errors"), decimal(100 * player["opponent_errors"], "+")
    yield _("Result"), decimal(100 * player["result"])


def _print_legend(
    console: Console, thresholds: Json, *, with_moves: bool, with_confidence: bool = False, has_rivals: bool = False
) -> None:
    text = _(
        "Losses and chances are in points of a hundred: a deal won is 100. An inaccuracy loses at least {inaccuracy}, "
        "a mistake {mistake}, a blunder {blunder}. They are estimates as long as a card is hidden, and then exact."
    ).format(**{name: decimal(100 * loss) for name, loss in thresholds.items()})
    console.print(Text(text, "dim"))
    if with_moves:
        text = _(
            "± is the 95% interval, and pts are game points given away at no cost in chances. Open cards: the "
            "mover's exact margin with every card face up, before → after the move; ch is a chouine."
        )
        console.print(Text(text, "dim"))
    if has_rivals:
        text = _(
            "That margin is a guarantee, not a forecast: what the mover can force if all the others play against it."
        )
        console.print(Text(text, "dim"))
    if with_confidence:
        console.print(
            Text(
                _("Where a hand was not noted, a likely fault has a ?, and a move that seems sound has no grade."),
                "dim",
            )
        )


def _print_comment(console: Console, comment: str, style: str) -> None:
    for line in comment.splitlines():
        console.print(Text(safe_text(line), style))


def _print_warnings(console: Console, warnings: Iterable[str]) -> None:
    for warning in warnings:
        console.print(Text(safe_text(_("Warning: {warning}").format(warning=warning)), "yellow"))
