"""The results of the ops that play and analyse, and the error that any op may give."""

from typing import Annotated, Any, NotRequired, TypedDict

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
    says,
)
from chouine.search.result import Method


class Fault(TypedDict):
    """Why a request was refused."""

    code: Annotated[str, says("The kind of fault, for programs, such as `duplicate_card`")]
    field: Annotated[str | None, says("Where it lies, such as `hands[1][2]`")]
    message: Annotated[str, says("One line for people")]


class Error(TypedDict):
    """The reply to a request that was refused."""

    error: Fault


class Level(TypedDict):
    """A strength of computer player."""

    level: int
    name: str


class Caps(TypedDict):
    """The most that an HTTP server allows one request."""

    bytes: int
    ms: int
    threads: int
    memory_mb: int


class Version(TypedDict):
    """What this engine is."""

    version: str
    format: Annotated[int, says("The version of the position format")]
    presets: dict[str, Rules]
    options: Annotated[dict[str, list[Any]], says("The values of each option of the rules, the default first")]
    levels: list[Level]
    languages: list[str]
    ops: list[str]
    caps: NotRequired[Caps]


class Deal(TypedDict):
    """A fresh deal."""

    seed: Count
    position: FullPosition


class Legal(TypedDict):
    """What the seat to move may do."""

    player: Seat
    moves: list[Move]


class Trick(TypedDict):
    """A finished trick."""

    leader: Seat
    cards: Annotated[Pair[Card], says("The lead, then the reply")]
    winner: Seat
    points: Annotated[Pair[Count], says("Both totals after it")]


class Table(TypedDict):
    """The state of a deal after some moves."""

    position: FullPosition
    over: bool
    points: Pair[Count]
    winner: Annotated[Seat | None, says("Null in a draw, and until the deal is over")]
    player: Annotated[Seat | None, says("The seat to move; null when the deal is over")]
    legal: Annotated[list[Move] | None, says("Its legal moves; null where that hand is neither known nor deducible")]
    to_draw: Annotated[Count, says("Cards left to draw, the turn-up included")]
    au_sept: Annotated[bool, says("Whether the leader now warns that the exchange is about to close")]
    unseen: Annotated[list[Card], says("The cards that the `?` stand for")]
    tricks: Annotated[list[Trick], says("The tricks that the moves finished")]
    warnings: Warnings
    view: NotRequired[FullPosition]
    possible: NotRequired[Annotated[list[Move], says("`legal`, or for a hand with `?` every move that it could make")]]


class Perft(TypedDict):
    """A number of move sequences."""

    count: Count


class _Value(TypedDict):
    win: Annotated[Chance | None, says("The chance of winning the deal, a draw counting half")]
    outcome: Annotated[Outcome | None, says("Under best play; null in an estimate, or where not proved")]
    margin: Annotated[
        float | None, says("Final total minus the opponent's; null where a chouine ends the deal, or where not proved")
    ]
    chouine: Annotated[bool | None, says("Whether best play ends in a chouine; null where not proved")]
    margin_min: Annotated[int | None, says("Where the margin is not proved: the least that it can be")]
    margin_max: Annotated[int | None, says("Where the margin is not proved: the most that it can be")]
    win_error: Annotated[float | None, says("In an estimate, the 95% half-width of `win`")]


class MoveValue(_Value):
    """What a move is worth to the seat that makes it."""

    move: Move
    gap_error: Annotated[float | None, says("In an estimate, the 95% half-width of the gap to the best move")]


class Analysis(_Value):
    """The moves of a position, best first. The values beside `best` are that move's."""

    player: Seat
    rules: Rules
    method: Annotated[Method, says("`exact` is proved, `bounded` gives proved bounds, the others are estimates")]
    best: Move
    moves: list[MoveValue]
    line: Annotated[list[Move], says("In an exact result, the best play to the end of the deal")]
    warnings: Warnings
    nodes: Count
    samples: Count
    seconds: float


class Turn(TypedDict):
    """A computer player's whole turn."""

    player: Seat
    moves: Annotated[list[Move], says("One move, or an exchange and then a move")]
    warnings: Warnings


RESULTS: dict[str, Any] = {
    "version": Version,
    "deal": Deal,
    "legal": Legal,
    "apply": Table,
    "perft": Perft,
    "analyse": Analysis,
    "play": Turn,
}
