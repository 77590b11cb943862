"""What a search found. Every value is from the side of the seat to move."""

from dataclasses import dataclass
from typing import Annotated, Literal

from chouine.game.cards import Card, Move, Seat
from chouine.game.rules import Rules
from chouine.text.shapes import Chance, Count, Json, Says, Warnings, as_json, json_keys

Outcome = Literal["win", "draw", "loss"]
Method = Literal["exact", "bounded", "pimc", "playout"]
Theme = Literal[
    "announce", "keep_mariage", "break_mariage", "cash_brisque", "save_brisque", "capture_brisque", "take_trick",
    "trump_control", "last_trick", "seven", "turn_up", "chances", "line", "forced",
    "wait_to_announce", "keep_quinte", "save_points", "safe_lead", "trump_attack", "keep_master", "the_lead",
]  # fmt: skip
PrincipleCode = Literal[
    "exchange_seven", "announce_most", "last_draws", "cash_in_suit", "take_points", "dead_suit", "guard_brisques",
    "keep_trumps", "keep_couple", "lead_safely", "draw_trumps", "take_lone_card", "force_trump", "keep_masters",
    "play_lowest",
]  # fmt: skip
Cited = Annotated[PrincipleCode | None, Says("The principle of the guide that says so, if one does")]
Win = Annotated[Chance | None, Says("The chance of winning the deal, a void one counting 1/2, 1/3 or 1/4")]
ProvedOutcome = Annotated[Outcome | None, Says("Under best play; null in an estimate, or where not proved")]
Margin = Annotated[
    float | None,
    Says(
        "Final total less the best of the others; null where a chouine ends the deal, or where not proved. "
        "In an estimate, the mean over the worlds that end on points"
    ),
]
EndsInChouine = Annotated[bool | None, Says("Whether best play ends in a chouine; null where not proved")]
Bound = Annotated[int | None, Says("Where the margin is not proved, what is; null for no bound")]
WinError = Annotated[float | None, Says("In an estimate, the 95% half-width of `win`")]


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveValue:
    """What a move is worth to the seat that makes it."""

    move: Move
    win: Win
    outcome: ProvedOutcome = None
    margin: Margin = None
    chouine: EndsInChouine = None
    margin_min: Bound = None
    margin_max: Bound = None
    win_error: WinError = None
    gap_error: Annotated[float | None, Says("In an estimate, the 95% half-width of the gap to the best move")] = None
    then: Annotated[Move | None, Says("The best move after an exchange; if exact, only where that is best")] = None
    decided: Annotated[bool, Says("In an estimate, whether the points alone prove `win`, whatever is played")] = False

    def to_json(self) -> Json:
        return {key: getattr(self, key) for key in json_keys(MoveValue)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Reason:
    """One cause for which the best move is best, or a summing-up, with the figures that it rests on."""

    theme: Theme
    text: str
    principle: Cited = None
    move: Annotated[Move | None, Says("The move that the best is compared with")] = None
    event: Annotated[
        str | None,
        Says(
            "What is counted, such as `makes mariage:C`; null for winning the deal. `makes` or `allows` an "
            "announcement; `wins_card`, `loses_card`, `ruffs` or `turn_up` a card; a card `pays` with a brisque or the "
            "last trick; `last_trick`; or, for this trick, `takes_trick`, `cashed` or `trumped`"
        ),
    ] = None
    after_best: Annotated[Chance | None, Says("How often that happens after the best move")] = None
    after_move: Annotated[Chance | None, Says("And after `move`")] = None


@dataclass(frozen=True, slots=True, kw_only=True)
class PossibleHand:
    """At the last draw, one way in which the hidden cards may lie, solved with open cards."""

    hand: tuple[Card, ...]
    talon: tuple[Card, ...]
    chance: Annotated[Chance, Says("An estimate")]
    moves: tuple[MoveValue, ...]


def turn_of(value: MoveValue) -> tuple[str, ...]:
    return (value.move, value.then) if value.then else (value.move,)


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis:
    """The moves of a position, best first. The values beside `best` are that move's."""

    player: Seat
    rules: Rules
    method: Annotated[Method, Says("`exact` is proved, `bounded` gives proved bounds, the others are estimates")]
    moves: tuple[MoveValue, ...]
    line: Annotated[tuple[Move, ...], Says("In an exact result, the best play to the end of the deal")] = ()
    warnings: Warnings = ()
    nodes: Count = 0
    samples: Count = 0
    seconds: float = 0.0
    reasons: Annotated[tuple[Reason, ...], Says("With `explain`")] = ()
    last_draw: Annotated[tuple[PossibleHand, ...], Says("With `explain`, at the last draw")] = ()
    guarantee: Annotated[bool, Says("Whether the values suppose that several rivals team up on the mover")] = False

    @property
    def best(self) -> Move:
        return self.moves[0].move

    @property
    def turn(self) -> Annotated[tuple[Move, ...], Says("The whole best turn, of which `best` is the first move")]:
        return turn_of(self.moves[0])

    @property
    def win(self) -> Win:
        return self.moves[0].win

    @property
    def outcome(self) -> ProvedOutcome:
        return self.moves[0].outcome

    @property
    def margin(self) -> Margin:
        return self.moves[0].margin

    @property
    def chouine(self) -> EndsInChouine:
        return self.moves[0].chouine

    @property
    def margin_min(self) -> Bound:
        return self.moves[0].margin_min

    @property
    def margin_max(self) -> Bound:
        return self.moves[0].margin_max

    @property
    def win_error(self) -> WinError:
        return self.moves[0].win_error

    def to_json(self) -> Json:
        return dict.fromkeys(("player", "rules", "method")) | as_json(self)  # in the order that people read them
