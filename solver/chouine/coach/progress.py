"""One player's losses over many deals: by theme, by stage and over time, and the habits that cost most."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from chouine.advice.themes import theme_name, theme_names
from chouine.coach.deals import AnyReview, Graded, Reviewed, read_reviews
from chouine.coach.statistics import FEWEST_FOR_TREND, Mean, direction_of, mean_of
from chouine.game.cards import Move
from chouine.game.wording import same_name
from chouine.search.result import Theme
from chouine.text.errors import InvalidInputError, unknown_value
from chouine.text.languages import _
from chouine.text.shapes import Count, Json, Says, Warnings, as_json

_MOST_HABITS = 3
_FEWEST_DEALS = 3  # with the same fault, for it to be a habit
_LEAST_HABIT = 0.002  # of winning chance a deal, at the low end of its interval
_STAGES_BEGIN = {2: (5, 9, 12), 3: (4, 6, 8), 4: (3, 5, 6)}  # the tricks, by the number of seats
_MOST_PERIODS, _SHORTEST_PERIOD = 10, 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Part:
    """A part of the loss: that of a theme, a stage of the deal, or a run of deals."""

    code: str
    name: str
    loss: Mean
    faults: Count


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit:
    """A fault that keeps coming back, with its costliest example."""

    theme: Theme
    name: str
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
    decisions: Count
    loss: Mean
    themes: Annotated[tuple[Part, ...], Says("Faults only, the costliest first")]
    stages: tuple[Part, ...]
    periods: Annotated[tuple[Part, ...], Says("The deals in the order given, in runs of about equal length")]
    habits: Annotated[tuple[Habit, ...], Says("At most three, the costliest first")]
    trend: Annotated[Literal["improving", "worsening"] | None, Says("Null unless the deals support one")]
    text: Annotated[str, Says("The trend in a sentence")]
    warnings: Warnings

    def to_json(self) -> Json:
        return as_json(self)


_Deal = Sequence[Graded]  # the player's own moves


def track_progress(reviews: Iterable[AnyReview], name: str | None = None) -> Progress:
    """From reviews or their JSON, the oldest first. Without a name, it is about whoever played most deals."""
    reviewed = read_reviews(reviews)
    name, warnings = _pick_player(reviewed, name)
    own = {index: moves for index, deal in enumerate(reviewed) if (moves := _moves_of(deal, name))}
    deals = list(own.values())
    ideas: list[Theme] = [*theme_names(), "chances"]
    themes = [_part(theme, theme_name(theme), deals, _is_fault_of(theme)) for theme in ideas]
    themes = sorted((part for part in themes if part.faults), key=lambda part: -part.loss.mean)
    losses = [sum(move.loss for move in deal) for deal in deals]
    direction = direction_of(losses)
    return Progress(
        name=name,
        deals=len(deals),
        decisions=sum(map(len, deals)),
        loss=mean_of(losses),
        themes=tuple(themes),
        stages=tuple(_stages(deals)),
        periods=tuple(_periods(deals)),
        habits=tuple(_habits(themes, own, reviewed))[:_MOST_HABITS],
        trend=None if not direction else "worsening" if direction > 0 else "improving",
        text=_trend_in_words(direction, len(deals)),
        warnings=warnings,
    )


def _pick_player(reviewed: Sequence[Reviewed], name: str | None) -> tuple[str, tuple[str, ...]]:
    spellings = {same_name(each): each for deal in reversed(reviewed) for each in deal.names}
    counts = Counter(same_name(each) for deal in reviewed for each in deal.names if _moves_of(deal, each))
    if not counts:
        raise InvalidInputError("empty", _("there is no graded move to learn from"), "reviews")
    if name is not None:
        if not isinstance(name, str) or same_name(name) not in counts:
            raise unknown_value(name, [spellings[key] for key in counts], "name")
        return spellings[same_name(name)], ()
    first, *rivals = (spellings[key] for key, count in counts.items() if count == max(counts.values()))
    warning = _("{others} played as many of these deals. Name a player to choose.").format(others=", ".join(rivals))
    return first, (warning,) if rivals else ()


def _moves_of(deal: Reviewed, name: str) -> _Deal:
    seats = [seat for seat, each in enumerate(deal.names) if same_name(each) == same_name(name)]
    return [move for move in deal.moves if move.player in seats]


def _is_fault_of(theme: Theme) -> Callable[[Graded], bool]:
    return lambda move: move.fault == theme


def _part(code: str, name: str, deals: Sequence[_Deal], counts: Callable[[Graded], bool]) -> Part:
    losses = [sum(move.loss for move in deal if counts(move)) for deal in deals]
    faults = sum(move.fault is not None and counts(move) for deal in deals for move in deal)
    return Part(code=code, name=name, loss=mean_of(losses), faults=faults)


def _stages(deals: Sequence[_Deal]) -> Iterator[Part]:
    names = {
        "opening": _("Opening, tricks 1 to 4"),
        "middle": _("Middle, tricks 5 to 8"),
        "last_draws": _("Last draws, tricks 9 to 11"),
        "endgame": _("Endgame, tricks 12 to 16"),
    }
    if any(move.seats > 2 for deal in deals for move in deal):
        names = dict(zip(names, (_("Opening"), _("Middle"), _("Last draws"), _("Endgame")), strict=True))
    for stage, (code, name) in enumerate(names.items()):
        yield _part(code, name, deals, partial(_is_of_stage, stage))


def _is_of_stage(stage: int, move: Graded) -> bool:
    return stage == sum(move.trick >= first for first in _STAGES_BEGIN.get(move.seats, _STAGES_BEGIN[2]))


def _periods(deals: Sequence[_Deal]) -> Iterator[Part]:
    count = max(1, min(_MOST_PERIODS, len(deals) // _SHORTEST_PERIOD))
    for period in range(count):
        first, last = period * len(deals) // count, (period + 1) * len(deals) // count
        name = _("Deals {first} to {last}").format(first=first + 1, last=last)
        yield _part(f"{first + 1}-{last}", name, deals[first:last], lambda _move: True)


def _habits(themes: Sequence[Part], own: dict[int, _Deal], reviewed: Sequence[Reviewed]) -> Iterator[Habit]:
    for part in themes:
        faults = [(index, move) for index, deal in own.items() for move in deal if move.fault == part.code]
        index, worst = max(faults, key=lambda fault: fault[1].loss)
        is_habit = len(dict(faults)) >= _FEWEST_DEALS and (part.loss.low or 0) >= _LEAST_HABIT
        if is_habit and worst.fault in theme_names():
            yield Habit(
                theme=worst.fault,
                name=part.name,
                loss=part.loss,
                faults=part.faults,
                deal=index,
                label=reviewed[index].label or _("Deal {number}").format(number=index + 1),
                number=worst.number,
                trick=worst.trick,
                move=worst.move,
                turn=worst.turn,
                reasons=worst.reasons,
            )


def _trend_in_words(direction: int, deals: int) -> str:
    if deals < FEWEST_FOR_TREND:
        return _("It takes at least {count} deals to look for a trend.").format(count=FEWEST_FOR_TREND)
    if not direction:
        return _("These deals show no clear trend, up or down.")
    return (
        _("You give up more than you used to.")
        if direction > 0
        else _("You are improving: you give up less than you used to.")
    )
