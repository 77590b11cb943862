"""The canonical names of cards and moves, and what depends on the number of seats."""

from collections.abc import Iterable
from typing import Annotated

from chouine.game.native import kernel
from chouine.text.shapes import Says

Cards = tuple[str, ...]

RANKS = kernel.RANK_NAMES
SUITS = kernel.SUIT_NAMES
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
UNKNOWN = "?"
HAND_SIZE = kernel.HAND_SIZE
TABLE_SIZES = tuple(range(2, kernel.MOST_SEATS + 1))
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

MOVE_NAMES = kernel.MOVE_NAMES
MOVE_NUMBERS = {move: number for number, move in MOVE_NAMES.items()}

_SEATINGS = {seats: kernel.seating(seats) for seats in TABLE_SIZES}
_HELD_ORDER = (*(rank + suit for suit in SUITS for rank in reversed(RANKS)), UNKNOWN)
_PLACES = {card: place for place, card in enumerate(_HELD_ORDER)}


def hand_size(seats: int) -> int:
    return _SEATINGS[seats][0]


def undrawn_cards(seats: int) -> int:
    return _SEATINGS[seats][1]


def announcements_for(seats: int) -> tuple[str, ...]:
    return _SEATINGS[seats][2]


def most_manches(seats: int) -> int:
    return _SEATINGS[seats][3]


def chouine_cards(suit: str, seats: int = 2) -> Cards:
    return _SEATINGS[seats][4][suit]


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


def sort_cards(cards: Iterable[str]) -> tuple[str, ...]:
    """As a player holds them: by suit, high to low, unknown cards last."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))
