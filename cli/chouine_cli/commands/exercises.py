"""`chouine-solve exercises`: positions to solve, on the terminal or on a sheet to print."""

import secrets
from typing import Any

import click

from chouine.advice.themes import subjects
from chouine.coach.exercise import LEVELS
from chouine.coach.exercises import MOST_EXERCISES, make_exercises
from chouine.game.rules import Rules
from chouine.text.languages import _
from chouine_cli.bulk.folders import Inputs
from chouine_cli.commands.options import json_option, player_option, rules_option, sheet_option
from chouine_cli.html.sheet import render_sheet
from chouine_cli.terminal.console import json_line, print_error, progress_bar
from chouine_cli.terminal.exercises import print_exercises, state
from chouine_cli.terminal.files import STANDARD_STREAM
from chouine_cli.terminal.interrupts import run_until_interrupted
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output

_FRESH_SEEDS = 10**6
_USUAL_COUNT = 6  # they fill a sheet


@click.command(
    short_help=_("Set exercises, from the engine's play or from your own mistakes."),
    help=_(
        "Set positions with one clear idea, and give their answers. With records or folders of records, "
        "the exercises are the mistakes made there, the worst first."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve exercises --count 6 --html sheet.html\n"
        "  chouine-solve exercises --theme last_trick --level 3\n"
        "  chouine-solve exercises club/ --player Anne"
    ),
)
@click.argument("paths", nargs=-1, type=click.Path(readable=False, allow_dash=True), metavar=_("[FILE...]"))
@click.option(
    "--count",
    type=click.IntRange(1, MOST_EXERCISES),
    metavar="N",
    help=_("How many. By default 6, or with records every blunder."),
)
@click.option("--seed", metavar="N", help=_("The same seed gives the same exercises. By default, new ones each time."))
@click.option(
    "--theme",
    type=click.Choice(subjects(), case_sensitive=False),
    help=_("Only this idea, or this principle of the guide."),
)
@click.option(
    "--level", type=click.IntRange(LEVELS[0], LEVELS[-1]), metavar="N", help=_("Only this difficulty, from 1 to 5.")
)
@click.option("--players", default="2", metavar="N", help=_("How many play: 2, 3 or 4. By default, 2."))
@player_option
@rules_option
@json_option
@sheet_option
def exercises(
    paths: tuple[str, ...],
    seed: Any,
    player: str | None,
    rules: Rules | None,
    as_json: bool,
    html: str | None,
    **wanted: Any,
) -> None:
    if player and not paths:
        raise click.UsageError(_("--player needs the records to look in"))
    if as_json and html == STANDARD_STREAM:
        raise click.UsageError(_("--json and --html cannot both go to standard output"))
    inputs = Inputs(paths, outputs=[html])
    check_output(html, Kind.HTML, in_use=inputs.files)
    records, refusal = inputs.read(rules) if paths else (None, None)
    if refusal and records and not records.deals:
        raise refusal
    seed = secrets.randbelow(_FRESH_SEEDS) if seed is None and not records else seed or 0
    wanted["count"] = wanted["count"] or (None if records else _USUAL_COUNT)
    with progress_bar(_("Searching")):
        found, interrupted = run_until_interrupted(
            lambda stop: make_exercises(seed=seed, rules=rules, records=records, name=player, stop=stop, **wanted)
        )
    statements = [state(number, exercise) for number, exercise in enumerate(found.exercises, 1)]
    if html and statements and not interrupted:
        write_output(html, render_sheet(statements), Kind.HTML)
    if as_json:
        write_output(STANDARD_STREAM, json_line(found.to_json()) + "\n", Kind.ANALYSIS)
    elif statements and not html:
        print_exercises(statements)
    for warning in found.warnings:
        print_error(warning)
    if interrupted:
        raise KeyboardInterrupt
    if refusal:
        raise refusal
