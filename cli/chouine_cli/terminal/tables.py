"""The plain tables that analyses and lessons are drawn in."""

from typing import Literal

from rich.table import Column, Table
from rich.text import Text


def plain_table(*columns: tuple[str | Text, Literal["left", "right"]]) -> Table:
    headers = (Column(Text.assemble(header), justify=side, overflow="fold") for header, side in columns)
    return Table(*headers, box=None, padding=(0, 0, 0, 2), header_style="dim")
