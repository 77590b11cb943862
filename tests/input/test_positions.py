import pickle
from itertools import pairwise

import pytest

from chouine import Limit, Position, Rules
from chouine.formats.json.rules import read_rules
from chouine.search.limit import read_limit
from chouine.text.languages import speaking
from tests.input.samples import ENDGAME, VIEW, opening, random_deal, refusal, without

FRESH = Position.deal(1).to_json()
HIDDEN_ENDGAME = Position.parse(ENDGAME).view().to_json()
BRISQUES_IN_THE_OTHER_HAND = opening("AS AH AD AC 7S", announced=[[], ["quinte"]])
MONDOUBLEAU = {"rules": "mondoubleau", "trump": "C", "hands": ["7S", "8S"], "announced": [["mariage:C"], ["tierce:H"]]}


def piles(positions):
    won = [[], []]
    for before, after in pairwise(positions):
        won[after.leader] += after.played[len(before.played) :]
    return won


@pytest.mark.parametrize("seed", range(20))
def test_every_position_of_a_real_deal_is_read_back_without_a_warning(seed):
    for position in random_deal(seed)[0]:
        for seen in (position, position.view(0), position.view(1)):
            read = Position.parse(seen.to_json())
            assert (read, read.warnings) == (seen, ())


@pytest.mark.parametrize("seed", range(30))
def test_absent_keys_are_worked_out(seed):
    positions = random_deal(seed)[0]
    for index, position in enumerate(positions):
        full = position.to_json()
        assert set(Position.parse(without(full, "played")).played) == set(position.played)
        view = position.view()
        assert Position.parse(without(view.to_json(), "talon", "shown")).hands == view.hands
        assert Position.parse(without(view.to_json(), "talon")) == view
        from_piles = without(full, "played", "points") | {"won": piles(positions[: index + 1])}
        in_trumps = [name for name in sum(position.announced, ()) if name[-1] == position.trump]
        if position.rules.variant == "mondoubleau" and len(in_trumps) > 1:
            assert refusal(from_piles).field == "points"
        else:
            read = Position.parse(from_piles)
            assert (read.points, read.warnings) == (position.points, ())


def test_shown_cards_follow_from_announcements_and_from_cards_beside_a_question_mark():
    assert Position.parse(VIEW).shown == (("KC",), ("QH",))
    assert Position.parse(VIEW | {"hands": ["?????", VIEW["hands"][1]]}) == Position.parse(VIEW)
    position = Position.parse(VIEW | {"shown": ["JS", ""]})
    assert position.hands[0] == ("JS", "KC", "?", "?", "?")
    assert position.shown[0] == ("JS", "KC")


def test_a_fresh_view_needs_no_played_if_its_talon_is_full():
    position = Position.parse(without(opening("AS AH AD AC 7S", talon=21), "played"))
    assert (position.to_draw, position.trump, position.warnings) == (22, "H", ())


def test_nulls_and_the_users_own_keys_change_nothing():
    extra = dict.fromkeys(("turn_up", "talon", "played", "won", "shown", "leader", "trick", "moves", "rules"))
    assert Position.parse(ENDGAME | extra | {"comment": [1], "x_id": 4, "format": "1"}) == Position.parse(ENDGAME)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        (without(ENDGAME, "points"), "both seats count from 0"),
        (ENDGAME | {"points": [30, 40]}, "add up to 70, but the cards played and the announcements make 66"),
        (ENDGAME | {"points": [50, 36], "announced": [["mariage:S"], []]}, "none of its cards has been played"),
        (MONDOUBLEAU | {"trump": "D", "points": [100, 70]}, "nothing in that suit"),
        (without(VIEW, "played") | {"won": ["", VIEW["played"]], "points": [20, 0]}, "seat 1 has 0 points"),
    ],
)
def test_warnings(position, words):
    (warning,) = Position.parse(position).warnings
    assert words in warning


def test_mondoubleau_scores_plain_the_announcement_that_fixed_trumps():
    played = Position.parse(MONDOUBLEAU).played
    with_piles = MONDOUBLEAU | {"won": [played, []]}
    assert Position.parse(with_piles).points == (120 + 20, 30)
    twice = {"rules": {"preset": "mondoubleau", "repeat": True}, "announced": [["tierce:C", "mariage:C"], []]}
    assert refusal(with_piles | twice).field == "points"


@pytest.mark.parametrize(
    ("position", "code", "field", "words"),
    [
        (ENDGAME | {"hands": [["KS", "QS"], ["AS", "ks"]]}, "duplicate_card", "hands[1][1]", "KS"),
        (VIEW | {"talon": ["7H"]}, "duplicate_card", "talon[0]", "turn_up"),
        (VIEW | {"played": VIEW["played"].replace("7S", "KS")}, "duplicate_card", "played[0]", "hands[1][0]"),
        (ENDGAME | {"trick": ["QC"]}, "duplicate_card", "trick[0]", "QC"),
        (ENDGAME | {"hands": ["KS QS", "AS"]}, "wrong_count", "hands", "2 and 1"),
        (ENDGAME | {"hands": ["KS QS", "AS"], "trick": "7S"}, "wrong_count", "hands", "leader, seat 0"),
        (ENDGAME | {"hands": ["7S 8S 9S JS QS KS", "7H 8H 9H JH QH KH"]}, "wrong_count", "hands[0]", "not 6"),
        (ENDGAME | {"trick": ["7S", "8S"]}, "wrong_count", "trick", "7S 8S"),
        (ENDGAME | {"trick": ["?"]}, "unknown_card", "trick[0]", "must be named"),
        (ENDGAME | {"turn_up": "7H"}, "wrong_count", "talon", "talon is empty"),
        (ENDGAME | {"turn_up": "7H", "talon": "7S 8S"}, "wrong_count", "talon", "even"),
        (ENDGAME | {"talon": "7S 8S"}, "missing_key", "turn_up", "drawn last"),
        (ENDGAME | {"turn_up": "7H", "talon": "7S", "hands": ["KS", "AS"]}, "wrong_count", "hands", "5 cards"),
        (ENDGAME | {"played": "7S 8S"}, "wrong_count", "played", "12 cards, not 32"),
        (VIEW | {"talon": 3}, "wrong_count", "played", "34 cards"),
        (without(VIEW, "played") | {"talon": 22}, "wrong_count", "talon", "33 cards"),
        (VIEW | {"talon": 23}, "out_of_range", "talon", "23"),
        (VIEW | {"talon": True}, "out_of_range", "talon", "True"),
        (without(VIEW, "played"), "missing_key", "played", "required"),
        (VIEW | {"won": ["7S 9D", ""]}, "conflict", "won", "different"),
        (VIEW | {"trump": "S"}, "wrong_turn_up", "turn_up", "7H is not a trump"),
        (VIEW | {"turn_up": "?"}, "unknown_card", "turn_up", "must be named"),
        (FRESH | {"rules": "mondoubleau"}, "wrong_turn_up", "turn_up", "no turn-up"),
        (without(ENDGAME, "trump"), "missing_key", "trump", "trump suit"),
        (ENDGAME | {"trump": "X"}, "unknown_value", "trump", "S, H, D, C"),
        (without(ENDGAME, "hands"), "missing_key", "hands", "required"),
        (ENDGAME | {"hands": ["7S", "8S", "9S", "JS"]}, "wrong_type", "points", "4 entries"),
        (ENDGAME | {"hands": ENDGAME["hands"][0]}, "wrong_type", "hands", "each seat"),
        (ENDGAME | {"hands": ["KS QS 10H", "AS 6H JH"]}, "unknown_card", "hands[1]", "'6H"),
        (ENDGAME | {"format": 2}, "unsupported", "format", "format 1"),
        (ENDGAME | {"points": [-1, 0]}, "out_of_range", "points[0]", "0 to 999"),
        (ENDGAME | {"points": [0, 30.5]}, "out_of_range", "points[1]", "30.5"),
        (ENDGAME | {"leader": 2}, "unknown_value", "leader", "0, 1"),
        (ENDGAME | {"leader": True}, "unknown_value", "leader", "0, 1"),
        (ENDGAME | {"chouine": False}, "unknown_value", "chouine", "0, 1"),
        (ENDGAME | {"chouine": 0}, "impossible_announcement", "chouine", "seat 0"),
        (ENDGAME | {"names": ["Anne", None]}, "wrong_type", "names[1]", "a name"),
        (ENDGAME | {"turnup": "7H"}, "unknown_key", "turnup", "'turn_up'"),
        (ENDGAME | {"Atout": "H"}, "unknown_key", "Atout", "'trump'"),
        (ENDGAME | {"zzz\x1b": 1}, "unknown_key", "zzz\\x1b", "hands, talon"),
        ({"deals": []}, "unknown_key", "deals", "match"),
        (ENDGAME | {"rules": "belote"}, "unknown_value", "rules", "lavardin, pagat, mondoubleau"),
        (ENDGAME | {"rules": {"quinte": 60}}, "unknown_value", "rules.quinte", "50, 100"),
        (ENDGAME | {"rules": {"quint": 50}}, "unknown_key", "rules.quint", "'quinte'"),
        (ENDGAME | {"announced": [["mariage"], []]}, "unknown_value", "announced[0][0]", "mariage:S"),
        (ENDGAME | {"announced": [[], ["mariage:S"]]}, "impossible_announcement", "announced[1][0]", "other hand"),
        (
            ENDGAME | {"announced": [["mariage:H", "tierce:H"], []]},
            "impossible_announcement",
            "announced[0][1]",
            "both",
        ),
        (ENDGAME | {"announced": [["quinte"], ["quinte"]]}, "impossible_announcement", "announced[1][0]", "both"),
        (opening("7S 8S 9S 7D 8D", "KH", announced=[[], ["mariage:H"]]), "impossible_announcement", None, "turn-up"),
        (
            VIEW | {"talon": ["JH"], "announced": [[], ["tierce:H"]]},
            "impossible_announcement",
            None,
            "JH is in the tal",
        ),
        (BRISQUES_IN_THE_OTHER_HAND, "impossible_announcement", "announced[1]", "five brisques"),
        (ENDGAME | {"shown": [["AS"], []]}, "impossible_card", "shown[0][0]", "AS is in the other hand"),
        (HIDDEN_ENDGAME | {"shown": [[], ["7S"]]}, "impossible_card", "shown[1][0]", "already been played"),
        (VIEW | {"shown": ["JS JH 8D JD KD", ""]}, "impossible_card", "shown[0][4]", "KD"),
    ],
)
def test_impossible_positions(position, code, field, words):
    error = refusal(position)
    assert (error.code, error.field) == (code, field or error.field)
    assert words in error.message
    with speaking("fr"):
        assert refusal(position).message != error.message


@pytest.mark.parametrize("announced", [[["mariage:D"], ["tierce:D"]], [["mariage:D", "mariage:D"], []]])
def test_repeat_does_not_allow_what_the_cards_cannot_make(announced):
    position = {"rules": {"repeat": True}, "trump": "H", "hands": ["7S", "8S"]}
    assert Position.parse(position | {"announced": [["tierce:D", "mariage:D"], []]}).announced[1] == ()
    assert refusal(position | {"announced": announced}).code == "impossible_announcement"


def test_rules():
    assert read_rules(" Pagat") == Rules(quinte=100)
    assert read_rules({"preset": "pagat", "repeat": "true"}) == Rules(quinte=100, repeat=True)
    assert read_rules({"quinte": "100", "overtake": "ALWAYS"}) == Rules(quinte=100, overtake="always")
    assert Position.parse(ENDGAME | {"rules": "pagat"}, rules=Rules(repeat=True)).rules == Rules(repeat=True)


def test_limits():
    assert read_limit({"ms": "50", "seed": 2.0, "threads": None}) == Limit(ms=50, seed=2)
    assert refusal({"threads": 10**6}, read_limit).field == "limit.threads"
    assert "'samples'" in refusal({"sample": 3}, read_limit).message
    assert refusal(100, read_limit).code == "wrong_type"


def test_errors_are_value_errors_that_pickle():
    error = pickle.loads(pickle.dumps(refusal(ENDGAME | {"leader": 2})))
    assert isinstance(error, ValueError)
    assert (error.code, error.field) == ("unknown_value", "leader")
