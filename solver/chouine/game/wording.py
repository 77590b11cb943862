"""Cards, moves and players as they stand in a sentence, in the current language."""

import re

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, rank_of, split_move, suit_of
from chouine.text.languages import _, current_language
from chouine.text.values import fold

Names = tuple[str, str]

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}
_CANONICAL_CARD = re.compile(r"\b(?:10|[789JQKA])[SHDC]\b")


def spell_suit(suit: str) -> str:
    return _SYMBOLS[suit]


def spell_rank(rank: str) -> str:
    return _FRENCH_RANKS.get(rank, rank) if current_language() == "fr" else rank


def spell_card(card: str) -> str:
    return card if card == UNKNOWN else spell_rank(rank_of(card)) + spell_suit(suit_of(card))


def spell_move(move: str) -> str:
    card, kind = split_move(move)
    if card is None:
        return {EXCHANGE: _("exchange"), CHOUINE: CHOUINE}[move]
    return f"{spell_card(card)} {kind}" if kind else spell_card(card)


def spell_cards_in(message: str) -> str:
    """For a message that holds none of the user's own text."""
    return _CANONICAL_CARD.sub(lambda found: spell_card(found[0]), message)


def name_players(names: Names | None) -> Names:
    """Two names that tell the players apart, whatever the record gives."""
    first, second = (
        name or _("Player {number}").format(number=seat + 1) for seat, name in enumerate(names or ("", ""))
    )
    return (f"{first} (1)", f"{second} (2)") if same_name(first) == same_name(second) else (first, second)


def same_name(name: str) -> str:
    """Equal for two ways of typing one name."""
    return " ".join(fold(name).split())
