"""What a review says of a move that was not the best."""

from chouine.advice.events import declared_by, with_smaller
from chouine.advice.reasons import MOST_WORLDS, Explainer, is_clearly_worse
from chouine.advice.words import the_announcement, the_card
from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.game.position import Position
from chouine.game.rules import describe_announcement
from chouine.review.budget import Budget
from chouine.review.decisions import LOOKS, value_of
from chouine.search.result import Analysis, Reason
from chouine.text.languages import _


def explain(view: Position, analysis: Analysis, move: str, forgotten: str | None, budget: Budget) -> list[Reason]:
    """What was forgotten, then what goes differently in play, as time allows, then what it all comes to."""
    declared = declared_by(forgotten) if forgotten else None
    reasons = [_forgetting(view, declared)] if declared else []
    if move == analysis.best:
        return reasons
    explainer, played = Explainer(view, analysis, MOST_WORLDS, budget.seed(LOOKS)), value_of(analysis, move)
    if declared != CHOUINE and not budget.is_spent and is_clearly_worse(played, analysis.moves[0]):
        reasons += explainer.against(played, said={f"makes {name}" for name in with_smaller(declared)})
    refutation = () if reasons else explainer.refutation(played)
    return [*reasons, *explainer.line(), *refutation, explainer.comparison(played)]


def _forgetting(view: Position, declared: str) -> Reason:
    if declared == CHOUINE:
        return Reason(theme="announce", text=_("You forgot to claim the chouine."))
    if declared == EXCHANGE:
        text = _("You forgot to exchange the seven of trumps for {card}.")
        return Reason(theme="seven", text=text.format(card=the_card(view.turn_up or "")))
    points = describe_announcement(declared, view.trump, view.rules).points
    text = _("You forgot to announce {announcement}, worth {points} points.")
    return Reason(theme="announce", text=text.format(announcement=the_announcement(declared), points=points))
