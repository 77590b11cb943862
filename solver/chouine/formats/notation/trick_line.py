"""Reads one line of play: its number, its cards and announcements, and the cards drawn after it."""

import re
from dataclasses import dataclass, field

from chouine.formats.notation.words import MOST_WORDS, Players, card_length, split_words
from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, suit_of
from chouine.game.rules import Rules, announcement_name, describe_announcement
from chouine.game.spelling import Speller
from chouine.game.vocabulary import ANNOUNCEMENT_WORDS, SUIT_TERMS
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import fold

_NUMBERED = re.compile(
    r"(?P<word>(?:trick|pli|lev[ée]e)\s*(?:n[°o]\.?\s*)?)?(?P<number>[0-9]{1,2})(?![0-9])(?P<stop>\s*[.):°])?",
    re.IGNORECASE,
)
_CALLS = re.compile(r"\b(?:au sept|dix de der)\b|(?<=change)s? (?:du|le|the) (?:7|sept|seven)\b", re.IGNORECASE)
_EXCHANGE_WORDS = {"exchange", "exchanges", "exchanged", "echange", "echanger", "swap", "swaps"}
_DRAW_WORDS = {"draw", "draws", "drew", "drawn", "pioche", "pioches", "tire"}
_DRAW_SIGNS = {"/", "|", ">", "→", "(", "["}
_FILLERS = {"plays", "leads", "announces", "with", "joue", "entame", "annonce", "avec", "+", ":", ")", "]", "!", '"'}
_BEFORE_A_SUIT = {"à", "de", "en", "in", "of"}  # as typed: without its accent, `à pique` is the ace
_BREAKS = {",", ";", ".", "and", "then", "et", "puis"}


@dataclass(slots=True)
class Item:
    """A card, `exchange` or `chouine`, with the seat that the line gives it, if any."""

    move: str
    seat: int | None = None
    announcement: str | None = None


@dataclass(slots=True)
class TrickLine:
    line: int
    number: int | None
    plays: list[Item] = field(default_factory=list)
    draws: list[Item] = field(default_factory=list)

    @property
    def cards(self) -> list[Item]:
        return [item for item in self.plays if item.move not in (EXCHANGE, CHOUINE)]


def read_trick_line(text: str, line: int, players: Players, speller: Speller, where: str) -> TrickLine:
    """`where` is how the speller will name this line, if a later one makes it ambiguous."""
    number = None
    found = _NUMBERED.match(text)
    if found and (found["word"] or found["stop"] or not _starts_card(text, found.end(), players)):
        number, text = int(found["number"]), text[found.end() :]
    return _Reader(TrickLine(line, number), players, speller, where).read(text)


def is_trick_line(text: str, players: Players) -> bool:
    try:
        line = read_trick_line(text, 0, players, Speller(), "")
    except ChouineError:
        return False
    return bool(line.plays or line.draws)


def _starts_card(text: str, end: int, players: Players) -> bool:
    """Whether a bare number is a rank, as in `10 ♥ 7 ♥`, and not the trick's, as in `10 D♥ 7♥`."""
    if not card_length([fold(word) for word in split_words(text)], 0):
        return False
    for start, is_rank in ((0, True), (end, False)):
        try:
            _Reader(TrickLine(0, None), players, Speller(), "").read(text[start:])
        except ChouineError:
            continue
        return is_rank
    return True


class _Reader:
    def __init__(self, result: TrickLine, players: Players, speller: Speller, where: str) -> None:
        self.result, self.players, self.speller, self.where = result, players, speller, where
        self.seat: int | None = None  # named, and waiting for its move
        self.last: Item | None = None
        self.adjoining: Item | None = None  # the card that an announcement here would directly follow
        self.announcements: list[tuple[str, Item | None, int]] = []
        self.suits_named: list[tuple[str, str]] = []  # each with its kind of announcement
        self.drawing = False

    def read(self, text: str) -> TrickLine:
        typed = split_words(_CALLS.sub("", text))
        words = [fold(word) for word in typed]
        cards: list[str] = []
        index = 0
        while index < len(words):
            name_length, seat = self._name_at(words, index)
            length = card_length(words, index)
            has_meaning = length or (name_length == 1 and self._is_keyword(words[index]))
            if name_length and (not has_meaning or words[index + name_length : index + name_length + 1] == [":"]):
                self._take_cards(cards)
                self._take_name(seat, bracketed=words[index - 1 : index] in (["("], ["["]))
                index += name_length
            elif length or not self._is_keyword(words[index]):
                cards += typed[index : index + (length or 1)]
                index += length or 1
            else:
                self._take_cards(cards)
                self._take_keyword(words[index])
                index += 1 + self._take_suit(words[index], typed[index + 1 : index + 3])
        self._take_cards(cards)
        if self.seat is not None:
            self._take_name(self.seat, bracketed=True)
        for announcement in self.announcements:
            self._attach(*announcement)
        for kind, suit in self.suits_named:
            if not any((item.announcement, suit_of(item.move)) == (kind, suit) for item in self.result.cards):
                raise _misplaced(kind)
        return self.result

    def _name_at(self, words: list[str], start: int) -> tuple[int, int]:
        if words[start].isalnum():
            for end in range(min(len(words), start + 2 * MOST_WORDS), start, -1):
                name = tuple(word for word in words[start:end] if word.isalnum())
                if words[end - 1].isalnum() and name in self.players.seats:
                    return end - start, self.players.seats[name]
        return 0, 0

    @staticmethod
    def _is_keyword(word: str) -> bool:
        groups = (ANNOUNCEMENT_WORDS, _EXCHANGE_WORDS, _DRAW_WORDS, _DRAW_SIGNS, _FILLERS, _BREAKS, (CHOUINE,))
        return any(word in group for group in groups)

    def _take_name(self, seat: int, *, bracketed: bool) -> None:
        """A name goes with the next move; in brackets, or at the end of the line, with the one before."""
        if not bracketed:
            self.seat, self.adjoining = seat, None
        elif self.last and self.last.seat in (None, seat):
            self.last.seat = seat
        else:
            message = _("no move goes with the name {name}")
            raise InvalidInputError("syntax", message.format(name=quote(self.players.name(seat))))

    def _take_keyword(self, word: str) -> None:
        if word in ANNOUNCEMENT_WORDS:
            self.announcements.append((ANNOUNCEMENT_WORDS[word], self.adjoining, len(self.result.cards)))
        elif word in _EXCHANGE_WORDS or word == CHOUINE:
            self._add(self.result.plays, CHOUINE if word == CHOUINE else EXCHANGE)
        elif word in _DRAW_WORDS or (word in _DRAW_SIGNS and len(self.result.cards) == 2):
            self.drawing = True
        elif word not in (*_FILLERS, "(", "["):
            self.adjoining = None

    def _take_suit(self, word: str, following: list[str]) -> int:
        """`mariage à pique`. Returns the number of words used."""
        if word not in ANNOUNCEMENT_WORDS or len(following) < 2 or following[0].lower() not in _BEFORE_A_SUIT:
            return 0
        if (suit := SUIT_TERMS.get(fold(following[1]))) is None or suit.bare_c:
            return 0
        self.suits_named.append((ANNOUNCEMENT_WORDS[word], suit.meaning))
        return 2

    def _take_cards(self, typed: list[str]) -> None:
        text = " ".join(typed)
        typed.clear()
        for card in self.speller.cards(text, self.where, hidden=True) if text else ():
            if not self.drawing and len(self.result.cards) == 2:
                raise InvalidInputError("syntax", _("a trick has two cards; put a / before the cards drawn"))
            if not self.drawing and card == UNKNOWN:
                raise InvalidInputError("unknown_card", _("this card is face up, so it must be named, not ?"))
            self._add(self.result.draws if self.drawing else self.result.plays, card)
            self.adjoining = None if self.drawing else self.last

    def _add(self, items: list[Item], move: str) -> None:
        self.last, self.seat, self.adjoining = Item(move, self.seat), None, None
        items.append(self.last)

    def _attach(self, kind: str, adjoining: Item | None, cards_before: int) -> None:
        """To the card that it follows, else to the next one, unless only the other card can be part of it."""
        cards = self.result.cards
        choices = [item for item in (adjoining, *cards[cards_before:], *reversed(cards)) if item]
        choices = [item for item in choices if item.announcement is None]
        if not choices:
            raise _misplaced(kind)
        next((item for item in choices if _is_part_of(item.move, kind)), choices[0]).announcement = kind


def _misplaced(kind: str) -> InvalidInputError:
    return InvalidInputError("syntax", _("write the {kind} beside the card that was played with it").format(kind=kind))


def _is_part_of(card: str, kind: str) -> bool:
    return card in describe_announcement(announcement_name(kind, suit_of(card)), None, Rules()).cards
