"""The tuned build gives the portable build's answers."""

import pytest

from chouine import _portable
from chouine.game.native import BUILD, kernel
from chouine.search.weights import SHIPPED
from tests.kernel.deals import EVERY_RULES, THEMES, position_of, stacked_deal

pytestmark = pytest.mark.skipif(BUILD == "portable", reason="this machine runs only the portable build")
BOARDS = [position_of(stacked_deal(rules, theme, 6, 0)) for rules in EVERY_RULES for theme in THEMES]


def test_values_and_counts_agree():
    def answers(build):
        return [
            (build.perft(board, 4), build.try_goal(board, 0, 1, build.Memory.for_deal(2, 6, 3))) for board in BOARDS
        ]

    assert answers(kernel) == answers(_portable)


def test_networks_agree():
    tuned, portable = (build.Weights(SHIPPED.read_bytes()) for build in (kernel, _portable))
    for board in BOARDS:
        assert kernel.first_impression(board, tuned) == _portable.first_impression(board, portable)
