"""Tells a line that is no header into its play, its result and its remarks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from chouine.formats.notation.grammar import words_of
from chouine.formats.notation.players import Players
from chouine.formats.notation.remarks import BRACKETED, closing_remarks, without_remarks
from chouine.formats.notation.results import Result, read_result
from chouine.formats.notation.statements import Line
from chouine.formats.notation.tokens import Kind, Token, cards_played, tokenize
from chouine.formats.notation.trick_reader import MOVES

_BEFORE_A_RESULT = ",;.(-–—"
_BESIDES_PLAY = re.compile(r'[\t;*«“"\[]|\((?![0-9]0\))')  # cells, or brackets with more than points
_CELL = re.compile(r"[\t;]")
_STARRED = re.compile(r"[^*]*[^\s*]\*[^*]*")  # a private sign, perhaps for an announcement


class Said(NamedTuple):
    tokens: Sequence[Token] | None
    result: Result | None = None
    remarks: Sequence[str] = ()
    is_row: bool = False


def read_outcome(line: Line, players: Players) -> Said | None:
    """The value of a line such as `winner:`, or what follows a heading."""
    results = ((read_result(line, text, players), remarks) for text, remarks in readings(line, players))
    return next((Said(None, result, remarks) for result, remarks in results if result), None)


def plain_play(text: str, players: Players) -> list[Token] | None:
    """Most lines are play and nothing else, whatever came before them."""
    if _BESIDES_PLAY.search(text):
        return None
    tokens = tokenize(text, players)
    kinds = [token.kind for token in tokens]
    return tokens if Kind.CARD in kinds[1:] and Kind.UNREAD not in kinds else None


def read_text(line: Line, players: Players, *, is_in_play: bool, is_dealt: bool) -> Said | None:
    """None unless all but its remarks is understood."""
    for is_cut, (text, remarks) in enumerate(readings(line, players)):
        tokens, is_row = _tokens(line, text, players)
        is_play = _is_play(tokens, is_in_play)
        result = (
            None if is_play and any(it.kind is Kind.CARD for it in tokens[1:]) else read_result(line, text, players)
        )
        if result and not (result.is_chouine and is_dealt) and (result.is_decided or result.is_conceded or not is_play):
            return Said(None, result, remarks)
        if is_play and (not is_cut or cards_played(tokens) >= len(players.seats)):  # or else a misspelt card was cut
            return Said(tokens, None, [*remarks, "*"] if _STARRED.fullmatch(text) else remarks, is_row)
        for cut in [index for index, sign in enumerate(text) if sign in _BEFORE_A_RESULT][-4:]:
            rest = text[cut + 1 :].strip(" )")  # as in `13. 10♠ V♠, Bruno abandonne`
            result = read_result(replace(line, source=rest), rest, players)
            if result and not result.is_chouine and _is_play(tokens := tokenize(text[: cut + 1], players), is_in_play):
                return Said(tokens, result, remarks)
    return None


def readings(line: Line, players: Players) -> Iterator[tuple[str, list[str]]]:
    """The line less its remarks in brackets, with those; and then less some closing words too."""

    def is_read(text: str) -> bool:
        is_play = all(token.kind is not Kind.UNREAD for token in tokenize(f", {text}", players))
        return is_play or bool(read_result(line, text, players))

    def is_meant(before: str, bracket: str) -> bool:
        """Cards for which the trick has no room are only talked of, and so is what a draw has brought."""
        cards = [token for token in tokenize(f", {bracket}", players) if token.kind is Kind.CARD]
        played, outside = (tokenize(BRACKETED.sub(" ", text), players) for text in (before, line.value))
        is_early = cards_played(played) < len(players.seats)
        if cards and cards_played(outside) >= len(players.seats) and (is_early or "follows" in cards[0].parts):
            return False
        return is_read(bracket) and not (_has_draws(played) and words_of(bracket).search("<holds> <the>? <kind>"))

    text, found = without_remarks(line.value, is_meant)
    yield text, found
    for rest, remark in closing_remarks(text):
        if not (players.are_mentioned(remark) or is_read(remark)):
            yield rest, [*found, remark]


def _tokens(line: Line, text: str, players: Players) -> tuple[list[Token], bool]:
    """And whether they are those of a row of a table."""
    tokens = tokenize(text, players)
    if line.key == "row":
        return list(_named_throughout(tokens)), True
    if _CELL.search(text) and not _has_draws(tokens):
        marked = _with_winner_marked(text, players) or _with_draws_marked(text, players)
        if marked:
            return tokenize(marked, players), True
    return tokens, False


def _has_draws(tokens: Sequence[Token]) -> bool:
    return any(token.kind in (Kind.SLASH, Kind.DRAWS) for token in tokens)


def _named_throughout(tokens: Sequence[Token]) -> Iterator[Token]:
    """In a row of a table, a name holds for the whole cell."""
    name = None
    for index, token in enumerate(tokens):
        if name and token.kind in (Kind.CARD, Kind.CALL, Kind.CHOUINE) and tokens[index - 1] is not name:
            yield name
        yield token
        name = token if token.kind is Kind.NAME else None if token.kind is Kind.HALT else name


def _with_draws_marked(text: str, players: Players) -> str | None:
    """A row with no titles: the cells after those of the trick hold its draws. None if it is no such row."""
    cells, seats = [cell for cell in _CELL.split(text) if cell.strip()], len(players.seats)
    is_numbered = _is_numbered(cells)
    counts = [0 if is_numbered and not at else cards_played(tokenize(cell, players)) for at, cell in enumerate(cells)]
    first = next((at for at, count in enumerate(counts) if count and sum(counts[:at]) == seats), None)
    if first is None or sum(counts) > 2 * seats or (counts[first] == seats and not is_numbered):
        return None
    label = f"{cells[0].strip(' .)')}. " if is_numbered else ""
    return f"{label}{' ; '.join(cells[is_numbered:first])} / {', '.join(cells[first:])}"


def cards_by_cell(line: Line, players: Players) -> tuple[int | None, ...]:
    """Of a row with no titles: how many cards each cell holds, or None if it is empty."""
    cells = _CELL.split(line.value) if line.key != "row" else []
    cells = cells[_is_numbered(cells) :] if len(cells) > len(players.seats) else []
    return tuple(cards_played(tokenize(f", {cell}", players)) if cell.strip(" -–—") else None for cell in cells)


def _is_numbered(cells: Sequence[str]) -> bool:
    return "".join(cells[:1]).strip(" .)").isdecimal()


def _with_winner_marked(text: str, players: Players) -> str | None:
    """In a row with no titles, the one cell that holds a name, if it comes after the cards played, tells who won."""
    cells = _CELL.split(text)
    kinds = ([token.kind for token in tokenize(cell, players)] for cell in (cells if _is_numbered(cells) else ()))
    named = [at for at, found in enumerate(kinds) if found == [Kind.NAME]]
    if len(named) != 1:
        return None
    played = tokenize(f", {' ; '.join(cells[1 : named[0]])}", players)
    if cards_played(played) < len(players.seats) or any(token.kind is Kind.NAME for token in played):
        return None
    row = "\t".join(cells[: named[0]] + cells[named[0] + 1 :])
    return f"{_with_draws_marked(row, players) or row} ; pli pour {cells[named[0]]}"


def _is_play(tokens: list[Token], is_in_play: bool) -> bool:
    kinds = {token.kind for token in tokens}
    is_blank_form = kinds <= {Kind.LABEL, Kind.SLASH, Kind.BREAK, Kind.HALT} and Kind.LABEL in kinds
    is_blank_form &= not all(token.text.isdecimal() for token in tokens)  # what is left of `Deal 3`, perhaps
    return Kind.UNREAD not in kinds and (is_in_play or is_blank_form or not kinds.isdisjoint(MOVES))
