"""Sorts the lines about one set of players into deals."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chouine.formats.notation import remarks
from chouine.formats.notation.card_lists import cards_mentioned
from chouine.formats.notation.faults import Place
from chouine.formats.notation.grammar import Words, read_count
from chouine.formats.notation.headers import Setup, given_twice, read_rules_line
from chouine.formats.notation.names import is_left_open, names_given, names_or_none
from chouine.formats.notation.players import Players
from chouine.formats.notation.results import Result, read_result
from chouine.formats.notation.statements import FEWEST_IN_A_LIST, Line, counts_a_deal, lengths_in
from chouine.formats.notation.tokens import Kind, Token, tokenize
from chouine.formats.notation.trick_reader import MOVES, TrickReader
from chouine.formats.notation.written_deal import Reading, WrittenDeal
from chouine.game.dates import is_dated
from chouine.game.match import MOST_MANCHES, MOST_PARTIES, check_manches
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import read_integer

_MATCH_LENGTHS = {"parties": MOST_PARTIES, "manches": MOST_MANCHES}
_WEIGHTY = ("dealer", "leader", "rules", *_MATCH_LENGTHS)
_RESULTS = ("winner", "loser", "score", "points")
_BEFORE_A_RESULT = ",;.(-–—"


class DealSorter:
    def __init__(self, players: Players, reading: Reading) -> None:
        self.players, self.reading, self.faults = players, reading, reading.faults
        self.deals: list[WrittenDeal] = []
        self.title: list[str] = []
        self.is_among_headers = False  # the line above is one
        self.rules: dict[str, Any] = {}
        self.length: dict[str, int] = {}
        self.length_in_title: dict[str, int] = {}  # which alone does not make a match of one deal

    def read(self, lines: Sequence[Line]) -> None:
        """A date on a line of its own goes with what follows it."""
        waiting, previous = list[Line](), 0
        for line in lines:
            is_dated_note = line.key == "note" and line.number != previous and is_dated(line.source or line.comment)
            if line.key == "note" and (waiting or (is_dated_note and self._is_under_a_deal)):
                waiting.append(line)
                continue
            for each in (line, *waiting):
                self._read_line(each)
            waiting, previous = [], line.number
        for line in waiting:
            self._read_line(line)

    @property
    def _is_under_a_deal(self) -> bool:
        return bool(self.deals and (self.deals[-1].tricks or self.deals[-1].outcome))

    def _read_line(self, line: Line) -> None:
        with self.faults.at(line.number):
            line = self._settled(line)
            if line.key == "text":
                self._read_text(line)
            elif line.key in ("note", "versus"):
                self._note(line.source)
                self.length_in_title |= lengths_in(line.source)[0]
                if line.key == "versus" and remarks.mentions_rules(line.source):
                    self.faults.warn(Place(line.number), remarks.kept_as_comment(line.source))
            elif line.key == "deal":
                self._read_break(line)
            elif line.key in _RESULTS:
                self._read_labelled_result(line)
            else:
                self._read_header(line)
        self._note(line.comment)
        if line.key != "note":
            self.is_among_headers = line.key not in ("text", "deal", "score")

    def _settled(self, line: Line) -> Line:
        """What a line is may depend on who plays."""
        if line.key == "named":
            return replace(line, key="hands")
        if line.key == "deal" and not counts_a_deal(line) and self.players.find(line.value) is not None:
            return replace(line, key="dealer")  # `Donne : Bruno`
        if line.key == "versus":
            fits = all(not name or self.players.find(name) is not None for name in names_or_none(line) or ("?",))
        elif line.is_sentence and (line.key != "turn_up" or line.who):
            fits = self.players.find(line.who or line.value) is not None
            fits &= line.key != "leader" or not self._is_in_play
        else:
            return line
        return line if fits else replace(line, key="text", value=line.source)

    @property
    def _is_in_play(self) -> bool:
        return bool(self.deals and self.deals[-1].tricks) and not self.deals[-1].is_played_out

    def _deal(self, line: Line, *, before_play: bool = False) -> WrittenDeal:
        """A header after the play begins the next."""
        if not self.deals or (before_play and self.deals[-1].tricks):
            self.deals.append(WrittenDeal(Setup(line.number, self.players)))
        return self.deals[-1]

    def _note(self, comment: str) -> None:
        is_title = all(not (deal.heading or deal.has_cards or deal.setup.values) for deal in self.deals[:2])
        if comment and not is_title:
            tricks = self.deals[-1].tricks
            self.deals[-1].comments.append((tricks[-1].number if tricks else None, comment))
        elif comment:
            self.title.append(comment)

    def _read_break(self, line: Line) -> None:
        is_heading = counts_a_deal(line)
        if len(self.deals) == 1 and not self.deals[0].has_cards and Words(line.source).search("<first>"):
            for told in self.deals[0].results:  # above the first deal, a result is that of the match
                told.is_of_match |= not self.deals[0].heading
        if not self.deals or not self.deals[-1].is_empty or (is_heading and self.deals[-1].heading):
            self.deals.append(WrittenDeal(Setup(line.number, self.players)))
        deal = self.deals[-1]
        deal.heading, deal.manche = line if is_heading else deal.heading, line if line.who else deal.manche
        self._note(line.value)
        self.length_in_title |= lengths_in(line.value)[0]
        if line.value and (result := read_result(line, line.value, self.players)):
            self._add_result(line, result)
        elif not is_heading and remarks.may_be_a_value(line.source, line.value):
            self.faults.warn(Place(line.number), remarks.kept_as_comment(line.source))

    def _read_header(self, line: Line) -> None:
        if line.key == "players":
            if names_given(line) not in (None, self.players.given):
                raise given_twice(line)
        elif is_left_open(line.value) and not (line.key == "hands" and line.value == "?"):
            return
        elif not line.value and line.key in _WEIGHTY:
            self.faults.warn(Place(line.number), _("{value} gives no value").format(value=quote(line.source)))
        elif line.key == "rules":
            lengths, rest = lengths_in(line.value)
            self._set_length(lengths, line)
            self._set(self.rules, read_rules_line(rest if lengths else line.value), line)
        elif line.key in _MATCH_LENGTHS:
            count = lengths_in(line.value)[0].get(line.key) or read_count(line.value)
            self._set_length({line.key: line.value if count is None else count}, line)
        elif line.value or line.key in ("hands", "played"):
            setup = self._deal(line, before_play=line.key != "draws").setup
            setup.is_faulty, was_faulty = True, setup.is_faulty
            setup.read(line, self.reading.speller)
            setup.is_faulty = was_faulty

    def _set_length(self, lengths: dict[str, Any], line: Line) -> None:
        checked = {key: read_integer(value, 1, _MATCH_LENGTHS[key], key) for key, value in lengths.items()}
        check_manches(checked.get("manches", 1), len(self.players.seats))
        self._set(self.length, checked, line)

    @staticmethod
    def _set(known: dict[str, Any], values: dict[str, Any], line: Line) -> None:
        if any(known.setdefault(key, value) != value for key, value in values.items()):
            raise given_twice(line)

    def _read_labelled_result(self, line: Line) -> None:
        if not line.value or is_left_open(line.value):
            return
        if line.key == "points":  # those of a position, or the final score
            self._deal(line).points = line
        elif result := read_result(line, line.value, self.players):
            self._add_result(line, result)
        elif line.key != "score":
            self.players.seat(line.value)
        else:
            self.faults.warn(Place(line.number), remarks.kept_as_comment(line.source))
        if line.key == "score":
            self._note(line.source)

    def _add_result(self, line: Line, result: Result) -> None:
        deal = self._deal(line)
        earlier = deal.outcome
        if earlier and earlier.is_decided and result.is_decided and not result.is_of_match:
            is_retold = earlier.winner == result.winner and any(
                (deal.tricks, earlier.numbers, result.numbers, earlier.has_label != result.has_label)
            )
            if not is_retold or (earlier.numbers and result.numbers and not deal.tricks):
                message = _("this deal already has a winner; start the next one with a line such as Deal 2")
                raise InvalidInputError("duplicate_key", message)
        deal.results.append(result)

    def _read_text(self, line: Line) -> None:
        text = line.value
        result, tokens = read_result(line, text, self.players), tokenize(text, self.players)
        is_play = _is_play(tokens, self._is_in_play)
        if result and (result.is_decided or result.is_conceded or (self.deals and not is_play)):
            self._add_result(line, result)
            self._note(text)
        elif is_play:
            self._read_play(line, tokens)
        elif not (self._read_play_and_result(line) or self._read_play_and_remarks(line)):
            self._read_other(line, tokens)

    def _read_play(self, line: Line, tokens: list[Token]) -> None:
        deal = self._deal(line)
        if deal.play is None:
            played, on_table = (len(deal.setup.values.get(key, ())) for key in ("played", "trick"))
            deal.play = TrickReader(self.players, self.reading.speller, self.faults, played, on_table)
        deal.play.read(tokens, line.number)

    def _read_play_and_result(self, line: Line) -> bool:
        """As in `13. 10♠ V♠, Bruno abandonne`."""
        cuts = [index for index, sign in enumerate(line.value) if sign in _BEFORE_A_RESULT]
        for cut in cuts[-4:]:
            rest = line.value[cut + 1 :].strip()
            result = read_result(replace(line, source=rest), rest, self.players)
            if result and _is_play(tokens := tokenize(line.value[: cut + 1], self.players), self._is_in_play):
                self._read_play(line, tokens)
                self._add_result(line, result)
                self._note(rest)
                return True
        return False

    def _read_play_and_remarks(self, line: Line) -> bool:
        text, found = remarks.without_remarks(line.value)
        if not found or any(self.players.find(remark) is not None for remark in found):
            return False
        if is_play := _is_play(tokens := tokenize(text, self.players), self._is_in_play):
            self._read_play(line, tokens)
            self._note(" ".join(found))
        return is_play

    def _read_other(self, line: Line, tokens: list[Token]) -> None:
        """A line that is not understood is a comment only where it cannot be a mistyped trick or hand."""
        text = line.value
        lengths, rest = lengths_in(text)
        if lengths and not rest:
            self._set_length(lengths, line)
            return
        is_titled = not self.deals or self.deals[-1].is_empty
        if error := remarks.misspelt_header(text):
            if self.deals and not self.deals[-1].tricks:
                self.deals[-1].setup.is_faulty = True
            raise error
        is_dealt = not is_titled and self.deals[-1].has_cards and not self.deals[-1].is_played_out
        cards, misspelt = cards_mentioned(text), cards_mentioned(text, misspelt=True)
        is_numbered = bool(tokens) and tokens[0].kind is Kind.LABEL
        if cards >= FEWEST_IN_A_LIST or self._is_in_play or (is_dealt and (cards or misspelt > 1 or is_numbered)):
            self._read_play(line, tokens)
            return
        self._note(text)
        if lengths and all(0 < count <= _MATCH_LENGTHS[key] for key, count in lengths.items()):
            self.length_in_title |= lengths
            if any(self.length.get(key, count) != count for key, count in lengths.items()):
                self.faults.warn(Place(line.number), remarks.kept_as_comment(text))
        elif is_dealt or remarks.looks_meant(text, self.players, is_among_headers=self.is_among_headers):
            self.faults.warn(Place(line.number), remarks.kept_as_comment(text))


def _is_play(tokens: list[Token], is_in_play: bool) -> bool:
    kinds = {token.kind for token in tokens}
    is_blank_form = kinds <= {Kind.LABEL, Kind.SLASH, Kind.BREAK, Kind.HALT} and Kind.LABEL in kinds
    is_blank_form &= not all(token.text.isdecimal() for token in tokens)  # what is left of `Deal 3`, perhaps
    return Kind.UNREAD not in kinds and (is_in_play or is_blank_form or not kinds.isdisjoint(MOVES))
