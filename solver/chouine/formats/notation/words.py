"""The players that a text can name, and how much of a line is cards."""

import re
from difflib import get_close_matches

from chouine.formats.notation.grammar import Words
from chouine.formats.notation.lexicon import ME, NOBODY, OPPONENT, PHRASES, PLAYER
from chouine.game.spelling import Speller
from chouine.game.wording import Names, name_players
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _

Name = tuple[str, ...]

_LIKE_CARDS = ("as", "at", "ah", "ad", "vs", "dr", "ap", "tt")
_MOST_WORDS_A_NAME = 8
_MISSPELT_CARD = re.compile(r"(?:10|[789])[a-z]{1,3}")
_AND = re.compile(r"\s(?:and|et)\s", re.IGNORECASE)
# A hand as bridge players write it, either way round: `R D de pique` or `♠ R D`.
_SUIT_OF_A_HAND = (
    "(?P<ranks><rank>+) <link>* <suit:plain_suit>",
    "<suit:plain_suit> <colon>? (?P<ranks><rank>+)",
)


def plain_words(text: str) -> Name:
    return tuple(word.replace("à", "a") for word in Words(text).words if word.isalnum())


def means_nobody(text: str) -> bool:
    return " ".join(plain_words(text)) in NOBODY


class Players:
    """The first player named is also `player 1`, and `me` unless the names say otherwise, as in `Bruno, moi`."""

    def __init__(self, names: Names | None, writer: Name = ()) -> None:
        self.seats = range(len(name_players(names)))
        self.given = names  # all blank after `players: 3`
        self.names = names if len(self.seats) == 2 or any(names or ()) else None
        full = [plain_words(name) for name in names or ()]
        said_so = (seat for seat, name in enumerate(full) if {"me", "moi"} & set(name))
        known = (seat for seat, name in enumerate(full) if name and name == writer)
        self.me = next(said_so, next(known, int(bool(full) and " ".join(full[0]) in OPPONENT)))
        self._seats: dict[Name, int] = {(word,): self.me for word in ME}
        if len(self.seats) == 2:
            self._seats |= {tuple(words.split()): self.after(self.me) for words in OPPONENT}
            self._seats["l", "adversaire"] = self.after(self.me)
        self._seats |= {(word, str(seat + 1)): seat for word in PLAYER for seat in self.seats}
        for spellings in ([words[-1:] for words in full], [words[:1] for words in full], full):
            if len(set(spellings)) == len(self.seats):
                self._seats |= {words: seat for seat, words in enumerate(spellings) if words}
        self._seats |= {("seat", str(seat + 1)): seat for seat in self.seats}  # whatever the players are called
        self._first_words = {name[0] for name in self._seats}

    def after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def find(self, text: str) -> int | None:
        words = plain_words(text)
        return self._seats.get(words, self._seats.get(("player", *words)))

    def named_at(self, line: Words, start: int) -> tuple[int, int] | None:
        """The seat of the longest name that starts at this word, and where it ends."""
        if line.words[start] in self._first_words:
            for end in range(min(len(line.words), start + _MOST_WORDS_A_NAME), start, -1):
                name = tuple(word for word in line.words[start:end] if word.isalnum())
                if line.words[end - 1].isalnum() and name in self._seats:
                    is_elided = line.words[end : end + 1] == ["'"]
                    if is_elided or name != ("j",):  # alone, it is a jack
                        return self._seats[name], end + is_elided
        return None

    def are_mentioned(self, text: str) -> bool:
        return not {word for name in self.names or () for word in plain_words(name)}.isdisjoint(plain_words(text))

    def seat(self, text: str) -> int:
        seat = self.find(text)
        if seat is None:
            message = _("{value} is not one of the players, who are {first} and {second}")
            *others, last = map(quote, name_players(self.given))
            message = message.format(value=quote(text), first=", ".join(others), second=last)
            raise InvalidInputError("unknown_value", message)
        return seat

    def name(self, seat: int) -> str:
        return name_players(self.given)[seat]


def read_cards(text: str, speller: Speller, where: str, *, hidden: bool = True) -> tuple[str, ...]:
    """A list of cards, each spelled in full or grouped by suit."""
    text = _AND.sub(", ", text)
    try:
        return speller.cards(text, where, hidden=hidden)
    except InvalidInputError:
        for template in _SUIT_OF_A_HAND:
            if spelled := _spelled_out(Words(text), template):
                return speller.cards(spelled, where, hidden=hidden)
        raise


def _spelled_out(line: Words, template: str) -> list[str]:
    cards, start = list[str](), 0
    while start < len(line.words):
        if not (found := line.match(f"{template} (?:<comma>|<halt>|<slash>|<dash>)?", start)):
            return []
        ranks = found["ranks"].split()
        if len(ranks) > 1 and any(line.touches_previous(start + step) for step in range(1, len(ranks) + 1)):
            return []  # in `R A♥` the king has lost its suit
        cards += (f"{rank} {found['suit']}" for rank in ranks)
        start = line.end(found)
    return cards


def count_cards(text: str) -> int:
    """Zero if the text is anything but cards."""
    try:
        return len(read_cards(text, Speller(), ""))
    except ChouineError:
        return 0


def cards_mentioned(text: str, *, misspelt: bool = False) -> int:
    """In text of any kind. `as` and the like are more likely words there."""
    line, count, start = Words(text), 0, 0
    while start < len(line.words):
        found = line.match("<card>", start)
        is_card = bool(found and found[0].strip() not in _LIKE_CARDS)
        count += is_card or (misspelt and _is_misspelt_card(line, start))
        start = line.end(found) if found and is_card else start + 1
    return count


def _is_misspelt_card(line: Words, start: int) -> bool:
    if found := line.match("<rank> <link>* <suit:word>", start):
        return bool(get_close_matches(found["suit"].strip(), (*PHRASES["plain_suit"], "atout"), cutoff=0.7))
    return bool(_MISSPELT_CARD.fullmatch(line.words[start])) and not line.match("<ordinal>", start)
