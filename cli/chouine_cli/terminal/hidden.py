"""The hidden hand on the terminal: a grid of the deck, and the table of the last draw."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from chouine.advice.words import percent, the_announcement
from chouine.game.cards import RANKS, SUITS
from chouine.game.wording import spell_rank
from chouine.protocol import Json
from chouine.text.languages import _
from chouine_cli.terminal.console import styled_moves, suit_label
from chouine_cli.terminal.tables import plain_table
from chouine_cli.terminal.verdicts import OUTCOME_STYLES

_LEAST_THREAT = 0.02
_MOST_THREATS = 4
_LIKELY = 0.5


def belief_grids(beliefs: Json, names: Sequence[str]) -> Iterator[RenderableType]:
    for seat, holds in enumerate(beliefs["holds"]):
        if seat == beliefs["player"]:
            continue
        yield Text(_("What {name} may hold: an estimate, in chances out of 100").format(name=names[seat]), "bold")
        table = plain_table(("", "left"), *((spell_rank(rank), "right") for rank in reversed(RANKS)))
        for suit in SUITS:
            table.add_row(suit_label(suit), *(_cell(holds.get(rank + suit)) for rank in reversed(RANKS)))
        yield table
        threats = [each for each in beliefs["threats"] if each["player"] == seat and each["chance"] >= _LEAST_THREAT]
        if threats:
            told = (
                f"{the_announcement(each['announcement'])} ({_rounded(each['chance'])})"
                for each in threats[:_MOST_THREATS]
            )
            yield Padding(
                Text(_("Could announce now: {threats}.").format(threats=", ".join(told))), (0, 0, 0, 2), expand=False
            )


def last_draw_table(rows: Sequence[Json]) -> Iterator[RenderableType]:
    yield Text(_("The last draw: each possible hand against each move, solved with open cards"), "bold")
    moves = [styled_moves(value["move"]) for value in rows[0]["moves"]]
    table = plain_table(
        (_("Other hand"), "left"), (_("Talon"), "left"), (_("Chance"), "right"), *((move, "right") for move in moves)
    )
    for row in rows:
        results = (Text(_result(value), OUTCOME_STYLES[value["outcome"]]) for value in row["moves"])
        table.add_row(styled_moves(*row["hand"]), styled_moves(*row["talon"]), _rounded(row["chance"]), *results)
    yield table


def _cell(chance: float | None) -> Text:
    """Only a card that is surely there gets 100, and only one that is surely not gets a dot."""
    if chance is None:
        return Text("·", "dim")
    number = 100 if chance == 1 else min(max(round(100 * chance), 1), 99)
    return Text(str(number), "bold" if chance >= _LIKELY else "")


def _rounded(chance: float) -> str:
    return percent(chance if chance == 1 else min(max(chance, 0.01), 0.99))


def _result(value: Json) -> str:
    if value["margin"] is None:
        return "+ch" if value["outcome"] == "win" else "-ch"
    return f"{value['margin']:+}" if value["margin"] else "0"
