"""Who draws what after a trick, as the kernel says."""

from typing import NamedTuple

from chouine.game.native import kernel
from chouine.game.position import Position


class Draw(NamedTuple):
    seat: int
    card: str  # `?` where the talon does not tell
    face_down: bool


def drawing_order(winner: int, seats: int = 2) -> tuple[int, ...]:
    return kernel.drawing_order(winner, seats)


def draws_between(before: Position, after: Position) -> list[Draw]:
    """The draws that one move brought, in their order."""
    if after.to_draw == before.to_draw:
        return []
    pairs = zip(drawing_order(after.leader, len(before.hands)), kernel.next_draws(before), strict=True)
    return [Draw(seat, card, card != before.turn_up) for seat, card in pairs]


def draws_since(start: Position, position: Position) -> int:
    """How many cards each seat has drawn."""
    return (start.to_draw - position.to_draw) // len(start.hands)
