"""Cuts a text into statements: takes out its comments, and joins the lines that make one statement."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.clauses import FRAME, statements_in
from chouine.formats.notation.columns import is_a_row_of_titles
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import plain_words, words_of
from chouine.formats.notation.headers import given_twice
from chouine.formats.notation.name_lists import is_a_name
from chouine.formats.notation.names import names_or_none
from chouine.formats.notation.statements import NUMBERED, Line, starts_a_trick
from chouine.formats.notation.tables import Table
from chouine.game.cards import DECK, HAND_SIZE, TABLE_SIZES, hand_size
from chouine.text.deadline import check_time
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

LONGEST_LINE = 2000
MOST_CHARACTERS = 100_000  # outside comments; a deal takes about 400
MOST_LINES = 5000

_QUOTED_NAMES = re.compile(r'[^#"{]*"(?:[^"\\]|\\.)*"(?:\s*,\s*"(?:[^"\\]|\\.)*")+')
_COMMENT = re.compile(r"#(?P<rest>.*)|\{(?P<braced>[^}]*)(?P<closed>\})?")
_LINE_END = re.compile(r"\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")
_NUMBER_SIGN = re.compile(r'[|" ]*#[" ]*[;,|\t]')  # as the title of a column
_LISTS = ("hands", "named", "talon")


def split_lines(text: str, faults: Faults) -> list[Line]:
    lines: list[Line] = []
    characters, table, names = 0, Table(faults), ""
    bodies = chain(_without_comments(text.rstrip("\x1a\0"), faults), [(0, "", "")])
    for (number, body, comment), (_next, following, _its_comment) in pairwise(bodies):
        check_time()
        characters += len(bare := body.strip(FRAME))
        if len(bare) > LONGEST_LINE or characters > MOST_CHARACTERS or len(lines) >= MOST_LINES:
            faults.refuse(Place(number), InvalidInputError("too_large", _("this is far longer than any deal needs")))
            faults.raise_errors()
        rows = table.read(number, body, following[:LONGEST_LINE]) if bare and len(body) <= LONGEST_LINE else None
        for row in [bare] if rows is None else rows:
            if isinstance(row, Line):
                lines.append(row)
            elif starts_a_trick(row := row.strip(FRAME)):
                lines.append(Line(number, "text", row, source=row))
            elif words_of(row).words:
                lines += (said := statements_in(number, row, names))
                names += "".join(
                    line.source for line in said if line.key in ("players", "versus", "seat") and "(" in line.source
                )
        if comment:
            lines.append(Line(number, "note", comment=comment))
    return _with_lists_settled(_with_seats_joined(_unwrapped(lines), faults))


def _without_comments(text: str, faults: Faults) -> Iterator[tuple[int, str, str]]:
    opened = 0  # the line of a brace that is not closed yet
    for number, whole in enumerate(_LINE_END.split(text), start=1):
        if not (opened or "#" in whole or "{" in whole or "//" in whole):
            yield number, whole.strip(" "), ""
            continue
        line = "{" * bool(opened) + whole.strip()
        if line.startswith("//"):
            line = "#" + line[2:]
        elif _NUMBER_SIGN.match(line) and len(line) < LONGEST_LINE and is_a_row_of_titles(line.replace("#", "N°", 1)):
            line = line.replace("#", "N°", 1)
        quoted = _QUOTED_NAMES.match(line)
        start = quoted.end() if quoted else 0
        found = list(_COMMENT.finditer(line, start))
        is_open = bool(found) and found[-1]["braced"] is not None and not found[-1]["closed"]
        opened = (opened if opened and len(found) == 1 else number) if is_open else 0
        comments = ((match["rest"] or match["braced"] or "").strip() for match in found)
        yield number, line[:start] + _COMMENT.sub(" ", line[start:]), " ".join(filter(None, comments))
    if opened:
        faults.refuse(Place(opened), InvalidInputError("syntax", _("this comment has no closing brace")))


def _with_seats_joined(lines: list[Line], faults: Faults) -> list[Line]:
    """`Joueur 1 : Anne` and `Joueur 2 : Bruno` make one list of players."""
    joined, names, index = list[Line](), dict[int, str](), 0
    for line in (line for line in lines if line.key != "seat" or line.value):
        if line.key != "seat":
            joined.append(line)
            names = {} if line.key in ("text", "row", "deal", "score", "winner") else names
            continue
        if not names:
            index = len(joined)
            joined.append(line)
        if names.setdefault(int(line.who), line.value) != line.value:
            faults.refuse(Place(line.number), given_twice(line))
        listed = json.dumps([names.get(seat, "") for seat in range(max(2, max(names) + 1))])[1:-1]
        joined[index] = replace(joined[index], key="players", value=listed, who="")
    return joined


def _with_lists_settled(lines: list[Line]) -> list[Line]:
    """`Anne - Bruno` names the players only if one of them is named again. `Lavardin - Montoire` may be a title."""
    if not any(line.guests or line.key == "list" for line in lines):
        return lines
    about_players = ("dealer", "leader", "winner", "deal", "hands", "named", "writer")
    named = {plain_words(text) for line in lines if line.key in about_players for text in (line.who, line.value)}
    named |= {(word,) for line in lines if NUMBERED.match(line.value) for word in plain_words(line.value)}
    counts = {line.who for line in lines if line.key == "players"}
    dealt = {count_cards(line.value) for line in lines if line.key == "hands"}
    counts |= {str(seats) for seats in TABLE_SIZES[1:] if dealt == {hand_size(seats)}}

    def settled(line: Line) -> Line:
        everyone = (*line.names, *line.guests)
        if line.guests and (str(len(everyone)) in counts or not named.isdisjoint(map(plain_words, line.guests))):
            line = replace(line, names=everyone, value="")
        if line.key != "list":
            return line
        if str(len(line.names)) in counts or not named.isdisjoint(map(plain_words, line.names)):
            return replace(line, key="versus")
        return replace(line, key="text", value=line.source, is_sentence=False)

    return list(map(settled, lines))


def _unwrapped(lines: list[Line]) -> list[Line]:
    """A header's value may start on the next line, and a hand or the talon go on there."""
    is_whole_deal = all(line.key != "played" for line in lines)
    joined: list[Line] = []
    seats = 2
    for line in lines:
        if line.key in ("players", "versus", "list"):
            check_time()
            seats = len(names_or_none(line) or line.names or range(seats))
        last = joined[-1] if joined else None
        if last and line.key in ("text", "list") and _goes_on(last, line, is_whole_deal, seats):
            between = ", " if last.key == "players" else " "
            joined[-1] = replace(last, value=between.join(filter(None, (last.value, line.source))))
        else:
            joined.append(line)
    return joined


def _goes_on(header: Line, line: Line, is_whole_deal: bool, seats: int) -> bool:
    if header.key in ("turn_up", "trump") and not header.value:
        return count_cards(line.value) == 1
    if header.key == "players" and header.source.endswith(":") and header.value:  # one name a line
        return line.number == header.number + header.value.count(",") + 2 and is_a_name(line.value)
    if header.key in ("players", "dealer", "leader", "winner", "rules", "parties", "manches") and not header.value:
        return not cards_mentioned(line.value) and (not header.who or header.source.endswith(":"))
    if (
        header.key not in _LISTS
        or not is_whole_deal
        or header.value == "?"
        or words_of(line.value).match("<number><stop>")
    ):
        return False
    held, more = count_cards(header.value), count_cards(line.value)
    size, undealt = hand_size(seats), len(DECK) - seats * hand_size(seats)
    if header.key == "talon":  # which has one card fewer beside a turn-up
        return bool(more) and (held > 0 or more > HAND_SIZE) and held + 1 < undealt >= held + more
    return bool(more) and held + more == size
