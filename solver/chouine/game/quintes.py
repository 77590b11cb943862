"""What a quinte proves of a hand whose cards were not written down: that so many of its `?` are brisques."""

from dataclasses import replace

from chouine.game.cards import HAND_SIZE, UNKNOWN
from chouine.game.layout import AnyLayout, Layout, mover, unseen_cards
from chouine.game.rules import Rules, describe_announcement

QUINTE = "quinte"
BRISQUES = frozenset(describe_announcement(QUINTE, None, Rules()).cards)


def brisques_due(layout: Layout, seat: int) -> int:
    """The fewest among the hand's `?`. Without the moves, any brisque played may have been one of the five."""
    if QUINTE not in layout.announced[seat]:
        return 0
    others = {
        card
        for other in layout.seats
        for name in layout.announced[other]
        if other != seat and name != QUINTE
        for card in describe_announcement(name, layout.trump, layout.rules).cards
    }
    played = min(len(BRISQUES.intersection(layout.played) - others), len(layout.played) // len(layout.hands))
    named = BRISQUES.intersection(layout.hands[seat] + (layout.trick if seat == layout.leader else ()))
    return max(0, HAND_SIZE - played - len(named), _noted(layout, seat))


def quinte_fits(layout: Layout, seat: int) -> bool:
    """False if the seat announced a quinte, and cannot have had enough brisques."""
    due = brisques_due(layout, seat)
    return not due or due <= min(layout.hands[seat].count(UNKNOWN), len(BRISQUES.intersection(unseen_cards(layout))))


def with_brisques_counted(before: Layout, revealed: Layout, after: AnyLayout, kind: str | None) -> AnyLayout:
    """`revealed` is `before` with the cards named that the move proves. Each brisque among them was one due."""
    seat = mover(before)
    if kind == QUINTE:
        due = revealed.hands[seat].count(UNKNOWN)
    else:
        due = brisques_due(before, seat) - len(BRISQUES.intersection(revealed.hands[seat]) - {*before.hands[seat]})
    counts = tuple(max(due, 0) if each == seat else _noted(before, each) for each in before.seats)
    return replace(after, brisques=counts if any(counts) else ()) if any(counts) or after.brisques else after


def _noted(layout: Layout, seat: int) -> int:
    return layout.brisques[seat] if layout.brisques else 0
