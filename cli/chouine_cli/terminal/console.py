"""Writing to a terminal of any kind, or to a pipe. Rich loads only when something is drawn."""

import codecs
import io
import json
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from chouine.game.cards import CHOUINE, SUITS, UNKNOWN, rank_of, split_move, suit_of
from chouine.game.wording import spell_rank, spell_suit
from chouine.text.languages import _, current_language

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

_FRENCH_SUITS = {"S": "p", "H": "co", "D": "ca", "C": "t"}
_STAND_INS = {"œ": "oe", "Œ": "OE", "±": "+/-", "≥": ">=", "≤": "<=", "’": "'", "«": '"', "»": '"', "→": "->"}
_STAND_INS |= dict.fromkeys("–—−·", "-") | {spell_suit(suit): suit for suit in SUITS}
_REORDERING = {*range(0x202A, 0x202F), *range(0x2066, 0x206A)}


def tolerate_any_encoding() -> None:
    """What the console cannot show is written in plainer letters."""
    codecs.register_error("chouine-plain", _plainer)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="chouine-plain")


def make_console(*, stderr: bool = False) -> "Console":
    """Markup is off, so no user's text can be taken for it: style with rich.text.Text."""
    from rich.console import Console

    # Rich's own reading of NO_COLOR keeps bold and dim.
    colours: Any = None if os.environ.get("NO_COLOR") else "auto"
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, color_system=colours)


def safe_text(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        repr(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or ord(letter) in _REORDERING
        else letter
        for letter in text
    )


def print_error(message: str) -> None:
    print(f"chouine-solve: {safe_text(message)}", file=sys.stderr, flush=True)


def print_refusal(error: Mapping[str, Any], source: str = "") -> None:
    """From the JSON of an error. Each of a record's faults gets its own line."""
    for fault in error.get("errors", [error]):
        print_error(": ".join(filter(None, (source, error["field"], fault["message"]))))


def json_line(value: object) -> str:
    """In ASCII, which survives every console and redirection."""
    return json.dumps(value, separators=(", ", ": "))


def suit_label(suit: str) -> str:
    try:
        spell_suit(suit).encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return _FRENCH_SUITS[suit] if current_language() == "fr" else suit
    return spell_suit(suit)


def card_label(card: str) -> str:
    """`K♠`, or `R♠` in French; in letters where the console has no symbols. All of these can be typed back."""
    return card if card == UNKNOWN else spell_rank(rank_of(card)) + suit_label(suit_of(card))


def move_label(move: str) -> str:
    card, kind = split_move(move)
    if card is None:
        return move if move == CHOUINE else _("exchange")
    return card_label(card) + (f"+{kind}" if kind else "")


def styled_moves(*moves: str) -> "Text":
    """Moves or cards, with the red suits in red."""
    from rich.text import Text

    return Text(" ").join(Text(move_label(move), "red" if is_red(move) else "") for move in moves)


def is_red(move: str) -> bool:
    return (split_move(move)[0] or "").endswith(("H", "D"))


@contextmanager
def progress_bar(description: str, total: float | None = None) -> Iterator[Callable[..., None]]:
    """Yields rich's `update` for the bar: `advance=`, `completed=`, `total=`, `description=`. Only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda **_changes: None
        return
    from rich import progress

    text = progress.TextColumn("{task.description}", markup=False)
    columns = text, progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeElapsedColumn()
    # Results printed to the same terminal must go above the bar; those sent elsewhere must be left alone.
    bar = progress.Progress(
        *columns, console=make_console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    )
    with bar:
        task = bar.add_task(description, total=total)
        yield lambda **changes: bar.update(task, **changes)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letter = error.object[error.start]
    plain = _STAND_INS.get(letter) or unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return plain or "?", error.start + 1
