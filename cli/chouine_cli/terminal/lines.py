"""Styled text as plain strings, for an answer that is quicker to find than Rich is to load."""

import os
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal

import click

from chouine_cli.terminal.console import is_red, make_console, move_label

Column = tuple[str, Literal["left", "right"]]
INDENT = "  "
_USUAL_WIDTH = 80


def styled(text: str, style: str) -> str:
    """`style` is a colour, `bold`, `dim`, or empty."""
    if style in ("bold", "dim"):
        return click.style(text, bold=style == "bold" or None, dim=style == "dim" or None)
    return click.style(text, fg=style) if style else text


def coloured_moves(*moves: str) -> str:
    return " ".join(styled(move_label(move), "red" if is_red(move) else "") for move in moves)


def print_text(text: str = "", style: str = "", indent: str = "") -> None:
    """Broken between words, where the terminal is too narrow."""
    for line in _wrapped(text, _screen_width() - len(indent)):
        _print_line(indent + styled(line, style))


def print_table(columns: Sequence[Column], rows: Sequence[Sequence[str]]) -> None:
    """Without a header if no column has a title."""
    titles = [styled(title, "dim") for title, _side in columns]
    has_header = any(title for title, _side in columns)
    widths = [max(map(_width, cells)) for cells in zip(titles, *rows, strict=True)]
    if sum(widths) + len(INDENT) * len(widths) > _screen_width():
        _print_folded(columns, rows, has_header)
        return
    for row in [titles, *rows] if has_header else rows:
        cells = zip(row, widths, columns, strict=True)
        _print_line("".join(INDENT + _padded(cell, width, side) for cell, width, (_title, side) in cells).rstrip())


def _print_folded(columns: Sequence[Column], rows: Sequence[Sequence[str]], has_header: bool) -> None:
    from rich.text import Text

    from chouine_cli.terminal.tables import plain_table

    table = plain_table(*columns)
    table.show_header = has_header
    for row in rows:
        table.add_row(*map(Text.from_ansi, row))
    make_console().print(table)


def _print_line(line: str) -> None:
    get = os.environ.get
    is_terminal = bool(get("FORCE_COLOR")) or (sys.stdout is not None and sys.stdout.isatty())
    click.echo(line, file=sys.stdout, color=is_terminal and not get("NO_COLOR") and get("TERM") != "dumb")


def _wrapped(text: str, room: int) -> Iterator[str]:
    line, *words = text.split(" ")
    for word in words:
        if _width(f"{line} {word}") > room:
            yield line
            line = word
        else:
            line = f"{line} {word}"
    yield line


def _padded(cell: str, width: int, side: str) -> str:
    gap = " " * (width - _width(cell))
    return cell + gap if side == "left" else gap + cell


def _width(text: str) -> int:
    bare = click.unstyle(text)
    if bare.isascii():
        return len(bare)
    letters = (letter for letter in bare if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def _screen_width() -> int:
    if (columns := os.environ.get("COLUMNS", "")).isdecimal() and int(columns):
        return int(columns)
    for descriptor in range(3):
        with suppress(OSError, ValueError):
            return os.get_terminal_size(descriptor).columns or _USUAL_WIDTH
    return _USUAL_WIDTH
