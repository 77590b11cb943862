"""Three and four players, on a phone."""

import itertools

import pytest

import chouine
from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import FAULTS, party_deal, unordered
from tests.browser.gestures import (
    act_on,
    choose,
    downloaded,
    drop,
    enter_move,
    follow,
    go,
    paste,
    play_on,
    ranked,
    resume,
    saved_record,
    sit_down,
    start_afresh,
    tap,
)
from tests.browser.harness import (
    PHONE,
    QUICK_REVIEW,
    amend_requests,
    cards_in,
    control,
    press,
    requests_sent,
    text,
    texts,
)


def caption(page):
    return texts(page, ".stock .caption")[-1]


def test_a_manche_for_three_is_played_counted_and_kept(page):
    seed = next(seed for seed in itertools.count() if "chouine" not in Position.deal(seed, players=3).legal_moves())
    go(page, "play")
    amend_requests(page, "deal", seed=seed, leader=0)
    sit_down(page, parties="3", manches="2", players="3")
    assert (cards_in(page, ".far"), caption(page)) == (["?"] * 6, "21 to draw")
    play_on(page)
    match = saved_record(page)
    end = Position.parse(match["deals"][0])
    assert (end.is_over, match["manches"], match["names"]) == (True, 1, ["Player", "West", "East"])
    assert end.chouine is not None or page.locator(".sheet .total td").all_inner_texts() == list(map(str, end.points))
    assert texts(page, ".scoreboard td") == [str(int(seat == end.winner)) for seat in range(3)]

    go(page, "deals")
    export = downloaded(page, "export").read_bytes()
    start_afresh(page)
    drop(page, {"mine.jsonl": export})
    amend_requests(page, "deal", seed=seed)
    act_on(page, "Table of 3", "open", "again")
    dealt = requests_sent(page, "deal")[-1]
    assert (dealt["players"], dealt["leader"]) == (3, 0 if end.winner is None else 1)


def test_with_four_each_card_lies_on_its_players_side_and_the_rules_give_the_engines_figures(page):
    hands = ["AS 10S AD", "KH QH 7C", "7S 8S 9S", "7D 8D 9D"]
    start = Position.parse({"turn_up": "9H", "hands": hands, "talon": 19, "played": [], "leader": 1})
    talon = list(start.unseen)
    go(page, "play")
    resume(page, start.to_json() | {"talon": talon, "moves": ["KH+mariage", "7S", "7D"]})
    assert [cards_in(page, f".far:nth-child({n}) .hand") for n in (1, 2, 3)] == [["QH", "?"], ["?"] * 2, ["?"] * 2]
    west, north, east = (page.locator(f'.trick [data-card="{card}"]').bounding_box() for card in ("KH", "7S", "7D"))
    assert west["x"] + west["width"] / 2 < north["x"] < east["x"] - east["width"] / 2
    press(page, "rules")
    trente = str(start.play("KH+mariage").play("7S").play("7D").play("AS+trente").points[0])
    assert page.locator(".announcements tr", has_text="Trente").locator("td").all_inner_texts()[1:] == [trente] * 2
    press(page, "close", "card-AS")
    assert control(page, "AS+trente").inner_text() == f"Trente {trente}"


def test_a_deal_for_three_is_entered_from_one_seat_and_cut_in_mid_trick(page):
    record, positions = party_deal(3)
    go(page, "enter")
    choose(page, "players", "3")
    control(page, "third").fill("Léa")
    press(page, "begin", *(f"tile-{card}" for card in (positions[0].turn_up, *positions[0].hands[0])))
    assert caption(page) == "21 to draw"
    for index in range(len(record["moves"])):
        enter_move(page, record, positions, index)
    assert text(page, ".question h2") == "The deal is complete."
    saved = saved_record(page)
    assert (saved["moves"], saved["names"][2]) == (record["moves"], "Léa")
    second = next(index for index, at in enumerate(positions) if len(at.played) == 3 and len(at.trick) == 1)
    press(page, f"note-move-1-{positions[second].player}", "cut")
    assert saved_record(page)["moves"] == record["moves"][:second]
    assert page.locator(".notes tbody tr").first.locator(".chip").count() == 1 + (
        "exchange" in record["moves"][3:second]
    )


def test_an_endgame_for_three_is_set_up_and_a_hidden_trick_for_four_is_worked_out(page):
    hands = [["AS", "9H", "10D"], ["10S", "KH", "AD"], ["KS", "QH", "JC"]]
    go(page, "setup")
    choose(page, "players", "3")
    tap(page, *itertools.chain(*hands))
    choose(page, "trump", "H")
    press(page, "analyse")
    expected = chouine.analyse(Position.parse({"trump": "H", "hands": hands, "talon": "7S 7H"}))
    assert ranked(page) == [value.move for value in expected.moves]
    assert "a guarantee, not a forecast" in page.locator("main").inner_text()

    hidden = "&".join(f"hand{seat}=x.x.x" for seat in (1, 2, 3))
    follow(page, f"#setup?players=4&hand0=KS.QS.7C&{hidden}&turn_up=JH&trick=8D.9D&study=1")
    assert "that of Player 3" in page.locator("main").inner_text()
    assert (len(cards_in(page, ".far")), page.locator(".deck-odds").count()) == (7, 3)
    press(page, "odds-3-AH")
    assert requests_sent(page, "analyse")[-1]["assume"] == [{"player": 3, "holds": ["AH"]}]
    press(page, "try-KS+mariage", "tile-7H", "tile-AS")
    assert set(cards_in(page, ".near")) == {"QS", "7C", "AS"}


def test_a_move_of_a_review_opens_with_what_the_others_have_shown_to_lack(page):
    record, positions = party_deal(4)
    step = next(index for index, at in enumerate(positions) if at.lacks and not at.trick)
    paste(page, record)
    assert page.locator(".figures .grade").count() >= 10, "each of the two tables names its grades"
    press(page, f"move-{step}", "to-analysis")
    sent = dispatch("apply", {"position": requests_sent(page, "analyse")[-1]["position"]})["position"]
    seen = positions[step].view().to_json()
    assert {key: unordered(sent[key]) for key in seen} == {key: unordered(seen[key]) for key in seen}


def test_the_report_draws_the_curve_of_any_seat_and_its_quiz_hides_every_other_hand(read):
    review = dispatch("review", {"position": party_deal(3)[0], **QUICK_REVIEW})
    page = read(review, screen=PHONE)
    choose(page, "side", "2")
    page.keyboard.press("End")
    assert caption(page) == "No more draws"
    own = review["players"][2]
    labels = texts(page, ".plot-label")
    play, luck = (float(label.split()[-1].strip("%").replace("−", "-")) / 100 for label in labels)
    assert (play, luck) == pytest.approx((own["own_errors"] + own["opponent_errors"], own["luck"]), abs=0.007)
    press(page, "quiz")
    assert page.locator(".near .name").inner_text() == review["names"][2]
    step = next(index for index, it in enumerate(review["moves"]) if it["player"] == 2 and it["grade"] in FAULTS)
    assert set(cards_in(page, ".far")) - {"?"} == set().union(*review["positions"][step]["shown"][:2])
