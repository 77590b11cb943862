"""Each player's result, split into starting chances, luck and errors."""

from collections.abc import Sequence

from chouine.game.position import Position
from chouine.review.budget import Budget
from chouine.review.grades import GRADED, round_chance
from chouine.review.result import MoveReview, PlayerSummary
from chouine.search import onlooker

_WORLDS = 32, 2  # as a rule, and in haste
_PLAYOUTS = 4000, 200  # the same with more seats


def seat_chances(position: Position, budget: Budget) -> tuple[float, ...]:
    """For someone who sees the hands, averaged over what the record's `?` could be."""
    usual, hasty = _WORLDS if len(position.hands) == 2 else _PLAYOUTS
    chances = tuple(
        map(round_chance, onlooker.seat_chances(position, hasty if budget.is_spent else usual, budget.seed(0)))
    )
    return chances if len(chances) > 2 else (chances[0], round_chance(1 - chances[0]))


def summarise(seat: int, name: str, moves: Sequence[MoveReview], chances: Sequence[Sequence[float]]) -> PlayerSummary:
    """Luck is the change in chances that no graded loss accounts for: the draws, and how the unseen cards lay.

    What a player gives up is shared evenly between the others.
    """
    start, result, rivals = chances[0][seat], chances[-1][seat], len(chances[0]) - 1
    own = [move for move in moves if move.player == seat]
    own_errors = round_chance(-sum(move.loss or 0.0 for move in own))
    opponent_errors = round_chance(sum(move.loss or 0.0 for move in moves if move.player != seat) / rivals)
    grades: dict[str, int] = {grade: sum(move.grade == grade for move in own) for grade in GRADED}
    return PlayerSummary(
        name=name,
        deals=1,
        decisions=sum(grades.values()),
        ungraded=sum(move.grade is None for move in own),
        grades=grades,
        mean_loss=mean_loss(own_errors, sum(grades.values())),
        start=start,
        luck=round_chance(result - start - own_errors - opponent_errors),
        own_errors=own_errors,
        opponent_errors=opponent_errors,
        result=result,
    )


def mean_loss(own_errors: float, decisions: int) -> float | None:
    return abs(own_errors) / decisions if decisions else None
