"""The moves that a caller permits. A turn is one move, or an exchange and its sequel."""

from collections.abc import Iterable, Sequence

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.spelling import read_move
from chouine.search.inquiry import refused

Turn = tuple[str, ...]


def allowed_moves(position: Position, allow: Sequence[str] | None) -> tuple[str, ...]:
    """The legal moves that the caller permits too. An exchange needs a permitted move to follow it."""
    try:
        return kernel.moves_allowed(position, allow)
    except kernel.Refusal as refusal:
        raise refused(position, *refusal.args) from None


def read_allowed(allow: Iterable[str] | None) -> tuple[str, ...] | None:
    """In the engine's spelling. A lone move is not a list of its letters."""
    if allow is None:
        return None
    moves = (allow,) if isinstance(allow, str) else allow
    return tuple(read_move(move) for move in moves)
