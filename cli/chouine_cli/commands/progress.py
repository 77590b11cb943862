"""`chouine-solve progress FOLDER`: what costs a player most over many deals, and whether it gets better."""

import click

from chouine.coach.history import spelling_of
from chouine.coach.progress import track_progress
from chouine.game.rules import Rules
from chouine.game.wording import Names, players_of, same_name
from chouine.review.records import by_deal
from chouine.search.limit import Limit
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.bulk.folders import Inputs
from chouine_cli.bulk.kept import as_noted, review_deals
from chouine_cli.commands.options import executor_options, json_option, limit_options, player_option, rules_option
from chouine_cli.terminal.console import json_line, print_error
from chouine_cli.terminal.files import STANDARD_STREAM
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output
from chouine_cli.terminal.progress import print_progress


@click.command(
    short_help=_("Find a player's level and costliest habits over many deals."),
    help=_(
        "Review the records in these folders or files, and sum up one player's losses by theme, by stage of the deal "
        "and over time. Deals are taken in the order of the dates written in them, or else of their files' names."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve progress club/ --player Anne\n"
        "  chouine-solve progress club/ --keep reviews.jsonl"
    ),
)
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(readable=False, allow_dash=True), metavar=_("FOLDER...")
)
@player_option
@json_option
@click.option(
    "--keep",
    type=click.Path(readable=False),
    metavar=_("FILE"),
    help=_("Keep the reviews in this file, so that the next run reviews only new or changed deals."),
)
@rules_option
@limit_options
@executor_options
def progress(
    paths: tuple[str, ...],
    player: str | None,
    as_json: bool,
    keep: str | None,
    jobs: int | None,
    scheduler: str | None,
    rules: Rules | None,
    limit: Limit,
) -> None:
    if keep == STANDARD_STREAM:
        raise click.UsageError(_("--keep needs a file"))
    inputs = Inputs(paths, outputs=[keep])
    check_output(keep, Kind.JOURNAL, in_use=inputs.files)
    records, refusal = inputs.read(rules)
    if refusal and not records.deals:
        raise refusal
    tables = [players_of(deal.sheet.end) for deal in records.deals]
    name = None if player is None or not tables else spelling_of(player, tables)
    theirs = [deal for deal, table in zip(records.deals, tables, strict=True) if name is None or _sat(name, table)]
    reviews = dict(zip(map(id, theirs), review_deals(theirs, limit, keep, jobs, scheduler), strict=True))
    try:
        result = track_progress([as_noted(deal, reviews.get(id(deal))) for deal in records.deals], name).to_json()
    except ChouineError:
        for warning in (*by_deal([(deal.label, deal.sheet.warnings) for deal in records.deals]), *records.warnings):
            print_error(warning)
        raise
    result["warnings"] += records.warnings
    if as_json:
        write_output(STANDARD_STREAM, json_line(result) + "\n", Kind.ANALYSIS)
    else:
        print_progress(result)
    if refusal:
        raise refusal


def _sat(name: str, table: Names) -> bool:
    return same_name(name) in map(same_name, table)
