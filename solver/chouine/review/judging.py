"""The grade of a decision, the better move, and what was forgotten."""

from collections.abc import Collection
from dataclasses import replace

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, EXCHANGE, split_move, suit_of
from chouine.game.rules import Rules, announcement_name, describe_announcement
from chouine.game.tricks import trick_number
from chouine.review.decisions import Decision, loss_of, noise_of, value_of
from chouine.review.grades import FAULTS, Thresholds, grade_loss, round_chance
from chouine.review.result import MoveReview, Option
from chouine.search.result import Analysis, MoveValue

_TIE = 0.005


def judge(decision: Decision, thresholds: Thresholds) -> MoveReview:
    analysis, move = decision.analysis, decision.move
    review = MoveReview(player=decision.view.player, move=move, trick=trick_number(decision.view))
    if not decision.legal:
        return review
    if analysis is None:
        return replace(review, grade="forced", best=move, loss=0.0, loss_error=0.0, method="exact")
    played = value_of(analysis, move)
    loss, noise = loss_of(analysis, played), noise_of(played)
    is_best = _is_as_good(played, analysis.moves[0])
    grade = "best" if is_best else grade_loss(loss, noise, thresholds)
    return replace(
        review,
        grade=grade,
        best=move if is_best else analysis.best,
        loss=loss,
        loss_error=0.0 if is_best else noise,
        method=analysis.method,
        samples=analysis.samples,
        points_lost=_points_lost(analysis, played),
        options=tuple(_option(analysis, value, thresholds) for value in analysis.moves),
    )


def declared_by(move: str) -> str | None:
    """`exchange`, `chouine`, or an announcement as `announced` lists it; None for a bare card."""
    card, kind = split_move(move)
    if card is None:
        return move
    return kind and announcement_name(kind, suit_of(card))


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


def find_forgotten(analysis: Analysis, review: MoveReview, later: Collection[str]) -> str | None:
    """The best move that declares more than the one played, if passing it over was more than a delay.

    `later` holds the player's next moves. They tell putting off from forgetting, and never change a grade.
    """
    played = value_of(analysis, review.move)
    card, kind = split_move(played.move)
    for place, value in enumerate(analysis.moves):
        declared, (other_card, other_kind) = declared_by(value.move), split_move(value.move)
        if declared is None or _is_as_good(played, value):
            continue
        is_better = place < analysis.moves.index(played)
        # Where the deal is all but decided, noise alone may rank the move played first.
        is_no_worse = is_better or (
            analysis.method != "exact" and (played.win or 0) - (value.win or 0) < _TIE and _scores_more(value, played)
        )
        never_made = declared not in map(declared_by, later)
        was_the_fault = review.grade in FAULTS and _is_as_good(value, analysis.moves[0])
        if declared == CHOUINE:
            is_forgotten = is_no_worse
        elif declared == EXCHANGE:
            is_forgotten = was_the_fault or (is_better and never_made)
        elif card is None or _size(other_kind) <= _size(kind):
            is_forgotten = False
        elif other_card == card:
            is_forgotten = is_better or (is_no_worse and never_made)
        else:
            is_forgotten = was_the_fault or (is_better and never_made and _is_needed(card, declared))
        if is_forgotten:
            return value.move
    return None


def _scores_more(value: MoveValue, played: MoveValue) -> bool:
    return value.move == CHOUINE or (value.margin or 0) > (played.margin or 0)


def _is_needed(card: str, announcement: str) -> bool:
    return card in describe_announcement(announcement, None, Rules()).cards


def _size(kind: str | None) -> int:
    return 0 if kind is None else 1 + ANNOUNCEMENTS.index(kind)
