"""Where the points of a deal came from. Each figure is read off the totals that the kernel gave."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Annotated, TypedDict

from chouine.game.cards import Move, Seat, split_move
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, card_points
from chouine.text.shapes import Count, Says


class Call(TypedDict):
    """An announcement, made or on offer."""

    player: Seat
    move: Move
    points: Count
    fixes_trumps: bool


class Tally(TypedDict):
    """The parts of one seat's total."""

    start: Annotated[Count, Says("Its points before the moves")]
    cards: Count
    announcements: Count
    last_trick: Count


def calls_made(positions: Sequence[Position], moves: Iterable[str]) -> list[Call]:
    steps = zip(pairwise(positions), moves, strict=True)
    return [_call(before, move, after) for (before, after), move in steps if split_move(move)[1]]


def calls_on_offer(position: Position, moves: Iterable[str]) -> list[Call]:
    known = position.deduced()
    return [_call(known, move, known.play(move)) for move in moves if split_move(move)[1]]


def tally(positions: Sequence[Position], seat: int) -> Tally:
    takings = [_takings(before, after, seat) for before, after in pairwise(positions)]
    cards, last_trick = sum(cards for cards, _last in takings), sum(last for _cards, last in takings)
    start, end = positions[0].points[seat], positions[-1].points[seat]
    return {"start": start, "cards": cards, "announcements": end - start - cards - last_trick, "last_trick": last_trick}


def _call(before: Position, move: str, after: Position) -> Call:
    seat = before.player
    points = after.points[seat] - before.points[seat] - sum(_takings(before, after, seat))
    return {"player": seat, "move": move, "points": points, "fixes_trumps": after.trump != before.trump}


def _takings(before: Position, after: Position, seat: int) -> tuple[int, int]:
    """What one move brought the seat in cards, and for the last trick."""
    taken = after.played[len(before.played) :]
    if not taken or after.leader != seat:
        return 0, 0
    return card_points(taken), 0 if any(after.hands) else LAST_TRICK_POINTS
