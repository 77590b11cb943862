"""A winning chance is that between equals, and neither haste nor a seed decides it."""

import statistics
from functools import reduce

import pytest

from chouine import ChouineError, Limit, Position, analyse, choose
from chouine.protocol import dispatch

LAST_DRAW = {
    "turn_up": "QC",
    "hands": ["AS 7S AH KD 9C", "KS 9S KH JH 9D"],
    "talon": "8D JD 10H 9H KC QH 10S AC 7C 7D 8C JS AD 8H 10D 10C QD QS 7H JC 8S",
    "moves": "7S 9S 8D JD 9C 9H 10H JH+tierce 10S AC exchange 9D 7D QH AH JS KS 8H KD QD AD",
}


def sum_of_chances(seed, players, opponent):
    position, total = Position.deal(seed, players=players), 0
    for _seat in range(players):
        if position.is_over:
            return 1
        limit = Limit(samples=32 if players == 2 else 256, seed=seed, threads=1)
        found = analyse(position, limit, fair=True, **opponent)
        position, total = reduce(Position.play, found.turn, position), total + found.win
    return total


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_seats_chances_add_up_unless_the_opponent_is_unknown(players):
    usual, unknown = (
        statistics.fmean(sum_of_chances(seed, players, opponent) for seed in range(120))
        for opponent in ({}, {"opponent": "unknown"})
    )
    assert usual == pytest.approx(1, abs=0.06)
    assert unknown > usual + 0.05


@pytest.mark.parametrize("players", [2, 3, 4])
def test_two_samples_come_near_a_long_analysis(players):
    for seed in range(8):
        view = Position.deal(seed, players=players).view()
        hasty, long = (analyse(view, Limit(samples=samples, seed=seed)).win for samples in (2, 1500))
        assert hasty == pytest.approx(long, abs=0.08)


@pytest.mark.parametrize("opponent", ["equal", "unknown"])
def test_no_seed_decides_the_last_draw(opponent):
    position = Position.parse(LAST_DRAW)
    runs = [analyse(position, Limit(samples=5000, seed=seed), fair=True, opponent=opponent) for seed in range(2)]
    first, second = ({value.move: value.win for value in run.moves} for run in runs)
    assert position.to_draw == 2
    assert first == pytest.approx(second, abs=0.015)


def test_the_protocol_takes_the_opponent():
    request = {"position": Position.deal(1).view(), "limit": {"samples": 200, "seed": 1}}
    equal, unknown = (dispatch("analyse", request | {"opponent": each})["win"] for each in ("equal", "unknown"))
    assert dispatch("analyse", request)["win"] == equal < unknown - 0.03
    for ask in (analyse, choose):
        with pytest.raises(ChouineError, match="equal, unknown"):
            ask(Position.deal(1), opponent="weak")
