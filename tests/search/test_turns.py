"""An exchange is worth its best sequel, among those that the caller allows."""

import itertools

import pytest

from chouine import Limit, Position, analyse, choose
from chouine.game.cards import EXCHANGE
from tests.search.positions import answer

ALL_WORLDS = Limit(samples=400, seed=1)


def before_an_exchange(to_draw):
    """Deals where the mover still holds the seven, played with each hand's last legal move."""
    for seed in itertools.count():
        position = Position.deal(seed)
        while position.to_draw > to_draw:
            position = position.play(position.legal_moves()[-1])
        if EXCHANGE in position.legal_moves():
            yield position


def exchange_in(analysis):
    (value,) = (value for value in analysis.moves if value.move == EXCHANGE)
    return value.win, value.margin


@pytest.mark.parametrize(("method", "to_draw"), [("exact", 6), ("playout", 2), ("playout", 4)])
def test_an_exchange_is_worth_its_best_sequel(method, to_draw):
    for position in itertools.islice(before_an_exchange(to_draw), 3):

        def value(allow, position=position):
            return exchange_in(analyse(position, ALL_WORLDS, method=method, fair=method != "exact", allow=allow))

        sequels = position.play(EXCHANGE).legal_moves()
        alone = [value([EXCHANGE, sequel]) for sequel in sequels]
        assert len(set(alone)) > 1
        assert value(None) == max(alone)
        assert value([EXCHANGE, *sequels[1:]]) == max(alone[1:])


@pytest.mark.parametrize("method", ["exact", "pimc"])
def test_a_forbidden_sequel_is_not_counted(method):
    position = next(before_an_exchange(2))
    options = {"method": method, "fair": method != "exact"}
    for value in analyse(position.play(EXCHANGE), ALL_WORLDS, **options).moves:
        analysis = analyse(position, ALL_WORLDS, allow=[EXCHANGE, value.move], **options)
        assert exchange_in(analysis) == (value.win, value.margin)


def test_the_best_line_keeps_to_the_allowed_sequel():
    position = next(before_an_exchange(6))
    analysis = analyse(position, allow=[EXCHANGE, position.turn_up])
    assert analysis.line[:2] == (EXCHANGE, position.turn_up)


def test_the_turn_played_is_the_best_one_analysed():
    for position in itertools.islice(before_an_exchange(2), 6):
        turn = choose(position, ALL_WORLDS)
        assert analyse(position, ALL_WORLDS, fair=True, allow=turn).win == analyse(position, ALL_WORLDS, fair=True).win


def test_an_unfinished_exchange_may_be_worth_as_much_as_any_sequel():
    position = next(before_an_exchange(14))
    allow = [EXCHANGE, *position.play(EXCHANGE).legal_moves()[:2]]
    truth = {value.move: value.margin for value in answer(position, allow=allow).moves}[EXCHANGE]
    cuts = [value for slices in range(12) for value in answer(position, allow=allow, slices=slices).moves]
    bounds = [(value.margin_min, value.margin_max) for value in cuts if value.move == EXCHANGE]
    assert all((least is None or least <= truth) and (most is None or truth <= most) for least, most in bounds)
    assert set(bounds) != {(None, None)}
