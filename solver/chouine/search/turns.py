"""The moves that a search may choose from. A turn is one move, or an exchange and its sequel."""

from collections.abc import Iterable, Sequence

from chouine.game.cards import CHOUINE, EXCHANGE, MOVE_NUMBERS
from chouine.game.position import Position
from chouine.game.spelling import read_move
from chouine.text.errors import IllegalMoveError, InvalidInputError
from chouine.text.languages import _

Turn = tuple[str, ...]


def allowed_moves(position: Position, allow: Sequence[str] | None) -> tuple[str, ...]:
    """The legal moves that the caller permits too. An exchange needs a permitted move to follow it."""
    moves = position.legal_moves()
    if not moves:
        raise InvalidInputError("deal_over", _("the deal is over: there is no move to find"), "position")
    if allow is None:
        return moves
    permitted = set(allow)
    if EXCHANGE in moves and not permitted.intersection(position.play(EXCHANGE).legal_moves()):
        permitted.discard(EXCHANGE)
    if not permitted.intersection(moves):
        if EXCHANGE in allow and EXCHANGE in moves:
            message = _("an exchange is only half a turn: allow a move to follow it too, among {moves}")
            sequels = " ".join(position.play(EXCHANGE).legal_moves())
            raise IllegalMoveError("no_allowed_move", message.format(moves=sequels), "allow")
        message = _("none of these moves is legal here; the legal ones are: {moves}").format(moves=" ".join(moves))
        raise IllegalMoveError("no_allowed_move", message, "allow")
    return tuple(move for move in moves if move in permitted)


def allowed_turns(position: Position, allow: Sequence[str] | None, *, whole: bool) -> list[Turn]:
    """Unless `whole` turns are wanted, an exchange that any move may follow stands alone, for a solver."""
    turns: list[Turn] = []
    for move in allowed_moves(position, allow):
        if move == EXCHANGE:
            after = position.play(EXCHANGE)
            sequels = allowed_moves(after, allow)
            if whole or sequels != after.legal_moves():
                turns += [(EXCHANGE, sequel) for sequel in sequels]
                continue
        turns.append((move,))
    return turns


def claiming_turn(position: Position, allow: Sequence[str] | None) -> Turn | None:
    """A chouine is always claimed, also where it takes an exchange to complete it."""
    moves = allowed_moves(position, allow)
    if EXCHANGE in moves and CHOUINE in allowed_moves(position.play(EXCHANGE), allow):
        return EXCHANGE, CHOUINE
    return (CHOUINE,) if CHOUINE in moves else None


def numbered(turns: Iterable[Turn]) -> list[list[int]]:
    return [[MOVE_NUMBERS[move] for move in turn] for turn in turns]


def read_allowed(allow: Iterable[str] | None) -> tuple[str, ...] | None:
    """In the engine's spelling. A lone move is not a list of its letters."""
    if allow is None:
        return None
    moves = (allow,) if isinstance(allow, str) else allow
    return tuple(read_move(move) for move in moves)
