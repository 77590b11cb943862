"""What graded moves tell of a player's strength: how much was given away, out of how much could have been.

Raw losses would not do: one thrown endgame outweighs many openings, and in a deal all but won little is at stake.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from chouine.game.cards import TABLE_SIZES
from chouine.review.result import Evidence, MoveReview, Option
from chouine.review.stages import STAGES, stage_of
from chouine.text.shapes import json_keys

_HALF_A_FAULT = 0.03  # the loss that counts half as much as the worst
_SURE_MARGIN = 20  # points: a lead of so many stands for three wins in four
_DOUBTFUL = 0.2  # what a move counts for where the hands that fit disagree about it
_MOST_STAKE = 10**9


def evidence_of(moves: Iterable[MoveReview], seats: int) -> tuple[Evidence, ...]:
    """From one player's moves."""
    return pooled(_of_move(move, seats) for move in moves if move.grade != "forced")


def pooled(evidence: Iterable[Evidence]) -> tuple[Evidence, ...]:
    totals: dict[tuple[int, int, bool], Evidence] = {}
    for each in evidence:
        key = each.seats, STAGES.index(each.stage), each.noted
        total = totals.get(key) or replace(each, given=0, stake=0)
        totals[key] = replace(total, given=round(total.given + each.given, 3), stake=round(total.stake + each.stake, 3))
    return tuple(totals[key] for key in sorted(totals) if totals[key].stake)


def read_evidence(value: Iterable[Mapping[str, Any]] | None) -> tuple[Evidence, ...]:
    """From its JSON. Raises KeyError, TypeError or ValueError for anything else."""
    found = [Evidence(**{key: each[key] for key in json_keys(Evidence)}) for each in value or ()]
    if not all(map(_is_sound, found)):
        raise ValueError
    return pooled(found)


def _is_sound(evidence: Evidence) -> bool:
    sums = (evidence.given, evidence.stake)
    is_placed = evidence.seats in TABLE_SIZES and evidence.stage in STAGES and isinstance(evidence.noted, bool)
    return is_placed and all(0 <= each <= _MOST_STAKE for each in sums)


def _of_move(move: MoveReview, seats: int) -> Evidence:
    stage = stage_of(move.trick, seats)
    if move.loss is None or move.confidence:
        given = _DOUBTFUL if move.loss is None else _capped(move.loss)
        return Evidence(seats=seats, stage=stage, noted=False, given=given, stake=1)
    faults = dict(zip((option.move for option in move.options), _faults(move.options, move.method), strict=True))
    return Evidence(seats=seats, stage=stage, noted=True, given=faults[move.move], stake=fmean(faults.values()))


def _faults(options: Sequence[Option], method: str | None) -> list[float]:
    """Exact chances are all or nothing, so there the points given away in a close deal tell more."""
    worths = [
        1 / (1 + math.exp(-option.margin / _SURE_MARGIN))
        if method == "exact" and option.margin is not None
        else option.win
        for option in options
    ]
    return [_capped(max(worths) - worth) for worth in worths]


def _capped(loss: float) -> float:
    return loss / (loss + _HALF_A_FAULT)
