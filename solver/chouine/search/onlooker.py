"""Winning chances for an onlooker, who sees the hands but not the order of the talon."""

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.weights import load_weights, weights_for


def seat_chances(position: Position, samples: int = 32, seed: int = 0) -> tuple[float, ...]:
    """Averaged over what the position's `?` could be."""
    return kernel.seat_chances(position, weights_for(len(position.hands)), samples, seed)


def chances_by_draw(position: Position, move: str, seat: int) -> list[float]:
    """With two seats: the seat's chance after the move, for each rotation of the talon. The real order comes first."""
    return kernel.chances_by_draw(position, move, seat, load_weights())
