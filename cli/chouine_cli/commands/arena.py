"""`chouine-solve arena`: which of two players is stronger."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NoReturn

import click

from chouine.arena import ArenaResult
from chouine.arena.entrants import DEFAULT_MS, distinct_names
from chouine.arena.run import DEFAULT_PAIRS, DEFAULT_TIMEOUT, Arena
from chouine.arena.score import Estimate
from chouine.game.cards import EXCHANGE
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.jobs.executors import open_executor
from chouine.search.limit import Limit
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _, current_language, ngettext
from chouine_cli.commands.moment import read_moment
from chouine_cli.commands.options import executor_options, json_option, rules_option, warn_of_idle_workers
from chouine_cli.terminal.console import json_line, print_error, progress_bar, safe_text
from chouine_cli.terminal.files import naming_file, read_bytes, reporting_file_errors
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import write_output

SEQUENTIAL_PAIRS = 10_000
_FORFEITS_LISTED = 5


@click.command(
    short_help=_("Play two players against each other."),
    help=_(
        "Play two players against each other, every deal from both seats, and print the first one's score.\n\n"
        "A player is random, heuristic, guide, pimc, network, network:WEIGHTS, engine, level1 to level5, ismcts, or "
        "command:PROGRAM for a program that speaks the engine protocol. One that searches may have its own limit, "
        "as in engine:ms=50 or pimc:samples=20."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve arena network heuristic --pairs 1000\n"
        "  chouine-solve arena engine:ms=100 engine:ms=10 --sequential\n"
        "  chouine-solve arena engine 'command:./my-engine --fast' --records games"
    ),
)
@click.argument("first", metavar=_("FIRST"))
@click.argument("second", metavar=_("SECOND"))
@click.option(
    "--pairs",
    type=int,
    metavar="N",
    help=_("How many deals, each played twice. By default {fixed}, or at most {most} with --sequential.").format(
        fixed=DEFAULT_PAIRS, most=SEQUENTIAL_PAIRS
    ),
)
@click.option(
    "--players",
    type=int,
    metavar="N",
    help=_("With 3 or 4, the first player takes each seat in turn, and the second all the others."),
)
@click.option(
    "--start",
    type=click.Path(readable=False, allow_dash=True),
    metavar=_("FILE"),
    help=_("Start every deal from this position, with its hidden cards dealt at random."),
)
@click.option(
    "--match",
    type=int,
    default=1,
    metavar="N",
    help=_("Play matches of N deals, in which the engine learns its opponent from the earlier ones."),
)
@click.option("--sequential", is_flag=True, help=_("Stop as soon as one player is clearly stronger."))
@click.option("--seed", type=int, default=0, metavar="N", help=_("Which deals. By default, 0."))
@click.option(
    "--ms",
    type=int,
    metavar="N",
    help=_("Milliseconds a move, for players with no limit of their own. By default, {ms}.").format(ms=DEFAULT_MS),
)
@click.option("--samples", type=int, metavar="N", help=_("Samples a move instead of a time, so that games repeat."))
@click.option(
    "--timeout",
    type=float,
    default=DEFAULT_TIMEOUT,
    metavar=_("SECONDS"),
    help=_("How late an outside program may reply before it forfeits. By default, {seconds:g}.").format(
        seconds=DEFAULT_TIMEOUT
    ),
)
@click.option("--records", type=click.Path(), metavar=_("FOLDER"), help=_("Save every game in this new folder."))
@rules_option
@executor_options
@json_option
def arena(
    first: str,
    second: str,
    pairs: int | None,
    players: int | None,
    start: str | None,
    match: int,
    sequential: bool,
    seed: int,
    ms: int | None,
    samples: int | None,
    timeout: float,
    records: str | None,
    rules: Rules | None,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    warn_of_idle_workers(True, scheduler)
    if pairs is None:
        pairs = SEQUENTIAL_PAIRS if sequential else DEFAULT_PAIRS
    position = None if start is None else _read_start(start, rules)
    seats = len(position.hands) if position else players or 2
    save = None if records is None else _saver(Path(records), pairs, seats)
    limit = Limit(ms=ms, samples=samples)
    run = Arena(
        first,
        second,
        pairs=pairs,
        players=players,
        start=position,
        match=match,
        seed=seed,
        rules=rules,
        limit=limit,
        sequential=sequential,
        timeout=timeout,
    )
    try:
        with open_executor(jobs, scheduler) as executor, progress_bar(_("Playing"), pairs) as update:
            result = run.play(
                executor, lambda done, score: update(completed=done, description=f"{done}: {_percent(score)}"), save
            )
    except (KeyboardInterrupt, ChouineError) as error:
        if isinstance(error, ChouineError) and error.code == "never_started":
            _end_with_programs_error(error)
        if run.tally.pairs:
            _print(run.tally.result(interrupted=True), as_json)
        raise
    _print(result, as_json)


def _read_start(file: str, rules: Rules | None) -> Position:
    with naming_file(file):
        position = read_moment(read_bytes(file), rules, None, None, None)[0]
    for warning in position.warnings:
        print_error(warning)
    return position


def _end_with_programs_error(error: ChouineError) -> NoReturn:
    """The program's own lines come first, and stay lines."""
    heading, *lines = error.message.split("\n")
    for line in lines:
        click.echo("  " + safe_text(line.expandtabs()), err=True)
    raise InvalidInputError(error.code, heading) from None


def _print(result: ArenaResult, as_json: bool) -> None:
    click.echo(json_line(result.to_json()) if as_json else "\n".join(map(safe_text, _report(result))))


def _saver(folder: Path, pairs: int, seats: int) -> Callable[[dict[str, Any]], None]:
    with reporting_file_errors(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise InvalidInputError("file", _("records need a new or empty folder"), str(folder))
    games = count()

    def save(record: dict[str, Any]) -> None:
        pair, seat = divmod(next(games), seats)
        with reporting_file_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        name = f"{pair + 1:0{len(str(pairs))}}{'abcd'[seat]}.json"
        write_output(folder / name, json_line(record) + "\n", Kind.JSON_RECORD)

    return save


def _report(result: ArenaResult) -> list[str]:
    first, second = names = distinct_names(result.players)
    heading = ngettext(
        "{first} against {second}: {pairs} pair of deals, seed {seed}, {seconds} s",
        "{first} against {second}: {pairs} pairs of deals, seed {seed}, {seconds} s",
        result.pairs,
    )
    if result.seats > 2:
        heading = ngettext(
            "{first} against {second} in the other seats: {pairs} deal from each seat, seed {seed}, {seconds} s",
            "{first} against {second} in the other seats: {pairs} deals from each seat, seed {seed}, {seconds} s",
            result.pairs,
        )
    lines = [
        heading.format(
            first=first, second=second, pairs=result.pairs, seed=result.seed, seconds=_number(result.seconds, 1)
        ),
        _("Score, luck subtracted: {score}").format(score=_estimate(result.score))
        if result.seats == 2
        else _("With {count} players, an even score is {par}.").format(
            count=result.seats, par=_percent(1 / result.seats)
        ),
        _("Score as played: {score}; won {wins}, drawn {draws}, lost {losses}").format(
            score=_estimate(result.raw_score), wins=result.wins, draws=result.draws, losses=result.losses
        ),
        _("Neither player is shown to be stronger.")
        if result.stronger is None
        else _("{player} is stronger.").format(player=names[result.stronger]),
    ]
    for seat, estimate in enumerate(result.by_seat):
        lines.append(_("{player} in seat {seat}: {score}").format(player=first, seat=seat, score=_estimate(estimate)))
    for player, counts in zip(names, result.announcements, strict=True):
        made = ", ".join(f"{_('exchange') if kind == EXCHANGE else kind} {count}" for kind, count in counts.items())
        lines.append(_("Announced by {player}: {counts}").format(player=player, counts=made))
    if result.interrupted:
        lines.insert(0, _("The run was cut short. This is the score so far."))
    for player, timing in zip(names, result.move_ms, strict=True):
        if timing:
            mean, p99, most = (_number(ms, 2) for ms in (timing.mean, timing.p99, timing.most))
            message = _("{player}: {mean} ms a move, 99th percentile {p99} ms, longest {most} ms")
            lines.append(message.format(player=player, mean=mean, p99=p99, most=most))
    for forfeit in result.forfeits[:_FORFEITS_LISTED]:
        message = _("{player} forfeited in pair {pair}: {cause}")
        lines.append(message.format(player=names[forfeit.player], pair=forfeit.pair, cause=forfeit.message))
    if len(result.forfeits) > _FORFEITS_LISTED:
        lines.append(_("{count} deals were forfeited in all; --json lists them.").format(count=len(result.forfeits)))
    return lines


def _estimate(estimate: Estimate) -> str:
    mean, low, high = map(_percent, estimate)
    return _("{mean} (95% interval {low} to {high})").format(mean=mean, low=low, high=high)


def _percent(share: float) -> str:
    return _number(100 * share, 1) + ("\u00a0%" if current_language() == "fr" else "%")


def _number(value: float, decimals: int) -> str:
    return f"{value:.{decimals}f}".replace(".", "," if current_language() == "fr" else ".")
