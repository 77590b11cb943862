"""`chouine-solve progress FOLDER`: what costs a player most over many deals, and whether it gets better."""

from typing import Any

import click

from chouine.coach.progress import track_progress
from chouine.review.grades import Thresholds
from chouine.text.languages import _
from chouine_cli.bulk.reviews import Gathered, review_many
from chouine_cli.commands.options import executor_options, json_option, limit_options, player_option, rules_option
from chouine_cli.terminal.console import json_line
from chouine_cli.terminal.files import STANDARD_STREAM, records_in
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output
from chouine_cli.terminal.progress import print_progress


@click.command(
    short_help=_("Find a player's costliest habits over many deals, and the trend."),
    help=_(
        "Review the records in these folders or files, and sum up one player's losses by theme, by stage of the deal "
        "and over time. Within a folder, the files are taken in the order of their names: start those with the date."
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
    help=_("Keep the reviews in this file, so that the next run reviews only the deals added since."),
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
    **settings: Any,
) -> None:
    if keep == STANDARD_STREAM:
        raise click.UsageError(_("--keep needs a file"))
    files = records_in(paths)
    check_output(keep, Kind.JOURNAL, in_use=files)
    series = Gathered(Thresholds(), keep_deals=True)
    settings |= {"thresholds": Thresholds(), "open_cards": 0}
    refusal = review_many(files, settings, series, None, output=keep, jobs=jobs, scheduler=scheduler)
    reviews = series.to_json()
    if reviews["deals"] or not refusal:
        result = track_progress([reviews], player).to_json()
        result["warnings"] += reviews["warnings"]
        if as_json:
            write_output(STANDARD_STREAM, json_line(result) + "\n", Kind.ANALYSIS)
        else:
            print_progress(result)
    if refusal:
        raise refusal
