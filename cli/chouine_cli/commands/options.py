"""Options that several commands share."""

import functools
from collections.abc import Callable, Container
from typing import Any

import click
from click.core import ParameterSource
from click.shell_completion import CompletionItem

from chouine.formats.json.rules import read_rules
from chouine.game.rules import PRESETS, Rules
from chouine.search.inquiry import OPPONENTS
from chouine.search.limit import DEFAULT_MEMORY_MB, RANGES, read_limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.loose_json import load_json
from chouine_cli.terminal.console import print_error

Callback = Callable[..., Any]


def limit_options(command: Callback) -> Callback:
    """Adds --ms, --samples, --seed, --threads and --memory-mb, and passes them as one argument, `limit`."""
    helps = {
        "ms": _("Stop searching after this many milliseconds."),
        "samples": _("How many layouts of the hidden cards an estimate tries."),
        "seed": _("With --samples and without --ms, makes an estimate repeat exactly."),
        "threads": _("How many threads search. By default, one a core."),
        "memory_mb": _(
            "The most memory for the search, in megabytes. By default {default}, or less in a small container."
        ).format(default=DEFAULT_MEMORY_MB),
    }

    @functools.wraps(command)
    def with_limit(*args: Any, **options: Any) -> Any:
        limit = read_limit({name: options.pop(name) for name in RANGES})
        return command(*args, limit=limit, **options)

    for name in reversed(RANGES):
        click.option(f"--{name.replace('_', '-')}", metavar="N", help=helps[name])(with_limit)
    return with_limit


def rules_option(command: Callback) -> Callback:
    """Adds --rules, and passes `rules`: Rules, or None if the option was not given."""
    text = _("lavardin, pagat or mondoubleau, or options such as pagat,repeat=true. Replaces a file's own rules.")
    return click.option(
        "--rules",
        metavar=_("RULES"),
        help=text,
        callback=lambda _ctx, _option, value: None if value is None else _read_rules_option(value),
        shell_complete=lambda _ctx, _option, start: [
            CompletionItem(name) for name in PRESETS if name.startswith(start)
        ],
    )(command)


def sheet_option(command: Callback) -> Callback:
    """Adds and passes `html`."""
    file, text = click.Path(readable=False, allow_dash=True), _("Write a sheet to print to this file.")
    return click.option("--html", type=file, metavar=_("FILE"), help=text)(command)


def opponent_option(command: Callback) -> Callback:
    """Adds and passes `opponent`, which is None if the option was not given."""
    text = _("equal (the default): chances between equals. unknown: the engine's own, against a mixture of styles.")
    return click.option("--opponent", type=click.Choice(OPPONENTS, case_sensitive=False), help=text)(command)


def json_option(command: Callback) -> Callback:
    """Adds --json, and passes `as_json`."""
    return click.option("--json", "as_json", is_flag=True, help=_("Print JSON, for programs."))(command)


def player_option(command: Callback) -> Callback:
    """Adds and passes `player`."""
    return click.option("--player", metavar=_("NAME"), help=_("Whose moves to look at."))(command)


def executor_options(command: Callback) -> Callback:
    """Adds and passes `jobs` and `scheduler`, the arguments of `open_executor`."""
    text = _("Spread the work over the Dask cluster at this address.")
    click.option("--scheduler", metavar=_("ADDRESS"), help=text)(command)
    text = _("How many processes share the work. By default, one a core.")
    return click.option("--jobs", type=int, metavar="N", help=text)(command)


def conflict(first: str, second: str) -> InvalidInputError:
    """For two options that each ask for an output, of which only one could be given."""
    message = _("{first} and {second} cannot be used together; choose one")
    return InvalidInputError("conflict", message.format(first=first, second=second))


def warn_of_idle_options(names: Container[str], message: str) -> None:
    """Says `message` of each {option} that was given among the parameters called `names`."""
    context = click.get_current_context()
    for option in context.command.params:
        name = option.name or ""
        if name in names and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            print_error(message.format(option=option.opts[0]))


def warn_of_idle_workers(many: bool, scheduler: str | None) -> None:
    if not many:
        warn_of_idle_options(("jobs", "scheduler"), _("{option} has no effect on a single input"))
    elif scheduler:
        warn_of_idle_options(("jobs",), _("{option} has no effect with --scheduler"))


def _read_rules_option(text: str) -> Rules:
    if text.lstrip().startswith("{"):
        return read_rules(load_json(text))
    options: dict[str, str] = {}
    for part in text.split(","):
        key, equals, value = part.rpartition("=")
        key = key.strip() if equals else "preset"
        if key in options:
            message = _("the key {key} appears twice; keep one").format(key=quote(key))
            raise InvalidInputError("duplicate_key", message, "rules")
        options[key] = value
    return read_rules(options)
