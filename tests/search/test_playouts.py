"""How a world is played out: the same luck for every move, and a careful last draw."""

import itertools
import math
import statistics
from dataclasses import replace
from functools import partial

import pytest

from chouine import Limit, Position, Rules, analyse
from chouine.game.cards import split_move
from chouine.game.native import kernel
from chouine.search.endings import play_outs
from chouine.search.weights import load_weights
from tests.search.positions import answer, asked, reached, weights_of_one_style, with_hidden

TO_TAKE_OR_LEAVE = {"turn_up": "7H", "hands": ["9D 8C 9C JS", "AS 8S 8D 7C JC"], "trick": ["QS"], "played": ""}


def cards_of(ending, seat):
    return {split_move(move)[0] for mover, move in ending.moves if mover == seat} - {None}


def test_a_seat_draws_the_same_cards_whether_it_takes_the_trick_or_not():
    view = Position.parse(TO_TAKE_OR_LEAVE | {"talon": 21}).view()
    pairs = zip(play_outs(view, ("AS",), 20, seed=1), play_outs(view, ("8S",), 20, seed=1), strict=True)
    whole = [pair for pair in pairs if pair[0].chouine is None and pair[1].chouine is None]
    assert len(whole) > 10
    for taken, left in whole:
        assert len(cards_of(taken, 1) - cards_of(left, 1)) <= 1  # the last draw goes by who won


def test_a_known_card_of_the_talon_still_goes_to_the_winner():
    position = Position.parse(TO_TAKE_OR_LEAVE | {"talon": 21})
    view = replace(position.view(), talon=("9S", *["?"] * 20))
    for move, winner in (("AS", 1), ("8S", 0)):
        whole = [ending for ending in play_outs(view, (move,), 10, seed=1) if ending.chouine is None]
        assert whole and all("9S" in cards_of(ending, winner) for ending in whole)


def open_chance(position, seat):
    if position.is_over:
        return 0.5 if position.winner is None else float(position.winner == seat)
    chance = analyse(position, Limit(threads=1), only="outcome").win
    return chance if position.player == seat else 1 - chance


def chance_against_habits(position, seat, opponent):
    if position.is_over or not position.to_draw:
        return open_chance(position, seat)
    advantages = kernel.first_impression(position, load_weights())[1]
    advantages = {move: advantages[move] for move in sorted(advantages, key=advantages.get, reverse=True)}
    if position.player == seat or opponent == "equal":
        worlds = {with_hidden(position, cards) for cards in itertools.permutations(position.view().unseen)}
        mover = position.player
        safest = max(advantages, key=lambda move: sum(open_chance(world.play(move), mover) for world in worlds))
        return chance_against_habits(position.play(safest), seat, opponent)
    odds = {move: math.exp(advantage / 0.02) for move, advantage in advantages.items()}
    usual = {move: odd for move, odd in odds.items() if odd >= 0.1 * sum(odds.values())}
    chances = [chance_against_habits(position.play(move), seat, opponent) for move in usual]
    return statistics.fmean(chances, usual.values())


def last_draws(variant, **question):
    """Open positions, each with a reply that leads to the last draw and the kernel's winning chance for it."""
    for seed in range(500):
        position = reached(seed, 4, replying=True, rules=Rules(variant=variant))
        moves = [move for move in position.legal_moves() if split_move(move)[0]]
        worlds = asked(position, "sample", **question)
        ((_weight, verdicts),) = kernel.score_worlds(worlds, [(move,) for move in moves], 32, 2, [0])
        yield from ((position, move, chance) for move, (chance, _margin) in zip(moves, verdicts, strict=True))


@pytest.mark.parametrize("opponent", ["equal", "unknown"])
@pytest.mark.parametrize(("variant", "count"), [("classic", 10), ("mondoubleau", 3)])
def test_the_last_draw_is_the_documented_blend(variant, count, opponent, tmp_path):
    cases = partial(last_draws, variant, opponent=opponent, weights=weights_of_one_style(tmp_path))
    blended = list(itertools.islice((case for case in cases() if case[2] not in (0, 0.5, 1)), count))
    assert len(blended) == count
    for position, move, chance in [*blended, *itertools.islice(cases(), count)]:
        after, seat = position.play(move), position.player
        expected = 0.3 * open_chance(after, seat) + 0.7 * chance_against_habits(after, seat, opponent)
        assert chance == pytest.approx(expected, abs=1e-3)


def test_a_chouine_in_hand_does_not_lower_the_other_moves():
    view = Position.parse({"turn_up": "7H", "hands": ["AS 10S KS QS JS", "? ? ? ? ?"], "played": ""})
    short, long = (
        {value.move: value.win for value in analyse(view, Limit(samples=samples, seed=1)).moves}
        for samples in (30, 1500)
    )
    assert short["chouine"] > 0.99
    assert short == pytest.approx(long, abs=0.08)


@pytest.mark.parametrize("to_draw", [18, 12, 8, 6])
def test_more_worlds_never_widen_the_interval(to_draw):
    views = (reached(seed, to_draw).view() for seed in itertools.count())
    view = next(view for view in views if 0.3 < analyse(view, Limit(samples=32, seed=1)).win < 0.7)
    move = view.legal_moves()[-1]
    analyses = [analyse(view, Limit(samples=count, seed=1), allow=move) for count in (50, 400, 1500, 6000)]
    assert [analysis.samples for analysis in analyses] == [50, 400, 1500, 6000]
    errors = [analysis.moves[0].win_error for analysis in analyses]
    assert errors == sorted(errors, reverse=True) and errors[-1] < errors[0] / 3


@pytest.mark.parametrize("to_draw", [8, 4])
def test_later_passes_do_not_depend_on_threads(to_draw):
    view = reached(3, to_draw).view()
    for only in (None, "best"):
        first, second = (analyse(view, Limit(samples=700, seed=2, threads=count), only=only) for count in (1, 3))
        assert (first.moves, first.samples) == (second.moves, second.samples)


@pytest.mark.parametrize("seed", [46, 54, 82, 253])
def test_the_best_move_alone_has_its_full_value_where_worlds_are_listed(seed):
    view = reached(seed, 4, replying=seed % 2 == 1).view()
    whole, alone = (analyse(view, Limit(samples=1000, seed=1), only=only).moves[0] for only in (None, "best"))
    assert alone == whole


def test_part_of_a_list_does_not_overrule_the_whole():
    view, limit = reached(82, 4).view(), Limit(samples=1000, seed=1, threads=1)
    whole = answer(view, limit=limit)
    readings = []
    while not readings or readings[-1].moves != whole.moves:
        readings.append(answer(view, limit=limit, slices=len(readings)))
    between = [reading.moves for reading in readings[:-1] if reading.samples == whole.samples]
    assert len(between) > 3 and len(set(between)) == 1
