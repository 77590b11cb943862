"""The grade of a decision, the better move, and what was forgotten."""

import math
from collections.abc import Collection
from dataclasses import replace

from chouine.advice.events import declared_by, with_smaller
from chouine.advice.summing_up import is_clearly_worse
from chouine.game.cards import CHOUINE, EXCHANGE, split_move
from chouine.game.native import kernel
from chouine.game.position import Position, trick_number
from chouine.game.rules import describe_announcement, exchanged_card
from chouine.review.decisions import Decision, loss_of, noise_of, value_of
from chouine.review.grades import FAULTS, Thresholds, grade_loss, round_chance
from chouine.review.result import MoveReview, Option
from chouine.search.result import Analysis, MoveValue, turn_of

_TIE = 0.005
_FEWEST_POINTS = 5  # of mean margin


def judge(decision: Decision, thresholds: Thresholds) -> MoveReview:
    analysis, move = decision.analysis, decision.move
    review = MoveReview(player=decision.view.player, move=move, trick=trick_number(decision.view))
    if not decision.legal:
        return review
    if analysis is None:
        return replace(review, grade="forced", best=move, turn=(move,), loss=0.0, loss_error=0.0, method="exact")
    played = value_of(analysis, move)
    loss, noise = loss_of(analysis, played), noise_of(played)
    is_best = _is_as_good(played, analysis.moves[0])
    grade = "best" if is_best else grade_loss(loss, noise, thresholds)
    return replace(
        review,
        grade=grade,
        best=move if is_best else analysis.best,
        turn=turn_of(played) if is_best and move != analysis.best else analysis.turn,
        line=analysis.line,
        loss=loss,
        loss_error=0.0 if is_best else noise,
        method=analysis.method,
        samples=analysis.samples,
        points_lost=_points_lost(analysis, played),
        options=tuple(_option(analysis, value, thresholds) for value in analysis.moves),
    )


def _is_as_good(value: MoveValue, best: MoveValue) -> bool:
    return (value.win, value.margin, value.chouine) == (best.win, best.margin, best.chouine)


def _points_lost(analysis: Analysis, played: MoveValue) -> int | None:
    """An estimate gives them only where the deal is decided, since chances then tell the moves apart no more."""
    is_decided = analysis.win == played.win and played.win in (0, 1)
    if analysis.margin is None or played.margin is None or not (analysis.method == "exact" or is_decided):
        return None
    return max(0, round(analysis.margin - played.margin))


def _option(analysis: Analysis, value: MoveValue, thresholds: Thresholds) -> Option:
    loss = loss_of(analysis, value)
    return Option(
        move=value.move,
        win=round_chance(value.win or 0.0),
        margin=None if value.margin is None else round(value.margin, 1),
        loss=loss,
        good=grade_loss(loss, noise_of(value), thresholds) not in FAULTS,
    )


def find_forgotten(view: Position, analysis: Analysis, review: MoveReview, later: Collection[str]) -> str | None:
    """The best move that declares more than the one played, if passing it over cost something and it never came.

    `later` holds the player's next moves. They tell putting off from forgetting, and never change a grade.
    """
    played = value_of(analysis, review.move)
    made = {name for move in (review.move, *later) for name in with_smaller(declared_by(move))}
    for value in analysis.moves if review.move != EXCHANGE else ():
        for move in turn_of(value):
            declared = declared_by(move)
            if declared is None or declared in made or not _is_worse(played, value):
                continue
            # The turn-up cannot be played without the exchange, so the best other card stands for it.
            others = [each for each in analysis.moves if each.move != EXCHANGE]
            bare = others if value.then == view.turn_up else [each for each in others if each.move == value.then]
            if (
                declared == EXCHANGE
                and not _plays_the_seven(view, review.move)
                and bare
                and not _is_worse(bare[0], value)
            ):
                continue  # the card made the difference, not the exchange
            is_given_up, best = _gives_up(view, review.move, declared), analysis.moves[0]
            if value is best and (is_given_up or review.grade in FAULTS):
                return move
            can_wait = declared != EXCHANGE and not _gives_up(view, analysis.turn[-1], declared)
            if is_given_up and (can_wait or not is_clearly_worse(value, best)):
                return move
    return None


def recommending(analysis: Analysis, forgotten: str) -> Analysis:
    """With the forgotten turn first, if it is as good as the best, so that a verdict agrees with its advice."""
    best = analysis.moves[0]
    value = next(each for each in analysis.moves if forgotten in turn_of(each))
    if value is best or is_clearly_worse(value, best):
        return analysis
    return replace(analysis, moves=(value, *(each for each in analysis.moves if each is not value)), line=())


def _is_worse(played: MoveValue, value: MoveValue) -> bool:
    """Where the deal is all but decided, noise alone may rank the move played first: points tell then."""
    if played.outcome is not None:
        return _rank(played) < _rank(value)
    gap = (value.win or 0) - (played.win or 0)
    return gap > max(_TIE, noise_of(played)) or (gap > -_TIE and _rank(value)[1] - _rank(played)[1] >= _FEWEST_POINTS)


def _rank(value: MoveValue) -> tuple[float, float]:
    win = value.win or 0.0
    return win, math.copysign(kernel.CHOUINE_SCORE, win - 0.5) if value.margin is None else value.margin


def _plays_the_seven(view: Position, move: str) -> bool:
    return view.turn_up is not None and move == exchanged_card(view.turn_up)


def _gives_up(view: Position, move: str, declared: str) -> bool:
    """Whether the move ends the chance to declare that, so that it is more than a delay."""
    card = split_move(move)[0]
    if declared == EXCHANGE:
        return view.to_draw == len(view.hands) or _plays_the_seven(view, move)
    return declared == CHOUINE or card in describe_announcement(declared, view.trump, view.rules).cards
