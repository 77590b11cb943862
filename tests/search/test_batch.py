"""Many positions at once, and the short way for a small one."""

import threading
from dataclasses import replace

import pytest

from chouine import ChouineError, Limit, Position, analyse, analyse_many
from chouine.text.languages import speaking
from tests.kernel.deals import EVERY_RULES, THEMES, advanced, position_of, stacked_deal
from tests.search.positions import answer, reached, timeless, values

SEEDED = Limit(samples=20, seed=1)


@pytest.fixture(scope="module")
def small():
    deals = [stacked_deal(rules, theme, to_draw, 3) for rules in EVERY_RULES for theme in THEMES for to_draw in (0, 2)]
    positions = [position_of(advanced(deal, moves, 1)) for deal in deals for moves in (0, 1, 6)]
    return [position for position in positions if not position.is_over]


@pytest.mark.parametrize("only", [None, "best", "outcome"])
def test_the_short_way_gives_what_an_inquiry_does(small, only):
    expected = [timeless(answer(position, only=only)) for position in small]
    assert [timeless(analyse(position, only=only)) for position in small] == expected
    assert len(small) > 512
    assert list(map(timeless, analyse_many(iter(small), Limit(threads=3), only=only))) == expected


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("fair", [False, True])
def test_positions_of_every_kind_come_back_in_order(threads, fair):
    positions = [reached(seed, to_draw) for seed in range(3) for to_draw in (0, 8, 2)]
    positions += [reached(1, 6).view(), Position.deal(2, players=3)]
    found = analyse_many(positions, replace(SEEDED, threads=threads), fair=fair)
    alone = [analyse(position, SEEDED, fair=fair) for position in positions]
    assert [(each.method, each.win, values(each)) for each in found] == [
        (each.method, each.win, values(each)) for each in alone
    ]


def test_no_position_gives_no_analysis():
    assert analyse_many([]) == []


@pytest.mark.parametrize("threads", [1, 2])
def test_the_first_refusal_names_its_position_in_the_callers_language(threads):
    hidden, before = reached(1, 6).view(), threading.active_count()
    with speaking("fr"), pytest.raises(ChouineError, match="exacte") as refusal:
        analyse_many([reached(0, 0), reached(0, 6), hidden, hidden], Limit(threads=threads), method="exact")
    assert (refusal.value.code, refusal.value.field) == ("hidden_cards", "positions[2].method")
    assert threading.active_count() == before


@pytest.mark.parametrize(
    "call", [analyse, lambda position, *more, **options: analyse_many([position], *more, **options)]
)
def test_a_small_position_skips_no_check(call):
    position = end = reached(0, 0)
    for option in ("method", "only", "opponent"):
        with pytest.raises(ChouineError, match=option):
            call(position, **{option: "other"})
    with pytest.raises(TypeError, match="Limit"):
        call(position, 100)
    with pytest.raises(TypeError, match="Position"):
        call(position.to_json())
    for move in analyse(position).line:
        end = end.play(move)
    with pytest.raises(ChouineError, match="over"):
        call(end)
