"""The most that each seat can still score, wherever the hidden cards lie and however the deal is played."""

from functools import cache
from typing import NamedTuple

from chouine.game.cards import DECK, SUITLESS, SUITS, UNKNOWN, announcements_for, hand_size, suit_of
from chouine.game.party import lacking
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES
from chouine.game.rules import (
    LAST_TRICK_POINTS,
    Announcement,
    Rules,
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
    seats, others = len(position.hands), [other for other in position.seats if other != seat]
    if position.chouine is not None:
        lead = position.points[seat] - max(position.points[other] for other in others)
        return Bounds(*((0.0, 1.0) if _may_be_outbid(position) else (float(position.chouine == seat),) * 2), lead, lead)
    reach = [_within_reach(position, each) for each in position.seats]
    stake = 0 if position.is_over else card_points({*DECK} - {*position.played}) + LAST_TRICK_POINTS
    # A seat's sure points are also taken from the stake that another could win.
    floors = [position.points[each] + 2 * _sure_points(position, each, reach) for each in position.seats]
    tops = [position.points[each] + stake + _announceable(position, each, reach[each]) for each in position.seats]
    leads = [floors[each] - max(tops[:each] + tops[each + 1 :]) for each in position.seats]
    least, most = leads[seat], tops[seat] - max(floors[other] for other in others)
    chouines = [_may_make_chouine(cards, seats) for cards in reach]
    least_win = 0.0 if any(chouines[other] for other in others) else _result(least, seats)
    may_be_void = seats > 2 and max(leads) <= 0  # by a tie between two others
    return Bounds(
        least_win, 1.0 if chouines[seat] else _result(max(most, 0) if may_be_void else most, seats), least, most
    )


def _may_be_outbid(position: Position) -> bool:
    """Whether a hidden hand may hold the chouine in trumps, against the one claimed."""
    return position.trump is not None and any(
        {*hand, *(position.unseen if UNKNOWN in hand else ())}.issuperset(
            chouine_cards(position.trump, len(position.hands))
        )
        for seat, hand in enumerate(position.hands)
        if seat != position.chouine
    )


def _result(margin: int, seats: int) -> float:
    return 1 / seats if margin == 0 else float(margin > 0)


def _within_reach(position: Position, seat: int) -> set[str]:
    """The cards that the seat holds, or may come to hold."""
    cards = {*position.hands[seat], *((*position.talon, position.turn_up or UNKNOWN) if position.to_draw else ())}
    if UNKNOWN in (*position.hands[seat], *position.talon[: position.to_draw]):
        cards.update(position.unseen)
    return cards - {UNKNOWN, *lacking(position, seat)}


def _sure_points(position: Position, seat: int, reach: list[set[str]]) -> int:
    """Those of its trumps that nothing can beat."""
    rivals = {*position.trick}.union(*reach[:seat], *reach[seat + 1 :])
    trumps = (card for card in position.hands[seat] if card != UNKNOWN and suit_of(card) == position.trump)
    return card_points(card for card in trumps if not any(reply_wins(card, rival, position.trump) for rival in rivals))


def _may_make_chouine(cards: set[str], seats: int) -> bool:
    return any(cards.issuperset(chouine_cards(suit, seats)) for suit in SUITS)


def _announceable(position: Position, seat: int, cards: set[str]) -> int:
    """Where a suit may be announced again, each of its announcements counts."""
    rules, seats, closed, best = position.rules, len(position.hands), 0, dict[object, int]()
    for names in position.announced:
        for name in names:
            closed |= describe_announcement(name, position.trump, rules).closes
    for name, made in _announcements(position.trump, rules, seats).items():
        is_possible = len(cards & BRISQUES) >= hand_size(seats) if name in SUITLESS else cards.issuperset(made.cards)
        if is_possible and not made.closes & closed and name not in position.announced[seat]:
            best[made.closes or name] = max(made.points, best.get(made.closes or name, 0))
    return sum(best.values())


@cache
def _announcements(trump: str | None, rules: Rules, seats: int) -> dict[str, Announcement]:
    """Each at its best: a suit that may be announced again may yet become trumps."""
    suits = {announcement_name(kind, suit): suit for suit in SUITS for kind in announcements_for(seats)}
    return {
        name: describe_announcement(name, trump or (suit if rules.repeat else None), rules)
        for name, suit in suits.items()
    }
