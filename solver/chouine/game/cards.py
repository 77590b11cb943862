"""The canonical names of cards and moves, and the numbers that the kernel knows them by."""

from collections.abc import Iterable
from typing import Annotated

from chouine.game.native import kernel
from chouine.text.shapes import Says

Cards = tuple[str, ...]

RANKS = ("7", "8", "9", "J", "Q", "K", "10", "A")
SUITS = ("S", "H", "D", "C")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
UNKNOWN = "?"
HAND_SIZE = kernel.HAND_SIZE
PARTY_SIZES = tuple(range(3, kernel.MOST_SEATS + 1))
TABLE_SIZES = (2, *PARTY_SIZES)
QUINTE = "quinte"
TRENTE = "trente"
ANNOUNCEMENTS = ("mariage", "tierce", "quarteron", QUINTE, TRENTE)
SUITLESS = (QUINTE, TRENTE)  # a whole hand of brisques
EXCHANGE = "exchange"
CHOUINE = "chouine"

_CARD = f"({'|'.join(RANKS)})({'|'.join(SUITS)})"
Card = Annotated[str, Says(pattern=f"^{_CARD}$")]
CardOrUnknown = Annotated[str, Says(pattern=rf"^({_CARD}|\?)$")]
Move = Annotated[str, Says(pattern=rf"^({_CARD}(\+({'|'.join(ANNOUNCEMENTS)}))?|{EXCHANGE}|{CHOUINE})$")]
Seat = Annotated[int, Says(enum=list(range(kernel.MOST_SEATS)))]

NO_CARD = len(DECK)
NO_SUIT = len(SUITS)
CARD_NAMES = (*DECK, UNKNOWN)
CARD_NUMBERS = {card: number for number, card in enumerate(CARD_NAMES)}
KIND_NUMBERS = {kind: 1 + place for place, kind in enumerate((*ANNOUNCEMENTS[:-1], EXCHANGE, CHOUINE, TRENTE))}
MOVE_NUMBERS = {
    card + suffix: kind * len(DECK) + number
    for suffix, kind in {"": 0, **{f"+{name}": KIND_NUMBERS[name] for name in ANNOUNCEMENTS}}.items()
    for number, card in enumerate(DECK)
} | {move: KIND_NUMBERS[move] * len(DECK) for move in (EXCHANGE, CHOUINE)}
MOVE_NAMES = {number: move for move, number in MOVE_NUMBERS.items()}

_BITS = {card: 1 << number for number, card in enumerate(DECK)} | {UNKNOWN: 0}
_HELD_ORDER = (*(rank + suit for suit in SUITS for rank in reversed(RANKS)), UNKNOWN)
_PLACES = {card: place for place, card in enumerate(_HELD_ORDER)}


def hand_size(seats: int) -> int:
    return HAND_SIZE if seats == 2 else kernel.SMALL_HAND


def undrawn_cards(seats: int) -> int:
    return len(DECK) % seats


def announcements_for(seats: int) -> tuple[str, ...]:
    return ANNOUNCEMENTS[:-1] if seats == 2 else (ANNOUNCEMENTS[0], TRENTE)


def suit_of(card: str) -> str:
    return card[-1]


def rank_of(card: str) -> str:
    return card[:-1]


def split_move(move: str) -> tuple[str | None, str | None]:
    """The card and the announcement of a move, each None if it has none."""
    if move in (EXCHANGE, CHOUINE):
        return None, None
    card, _, announcement = move.partition("+")
    return card, announcement or None


def suit_number(suit: str | None) -> int:
    return NO_SUIT if suit is None else SUITS.index(suit)


def sort_cards(cards: Iterable[str]) -> tuple[str, ...]:
    """As a player holds them: by suit, high to low, unknown cards last."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def to_bits(cards: Iterable[str]) -> int:
    bits = 0
    for card in cards:
        bits |= _BITS[card]
    return bits


def from_bits(bits: int) -> tuple[str, ...]:
    return tuple(card for card in _HELD_ORDER if bits & _BITS[card])
