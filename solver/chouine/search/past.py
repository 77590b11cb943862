"""Who played what, read back from the order of `played`.

A position does not promise that order. But the leader won the last trick, which tells who led it, and so on back to
the first; and a list in any other order hardly ever gives every seat its points.
"""

from typing import NamedTuple

from chouine.game.cards import MOVE_NUMBERS, Cards, suit_of
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, card_points, describe_announcement, taking_place


class Past(NamedTuple):
    first_leader: int
    had_trumps: bool
    moves: bytes  # every card in order, with its mariage
    seats: bytes  # who played each


def retrace(position: Position) -> Past | None:
    """None unless the reading accounts for all the points."""
    size, cards = len(position.hands), position.played + position.trick
    moves, announcers = list(cards), {}
    for seat in position.seats:
        for name in position.announced[seat]:
            couple = describe_announcement(name, None, position.rules).cards if ":" in name else ()
            if places := [cards.index(card) for card in couple if card in cards]:
                moves[min(places)] += "+mariage"
                announcers[min(places)] = seat
    had_trumps = position.rules.variant == "classic"
    fixed_at = 0 if had_trumps else _trumps_fixed_at(cards, announcers, position.trump)
    leaders, points = [position.leader], [_bonus(position, seat) for seat in position.seats]
    for start in reversed(range(0, len(position.played), size)):
        trick = cards[start : start + size]
        points[leaders[0]] += card_points(trick)
        place = taking_place(trick, position.trump if fixed_at < start + size else None)
        leaders.insert(0, (leaders[0] - place) % size)
    if tuple(points) != position.points:
        return None
    seats = bytes((leaders[place // size] + place) % size for place in range(len(cards)))
    if any(seats[place] != seat for place, seat in announcers.items()):
        return None
    return Past(leaders[0], had_trumps, bytes([MOVE_NUMBERS[move] for move in moves]), seats)


def _trumps_fixed_at(cards: Cards, announcers: dict[int, int], trump: str | None) -> int:
    return min((place for place in announcers if suit_of(cards[place]) == trump), default=len(cards))


def _bonus(position: Position, seat: int) -> int:
    """In Mondoubleau the one mariage in trumps is the one that fixed them, and scored plain."""
    trump = position.trump if position.rules.variant == "classic" else None
    last_trick = LAST_TRICK_POINTS * (seat == position.leader and not any(position.hands))
    return last_trick + sum(
        describe_announcement(name, trump, position.rules).points for name in position.announced[seat]
    )
