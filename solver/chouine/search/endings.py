"""How a deal may go on from here, for those who must explain or measure it."""

from typing import NamedTuple

from chouine.game.board import NOBODY, Board, to_board
from chouine.game.cards import CARD_NUMBERS, MOVE_NAMES, MOVE_NUMBERS, NO_CARD, UNKNOWN
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.analysis import analyse
from chouine.search.crew import Crew
from chouine.search.hidden.sampling import hidden_worlds
from chouine.search.limit import Limit
from chouine.search.weights import load_weights


class Ending(NamedTuple):
    moves: tuple[tuple[int, str], ...]  # each with its seat, the move asked about first
    points: tuple[int, int]
    last_trick: int | None
    chouine: int | None


def play_outs(position: Position, move: str, samples: int, seed: int) -> list[Ending]:
    """The deal played to its end after a move, in worlds that are the same for every move.

    With every card known there is one ending: the best line.
    """
    position, weights = position.deduced(), load_weights()
    if not position.unseen:
        return [_best_ending(position, move)]
    limit = Limit(samples=samples, seed=seed, threads=1)
    worlds = hidden_worlds(to_board(position), limit, Crew(limit), weights, may_list=False)
    endings = []
    for number in range(samples):
        line, last = kernel.play_to_end(worlds, number, MOVE_NUMBERS[move], weights)
        endings.append(_ending([(seat, MOVE_NAMES[played]) for seat, played in line], Board._make(last)))
    return endings


def _best_ending(position: Position, move: str) -> Ending:
    after = position.play(move)
    line, board = [], to_board(position)
    for played in (move, *(() if after.is_over else analyse(after, Limit(threads=1), only="best").line)):
        line.append((board.player, played))
        board = Board._make(kernel.after(board, MOVE_NUMBERS[played]))
    return _ending(line, board)


def _ending(line: list[tuple[int, str]], last: Board) -> Ending:
    chouine = None if last.chouine_winner == NOBODY else last.chouine_winner
    return Ending(tuple(line), (last.points0, last.points1), last.leader if chouine is None else None, chouine)


def open_chance(position: Position, seat: int) -> float:
    """The seat's estimated winning chance, for an onlooker who sees both hands but not the order of the talon."""
    if position.is_over:
        return 0.5 if position.winner is None else float(position.winner == seat)
    board = to_board(position.deduced())
    if UNKNOWN in position.talon and position.to_draw > 2:
        spare = (CARD_NUMBERS[card] for card in position.unseen)
        board = board._replace(talon=bytes(next(spare) if card == NO_CARD else card for card in board.talon))
    chance = kernel.onlooker_chance(board, load_weights())
    return chance if seat == position.player else 1 - chance
