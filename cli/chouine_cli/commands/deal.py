"""`chouine-solve deal`: a position to start from."""

import json
from typing import Any

import click

from chouine.game.rules import Rules
from chouine.protocol import dispatch
from chouine.text.languages import _
from chouine_cli.commands.options import rules_option
from chouine_cli.terminal.files import STANDARD_STREAM
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import write_output


@click.command(
    short_help=_("Write a shuffled deal, as a position to start from."),
    help=_("Write a shuffled deal, as a position with every card known. The same seed gives the same deal."),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve deal --seed 7 > position.json\n"
        "  chouine-solve deal --seed 7 --to-draw 6 | chouine-solve -"
    ),
)
@click.option("--seed", metavar="N", help=_("Which deal. By default, a new one each time."))
@click.option(
    "--to-draw",
    metavar="N",
    help=_("Play at random until N cards are left to draw: a multiple of the number of players."),
)
@click.option("--players", metavar="N", help=_("How many play: 2, 3 or 4. By default, 2."))
@rules_option
@click.option("--json", "as_json", is_flag=True, help=_("Write one line, as in a .jsonl file."))
@click.option("--output", "-o", type=click.Path(), default=STANDARD_STREAM, help=_("Write to this file."))
def deal(
    seed: str | None, to_draw: str | None, players: str | None, rules: Rules | None, as_json: bool, output: str
) -> None:
    result = dispatch("deal", {"seed": seed, "to_draw": to_draw, "players": players, "rules": rules})
    position = {"comment": f"seed {result['seed']}", **result["position"]}
    write_output(output, (json.dumps(position) if as_json else _one_key_a_line(position)) + "\n", Kind.JSON_RECORD)


def _one_key_a_line(position: dict[str, Any]) -> str:
    """Easier to edit than JSON indented all the way down."""
    return "{\n" + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in position.items()) + "\n}"
