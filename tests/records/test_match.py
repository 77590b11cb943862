"""Scoring a match, and the op that front ends ask."""

import pytest

from chouine import ChouineError
from chouine.protocol import dispatch
from tests.records.games import example, random_game, seen_by


def standing(winners, *, first_leader=0, **length):
    deals = [{"winner": winner} for winner in winners]
    deals[:1] = [deal | {"leader": first_leader} for deal in deals[:1]]
    return dispatch("match", {"match": {"names": ["Anne", "Bruno"], "deals": deals, **length}})


def refusal(match):
    with pytest.raises(ChouineError) as caught:
        dispatch("match", {"match": match})
    return caught.value


def test_a_new_match_draws_for_the_deal():
    state = standing([])
    assert (state["parties"], state["manches"], state["scores"], state["next_dealer"]) == (5, 1, [[0, 0]], None)


def test_the_deal_alternates_and_a_draw_is_void():
    state = standing([0, None, None, 1, 1])
    assert [deal["dealer"] for deal in state["deals"]] == [1, 0, 0, 0, 1]
    assert (state["scores"], state["next_dealer"], state["over"]) == ([[1, 2]], 0, False)


@pytest.mark.parametrize("first_manche", [[0, 0, 0], [0, 1, 0, 0]])
def test_the_other_player_deals_first_in_the_second_manche(first_manche):
    state = standing(first_manche, parties=3, manches=2)
    assert (state["manche"], state["manches_won"], state["scores"][1], state["next_dealer"]) == (2, [1, 0], [0, 0], 0)


def test_the_belle_starts_with_a_new_draw_and_decides():
    state = standing([0, 0, 0, 1, 1, 0, 1], parties=3, manches=2)
    assert (state["belle"], state["next_dealer"], state["winner"]) == (True, None, None)
    state = standing([0, 0, 0, 1, 1, 0, 1, 1, 1, 1], parties=3, manches=2)
    assert (state["over"], state["winner"], state["manche"]) == (True, 1, 3)
    assert state["text"] == "Bruno wins the match: 0–3, 3–1, 3–0."


def test_two_manches_in_a_row_need_no_belle():
    state = standing([1] * 6, parties=3, manches=2)
    assert (state["winner"], state["belle"], state["scores"]) == (1, False, [[0, 3], [0, 3]])


def test_the_example_in_both_forms():
    state = dispatch("match", {"match": example("match.txt")})
    assert [(deal["dealer"], deal["winner"]) for deal in state["deals"]] == [(1, 0), (0, None), (0, 1), (1, 0), (0, 0)]
    assert (state["deals"][0]["points"], state["winner"]) == ([142, 28], 0)
    assert dispatch("match", {"match": dispatch("parse", {"text": example("match.txt")})["record"]}) == state


def test_the_last_deal_may_be_in_play():
    deals = [{"leader": 0, "winner": 0}, random_game(1, leader=1, length=3)]
    state = dispatch("match", {"match": {"deals": deals}})
    assert (state["deals"][1]["over"], state["next_dealer"], state["scores"]) == (False, 0, [[1, 0]])
    assert refusal({"deals": [*deals, {"winner": 0}]}).code == "unfinished_deal"
    deals[1]["winner"] = 1  # given up
    assert dispatch("match", {"match": {"deals": deals}})["scores"] == [[1, 1]]


@pytest.mark.parametrize(
    ("match", "code", "field"),
    [
        ({"deals": [{"leader": 0, "winner": 0}, random_game(1)]}, "wrong_dealer", "deals[1]"),
        ({"deals": [{"leader": 0, "winner": None}, {"leader": 1, "winner": 0}]}, "wrong_dealer", "deals[1]"),
        ({"parties": 1, "deals": [{"winner": 0}, {"winner": 0}]}, "match_over", "deals[1]"),
        ({"deals": [random_game(1) | {"winner": None}]}, "conflict", "deals[0]"),
        ({"deals": [random_game(1) | {"moves": ["chouine"]}]}, "illegal_move", "deals[0].moves[0]"),
        ({"rules": "pagat", "deals": [random_game(1)]}, "conflict", "deals[0].rules"),
        ({"names": ["A", "B"], "deals": [random_game(1) | {"names": ["B", "A"]}]}, "conflict", "deals[0].names"),
        ({"deals": [{"winner": 2}]}, "unknown_value", "deals[0].winner"),
        ({"deals": [7]}, "wrong_type", "deals[0]"),
        ({"partie": 3, "deals": []}, "unknown_key", "partie"),
        ({"manches": 3, "deals": []}, "out_of_range", "manches"),
    ],
)
def test_a_bad_match_is_refused_by_name(match, code, field):
    error = refusal(match)
    assert (error.code, error.field) == (code, field)


def test_a_text_names_the_line_of_a_wrong_dealer_or_manche():
    error = refusal(example("match.txt").replace("Deal 4\n", "Deal 4\ndealer: Anne\n"))
    assert error.code == "wrong_dealer"
    assert str(error).startswith("line 55: Bruno must deal")
    assert refusal(example("match.txt").replace("Deal 4", "Manche 2")).code == "conflict"


def test_parse_offers_only_what_a_hidden_hand_could_play():
    lines = example("cards-played.txt").splitlines()
    # Bruno trumps a heart, so he cannot turn out to hold the ace of hearts.
    text = "\n".join([*lines[:11], "JH 9S", "JD KC", "QD KD", "10D AD", "8C 8D", "7H 8S"])
    state = dispatch("parse", {"text": text})
    assert "AH" in state["unseen"]
    assert state["moves"]
    assert "AH" not in state["moves"]


def test_parse_counts_the_face_down_draws():
    game = seen_by(random_game(1), 0)
    assert dispatch("parse", {"position": game | {"moves": [], "draws": None}})["drew"] == [0, 0]
    state = dispatch("parse", {"text": example("ma-main.txt")})
    assert (state["drew"], state["over"], state["winner"], state["moves"]) == ([11, 10], True, 0, [])


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Première partie", "Deuxième partie"),
        ("1ère partie", "2e partie"),
        ("First deal", "2nd deal"),
        ("Partie 1 (20h)", "Partie 2, après le café"),
    ],
)
def test_deals_are_told_apart_however_they_are_headed(first, second):
    text = f"joueurs : Anne, Bruno\n{first}\ngagnant : Anne\n{second}\ngagnant Anne\nPartie 3\nPartie 4\n"
    assert dispatch("match", {"match": text})["scores"] == [[2, 0]]


@pytest.mark.parametrize(
    ("deals", "line"),
    [
        ("Partie 1 : Anne\nPartie 2\ngagnant : Bruno", 2),
        ("Partie 1\nAnne triomphe\nPartie 2\ngagnant : Bruno", 2),
        ("Partie 1\ngagnant : Bruno\nPartie 2 : enlevée par Anne", 4),
        ("Partie 1\ngagnant : Anne\nEnsuite\ngagnant : Anne", 5),
    ],
)
def test_a_deal_is_never_dropped_from_the_score(deals, line):
    assert refusal(f"joueurs : Anne, Bruno\n{deals}").message.startswith(f"line {line}:")
