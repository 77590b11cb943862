import random
from collections import Counter
from dataclasses import replace
from statistics import mean, stdev

import pytest

from chouine import Position
from chouine.arena import luck
from chouine.arena.result import Timing
from chouine.arena.score import Scores, fixed_estimate, sequential_estimate
from chouine.game.cards import DECK


def pair_score(chance, share):
    return ((chance.random() < share) + (chance.random() < share)) / 2


def pairs_until_clear(chance, share, most):
    scores = Scores()
    while len(scores.raw) < most and not scores.is_clear:
        fortune = chance.uniform(-0.3, 0.3)
        scores.add(pair_score(chance, share + fortune), fortune)
    return scores


@pytest.mark.parametrize(("share", "pairs"), [(0.5, 200), (0.7, 30), (0.97, 20)])
def test_the_fixed_interval_covers_the_truth(share, pairs):
    chance = random.Random(0)
    estimates = [fixed_estimate([pair_score(chance, share) for _ in range(pairs)]) for _ in range(500)]
    assert mean(low <= share <= high for _mean, low, high in estimates) >= 0.93


def test_the_fixed_interval_is_wilsons_widened_by_half_a_deal():
    assert fixed_estimate([1] * 8 + [0] * 2) == pytest.approx((0.8, 0.4902 - 0.025, 0.9433 + 0.025), abs=1e-4)


def test_looking_after_every_pair_rarely_separates_equals():
    chance = random.Random(0)
    assert sum(pairs_until_clear(chance, 0.5, 300).is_clear for _ in range(200)) <= 10


@pytest.mark.parametrize("share", [0.35, 0.65])
def test_a_real_gap_stops_early_with_an_interval_that_holds(share):
    chance = random.Random(1)
    runs = [pairs_until_clear(chance, share, 1000) for _ in range(40)]
    estimates = [sequential_estimate(scores.adjusted) for scores in runs]
    assert mean(len(scores.raw) for scores in runs) < 120
    assert all(low >= 0.5 if share > 0.5 else high <= 0.5 for _mean, low, high in estimates)
    assert sum(low <= share <= high for _mean, low, high in estimates) >= 38


def test_luck_that_explains_scores_is_subtracted_and_noise_is_not():
    chance, explained, noisy = random.Random(2), Scores(), Scores()
    for _ in range(2000):
        fortune = chance.uniform(-0.3, 0.3)
        explained.add(0.6 + fortune, fortune)
        noisy.add(pair_score(chance, 0.6), fortune)
    assert mean(explained.adjusted) == pytest.approx(0.6, abs=0.002)
    assert stdev(explained.adjusted) < stdev(explained.raw) / 5
    assert stdev(noisy.adjusted) < stdev(noisy.raw) * 1.01


def wild_chances(position, move, seat):
    return [float(DECK.index(card) % 3 == 0) for card in position.talon]


@pytest.mark.parametrize("so_far", [0.0, 0.9, -0.9])
@pytest.mark.parametrize("is_wild", [False, True])
def test_luck_cancels_over_equally_likely_talons_whatever_the_judge(monkeypatch, so_far, is_wild):
    if is_wild:
        monkeypatch.setattr(luck, "chances_by_draw", wild_chances)
    position, moved = Position.deal(3), 0
    while position.talon:
        position = position.play(position.hands[position.player][0])
        reply, talon, lucks = position.hands[position.player][0], position.talon, []
        for shift in range(len(talon)):
            before = replace(position, talon=talon[shift:] + talon[:shift])
            lucks.append(luck.add_luck(so_far, before, reply))
        assert mean(lucks) == pytest.approx(so_far)
        assert max(map(abs, lucks)) <= luck.MOST_LUCK
        moved += len(set(lucks)) > 1
        position = position.play(reply)
    assert moved or so_far


def test_the_99th_percentile():
    assert Timing.of(Counter({1.0: 98, 5.0: 1, 97.0: 1})) == Timing(2.0, 5.0, 97.0)
    assert Timing.of(Counter()) is None
