"""`chouine-solve bench`: the exact search's node count and speed on fixed positions."""

import click

from chouine.game.native import BUILD
from chouine.search.bench import run_bench
from chouine.text.languages import _
from chouine_cli.commands.options import json_option
from chouine_cli.terminal.console import json_line


@click.command(help=_("Solve fixed positions on one thread, and print the node count and the speed."))
@json_option
def bench(as_json: bool) -> None:
    result = run_bench()
    figures = result._asdict() | {"nodes_a_second": round(result.nodes / result.seconds), "build": BUILD}
    text = _("{positions} positions, {nodes} nodes, {seconds:.2f} s, {nodes_a_second} nodes a second ({build} build)")
    click.echo(json_line(figures) if as_json else text.format(**figures))
