"""`chouine-solve review FILE...`: what was played badly, and how much of the result was luck."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from chouine.formats.documents import read_document
from chouine.formats.notation.writer import write_notation
from chouine.game.rules import Rules
from chouine.protocol import Json
from chouine.review.api import review_document
from chouine.review.budget import DEFAULT_OPEN_CARDS, MOST_OPEN_CARDS, Budget
from chouine.review.grades import FAULTS, Thresholds
from chouine.search.limit import Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine_cli.bulk.reviews import Gathered, holds_many, review_many
from chouine_cli.commands.options import executor_options, json_option, limit_options, rules_option
from chouine_cli.terminal.console import json_line, progress_bar, safe_text
from chouine_cli.terminal.files import (
    STANDARD_STREAM,
    naming_file,
    read_bytes,
    refuse_to_replace_input,
    reporting_file_errors,
    write_atomically,
)
from chouine_cli.terminal.interrupts import run_until_interrupted
from chouine_cli.terminal.review import print_review, print_series_deals, print_series_summary

_FILE = click.Path(readable=False, allow_dash=True)


@click.command(
    short_help=_("Grade the moves of a deal or a match, and tell luck from skill."),
    help=_(
        "Review the deal or the match in FILE, written as JSON or in the text notation. Each move is graded on what "
        "its player could see. With several files, each player's figures are pooled.\n\n"
        "--ms is for the whole review, and --samples for the first look at each move. Without --ms, a review "
        "repeats exactly."
    ),
    epilog=_(
        "\b\nA record in the text notation:\n"
        "  players: Anne, Bruno\n"
        "  dealer: Bruno\n"
        "  turn-up: 9H\n"
        "  hand Anne: KS QS 10H 9D 7C\n"
        "  1. 7C 8C / AS\n"
        "  2. 8D 9D / JC\n"
        "  3. KS mariage 7S / 10D\n\n"
        "\b\nExamples:\n"
        "  chouine-solve review deal.txt\n"
        "  chouine-solve review match.txt --html report.html\n"
        "  chouine-solve review club/*.txt --output reviews.jsonl"
    ),
)
@click.argument("files", nargs=-1, required=True, type=_FILE, metavar=_("FILE..."))
@json_option
@click.option("--html", type=_FILE, metavar=_("FILE"), help=_("Write a report with a replay and a quiz to this file."))
@click.option(
    "--thresholds",
    metavar="2,4,8",
    callback=lambda _ctx, _option, value: Thresholds() if value is None else _read_thresholds(value),
    help=_("The least loss of an inaccuracy, a mistake and a blunder, in points of a hundred."),
)
@click.option(
    "--open-cards",
    type=click.IntRange(0, MOST_OPEN_CARDS),
    metavar="N",
    help=_("Solve with open cards from this many cards to draw. By default {default}, or as --ms allows.").format(
        default=DEFAULT_OPEN_CARDS
    ),
)
@click.option(
    "--convert",
    type=click.Choice(("text", "json"), case_sensitive=False),
    help=_("Only check the record, and print it in this form."),
)
@rules_option
@limit_options
@click.option(
    "--output",
    "-o",
    type=_FILE,
    metavar=_("FILE"),
    help=_("Write JSON to this file, a line for each input. An interrupted run over many files resumes from it."),
)
@executor_options
def review(
    files: tuple[str, ...],
    as_json: bool,
    html: str | None,
    convert: str | None,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
    **settings: Any,
) -> None:
    _check_targets(files, [target for target in (html, output) if target])
    if convert:
        _convert(files, convert, settings["rules"], output)
        return
    for target in filter(None, (html, output)):
        refuse_to_replace_input(target)
    show_table = not as_json and STANDARD_STREAM not in (html, output)
    if holds_many(files):
        series = Gathered(settings["thresholds"], keep_deals=as_json or bool(html))
        show = print_series_deals if show_table else None
        refusal = review_many(files, settings, series, show, output=output, jobs=jobs, scheduler=scheduler)
        if series.whole.players:
            _finish_series(series, show_table, as_json and not output, html)
        if refusal:
            raise refusal
        return
    with naming_file(files[0]):
        result, interrupted = _review_one(read_bytes(files[0]), **settings)
    if not interrupted:  # an earlier, whole review must not give way to a rough one
        _write_report(result, html)
        if output:
            write_atomically(output, json_line(result) + "\n")
    if show_table:
        print_review(result)
    elif as_json and not output:
        write_atomically(STANDARD_STREAM, json_line(result) + "\n")
    if interrupted:
        raise KeyboardInterrupt


def _read_thresholds(text: str) -> Thresholds:
    parts = text.replace("%", "").replace(";", " ").replace("/", " ").split()
    parts = [part.strip(",").replace(",", ".") for part in parts] if len(parts) > 1 else "".join(parts).split(",")
    try:
        points = [float(part) for part in parts]
    except ValueError:
        points = []
    if len(points) != len(FAULTS) or not all(0 < point <= 100 for point in points):
        message = _("{value} is not three numbers above 0 and at most 100, such as 2,4,8").format(value=quote(text))
        raise InvalidInputError("out_of_range", message, "--thresholds")
    return Thresholds(**{name: round(point / 100, 9) for name, point in zip(FAULTS, points, strict=True)})


def _check_targets(files: Sequence[str], targets: Sequence[str]) -> None:
    """Before the work, so that a slip costs neither a record nor the wait."""
    taken = {Path(file).resolve() for file in files if file != STANDARD_STREAM}
    for target in targets:
        if target == STANDARD_STREAM:
            continue
        path = Path(target).resolve()
        if path in taken:
            raise InvalidInputError("file", _("this file is already in use here; choose another"), target)
        taken.add(path)
        with reporting_file_errors(target):
            path.parent.stat()
            if path.is_dir():
                raise IsADirectoryError


def _convert(files: Sequence[str], form: str, rules: Rules | None, output: str | None) -> None:
    if len(files) > 1:
        raise click.UsageError(_("--convert takes one file"))
    with naming_file(files[0]):
        document = read_document(read_bytes(files[0]), rules=rules)
    text = json_line(document.to_json()) + "\n" if form == "json" else write_notation(document)
    if output in (None, STANDARD_STREAM):
        text = "\n".join(map(safe_text, text.split("\n")))
    write_atomically(output or STANDARD_STREAM, text)


def _review_one(
    data: bytes, rules: Rules | None, limit: Limit, thresholds: Thresholds, open_cards: int | None
) -> tuple[Json, bool]:
    document = read_document(data, rules=rules)
    with progress_bar(_("Reviewing"), 1) as update:
        return run_until_interrupted(
            lambda stop: review_document(
                document, thresholds, Budget.begin(limit, open_cards, stop), lambda done: update(completed=done)
            ).to_json()
        )


def _finish_series(series: Gathered, show_table: bool, print_json: bool, html: str | None) -> None:
    _write_report(series.to_json(), html)
    if show_table:
        print_series_summary(series.to_json())
    if print_json:
        write_atomically(STANDARD_STREAM, json_line(series.to_json()) + "\n")


def _write_report(result: Json, html: str | None) -> None:
    if html:
        from chouine_cli.web.report import render_report

        write_atomically(html, render_report(result))
