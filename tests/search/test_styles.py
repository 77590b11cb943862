"""Reading the opponent: who played what, which style that suggests, and what the search makes of it."""

import math
import statistics
from dataclasses import replace

import pytest

from chouine import Limit, Position, Rules, beliefs
from chouine.game.board import to_board
from chouine.game.cards import EXCHANGE, MOVE_NAMES
from chouine.game.native import kernel
from chouine.search.hidden import HiddenSearch
from chouine.search.past import retrace
from chouine.search.weights import load_weights
from tests.search.positions import reached, with_hidden

LIMIT = Limit(samples=64, seed=1, threads=1)


def played_by(style, seed, to_draw, rules=None):
    """The network sits in seat 0, and is to move. Also gives the seat of each card played."""
    position, seats = Position.deal(seed, rules=rules), []
    while position.to_draw > to_draw or position.player:
        merits = kernel.style_merits(to_board(position), style if position.player else "network", load_weights())
        move = MOVE_NAMES[max(merits, key=merits.get)]
        if move == "chouine":
            return played_by(style, seed + 1000, to_draw, rules)
        seats += [position.player] * (move != EXCHANGE)
        position = position.play(move)
    return position, seats


def share_of_rules(position):
    styles = HiddenSearch(position.view(), LIMIT)._worlds(load_weights()).styles()
    assert sum(styles.values()) == pytest.approx(1, abs=1e-3)
    return sum(styles[style] for style in kernel.RULE_STYLE_NAMES)


@pytest.mark.parametrize("preset", ["lavardin", "mondoubleau"])
def test_the_order_of_the_cards_tells_who_played_them(preset):
    for seed in range(20):
        position, seats = played_by("thumb", seed, 4, Rules.preset(preset))
        assert list(retrace(position.view()).seats) == seats


def test_the_style_of_the_opponent_shows_as_the_deal_goes_on():
    at_first = share_of_rules(Position.deal(1))
    taker, network = (
        statistics.fmean(share_of_rules(played_by(style, seed, 6)[0]) for seed in range(20))
        for style in ("taker", "network")
    )
    assert network + 0.2 < at_first < taker - 0.2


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
        one, two = (kernel.style_merits(to_board(each), style, load_weights(), seed) for each in (position, other))
        assert one == two


@pytest.mark.parametrize(("moves", "seats"), [(b"\0", b""), (b"\0\1", b"\1\1"), (bytes(22), b"\0\1" * 11)])
def test_the_kernel_refuses_a_past_that_no_deal_has(moves, seats):
    with pytest.raises(ValueError, match="trick"):
        kernel.Worlds(to_board(Position.deal(1).view()), 0, 1, 0).recall(moves, seats)
