"""Reads a text into a deal or a match."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from chouine.formats.notation.headers import Setup, given_twice, read_players, read_rules_line
from chouine.formats.notation.lines import (
    FEWEST_IN_A_LIST,
    Line,
    counts_a_deal,
    nearest_header,
    split_lines,
    unknown_header,
)
from chouine.formats.notation.replay import Replay
from chouine.formats.notation.trick_line import TrickLine, is_trick_line, read_trick_line
from chouine.formats.notation.words import Players, at_line, cards_mentioned, located, place, plain_words
from chouine.game.cards import DECK
from chouine.game.match import MOST_MANCHES, MOST_PARTIES, Match, check_result
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet, about_trick
from chouine.game.spelling import Speller
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import read_integer

_MATCH_LENGTHS = {"parties": MOST_PARTIES, "manches": MOST_MANCHES}
_AFTER_THE_TRICKS = ("winner", "draws", "points")


@dataclass(slots=True)
class _Deal:
    setup: Setup
    manche: Line | None = None  # the line that puts it in a manche
    heading: Line | None = None  # the line that gives it a number
    tricks: list[TrickLine] = field(default_factory=list)
    comments: list[tuple[int, str]] = field(default_factory=list)  # each after so many trick lines
    points: Line | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.setup.values or self.tricks)

    @property
    def cards_played(self) -> int:
        return len(self.setup.values.get("played", ())) + sum(len(trick.cards) for trick in self.tricks)


def read_notation(text: str, rules: Rules | None = None) -> Sheet | Match:
    """`rules` replaces the text's own."""
    lines = split_lines(text)
    reader = _Reader(read_players(lines))
    for line in lines:
        reader.read(line)
    return reader.finish(rules)


class _Reader:
    def __init__(self, players: Players) -> None:
        self.players, self.speller = players, Speller()
        self.deals: list[_Deal] = []
        self.title: list[str] = []
        self.rules: Rules | None = None
        self.length: dict[str, int] = {}

    def read(self, line: Line) -> None:
        if line.key == "named":
            line = replace(line, key="hands")
        elif line.key == "deal" and self._names_the_dealer(line):
            line = replace(line, key="dealer")
        if line.key == "text":
            self._read_text(line)
        elif line.key == "note":
            self._note(line.value)
        elif line.key == "deal":
            self._begin(line)
        else:
            with at_line(line.number):
                self._read_header(line)
        self._note(line.comment)

    def _names_the_dealer(self, line: Line) -> bool:
        """`Donne : Bruno` does, and `Donne 2 : Bruno` may not."""
        return not counts_a_deal(line) and self.players.find(line.value) is not None

    def _note(self, comment: str) -> None:
        if comment and self.deals:
            self.deals[-1].comments.append((len(self.deals[-1].tricks), comment))
        elif comment:
            self.title.append(comment)

    def _begin(self, line: Line) -> None:
        is_heading = line.key == "deal" and counts_a_deal(line)
        if not self.deals or not self.deals[-1].is_empty or (is_heading and self.deals[-1].heading):
            self.deals.append(_Deal(Setup(line.number)))
        if is_heading:
            self.deals[-1].heading = line
        if line.key == "deal":
            self.deals[-1].manche = line if line.who else self.deals[-1].manche
            self._note(line.value)

    def _read_header(self, line: Line) -> None:
        if line.key == "rules":
            if self.rules not in (None, rules := read_rules_line(line.value)):
                raise given_twice(line)
            self.rules = rules
        elif line.key in _MATCH_LENGTHS:
            length = read_integer(line.value, 1, _MATCH_LENGTHS[line.key], line.key)
            if self.length.setdefault(line.key, length) != length:
                raise given_twice(line)
        elif line.key != "players" and (line.value or line.key in ("hands", "played")):
            last = self.deals[-1] if self.deals else None
            if last is None or (last.tricks and line.key not in _AFTER_THE_TRICKS):
                self._begin(line)
            if line.key == "winner" and "winner" in self.deals[-1].setup.values:
                message = _("this deal already has a winner; start the next one with a line such as Deal 2")
                raise InvalidInputError("duplicate_key", message)
            if line.key == "points":
                self.deals[-1].points = line
            else:
                self.deals[-1].setup.read(line, self.players, self.speller)

    def _read_text(self, line: Line) -> None:
        if not is_trick_line(line.value, self.players):
            if not line.value[0].isdigit() and (nearest := nearest_header(line)):
                raise located(unknown_header(line, nearest), place(line.number))
            if self._is_prose(line.value):
                self._note(line.value)
                return
        if not self.deals:
            self._begin(line)
        deal = self.deals[-1]
        with at_line(line.number, deal.cards_played // 2 + 1):
            trick = read_trick_line(line.value, line.number, self.players, self.speller, place(line.number))
        if trick.plays or trick.draws:  # a form may number tricks that were never played
            deal.tricks.append(trick)

    def _is_prose(self, text: str) -> bool:
        """Only where it cannot be a mistyped trick or hand."""
        if not self.deals or self.deals[-1].is_empty:
            return cards_mentioned(text) < FEWEST_IN_A_LIST
        deal = self.deals[-1]
        is_between_tricks = deal.cards_played < len(DECK) and (deal.tricks or text[0].isdigit())
        return not (is_between_tricks or cards_mentioned(text))

    def finish(self, rules: Rules | None) -> Sheet | Match:
        try:
            self.speller.finish()
        except ChouineError as error:
            raise located(error, error.field or "") from None
        self._check_no_deal_is_lost()
        rules = rules or self.rules or Rules()
        deals = [deal for deal in self.deals if not deal.is_empty]
        if len(deals) == 1 and not self.length and (deals[0].tricks or deals[0].setup.has_cards):
            return self._single_deal(deals[0], rules)
        if not deals and not self.length:
            message = _("no deal was found; a record has header lines such as turn-up: 9♥, then one trick a line")
            raise InvalidInputError("empty" if not self.title else "syntax", message)
        match = Match(names=self.players.names, rules=rules, comment="\n".join(self.title))
        match.parties = self.length.get("parties", match.parties)
        match.manches = self.length.get("manches", match.manches)
        for deal in deals:
            self._add(match, deal)
        return match

    def _check_no_deal_is_lost(self) -> None:
        """A form may end with headings of deals that were never played. Any other would be missing from the score."""
        for index, deal in enumerate(self.deals):
            if deal.heading and deal.is_empty:
                words = plain_words(" ".join(text for _tricks, text in deal.comments))
                if any(map(self.players.has_name, words)) or not all(later.is_empty for later in self.deals[index:]):
                    message = _("this deal has no cards and no result; add a line such as winner: Anne")
                    raise located(InvalidInputError("unfinished_deal", message), place(deal.heading.number))

    def _single_deal(self, deal: _Deal, rules: Rules) -> Sheet:
        sheet = self._sheet(deal, None, rules, self.title)
        if "winner" in deal.setup.values:
            with at_line(deal.setup.lines["winner"]):
                check_result(sheet, deal.setup.values["winner"])
        return sheet

    def _add(self, match: Match, deal: _Deal) -> None:
        setup, sheet = deal.setup, None
        dealer = 1 - setup.values["leader"] if "leader" in setup.values and not setup.values.get("played") else None
        with at_line(setup.line):
            match.check_open()
            if deal.manche and int(deal.manche.who) != match.manche:
                message = _("{value} does not fit: with parties at {parties}, manche {manche} is being played")
                message = message.format(value=quote(deal.manche.source), parties=match.parties, manche=match.manche)
                raise InvalidInputError("conflict", message)
        with at_line(setup.lines.get("leader", setup.line)):
            match.check_dealer(dealer)
        if deal.tricks or setup.has_cards or "winner" not in setup.values:
            sheet = self._sheet(deal, match.next_dealer, match.rules, ())
        else:
            match.comment = "\n".join(filter(None, (match.comment, *(text for _tricks, text in deal.comments))))
        with at_line(setup.lines.get("winner", setup.line)):
            stated = "winner" in setup.values
            match.add(sheet, sheet.dealer if sheet else dealer, stated=stated, winner=setup.values.get("winner"))

    def _sheet(self, deal: _Deal, dealer: int | None, rules: Rules, title: Sequence[str]) -> Sheet:
        setup, comments = deal.setup, list(title)
        if deal.points and "played" in setup.values:
            setup.read(deal.points, self.players, self.speller)
        elif deal.points:  # the final score of a whole deal, which its moves give anyway
            comments.append(deal.points.source)
        leader = setup.values.get("leader")
        if leader is None and dealer is not None and not setup.values.get("played"):
            leader = 1 - dealer
        if leader is None:
            leader = setup.guess_leader(next((line for line in deal.tricks if line.cards), None), self.players)
        replay = Replay(setup.start(leader, self.players.names, rules), self.players, setup.draws)
        numbers = [replay.read(line) for line in deal.tricks]
        comments += (about_trick(numbers[after - 1], text) if after else text for after, text in deal.comments)
        return replay.finish("\n".join(comments))
