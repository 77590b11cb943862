"""Cuts a text into statements: takes out its comments, parts those that share a line, and joins those that wrap."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import Words, plain_words
from chouine.formats.notation.names import names_or_none
from chouine.formats.notation.statements import Line, is_a_result, lengths_in, read_statement
from chouine.game.cards import DECK, HAND_SIZE, hand_size
from chouine.game.dates import find_dates
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

LONGEST_LINE = 2000
MOST_CHARACTERS = 100_000  # outside comments; a deal takes about 400
MOST_LINES = 5000
_LONGEST_LENGTH = 60  # of the words that give the length of a match

_QUOTED_NAMES = re.compile(r'[^#"{]*"(?:[^"\\]|\\.)*"(?:\s*,\s*"(?:[^"\\]|\\.)*")+')
_COMMENT = re.compile(r"#(?P<rest>.*)|\{(?P<braced>[^}]*)(?P<closed>\})?")
_CLAUSE_BREAK = re.compile(r"([,;(]\s*|\.\s+|\s(?:[-–—]|et|and)\s+)")
_LINE_END = re.compile(r"\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
# Spreadsheets pad a row with empty cells, and people underline and frame their headings.
_FRAME = " \t\xa0;,=*_~-–—•"
_LISTS = ("hands", "named", "talon")
_IN_A_CLAUSE = ("dealer", "leader", "turn_up", "trump", "hands", "rules", "versus", "players", "winner", "score")


def split_lines(text: str, faults: Faults) -> list[Line]:
    lines: list[Line] = []
    characters = 0
    for number, body, comment in _without_comments(text.rstrip("\x1a\0"), faults):
        characters += len(body)
        if len(body) > LONGEST_LINE or characters > MOST_CHARACTERS or len(lines) >= MOST_LINES:
            faults.refuse(Place(number), InvalidInputError("too_large", _("this is far longer than any deal needs")))
            faults.raise_errors()
        if body:
            lines += _dated_statements(number, body)
        if comment:
            lines.append(Line(number, "note", comment=comment))
    return _with_pairs(_unwrapped(lines))


def _without_comments(text: str, faults: Faults) -> Iterator[tuple[int, str, str]]:
    opened = 0  # the line of a brace that is not closed yet
    for number, whole in enumerate(_LINE_END.split(text), start=1):
        line = "{" * bool(opened) + whole.strip()
        if line.startswith("//"):
            line = "#" + line[2:]
        quoted = _QUOTED_NAMES.match(line)
        start = quoted.end() if quoted else 0
        found = list(_COMMENT.finditer(line, start))
        is_open = bool(found) and found[-1]["braced"] is not None and not found[-1]["closed"]
        opened = (opened if opened and len(found) == 1 else number) if is_open else 0
        body = (line[:start] + _COMMENT.sub(" ", line[start:])).strip(_FRAME)
        comments = ((match["rest"] or match["braced"] or "").strip() for match in found)
        yield number, body if body and Words(body[: LONGEST_LINE + 1]).words else "", " ".join(filter(None, comments))
    if opened:
        faults.refuse(Place(opened), InvalidInputError("syntax", _("this comment has no closing brace")))


def _dated_statements(number: int, body: str) -> list[Line]:
    """A date may stand beside any statement, and is kept as a note."""
    if not (dates := find_dates(body)):
        return _statements(number, body)
    start, end = dates[0].start, dates[-1].end
    before, after = body[:start].rstrip(f"{_FRAME}:(["), body[end:].lstrip(f"{_FRAME}:.)]")
    rest = ", ".join(filter(None, (before, after)))
    lines = _statements(number, rest) if rest else []
    if any(line.key == "text" and cards_mentioned(line.value) for line in lines):
        return _statements(number, body)
    if all(line.key == "note" or (line.key == "text" and not is_a_result(line)) for line in lines):
        return [Line(number, "note", source=body)]
    return [*lines, Line(number, "note", source=body[start:end])]


def _statements(number: int, body: str) -> list[Line]:
    """`Anne contre Bruno, Bruno donne` holds two, and so does `Partie 2 : contre Chloé`."""
    whole = read_statement(number, body)
    if whole.key == "deal" and whole.value not in ("", body):
        rest = _statements(number, whole.value.strip("()")) if whole.value.strip("()") else []
        return [replace(whole, value=""), *rest] if any(line.key in _IN_A_CLAUSE for line in rest) else [whole]
    if whole.key in ("note", "rules") or '"' in body:
        return [whole]
    first, *others = _CLAUSE_BREAK.split(body)
    clauses = [first]
    for between, clause in zip(others[::2], others[1::2], strict=True):
        if _starts_a_statement(number, bare := clause.rstrip(")."), whole):
            clauses.append(bare if clause.endswith(")") else clause)
        else:
            clauses[-1] += between + clause
    if len(clauses) == 1:
        return [whole]
    lines = [read_statement(number, clause.strip(_FRAME)) for clause in clauses if clause.strip(_FRAME)]
    is_text = all(line.key == "text" for line in lines) or (
        lines[0].key in ("text", "pair") and cards_mentioned(lines[0].value)
    )
    return [whole] if is_text else lines


def _starts_a_statement(number: int, clause: str, whole: Line) -> bool:
    if len(clause.split()) < 2 and ":" not in clause:
        return False
    line = read_statement(number, clause.strip(_FRAME) or "?")
    if line.key == "text" and len(clause) < _LONGEST_LENGTH and (found := lengths_in(clause))[0]:
        return not found[1]
    if line.key in ("winner", "dealer") and not (line.is_sentence or ":" in clause or line.value.istitle()):
        return False
    is_card = line.key not in ("turn_up", "trump") or Words(line.value).fullmatch("<the>? (?:<card>|<suit>|<rank>)")
    return line.key in _IN_A_CLAUSE and bool(is_card and line.value) and (whole.key, line.key) != ("players", "versus")


def _with_pairs(lines: list[Line]) -> list[Line]:
    """`Anne - Bruno` names the players only if one of them is named again. `Lavardin - Finale` is a title."""
    about_players = ("dealer", "leader", "winner", "deal", "hands")
    named = {plain_words(text) for line in lines if line.key in about_players for text in (line.who, line.value)}

    def settled(line: Line) -> Line:
        if line.who[0].isupper() and line.value[0].isupper() and named & {*map(plain_words, (line.who, line.value))}:
            return replace(line, key="versus")
        return replace(line, key="text", value=line.source, is_sentence=False)

    return [settled(line) if line.key == "pair" else line for line in lines]


def _unwrapped(lines: list[Line]) -> list[Line]:
    """A header's value may start on the next line, and a hand or the talon go on there."""
    is_whole_deal = all(line.key != "played" for line in lines)
    joined: list[Line] = []
    seats = 2
    for line in lines:
        seats = len(names_or_none(line) or ("", "")) if line.key == "players" else seats
        last = joined[-1] if joined else None
        if last and line.key in ("text", "pair") and _goes_on(last, line, is_whole_deal, seats):
            joined[-1] = replace(last, value=f"{last.value} {line.source}".strip())
        else:
            joined.append(line)
    return joined


def _goes_on(header: Line, line: Line, is_whole_deal: bool, seats: int) -> bool:
    if header.key in ("turn_up", "trump") and not header.value:
        return count_cards(line.value) == 1
    if header.key in ("players", "dealer", "leader", "winner", "rules", "parties", "manches") and not header.value:
        return not cards_mentioned(line.value)
    if (
        header.key not in _LISTS
        or not is_whole_deal
        or header.value == "?"
        or Words(line.value).match("<number><stop>")
    ):
        return False
    held, more = count_cards(header.value), count_cards(line.value)
    size, undealt = hand_size(seats), len(DECK) - seats * hand_size(seats)
    if header.key == "talon":  # which has one card fewer beside a turn-up
        return bool(more) and (held > 0 or more > HAND_SIZE) and held + 1 < undealt >= held + more
    return bool(more) and held + more == size
