"""The words of the notation, folded to lower case without accents, and the players that they can name."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN
from chouine.game.spelling import Speller
from chouine.game.vocabulary import LINKING_WORDS, terms
from chouine.game.wording import Names, name_players
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import fold

Words = tuple[str, ...]

MOST_WORDS = 4  # of a card

_LIKE_CARDS = ("as", "at", "ah", "ad", "vs", "dr")
_WORD = re.compile(r"[^\W_]+|\S")
_ME = ("me", "i", "my", "moi", "je", "ma", "mes")
_OPPONENT = ("opponent", "adversaire", "adverse", "lui", "elle")
_PLAYER = ("player", "joueur", "joueuse")
NOBODY = {("draw",), ("void",), ("none",), ("nobody",), ("nul",), ("nulle",), ("egalite",), ("personne",)}


def split_words(text: str) -> list[str]:
    """Runs of letters and digits, and each other sign alone."""
    return [word for word in _WORD.findall(unicodedata.normalize("NFC", text)) if fold(word)]


def plain_words(text: str) -> Words:
    return tuple(fold(word) for word in split_words(text) if word.isalnum())


class Players:
    """The first player named is also `player 1`, and `me` unless the names say otherwise, as in `Bruno, moi`."""

    def __init__(self, names: Names | None) -> None:
        self.names = names
        full = [plain_words(name) for name in names or ()]
        first, second = full or ((), ())
        self.me = int(not {"me", "moi"}.isdisjoint(second) or " ".join(first) in _OPPONENT)
        self.seats: dict[Words, int] = {(word,): self.me for word in _ME} | {(word,): 1 - self.me for word in _OPPONENT}
        self.seats |= {(word, str(seat + 1)): seat for word in _PLAYER for seat in (0, 1)}
        for spellings in ([words[-1:] for words in full], [words[:1] for words in full], full):
            if len(set(spellings)) == 2:
                self.seats |= {words: seat for seat, words in enumerate(spellings) if words}
        self.seats |= {("seat", "1"): 0, ("seat", "2"): 1}  # whatever the players are called

    def find(self, text: str) -> int | None:
        words = plain_words(text)
        return self.seats.get(words, self.seats.get(("player", *words)))

    def has_name(self, word: str) -> bool:
        return any(word in plain_words(name) for name in self.names or ())

    def seat(self, text: str) -> int:
        seat = self.find(text)
        if seat is None:
            message = _("{value} is not one of the players, who are {first} and {second}")
            first, second = map(quote, name_players(self.names))
            raise InvalidInputError("unknown_value", message.format(value=quote(text), first=first, second=second))
        return seat

    def name(self, seat: int) -> str:
        return name_players(self.names)[seat]


def count_cards(text: str) -> int:
    """Zero if the text is anything but cards."""
    try:
        return len(Speller().cards(text, "", hidden=True))
    except ChouineError:
        return 0


def card_length(words: list[str], start: int) -> int:
    """The most words from here that make one card; 0 if none do."""
    for end in range(min(len(words), start + MOST_WORDS), start, -1):
        core = [word for word in words[start:end] if word not in (*LINKING_WORDS, "-", "_")]
        term = terms().get("".join(core))
        if term and core[-1] == words[end - 1] and term.meaning[0] != "+" and term.meaning not in (EXCHANGE, CHOUINE):
            return end - start
    return 0


def cards_mentioned(text: str) -> int:
    """In text of any kind. `as` and the like are more likely words there."""
    words = [fold(word) for word in split_words(text)]
    lengths = ((word, card_length(words, index)) for index, word in enumerate(words) if word != UNKNOWN)
    return sum(length > 1 or (length == 1 and word not in _LIKE_CARDS) for word, length in lengths)


def place(line: int, trick: int | None = None) -> str:
    if trick is None:
        return _("line {line}").format(line=line)
    return _("line {line}, trick {trick}").format(line=line, trick=trick)


def located(error: ChouineError, where: str) -> ChouineError:
    """A text has lines in place of fields."""
    return type(error)(error.code, _("{place}: {message}").format(place=where, message=error.message))


@contextmanager
def at_line(line: int, trick: int | None = None) -> Iterator[None]:
    try:
        yield
    except ChouineError as error:
        raise located(error, place(line, trick)) from None
