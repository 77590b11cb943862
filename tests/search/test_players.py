"""Whole turns at every level."""

import pytest

from chouine import ChouineError, Limit, Position, Rules, analyse, choose, play_arena
from chouine.search.players import LEVELS
from tests.kernel.deals import EVERY_RULES, position_of, rules_id, stacked_deal

QUICK = Limit(samples=8, seed=1, threads=1)
LAST_CHANCE = {
    "turn_up": "KH",
    "hands": ["7H QH 8S 9S 7D", "? ? ? ? ?"],
    "talon": 1,
    "played": "7S JS QS KS 10S AS 8D 9D JD QD KD 10D AD 7C 8C 9C JC QC 8H 9H",
    "points": [30, 35],
}


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_every_level_plays_whole_legal_deals(rules):
    for level in LEVELS:
        position = Position.deal(level, rules=Rules(**rules))
        while not position.is_over:
            seat = position.player
            for move in choose(position, QUICK, level=level):
                assert position.player == seat and move in position.legal_moves()
                position = position.play(move)


@pytest.mark.parametrize("level", LEVELS.values())
def test_the_seven_is_exchanged_for_the_trump_mariage(level):
    assert choose(Position.parse(LAST_CHANCE), Limit(samples=50, seed=1), level=level)[0] == "exchange"


@pytest.mark.parametrize("level", LEVELS)
def test_a_chouine_is_claimed(level):
    assert choose(position_of(stacked_deal(EVERY_RULES[0], "two chouines", 10, 0)), QUICK, level=level) == ("chouine",)


@pytest.mark.parametrize("level", LEVELS)
def test_only_allowed_moves_are_played(level):
    position = Position.parse(LAST_CHANCE)
    assert choose(position, QUICK, level=level, allow=["8s"]) == ("8S",)
    assert choose(position, QUICK, level=level, allow=["exchange", "KH+mariage"]) == ("exchange", "KH+mariage")
    assert choose(position, QUICK, level=level, allow=["exchange", "7H"]) == ("7H",)
    with pytest.raises(ChouineError, match="allow"):
        choose(position, QUICK, level=level, allow=["AC"])


@pytest.mark.parametrize("level", [0, 6, "grandmaster", True])
def test_an_unknown_level_lists_the_known_ones(level):
    with pytest.raises(ChouineError, match="champion"):
        choose(Position.deal(1), level=level)


def test_the_shipped_network_beats_the_heuristic():
    assert play_arena("network", "heuristic", pairs=100, seed=1).score.low > 0.58


@pytest.mark.parametrize("ask", [analyse, choose])
def test_slips_in_python_are_named(ask):
    with pytest.raises(TypeError, match="Limit"):
        ask(Position.deal(1), {"ms": 5})
    with pytest.raises(TypeError, match="parse"):
        ask(LAST_CHANCE)


def test_one_allowed_move_may_be_a_string():
    position = Position.parse(LAST_CHANCE)
    assert (choose(position, allow="8S"), analyse(position, QUICK, allow="8S").best) == (("8S",), "8S")
