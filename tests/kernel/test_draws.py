"""What the kernel tells the library about drawing, against the model."""

import pytest

from chouine.game.native import kernel
from tests import model
from tests.kernel.deals import EVERY_RULES, position_of, stacked_deal, walk


def test_the_sizes_of_a_deal():
    assert (kernel.HAND_SIZE, kernel.MOST_TO_DRAW, kernel.LAST_DRAW) == (5, 22, 2)


def test_the_winner_draws_first():
    assert [kernel.drawing_order(winner, 2) for winner in (0, 1)] == [(0, 1), (1, 0)]


@pytest.mark.parametrize("rules", [EVERY_RULES[0], EVERY_RULES[-1]])
@pytest.mark.parametrize("seed", range(4))
def test_drawn_cards_are_those_that_reach_the_hands(rules, seed):
    for deal, move in walk(stacked_deal(rules, "sevens", 22, seed), seed, claims=False):
        if deal["trick"] and move != "exchange" and deal["talon"]:
            after = model.play(deal, move)
            gained = [set(after["hands"][seat]) - set(deal["hands"][seat]) for seat in (0, 1)]
            in_order = [gained[seat].pop() for seat in (after["leader"], 1 - after["leader"])]
            assert kernel.next_draws(position_of(deal)) == in_order


def test_only_the_turn_up_is_known_to_be_drawn_in_a_view():
    deal = stacked_deal(EVERY_RULES[0], "plain", 2, 0)
    assert kernel.next_draws(position_of(deal).view()) == ["?", deal["turn_up"]]
