"""What an arena found. Every figure is from the side of the first player named."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from itertools import accumulate
from typing import Any

from chouine.arena.games import Forfeit
from chouine.arena.score import Estimate
from chouine.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Timing:
    """Milliseconds a turn."""

    mean: float
    p99: float
    most: float

    @staticmethod
    def of(times: Counter[float]) -> "Timing | None":
        if not times:
            return None
        ordered, count = sorted(times), times.total()
        within = accumulate(times[ms] for ms in ordered)
        p99 = next(ms for ms, turns in zip(ordered, within, strict=True) if 100 * turns >= 99 * count)
        return Timing(sum(ms * turns for ms, turns in times.items()) / count, p99, ordered[-1])


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaResult:
    """What an arena found. `wins`, `draws` and `losses` count the first player's deals.

    - `raw_score` is its share of the deals won, a void one split evenly; `score` has the luck of the draws subtracted.
      Each has a `mean`, and a 95% interval from `low` to `high`.
    - `by_seat` is `score` in each seat. Seat 0 leads first in a fresh deal.
    - `announcements` counts each kind for each player, with `chouine` and `exchange`.
    - `move_ms` has each player's `mean`, `p99` and `most` milliseconds a turn. Forced moves count; the first turn
      after an outside program starts does not.
    - `forfeits` each have a `pair`, a `player` (0 for the first), a `kind` and a `message`.
    - `interrupted` tells whether Ctrl-C or a fault, such as a lost scheduler, cut the run short.
    """

    players: tuple[str, str]
    rules: Rules
    seed: int
    sequential: bool
    pairs: int
    wins: int
    draws: int
    losses: int
    score: Estimate
    raw_score: Estimate
    forfeits: tuple[Forfeit, ...]
    move_ms: tuple[Timing | None, Timing | None]
    seconds: float
    interrupted: bool = False
    seats: int = 2
    by_seat: tuple[Estimate, ...] = ()
    announcements: tuple[Mapping[str, int], ...] = ()

    @property
    def stronger(self) -> int | None:
        """0 or 1, or None while the interval holds an even score."""
        return 0 if self.score.low >= 1 / self.seats else 1 if self.score.high <= 1 / self.seats else None

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {
            "players": list(self.players),
            "rules": self.rules.to_json(),
            "score": self.score._asdict(),
            "raw_score": self.raw_score._asdict(),
            "by_seat": [estimate._asdict() for estimate in self.by_seat],
            "announcements": [dict(counts) for counts in self.announcements],
            "forfeits": [asdict(forfeit) for forfeit in self.forfeits],
            "move_ms": [asdict(timing) if timing else None for timing in self.move_ms],
            "stronger": self.stronger,
        }
