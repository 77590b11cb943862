"""Sheets to print for a club evening: exercises, with the answers on pages of their own, and the guide."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from chouine.guide.book import Guide
from chouine.text.languages import _, current_language
from chouine_cli.terminal.exercises import Statement, solution, state
from chouine_cli.terminal.guide import fact_tables, worth


def render_sheet(statements: Sequence[Statement]) -> str:
    return _render("sheet.html", statements=statements)


def render_guide(guide: Guide, *, with_examples: bool) -> str:
    words = {"state": state, "solution": solution, "worth": worth, "fact_tables": fact_tables}
    return _render("guide.html", guide=guide, with_examples=with_examples, **words)


def _render(template: str, **values: object) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template(template).render(language=current_language(), _=_, **values)
