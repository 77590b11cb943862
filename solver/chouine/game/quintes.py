"""What a quinte or a trente proves of a hand that was not written down: so many of its `?` are brisques."""

from dataclasses import replace

from chouine.game.cards import QUINTE, SUITLESS, UNKNOWN, hand_size
from chouine.game.layout import AnyLayout, Layout, laid_by, mover, unseen_cards
from chouine.game.rules import Rules, describe_announcement

BRISQUES = frozenset(describe_announcement(QUINTE, None, Rules()).cards)


def brisques_due(layout: Layout, seat: int) -> int:
    """The fewest among the hand's `?`. Without the moves, any brisque played may have been one of those shown."""
    if not any(name in SUITLESS for name in layout.announced[seat]):
        return 0
    others = {
        card
        for other in layout.seats
        for name in layout.announced[other]
        if other != seat and name not in SUITLESS
        for card in describe_announcement(name, layout.trump, layout.rules).cards
    }
    played = min(len(BRISQUES.intersection(layout.played) - others), len(layout.played) // len(layout.hands))
    named = BRISQUES.intersection(layout.hands[seat] + laid_by(layout, seat))
    return max(0, hand_size(len(layout.hands)) - played - len(named), _noted(layout, seat))


def quinte_fits(layout: Layout, seat: int) -> bool:
    """False if the seat announced a quinte or a trente, and cannot have had enough brisques."""
    due = brisques_due(layout, seat)
    return not due or due <= min(layout.hands[seat].count(UNKNOWN), len(BRISQUES.intersection(unseen_cards(layout))))


def with_brisques_counted(before: Layout, revealed: Layout, after: AnyLayout, kind: str | None) -> AnyLayout:
    """`revealed` is `before` with the cards named that the move proves. Each brisque among them was one due."""
    seat = mover(before)
    if kind in SUITLESS:
        due = revealed.hands[seat].count(UNKNOWN)
    else:
        due = brisques_due(before, seat) - len(BRISQUES.intersection(revealed.hands[seat]) - {*before.hands[seat]})
    counts = tuple(max(due, 0) if each == seat else _noted(before, each) for each in before.seats)
    return replace(after, brisques=counts if any(counts) else ()) if any(counts) or after.brisques else after


def _noted(layout: Layout, seat: int) -> int:
    return layout.brisques[seat] if layout.brisques else 0
