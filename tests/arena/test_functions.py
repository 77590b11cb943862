"""A Python function as a player."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

from chouine import ChouineError, IllegalMoveError, Position, play_arena
from chouine.search.players import heuristic_turn
from tests.arena.test_arena import games_of


def moves_of(player, **options):
    return [record["moves"] for record in games_of(player, "random", pairs=6, **options)[1]]


def test_a_function_gives_a_turn_or_a_move_in_any_spelling():
    expected = moves_of("heuristic")
    assert any("exchange" in moves for moves in expected)
    assert moves_of(heuristic_turn) == moves_of(lambda view: heuristic_turn(view)[0].lower()) == expected


def test_a_function_sees_only_its_own_cards():
    views = []
    play_arena(lambda view: views.append(view) or view.legal_moves()[0], "random", pairs=1)
    assert len(views) >= 32
    for view in views:
        assert set(view.talon) <= {"?"}
        assert set(view.hands[1 - view.player]) <= {"?", *view.shown[1 - view.player]}


def test_a_player_is_named_after_its_function():
    class Bot:
        def __call__(self, view):
            return view.legal_moves()[0]

    assert play_arena(partial(heuristic_turn), Bot(), pairs=1).players == ("heuristic_turn", "Bot")


def test_closures_and_their_errors_cross_to_any_pool():
    last = -1
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        here, there = (moves_of(lambda view: view.legal_moves()[last], executor=where) for where in (None, pool))
        with pytest.raises(ChouineError, match="ZeroDivisionError") as caught:
            play_arena(lambda _view: 1 / 0, "random", executor=pool)
    assert here == there
    assert "in <lambda>" in str(caught.value.__cause__)


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        (lambda view: view.turn_up, "is the turn-up"),
        (lambda view: view.hands[view.player][:2], "not one turn"),
        (lambda _view: None, "neither a move nor a turn"),
        (lambda _view: [7], "neither a move nor a turn"),
        (lambda _view: "pass", "pass"),
    ],
)
def test_an_illegal_move_stops_the_run_and_tells_where(player, cause):
    with pytest.raises(IllegalMoveError, match=f"<lambda> failed in pair 1: .*{cause}.*It was given") as caught:
        play_arena(player, "random")
    assert Position.parse(caught.value.message.partition("It was given ")[2]).to_draw == 22


def test_an_exception_is_the_cause_of_the_error():
    with pytest.raises(ChouineError, match="KeyError: 'oops'") as caught:
        play_arena("random", lambda _view: {}["oops"])
    assert (caught.value.code, type(caught.value.__cause__)) == ("player_failed", KeyError)


def test_what_is_no_player_is_refused():
    with pytest.raises(ChouineError, match="name, or a function"):
        play_arena(5, "random")
