"""The compiled rules against the naive model, move by move."""

import itertools
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chouine import IllegalMoveError, Position, Rules
from chouine.game.cards import MOVE_NUMBERS
from chouine.game.native import kernel
from tests import model
from tests.kernel.deals import (
    EVERY_RULES,
    THEMES,
    comparable,
    deals,
    position_of,
    rare_events,
    rules_id,
    stacked_deal,
    walk,
)

seeded = settings(derandomize=True, deadline=None, database=None)


def follow(start, seed):
    """Plays one deal in both, and yields each step once they have agreed on it."""
    position = position_of(start)
    for deal, move in walk(start, seed):
        assert position.player == model.player(deal)
        assert sorted(position.legal_moves()) == sorted(model.legal_moves(deal))
        position, after = position.play(move), model.play(deal, move)
        if move == "chouine":  # nothing is left to hide
            after["shown"] = position.to_json()["shown"]
        assert comparable(position.to_json()) == comparable(after), move
        yield deal, move
    margin = model.final_value(after, 0)
    assert position.is_over
    assert position.legal_moves() == ()
    assert position.winner == (None if margin == 0 else 0 if margin > 0 else 1)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
@settings(seeded, max_examples=10)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_every_move_of_a_deal_agrees(rules, data, seed):
    assert list(follow(data.draw(deals(range(0, 23, 2), rules=rules)), seed))


def test_every_rare_rule_comes_up_and_agrees():
    seen = Counter()
    cases = itertools.product(EVERY_RULES, THEMES, (0, 2, 2, 8))
    for seed, (rules, theme, to_draw) in enumerate(cases):
        for deal, move in follow(stacked_deal(rules, theme, to_draw, seed), seed):
            seen.update(rare_events(deal, move))
    assert {event: count for event, count in seen.items() if count < 3} == {}


@settings(seeded, max_examples=25)
@given(deals((0, 2, 10), most_steps=5))
def test_every_other_move_is_refused(deal):
    position = position_of(deal)
    held = deal["hands"][model.player(deal)]
    tempting = {move for move in MOVE_NUMBERS if move.partition("+")[0] in (*held, "AS", "exchange", "chouine")}
    for move in tempting - set(model.legal_moves(deal)):
        with pytest.raises(IllegalMoveError):
            position.play(move)


@settings(seeded, max_examples=40)
@given(deals((0, 2, 4, 22), most_steps=8), st.integers(0, 4))
def test_perft_agrees(deal, depth):
    assert kernel.perft(position_of(deal), depth) == model.perft(deal, depth)


@pytest.mark.parametrize(
    ("preset", "seed", "counts"),
    [
        ("lavardin", 10, [10, 50, 301, 1550, 8292, 50792]),
        ("pagat", 160, [10, 50, 291, 1550, 8122, 42500]),
        ("mondoubleau", 201, [5, 50, 255, 1550, 7833, 42500]),
    ],
)
def test_perft_from_the_first_trick(preset, seed, counts):
    """The counts are the model's, which is too slow to find them on every run."""
    board = Position.deal(seed, rules=Rules.preset(preset))
    assert [kernel.perft(board, depth) for depth in range(1, len(counts) + 1)] == counts


def test_prousts_example():
    """57 in cards, a plain mariage and the last trick lose to 63 in cards and the trump mariage."""
    position = Position.deal(2614)
    moves = "KH+mariage KS+mariage QS QH 8H 7S 9S 8S JD 8C JC 10H 9H 10S AC JH 9C KC KD AD QD JS"
    last_five_tricks = "10D 9D 10C QC 7D 8D AS 7C 7H AH"
    won = [0, 0]
    for move in moves.split() + last_five_tricks.split():
        before, position = position, position.play(move)
        if len(position.played) > len(before.played):
            won[position.leader] += sum(model.WORTH[model.rank(card)] for card in position.played[-2:])
    assert (won, position.leader) == ([57, 63], 0)
    assert (position.trump, position.announced) == ("S", (("mariage:H",), ("mariage:S",)))
    assert (position.points, position.winner) == ((87, 103), 1)
