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

from chouine.game.cards import UNKNOWN
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.protocol import Json, dispatch
from chouine.search.analysis import METHODS, ONLY, fair_view
from chouine.search.limit import Limit
from chouine.text.decoding import MOST_BYTES
from chouine.text.languages import _
from chouine_cli.commands.moment import read_moment
from chouine_cli.commands.options import (
    executor_options,
    json_option,
    limit_options,
    opponent_option,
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
        "FILE may be a record, in JSON or in the text notation: its last position is analysed, or that of --at.\n\n"
        "A .jsonl file holds one position a line, and is shared among all cores."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve position.json\n"
        "  chouine-solve position.json --fair --ms 3000\n"
        "  chouine-solve position.json --rules pagat --json\n"
        "  chouine-solve deal.txt --at 7 --holds KH\n"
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
@click.option(
    "--at", "trick", type=int, metavar="N", help=_("In a record, analyse this trick and not the last position.")
)
@click.option("--deal", type=int, metavar="N", help=_("In a match, look at this deal and not the last."))
@click.option("--try", "tried", metavar=_("MOVES"), help=_("First play these moves from there."))
@click.option("--holds", multiple=True, metavar=_("CARDS"), help=_("Suppose that the opponent holds these cards."))
@click.option(
    "--lacks", multiple=True, metavar=_("CARDS"), help=_("Suppose that the opponent holds none of these cards.")
)
@click.option("--explain", is_flag=True, help=_("Give the reasons in JSON too."))
@click.option("--against", metavar=_("MOVE"), help=_("Say why the best move is better than this one."))
@opponent_option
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
    deal: int | None,
    trick: int | None,
    tried: str | None,
    holds: tuple[str, ...],
    lacks: tuple[str, ...],
    explain: bool,
    against: str | None,
    opponent: str | None,
    **request: Any,
) -> None:
    # Keys that are not used stay out, since a bulk run resumes only if its request is the same.
    if holds or lacks:
        request["assume"] = [*({"holds": cards} for cards in holds), *({"lacks": cards} for cards in lacks)]
    if opponent:
        request["opponent"] = opponent
    if explain:
        request["explain"] = True
    if against is not None:
        request["against"] = against
    with open_input(file) as stream:
        lines, many = _holds_many(file, read_lines(stream))
        check_output(output, Kind.JOURNAL if many else Kind.ANALYSIS, in_use=[file])
        warn_of_idle_workers(many, scheduler)
        if request["method"] == "exact":
            warn_of_idle_options(("samples", "seed"), _("{option} has no effect with --method exact"))
        if many and (deal, trick, tried) != (None, None, None):
            raise click.UsageError(_("--deal, --at and --try take one record, not a list of positions"))
        if many:
            _solve_many(file, lines, rules, request, as_json, output=output, jobs=jobs, scheduler=scheduler)
            return
        with naming_file(file):
            position, allow = read_moment(b"".join(_within_limit(lines)), rules, deal, trick, tried)
    request |= {"allow": allow, "explain": explain or not (output or as_json)}
    with naming_file(file):
        analysis, interrupted = _analyse(position, request)
    if output or as_json:
        write_output(output or STANDARD_STREAM, json_line(analysis) + "\n", Kind.ANALYSIS)
    else:
        from chouine_cli.terminal.analysis import print_analysis

        view = fair_view(position) if request["fair"] else position.deduced()
        print_analysis(view, analysis, _beliefs(view, request))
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


def _beliefs(view: Position, request: Json) -> Json | None:
    if UNKNOWN not in view.hands[view.seat_after(view.player)]:
        return None
    from chouine.search.guessing import beliefs

    return beliefs(view, assume=request.get("assume")).to_json()


def _solve_many(
    file: str, lines: Iterable[bytes], rules: Rules | None, request: Json, as_json: bool, **options: Any
) -> None:
    from chouine_cli.bulk import Entry, line_entries, run_bulk
    from chouine_cli.bulk.analyses import analyse_line

    def show(entry: Entry, analysis: Json) -> None:
        print(_("{place}: {summary}").format(place=entry.label, summary=summary(analysis)))
        for reason in analysis["reasons"]:
            print("  " + reason["text"])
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
    work = partial(analyse_line, rules, request)
    run_bulk(line_entries(lines), work, show=None if as_json else show, settings=settings, total=total, **options)
