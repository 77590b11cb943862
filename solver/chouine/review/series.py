"""A series of reviews: each player's figures pooled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from chouine.game.match import Match, Standing
from chouine.game.wording import Names, same_name
from chouine.review.copies import Copies
from chouine.review.evidence import pooled, read_evidence
from chouine.review.grades import GRADED, Thresholds, round_chance
from chouine.review.namesakes import near_misses
from chouine.review.result import PlayerSummary, Review, SeriesReview
from chouine.review.strength import earlier_reviews, strength_of, strengths_by_stage, usual_seats, without_scale
from chouine.review.summary import mean_loss
from chouine.text.deadline import check_time
from chouine.text.decoding import whole_characters
from chouine.text.languages import _
from chouine.text.messages import joined
from chouine.text.shapes import Json
from chouine.text.values import read_integer, wrong_type

_COUNTS = ("deals", "decisions", "ungraded")
_CHANCES = ("start", "luck", "own_errors", "opponent_errors", "result")
_MOST_COUNTED = 10**9


@dataclass(slots=True)
class Series:
    """It keeps no deal: the caller may have more than memory holds."""

    thresholds: Thresholds
    comment: str = ""
    matches: list[Standing] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    players: dict[str, PlayerSummary] = field(default_factory=dict)
    _lacks_evidence: bool = False
    _copies: Copies = field(default_factory=Copies)
    _tables: set[Names] = field(default_factory=set)
    _seats: dict[str, set[str]] = field(default_factory=dict)  # by a name that is only a seat's: where it was pooled

    def add_deal(self, label: str, origin: str, record: Json, summaries: Sequence[PlayerSummary]) -> None:
        """`origin` is the same for the deals of one match, where a seat is always the same player."""
        if repeat := self._copies.repeat_of(label, record):
            self.warnings.append(repeat.warning)
            if repeat.is_copy:
                return
        self._tables.add(tuple(summary.name for summary in summaries))
        given = record.get("names") or [""] * len(summaries)
        for name, summary in zip(given, summaries, strict=True):
            if name != summary.name and len(origins := self._seats.setdefault(summary.name, set())) < 2:
                origins.add(origin)
        self.add(summaries)

    def add(self, summaries: Iterable[PlayerSummary]) -> None:
        """A player is a name, whatever the seat, the letter case, the accents or the hyphens."""
        for summary in summaries:
            check_time()
            key = same_name(summary.name)
            self._lacks_evidence |= summary.mean_loss not in (None, 0) and not summary.evidence
            self.players[key] = _sum(self.players[key], summary) if key in self.players else summary

    def add_match(self, match: Match) -> None:
        self.comment = match.comment
        self.matches.append(match.standing())
        self.warnings += match.warnings

    def result(self, deals: Iterable[Review] = ()) -> SeriesReview:
        return SeriesReview(
            comment=self.comment,
            thresholds=self.thresholds,
            deals=tuple(deals),
            matches=tuple(self.matches),
            players=tuple(map(_with_strength, self.players.values())),
            warnings=(
                *self.warnings,
                *self._pooled_by_seat(),
                *self._without_strength(),
                *near_misses(sorted(self._tables)),
            ),
        )

    def _without_strength(self) -> Iterator[str]:
        for seats in sorted({usual_seats(summary.evidence) for summary in self.players.values() if summary.evidence}):
            yield from without_scale(seats)
        if self._lacks_evidence:
            yield earlier_reviews()

    def _pooled_by_seat(self) -> Iterator[str]:
        if names := [name for name, origins in self._seats.items() if len(origins) > 1]:
            yield pooled_by_seat(names)


def pooled_by_seat(names: Iterable[str]) -> str:
    warning = _(
        "The figures of {names} are those of a seat, whoever sat there: "
        "the records do not give each player a name of their own."
    )
    return warning.format(names=joined(", ", names))


def _with_strength(summary: PlayerSummary) -> PlayerSummary:
    name, evidence = summary.name, summary.evidence
    return replace(summary, strength=strength_of(name, evidence), stages=strengths_by_stage(name, evidence))


def read_summaries(value: object) -> list[PlayerSummary]:
    """From the JSON that reviews gave."""
    try:
        return [_read_summary(summary) for summary in value]  # type: ignore[attr-defined]
    except (KeyError, TypeError, ValueError):
        raise wrong_type(value, _("the players of reviews, as the op review gives them"), "players") from None


def _read_summary(summary: Mapping[str, Any]) -> PlayerSummary:
    check_time()
    figures: dict[str, Any] = {key: read_integer(summary[key], 0, _MOST_COUNTED, key) for key in _COUNTS}
    figures |= {key: float(summary[key]) for key in _CHANCES}
    grades: dict[str, int] = {
        grade: read_integer(summary["grades"][grade], 0, _MOST_COUNTED, grade) for grade in GRADED
    }
    if not all(abs(figure) <= _MOST_COUNTED for figure in figures.values()):
        raise ValueError
    figures["evidence"] = read_evidence(summary.get("evidence"))
    return _summary(whole_characters(str(summary["name"])), grades, figures)


def _sum(first: PlayerSummary, second: PlayerSummary) -> PlayerSummary:
    figures = {key: getattr(first, key) + getattr(second, key) for key in _COUNTS}
    figures |= {key: round_chance(getattr(first, key) + getattr(second, key)) for key in _CHANCES}
    figures["evidence"] = pooled(first.evidence + second.evidence)
    return _summary(first.name, {grade: first.grades[grade] + second.grades[grade] for grade in GRADED}, figures)


def _summary(name: str, grades: Mapping[str, int], figures: Mapping[str, Any]) -> PlayerSummary:
    loss = mean_loss(figures["own_errors"], figures["decisions"])
    return PlayerSummary(name=name, grades=grades, mean_loss=loss, **figures)
