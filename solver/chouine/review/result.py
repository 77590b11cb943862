"""What a review found. The fields are the keys of its JSON, which docs/review.md describes."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass
from typing import Any, Literal

from chouine.game.match import Standing
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet
from chouine.game.tricks import Trick
from chouine.review.grades import Grade, Thresholds
from chouine.search.result import Outcome


@dataclass(frozen=True, slots=True, kw_only=True)
class Option:
    move: str
    win: float
    margin: float | None
    loss: float
    good: bool


@dataclass(frozen=True, slots=True)
class Proved:
    outcome: Outcome
    margin: int | None
    chouine: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """A move as it looks with every card face up, from the mover's side."""

    best: str
    before: Proved
    after: Proved
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveReview:
    player: int
    move: str
    trick: int
    grade: Grade | None = None
    best: str | None = None
    loss: float | None = None
    loss_error: float | None = None
    method: str | None = None
    samples: int = 0
    points_lost: int | None = None
    missed: str | None = None
    reasons: tuple[str, ...] = ()
    options: tuple[Option, ...] = ()
    open_cards: Verdict | None = None


@dataclass(frozen=True, slots=True)
class TurningPoint:
    move: int | None
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerSummary:
    """`start + luck + own_errors + opponent_errors` is `result`."""

    name: str
    deals: int
    decisions: int
    ungraded: int
    grades: Mapping[str, int]
    mean_loss: float | None
    start: float
    luck: float
    own_errors: float
    opponent_errors: float
    result: float

    def to_json(self) -> dict[str, Any]:
        return _as_json(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """The review of one deal."""

    kind: Literal["deal"] = "deal"
    label: str = ""
    names: tuple[str, str]
    comment: str
    rules: Rules
    thresholds: Thresholds
    record: Sheet
    over: bool
    winner: int | None
    points: tuple[int, int]
    result: str
    moves: tuple[MoveReview, ...]
    positions: tuple[Position, ...]
    chances: tuple[float, ...]
    tricks: tuple[Trick, ...]
    turning_point: TurningPoint | None
    players: tuple[PlayerSummary, ...]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return _as_json(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class SeriesReview:
    """The reviews of several deals, with each player's figures pooled."""

    kind: Literal["series"] = "series"
    comment: str
    thresholds: Thresholds
    deals: tuple[Review, ...]
    matches: tuple[Standing, ...]
    players: tuple[PlayerSummary, ...]
    warnings: tuple[str, ...]

    def to_json(self) -> dict[str, Any]:
        return _as_json(self)


def _as_json(instance: Any) -> dict[str, Any]:
    return {field.name: _plain(getattr(instance, field.name)) for field in fields(instance)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "to_json"):
        return value.to_json()
    return _as_json(value) if is_dataclass(value) else value
