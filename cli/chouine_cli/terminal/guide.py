"""The guide in words, for the terminal and for the printed sheet."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from chouine.guide.book import Guide, Principle
from chouine.text.languages import _
from chouine_cli.terminal.console import make_console
from chouine_cli.terminal.exercises import cards_table, solution, state
from chouine_cli.terminal.tables import plain_table
from chouine_cli.terminal.verdicts import decimal


def worth(principle: Principle) -> str:
    return _("Worth {gain} deals in a hundred.").format(gain=_figure(principle.gain, principle.gain_error))


def fact_tables(guide: Guide) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each heading, with its names and figures."""
    groups = groupby(guide.facts, key=lambda fact: fact.heading)
    return [(heading, [(fact.name, _figure(fact.value, fact.error)) for fact in facts]) for heading, facts in groups]


def print_guide(guide: Guide, *, with_examples: bool) -> None:
    console = make_console()
    for part in _parts(guide, with_examples):
        console.print(part)


def _parts(guide: Guide, with_examples: bool) -> Iterator[RenderableType]:
    yield Text(_("A guide to Chouine"), "bold")
    yield from map(Text, guide.introduction)
    for number, principle in enumerate(guide.principles, 1):
        yield ""
        yield Text.assemble((f"{number}. {principle.name}", "bold"), (f"  ({principle.code})", "dim"))
        yield _indented(Text(principle.text))
        yield _indented(Text(f"{principle.why} {worth(principle)}", "dim"))
        yield _indented(Text(_("Exception: {text}").format(text=principle.exception), "dim"))
        if with_examples:
            example = state(number, principle.example)
            yield _indented(Text(_("Example: {text}").format(text=example.setting), "italic"), 4)
            yield _indented(cards_table(example), 4)
            yield _indented(Text(solution(principle.example), "italic"), 4)
    yield ""
    yield Text(_("Facts of the game"), "bold")
    yield Text(_("Between two strong players, with hidden cards. ± is the 95% interval."), "dim")
    for heading, rows in fact_tables(guide):
        table = plain_table(("", "left"), ("", "right"))
        table.show_header = False
        for row in rows:
            table.add_row(*row)
        yield from ("", Text(heading), table)
    yield ""
    yield Text(_("To practise a principle: chouine-solve exercises --theme CODE"), "dim")


def _figure(share: float, error: float) -> str:
    return f"{decimal(100 * share)} ±{decimal(max(100 * error, 0.1))}"


def _indented(part: RenderableType, depth: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, depth), expand=False)
