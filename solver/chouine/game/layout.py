"""Where the cards of a deal lie. `Position` adds what can be done with them."""

from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from chouine.game.cards import DECK, HAND_SIZE, SUITS, UNKNOWN, Card, CardOrUnknown, Cards, Seat
from chouine.game.rules import Rules
from chouine.text.shapes import Count, Pair, Says, one_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    rules: Rules = field(default_factory=Rules)
    trump: Annotated[str, one_of(SUITS, "The suit of trumps; null in Mondoubleau until fixed")] | None
    turn_up: Card | None = None
    hands: Pair[Annotated[tuple[CardOrUnknown, ...], Says(maxItems=HAND_SIZE)]]
    talon: tuple[CardOrUnknown, ...] = ()
    played: tuple[Card, ...] = ()
    points: Pair[Count] = (0, 0)
    announced: Pair[tuple[str, ...]] = ((), ())
    shown: Pair[tuple[Card, ...]] = ((), ())
    leader: Seat = 0
    trick: Annotated[tuple[Card, ...], Says(maxItems=1)] = ()
    chouine: Seat | None = None
    names: Pair[str] | None = None
    warnings: tuple[str, ...] = field(default=(), compare=False)
    brisques: tuple[Count, ...] = ()  # for each seat, the fewest among its `?` that the moves since a quinte prove

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    def seat_after(self, seat: int) -> int:
        return (seat + 1) % len(self.hands)

    def seat_before(self, seat: int) -> int:
        return (seat - 1) % len(self.hands)


AnyLayout = TypeVar("AnyLayout", bound=Layout)


def mover(layout: Layout) -> int:
    return (layout.leader + len(layout.trick)) % len(layout.hands)


def cards_to_draw(layout: Layout) -> int:
    return len(layout.talon) + (layout.turn_up is not None)


def unseen_cards(layout: Layout) -> Cards:
    named = {*layout.talon, *layout.played, *layout.trick, layout.turn_up}.union(*layout.hands)
    return tuple(card for card in DECK if card not in named) if UNKNOWN in named else ()
