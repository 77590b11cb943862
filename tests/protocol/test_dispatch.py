import subprocess
import sys
import threading

import pytest

from chouine import ChouineError, Position
from chouine.game.cards import DECK
from chouine.game.native import kernel
from chouine.protocol import dispatch
from tests.protocol.harness import ENDGAME, HIDDEN, LONG_COUNT, OPENING, whole_deal

SEEDED = {"samples": 20, "seed": 3}


def refusal(op, request, **options):
    with pytest.raises(ChouineError) as caught:
        dispatch(op, request, **options)
    return caught.value


def table(position, **keys):
    return dispatch("apply", {"position": position, **keys})


@pytest.mark.parametrize(
    ("op", "request_", "code", "field"),
    [
        ("analyze", {}, "unknown_value", "op"),
        ("legal", [], "wrong_type", None),
        ("legal", {}, "missing_key", "position"),
        ("legal", ENDGAME, "missing_key", "position"),
        ("legal", {"position": "/etc/hostname"}, "wrong_type", "position"),
        ("legal", {"position": ENDGAME, "limit": {}}, "unknown_key", "limit"),
        ("legal", {"position": ENDGAME, "lang": "de"}, "unknown_value", "lang"),
        ("legal", {"position": HIDDEN | {"leader": 1}}, "hidden_hand", "hands[1]"),
        ("apply", {"position": ENDGAME, "view": 2}, "out_of_range", "view"),
        ("perft", {"position": OPENING}, "missing_key", "depth"),
        ("perft", {"position": OPENING, "depth": 15}, "out_of_range", "depth"),
        ("perft", {"position": OPENING, "depth": -1}, "out_of_range", "depth"),
        ("perft", {"position": OPENING, "depth": True}, "out_of_range", "depth"),
        ("perft", {"position": HIDDEN, "depth": 2}, "hidden_cards", "position"),
        ("deal", {"to_draw": 7}, "unknown_value", "to_draw"),
        ("deal", {"to_draw": 24}, "out_of_range", "to_draw"),
        ("deal", {"seed": 1.5}, "out_of_range", "seed"),
        ("deal", {"rules": "belote"}, "unknown_value", "rules"),
        ("analyse", {"position": ENDGAME, "method": ["exact"]}, "unknown_value", "method"),
        ("analyse", {"position": ENDGAME, "fair": "perhaps"}, "unknown_value", "fair"),
        ("analyse", {"position": ENDGAME, "limit": {"ms": 0}}, "out_of_range", "limit.ms"),
        ("play", {"position": ENDGAME, "allow": ["AS", "ZZ"]}, "unknown_move", "allow[1]"),
        ("play", {"position": ENDGAME, "allow": ["Rp", "AC"]}, "ambiguous", "allow[1]"),
        ("play", {"position": ENDGAME, "level": 6}, "unknown_value", "level"),
        ("play", {"position": ENDGAME, "level": True}, "unknown_value", "level"),
    ],
)
def test_a_bad_request_is_refused_by_name(op, request_, code, field):
    error = refusal(op, request_)
    assert (error.code, error.field) == (code, field)


def test_null_and_the_users_own_keys_change_nothing():
    extras = {"view": None, "lang": None, "comment": "mine", "x_table": 4}
    assert table(ENDGAME, **extras) == table(ENDGAME)


@pytest.mark.parametrize("lang", ["fr", "FR", "fr-BE", "fr_FR"])
def test_a_request_chooses_its_language_for_itself_alone(lang):
    assert refusal("legal", {"lang": lang}).message == "il manque la clé position dans la requête"
    assert refusal("legal", {}).message == "the request needs the key position"


def test_every_level_that_version_lists_plays_by_number_and_by_name():
    levels = dispatch("version", {})["levels"]
    assert [level["level"] for level in levels] == [1, 2, 3, 4, 5]
    for level in levels:
        by_number, by_name = (
            dispatch("play", {"position": HIDDEN, "level": level[key], "limit": SEEDED})["moves"]
            for key in ("level", "name")
        )
        assert by_number == by_name
        assert table(HIDDEN | {"moves": by_name})["player"] == 1


def test_a_fresh_deal_tells_the_seed_that_repeats_it():
    first, second = dispatch("deal", {}), dispatch("deal", {})
    assert first != second
    assert dispatch("deal", {"seed": first["seed"]}) == first


@pytest.mark.parametrize("rules", ["lavardin", "mondoubleau"])
@pytest.mark.parametrize("to_draw", range(0, 23, 2))
def test_a_deal_stops_at_the_cards_to_draw_with_totals_that_add_up(rules, to_draw):
    request = {"seed": to_draw, "rules": rules, "to_draw": to_draw}
    dealt = dispatch("deal", request)
    state = table(dealt["position"])
    assert (state["to_draw"], state["over"], state["warnings"], state["unseen"]) == (to_draw, False, [], [])
    assert dispatch("deal", request) == dealt


def test_the_leader_of_a_deal_moves_first():
    assert table(dispatch("deal", {"leader": 1})["position"])["player"] == 1


def test_apply_tells_each_trick_and_the_end():
    state = table(ENDGAME | {"moves": "7D AD 10S AS KH QH"})
    assert state["tricks"] == [
        {"leader": 0, "cards": ["7D", "AD"], "winner": 1, "points": [40, 52]},
        {"leader": 1, "cards": ["10S", "AS"], "winner": 0, "points": [61, 52]},
        {"leader": 0, "cards": ["KH", "QH"], "winner": 0, "points": [78, 52]},
    ]
    assert (state["over"], state["winner"], state["points"]) == (True, 0, [78, 52])
    assert (state["player"], state["legal"]) == (None, [])


def test_an_exchange_before_the_reply_is_no_part_of_the_trick():
    state = table(HIDDEN | {"leader": 1, "moves": ["AS", "exchange", "9H"]})
    assert state["tricks"] == [{"leader": 1, "cards": ["AS", "9H"], "winner": 0, "points": [11, 0]}]


def test_a_view_hides_the_other_hand_and_the_talon():
    view = table(OPENING, view=1)["view"]
    assert (view["hands"], view["talon"]) == ([["?"] * 5, OPENING["hands"][1]], 21)


def test_a_hidden_hand_has_possible_moves_but_no_legal_ones():
    state = table(HIDDEN | {"leader": 1}, possible=True)
    assert state["legal"] is None
    assert {move for move in state["possible"] if move[-1].isupper()} == set(state["unseen"])
    assert {"KD+mariage", "AD+quarteron", "AH+quinte", "chouine"} <= set(state["possible"])
    assert not {"JS+tierce", "exchange", "JD+mariage"} & set(state["possible"])


def test_a_hand_that_did_not_follow_a_suit_is_not_offered_it_later():
    played = [card for card in DECK if card not in ("AS", "KS", "7D", "8D", "9D", "7C")]
    record = {"trump": "H", "hands": ["? ? ?", "? ? ?"], "played": played, "moves": ["AS", "7D", "7C"]}
    assert table(record, possible=True)["possible"] == ["9D", "8D"]


def test_au_sept_is_called_once_and_only_while_the_seven_could_be_exchanged():
    calls = set()
    for seed in range(12):
        record = whole_deal(seed)
        called = [n for n in range(18, 25) if table(record | {"moves": record["moves"][:n]})["au_sept"]]
        seven = "7" + record["trump"]
        still_out = seven != record["turn_up"] and not {seven, "exchange"} & set(record["moves"][:20])
        assert called == ([20] if still_out else [])
        calls.add(still_out)
    assert calls == {False, True}


def test_perft_in_parts_counts_what_the_kernel_counts_in_one():
    position = dispatch("deal", {"seed": 1, "to_draw": 2})["position"]
    board = Position.parse(position)
    for depth in range(15):
        assert dispatch("perft", {"position": position, "depth": depth})["count"] == kernel.perft(board, depth)


def test_a_stopped_count_is_an_error_not_a_smaller_count():
    stop = threading.Event()
    threading.Timer(0.02, stop.set).start()
    assert refusal("perft", LONG_COUNT, stop=stop).code == "stopped"


@pytest.mark.parametrize(("op", "key"), [("review", "position"), ("parse", "text"), ("match", "match")])
@pytest.mark.parametrize(
    "document",
    ["a line of prose\n" * 50_000, ("word " * 300 + "\n") * 500, {"deals": [{"winner": None}] * 50_000}],
    ids=["lines", "words", "deals"],
)
def test_a_document_far_longer_than_any_match_is_refused(op, key, document):
    key = "position" if key == "text" and isinstance(document, dict) else key
    assert refusal(op, {key: document}).code == "too_large"


def test_analyse_passes_on_its_options():
    def analysis(**keys):
        return dispatch("analyse", {"position": ENDGAME, **keys})

    assert len(analysis()["moves"]) == 3
    assert len(analysis(only="best")["moves"]) == 1
    assert {value["move"] for value in analysis(allow=["roi de cœur", "7♦"])["moves"]} == {"KH", "7D"}
    assert analysis(position=OPENING, fair=True, limit=SEEDED)["method"] == "playout"


def test_an_empty_allow_is_not_an_absent_one():
    assert refusal("play", {"position": ENDGAME, "allow": []}).field == "allow"


def test_answering_an_endgame_loads_no_heavy_library():
    script = f"""
import sys
from chouine.protocol import dispatch
dispatch("analyse", {{"position": {ENDGAME}}})
heavy = {{"msgspec", "starlette", "uvicorn", "jinja2", "rich", "numpy", "asyncio", "chouine.review"}}
print(*heavy.intersection(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split() == []
