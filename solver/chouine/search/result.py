"""What a search found. Every value is from the side of the seat to move."""

from dataclasses import dataclass, fields
from typing import Any, Literal

from chouine.game.rules import Rules

Outcome = Literal["win", "draw", "loss"]
Method = Literal["exact", "bounded", "pimc", "playout"]


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveValue:
    """None stands for what is not proved, or does not apply."""

    move: str
    win: float | None  # the chance of winning the deal, a draw counting half
    outcome: Outcome | None = None
    margin: float | None = None
    chouine: bool | None = None
    margin_min: int | None = None
    margin_max: int | None = None
    win_error: float | None = None  # the 95% half-width of `win`
    gap_error: float | None = None  # the same for the gap to the best move, on the same worlds

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _MOVE_KEYS}


_MOVE_KEYS = tuple(field.name for field in fields(MoveValue))


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis:
    """The moves of a position, best first. `win`, `outcome`, `margin` and `chouine` are the best move's."""

    player: int
    rules: Rules
    method: Method
    moves: tuple[MoveValue, ...]
    line: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    nodes: int = 0
    samples: int = 0
    seconds: float = 0.0

    @property
    def best(self) -> str:
        return self.moves[0].move

    @property
    def win(self) -> float | None:
        return self.moves[0].win

    @property
    def outcome(self) -> Outcome | None:
        return self.moves[0].outcome

    @property
    def margin(self) -> float | None:
        return self.moves[0].margin

    @property
    def chouine(self) -> bool | None:
        return self.moves[0].chouine

    def to_json(self) -> dict[str, Any]:
        moves = [value.to_json() for value in self.moves]
        return {
            "player": self.player,
            "rules": self.rules.to_json(),
            "method": self.method,
            "best": self.best,
            **{key: value for key, value in moves[0].items() if key not in ("move", "gap_error")},
            "moves": moves,
            "line": list(self.line),
            "warnings": list(self.warnings),
            "nodes": self.nodes,
            "samples": self.samples,
            "seconds": self.seconds,
        }
