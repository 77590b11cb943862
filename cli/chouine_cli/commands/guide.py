"""`chouine-solve guide`: the principles of good play, on the terminal or on a sheet to print."""

import click

from chouine.guide.book import read_guide
from chouine.text.languages import _
from chouine_cli.commands.options import json_option, sheet_option
from chouine_cli.html.sheet import render_guide
from chouine_cli.terminal.console import json_line
from chouine_cli.terminal.files import STANDARD_STREAM
from chouine_cli.terminal.guide import print_guide
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import write_output


@click.command(
    short_help=_("Give the principles of good play."),
    help=_(
        "Give the principles of good play for two players, each with its worth, an example and its main exception, "
        "and then some facts of the game."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve guide --brief\n"
        "  chouine-solve guide --html guide.html\n"
        "  chouine-solve exercises --theme lead_safely"
    ),
)
@click.option("--brief", is_flag=True, help=_("Leave the examples out."))
@json_option
@sheet_option
def guide(brief: bool, as_json: bool, html: str | None) -> None:
    if as_json and html == STANDARD_STREAM:
        raise click.UsageError(_("--json and --html cannot both go to standard output"))
    book = read_guide()
    if html:
        write_output(html, render_guide(book, with_examples=not brief), Kind.HTML)
    if as_json:
        write_output(STANDARD_STREAM, json_line(book.to_json()) + "\n", Kind.ANALYSIS)
    elif not html:
        print_guide(book, with_examples=not brief)
