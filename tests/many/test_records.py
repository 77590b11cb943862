"""Records and matches with three and four players, in JSON and in text."""

from itertools import pairwise

import pytest

from chouine import ChouineError, Position
from chouine.formats.json.record import read_record
from chouine.game.draws import draws_between
from chouine.protocol import dispatch
from tests.many import deals
from tests.records.test_round_trip import round_trip

NAMES = ["Anne", "Bruno", "Chloé", "Denis"]
SHEET = """\
joueurs : Anne, Bruno et Chloé
donneur : Chloé
retourne : 9♥
main Anne : R♠ D♠ 7♥

1. échange R♠ mariage  A♠ trente  8♣  / 7♦
"""


def parsed(text):
    return dispatch("parse", {"text": text})


@pytest.mark.parametrize("seed", range(12))
def test_every_kind_of_record_comes_back_the_same(seed):
    record, language = deals.record(seed, claims=seed % 3), ("en", "fr")[seed // 6]
    seats = len(record["hands"])
    if seed % 5:
        record["names"] = NAMES[:seats]
    assert round_trip(record, language)["position"] == Position.parse(record).to_json()
    one_hand = record | {"hands": [record["hands"][0], *[["?"] * 3] * (seats - 1)], "talon": len(record["talon"])}
    assert round_trip(one_hand, language)["record"]["moves"] == record["moves"]
    drawn = [[] for _seat in range(seats)]
    for before, after in pairwise(read_record(record).positions()):
        for seat, card, _face_down in draws_between(before, after):
            drawn[seat].append(card)
    for noted in ([0], [0, 2]):
        draws = [cards * (seat in noted) for seat, cards in enumerate(drawn)]
        assert round_trip(one_hand | {"draws": draws}, language)["record"].get("draws", drawn) == draws
    for index in range(1, len(record["moves"]), 9):
        later = Position.parse(record | {"moves": record["moves"][:index]}).to_json()
        assert round_trip(later | {"moves": record["moves"][index:]}, language)["over"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("Anne, Bruno et Chloé", "Anne / Bruno / Chloé"),
        ("A♠ trente", "A♠+trente"),
        ("A♠ trente", "A♠ (30)"),
        ("A♠ trente", "A♠ trente (30)"),
        ("A♠ trente  8♣", "Bruno : as de pique, trente ; Chloé : 8 de trèfle"),
        ("/ 7♦", "/ ? ? 7♦"),
        ("D♠ 7♥", "D♠\n7♥"),
    ],
)
def test_a_sheet_as_people_write_it(old, new):
    record = parsed(SHEET.replace(old, new))["record"]
    assert (record["names"], record["leader"]) == (NAMES[:3], 0)
    assert (record["moves"], record["draws"]) == (["exchange", "KS+mariage", "AS+trente", "8C"], [["7D"], [], []])


def test_three_hands_tell_who_plays():
    text = "turn-up: 9H\ndealer: Anne\nhand Anne: KS QS 7H\nhand Bruno: AS 10S AH\nhand Chloé: 7C 8C 9C\n1. AS 7C KS"
    assert parsed(text)["record"]["names"] == NAMES[:3]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Bruno et Chloé", "Bruno, Chloé, Denis, Émile", "5 names"),
        ("R♠ mariage", "R♠ tierce", "no tierce with 3 players"),
        ("D♠ 7♥", "D♠ 7♥ 8♥ V♥", "dealt 3 cards, not 5"),
        ("8♣ ", "8♣ 9♣", "a trick has 3 cards"),
        ("/ 7♦", "/ 7♦ 8♦", "say who drew"),
        ("donneur", "manches : 2\ndonneur", "single manche"),
        (SHEET, "retourne : 9♥\n1. R♠ A♠ 8♣", "players: Anne, Bruno, Chloé"),
        (SHEET, "retourne : 9♥\n1. A♠ trente  8♣", "only with three or four"),
    ],
)
def test_slips_are_refused_by_name(old, new, words):
    with pytest.raises(ChouineError, match=words):
        parsed(SHEET.replace(old, new))


def test_thirty_is_still_a_tierce_with_two_players():
    assert parsed("retourne : 9♥\n1. R♠ trente  8♣")["record"]["moves"] == ["KS+tierce", "8C"]


def test_a_name_that_holds_and_stays_one_name():
    record = Position.deal(1).to_json() | {"names": ["Bruno", "Anne et Paul"]}
    assert round_trip(record, "fr")["record"]["names"] == record["names"]


def test_the_deal_passes_to_the_next_seat_unless_it_is_void():
    results = [{"leader": 1, "winner": 2}, {"winner": None}, {"winner": 2}, {"winner": 0}]
    match = {"names": NAMES[:3], "parties": 3, "deals": results}
    standing = dispatch("match", {"match": match})
    assert [deal["dealer"] for deal in standing["deals"]] == [0, 1, 1, 2]
    assert (standing["scores"], standing["next_dealer"], standing["over"]) == ([[1, 0, 2]], 0, False)
    assert standing["text"] == "So far: Anne 1, Bruno 0, Chloé 2."
    results.append({"winner": 2})
    assert dispatch("match", {"match": match})["winner"] == 2
    for each in (match, {"players": 3, "parties": 3, "deals": results}):
        assert round_trip(each, "fr")["record"]["players"] == 3


@pytest.mark.parametrize(
    ("match", "words"),
    [
        ({"players": 4, "manches": 2, "deals": []}, "single manche"),
        ({"players": 5, "deals": []}, "from 2 to 4"),
        ({"players": 3, "deals": [{"winner": 3}]}, "0, 1, 2"),
        ({"players": 3, "deals": [deals.record(1, 4)]}, "same throughout"),
        ({"players": 3, "deals": [{"leader": 0, "winner": 0}, {"leader": 0, "winner": 0}]}, "next player"),
    ],
)
def test_bad_matches_are_refused_by_name(match, words):
    with pytest.raises(ChouineError, match=words):
        dispatch("match", {"match": match})


@pytest.mark.parametrize("seed", range(4))
def test_a_front_end_is_told_all_it_needs(seed):
    record = deals.record(seed)
    seats = len(record["hands"])
    table = dispatch("apply", {"position": record, "view": seats - 1})
    assert [len(trick["cards"]) for trick in table["tricks"]] == [seats] * (32 // seats)
    assert [sum(parts.values()) for parts in table["count"]] == table["points"]
    notes = dispatch("transcribe", {"position": record})["notes"]
    again = dispatch("transcribe", {"position": record | {"moves": []}, "notes": notes})
    assert (again["record"]["moves"], again["misfits"], again["question"]) == (record["moves"], [], None)


@pytest.mark.parametrize("seed", range(4))
def test_the_real_move_is_always_among_those_possible(seed):
    record = deals.record(seed)
    unseen = record | {"hands": [["?"] * 3] * len(record["hands"]), "talon": len(record["talon"])}
    for index, move in list(enumerate(record["moves"]))[-10:]:
        table = dispatch("apply", {"position": unseen | {"moves": record["moves"][:index]}, "possible": True})
        assert move in table["possible"]


def test_two_trentes_that_share_too_few_brisques_are_refused():
    hidden = {"turn_up": "AS", "hands": [["?"] * 3] * 4, "talon": ["AH", "AD", *"?" * 17], "played": []}
    with pytest.raises(ChouineError, match="in no way"):
        Position.parse(hidden | {"leader": 2, "moves": ["10S+trente", "10H+trente"]})
