"""Each player's result, split into starting chances, luck and errors."""

import random
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from chouine.game.cards import UNKNOWN
from chouine.game.layout import is_party
from chouine.game.position import Position
from chouine.review.budget import Budget
from chouine.review.grades import GRADED, round_chance
from chouine.review.result import MoveReview, PlayerSummary
from chouine.search.hidden import open_chance
from chouine.search.many import onlooker_chances

_WORLDS = 32
_WORLDS_IN_HASTE = 2
_PLAYOUTS, _PLAYOUTS_IN_HASTE = 4000, 200  # with more seats


def seat_chances(position: Position, budget: Budget) -> tuple[float, ...]:
    """For someone who sees the hands, averaged over what the record's `?` could be."""
    if is_party(position):
        playouts = _PLAYOUTS_IN_HASTE if budget.is_spent else _PLAYOUTS
        return tuple(map(round_chance, onlooker_chances(position, playouts, budget.seed(0))))
    chance = _first_seats_chance(position, budget)
    return chance, round_chance(1 - chance)


def _first_seats_chance(position: Position, budget: Budget) -> float:
    if position.is_over or UNKNOWN not in position.hands[0] + position.hands[1]:
        return round_chance(open_chance(position, 0))
    chance = random.Random(budget.seed(0))
    worlds = _WORLDS_IN_HASTE if budget.is_spent else _WORLDS
    return round_chance(fmean(open_chance(_imagine(position, chance), 0) for _world in range(worlds)))


def _imagine(position: Position, chance: random.Random) -> Position:
    cards = sorted(position.unseen, key=lambda _card: chance.random())
    first, second, talon = (
        tuple(cards.pop() if card == UNKNOWN else card for card in place) for place in (*position.hands, position.talon)
    )
    return replace(position, hands=(first, second), talon=talon)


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
