"""Who plays in the arena: the names people type, such as `engine:ms=50`, read into values that workers can take."""

import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from chouine.formats.json.start import MOST_NAME_LENGTH
from chouine.game.position import Position
from chouine.game.wording import same_name
from chouine.principles.player import CODES
from chouine.search.limit import Limit
from chouine.search.players import LEVELS
from chouine.search.result import PrincipleCode
from chouine.search.weights import load_weights
from chouine.text.errors import InvalidInputError, quote, unknown_value
from chouine.text.languages import _
from chouine.text.values import wrong_type

Strategy = Callable[[Position], str | Sequence[str]]

DEFAULT_MS = 100
_LIMIT_OPTIONS = ("ms", "samples", "threads", "memory_mb")
_SEARCHERS = ("pimc", "engine", "ismcts")


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    kind: str
    limit: Limit
    level: int = max(LEVELS)
    weights: Path | None = None
    command: tuple[str, ...] = ()
    strategy: Strategy | None = None
    without: PrincipleCode | None = None


def read_entrant(name: str | Strategy, limit: Limit) -> Entrant:
    """`limit` holds for a player whose name sets none of its own."""
    if callable(name):
        return _function_entrant(name, limit)
    if not isinstance(name, str):
        raise wrong_type(name, _("a player's name, or a function"), "player")
    kind, _colon, options = (part.strip() for part in name.partition(":"))
    kind = kind.lower()
    numbered = {f"level{level}": level for level in LEVELS}
    levels = numbered | {title: level for level, title in LEVELS.items()}
    if kind == "command":
        return Entrant(name, kind, _read_limit("", limit), command=_read_command(options))
    if kind == "network":
        return Entrant(name, kind, limit, weights=_read_weights(options) if options else None)
    if kind == "guide":
        return Entrant(name, kind, limit, without=_read_left_out(options) if options else None)
    if kind in ("random", "heuristic"):
        if options:
            raise _bad_player(_("the player {player} takes no options").format(player=kind))
        return Entrant(name, kind, limit)
    if kind in _SEARCHERS:
        return Entrant(name, kind, _read_limit(options, limit))
    if kind in levels:
        return Entrant(name, "engine", _read_limit(options, limit), level=levels[kind])
    known = ("random", "heuristic", "guide", "network", *_SEARCHERS, *levels, "command:PROGRAM")
    raise unknown_value(name, known, "player")


def distinct_names(names: Sequence[str]) -> list[str]:
    """Short enough for a record, and numbered where a review would take two players for one."""
    room = MOST_NAME_LENGTH - len(" (1)")
    short = [name if len(name) <= room else "…" + name[1 - room :] for name in names]
    if len(set(map(same_name, short))) == len(short):
        return short
    return [f"{name} ({number})" for number, name in enumerate(short, 1)]


def _function_entrant(strategy: Strategy, limit: Limit) -> Entrant:
    from loky import wrap_non_picklable_objects

    name = getattr(getattr(strategy, "func", strategy), "__name__", type(strategy).__name__)  # `func`: a partial's
    # Wrapped, a lambda or a closure can be sent to any pool.
    return Entrant(name, "function", limit, strategy=wrap_non_picklable_objects(strategy, keep_wrapper=False))


def _read_limit(options: str, shared: Limit) -> Limit:
    values: dict[str, int] = {}
    for option in options.split(",") if options else ():
        key, _equals, value = (part.strip() for part in option.partition("="))
        if key not in _LIMIT_OPTIONS:
            raise unknown_value(key, (f"{known}=N" for known in _LIMIT_OPTIONS), "player")
        if key in values or not (value.isdecimal() and len(value) <= 20):
            raise _bad_player(_("{option}: give {key} once, as a whole number").format(option=quote(option), key=key))
        values[key] = int(value)
    if "ms" in values or "samples" in values:
        shared = replace(shared, ms=None, samples=None)
    limit = replace(shared, **values)
    # The arena already keeps every core busy with deals.
    return replace(limit, ms=limit.ms if limit.ms or limit.samples else DEFAULT_MS, threads=limit.threads or 1)


def _read_left_out(option: str) -> PrincipleCode:
    choices = {f"without={code}": code for code in CODES}
    if (code := choices.get("".join(option.lower().split()))) is None:
        raise unknown_value(option, choices, "player")
    return code


def _read_weights(text: str) -> Path:
    path = Path(text).expanduser().absolute()
    load_weights(path)
    return path


def _read_command(text: str) -> tuple[str, ...]:
    lexer = shlex.shlex(text, posix=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    if sys.platform == "win32":  # there a backslash is part of a path
        lexer.escape = ""
    try:
        words = list(lexer)
    except ValueError as error:
        raise _bad_player(_("a quotation is not closed in {command}").format(command=quote(text))) from error
    if not words or not shutil.which(words[0]):
        raise _bad_player(_("there is no program called {command}").format(command=quote(words[0] if words else "")))
    return tuple(words)


def _bad_player(message: str) -> InvalidInputError:
    return InvalidInputError("bad_player", message, "player")
