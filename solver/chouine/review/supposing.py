"""Grades a move from a hand that was not noted, over the hands that fit. Where they disagree, it gives no grade."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from chouine.game.cards import Cards
from chouine.game.position import Position
from chouine.review.budget import Budget
from chouine.review.decisions import Decision, loss_of, value_of
from chouine.review.grades import Thresholds, grade_loss, round_chance
from chouine.review.judging import judge
from chouine.review.result import MoveReview
from chouine.search.analysis import analyse
from chouine.text.errors import InvalidInputError

LEAST_CONFIDENCE = 0.8
_HANDS = 15
_DISSENTERS = 2  # the most that this confidence allows
_CONFIDENCE_IN_A_MISTAKE = 0.87  # one dissenter at most: harsh blame needs more
_GLANCE = 1 / 16  # of the samples of a first look, for each hand
_CLOSER = 1 / 2  # the same, where the move looks like a fault


class Supposed(NamedTuple):
    review: MoveReview
    decision: Decision  # with the likeliest of the hands that bear the grade out


def suppose(
    position: Position, move: str, hands: Counter[Cards], thresholds: Thresholds, budget: Budget
) -> Supposed | None:
    picked = _spread(hands)
    decisions = {hand: Decision.at(_holding(position, hand), move) for hand in picked}
    losses = _losses(decisions, picked, _GLANCE, budget)
    if not losses:
        return None
    if fmean(loss >= thresholds.inaccuracy for loss in losses) > 1 / 2:
        losses = _losses(decisions, picked, _CLOSER, budget) or losses
    faulty = fmean(loss >= thresholds.inaccuracy for loss in losses)
    is_fault, confidence = (
        faulty > 1 / 2,
        max(faulty, 1 - faulty) * _HANDS / (_HANDS + 1),
    )  # a few hands are never certain
    if confidence < LEAST_CONFIDENCE:
        return None
    agreeing = {
        hand: loss for hand, loss in zip(picked, losses, strict=True) if (loss >= thresholds.inaccuracy) == is_fault
    }
    loss = round_chance(sorted(losses)[_DISSENTERS if is_fault else _HANDS // 2])  # no graver than nearly all agree
    if loss >= thresholds.mistake and confidence < _CONFIDENCE_IN_A_MISTAKE:
        return None
    better = Counter(_best(decisions[hand]) for hand in picked if hand in agreeing).most_common(1)[0][0]
    hand = max((hand for hand in agreeing if _best(decisions[hand]) == better), key=hands.__getitem__)
    review = judge(decisions[hand], thresholds)
    return Supposed(
        replace(
            review,
            grade=grade_loss(loss, 0, thresholds),
            best=review.best if is_fault else move,
            turn=review.turn if is_fault else (move,),
            loss=loss,
            loss_error=round_chance(max(abs(each - loss) for each in agreeing.values())),
            points_lost=None,
            options=(),
            confidence=round(confidence, 2),
            supposed_hand=hand,
        ),
        decisions[hand],
    )


def _spread(hands: Counter[Cards]) -> list[Cards]:
    """Evenly through all that were drawn, so that a likely hand comes several times."""
    drawn = sorted(hands.elements())
    return [drawn[(2 * place + 1) * len(drawn) // (2 * _HANDS)] for place in range(_HANDS if drawn else 0)]


def _holding(position: Position, hand: Cards) -> Position:
    """What a quinte told of that seat's unknown cards no longer holds once they are named."""
    view = position.view()
    hands = tuple(hand if seat == view.player else held for seat, held in enumerate(view.hands))
    brisques = tuple(0 if seat == view.player else count for seat, count in enumerate(view.brisques))
    return replace(view, hands=hands, brisques=brisques)


def _losses(decisions: dict[Cards, Decision], picked: list[Cards], share: float, budget: Budget) -> list[float]:
    """Empty if time runs out first, or if a hand holds cards that another seat is known to need."""
    losses = {}
    for look, (hand, decision) in enumerate(decisions.items()):
        if budget.is_spent:
            return []
        limit = replace(budget.search_limit(max(1, round(share * budget.samples_at(decision.view))), look), threads=1)
        try:
            decision.analysis = analyse(decision.view, limit, opponent=budget.opponent, stop=budget.stop)
        except InvalidInputError as error:
            if error.code != "impossible_assumption":
                raise
            return []
        losses[hand] = loss_of(decision.analysis, value_of(decision.analysis, decision.move))
    return [losses[hand] for hand in picked]


def _best(decision: Decision) -> str | None:
    return decision.analysis.best if decision.analysis else None
