"""Whole turns, at each level of play. Every one starts by hiding what the mover cannot see."""

from collections.abc import Iterable
from pathlib import Path
from threading import Event

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.inquiry import Opponent, inquire
from chouine.search.limit import Limit
from chouine.search.threads import run
from chouine.search.turns import Turn, read_allowed
from chouine.search.weights import WeightsFile, weights_for
from chouine.text.errors import unknown_value
from chouine.text.values import as_integer, fold

LEVELS = {1: "beginner", 2: "casual", 3: "club", 4: "expert", 5: "champion"}
_AT_ONCE = Limit(seed=0, threads=1)


def choose(
    position: Position,
    limit: Limit | None = None,
    *,
    level: int | str = 5,
    allow: Iterable[str] | None = None,
    opponent: Opponent = "unknown",
    known: kernel.Opponent | None = None,
    stop: Event | None = None,
    weights: WeightsFile | None = None,
) -> Turn:
    """`chouine.choose`, given what is known of the opponent."""
    question = {"level": level_number(level), "allow": read_allowed(allow), "known": known}
    inquiry = inquire(position, "play", limit, opponent=opponent, weights=weights, **question)
    if inquiry.threads:
        run(inquiry, stop)
    return inquiry.turn()


def level_number(value: object) -> int:
    """Of a number or a name, however it was typed. The highest, if none is given."""
    if value is None:
        return max(LEVELS)
    for level, name in LEVELS.items():
        if as_integer(value) == level or (isinstance(value, str) and fold(value) == name):
            return level
    raise unknown_value(value, (*LEVELS, *LEVELS.values()), "level")


def heuristic_turn(position: Position) -> Turn:
    """The rule of thumb. With two players, exact play takes over once there is nothing to draw."""
    return inquire(position, "play", _AT_ONCE, level=kernel.HEURISTIC).turn()


def network_turn(position: Position, weights: Path | None = None) -> Turn:
    """The bare network. With two players, exact play takes over once there is nothing to draw."""
    return inquire(position, "play", _AT_ONCE, weights=weights, level=kernel.BARE_NETWORK).turn()


def advantages(position: Position, hand: Iterable[str] | None = None) -> dict[str, float]:
    """Of each legal move, in winning chance, with no search and from the mover's view. `hand` stands for its own."""
    return kernel.first_impression(position, weights_for(len(position.hands)), hand=hand)[1]
