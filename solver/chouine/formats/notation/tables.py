"""Turns rows pasted from a spreadsheet into ordinary lines, by the titles of their columns if they have any."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.columns import Column, is_a_header, is_play, read_titles, split_cells
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import plain_words, words_of
from chouine.formats.notation.lexicon import HEADERS
from chouine.formats.notation.statements import Line, read_statement, starts_a_trick
from chouine.game.cards import UNKNOWN
from chouine.text.errors import quote
from chouine.text.languages import _
from chouine.text.values import as_integer

_ROW = re.compile(r"[\t;|,]|\S  +\S")
_NUMBER_AND_NAME = re.compile(r"[0-9]{1,2}[\t;,][^\W\d]")
_A_CARD_A_ROW = tuple(Column(role, "") for role in ("number", "card", "card", "sequel", "sequel"))


@dataclass(slots=True)
class Table:
    """The last row of titles, which holds for the rows below it that have its shape."""

    faults: Faults
    columns: list[Column] = field(default_factory=list)
    delimiter: str = ""
    line: int = 0
    unused: tuple[Place, str] | None = None  # the warning that stands until a row follows

    def read(self, number: int, text: str, following: str) -> list[Line | str] | None:
        """The lines that a row stands for, or None if it is no row."""
        if not self.columns and _NUMBER_AND_NAME.match(text) and _share_a_trick(text, following):
            self.columns, self.delimiter, self.line = list(_A_CARD_A_ROW), split_cells(text)[0], number
        if not _ROW.search(text) or (not self.columns and starts_a_trick(text.lstrip())):
            return None
        if not text.strip("|:- "):  # under the titles, in Markdown
            return []
        delimiter, cells = split_cells(text)
        columns = read_titles(cells, delimiter)
        are_names = all(column.role == "seat" for column in columns)
        if columns and not (are_names and any(column.role == "header" for column in self.columns)):
            self.columns, self.delimiter, self.line = columns, delimiter, number
            if are_names:
                return [", ".join(cells)]
            self.unused = Place(number), _("{value} gives no value").format(value=quote(text))
            self.faults.warn(*self.unused)
            return []
        first = " ".join(plain_words(cells[0])) if cells else ""
        if self.columns and self.delimiter in text and (row := self._row(number, split_cells(text, self.delimiter)[1])):
            if self.unused:
                self.faults.warnings.remove(self.unused)
                self.unused = None
            return row
        is_saved = text.startswith('"') or (delimiter == "," and ", " not in text)
        if is_saved and cells[1:] and not first[:1].isdigit() and is_a_header(cells[0], cells[1]):
            return [f"{cells[0]} : {'; '.join(filter(None, cells[1:]))}"]
        return ["\t".join(cells)] if is_saved and cells[2:] and first.isdecimal() else None

    def _row(self, number: int, cells: Sequence[str]) -> list[Line | str] | None:
        cells = [cell if as_integer(cell) is None else str(as_integer(cell)) for cell in cells]
        filled = [(column, cell) for column, cell in zip(self.columns, cells, strict=False) if cell.strip(" -–—")]
        extra: list[Line | str] = [_remark(number, " ".join(cells[len(self.columns) :]))]
        if not filled:
            return None
        filled = [(_sequel(cell) if column.role == "sequel" else column, cell) for column, cell in filled]
        (first, label), roles = filled[0], {column.role for column in self.columns}
        if first.role in ("number", "deal") and HEADERS.get(" ".join(plain_words(label))) == "score":
            return [f"{label} : {_points(filled)}"]
        is_of_its_column = first.role == "header" and len(cells) == len(self.columns)
        if not (is_of_its_column or label.isdecimal()) and (":" in label or is_a_header(label, " ".join(cells[1:]))):
            return None
        if first.role in ("number", "deal") and len(cells) < len(self.columns) and not re.search("[0-9]", label):
            return None
        if roles & {"card", "call", "draw"} or any(is_play(cell) for column, cell in filled if column.role == "seat"):
            return [*self._trick(number, filled), *extra]
        return [*self._deal(number, filled), *extra]

    def _trick(self, number: int, filled: Sequence[tuple[Column, str]]) -> Iterator[Line]:
        label, plays, draws, ends, names = "", list[str](), list[str](), list[str](), list[str]()
        player = _only_player(filled)
        for column, cell in filled:
            named = column.owner or player * (column.role in ("draw", "call"))
            owner = f"{named} : " if named else ""
            if column.role == "number":
                label = f"{cell}." if cell.isdecimal() else cell
            elif column.role == "card" or (column.role == "seat" and is_play(cell)):
                plays.append(owner + cell)
                names += [column.owner] * (column.role == "seat")
            elif column.role == "call":
                for part in cell.split(","):
                    plays.insert(0 if words_of(part).search("<exchanges>") else len(plays), owner + part)
            elif column.role == "draw":
                draws.append(owner + cell)
            elif column.role == "winner":
                ends.append(f"; pli pour {cell}")
            else:
                yield from self._passed_over(number, column, cell)
        shared = [column for column in self.columns if column.role == "draw" and not column.owner]
        if shared[1:] and draws:  # the winner's first
            draws = [next((cell for column, cell in filled if column is it), "?") for it in shared]
        if player and plays == [player]:  # with no card
            plays.clear()
        text = " ".join((label, " ; ".join(plays), *ends, "; draw" * bool(draws), ", ".join(draws))).strip()
        yield Line(number, "row" if text else "note", text, source=text, names=tuple(names))

    def _deal(self, number: int, filled: Sequence[tuple[Column, str]]) -> Iterator[Line | str]:
        if filled[0][0].role == "number" and not filled[1:]:
            return
        headers = []
        for column, cell in filled:
            if column.role in ("header", "winner") or (column.role == "seat" and is_a_header(column.title, cell)):
                headers.append(f"{column.title if column.role != 'winner' else 'winner'} : {cell}")
            elif column.role not in ("number", "deal", "score") and not (column.role == "seat" and cell.isdecimal()):
                yield from self._passed_over(number, column, cell)
        players = [it for it in headers if read_statement(0, it).key in ("players", "seat", "versus", "writer")]
        yield from players  # which may begin another match
        if any(column.role in ("number", "deal", "winner", "score", "seat") for column in self.columns):
            counts = (re.sub("[^0-9]", "", cell) for column, cell in filled if column.role in ("number", "deal"))
            yield f"deal {next(counts, '')}".strip()
        yield from (header for header in headers if header not in players)
        if points := _points(filled):
            yield f"score : {points}"

    def _passed_over(self, number: int, column: Column, cell: str) -> Iterator[Line]:
        if column.role == "remark":
            yield _remark(number, cell)
        else:
            self.faults.warn(Place(self.line), _("the column {value} is not read").format(value=quote(column.title)))
            yield Line(number, "note", source=f"{column.title} : {cell}")


def _share_a_trick(text: str, following: str) -> bool:
    """Two rows with no titles, each with the same number, a name and a card."""
    rows = [split_cells(row)[1] for row in (text, following)]
    has_shape = all(1 < len(row) <= len(_A_CARD_A_ROW) and row[1] and not is_play(row[1]) for row in rows)
    has_cards = has_shape and len(rows[0]) > 2 and all(cards_mentioned(cell) <= 1 for row in rows for cell in row)
    return has_cards and is_play(rows[0][2]) and rows[1][0] in (rows[0][0], "")


def _sequel(cell: str) -> Column:
    """After a player's card, in a row with no titles."""
    return Column("draw" if is_play(cell) or cell == UNKNOWN else "call", "")


def _only_player(filled: Sequence[tuple[Column, str]]) -> str:
    """Where each card has its own row: who played it, and so whose the draw is."""
    cells = [cell for column, cell in filled if column.role == "card"]
    names = [cell for cell in cells if not is_play(cell) and cell != UNKNOWN]
    return names[0] if len(names) == 1 and sum(map(count_cards, cells)) <= 1 else ""


def _points(filled: Sequence[tuple[Column, str]]) -> str:
    scores = ((it.owner, cell) for it, cell in filled if it.role == "score" or (it.role == "seat" and cell.isdecimal()))
    return ", ".join(f"{owner} {cell}".strip() for owner, cell in scores)


def _remark(number: int, text: str) -> Line:
    return Line(number, "remark", text.strip(), source=text.strip())
