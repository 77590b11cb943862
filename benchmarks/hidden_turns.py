"""Positions with cards still to draw, from deals of the bare network against itself."""

from chouine import Position
from chouine.game.board import to_board
from chouine.game.native import kernel
from chouine.search.past import retrace
from chouine.search.players import network_turn
from chouine.search.turns import numbered
from chouine.search.weights import load_weights

MOST_HANDS = 10_000


def self_play(seed):
    """The deal's turns before the endgame, and its last position."""
    position, turns = Position.deal(seed), []
    while not position.is_over:
        if position.to_draw:
            turns.append(position)
        for move in network_turn(position):
            position = position.play(move)
    return turns, position


def weighed_worlds(view, seed, most_listed):
    worlds = kernel.Worlds(to_board(view), seed, MOST_HANDS, most_listed)
    if past := retrace(view):
        worlds.recall(past.moves, past.seats)
    worlds.weigh(load_weights(), 0, worlds.hand_count)
    worlds.settle()
    return worlds


def run_pass(worlds, turns, reach, numbers):
    """Each turn's winning chance over these worlds, or all listed ones, and the covariances of the chances."""
    trial = kernel.Trial(worlds, numbered(turns), load_weights(), reach.horizon, reach.depth)
    trial.run(numbers.start, worlds.listed or len(numbers), None, kernel.Signal())
    wins, _margins, covariances = trial.means()
    return wins, covariances
