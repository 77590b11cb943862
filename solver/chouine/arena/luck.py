"""How much the draws of a deal favoured a seat, measured so that it averages exactly zero.

Nobody sees the talon, so each of its rotations was as likely as the real one. A draw's luck is the winning chance
that it left, less the mean of that chance over the rotations. A poor judge of chances makes this noisy, never biased.
"""

from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.game.position import Position
from chouine.search.onlooker import chances_by_draw

MOST_LUCK = 1.0


def add_luck(luck: float, position: Position, move: str) -> float:
    """Seat 0's luck so far, after a move and the draw that it may bring. For two players."""
    if not position.trick or len(position.talon) < 2 or move in (EXCHANGE, CHOUINE):
        return luck
    chances = chances_by_draw(position, move, 0)
    mean = sum(chances) / len(chances)
    # The sequential test needs a bound. Skipping on a condition that all rotations share keeps the average at zero.
    if luck + max(chances) - mean > MOST_LUCK or luck + min(chances) - mean < -MOST_LUCK:
        return luck
    return luck + chances[0] - mean
