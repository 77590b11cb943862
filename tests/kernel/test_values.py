"""The exact search against the naive model, value by value, and against itself under the game's symmetries."""

import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chouine import Limit, analyse
from tests import model
from tests.kernel.deals import (
    EVERY_RULES,
    THEMES,
    advanced,
    deals,
    model_value,
    position_of,
    rare_events,
    rules_id,
    stacked_deal,
)

seeded = settings(derandomize=True, deadline=None, database=None)


def solve(deal, **options):
    analysis = analyse(position_of(deal), Limit(threads=1), **options)
    assert (analysis.method, analysis.player) == ("exact", model.player(deal))
    return analysis


def values_of(analysis):
    return {value.move: model_value(value) for value in analysis.moves}


def outcome_of(value):
    return "win" if value > 0 else "loss" if value < 0 else "draw"


def check_values(deal):
    expected, analysis = model.move_values(deal), solve(deal)
    assert values_of(analysis) == expected
    assert list(values_of(analysis).values()) == sorted(expected.values(), reverse=True)
    for value in analysis.moves:
        assert value.outcome == outcome_of(expected[value.move])
        assert value.win == {"win": 1, "draw": 0.5, "loss": 0}[value.outcome]
        assert (value.margin is None) == value.chouine
    best, outcome = solve(deal, only="best"), solve(deal, only="outcome")
    assert model_value(best.moves[0]) == expected[best.best] == max(expected.values())
    assert outcome.outcome == outcome_of(expected[outcome.best]) == analysis.outcome
    return analysis


def replay(deal, line):
    for move in line:
        assert move in model.legal_moves(deal)
        yield deal, move
        deal = model.play(deal, move)
    assert model.is_over(deal)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
@settings(seeded, max_examples=5)
@given(data=st.data())
def test_every_value_agrees(rules, data):
    check_values(data.draw(deals((0, 2), most_steps=4, rules=rules, least_steps=1)))


@pytest.mark.parametrize("theme", ["plain", "brisques"])
def test_values_agree_over_two_draws(theme):
    check_values(advanced(stacked_deal(EVERY_RULES[THEMES.index(theme)], theme, 4, 0), 1, 0))


def test_values_agree_where_the_rare_rules_apply():
    seen = Counter()
    stages = ((0, 3), (0, 1), (2, 2), (0, 2), (0, 0), (2, 1))  # cards to draw and moves made, the quickest first
    starts = itertools.product(stages, range(3), EVERY_RULES, THEMES)
    for seed, ((to_draw, steps), _again, rules, theme) in enumerate(starts):
        deal = advanced(stacked_deal(rules, theme, to_draw, seed), steps, seed)
        events = Counter()
        for move in model.legal_moves(deal):
            events.update(rare_events(deal, move))
        if any(count and seen[event] < 2 for event, count in events.items()):
            check_values(deal)
            seen.update({event: min(count, 1) for event, count in events.items()})
    assert {event: count for event, count in seen.items() if count < 2} == {}


@settings(seeded, max_examples=60)
@given(deals((0, 2, 4, 6, 8), most_steps=4))
def test_the_best_line_gives_the_value_claimed(deal):
    analysis = solve(deal)
    *_earlier, (before, last) = replay(deal, analysis.line)
    assert analysis.line[0] == analysis.best
    assert model.final_value(model.play(before, last), analysis.player) == model_value(analysis.moves[0])


@settings(seeded, max_examples=25)
@given(deals((4, 6, 8), most_steps=3))
def test_a_value_is_the_best_of_its_successors(deal):
    """With the shallow values checked by the model, this carries the check to depths that it cannot reach."""
    for move, value in values_of(solve(deal)).items():
        after = model.play(deal, move)
        if model.is_over(after):
            assert value == model.final_value(after, model.player(deal))
        else:
            sign = 1 if model.player(after) == model.player(deal) else -1
            assert value == sign * model_value(solve(after, only="best").moves[0])


def with_suits(value, suits):
    """Any part of a deal, or a move, with its suits renamed. No other capital letter is a suit's."""
    if isinstance(value, dict):
        return {key: with_suits(item, suits) for key, item in value.items()}
    if isinstance(value, list):
        return [with_suits(item, suits) for item in value]
    return value.translate(str.maketrans("SHDC", "".join(suits))) if isinstance(value, str) else value


@settings(seeded, max_examples=40)
@given(deals((0, 4, 6, 8), most_steps=4), st.permutations(model.SUITS))
def test_renaming_suits_changes_no_value(deal, suits):
    expected = {with_suits(move, suits): value for move, value in values_of(solve(deal)).items()}
    assert values_of(solve(with_suits(deal, suits))) == expected


@settings(seeded, max_examples=40)
@given(deals((0, 4, 6, 8), most_steps=4))
def test_swapping_seats_changes_no_value(deal):
    swapped = deal | {key: deal[key][::-1] for key in ("hands", "points", "announced", "shown")}
    assert values_of(solve(swapped | {"leader": 1 - deal["leader"]})) == values_of(solve(deal))
