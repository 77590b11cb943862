"""Reading the opponent: who played what, which style that suggests, and what the search makes of it."""

import math
import statistics
from dataclasses import replace

import pytest

from chouine import Limit, Position, Rules, beliefs
from chouine.game.cards import EXCHANGE
from chouine.game.native import kernel
from chouine.search.weights import load_weights
from tests.search.positions import asked, reached, with_hidden

LIMIT = Limit(samples=64, seed=1, threads=1)


def played_by(style, seed, to_draw, rules=None):
    """The network sits in seat 0, and is to move. Also gives the seat of each card played."""
    position, seats = Position.deal(seed, rules=rules), []
    while position.to_draw > to_draw or position.player:
        merits = kernel.style_merits(position, style if position.player else "network", load_weights())
        move = max(merits, key=merits.get)
        if move == "chouine":
            return played_by(style, seed + 1000, to_draw, rules)
        seats += [position.player] * (move != EXCHANGE)
        position = position.play(move)
    return position, seats


def share_of_rules(position):
    styles = asked(position.view(), "guess", LIMIT).styles()
    assert sum(styles.values()) == pytest.approx(1, abs=1e-3)
    return sum(styles[style] for style in kernel.RULE_STYLE_NAMES)


@pytest.mark.parametrize("preset", ["lavardin", "mondoubleau"])
def test_the_order_of_the_cards_tells_who_played_them(preset):
    for seed in range(20):
        position, seats = played_by("thumb", seed, 4, Rules.preset(preset))
        assert kernel.who_played(position.view()) == seats


def test_the_style_of_the_opponent_shows_as_the_deal_goes_on():
    at_first = share_of_rules(Position.deal(1))
    taker, network = (
        statistics.fmean(share_of_rules(played_by(style, seed, 6)[0]) for seed in range(100))
        for style in ("taker", "network")
    )
    assert network + 0.1 < at_first < taker - 0.2


@pytest.mark.parametrize("style", ["network", "counter"])
def test_who_played_what_sharpens_the_guess_at_the_other_hand(style):
    def surprise(position, view):
        holds = beliefs(view, LIMIT).holds[1]
        return -sum(math.log(holds[card]) for card in position.hands[1])

    positions = [played_by(style, seed, 4)[0] for seed in range(60)]
    in_order = sum(surprise(position, position.view()) for position in positions)
    in_a_heap = sum(surprise(each, replace(each.view(), played=tuple(sorted(each.played)))) for each in positions)
    assert in_order < in_a_heap


@pytest.mark.parametrize("style", kernel.STYLE_NAMES)
def test_no_style_sees_a_hidden_card(style):
    for seed in range(10):
        position = reached(seed, 12, replying=seed % 2 == 1)
        other = with_hidden(position, position.view().unseen)
        one, two = (kernel.style_merits(each, style, load_weights(), seed) for each in (position, other))
        assert one == two
