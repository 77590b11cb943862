"""Fits what a portrait expects of a stranger, to a crowd of made-up opponents, and writes it as source.

    python benchmarks/strangers.py ext/hidden/strangers.pxi

Each opponent's tastes are fitted to its choices, and the crowd's distribution to those tastes, in turn. It then prints
how well a fresh crowd's choices are foreseen. Neither crowd has any of the opponents that are kept out.
"""

import random
import sys
from functools import partial
from pathlib import Path

import numpy as np
from homemade import Homemade
from opponents import NETWORKS, best_of

from chouine import Limit, Position, choose
from chouine.game.native import kernel
from chouine.search.players import heuristic_turn, network_turn
from chouine.search.weights import load_weights

CROWD, FRESH_CROWD, CHOICES, MOST_MOVES = 720, 120, 120, 8
ROUNDS, STEPS, TRENDS = 60, 2, 10
WHIM_SHARE = 0.02  # as the kernel allows
OWN_SHARE = 0.1  # of each taste's variance that is always its own: real players are no mixture of these
POINT = 0.005  # in winning chance
SEEDED = Limit(seed=0)


def by_network(weights, view):
    return {move: merit / POINT for move, merit in kernel.first_impression(view, weights)[1].items()}


def by_style(style, seed, view):
    return kernel.style_merits(view, style, load_weights(), seed)


def by_turn(turn, view):
    chosen = turn(view)[0]
    return {move: 3 * (move == chosen) for move in view.legal_moves()}


def schooling(number):
    """The merit of each move, in points."""
    rng = random.Random(number)
    networks = load_weights(), load_weights(NETWORKS / "novice.bin")
    return (
        Homemade(number).merits,
        partial(by_style, rng.choice(kernel.RULE_STYLE_NAMES), number),
        Homemade(number).merits,
        partial(by_network, networks[0]),
        partial(by_turn, rng.choice([heuristic_turn, *(partial(choose, limit=SEEDED, level=n) for n in (1, 2, 3))])),
        partial(by_network, networks[1]),
    )[number % 6]


def choices_of(number):
    """The traits of the moves on offer, and which was made. Up to two traits are habits, and some players are vague."""
    rng, merits_of, size = np.random.default_rng(number), schooling(number), len(kernel.Opponent().tastes)
    habits, vagueness = np.zeros(size), rng.choice([0, 0, 0.5, 1.5])
    for trait in rng.choice(size, rng.integers(3)):
        habits[trait] = rng.normal(0, 4)
    while True:
        position = Position.deal(int(rng.integers(1 << 40)))
        while position.to_draw and not position.is_over:
            view = position.view()
            move = best_of(merits := merits_of(view)) if position.player else network_turn(view)[0]
            if position.player and move in (menu := kernel.portrait_traits(view, load_weights())):
                traits = np.array(list(menu.values()))
                leanings = traits / np.maximum(np.ptp(traits, axis=0), 1) @ habits
                chosen = np.argmax([merits[each] for each in menu] + leanings + rng.gumbel(0, vagueness, len(menu)))
                move = list(menu)[chosen]
                if len(menu) <= MOST_MOVES:
                    yield traits - traits[chosen]
            position = position.play(move)


def watch(numbers):
    """By opponent, choice and move: its traits less those of the move made, and whether there is such a move."""
    gaps = np.zeros((len(numbers), CHOICES, MOST_MOVES, len(kernel.Opponent().tastes)), np.float32)
    exists = np.zeros(gaps.shape[:3], bool)
    for row, number in enumerate(numbers):
        for choice, menu in zip(range(CHOICES), choices_of(number), strict=False):
            gaps[row, choice, : len(menu)], exists[row, choice, : len(menu)] = menu, True
    return gaps, exists


def foresee(gaps, exists, tastes):
    """Each move's share; that of the move made; and its chance, whims included."""
    odds = np.exp(np.minimum((gaps @ tastes[:, None, :, None].astype(np.float32))[..., 0], 60)) * exists
    made = 1 / odds.sum(2)
    return odds * made[..., None], made, (1 - WHIM_SHARE) * made + WHIM_SHARE / exists.sum(2, np.float32)


def fit_each(gaps, exists, usual, covariance, tastes):
    """Everyone's likeliest tastes, and the doubt that is left."""
    precision = np.linalg.inv(covariance)
    for _ in range(STEPS):
        shares, made, chances = foresee(gaps, exists, tastes)
        meant, means = (1 - WHIM_SHARE) * made / chances, shares[:, :, None] @ gaps
        spreads = ((gaps - means) * np.sqrt(meant[..., None] * shares)[..., None]).reshape(len(gaps), -1, len(usual))
        slopes = -(meant[..., None] * means[:, :, 0]).sum(1) - (tastes - usual) @ precision
        doubts = np.linalg.inv(precision + spreads.mT @ spreads)
        steps = doubts @ slopes[..., None]
        tastes = tastes + steps[..., 0] / np.sqrt(1 + np.square(spreads @ steps).sum(1) / gaps.shape[1])
    return tastes, doubts


def in_trends(covariance):
    """Each taste's own deviation, and the few ways in which tastes vary together."""
    deviations = np.sqrt(covariance.diagonal())
    correlations, own = covariance / np.outer(deviations, deviations), 0.5
    for _ in range(30):
        sizes, directions = np.linalg.eigh(correlations - own * np.eye(len(covariance)))
        trends = directions[:, : -TRENDS - 1 : -1] * np.sqrt(sizes[: -TRENDS - 1 : -1])
        own = np.maximum(1 - np.square(trends).sum(1), OWN_SHARE)
    return deviations * np.sqrt(own), deviations[:, None] * trends


def fit_crowd(gaps, exists):
    usual, covariance = np.zeros(gaps.shape[3]), np.diag(4 / np.square(gaps[gaps.any(3)]).max(0) + 0.1)
    tastes = np.zeros((len(gaps), len(usual)))
    for _ in range(ROUNDS):
        tastes, doubts = fit_each(gaps, exists, usual, covariance, tastes)
        usual, covariance = tastes.mean(0), np.cov(tastes.T) + doubts.mean(0)
    return usual, *in_trends(covariance)


def surprise(gaps, exists, usual, spreads, trends, seen):
    """In bits for each of the later choices, after so many of the first."""
    tastes = np.tile(usual, (len(gaps), 1))
    for _ in range(5 if seen else 0):
        tastes = fit_each(gaps[:, :seen], exists[:, :seen], usual, np.diag(spreads**2) + trends @ trends.T, tastes)[0]
    return -np.log2(foresee(gaps, exists, tastes)[2][:, CHOICES // 2 :]).mean()


def as_source(usual, spreads, trends):
    table = np.column_stack([usual, spreads, trends])
    rows = "\n".join(f"        [{', '.join(f'{number:.3f}' for number in row)}]," for row in table)
    return f"""\
# What a portrait expects of a stranger. benchmarks/strangers.py writes this file.

cdef enum:
    TRENDS = {TRENDS}  # ways in which tastes vary together, from one player to the next

cdef struct Taste:  # as log-odds
    float usual, spread
    float trends[TRENDS]


cdef void describe_strangers(Taste* tastes) noexcept nogil:
    cdef float[{len(table)}][{2 + TRENDS}] table = [
{rows}
    ]
    memcpy(tastes, table, min(sizeof(table), PORTRAIT_TRAITS * sizeof(Taste)))  # the traits may be newer
"""


def main():
    strangers = fit_crowd(*watch(range(CROWD)))
    Path(sys.argv[1]).write_text(as_source(*strangers), encoding="utf-8")
    fresh = watch(range(CROWD, CROWD + FRESH_CROWD))
    for seen in (0, CHOICES // 4, CHOICES // 2):
        print(
            f"After {seen} choices with open cards: {surprise(*fresh, *strangers, seen):.2f} bits of surprise a choice"
        )


if __name__ == "__main__":
    main()
