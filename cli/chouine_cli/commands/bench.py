"""`chouine-solve bench`: the exact search's node count and speed on fixed positions."""

import click

from chouine.i18n import _
from chouine.native import BUILD
from chouine.search.bench import run_bench
from chouine_cli.console import json_line
from chouine_cli.options import json_option


@click.command(help=_("Solve fixed positions on one thread, and print the node count and the speed."))
@json_option
def bench(as_json: bool) -> None:
    result = run_bench()
    figures = result._asdict() | {"nodes_a_second": round(result.nodes / result.seconds), "build": BUILD}
    text = _("{positions} positions, {nodes} nodes, {seconds:.2f} s, {nodes_a_second} nodes a second ({build} build)")
    click.echo(json_line(figures) if as_json else text.format(**figures))
