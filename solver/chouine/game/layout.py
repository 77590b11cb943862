"""Where the cards of a deal lie. `Position` adds what can be done with them."""

from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from typing import Annotated, TypeVar

from chouine.game.cards import DECK, HAND_SIZE, SUITS, TABLE_SIZES, UNKNOWN, Card, CardOrUnknown, Cards, Seat
from chouine.game.rules import Rules, describe_announcement
from chouine.text.shapes import Count, Pair, Says, one_of


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    """The fields of a position."""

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
    trick: Annotated[tuple[Card, ...], Says(maxItems=max(TABLE_SIZES) - 1)] = ()
    chouine: Seat | None = None
    names: Pair[str] | None = None
    warnings: tuple[str, ...] = field(default=(), compare=False)
    brisques: tuple[Count, ...] = ()  # for each seat, the fewest among its `?` that the moves since a quinte prove
    lacks: tuple[tuple[Card, ...], ...] = ()  # for each of three or four seats, the cards that its replies rule out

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
    """With three players, the last two cards are never drawn."""
    left = len(layout.talon) + (layout.turn_up is not None)
    return left - left % len(layout.hands)


def laid_by(layout: Layout, seat: int) -> Cards:
    """Its card on the table, if it has one."""
    place = (seat - layout.leader) % len(layout.hands)
    return layout.trick[place : place + 1]


def lacking(layout: Layout, seat: int) -> Cards:
    return layout.lacks[seat] if layout.lacks else ()


def closed_announcements(layout: Layout) -> int:
    """As `Announcement.closes` has them."""
    names = (name for made in layout.announced for name in made)
    return reduce(or_, (describe_announcement(name, layout.trump, layout.rules).closes for name in names), 0)


def unseen_cards(layout: Layout) -> Cards:
    named = {*layout.talon, *layout.played, *layout.trick, layout.turn_up}.union(*layout.hands)
    return tuple(card for card in DECK if card not in named) if UNKNOWN in named else ()
