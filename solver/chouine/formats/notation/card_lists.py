"""Reads a list of cards, and tells how much of a line is cards."""

import re
from difflib import get_close_matches

from chouine.formats.notation.grammar import Words
from chouine.formats.notation.lexicon import PHRASES
from chouine.game.spelling import Speller
from chouine.text.errors import ChouineError, InvalidInputError

_LIKE_CARDS = ("as", "at", "ah", "ad", "vs", "dr", "ap", "tt")
_MISSPELT_CARD = re.compile(r"(?:10|[789])[a-z]{1,3}")
_AND = re.compile(r"\s(?:and|et)\s", re.IGNORECASE)
# A hand as bridge players write it, either way round: `R D de pique` or `♠ R D`.
_SUIT_OF_A_HAND = (
    "(?P<ranks><rank>+) <link>* <suit:plain_suit>",
    "<suit:plain_suit> <colon>? (?P<ranks><rank>+)",
)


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
