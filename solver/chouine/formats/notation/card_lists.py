"""Reads a list of cards, and tells how much of a line is cards."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from chouine.formats.notation.grammar import Words, can_begin, plain_words, words_of
from chouine.formats.notation.lexicon import KINDS, PHRASES
from chouine.game.cards import DECK, SUITLESS
from chouine.game.rules import Rules, announcement_name, describe_announcement
from chouine.game.spelling import Speller
from chouine.game.vocabulary import RANK_WORDS, SUIT_TERMS, Term, terms
from chouine.text.errors import ChouineError, InvalidInputError

_LIKE_CARDS = ("as", "at", "ah", "ad", "vs", "dr", "ap", "tt")
_MISSPELT_CARD = re.compile(r"(?:10|[789])[a-z]{1,3}")
_AND = re.compile(r"\s(?:and|et)\s", re.IGNORECASE)
_IN_A_LIST = "<card> | <suit> | <trumps> | <kind> | <link> | <the> | <and> | <in>"
OF_TRUMPS = re.compile(r"(?:d['’]|of )?(?:atout|trumps)\b", re.IGNORECASE)
# A hand by its suits: `roi et dame de pique`, `R D de pique`, `mariage à pique`, or `♠ R D`.
_SUITS_OF_A_HAND = (
    "<the>? <alone:card> | (?P<ranks>(?:<the>? <rank> (?:<comma>|<dash>)?)+) <link>* <suit:plain_suit>"
    "| <the>? <kind:kind> <in>? <its:plain_suit>",
    "(?P<ranks><rank>+) <link>* <suit:plain_suit>",
    "<suit:plain_suit> <colon>? (?P<ranks><rank>+)",
)


@lru_cache(maxsize=1024)
def card_term(text: str) -> Term | None:
    """A spelling is worked out once. None unless the speller reads the text as one card."""
    term = terms().get("".join(word for word in words_of(text).words if word not in PHRASES["link"]))
    with suppress(ChouineError):
        return term if term and term.meaning in DECK and term.meaning == Speller().card(text, "") else None
    return None


def read_cards(text: str, speller: Speller, where: str, *, hidden: bool = True) -> tuple[str, ...]:
    """A list of cards, each spelled in full or grouped by suit."""
    text = _AND.sub(", ", text)
    pieces = text.split("," if "," in text else None)
    if 0 < len(pieces) <= len(DECK) and all(known := [card_term(piece.strip()) for piece in pieces]):
        cards = [(term, piece) for term, piece in zip(known, pieces, strict=True) if term]
        for piece in {(term.french, term.bare_c): piece for term, piece in reversed(cards)}.values():
            speller.card(piece, where)  # which must see one French letter, and one suit `C`
        return tuple(term.meaning for term, _piece in cards)
    try:
        return speller.cards(text, where, hidden=hidden)
    except InvalidInputError:
        for template in _SUITS_OF_A_HAND:
            if spelled := _spelled_out(words_of(text), template):
                return speller.cards(spelled, where, hidden=hidden)
        raise


def _spelled_out(line: Words, template: str) -> list[str]:
    cards, start = list[str](), 0
    while start < len(line.words):
        if not (found := line.match(f"(?:{template}) (?:<comma>|<halt>|<slash>|<dash>)*", start)):
            return []
        if kind := KINDS.get(" ".join(plain_words(line.part(found, "kind")))):
            if kind in SUITLESS:
                return []
            name = announcement_name(kind, SUIT_TERMS[found["its"].strip()].meaning)
            cards += (card[:-1] + found["its"] for card in describe_announcement(name, None, Rules()).cards)
        elif alone := line.part(found, "alone"):
            cards.append(alone)
        else:
            ranks = [word for word in found["ranks"].split() if word in RANK_WORDS]
            if len(ranks) > 1 and line.touches_previous(start + len(found["ranks"].split())):
                return []  # in `R A♥` the king has lost its suit
            cards += (f"{rank} {found['suit']}" for rank in ranks)
        start = line.end(found)
    return cards


@lru_cache(maxsize=64)
def count_cards(text: str) -> int:
    """Zero if the text is anything but cards."""
    if not all(can_begin(_IN_A_LIST, word) or not word.isalnum() for word in words_of(text).words):
        return 0
    try:
        return len(read_cards(OF_TRUMPS.sub("♠", text), Speller(), ""))
    except ChouineError:
        return 0


def cards_mentioned(text: str, *, misspelt: bool = False) -> int:
    """In text of any kind. `as` and the like are more likely words there."""
    line, count, start = words_of(text), 0, 0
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
