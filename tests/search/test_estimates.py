"""Estimates over hidden cards: fair, repeatable, and honest about their error."""

import itertools
import random
import statistics
from dataclasses import replace

import pytest

from chouine import ChouineError, Limit, Position, Rules, analyse, choose
from chouine.game.native import kernel
from chouine.search.endings import play_outs
from chouine.search.onlooker import seat_chances
from tests.kernel.deals import EVERY_RULES, rules_id
from tests.search.positions import answer, asked, reached, timeless, with_hidden


def shuffled(position, seed):
    unseen = position.view().unseen
    return with_hidden(position, random.Random(seed).sample(unseen, len(unseen)))


@pytest.mark.parametrize("rules", EVERY_RULES[::3], ids=rules_id)
@pytest.mark.parametrize(("method", "to_draw"), [("playout", 18), ("playout", 8), ("playout", 2), ("pimc", 6)])
def test_hidden_cards_and_threads_change_nothing(rules, method, to_draw):
    position = reached(to_draw, to_draw, replying=rules["repeat"], rules=Rules(**rules))
    first, second = (
        analyse(shuffled(position, threads), Limit(samples=40, seed=5, threads=threads), method=method, fair=True)
        for threads in (1, 3)
    )
    assert first.method == method
    assert timeless(first) == timeless(second)


@pytest.mark.parametrize("level", range(1, 6))
def test_no_level_peeks(level):
    for seed, to_draw in enumerate((20, 14, 8, 4, 2)):
        position = reached(seed, to_draw, replying=seed % 2 == 0)
        turns = {choose(shuffled(position, n), Limit(samples=64, seed=1, threads=n), level=level) for n in (1, 2, 3)}
        assert len(turns) == 1


@pytest.mark.parametrize("seed", range(4))
def test_pimc_is_the_mean_of_every_world_solved(seed):
    position = reached(seed, 2, replying=seed % 2 == 0)
    worlds = {with_hidden(position, cards) for cards in itertools.permutations(position.view().unseen)}
    solves = [{value.move: value.win for value in analyse(world).moves} for world in worlds]
    estimate = analyse(position.view(), Limit(samples=100), method="pimc")
    assert estimate.samples == len(worlds)
    for value in estimate.moves:
        assert value.win == pytest.approx(statistics.mean(solve[value.move] for solve in solves), abs=1e-5)
        assert (value.win_error, value.outcome, value.chouine) == (0, None, None)


def test_a_list_of_worlds_that_is_cut_short_is_a_fair_sample():
    board = replace(position := reached(7, 6), talon=("?",) * len(position.talon))
    inquiry = asked(board, "sample", Limit(samples=1000, seed=0, threads=1))
    scored = kernel.score_worlds(inquiry, [board.legal_moves()[-1:]], 7, 6, range(120))
    margins = [verdicts[0][1] for _weight, verdicts in scored]
    assert len({world for world, _weight in inquiry.sample()}) == 120
    assert statistics.fmean(margins[:24]) == pytest.approx(statistics.fmean(margins), abs=5)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_estimate_has_an_answer_wherever_it_is_stopped(players):
    view = Position.deal(1, players=players).view()
    for slices in range(40):
        found = answer(view, limit=Limit(samples=500, seed=1, threads=1), slices=slices)
        assert {value.move for value in found.moves} == set(view.legal_moves())
        assert all(0.02 < value.win < 0.98 and value.win_error for value in found.moves)


def test_pimc_says_when_it_cannot_finish():
    with pytest.raises(ChouineError, match="playout") as refusal:
        analyse(reached(1, 22).view(), Limit(ms=5), method="pimc")
    assert refusal.value.code == "too_slow"


def test_intervals_cover_a_far_longer_run():
    covered = []
    for seed, to_draw in enumerate((18, 14, 10, 6)):
        view = reached(seed, to_draw).view()
        long = {value.move: value.win for value in analyse(view, Limit(samples=2000, seed=99)).moves}
        for run in range(8):
            short = analyse(view, Limit(samples=60, seed=run))
            covered += [abs(value.win - long[value.move]) <= value.win_error for value in short.moves]
    assert statistics.mean(covered) >= 0.9


def test_moves_come_best_first_and_even_a_millisecond_answers():
    view = reached(4, 16).view()
    analysis = analyse(view, Limit(ms=1))
    assert {value.move for value in analysis.moves} == set(view.legal_moves())
    assert [value.win for value in analysis.moves] == sorted((value.win for value in analysis.moves), reverse=True)


def test_a_decided_deal_is_still_played_for_points():
    position = Position.parse(
        {
            "turn_up": "7H",
            "hands": ["KS QS 8D 9D 7C", "? ? ? ? ?"],
            "played": "7S 8S 9S JS 10S AS 7D JD QD KD 10D 8C 9C JC QC 8H 9H JH",
            "points": [300, 20],
        }
    )
    analysis = analyse(position, Limit(samples=400, seed=1))
    margins = {value.move: value.margin for value in analysis.moves}
    assert {value.win for value in analysis.moves} == {1}
    assert margins[analysis.best] == max(margins.values()) > margins["KS"] + 15


def test_play_outs_are_legal_deals_that_fit_the_view():
    position = reached(5, 10)
    move = position.legal_moves()[-1]
    endings = play_outs(position.view(), (move,), 20, seed=3)
    assert len({ending.moves for ending in endings}) > 10
    for ending in endings:
        replay = replace(position.view(), talon=("?",) * len(position.talon))
        for seat, played in ending.moves:
            assert seat == replay.player
            replay = replay.play(played)
        assert replay.is_over and replay.points == ending.points


def test_the_onlooker_does_not_see_the_talon():
    position = reached(6, 12)
    chances = seat_chances(position)
    assert seat_chances(replace(position, talon=position.talon[::-1])) == chances
    assert sum(chances) == pytest.approx(1)
