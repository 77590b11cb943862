"""One table may serve sketches, positions of one pattern, and a whole deal from the end back, and no value changes."""

import pytest

from chouine import Limit, Position, analyse
from chouine.game.board import to_board
from chouine.game.native import kernel
from chouine.search.crew import Crew
from chouine.search.exact.prover import INFINITE, Prover
from chouine.search.exact.solve import best_and_played
from tests.kernel.deals import EVERY_RULES, THEMES, position_of, rules_id, stacked_deal, walk
from tests.search.positions import values

ONE_THREAD = Limit(threads=1)


def prover(memory=None):
    return Prover(Crew(ONE_THREAD), memory)


def endgame(first, second):
    return to_board(Position.parse({"trump": "C", "hands": [first, second], "points": [0, 0], "leader": 0}))


def test_a_proof_serves_its_whole_pattern_less_the_points_between():
    proved, alike = endgame("AS KH 8D 7D 9C", "10S 7H AD 10D 8C"), endgame("AS QH 9D 7D JC", "10S 9H AD 10D 7C")
    both = prover(kernel.Memory(1))
    score, nodes, apart = both.value(proved, 0), both.nodes, (4 - 3) + (2 - 0)
    assert both.test(alike, 0, score - apart) == score - apart
    assert both.test(alike, 0, score + apart + 1) == score + apart
    assert both.nodes == nodes
    assert both.value(alike, 0) == prover().value(alike, 0) != score


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_a_sketch_leaves_nothing_false_in_the_table(rules):
    misled = 0
    for theme in THEMES:
        board, shared = to_board(position_of(stacked_deal(rules, theme, 6, 0))), prover(kernel.Memory(1))
        truth = prover(kernel.Memory(1)).value(board, 0)
        for goal in range(truth - 20, truth + 21, 4) if abs(truth) < INFINITE else ():
            misled += (shared.sketch(board, 0, goal) >= goal) != (truth >= goal)
        assert shared.value(board, 0) == truth
    assert misled


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_one_table_serves_a_deal_from_the_last_move_back(rules):
    for seed, theme in enumerate(("honours", "sevens", "brisques")):
        memory = kernel.Memory(1)
        for deal, move in reversed(list(walk(stacked_deal(rules, theme, 8, seed), seed))):
            position = position_of(deal)
            best, played = best_and_played(position, move, Crew(ONE_THREAD), memory)
            fresh = analyse(position, ONE_THREAD)
            truth = values(fresh)
            equals = [each for each in (move, *position.legal_moves()) if truth[each] == truth[fresh.best]]
            assert (best.move, (best.outcome, best.margin)) == (equals[0], truth[fresh.best])
            assert (played.move, (played.outcome, played.margin)) == (move, truth[move])
