"""Reads a text into a deal, a match, or an evening of them.

The way down: `lines` cuts the text into `statements`, `deal_sorter` sorts them into deals, `tokens` and `trick_reader`
group a deal's words into tricks, `moves` plays those, and `scoring` counts the match. Each notes its faults and goes
on, so that all are reported at once. The words are in `lexicon`.
"""

from collections.abc import Sequence
from itertools import chain, groupby

from chouine.formats.notation.card_lists import cards_mentioned
from chouine.formats.notation.deal_sorter import DealSorter
from chouine.formats.notation.faults import Place
from chouine.formats.notation.grammar import Name, plain_words
from chouine.formats.notation.lines import split_lines
from chouine.formats.notation.names import names_or_none, read_players
from chouine.formats.notation.scoring import score_deals
from chouine.formats.notation.statements import Line, is_a_result
from chouine.formats.notation.written_deal import Reading
from chouine.game.dates import is_dated
from chouine.game.evening import Document, Evening, parts_of
from chouine.game.match import MOST_DEALS
from chouine.game.rules import Rules
from chouine.game.wording import Names, naming_players
from chouine.text.deadline import check_time
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _

_NOT_A_MATCH = {"wrong_dealer", "match_over", "unfinished_deal", "duplicate_key"}
_OF_A_DEAL = ("turn_up", "trump", "hands", "named", "winner", "loser", "score", "talon")


def read_notation(text: str, rules: Rules | None = None, *, lenient: bool = False) -> Document:
    """`rules` replaces the text's own. With `lenient`, an illegal move ends its deal with a warning."""
    reading = Reading(lenient)
    lines = split_lines(text, reading.faults)
    file = _File(reading, rules, _split_at_players(lines))
    reading.is_evening = len(file.sections) > 1
    if len(file.sections) > MOST_DEALS:
        raise InvalidInputError("too_large", _("a match may hold at most {most} deals").format(most=MOST_DEALS))
    documents = [document for _names, same in groupby(file.sections, _names_in) for document in file.read(list(same))]
    try:
        reading.speller.finish()
    except ChouineError as error:
        reading.faults.errors = [
            it for it in reading.faults.errors if it[1].code == "unknown_card"
        ]  # the rest may follow
        reading.faults.refuse(Place(int((error.field or "1").partition("[")[0])), error)
    reading.faults.raise_errors()
    if not documents:
        message = _("no deal was found; a record has header lines such as turn-up: 9♥, then one trick a line")
        raise InvalidInputError("syntax" if lines else "empty", message)
    if len(documents) == 1:
        return documents[0]
    return Evening(tuple(part for document in documents for part in parts_of(document)))


class _File:
    def __init__(self, reading: Reading, rules: Rules | None, sections: list[list[Line]]) -> None:
        self.reading, self.rules, self.sections = reading, rules, sections
        self.writer = _writer(sections)
        self.previous: DealSorter | None = None

    def read(self, sections: Sequence[list[Line]]) -> list[Document]:
        """Deals between the same players make a match if they can."""
        before, previous = self.reading.faults.copy(), self.previous
        document = self._read_section(list(chain(*sections)))
        codes = {error.code for _place, error in self.reading.faults.errors[len(before.errors) :]}
        if len(sections) > 1 and codes & _NOT_A_MATCH:
            self.reading.faults, self.previous = before, previous
            return [document for section in sections if (document := self._read_section(section))]
        return [document] if document else []

    def _read_section(self, lines: list[Line]) -> Document | None:
        faults = self.reading.faults
        players = read_players(lines, self.writer, faults)
        sorter = DealSorter(players, self.reading)
        with naming_players(players.given):
            sorter.read(lines)
            if self.previous:  # what was agreed holds for the evening
                sorter.rules = sorter.rules or self.previous.rules
                sorter.length_in_title = self.previous.length_in_title | self.previous.length | sorter.length_in_title
            self.previous = sorter
            return score_deals(sorter, self.rules)


def _split_at_players(lines: list[Line]) -> list[list[Line]]:
    """A line that names the players again begins a section, with the heading and the titles just above it."""
    sections: list[list[Line]] = [[]]
    for line in lines:
        check_time()
        last = sections[-1]
        names = names_or_none(line) if line.key in ("players", "versus") else None
        if names and any(map(_is_of_a_deal, last)) and _names_in(last) and _is_new(names, line, last):
            start = len(last)
            while last[start - 1].key in ("deal", "rules", "parties", "manches") or _is_title(last, start - 1):
                start -= 1
            while (
                start < len(last)
                and not _opens_a_deal(last[start])
                and last[start].number == last[start - 1].number + 1
            ):
                start += 1
            sections[-1:] = last[:start], last[start:]
        sections[-1].append(line)
    return sections


def _opens_a_deal(line: Line) -> bool:
    return line.key == "deal" or is_dated(line.source or line.comment)


def _is_new(names: Sequence[str], line: Line, section: list[Line]) -> bool:
    """Beside a `players` line, `Lavardin contre Montoire` is a title, and `contre Chloé` another opponent."""
    is_title = line.key == "versus" and any(other.key == "players" and other.value for other in section)
    return not is_title or not names[0] or len({*_names_in(section)} & set(map(plain_words, names))) == 1


def _is_of_a_deal(line: Line) -> bool:
    return line.key in (*_OF_A_DEAL, "row") or (
        line.key == "text" and (cards_mentioned(line.value) > 1 or is_a_result(line))
    )


def _is_title(lines: list[Line], index: int) -> bool:
    line = lines[index]
    return line.key in ("note", "title", "text") and not _is_of_a_deal(line) and lines[index - 1].number != line.number


def _names_given(section: list[Line]) -> Names | None:
    lines = (line for key in ("players", "versus") for line in section if line.key == key)
    return min(filter(None, map(names_or_none, lines)), key=lambda names: not any(names), default=None)


def _names_in(section: list[Line]) -> tuple[Name, ...]:
    return tuple(map(plain_words, _names_given(section) or ()))


def _writer(sections: list[list[Line]]) -> str:
    """In an evening, `me` is the first player named who is in all of its deals. `contre Chloé` leaves that name out."""
    if said := next((line.value for line in chain(*sections) if line.key == "writer"), ""):
        return said
    named = [names for names in map(_names_given, sections) if names and names[0]]
    if len(sections) < 2 or not named:
        return ""
    return next((name for name in named[0] if all(plain_words(name) in map(plain_words, it) for it in named)), "")
