"""One player's strength and losses over many deals: by theme, by stage and over time, and the habits that cost most."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from chouine.advice.themes import habit_name, remedy, theme_name, theme_names
from chouine.coach.deals import AnyReview, Graded, read_reviews
from chouine.coach.history import History, Played, history_of
from chouine.coach.portrait import LATEST_DEALS, portrait_of
from chouine.coach.statistics import FEWEST_FOR_TREND, Mean, direction_of, mean_of
from chouine.game.cards import Move
from chouine.review.records import by_deal
from chouine.review.result import Strength
from chouine.review.stages import STAGES, Stage, stage_name, stage_of
from chouine.review.strength import earlier_reviews, without_scale
from chouine.search.result import Cited, Theme
from chouine.text.languages import _
from chouine.text.shapes import Count, Json, Says, Warnings, as_json

_MOST_HABITS = 3
_FEWEST_DEALS = 3  # with the same fault, for it to be a habit
_LEAST_HABIT = 0.002  # of winning chance a deal, at the low end of its interval
_MOST_PERIODS, _SHORTEST_PERIOD = 10, 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """A part of the loss: that of a theme, a stage of the deal, or a run of deals."""

    code: str
    name: str
    loss: Mean
    faults: Count
    strength: Annotated[Strength | None, Says("Null for a theme, and where nothing tells it")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit:
    """A fault that keeps coming back, with its costliest example."""

    theme: Theme
    name: Annotated[str, Says("The fault, in a sentence")]
    principle: Cited = None
    loss: Mean
    faults: Count
    deal: Annotated[Count, Says("The example's index among all the deals given")]
    label: str
    number: Annotated[Count, Says("Its index in that review's `moves`")]
    trick: int
    move: Move
    turn: Annotated[tuple[Move, ...], Says("What was better")]
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    """How one player fares over many deals. Every loss is an estimate."""

    name: str
    deals: Count
    whole_deals: Annotated[Count, Says("Those noted to the end, with the player's hand: the only ones in `loss`")]
    decisions: Count
    strength: Annotated[Strength | None, Says("From all the deals. Where it is null, a warning says why")]
    loss: Mean
    themes: Annotated[tuple[Part, ...], Says("The faults found in any deal, the costliest first")]
    stages: tuple[Part, ...]
    periods: Annotated[tuple[Part, ...], Says("The deals, the oldest first, in runs of about equal length")]
    habits: Annotated[tuple[Habit, ...], Says("At most three, the costliest first")]
    portrait: Annotated[tuple[str, ...], Says("What sets the player apart, for an opponent: at most three sentences")]
    trend: Annotated[Literal["improving", "worsening"] | None, Says("Null unless the deals support one")]
    text: Annotated[str, Says("The trend in a sentence")]
    warnings: Warnings

    def to_json(self) -> Json:
        return as_json(self)


def track_progress(reviews: Iterable[AnyReview], name: str | None = None) -> Progress:
    """From reviews or their JSON, by date or the oldest first. Without a name, it is about whoever played most."""
    history = history_of(read_reviews(reviews), name)
    deals, compared = history.deals, history.compared(history.deals)
    ideas: list[Theme] = [*theme_names(), "chances"]
    themes = [part for theme in ideas if (part := _theme(theme, deals)).faults]
    themes.sort(key=lambda part: -(part.loss.mean or 0))
    faultiness = _faultiness(history)
    direction = direction_of(faultiness)
    return Progress(
        name=history.name,
        deals=len(deals),
        whole_deals=len(compared),
        decisions=sum(len(played.moves) for played in deals),
        strength=history.strength(deals),
        loss=mean_of([played.loss for played in compared]),
        themes=tuple(themes),
        stages=tuple(_stage(stage, history) for stage in STAGES),
        periods=tuple(_periods(history)),
        habits=tuple(_habits(themes, deals))[:_MOST_HABITS],
        portrait=portrait_of(
            history.name, ((each.deal.record, each.seat) for each in deals[-LATEST_DEALS:] if each.deal.record)
        ),
        trend=None if not direction else "worsening" if direction > 0 else "improving",
        text=_trend_in_words(direction, len(faultiness), len(deals)),
        warnings=(
            *history.warnings,
            *by_deal([(each.deal.label, _why_left_out(each, history)) for each in deals]),
            *(without_scale(history.seats) or _without_evidence(deals)),
        ),
    )


def _faultiness(history: History) -> list[float]:
    """Of each deal that the trend compares: the whole ones or, for a player who never notes a hand, the finished ones.

    Strength is far steadier than the loss, and does not depend on the opponent.
    """
    compared = history.compared(history.deals)
    alike = compared or [played for played in history.deals if played.deal.is_complete and played.evidence]
    strengths = [strength for played in alike if (strength := history.strength([played]))]
    if len(strengths) == len(alike):
        return [-strength.score for strength in strengths]
    return [played.loss for played in compared]


def _without_evidence(deals: Sequence[Played]) -> list[str]:
    return [earlier_reviews()] if any(played.loss and not played.evidence for played in deals) else []


def _why_left_out(played: Played, history: History) -> list[str]:
    if not played.deal.is_complete:
        return [_("Left out of the loss a deal, as unfinished or begun after the first trick.")]
    if not played.is_noted:
        return [_("Left out of the loss a deal, as the hand of {name} was not all noted.").format(name=history.name)]
    if played.deal.judgement != history.judgement:
        return [_("Left out of the loss a deal, as reviewed by an earlier engine or against an unknown opponent.")]
    return []


def _theme(theme: Theme, deals: Sequence[Played]) -> Part:
    """A fault is one in any deal, so all count, an unfinished one as part of a deal."""
    faults = [[move.loss for move in played.moves if move.fault == theme] for played in deals]
    share = max(1, sum(played.share_played for played in deals)) / len(deals)
    loss = mean_of([sum(losses) / share for losses in faults])
    return Part(code=theme, name=theme_name(theme), loss=loss, faults=sum(map(len, faults)))


def _part(code: str, name: str, history: History, deals: Sequence[Played], counts: Callable[[Graded], bool]) -> Part:
    """Its faults are those behind its loss, where it has one."""
    compared = history.compared(deals)
    losses = [sum(move.loss for move in played.moves if counts(move)) for played in compared]
    faults = sum(move.fault is not None and counts(move) for played in compared or deals for move in played.moves)
    return Part(code=code, name=name, loss=mean_of(losses), faults=faults)


def _stage(stage: Stage, history: History) -> Part:
    name, seats = stage_name(stage, history.seats), history.seats
    part = _part(stage, name, history, history.deals, lambda move: stage_of(move.trick, seats) == stage)
    return replace(part, strength=history.strength(history.deals, stage))


def _periods(history: History) -> Iterator[Part]:
    deals = history.deals
    count = max(1, min(_MOST_PERIODS, len(deals) // _SHORTEST_PERIOD))
    usually = history.strength(deals) if count > 1 else None
    for period in range(count):
        first, last = period * len(deals) // count, (period + 1) * len(deals) // count
        name = _("Deals {first} to {last}").format(first=first + 1, last=last)
        part = _part(f"{first + 1}-{last}", name, history, deals[first:last], lambda _move: True)
        yield replace(part, strength=history.strength(deals[first:last], usually=usually))


def _habits(themes: Sequence[Part], deals: Sequence[Played]) -> Iterator[Habit]:
    for part in themes:
        faults = [(played, move) for played in deals for move in played.moves if move.fault == part.code]
        played, worst = max(faults, key=lambda fault: fault[1].loss)
        comes_back = len({each.deal.place for each, _move in faults}) >= _FEWEST_DEALS
        if comes_back and (part.loss.low or 0) >= _LEAST_HABIT and worst.fault in theme_names():
            yield Habit(
                theme=worst.fault,
                name=habit_name(worst.fault),
                principle=remedy(worst.fault),
                loss=part.loss,
                faults=part.faults,
                deal=played.deal.place,
                label=played.deal.label,
                number=worst.number,
                trick=worst.trick,
                move=worst.move,
                turn=worst.turn,
                reasons=worst.reasons,
            )


def _trend_in_words(direction: int, compared: int, deals: int) -> str:
    if compared < min(deals, FEWEST_FOR_TREND):
        text = _("It takes at least {count} deals noted alike, and to the end, to look for a trend.")
        return text.format(count=FEWEST_FOR_TREND)
    if compared < FEWEST_FOR_TREND:
        return _("It takes at least {count} deals to look for a trend.").format(count=FEWEST_FOR_TREND)
    if not direction:
        return _("These deals show no clear trend, up or down.")
    return (
        _("You give up more than you used to.")
        if direction > 0
        else _("You are improving: you give up less than you used to.")
    )
