"""Positions with cards still to draw, from deals of the bare network against itself."""

from statistics import fmean

from chouine import Limit, Position
from chouine.game.native import kernel
from chouine.search.inquiry import inquire
from chouine.search.players import network_turn
from chouine.search.threads import run


def self_play(seed):
    """The deal's turns before the endgame, and its last position."""
    position, turns = Position.deal(seed), []
    while not position.is_over:
        if position.to_draw:
            turns.append(position)
        for move in network_turn(position):
            position = position.play(move)
    return turns, position


def weighed_worlds(view, seed, count):
    inquiry = inquire(view, "sample", Limit(samples=count, seed=seed, threads=1), opponent="unknown")
    run(inquiry)
    return inquiry


def gap_between(worlds, turns, depth, horizon, numbers):
    """The first turn's winning chance less the second's over these worlds, and its variance between them."""
    weights, verdicts = zip(*kernel.score_worlds(worlds, turns, depth, horizon, numbers), strict=True)
    gaps = [first[0] - second[0] for first, second in verdicts]
    mean = fmean(gaps, weights)
    return mean, fmean([(gap - mean) ** 2 for gap in gaps], weights)
