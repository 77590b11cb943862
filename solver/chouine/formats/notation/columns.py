"""Cuts a row of a spreadsheet into cells, and tells what the title of each column means."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.grammar import plain_words, words_of
from chouine.formats.notation.lexicon import COLUMNS, ME, OPPONENT, ORDINALS
from chouine.formats.notation.name_lists import is_a_name
from chouine.formats.notation.statements import read_statement

_DELIMITERS = ("\t", ";", "|", ",", "  ")
_NTH = re.compile(rf"[0-9]\w*|{'|'.join(ORDINALS)}")
_OWNED = ("draw", "call", "card", "score")


class Column(NamedTuple):
    role: str  # of `COLUMNS`, or `seat` for a player's cards or points, `header`, or `unknown`
    title: str
    owner: str = ""


def is_a_row_of_titles(text: str) -> bool:
    delimiter, cells = split_cells(text)
    return bool(read_titles(cells, delimiter))


def split_cells(text: str, delimiter: str = "") -> tuple[str, list[str]]:
    delimiter = delimiter or next((each for each in _DELIMITERS if each in text), ",")
    text = re.sub(r"  +", "\t", text) if delimiter == "  " else text.removeprefix("|")
    reader = csv.reader([text.replace("\0", " ")], delimiter=delimiter.replace("  ", "\t"), skipinitialspace=True)
    cells = [cell.strip() for cell in next(reader, [])]
    while cells and not cells[-1]:
        cells.pop()
    return delimiter, cells


def read_titles(cells: Sequence[str], delimiter: str) -> list[Column]:
    """Nothing unless the cells are the titles of columns, and not a header such as `Donneur;Bruno`."""
    are_words = all(":" not in cell and (not cell or any(map(str.isalpha, cell))) for cell in cells)
    if len(cells) < 2 + (delimiter in ",  ") or not are_words or any(map(is_play, cells)):
        return []
    columns = [_column(cell) for cell in cells]
    columns[0] = columns[0] if cells[0] else Column("number", "")
    roles = [column.role for column in columns]
    seats, known = roles.count("seat"), len(roles) - roles.count("seat") - roles.count("unknown")
    has_names = seats > 1 and (cells[0].lower() == "date" or not {"number", "deal", "draw", "call"}.isdisjoint(roles))
    is_only_names = seats == len(roles) and delimiter not in ",  " and not is_a_header(*cells[:2])
    if not ((known > 1 and known > roles.count("unknown")) or has_names or is_only_names):
        return []
    for index, column in enumerate(columns):  # `Anne, Pioche, Bruno, Pioche`
        if column.role in ("call", "draw") and not column.owner and roles.count(column.role) > 1:
            before = next((other for other in columns[index::-1] if other.role in ("seat", "card")), column)
            if "seat" in roles[index:] or (before.owner and columns[roles.index(column.role)].owner):
                columns[index] = column._replace(owner=before.owner)
            elif column.role == "draw" and "card" in roles[roles.index("draw") :]:  # not the winner's first
                columns[index] = column._replace(role="unknown")
    return columns


def _column(title: str) -> Column:
    words = plain_words(title)
    if role := COLUMNS.get(" ".join(words)):
        return Column(role, title)
    if words[:1] not in (("joueur",), ("player",)) and " ".join(words) not in (*ME, *OPPONENT):
        if role := COLUMNS.get(" ".join(word for word in words if not _NTH.fullmatch(word)) or "card" * bool(words)):
            return Column(role, title)
        if is_a_header(title, "Anne") or words_of(title).search("<hand>"):
            return Column("header", title)
    typed = re.split(r"[\s'’()]+", title.removesuffix("'s").replace("'s ", " ").strip("()"))
    for cut in range(1, len(typed)):
        for label, owner in ((typed[:cut], typed[cut:]), (typed[cut:], typed[:cut])):
            role = COLUMNS.get(" ".join(plain_words(" ".join(label))))
            name = " ".join(owner[owner[0] in ("de", "d", "of", "par", "by") :])
            if role in _OWNED and not name.isdecimal() and (is_a_name(name) or name.lower() in (*ME, *OPPONENT)):
                return Column(role if role in ("draw", "call") else "seat", title, name)
    return Column("seat", title, title) if is_a_name(title) else Column("unknown", title)


def is_a_header(label: str, value: str) -> bool:
    return read_statement(0, f"{label} : {value}").key not in ("text", "list", "deal")


def is_play(cell: str) -> bool:
    is_in_words = words_of(cell).search("<chouine> | <ruffs> | <rank> <in> <trumps>")
    return bool(is_in_words or count_cards(cell) or cards_mentioned(cell))
