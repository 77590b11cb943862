"""What a review found. The fields are the keys of its JSON, and their annotations its schema."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from chouine.game.cards import Card, Move, Seat
from chouine.game.match import Standing
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet
from chouine.game.tricks import Trick
from chouine.review.grades import Grade, Thresholds
from chouine.review.stages import Stage
from chouine.search.guessing import Beliefs
from chouine.search.result import Cited, Outcome, PossibleHand, Theme
from chouine.text.shapes import Chance, Count, Json, Pair, Says, Warnings, as_json

# Raise it when the weights or the search change what a move is worth: losses of two judgements are never pooled.
JUDGEMENT = 2
AGAINST_A_MIXTURE = 1  # that of `opponent: unknown`, and of the reviews that state none


@dataclass(frozen=True, slots=True, kw_only=True)
class Option:
    """A move that the player could have made."""

    move: Move
    win: Chance
    margin: float | None
    loss: float
    good: Annotated[bool, Says("Whether a quiz should accept it")]


@dataclass(frozen=True, slots=True)
class Proved:
    """The end of the deal under best play, from the mover's side."""

    outcome: Outcome
    margin: int | None
    chouine: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """A move as it looks with every card face up, from the mover's side."""

    best: Move
    before: Proved
    after: Proved
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveReview:
    """A move of the record, judged on what the player could see."""

    player: Seat
    move: Move
    trick: Annotated[int, Says("From 1")]
    grade: Annotated[Grade | None, Says("Null where the cards are unknown, as are `best`, `loss` and `method`")] = None
    best: Annotated[Move | None, Says("The move played, if none is better")] = None
    loss: Annotated[float | None, Says("Winning chances given up")] = None
    loss_error: Annotated[float | None, Says("The 95% half-width of `loss`")] = None
    method: Annotated[str | None, Says("`exact` or `playout`")] = None
    samples: Annotated[Count, Says("The worlds tried by `playout`")] = 0
    points_lost: Annotated[int | None, Says("Points of margin given away: exact, or a mean in a decided deal")] = None
    missed: Annotated[str | None, Says("The announcement, chouine or exchange that was forgotten")] = None
    reasons: Annotated[tuple[str, ...], Says("At least one for a fault, a `missed` or `points_lost`")] = ()
    options: Annotated[tuple[Option, ...], Says("Every legal move, best first; none if forced, or not noted")] = ()
    open_cards: Annotated[Verdict | None, Says("Null where not solved")] = None
    turn: Annotated[tuple[Move, ...], Says("The whole best turn, of which `best` is the first move")] = ()
    theme: Annotated[Theme | None, Says("That of the first of `reasons`")] = None
    principle: Cited = None
    line: Annotated[tuple[Move, ...], Says("Where the grade is exact, the best play to the end")] = ()
    beliefs: Annotated[Beliefs | None, Says("What the player should have supposed; null once all is known")] = None
    last_draw: Annotated[tuple[PossibleHand, ...], Says("With two cards to draw")] = ()
    confidence: Annotated[Chance | None, Says("For a hand not noted: how sure it is that this is a fault, or none")] = (
        None
    )
    supposed_hand: Annotated[
        tuple[Card, ...], Says("With `confidence`: the hand that `best` and `reasons` suppose")
    ] = ()


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """With open cards, where the deal was lost."""

    move: Annotated[Count | None, Says("An index; null if it was lost before the first solved position")]
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Evidence:
    """What a player's moves of one kind tell of their strength. It adds up over deals."""

    seats: Count
    stage: Stage
    noted: Annotated[bool, Says("Whether the hand was known")]
    given: Annotated[float, Says("The losses, each capped so that the worst counts 1")]
    stake: Annotated[float, Says("The same for moves picked at random; from an unknown hand, the number of moves")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Strength:
    """How good a player is. It is an estimate, from the moves alone."""

    score: Annotated[Chance, Says("The share of deals that they would win against level 5")]
    low: Annotated[Chance, Says("Of the 95% interval")]
    high: Chance
    level: Annotated[int, Says("The level whose own score is nearest", minimum=1, maximum=5)]
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class StageStrength:
    """The strength of someone who played whole deals as well as the player does this stage."""

    code: Stage
    name: str
    strength: Strength


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayerSummary:
    """How someone played. `start`, `luck`, `own_errors` and `opponent_errors` add up to `result`."""

    name: str
    deals: Count
    decisions: Annotated[Count, Says("Moves graded, forced ones apart")]
    ungraded: Count
    grades: Annotated[Mapping[str, Count], Says("How many decisions got each grade")]
    mean_loss: Annotated[float | None, Says("For each decision; null with none")]
    start: Annotated[float, Says("The starting chances")]
    luck: float
    own_errors: Annotated[float, Says("Zero or negative")]
    opponent_errors: float
    result: Annotated[float, Says("1 a win, 0.5 a draw, or an unfinished deal's last chance; summed over the deals")]
    evidence: tuple[Evidence, ...] = ()
    strength: Annotated[Strength | None, Says("Only in a series, and for a number of players that has a scale")] = None
    stages: Annotated[tuple[StageStrength, ...], Says("With `strength`: each stage of which something is known")] = ()

    def to_json(self) -> Json:
        return as_json(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class Review:
    """The review of one deal."""

    kind: Literal["deal"] = "deal"
    label: Annotated[str, Says("In a series, such as `Manche 1, deal 3`; else empty")] = ""
    names: Annotated[Pair[str], Says("`Player 1` and so on, where the record has none")]
    comment: Annotated[str, Says("The title, and the comments that belong to no trick")]
    rules: Rules
    thresholds: Thresholds
    record: Sheet
    over: bool
    winner: Seat | None
    points: Pair[Count]
    result: Annotated[str, Says("How it ended, in a sentence")]
    moves: Annotated[tuple[MoveReview, ...], Says("One for each move of the record")]
    positions: Annotated[
        tuple[Position, ...], Says("Before each move, then the last, with all the cards that the record tells")
    ]
    chances: Annotated[
        tuple[Chance, ...], Says("Seat 0's chance in each of `positions`, seeing the hands but not the talon")
    ]
    tricks: tuple[Trick, ...]
    turning_point: Annotated[TurningPoint | None, Says("Null if nothing was solved, or nobody lost")]
    players: tuple[PlayerSummary, ...]
    warnings: Warnings
    seat_chances: Annotated[
        tuple[Pair[Chance], ...], Says("Every seat's chance of winning in each of `positions`")
    ] = ()
    to_draw: Annotated[tuple[Count, ...], Says("The cards left to draw in each of `positions`")] = ()
    date: Annotated[str | None, Says("The day of the deal, where the record gives it", format="date")] = None
    judgement: Annotated[int, Says("It rises whenever the engine comes to value moves otherwise")] = JUDGEMENT

    def to_json(self) -> Json:
        return as_json(self)


@dataclass(frozen=True, slots=True, kw_only=True)
class SeriesReview:
    """The reviews of several deals, with each player's figures pooled."""

    kind: Literal["series"] = "series"
    comment: Annotated[str, Says("The title and comments of a single match")]
    thresholds: Thresholds
    deals: Annotated[tuple[Review, ...], Says("Each deal that was noted")]
    matches: tuple[Standing, ...]
    players: Annotated[tuple[PlayerSummary, ...], Says("One for each name")]
    warnings: Warnings

    def to_json(self) -> Json:
        return as_json(self)
