"""Why the better move is better, in sentences. Every figure in them comes from a search."""

from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.game.position import Position
from chouine.game.rules import describe_announcement
from chouine.game.wording import spell_card, spell_move
from chouine.review.budget import Budget
from chouine.review.decisions import LOOKS, value_of
from chouine.review.events import Contrast, Event, contrasts, costly_worlds, topic
from chouine.review.judging import declared_by
from chouine.review.open_cards import describe, verdict_from
from chouine.search.endings import play_outs
from chouine.search.result import Analysis
from chouine.text.languages import _, ngettext

_WORLDS = 160
_MOST_EVENTS = 2


def explain(view: Position, analysis: Analysis, move: str, forgotten: str | None, budget: Budget) -> tuple[str, ...]:
    """What was forgotten, then what goes differently in play, as time allows, then what it all comes to."""
    declared = declared_by(forgotten) if forgotten else None
    sentences = [_forgetting(view, declared)] if declared else []
    if move == analysis.best:
        return tuple(sentences)
    if declared != CHOUINE and not budget.is_spent:
        sentences += _differences(view, analysis.best, move, declared, budget.seed(LOOKS))
    return (*sentences, _sum_up(analysis, move))


def _differences(view: Position, best_move: str, move: str, declared: str | None, seed: int) -> list[str]:
    best, played = (play_outs(view, (each,), _WORLDS, seed) for each in (best_move, move))
    found = [
        contrast
        for contrast in contrasts(view, best, played)
        if not (declared and contrast.event.kind == "declares" and topic(contrast.event.subject) == topic(declared))
    ]
    if found or declared or not view.unseen:
        return [_contrast(view, contrast, best_move) for contrast in found[:_MOST_EVENTS]]
    # A move can be as good on the whole, and fail in just the worlds that are close.
    text = _(
        "{claim} in {after_played} of the worlds where this move costs the deal, against {after_best} after {best}."
    )
    found = contrasts(view, *costly_worlds(view.player, best, played))
    return [_fill(text, contrast, best_move) for contrast in found[:1]]


def _forgetting(view: Position, declared: str) -> str:
    if declared == CHOUINE:
        return _("Forgot to claim the chouine.")
    if declared == EXCHANGE:
        return _("Forgot to exchange the seven of trumps for {card}.").format(card=spell_card(view.turn_up or "?"))
    points = describe_announcement(declared, view.trump, view.rules).points
    return _("Forgot to announce {announcement}, worth {points} points.").format(
        announcement=_name(declared), points=points
    )


def _name(declared: str) -> str:
    kind, _colon, suit = declared.partition(":")
    suits = {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}
    names = {
        "mariage": _("the mariage in {suit}"),
        "tierce": _("the tierce in {suit}"),
        "quarteron": _("the quarteron in {suit}"),
        "quinte": _("the quinte"),
        CHOUINE: _("a chouine"),
        EXCHANGE: _("the exchange of the seven"),
    }
    return names[kind].format(suit=suits.get(suit))


def _claim(event: Event) -> str:
    if event.kind == "declares":
        return _("Gives up {what}").format(what=_name(event.subject))
    if event.kind == "allows":
        return _("Lets the opponent make {what}").format(what=_name(event.subject))
    if event.kind == "loses_last_trick":
        return _("Loses the last trick")
    return _("Leaves {card} to the opponent").format(card=spell_card(event.subject))


def _contrast(view: Position, contrast: Contrast, best: str) -> str:
    if not view.unseen:
        text = _("{claim} with best play; playing {best} here does not.")
    elif contrast.event.kind == "declares":
        text = _("{claim}: made in {after_best} of worlds after {best}, against {after_played}.")
    else:
        text = _("{claim} in {after_played} of worlds, against {after_best} after {best}.")
    return _fill(text, contrast, best)


def _fill(text: str, contrast: Contrast, best: str) -> str:
    return text.format(
        claim=_claim(contrast.event),
        best=spell_move(best),
        after_best=_percent(contrast.after_best),
        after_played=_percent(contrast.after_played),
    )


def _sum_up(analysis: Analysis, move: str) -> str:
    best = spell_move(analysis.best)
    if analysis.method == "exact":
        verdict = verdict_from(analysis, move)
        text = _("Leads to {after}, where {best} leads to {before}.")
        return text.format(before=describe(verdict.before), after=describe(verdict.after), best=best)
    played = value_of(analysis, move)
    after_played, after_best = _percent(played.win or 0.0), _percent(analysis.win or 0.0)
    if after_played == after_best:
        text = _("Wins {after_played} of the time, as does {best}.")
    else:
        text = _("Wins {after_played} of the time, against {after_best} after {best}.")
    text = text.format(after_played=after_played, after_best=after_best, best=best)
    points = 0 if analysis.margin is None or played.margin is None else round(analysis.margin - played.margin)
    if points <= 0:
        return text
    cost = ngettext("It costs {points} point on average.", "It costs {points} points on average.", points)
    return f"{text} {cost.format(points=points)}"


def _percent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))
