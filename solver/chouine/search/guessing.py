"""What the mover should suppose of the hidden cards."""

from dataclasses import dataclass, replace
from threading import Event
from typing import Annotated, Literal

from chouine.game.cards import Seat
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.assumptions import Assume, read_assumptions
from chouine.search.inquiry import inquire
from chouine.search.limit import Limit
from chouine.search.threads import run
from chouine.search.weights import WeightsFile
from chouine.text.shapes import Chance, Json, Says, Warnings, as_json


@dataclass(frozen=True, slots=True)
class Threat:
    """An announcement that another seat could make now."""

    player: Seat
    announcement: Annotated[str, Says("As `announced` lists it, such as `mariage:S`, or `chouine`")]
    chance: Chance


@dataclass(frozen=True, slots=True, kw_only=True)
class Beliefs:
    """The hands from the view of the seat to move. A chance between 0 and 1 is an estimate."""

    player: Seat
    holds: Annotated[tuple[dict[str, Chance], ...], Says("For each seat, the chance of each card that it may hold")]
    threats: Annotated[tuple[Threat, ...], Says("The likeliest first")]
    warnings: Warnings = ()

    def to_json(self) -> Json:
        return as_json(self)


def beliefs(
    position: Position,
    limit: Limit | None = None,
    *,
    assume: Assume | None = None,
    weights: WeightsFile | None = None,
    stop: Event | None = None,
) -> Beliefs:
    """Each card's chance of being in each hand, and the announcements that threaten, from the mover's view."""
    holds, threats = _weighed(position, "guess", limit, assume, weights, stop).beliefs()
    found = tuple(Threat(*threat) for threat in threats)
    return Beliefs(player=position.player, holds=tuple(holds), threats=found, warnings=position.warnings)


def sample_worlds(
    position: Position,
    limit: Limit | None = None,
    *,
    assume: Assume | None = None,
    weights: WeightsFile | None = None,
) -> list[tuple[Position, float]]:
    """Open positions that fit the mover's view, with weights that add up to 1, as the search would use them.

    There are `limit.samples` of them, or each possible one once where there are no more than that.
    """
    found = _weighed(position, "sample", limit, assume, weights, None).sample()
    total = sum(weight for _world, weight in found)
    return [(world, weight / total) for world, weight in found]


def _weighed(
    position: Position,
    task: Literal["guess", "sample"],
    limit: Limit | None,
    assume: Assume | None,
    weights: WeightsFile | None,
    stop: Event | None,
) -> kernel.Inquiry:
    """Without a seed, the answer still repeats."""
    if limit is None or (isinstance(limit, Limit) and limit.seed is None):
        limit = replace(limit or Limit(), seed=0)
    inquiry = inquire(position, task, limit, weights=weights, fair=True, assume=read_assumptions(assume, position))
    run(inquiry, stop)
    return inquiry
