"""Limits and narrower questions for the exact search."""

import threading

import pytest

from chouine import Analysis, ChouineError, Limit, MoveValue, Position, analyse
from chouine.game.native import kernel
from chouine.search.inquiry import inquire
from tests.search.positions import answer, reached, values


def test_bounds_hold_wherever_the_search_stops():
    position, bounds = reached(3, 14), 0
    truth = {value.move: value for value in analyse(position).moves}
    for slices in (0, 1, 2, 4, 8):
        cut = answer(position, slices=slices)
        assert (cut.method, cut.line, len(cut.moves)) == ("bounded", (), len(truth))
        for value in cut.moves:
            true = truth[value.move]
            assert value.outcome in (None, true.outcome) and value.margin in (None, true.margin)
            assert value.margin_min is None or value.margin_min <= true.margin
            assert value.margin_max is None or value.margin_max >= true.margin
            bounds += (value.margin_min, value.margin_max) != (None, None)
    assert bounds


@pytest.mark.parametrize(("players", "to_draw"), [(2, 14), (3, 15)])
def test_a_search_that_is_read_at_every_pause_visits_the_same_nodes(players, to_draw):
    position = Position.deal(5, players=players)
    while position.to_draw > to_draw:
        position = position.play(position.legal_moves()[-1])
    inquiry, pauses = inquire(position, "analyse", Limit(threads=1)), 0
    while not inquiry.run(0, slices=1):
        pauses += inquiry.analysis(Analysis, MoveValue).method == "bounded"
    paused, whole = inquiry.analysis(Analysis, MoveValue), answer(position)
    assert pauses > 3
    assert (paused.moves, paused.line, paused.nodes) == (whole.moves, whole.line, whole.nodes)


def test_a_limit_or_a_stop_ends_a_whole_deal():
    stop = threading.Event()
    stop.set()
    assert analyse(Position.deal(1), Limit(ms=1)).method == "bounded"
    assert analyse(Position.deal(1), stop=stop).method == "bounded"


@pytest.mark.parametrize("to_draw", [0, 2, 6, 10])
@pytest.mark.parametrize("seed", range(6))
def test_narrower_questions_agree_with_the_full_one(seed, to_draw):
    position = reached(seed, to_draw, replying=seed % 2 == 1)
    full, best, outcome = (analyse(position, only=only) for only in (None, "best", "outcome"))
    assert len(best.moves) == len(outcome.moves) == 1
    assert values(full)[best.best] == (best.outcome, best.margin) == (full.outcome, full.margin)
    assert values(full)[outcome.best][0] == outcome.outcome == full.outcome


def test_an_endgame_is_exact_from_one_seat():
    position = reached(2, 0)
    assert values(analyse(position, fair=True)) == values(analyse(position))


def test_exact_is_refused_with_hidden_cards():
    with pytest.raises(ChouineError, match="playout") as refusal:
        analyse(reached(2, 4), fair=True, method="exact")
    assert refusal.value.code == "hidden_cards"


@pytest.mark.parametrize("most", [3, 16, 17, 100, 4096])
def test_the_table_stays_within_the_memory_limit(most):
    assert kernel.Memory.for_deal(2, 22, most).megabytes < most
    assert kernel.Memory.for_deal(2, 6, most).megabytes == 1


def test_a_position_built_by_hand_cannot_corrupt_the_kernel():
    position = Position(trump="H", hands=(("AS", "KS", "QS", "JS", "9S", "8S"), ("AH",)))
    with pytest.raises(ValueError, match="not a Chouine position"):
        analyse(position)
