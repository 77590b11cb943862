"""The most that each seat can still score, wherever the hidden cards lie and however the deal is played."""

from typing import NamedTuple

from chouine.game.cards import ANNOUNCEMENTS, DECK, HAND_SIZE, SUITS, UNKNOWN, suit_of
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES, QUINTE
from chouine.game.rules import (
    LAST_TRICK_POINTS,
    announcement_name,
    card_points,
    chouine_cards,
    describe_announcement,
    reply_wins,
)


class Bounds(NamedTuple):
    """On a seat's chance of winning, and on its margin where the deal ends on points."""

    least_win: float
    most_win: float
    least_margin: float
    most_margin: float

    @property
    def is_decided(self) -> bool:
        return self.least_win == self.most_win

    def win(self, estimate: float) -> float:
        return min(max(estimate, self.least_win), self.most_win)

    def margin(self, estimate: float) -> float:
        return min(max(estimate, self.least_margin), self.most_margin)


def bounds_of(position: Position, seat: int) -> Bounds:
    other = position.seat_after(seat)
    lead = position.points[seat] - position.points[other]
    mine, theirs = _within_reach(position, seat), _within_reach(position, other)
    if position.chouine is not None:  # a hidden hand may still hold the one in trumps
        rival = position.seat_after(position.chouine)
        held = {*position.hands[rival], *(position.unseen if UNKNOWN in position.hands[rival] else ())}
        is_open = position.trump is not None and held.issuperset(chouine_cards(position.trump))
        return Bounds(*((0.0, 1.0) if is_open else (float(position.chouine == seat),) * 2), lead, lead)
    stake = 0 if position.is_over else card_points({*DECK} - {*position.played}) + LAST_TRICK_POINTS
    most = lead + stake - 2 * _sure_points(position, other, mine) + _announceable(position, mine)
    least = lead - stake + 2 * _sure_points(position, seat, theirs) - _announceable(position, theirs)
    least_win = 0.0 if _may_make_chouine(theirs) else _result(least)
    return Bounds(least_win, 1.0 if _may_make_chouine(mine) else _result(most), least, most)


def _result(margin: int) -> float:
    return 0.5 if margin == 0 else float(margin > 0)


def _within_reach(position: Position, seat: int) -> set[str]:
    """The cards that the seat holds, or may come to hold."""
    cards = {*position.hands[seat], *position.talon, position.turn_up or UNKNOWN}
    if UNKNOWN in (*position.hands[seat], *position.talon):
        cards.update(position.unseen)
    return cards - {UNKNOWN}


def _sure_points(position: Position, seat: int, rivals: set[str]) -> int:
    """Those of its trumps that nothing can beat."""
    rivals = rivals | {*position.trick}
    trumps = (card for card in position.hands[seat] if card != UNKNOWN and suit_of(card) == position.trump)
    return card_points(card for card in trumps if not any(reply_wins(card, rival, position.trump) for rival in rivals))


def _may_make_chouine(cards: set[str]) -> bool:
    return any(cards.issuperset(chouine_cards(suit)) for suit in SUITS)


def _announceable(position: Position, cards: set[str]) -> int:
    """Where a suit may be announced again, each of its announcements counts, and it may yet become trumps."""
    rules, closed, best = position.rules, 0, dict[object, int]()
    for names in position.announced:
        for name in names:
            closed |= describe_announcement(name, position.trump, rules).closes
    for suit in SUITS:
        for kind in ANNOUNCEMENTS:
            name = announcement_name(kind, suit)
            made = describe_announcement(name, position.trump or (suit if rules.repeat else None), rules)
            is_possible = len(cards & BRISQUES) >= HAND_SIZE if kind == QUINTE else cards.issuperset(made.cards)
            if is_possible and not made.closes & closed:
                best[made.closes or name] = max(made.points, best.get(made.closes or name, 0))
    return sum(best.values())
