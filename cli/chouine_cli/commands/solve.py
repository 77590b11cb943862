"""`chouine-solve FILE`: the analysis of one position, or of one on each line."""


import click
from chouine.i18n import _
from chouine.protocol import dispatch
from chouine.reading import read_position
from chouine.rules import Rules
from chouine.search.limit import Limit

from chouine_cli.console import json_line
from chouine_cli.files import naming_file, read_text
from chouine_cli.options import json_option, limit_options, rules_option


@click.command(help=_("Analyse a position."))
@click.argument("file", type=click.Path(allow_dash=True))
@json_option
@rules_option
@limit_options
def solve(file: str, as_json: bool, rules: Rules | None, limit: Limit) -> None:
    with naming_file(file):
        position = read_position(read_text(file), rules=rules)
        click.echo(json_line(dispatch("analyse", {"position": position, "limit": limit})))
