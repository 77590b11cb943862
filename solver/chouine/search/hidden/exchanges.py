"""Turns that give up the exchange for nothing. Playouts may favour one by noise, or by hoping for a slip."""

import operator
from collections.abc import Sequence

from chouine.game.board import Board
from chouine.game.cards import EXCHANGE
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW, card_points
from chouine.search.hidden.worlds import Facts
from chouine.search.turns import Turn, numbered

_LAYOUTS = 42  # the most at the last draw


def outdone_turns(position: Position, turns: Sequence[Turn], board: Board, facts: Facts) -> dict[int, int]:
    """By their indices: each such turn, and one with an exchange that it may not outrank."""
    exchanges = [index for index, turn in enumerate(turns) if turn[0] == EXCHANGE]
    if not exchanges or position.turn_up is None:
        return {}
    outdone = {}
    seven, twin = (position.play(EXCHANGE).turn_up,), (EXCHANGE, position.turn_up)
    if not card_points([position.turn_up]) and seven in turns and twin in turns:
        outdone[turns.index(seven)] = turns.index(twin)
    if position.to_draw == LAST_DRAW:
        worlds = kernel.Worlds(board, 0, 1, _LAYOUTS, *facts)
        worlds.settle()
        results = list(zip(*(_open_results(turns, worlds, number) for number in range(worlds.listed)), strict=True))
        exchanges.sort(key=lambda index: sum(results[index]))  # the best comes last, and stays
        others = [index for index in range(len(turns)) if index not in exchanges]
        outdone |= {index: other for index in others for other in exchanges if _beats(results[other], results[index])}
    return outdone


def _open_results(turns: Sequence[Turn], worlds: kernel.Worlds, number: int) -> list[float]:
    trial = kernel.Trial(worlds, numbered(turns), None, LAST_DRAW, LAST_DRAW + 1)
    trial.run(number, 1, None, kernel.Signal())
    return trial.means()[0]


def _beats(results: Sequence[float], others: Sequence[float]) -> bool:
    """In some layout, and is beaten in none."""
    return results != others and all(map(operator.ge, results, others))
