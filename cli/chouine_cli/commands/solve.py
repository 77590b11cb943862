"""`chouine-solve FILE`: the analysis of one position, or of one on each line."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import click

from chouine.formats.json.record import read_position
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.protocol import Json, dispatch
from chouine.search.analysis import METHODS, ONLY
from chouine.search.limit import Limit
from chouine.text.decoding import MOST_BYTES
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _
from chouine_cli.commands.options import (
    executor_options,
    json_option,
    limit_options,
    rules_option,
    warn_of_idle_options,
    warn_of_idle_workers,
)
from chouine_cli.terminal.console import json_line, progress_bar
from chouine_cli.terminal.files import STANDARD_STREAM, naming_file, open_input, read_lines
from chouine_cli.terminal.interrupts import run_until_interrupted
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output
from chouine_cli.terminal.verdicts import summary

_LINES_SUFFIXES = (".jsonl", ".ndjson")


@click.command(
    short_help=_("Analyse a position. This is the default command."),
    help=_(
        "Analyse the position in FILE, or on standard input if FILE is -. The answer is exact if every card is "
        "known or can be deduced, and an estimate otherwise. Ctrl-C shows what has been proved so far.\n\n"
        "A .jsonl file holds one position a line, and is shared among all cores."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve position.json\n"
        "  chouine-solve position.json --fair --ms 3000\n"
        "  chouine-solve position.json --rules pagat --json\n"
        "  chouine-solve positions.jsonl --output results.jsonl"
    ),
)
@click.argument("file", type=click.Path(readable=False, allow_dash=True), metavar=_("FILE"))
@json_option
@click.option("--fair", is_flag=True, help=_("First hide every card that the player to move cannot see."))
@click.option(
    "--method",
    type=click.Choice(METHODS, case_sensitive=False),
    help=_("By default, exact if every card is known, else playout."),
)
@click.option(
    "--only",
    type=click.Choice(ONLY, case_sensitive=False),
    help=_("Prove only the best move and its margin, or only who wins. Both are faster."),
)
@rules_option
@limit_options
@click.option(
    "--output",
    "-o",
    type=click.Path(readable=False),
    metavar=_("FILE"),
    help=_("Write JSON to this file. An interrupted run over many positions resumes from it."),
)
@executor_options
def solve(
    file: str,
    as_json: bool,
    rules: Rules | None,
    output: str | None,
    jobs: int | None,
    scheduler: str | None,
    **request: Any,
) -> None:
    with open_input(file) as stream:
        lines, many = _holds_many(file, read_lines(stream))
        check_output(output, Kind.JOURNAL if many else Kind.ANALYSIS, in_use=[file])
        warn_of_idle_workers(many, scheduler)
        if request["method"] == "exact":
            warn_of_idle_options(("samples", "seed"), _("{option} has no effect with --method exact"))
        if many:
            _solve_many(file, lines, rules, request, as_json, output=output, jobs=jobs, scheduler=scheduler)
            return
        with naming_file(file):
            position = _read_one(b"".join(_within_limit(lines)), rules)
    with naming_file(file):
        analysis, interrupted = _analyse(position, request)
    if output or as_json:
        write_output(output or STANDARD_STREAM, json_line(analysis) + "\n", Kind.ANALYSIS)
    else:
        from chouine_cli.terminal.analysis import print_analysis

        print_analysis(position.deduced().view() if request["fair"] else position, analysis)
    if interrupted:
        raise KeyboardInterrupt


def _holds_many(file: str, lines: Iterator[bytes]) -> tuple[Iterable[bytes], bool]:
    """Where the name does not tell, two lines that each begin an object do."""
    suffix = Path(file).suffix.lower()
    if suffix == ".json":
        return lines, False
    head: list[bytes] = []
    filled: list[bytes] = []
    for line in _within_limit(lines):
        head.append(line)
        if line.strip():
            filled.append(line.strip())
            if len(filled) == 2:
                break
    if suffix in _LINES_SUFFIXES:
        many = filled[:1] not in ([b"{"], [b"["])  # an indented document, whatever its name
    else:
        many = len(filled) == 2 and filled[0].endswith(b"}") and all(text.startswith(b"{") for text in filled)
    return chain(head, lines), many


def _within_limit(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Stops just beyond the limit, which the reader then reports."""
    size = 0
    for line in lines:
        yield line
        size += len(line)
        if size > MOST_BYTES:
            return


def _read_one(data: bytes, rules: Rules | None) -> Position:
    try:
        return read_position(data, rules=rules)
    except InvalidInputError as error:
        if error.code != "syntax" or not _is_text_record(data):
            raise
        message = _("this is a record in the text notation, not a position; use chouine-solve review")
        raise InvalidInputError(error.code, message) from None


def _is_text_record(data: bytes) -> bool:
    from chouine.formats.documents import read_document

    try:
        read_document(data)
    except ChouineError as error:
        return error.code == "illegal_move"
    return True


def _analyse(position: Position, request: Json) -> tuple[Json, bool]:
    reports: list[Json] = []
    watch = reports.append if sys.stderr.isatty() else None
    with ExitStack() as stack:
        updates: list[Callable[..., None]] = []

        def show_progress() -> None:
            if not updates:  # only now, so that a quick answer does not wait for the bar to load
                updates.append(stack.enter_context(progress_bar(_("Searching"))))
            if reports:
                so_far = reports.pop()
                text = _("Searching, so far {best}").format(best=summary(so_far, labelled=False))
                updates[0](description=text)

        return run_until_interrupted(
            lambda stop: dispatch("analyse", {"position": position, **request}, stop=stop, progress=watch),
            show_progress,
        )


def _solve_many(
    file: str, lines: Iterable[bytes], rules: Rules | None, request: Json, as_json: bool, **options: Any
) -> None:
    from chouine_cli.bulk import Entry, line_entries, run_bulk

    def show(entry: Entry, analysis: Json) -> None:
        print(_("{place}: {summary}").format(place=entry.label, summary=summary(analysis)))
        for warning in analysis["warnings"]:
            print("  " + _("Warning: {warning}").format(warning=warning))

    limit: Limit = request["limit"]
    settings = rules, sorted((request | {"limit": replace(limit, threads=None)}).items())
    if options["jobs"] != 1 or options["scheduler"]:  # the cores are busy with other positions
        request = request | {"limit": replace(limit, threads=limit.threads or 1)}
    total = None
    if sys.stderr.isatty() and file != STANDARD_STREAM and Path(file).is_file():
        with open_input(file) as stream:
            total = sum(1 for _entry in line_entries(read_lines(stream)))
    work = partial(_analyse_line, rules, request)
    run_bulk(line_entries(lines), work, show=None if as_json else show, settings=settings, total=total, **options)


def _analyse_line(rules: Rules | None, request: Json, line: bytes) -> Json:
    return dispatch("analyse", {"position": read_position(line, rules=rules), **request})
