"""Grading from the cards played alone."""

import pytest

from chouine import Limit, review_deal
from chouine.formats.documents import read_document
from chouine.review.recollection import Recollection
from tests.records.games import random_game, seen_by


def without_draws(game, seat=None):
    return {key: value for key, value in seen_by(game, seat).items() if key != "draws"}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("first_hand", [None, 0])
def test_every_hand_drawn_fits_the_record(seed, first_hand):
    game = random_game(seed)
    truth, sheet = read_document(game), read_document(without_draws(game, first_hand))
    hands = Recollection(sheet, 0).hands(seed)
    assert hands
    for index, drawn in hands.items():
        real = truth.positions[index]
        later = {card for position in truth.positions[index:] for card in position.hands[0]}
        assert drawn or truth.end.chouine is not None
        for hand in drawn:
            assert len(hand) == len(real.hands[0]) and set(real.shown[0]) <= set(hand)
            assert set(hand) <= later | set(sheet.end.unseen)
            assert game["moves"][index].partition("+")[0] in (*hand, "exchange", "chouine")
    last = max(hands)
    assert truth.end.chouine is not None or set(truth.positions[last].hands[0]) in map(set, hands[last])


def test_a_brisque_thrown_on_a_trump_is_a_fault_whatever_else_was_held():
    game = next(
        game
        for game in map(random_game, range(400))
        if game["moves"][0][-1] == game["trump"] != game["moves"][1][-1]
        and game["moves"][1][0] in "A1"
        and len(game["moves"]) > 31
    )
    move = review_deal(without_draws(game), Limit(samples=128), open_cards=0).moves[1]
    assert move.grade in ("mistake", "blunder") and 0.8 <= move.confidence < 1
    assert move.move in move.supposed_hand and move.best.partition("+")[0] in (*move.supposed_hand, "exchange")
    assert "was not noted" in move.reasons[0] and move.options == ()


def test_where_the_hands_disagree_there_is_no_grade():
    review = review_deal(without_draws(random_game(2)), Limit(samples=32), open_cards=0)
    early = [move for move in review.moves if move.trick <= 11]
    assert {move.grade is None for move in early} == {False, True}
    assert all((move.grade is None) == (move.confidence is None) and (move.confidence or 1) >= 0.8 for move in early)


@pytest.mark.parametrize("moves", [10, 32])
def test_a_quinte_from_a_hand_that_was_not_noted_stops_no_review(moves):
    played = "9H AH JH 8D JD 7D 7H 10H+quinte 10C 8S 8C AC JC KC+mariage QC QH 10D AD 7C 9D KH KS+mariage JS 10S AS QS"
    played += " 7S 8H 9S QD KD 9C"
    record = {"turn_up": "7S", "hands": ["? ? ? ? ?"] * 2, "played": [], "moves": played.split()[:moves]}
    review = review_deal(record, Limit(samples=16, threads=1), open_cards=0)
    assert len(review.moves) == moves and any(move.supposed_hand for move in review.moves)


def test_the_hands_after_a_quinte_still_hold_its_brisques():
    moves = "7H 9S 7D 9H 10S+quinte JC JH AH 8D exchange QD 8S AS 8H 7S 9D 8C QH+mariage 10H JS QS JD AD KS 7C KH QC KD"
    sheet = read_document({"turn_up": "AC", "hands": ["? ? ? ? ?"] * 2, "played": [], "moves": moves})
    after = Recollection(sheet, 0).hands(0)[7]
    assert after and all(sum(card[0] in "A1" for card in hand) >= 4 for hand in after)
