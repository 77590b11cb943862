"""One table may serve sketches, positions of one pattern, and a whole deal from the end back, and no value changes."""

import pytest

from chouine import Limit, Position, analyse
from chouine.game.native import kernel
from chouine.search.analysis import best_and_played
from tests.kernel.deals import EVERY_RULES, THEMES, position_of, rules_id, stacked_deal, walk
from tests.search.positions import values

ONE_THREAD = Limit(threads=1)


def table():
    return kernel.Memory.for_deal(2, 0, 3)


def value(position, memory=None):
    low, high = -kernel.CHOUINE_SCORE, kernel.CHOUINE_SCORE
    while low < high:
        goal = (low + high + 1) // 2
        bound = kernel.try_goal(position, 0, goal, memory)[0]
        low, high = (bound, high) if bound >= goal else (low, bound)
    return low


def endgame(first, second):
    return Position.parse({"trump": "C", "hands": [first, second], "points": [0, 0], "leader": 0})


def test_a_proof_serves_its_whole_pattern_less_the_points_between():
    proved, alike = endgame("AS KH 8D 7D 9C", "10S 7H AD 10D 8C"), endgame("AS QH 9D 7D JC", "10S 9H AD 10D 7C")
    both, apart = table(), (4 - 3) + (2 - 0)
    score = value(proved, both)
    assert kernel.try_goal(alike, 0, score - apart, both) == (score - apart, 0)
    assert kernel.try_goal(alike, 0, score + apart + 1, both) == (score + apart, 0)
    assert value(alike, both) == value(alike) != score


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_a_sketch_leaves_nothing_false_in_the_table(rules):
    misled = 0
    for theme in THEMES:
        board, shared = position_of(stacked_deal(rules, theme, 6, 0)), table()
        truth = value(board, table())
        for goal in range(truth - 20, truth + 21, 4) if abs(truth) < kernel.CHOUINE_SCORE else ():
            misled += (kernel.try_goal(board, 0, goal, shared, width=2)[0] >= goal) != (truth >= goal)
        assert value(board, shared) == truth
    assert misled


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_one_table_serves_a_deal_from_the_last_move_back(rules):
    for seed, theme in enumerate(("honours", "sevens", "brisques")):
        memory = table()
        for deal, move in reversed(list(walk(stacked_deal(rules, theme, 8, seed), seed))):
            position = position_of(deal)
            best, played = best_and_played(position, move, ONE_THREAD, memory)
            fresh = analyse(position, ONE_THREAD)
            truth = values(fresh)
            equals = [each for each in (move, *position.legal_moves()) if truth[each] == truth[fresh.best]]
            assert (best.move, (best.outcome, best.margin)) == (equals[0], truth[fresh.best])
            assert (played.move, (played.outcome, played.margin)) == (move, truth[move])
