"""The results of the ops that read and review records."""

from typing import Annotated, Any, Literal, TypedDict

from chouine.protocol.shapes.inputs import Match, Position
from chouine.protocol.shapes.values import (
    Card,
    Chance,
    Count,
    FullPosition,
    Move,
    Outcome,
    Pair,
    Rules,
    Seat,
    Warnings,
    either,
    says,
)
from chouine.review.grades import Grade


class AppliedThresholds(TypedDict):
    """The least loss of winning chances that earned each grade."""

    inaccuracy: float
    mistake: float
    blunder: float


class Option(TypedDict):
    """A move that the player could have made."""

    move: Move
    win: Chance
    margin: float | None
    loss: float
    good: Annotated[bool, says("Whether a quiz should accept it")]


class Proved(TypedDict):
    """The end of the deal under best play, from the mover's side."""

    outcome: Outcome
    margin: int | None
    chouine: bool


class Verdict(TypedDict):
    """A move as it looks with every card face up."""

    best: Move
    before: Proved
    after: Proved
    text: str


class ReviewedMove(TypedDict):
    """A move of the record, judged on what the player could see."""

    player: Seat
    move: Move
    trick: int
    grade: Annotated[Grade | None, says("Null where the seat's cards are unknown, as are `best`, `loss` and `method`")]
    best: Move | None
    loss: Annotated[float | None, says("Winning chances given up")]
    loss_error: Annotated[float | None, says("The 95% half-width of `loss`")]
    method: str | None
    samples: Count
    points_lost: Annotated[int | None, says("Points of final margin given away, where that is proved")]
    missed: Annotated[str | None, says("The announcement, chouine or exchange that was forgotten")]
    reasons: list[str]
    options: list[Option]
    open_cards: Verdict | None


class ReviewedTrick(TypedDict):
    """A trick of the record."""

    number: int
    leader: Seat
    moves: Annotated[list[Count], says("Indexes into the review's `moves`")]
    cards: Annotated[list[Card], says("The lead, then the reply")]
    winner: Annotated[Seat | None, says("Null in an unfinished trick")]
    points: Annotated[Count, says("Those of its cards")]
    comment: str


class TurningPoint(TypedDict):
    """With open cards, where the deal was lost."""

    move: Annotated[Count | None, says("An index; null if it was lost before the first solved position")]
    text: str


class PlayerSummary(TypedDict):
    """How someone played. `start`, `luck`, `own_errors` and `opponent_errors` add up to `result`."""

    name: str
    deals: Count
    decisions: Count
    ungraded: Count
    grades: dict[str, Count]
    mean_loss: float | None
    start: float
    luck: float
    own_errors: float
    opponent_errors: float
    result: float


class DealReview(TypedDict):
    """The review of one deal."""

    kind: Literal["deal"]
    label: str
    names: Pair[str]
    comment: str
    rules: Rules
    thresholds: AppliedThresholds
    record: Position
    over: bool
    winner: Seat | None
    points: Pair[Count]
    result: str
    moves: list[ReviewedMove]
    positions: Annotated[list[FullPosition], says("The position before each move, then the last")]
    chances: Annotated[list[Chance], says("Seat 0's chance of winning in each of `positions`")]
    tricks: list[ReviewedTrick]
    turning_point: TurningPoint | None
    players: Pair[PlayerSummary]
    warnings: Warnings


class DealInMatch(TypedDict):
    """A deal's place in a match. One that is `over` with no `winner` is void."""

    manche: int
    number: int
    dealer: Seat
    over: bool
    winner: Seat | None
    points: Pair[Count] | None
    score: Annotated[Pair[Count], says("That of the manche after this deal")]


class Standing(TypedDict):
    """The state of a match."""

    names: Pair[str]
    parties: int
    manches: int
    scores: Annotated[list[Pair[Count]], says("Deals won by each seat, in each manche so far")]
    manches_won: Pair[Count]
    manche: Annotated[int, says("The number of the manche in play, or of the last")]
    belle: bool
    over: bool
    winner: Seat | None
    next_dealer: Annotated[Seat | None, says("Null where the players draw for it, and once the match is over")]
    deals: list[DealInMatch]
    text: str


class SeriesReview(TypedDict):
    """The reviews of several deals, with each player's figures pooled."""

    kind: Literal["series"]
    comment: str
    thresholds: AppliedThresholds
    deals: list[DealReview]
    matches: list[Standing]
    players: list[PlayerSummary]
    warnings: Warnings


class Parsed(TypedDict):
    """A deal or a match in both of its forms, and what can happen next."""

    kind: Literal["deal", "match"]
    record: Annotated[Any, either("The JSON form", Position, Match)]
    text: Annotated[str, says("The text form")]
    position: Annotated[FullPosition | None, says("After the last move")]
    over: bool
    winner: Seat | None
    player: Seat | None
    moves: Annotated[list[Move], says("Every move that `player` could make next")]
    drew: Annotated[Pair[Count], says("How many face-down cards each seat has drawn")]
    unseen: Annotated[list[Card], says("The cards that a `?` could be")]
    warnings: Warnings


RESULTS: dict[str, Any] = {
    "review": Annotated[Any, either("The review of a deal, or of a match", DealReview, SeriesReview)],
    "parse": Parsed,
    "match": Standing,
}
