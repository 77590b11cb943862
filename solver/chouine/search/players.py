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
from chouine.search.weights import WeightsFile, learnt_for
from chouine.text.errors import two_players_only, unknown_value
from chouine.text.languages import _

LEVELS = {1: "beginner", 2: "casual", 3: "club", 4: "expert", 5: "champion"}
_AT_ONCE = Limit(seed=0, threads=1)


def choose(
    position: Position,
    limit: Limit | None = None,
    *,
    level: int | str = 5,
    allow: Iterable[str] | None = None,
    opponent: Opponent = "unknown",
    stop: Event | None = None,
    weights: WeightsFile | None = None,
) -> Turn:
    """The mover's whole turn, such as `("exchange", "KH+mariage")`, chosen without seeing any hidden card."""
    number = next((number for number, name in LEVELS.items() if level in (number, name)), None)
    if number is None or isinstance(level, bool):
        raise unknown_value(level, (*LEVELS, *LEVELS.values()), "level")
    allowed = read_allowed(allow)
    inquiry = inquire(position, "play", limit, opponent=opponent, weights=weights, level=number, allow=allowed)
    if inquiry.threads:
        run(inquiry, stop)
    return inquiry.turn()


def heuristic_turn(position: Position) -> Turn:
    """The rule of thumb. With two players, exact play takes over once there is nothing to draw."""
    return inquire(position, "play", _AT_ONCE, level=kernel.HEURISTIC).turn()


def network_turn(position: Position, weights: Path | None = None) -> Turn:
    """The bare network while there are cards to draw, then exact play."""
    if len(position.hands) > 2:
        raise two_players_only(_("the network"), "position")
    return inquire(position, "play", _AT_ONCE, weights=weights, level=kernel.BARE_NETWORK).turn()


def advantages(position: Position, hand: Iterable[str] | None = None) -> dict[str, float]:
    """Of each legal move, in winning chance, with no search and from the mover's view. `hand` stands for its own."""
    return kernel.first_impression(position, learnt_for(len(position.hands)), hand=hand)[1]
