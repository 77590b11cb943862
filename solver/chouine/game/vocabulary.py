"""The words for ranks, suits and moves, folded to lower case without accents."""

from functools import cache
from typing import NamedTuple

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN


class Term(NamedTuple):
    meaning: str
    french: bool = False  # written with a French letter
    bare_c: bool = False  # written with the suit C, which French letters make ambiguous


def _spellings(**words: str) -> dict[str, str]:
    return {word: meaning.lstrip("_") for meaning, spelled in words.items() for word in spelled.split()}


RANK_WORDS = _spellings(
    _7="7 seven sept",
    _8="8 eight huit",
    _9="9 nine neuf",
    J="j jack knave v valet",
    Q="q queen d dame reine",
    K="k king r roi",
    _10="10 t ten dix",
    A="a 1 ace as",
)
_SUITS = _spellings(
    S="s ♠ ♤ spade spades p pi pic pics pique piques",
    H="h ♥ ♡ ❤ heart hearts co coeur coeurs",
    D="d ♦ ♢ diamond diamonds ca car carreau carreaux",
    C="c ♣ ♧ club clubs t tr trefle trefles",
)
_FRENCH_RANK_LETTERS = {"v", "d", "r"}
_FRENCH_RANK_WORDS = {"sept", "huit", "neuf", "valet", "dame", "reine", "roi", "dix", "as"}
_FRENCH_SUIT_LETTERS = {"p", "pi", "co", "ca", "car", "t", "tr"}
_PLAYING_CARDS = 0x1F0A0  # Unicode's block: a row of sixteen for each suit
_PLAYING_CARD_COLUMNS = {"A": 1, "7": 7, "8": 8, "9": 9, "10": 10, "J": 11, "Q": 13, "K": 14}

SUIT_TERMS = {word: Term(suit, word in _FRENCH_SUIT_LETTERS, word == "c") for word, suit in _SUITS.items()}
ANNOUNCEMENT_WORDS = _spellings(
    mariage="mariage marriage",
    tierce="tierce",
    quarteron="quarteron quarante",
    quinte="quinte cinquante",
    trente="trente",
)
LINKING_WORDS = {"de", "of", "the", "le", "la"}


@cache
def terms() -> dict[str, Term]:
    """Cards and the parts of moves, by their words run together. An announcement means `+mariage`."""
    table = {UNKNOWN: Term(UNKNOWN), CHOUINE: Term(CHOUINE)}
    table |= dict.fromkeys(("exchange", "echange", "echanger"), Term(EXCHANGE))
    for word, kind in ANNOUNCEMENT_WORDS.items():
        table[word] = table[f"+{word}"] = Term(f"+{kind}")
    for rank_word, rank in RANK_WORDS.items():
        for suit_word, suit in SUIT_TERMS.items():
            french = suit.french or rank_word in _FRENCH_RANK_LETTERS
            french |= suit.bare_c and rank_word in _FRENCH_RANK_WORDS
            table[rank_word + suit_word] = Term(rank + suit.meaning, french, suit.bare_c)
            if len(suit_word) > 3 or not suit_word.isascii():  # no mistaking these for a rank
                table.setdefault(suit_word + rank_word, table[rank_word + suit_word])
    for row, letter in enumerate("SHDC"):
        for rank, column in _PLAYING_CARD_COLUMNS.items():
            table[chr(_PLAYING_CARDS + 16 * row + column)] = Term(rank + letter)
    return table
