"""Sorts the lines about one set of players into deals."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from chouine.formats.notation import remarks
from chouine.formats.notation.card_lists import cards_mentioned
from chouine.formats.notation.faults import Place
from chouine.formats.notation.grammar import plain_words, read_count, words_of
from chouine.formats.notation.headers import Setup, given_twice, read_rules_line
from chouine.formats.notation.name_lists import read_name_list
from chouine.formats.notation.names import is_left_open, names_given, names_or_none
from chouine.formats.notation.play_lines import Said, cards_by_cell, plain_play, read_outcome, read_text, readings
from chouine.formats.notation.players import Players
from chouine.formats.notation.results import Result
from chouine.formats.notation.statements import FEWEST_IN_A_LIST, Line, deal_number, is_a_result, lengths_in
from chouine.formats.notation.tokens import Kind, cards_played, tokenize
from chouine.formats.notation.trick_reader import TrickReader
from chouine.formats.notation.written_deal import Reading, WrittenDeal
from chouine.game.dates import is_dated
from chouine.game.match import MOST_MANCHES, MOST_PARTIES, check_manches
from chouine.text.deadline import check_time
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import read_integer

_MATCH_LENGTHS = {"parties": MOST_PARTIES, "manches": MOST_MANCHES}
_WEIGHTY = ("dealer", "leader", "rules", *_MATCH_LENGTHS)
_RESULTS = ("winner", "loser", "score", "points")
_LISTED = re.compile(r"[PpDd]?([0-9]{1,2})\s?[.):;\t]\s*")
_WORDS = ("note", "title", "remark")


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
            check_time()
            is_dated_note = line.key in _WORDS and line.number != previous and is_dated(line.source or line.comment)
            if line.key in _WORDS and (waiting or (is_dated_note and self._is_under_a_deal)):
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
        if line.key == "text" and (tokens := plain_play(line.value, self.players)):
            self._read_play(line, Said(tokens))
            self.is_among_headers = False
            return
        with self.faults.at(line.number):
            line = self._settled(line)
            if line.key in ("text", "row"):
                self._read_text(line)
            elif line.key in ("note", "title", "versus"):
                self._read_title(line)
            elif line.key == "remark":
                self._pass_over(line, [line.value])
            elif line.key == "deal":
                self._read_break(line)
            elif line.key in _RESULTS:
                self._read_labelled_result(line)
            else:
                self._read_header(line)
        if line.comment:
            self._note(line.comment)
        if line.key not in _WORDS:
            self.is_among_headers = line.key not in ("text", "row", "deal", "score")

    def _settled(self, line: Line) -> Line:
        """What a line is may depend on who plays."""
        if line.key == "named":
            return replace(line, key="hands")
        if line.key == "deal" and deal_number(line) is None and self.players.find(line.value) is not None:
            return replace(line, key="dealer")  # `Donne : Bruno`
        if line.key == "versus":
            fits = all(not name or self.players.find(name) is not None for name in names_or_none(line) or ("?",))
        elif line.is_sentence and (line.key != "turn_up" or line.who):
            fits = self.players.find(line.who or line.value) is not None
            fits &= line.key != "leader" or not self._is_in_play
        else:
            return line
        return line if fits else replace(line, key="text", value=line.source, names=())

    @property
    def _is_in_play(self) -> bool:
        return bool(self.deals and self.deals[-1].tricks) and not self.deals[-1].is_played_out

    def _deal(self, line: Line, *, before_play: bool = False) -> WrittenDeal:
        """A header after the play begins the next."""
        last = self.deals[-1] if self.deals else None
        is_listed = (
            last and last.outcome and not last.heading and line.key == "dealer" and "leader" in last.setup.values
        )
        if not last or (before_play and last.tricks) or is_listed:
            self.deals.append(WrittenDeal(Setup(line.number, self.players)))
        return self.deals[-1]

    def _note(self, comment: str) -> None:
        is_title = comment and all(not (deal.heading or deal.has_cards or deal.setup.values) for deal in self.deals[:2])
        if comment and not is_title:
            tricks = self.deals[-1].tricks
            self.deals[-1].comments.append((tricks[-1].number if tricks else None, comment))
        elif comment:
            self.title.append(comment)

    def _warn_of(self, line: Line, text: str) -> None:
        self.faults.warn(Place(line.number), remarks.kept_as_comment(text))

    def _pass_over(self, line: Line, found: Sequence[str]) -> None:
        for remark in found:
            self._note(remark)
        self._warn_of_any(line, found)

    def _warn_of_any(self, line: Line, found: Sequence[str]) -> None:
        for remark in filter(remarks.could_matter, found):
            self._warn_of(line, remark)

    def _read_title(self, line: Line) -> None:
        self._note(line.source)
        lengths, rest = lengths_in(line.source)
        self.length_in_title |= lengths
        if line.key == "versus" and len(line.names) == 4 and words_of(line.source).search("<and> <who> <versus>"):
            message = _("{value} is read as four players in that order: each plays for themselves")
            self.faults.warn(Place(line.number), message.format(value=quote(line.source)))
        aside = "" if line.key == "note" or (line.key == "versus" and is_a_result(line)) else line.value
        is_about_rules = line.key == "versus" and remarks.mentions_rules(rest)
        is_about_players = line.key == "note" and not self.players.names and words_of(line.value).search("<versus>")
        if (
            is_about_rules
            or is_about_players
            or (aside and remarks.title_could_matter(lengths_in(aside)[1] if lengths else aside, self.players))
        ):
            self._warn_of(line, line.source)

    def _read_break(self, line: Line) -> None:
        is_heading = deal_number(line) is not None
        if len(self.deals) == 1 and not self.deals[0].has_cards and words_of(line.source).search("<first>"):
            for told in self.deals[0].results:  # above the first deal, a result is that of the match
                told.is_of_match |= not self.deals[0].heading
        last = self.deals[-1] if self.deals else None
        has_only_a_dealer = last and last.setup.values.keys() == {"leader"} and not (last.has_cards or last.results)
        if not last or not (last.is_empty or has_only_a_dealer) or (is_heading and last.heading):
            self.deals.append(WrittenDeal(Setup(line.number, self.players)))
        deal = self.deals[-1]
        deal.heading, deal.manche = line if is_heading else deal.heading, line if line.who else deal.manche
        self._note(line.value)
        self.length_in_title |= (lengths := lengths_in(line.value)[0])
        if not line.value or self._read_result(line):
            return
        is_doubtful = remarks.title_could_matter(lengths_in(line.value)[1] if lengths else line.value, self.players)
        if is_doubtful or (not is_heading and remarks.may_be_a_value(line.source, line.value)):
            self._warn_of(line, line.source)

    def _read_header(self, line: Line) -> None:
        if line.key == "players":
            names = names_given(line)
            if line.who not in ("", str(len(self.players.seats))) or (
                any(names or ()) and not self.players.are_named(names or ())
            ):
                raise given_twice(line)
            self._pass_over(line, [read_name_list(line.value, len(names)).aside] if names and any(names) else ())
        elif line.key == "writer":
            self.players.seat(line.value)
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
        elif self._read_result(line):
            pass
        elif line.key != "score":
            self.players.seat(line.value)
        else:
            self._warn_of(line, line.source)
        if line.key == "score":
            self._note(line.source)

    def _read_result(self, line: Line) -> bool:
        """That of a labelled line or of a heading, perhaps with remarks."""
        if (said := read_outcome(line, self.players)) and said.result:
            self._add_result(line, said.result)
            (self._pass_over if line.key in ("winner", "loser") else self._warn_of_any)(line, said.remarks)
        return said is not None

    def _add_result(self, line: Line, result: Result) -> None:
        deal = self._deal(line)
        if not deal.retells(result):
            scores = [it.numbers for each in self.deals for it in each.results if it.is_final]
            is_sum = len(scores) > 1 and sum(map(sum, scores)) == sum(result.numbers)
            if result.is_final and (is_sum or plain_words(line.source)[0] in ("total", "totals", "totaux")):
                return  # of all the deals
            if deal.heading or deal.has_cards:
                message = _("this deal already has a winner; start the next one with a line such as Deal 2")
                raise InvalidInputError("duplicate_key", message)
            self.deals.append(deal := WrittenDeal(Setup(line.number, self.players)))
        deal.results.append(result)

    def _read_text(self, line: Line) -> None:
        deal, label = self.deals[-1] if self.deals else None, _LISTED.match(line.value)
        is_in_play, is_dealt = self._is_in_play, bool(deal and deal.has_cards)
        if label and not is_in_play and int(label[1]) == 1 + sum(bool(it.has_cards or it.results) for it in self.deals):
            heading = Line(line.number, "deal", rest := line.value[label.end() :], source=f"deal {label[1]}: {rest}")
            if (said := read_outcome(heading, self.players)) and said.result and said.result.ends_a_deal:
                self._read_break(heading)  # in a list of results
                return
        said = read_text(line, self.players, is_in_play=is_in_play, is_dealt=is_dealt)
        if said and said.tokens is not None:
            self._read_play(line, said)
        elif not (said and said.result and (self.deals or said.result.ends_a_deal)):
            self._read_other(line)
            return
        if said.result:
            self._add_result(line, said.result)
            self._note(said.result.text)
        (self._pass_over if said.tokens is not None else self._warn_of_any)(line, said.remarks)

    def _read_play(self, line: Line, said: Said) -> None:
        deal = self._deal(line)
        if deal.play is None:
            played, on_table = (len(deal.setup.values.get(key, ())) for key in ("played", "trick"))
            deal.play = TrickReader(self.players, self.reading.speller, self.faults, played, on_table)
        elif (
            deal.results
            and (early := deal.outcome)
            and early.line >= deal.play.line
            and cards_played(said.tokens or ())
        ):
            deal.results.remove(early)  # the play goes on, so that was said of a trick
            self.faults.warn(Place(early.line), remarks.kept_as_comment(early.text))
        deal.play.read(said.tokens or (), line.number)
        if deal.play.tricks and ("\t" in line.value or ";" in line.value):
            deal.play.trick.cells = cards_by_cell(line, self.players)
        for trick in deal.play.tricks[-1:] if said.is_row or said.remarks else ():
            trick.is_row, trick.is_by_seat = trick.is_row or said.is_row, trick.is_by_seat or bool(line.names)
            trick.remarks += (remark for remark in said.remarks if not remarks.could_matter(remark))

    def _read_other(self, line: Line) -> None:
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
        tokens = tokenize(next(readings(line, self.players))[0], self.players)
        is_numbered = bool(tokens) and tokens[0].kind is Kind.LABEL
        if (
            cards >= FEWEST_IN_A_LIST
            or line.key == "row"
            or self._is_in_play
            or (is_dealt and (cards or misspelt > 1 or is_numbered))
        ):
            self._read_play(line, Said(tokens))
            return
        self._note(text)
        if lengths and all(0 < count <= _MATCH_LENGTHS[key] for key, count in lengths.items()):
            self.length_in_title |= lengths
            if any(self.length.get(key, count) != count for key, count in lengths.items()):
                self._warn_of(line, text)
        elif line.names and all(self.players.find(name) is not None for name in line.names):
            return
        elif (
            is_dealt
            or (line.names and not self.players.names)
            or (not is_titled and self.deals[-1].has_cards and words_of(text).search("<kind>|<announces>|<exchanges>"))
            or remarks.looks_meant(text, self.players, is_among_headers=self.is_among_headers)
        ):
            self._warn_of(line, text)
