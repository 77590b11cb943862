"""Exercises as a sheet to print for a club evening, with the answers on pages of their own."""

from collections.abc import Sequence
from pathlib import Path

import jinja2

from chouine.text.languages import _, current_language
from chouine_cli.terminal.exercises import Statement


def render_sheet(statements: Sequence[Statement]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template("sheet.html").render(statements=statements, language=current_language(), _=_)
