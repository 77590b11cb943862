"""What a front end asks so as to hold no rule: the parts of a score, notes made a record, sentences translated."""

import copy
import json
import random
from functools import reduce

import pytest

from chouine import ChouineError, Position, Rules
from chouine.protocol import dispatch
from tests.protocol.harness import HIDDEN

WORTH = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}


def random_deal(seed, preset="lavardin"):
    chance, start, moves = random.Random(seed), Position.deal(seed, rules=Rules.preset(preset)), []
    position = start
    while not position.is_over:
        legal = sorted(position.legal_moves())
        moves.append(chance.choice([move for move in legal if "+" in move or move == "exchange"] or legal))
        position = position.play(moves[-1])
    return start.to_json() | {"moves": moves}


@pytest.mark.parametrize("preset", ["lavardin", "pagat", "mondoubleau"])
def test_the_count_adds_up_from_the_tricks_and_the_calls(preset):
    for seed in range(20):
        table = dispatch("apply", {"position": random_deal(seed, preset)})
        assert table["dealer"] == 1
        for seat, parts in enumerate(table["count"]):
            won = [card for trick in table["tricks"] if trick["winner"] == seat for card in trick["cards"]]
            assert parts["cards"] == sum(WORTH.get(card[:-1], 0) for card in won)
            assert parts["announcements"] == sum(call["points"] for call in table["calls"] if call["player"] == seat)
            assert parts["last_trick"] == 10 * (len(table["tricks"]) == 16 and table["tricks"][-1]["winner"] == seat)
            assert sum(parts.values()) == table["points"][seat]


def offers(position):
    table = dispatch("apply", {"position": position})
    return {call["move"]: (call["points"], call["fixes_trumps"]) for call in table["offers"]}


def test_an_announcement_on_offer_has_its_value_and_says_whether_it_fixes_trumps():
    hands = ["KH QH JH 7S 8S", "KS QS 7C 8C 9C"]
    assert offers({"turn_up": "9H", "hands": hands, "played": []})["JH+tierce"] == (60, False)
    mondoubleau = {"rules": "mondoubleau", "hands": hands, "played": []}
    assert offers(mondoubleau)["KH+mariage"] == (20, True)
    assert offers(mondoubleau | {"moves": ["7S"]}) == {"KS+mariage": (20, False), "QS+mariage": (20, False)}


def test_a_chouine_that_loses_still_has_its_claimant():
    position = {"trump": "H", "hands": ["AS 10S KS QS JS", "AH 10H KH QH JH"], "moves": ["chouine"]}
    table = dispatch("apply", {"position": position})
    assert (table["claimant"], table["winner"]) == (0, 1)


def as_noted(record):
    """The start as seat 0 saw it, and its notes."""
    transcript = dispatch("transcribe", {"position": record})
    notes = transcript["notes"]
    for turns, trick in zip(notes, transcript["tricks"], strict=True):
        turns[0]["draw"] = trick["given"][0]
    return Position.parse(record | {"moves": []}).view(0).to_json(), notes


def transcribe(start, notes):
    return dispatch("transcribe", {"position": start, "notes": notes, "drawers": [0]})


@pytest.mark.parametrize("preset", ["lavardin", "mondoubleau"])
def test_true_notes_give_the_deal_and_any_slip_gives_a_legal_record(preset):
    for seed in range(12):
        record, chance = random_deal(seed, preset), random.Random(seed)
        start, notes = as_noted(record)
        whole = transcribe(start, notes)
        assert (whole["record"]["moves"], whole["question"], whole["misfits"]) == (record["moves"], None, [])

        slipped = copy.deepcopy(notes)
        trick, seat = chance.randrange(len(notes)), chance.randrange(2)
        slipped[trick][seat]["move"] = None
        question = transcribe(start, slipped)["question"]
        assert (question["trick"], question["seat"]) == (trick, seat)
        assert notes[trick][seat]["move"] in question["choices"]
        slipped[trick][seat]["move"] = chance.choice([move for move in question["choices"] if move != "exchange"])
        transcript = transcribe(start, slipped)
        assert dispatch("apply", {"position": transcript["record"]})["position"] == transcript["position"]


def test_later_notes_stand_when_a_correction_changes_who_leads():
    notes = [[{"move": "8C", "draw": "AD"}, {"move": "7C"}], [{"move": "AD", "draw": "?"}, {"move": "7D"}]]
    assert transcribe(HIDDEN, notes)["record"]["moves"] == ["8C", "7C", "AD", "7D"]
    notes[0][1]["move"] = "AC"
    assert transcribe(HIDDEN, notes)["record"]["moves"] == ["8C", "AC", "7D", "AD"]
    notes[0][1]["move"] = "AD"
    transcript = transcribe(HIDDEN, notes)
    assert transcript["misfits"] == [{"trick": 0, "seat": 0, "part": "draw"}]
    assert transcript["question"]["part"] == "draw"


def test_a_card_stands_without_its_announcement():
    transcript = transcribe(HIDDEN, [[{"move": "KS+tierce"}, {"exchange": True}]])
    assert transcript["record"]["moves"] == ["KS"]
    assert [misfit["part"] for misfit in transcript["misfits"]] == ["announcement", "exchange"]


@pytest.mark.parametrize(
    ("notes", "field"),
    [("KS", "notes"), ([[{"move": "ZZ"}]], "notes[0][0].move"), ([[{}, {"drew": "KS"}]], "notes[0][1].drew")],
)
def test_bad_notes_are_refused_by_name(notes, field):
    with pytest.raises(ChouineError) as caught:
        transcribe(HIDDEN, notes)
    assert caught.value.field == field


def sentences(record, language):
    request = {"position": record, "limit": {"samples": 16, "seed": 1, "threads": 1}, "open_cards": 6}
    review = dispatch("review", request | {"lang": language, "with_messages": True})
    verdicts = [review["turning_point"], *(move["open_cards"] for move in review["moves"])]
    reasons = [reason for move in review["moves"] for reason in move["reasons"]]
    texts = [review["result"], *review["warnings"], *reasons, *(verdict["text"] for verdict in verdicts if verdict)]
    return json.loads(json.dumps({"texts": texts, "messages": review["messages"]}))


@pytest.mark.parametrize(("seed", "names"), [(1, None), (2, ["pique", "A draw, 3 each."]), (3, ["Zoé", "Luc"])])
def test_a_reviews_sentences_are_translated_as_if_it_had_been_asked_in_that_language(seed, names):
    record = random_deal(seed) | {"names": names}
    english, french = sentences(record, "en"), sentences(record, "fr")
    assert dispatch("translate", english | {"lang": "fr"})["texts"] == french["texts"]
    assert dispatch("translate", french)["texts"] == english["texts"]


@pytest.mark.parametrize(("names", "old"), [(None, ["Joueur 1", "Joueur 2"]), (["pique", "cœur"],) * 2])
def test_players_are_renamed_and_nothing_else(names, old):
    record, new = random_deal(1), ["Zoé", "Luc"]
    request = sentences(record | {"names": names}, "fr") | {"lang": "fr", "renamed": dict(zip(old, new, strict=True))}
    assert dispatch("translate", request)["texts"] == sentences(record | {"names": new}, "fr")["texts"]


def test_the_warning_of_an_illegal_move_is_translated_with_its_cards():
    record = {"trump": "H", "hands": ["AS KH", "KS QH"], "points": [0, 0], "moves": ["AS", "QH"]}
    assert dispatch("translate", sentences(record, "en") | {"lang": "fr"})["texts"] == sentences(record, "fr")["texts"]


def test_other_text_is_left_as_it_was():
    texts = ["", "Bien joué, Marcel", "a draw"]
    assert dispatch("translate", {"texts": texts, "messages": {}, "lang": "fr"})["texts"] == texts


def test_a_message_from_outside_is_only_text():
    messages = {"a": {"id": "{name.__class__} {name}", "arguments": {"name": "{name}"}}}
    assert dispatch("translate", {"texts": ["a"], "messages": messages})["texts"] == ["{name.__class__} {name}"]
    swelling = reduce(lambda inner, _depth: {"id": "{a}" * 9, "arguments": {"a": inner}}, range(11), "word")
    for recipe in (swelling, 7, {"id": "a", "plural": "b"}):
        with pytest.raises(ChouineError, match="messages of a result"):
            dispatch("translate", {"texts": ["a"], "messages": {"a": recipe}})
