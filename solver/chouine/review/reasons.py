"""What a review says of a move that was not the best."""

from chouine.advice.events import declared_by
from chouine.advice.reasons import MOST_REASONS, Explainer, citing
from chouine.advice.summing_up import comparison, is_clearly_worse
from chouine.advice.words import spell_turn, the_announcement, the_card
from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.game.position import Position
from chouine.game.rules import describe_announcement
from chouine.review.budget import Budget
from chouine.review.decisions import LOOKS, value_of
from chouine.search.result import Analysis, PrincipleCode, Reason
from chouine.text.languages import _


def explain(view: Position, analysis: Analysis, move: str, forgotten: str | None, budget: Budget) -> list[Reason]:
    """What was forgotten and the causes of the loss, as time allows, then what it all comes to if there is room."""
    declared = declared_by(forgotten) if forgotten else None
    reasons = [citing(_forgetting(view, declared))] if declared else []
    if move == analysis.best:
        return reasons
    explainer = Explainer(view, analysis, budget.seed(LOOKS), opponent=budget.opponent)
    played = value_of(analysis, move)
    if forgotten and forgotten not in analysis.turn:
        text = _("Better still was {best}, which keeps it for later.").format(best=spell_turn(analysis.turn))
        return [*reasons, Reason(theme="wait_to_announce", text=text), *explainer.line()]
    if declared != CHOUINE and not budget.is_spent and is_clearly_worse(played, analysis.moves[0]):
        lessons = explainer.against(played)
        others = [lesson for lesson in lessons if not reasons or lesson.theme != reasons[0].theme]
        # Play-outs suppose that an announcement is made later, and so miss most of what forgetting it cost.
        is_outweighed = declared == EXCHANGE and others[:1] == lessons[:1]
        reasons = [*others[:1], *reasons, *others[1:]] if is_outweighed else [*reasons, *others]
    refutation = () if reasons else explainer.refutation(played)
    return [*[*reasons, comparison(analysis, played)][:MOST_REASONS], *explainer.line(), *refutation]


def _forgetting(view: Position, declared: str) -> Reason:
    principle: PrincipleCode | None = "announce_most" if len(view.hands) == 2 else None
    if declared == CHOUINE:
        return Reason(theme="announce", text=_("You forgot to claim the chouine."), principle=principle)
    if declared == EXCHANGE:
        text = _("You forgot to exchange the seven of trumps for {card}.").format(card=the_card(view.turn_up or ""))
        return Reason(theme="seven", text=text, principle=principle and "exchange_seven")
    points = describe_announcement(declared, view.trump, view.rules).points
    text = _("You forgot to announce {announcement}, worth {points} points.")
    text = text.format(announcement=the_announcement(declared), points=points)
    return Reason(theme="announce", text=text, principle=principle)
