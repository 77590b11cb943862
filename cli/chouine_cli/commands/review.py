"""`chouine-solve review FILE...`: what was played badly, and how much of the result was luck."""

from collections.abc import Sequence
from typing import Any

import click

from chouine.formats.documents import read_document
from chouine.formats.notation.writer import write_notation
from chouine.game.evening import warnings_of
from chouine.game.rules import Rules
from chouine.protocol import Json
from chouine.review.api import review_document
from chouine.review.budget import DEFAULT_OPEN_CARDS, MOST_OPEN_CARDS, Budget
from chouine.review.grades import FAULTS, Thresholds
from chouine.search.inquiry import Opponent
from chouine.search.limit import RANGES, Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine_cli.bulk.folders import Inputs
from chouine_cli.bulk.reviews import Gathered, review_many
from chouine_cli.commands.options import (
    conflict,
    executor_options,
    json_option,
    limit_options,
    opponent_option,
    rules_option,
    warn_of_idle_options,
    warn_of_idle_workers,
)
from chouine_cli.terminal.console import json_line, print_error, progress_bar, safe_text
from chouine_cli.terminal.files import STANDARD_STREAM, naming_file, read_bytes
from chouine_cli.terminal.interrupts import run_until_interrupted
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output
from chouine_cli.terminal.review import print_review, print_series_deals, print_series_summary

_FILE = click.Path(readable=False, allow_dash=True)
_FORMS = {"text": Kind.TEXT_RECORD, "json": Kind.JSON_RECORD}


@click.command(
    short_help=_("Grade the moves of a deal or a match, and tell luck from skill."),
    help=_(
        "Review the deal or the match in FILE, written as JSON or in the text notation. Each move is graded on what "
        "its player could see. With several files or a folder, each player's figures are pooled.\n\n"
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
        "  chouine-solve review club/ --output reviews.jsonl"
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
    type=click.Choice(_FORMS, case_sensitive=False),
    help=_("Only check the record, and print it in this form."),
)
@opponent_option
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
    if convert:
        if html or (as_json and convert != "json"):
            raise conflict(f"--convert {convert}", "--html" if html else "--json")
        _convert(files, convert, settings["rules"], output)
        return
    if html == STANDARD_STREAM and (output == STANDARD_STREAM or (as_json and not output)):
        raise conflict("--html -", "--output -" if output else "--json")
    inputs = Inputs(files, outputs=(html, output))
    many = inputs.holds_many
    if many and html and output == STANDARD_STREAM:
        raise conflict("--html", "--output -")
    check_output(html, Kind.HTML, in_use=files)
    check_output(output, Kind.JOURNAL if many else Kind.REVIEW, in_use=[*files, html])
    warn_of_idle_workers(many, scheduler)
    show_table = not as_json and STANDARD_STREAM not in (html, output)
    if many:
        series = Gathered(settings["thresholds"], keep_deals=as_json or bool(html))
        show = print_series_deals if show_table else None
        refusal = review_many(inputs, settings, series, show, output=output, jobs=jobs, scheduler=scheduler)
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
            write_output(output, json_line(result) + "\n", Kind.REVIEW)
    if show_table:
        print_review(result)
    elif as_json and not output:
        write_output(STANDARD_STREAM, json_line(result) + "\n", Kind.REVIEW)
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


def _convert(files: Sequence[str], form: str, rules: Rules | None, output: str | None) -> None:
    if len(files) > 1:
        raise click.UsageError(_("--convert takes one file"))
    check_output(output, _FORMS[form], in_use=files)
    idle = (*RANGES, "thresholds", "open_cards", "opponent", "jobs", "scheduler")
    warn_of_idle_options(idle, _("{option} has no effect with --convert"))
    with naming_file(files[0]):
        document = read_document(read_bytes(files[0]), rules=rules)
    for warning in warnings_of(document):
        print_error(warning if files[0] == STANDARD_STREAM else f"{files[0]}: {warning}")
    text = json_line(document.to_json()) + "\n" if form == "json" else write_notation(document)
    if output in (None, STANDARD_STREAM):
        text = "\n".join(map(safe_text, text.split("\n")))
    write_output(output or STANDARD_STREAM, text, _FORMS[form])


def _review_one(
    data: bytes,
    rules: Rules | None,
    limit: Limit,
    thresholds: Thresholds,
    open_cards: int | None,
    opponent: Opponent | None,
) -> tuple[Json, bool]:
    document = read_document(data, rules=rules, lenient=True)
    with progress_bar(_("Reviewing"), 1) as update:
        return run_until_interrupted(
            lambda stop: review_document(
                document,
                thresholds,
                Budget.begin(limit, open_cards, stop, opponent),
                lambda done: update(completed=done),
            ).to_json()
        )


def _finish_series(series: Gathered, show_table: bool, print_json: bool, html: str | None) -> None:
    _write_report(series.to_json(), html)
    if show_table:
        print_series_summary(series.to_json())
    if print_json:
        write_output(STANDARD_STREAM, json_line(series.to_json()) + "\n", Kind.REVIEW)


def _write_report(result: Json, html: str | None) -> None:
    if html:
        from chouine_cli.html.report import render_report

        write_output(html, render_report(result), Kind.HTML)
