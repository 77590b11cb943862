"""`chouine-solve schema`: the formats as JSON Schema."""

import json

import click

from chouine.text.languages import _


def _complete_name(_ctx: click.Context, _argument: click.Parameter, start: str) -> list[str]:
    from chouine.protocol.schema import schema_names

    return [name for name in schema_names() if name.startswith(start)]


@click.command(
    short_help=_("Print JSON Schema for positions, records and results."),
    help=_(
        "Print JSON Schema for positions, records and results: all of them, or the one called NAME. "
        "The names are position, record, match, analysis and error, and OP-request and OP-result for each op."
    ),
    epilog=_("\b\nExamples:\n  chouine-solve schema position\n  chouine-solve schema play-result"),
)
@click.argument("name", required=False, shell_complete=_complete_name)
def schema(name: str | None) -> None:
    from chouine.protocol.schema import json_schema

    click.echo(json.dumps(json_schema(name), indent=2))
