"""Where the cards of a deal lie. `Position` adds what can be done with them."""

from dataclasses import dataclass, field
from typing import TypeVar

from chouine.game.cards import DECK, UNKNOWN, Cards
from chouine.game.rules import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    rules: Rules = field(default_factory=Rules)
    trump: str | None
    turn_up: str | None = None
    hands: tuple[Cards, Cards]
    talon: Cards = ()
    played: Cards = ()
    points: tuple[int, int] = (0, 0)
    announced: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    shown: tuple[Cards, Cards] = ((), ())
    leader: int = 0
    trick: Cards = ()
    chouine: int | None = None
    names: tuple[str, str] | None = None
    warnings: tuple[str, ...] = field(default=(), compare=False)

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
