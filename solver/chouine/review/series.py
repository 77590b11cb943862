"""A series of reviews: the labels of its deals, and each player's figures pooled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from chouine.game.evening import Document, Evening, parts_of
from chouine.game.match import Match, Standing
from chouine.game.sheet import Sheet
from chouine.game.wording import name_players, players_of, same_name
from chouine.review.grades import GRADED, Thresholds, round_chance
from chouine.review.result import PlayerSummary, Review, SeriesReview
from chouine.review.summary import mean_loss
from chouine.text.decoding import whole_characters
from chouine.text.languages import _
from chouine.text.shapes import Json
from chouine.text.values import read_integer, wrong_type

_COUNTS = ("deals", "decisions", "ungraded")
_CHANCES = ("start", "luck", "own_errors", "opponent_errors", "result")
_NOT_OF_THE_PLAY = ("comment", "format")
_TELLING_MOVES = 16  # so many in common, after one turn-up, are no coincidence
_MOST_COUNTED = 10**9


@dataclass(slots=True)
class Series:
    """It keeps no deal: the caller may have more than memory holds."""

    thresholds: Thresholds
    comment: str = ""
    matches: list[Standing] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    players: dict[str, PlayerSummary] = field(default_factory=dict)
    _seen: dict[int, tuple[str, int]] = field(default_factory=dict)  # by its play: a deal's label, and all it noted
    _seats: dict[str, set[str]] = field(default_factory=dict)  # by a name that is only a seat's: where it was pooled

    def add_deal(self, label: str, origin: str, record: Json, summaries: Sequence[PlayerSummary]) -> None:
        """`origin` is the same for the deals of one match, where a seat is always the same player."""
        play, noted = _fingerprints(record)
        if record["moves"] and play in self._seen:
            earlier, earlier_noted = self._seen[play]
            if earlier_noted == noted:
                warning = _("{deal} is the same deal as {earlier}, and is counted once.")
            else:
                warning = _("{deal} has the same play as {earlier}; both are counted.")
            self.warnings.append(warning.format(deal=label, earlier=earlier))
            if earlier_noted == noted:
                return
        self._seen.setdefault(play, (label, noted))
        given = record.get("names") or [""] * len(summaries)
        for name, summary in zip(given, summaries, strict=True):
            if name != summary.name and len(origins := self._seats.setdefault(summary.name, set())) < 2:
                origins.add(origin)
        self.add(summaries)

    def add(self, summaries: Iterable[PlayerSummary]) -> None:
        """A player is a name, whatever the seat, the letter case, the accents or the spacing."""
        for summary in summaries:
            key = same_name(summary.name)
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
            players=tuple(self.players.values()),
            warnings=(*self.warnings, *self._pooled_by_seat()),
        )

    def _pooled_by_seat(self) -> Iterator[str]:
        if names := [name for name, origins in self._seats.items() if len(origins) > 1]:
            warning = _(
                "The figures of {names} are those of a seat, whoever sat there: "
                "the records do not give each player a name of their own."
            )
            yield warning.format(names=", ".join(names))


def _fingerprints(record: Json) -> tuple[int, int]:
    """Of who played what, whichever seat is listed first; and of all that was noted."""
    names, leader = [same_name(name) for name in record.get("names") or ()], record["leader"]
    noted = repr([(key, value) for key, value in record.items() if key not in (*_NOT_OF_THE_PLAY, "names")] + names)
    play = repr((record["turn_up"], record["moves"], names[leader:] + names[:leader]))
    return hash(play if len(record["moves"]) >= _TELLING_MOVES else noted), hash(noted)


def labelled_sheets(documents: Iterable[Document]) -> Iterator[tuple[str, Sheet]]:
    """In an evening, a label also says who played."""
    parts = [(part, isinstance(document, Evening)) for document in documents for part in parts_of(document)]
    for number, (part, is_of_evening) in enumerate(parts, start=1):
        names = name_players(part.names, part.players) if isinstance(part, Match) else players_of(part.end)
        players = " – ".join(names) if is_of_evening else ""
        if isinstance(part, Match):
            yield from ((label_from(players, part.label(deal)), deal.sheet) for deal in part.deals if deal.sheet)
        else:
            yield label_from(players, _("Deal {number}").format(number=number)), part


def label_from(source: str, label: str) -> str:
    """The label of a deal among those of several files."""
    return ", ".join(filter(None, (source, label)))


def read_summaries(value: object) -> list[PlayerSummary]:
    """From the JSON that reviews gave."""
    try:
        return [_read_summary(summary) for summary in value]  # type: ignore[attr-defined]
    except (KeyError, TypeError, ValueError):
        raise wrong_type(value, _("the players of reviews, as the op review gives them"), "players") from None


def _read_summary(summary: Mapping[str, Any]) -> PlayerSummary:
    figures: dict[str, Any] = {key: read_integer(summary[key], 0, _MOST_COUNTED, key) for key in _COUNTS}
    figures |= {key: float(summary[key]) for key in _CHANCES}
    grades: dict[str, int] = {
        grade: read_integer(summary["grades"][grade], 0, _MOST_COUNTED, grade) for grade in GRADED
    }
    if not all(abs(figure) <= _MOST_COUNTED for figure in figures.values()):
        raise ValueError
    return _summary(whole_characters(str(summary["name"])), grades, figures)


def _sum(first: PlayerSummary, second: PlayerSummary) -> PlayerSummary:
    figures = {key: getattr(first, key) + getattr(second, key) for key in _COUNTS}
    figures |= {key: round_chance(getattr(first, key) + getattr(second, key)) for key in _CHANCES}
    return _summary(first.name, {grade: first.grades[grade] + second.grades[grade] for grade in GRADED}, figures)


def _summary(name: str, grades: Mapping[str, int], figures: Mapping[str, Any]) -> PlayerSummary:
    loss = mean_loss(figures["own_errors"], figures["decisions"])
    return PlayerSummary(name=name, grades=grades, mean_loss=loss, **figures)
