"""The ways in which the hidden cards may lie: which fit, and how many to weigh and to list within a limit."""

import math
import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from chouine.game.board import Board
from chouine.game.cards import DECK, HAND_SIZE, to_bits
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.quintes import brisques_due
from chouine.search.crew import Crew
from chouine.search.hidden.assumptions import Assumption, no_world
from chouine.search.limit import RANGES, Limit
from chouine.search.past import Past
from chouine.text.languages import _

_HANDS_A_MS = 40  # weighing them takes about a tenth of the time
_HANDS_A_SAMPLE = 4
_FEWEST_HANDS, _MOST_HANDS = 128, math.comb(len(DECK) - HAND_SIZE, HAND_SIZE)
_WORLDS_A_MS = 6
_MOST_WEIGHTED_LISTED = 336  # worlds, as at four cards to draw: on a clock, more are better drawn by their weights
_HANDS_A_TASK = 256


class Facts(NamedTuple):
    """What holds of the other hand's `?`, beyond what a board tells."""

    holds: int = 0
    lacks: int = 0
    brisques: int = 0

    @staticmethod
    def of(position: Position, assumptions: Sequence[Assumption]) -> "Facts":
        return Facts(
            to_bits({card for each in assumptions for card in each.holds}),
            to_bits({card for each in assumptions for card in each.lacks}),
            brisques_due(position, position.seat_after(position.player)),
        )


NO_FACTS = Facts()


def hidden_worlds(
    board: Board,
    limit: Limit,
    crew: Crew,
    weights: kernel.Weights | None,
    facts: Facts = NO_FACTS,
    *,
    past: Past | None = None,
    may_list: bool = True,
    is_equal: bool = False,
) -> kernel.Worlds:
    """With no weights, all worlds are equally likely."""
    seed = random.SystemRandom().getrandbits(64) if limit.seed is None else limit.seed
    most_listed = limit.samples or (_MOST_WEIGHTED_LISTED if weights else _surely_scored(board, limit))
    most_hands = _MOST_HANDS
    if weights:
        wanted = min(_HANDS_A_SAMPLE * most_samples(limit), _HANDS_A_MS * limit.ms if limit.ms else _MOST_HANDS)
        most_hands = min(max(wanted, _FEWEST_HANDS), _MOST_HANDS)
    unweighed = partial(kernel.Worlds, board, seed, most_hands, most_listed if may_list else 0, *facts)
    try:
        worlds = unweighed()
    except LookupError:
        raise no_world(_("no hand has all of those cards, and none of the others")) from None
    if weights:
        if past and board.to_draw:
            worlds.recall(past.moves, past.seats)
        weigh = partial(worlds.weigh, weights, count=_HANDS_A_TASK)
        if not crew.share(weigh, range(0, worlds.hand_count, _HANDS_A_TASK)):
            worlds = unweighed()  # weighed and unweighed hands cannot be compared
    worlds.settle(is_equal)
    return worlds


def _surely_scored(board: Board, limit: Limit) -> int:
    in_time = _WORLDS_A_MS * (limit.ms or most_samples(limit)) // max(1, board.to_draw // 2 - 1)
    return min(in_time, most_samples(limit))


def most_samples(limit: Limit) -> int:
    return limit.samples or RANGES["samples"][1]
