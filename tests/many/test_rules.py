"""The rules for three and four players, against their naive second statement."""

from collections import Counter

import pytest

from chouine import IllegalMoveError, InvalidInputError, Position
from chouine.protocol import dispatch
from tests import model_many as model
from tests.many import deals

SETS = ("hands", "shown")
LISTS = ("trump", "turn_up", "talon", "played", "points", "announced", "leader", "trick")


def assert_same(position, deal):
    written = position.to_json()
    assert [written[key] for key in LISTS] == [deal[key] for key in LISTS]
    assert all(list(map(sorted, written[key])) == list(map(sorted, deal[key])) for key in SETS)
    assert (position.chouine, position.is_over) == (deal.get("chouine"), model.is_over(deal))


def test_random_deals_go_as_the_model_says():
    seen = Counter()
    for seed in range(160):
        position = Position.parse(deals.fresh(seed))
        for deal, move in deals.walk(seed):
            assert sorted(position.legal_moves()) == sorted(model.legal_moves(deal))
            position, deal = position.play(move), model.play(deal, move)
            assert_same(position, deal)
            seen[move.rpartition("+")[2]] += 1
        assert position.winner == next((seat for seat in position.seats if model.final_value(deal, seat) > 0), None)
    assert all(seen[kind] >= 3 for kind in ("mariage", "trente", "exchange", "chouine")), seen


@pytest.mark.parametrize("seed", range(16))
def test_every_position_and_view_reads_back_as_it_is_written(seed):
    position = Position.parse(deals.fresh(seed))
    for deal, move in deals.walk(seed):
        assert not Position.parse(deal).warnings
        position = position.play(move)
        assert all(Position.parse(each.to_json()) == each for each in (position, position.view()))


@pytest.mark.parametrize("seed", range(8))
def test_perft(seed):
    deal = deals.with_cards_left(seed, 4)
    assert dispatch("perft", {"position": deal, "depth": 5})["count"] == model.perft(deal, 5)


@pytest.mark.parametrize("seed", range(24))
def test_a_deal_can_be_followed_from_the_cards_played_alone(seed):
    record = deals.record(seed, claims=0)
    unseen = record | {"hands": [["?"] * 3] * len(record["hands"]), "talon": len(record["talon"])}
    assert Position.parse(unseen).points == Position.parse(record).points


def test_the_chouine_in_trumps_beats_the_one_claimed():
    hands = ["KS QS JS", "7S 8S 9S", "KH QH JH"]
    position = Position.parse({"turn_up": "7H", "hands": hands, "played": []})
    assert position.play("chouine").winner == 2


def test_a_tie_for_first_place_is_void():
    position = {"trump": "H", "hands": ["7S", "8S", "9S", "7C"], "points": [60, 60, 0, 0], "moves": "7S 8S 9S 7C"}
    assert (Position.parse(position).points, Position.parse(position).winner) == ((60, 60, 10, 0), None)


def test_a_hidden_hand_cannot_play_a_suit_that_it_has_shown_to_lack():
    played = "AS 10S KS QS AH 10H KH QH AD 10D KD QD AC 10C KC QC JS JH JD JC"
    start = {"trump": "H", "hands": ["7S 7C 8C", "? ? ?", "? ? ?", "? ? ?"], "played": played}
    position = Position.parse(start | {"moves": "7S 7D 8S 7H"})
    assert position.lacks[1] == ("9S", "9H", "8H")
    with pytest.raises(IllegalMoveError, match="has shown"):
        position.play("9D").play("7C").play("9S")


THREE = {"turn_up": "7H", "hands": ["KS QS AH", "? ? ?", "? ? ?"], "played": []}
ENDGAME = {"turn_up": "7H", "talon": "8H", "trump": "H"}


@pytest.mark.parametrize(
    ("position", "field", "words"),
    [
        (THREE | {"hands": ["? ? ?"] * 5}, "hands", "5 hands"),
        (THREE | {"hands": ["KS QS AH 7S 8S", "? ? ? ? ?", "? ? ? ? ?"]}, "hands[0]", "at most 3 cards"),
        (THREE | {"hands": ["KS QS AH", "? ?", "? ? ?"]}, "hands", "3, 2, 3"),
        (THREE | {"points": [0, 0]}, "points", "3 entries"),
        (THREE | {"names": ["Anne", "Bruno"]}, "names", "3 entries"),
        (THREE | {"leader": 3}, "leader", "0, 1, 2"),
        (THREE | {"trick": "7S 8S 9S"}, "trick", "at most 2"),
        (THREE | {"moves": ["KS+tierce"]}, "moves[0]", "no tierce with 3 players"),
        (THREE | {"moves": ["AH+quinte"]}, "moves[0]", "no quinte with 3 players"),
        (THREE | {"moves": ["AH+trente"]}, "moves[0]", "three brisques"),
        (THREE | {"moves": ["chouine"]}, "moves[0]", "king, queen and jack"),
        (THREE | {"announced": [[], ["tierce:D"], []]}, "announced[1][0]", "no tierce"),
        (THREE | {"announced": [[], ["trente", "trente"], []]}, "announced[1][1]", "cannot both"),
        (THREE | {"announced": [["trente"], [], []]}, "announced[0]", "three brisques of a trente"),
        (THREE | {"lacks": ["KS", "", ""]}, "lacks[0]", "both in that hand"),
        ({"trump": "H", "hands": ["7S", "8S", "9S"]}, "talon", "never drawn"),
        ({"trump": "H", "hands": ["7S", "8S", "9S", "JS"], "talon": "7D 8D", "turn_up": "7H"}, "talon", "fours"),
        (ENDGAME | {"hands": ["7S", "8S", "9S AD"], "trick": "AS 7D"}, "trick[1]", "holds 8S"),
        (Position.deal(1).view().to_json() | {"moves": ["AS+trente"]}, "moves[0]", "only with three or four"),
        (Position.deal(1).to_json() | {"announced": [["trente"], []]}, "announced[0][0]", "only with three or four"),
        (Position.deal(1).to_json() | {"lacks": ["", "AS"]}, "lacks", "three or four"),
    ],
)
def test_bad_input_is_refused_by_name(position, field, words):
    with pytest.raises((InvalidInputError, IllegalMoveError), match=words) as caught:
        Position.parse(position)
    assert caught.value.field == field


def test_with_three_the_seven_is_too_late_once_the_draws_are_over():
    position = Position.parse({"turn_up": "AH", "talon": "8H", "hands": ["7H 7S", "8S 9S", "JS 7D"]})
    assert position.to_draw == 0
    with pytest.raises(IllegalMoveError, match="while a draw remains"):
        position.play("exchange")


@pytest.mark.parametrize(("players", "to_draw"), [(3, 21), (4, 20)])
def test_a_seeded_deal(players, to_draw):
    position = Position.parse(dispatch("deal", {"seed": 7, "players": players, "leader": 2})["position"])
    assert position == Position.deal(7, players=players, leader=2)
    assert ([len(hand) for hand in position.hands], position.to_draw) == ([3] * players, to_draw)
    later = dispatch("deal", {"seed": 7, "players": players, "to_draw": players})["position"]
    assert Position.parse(later).to_draw == players
