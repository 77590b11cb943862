"""Winning chances for an onlooker, who sees both hands but not the order of the talon."""

from chouine.game.board import Board, to_board
from chouine.game.cards import CARD_NUMBERS, MOVE_NUMBERS, NO_CARD, UNKNOWN
from chouine.game.ceilings import bounds_of
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW
from chouine.search.weights import load_weights


def open_chance(position: Position, seat: int) -> float:
    if position.is_over:
        return 0.5 if position.winner is None else float(position.winner == seat)
    board = to_board(position.deduced())
    if UNKNOWN in position.talon and position.to_draw > LAST_DRAW:
        spare = (CARD_NUMBERS[card] for card in position.unseen)
        board = board._replace(talon=bytes(next(spare) if card == NO_CARD else card for card in board.talon))
    return bounds_of(position, seat).win(_chance(board, seat))


def chances_by_draw(position: Position, move: str, seat: int) -> list[float]:
    """The seat's chance after the move, for each rotation of the talon. The real order comes first."""
    board, number = to_board(position), MOVE_NUMBERS[move]
    talons = (board.talon[shift:] + board.talon[:shift] for shift in range(len(board.talon)))
    return [_chance(Board._make(kernel.after(board._replace(talon=talon), number)), seat) for talon in talons]


def _chance(board: Board, seat: int) -> float:
    chance = kernel.onlooker_chance(board, load_weights())
    return chance if seat == board.player else 1 - chance
