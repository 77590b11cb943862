import copy
import itertools

import pytest

from chouine.protocol import dispatch
from chouine.text.languages import speaking
from chouine_cli.html.report import render_report
from tests.browser.deals import careless_deal, reviewed_deal
from tests.browser.harness import PHONE, cards_in, control, overflows, press

FAULTS = ("inaccuracy", "mistake", "blunder")
MARKUP = "</script><img src=x onerror=alert(1)>{name}<!--"


@pytest.fixture
def read(visit, tmp_path):
    def read(review, language="en", **options):
        path = tmp_path / "report.html"
        with speaking(language):
            path.write_text(render_report(review), encoding="utf-8")
        return visit(path.as_uri(), offline=True, **options)

    return read


def graded(review, grades):
    return [index for index, entry in enumerate(review["moves"]) if entry["grade"] in grades]


def play(page, move):
    press(page, move if move in ("exchange", "chouine") else f"card-{move.split('+')[0]}")
    if page.locator(".asking").count():
        press(page, move)


def test_the_replay_follows_the_keyboard_and_the_graph(read):
    review = reviewed_deal()
    page = read(review)
    for key, step in [
        ("ArrowLeft", 0),
        ("ArrowRight", 1),
        ("ArrowRight", 2),
        ("End", -1),
        ("ArrowLeft", -2),
        ("Home", 0),
    ]:
        page.keyboard.press(key)
        position = review["positions"][step]
        assert set(cards_in(page, ".near")) == set(position["hands"][0])
        assert cards_in(page, ".trick") == position["trick"]

    faults = graded(review, FAULTS)
    assert page.locator(".graph button").count() == len(faults) > 0
    press(page, f"mark-{faults[-1]}")
    entry = review["moves"][faults[-1]]
    verdict = page.locator(".panel", has_text="Better:").inner_text()
    assert f"Winning chances given up: {entry['loss']:.1%}" in verdict
    assert entry["reasons"][0][1:] in verdict


def test_the_filters_choose_the_moves_listed(read):
    review = reviewed_deal()
    page = read(review)
    press(page, "uncover")
    assert page.locator(".moves li").count() == len(review["moves"])
    for level, severity in enumerate(FAULTS):
        press(page, f"severity-{severity}")
        assert page.locator(".moves li").count() == len(graded(review, FAULTS[level:]))
    press(page, "severity-inaccuracy", "player-1")
    assert page.locator(".moves li").count() == sum(review["players"][1]["grades"][grade] for grade in FAULTS)


def test_the_quiz_hides_the_answer_and_accepts_an_equal_move(read):
    review = copy.deepcopy(reviewed_deal())
    faults = [index for index in graded(review, FAULTS) if review["moves"][index]["player"] == 0]
    entry = review["moves"][faults[0]]
    equal = next(option for option in entry["options"] if option["move"] not in (entry["best"], entry["move"]))
    equal["good"] = True
    page = read(review)
    press(page, "quiz")
    shown = review["positions"][faults[0]]["shown"][1 - entry["player"]]
    assert set(cards_in(page, ".far")) - {"?"} == set(shown)
    assert page.locator(".options, .reasons, .marked, .graph, .moves").count() == 0

    play(page, entry["move"])
    assert "is what was played" in page.locator(".feedback").inner_text()
    assert page.locator(".options").count() == 0
    play(page, equal["move"])
    assert "is as good as the best move" in page.locator(".feedback").inner_text()

    press(page, "next-question")
    play(page, review["moves"][faults[1]]["best"])
    assert "is the best move" in page.locator(".feedback").inner_text()
    press(page, "next-question", *["reveal", "next-question"] * (len(faults) - 2))
    assert f"Found at the first try: 1 of {len(faults)}." in page.locator("main").inner_text()


def test_in_french_on_a_phone_by_touch(read):
    review = reviewed_deal("fr")
    page = read(review, "fr", screen=PHONE)
    assert "Légende" in page.locator("main").inner_text()
    page.get_by_role("button", name="Coup suivant").tap()
    assert control(page, "move-1").get_attribute("aria-current") == "true"

    page.evaluate("scrollTo(0, 0)")
    box = page.locator(".middle").bounding_box()
    finger = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 280), ("touchMove", 200), ("touchMove", 100), ("touchEnd", None)]:
        points = [] if x is None else [{"x": x, "y": box["y"] + 10}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_selector('[data-key="move-2"][aria-current="true"]')
    press(page, "fault")
    assert not overflows(page)


@pytest.mark.parametrize("scripts", [True, False])
def test_names_and_comments_stay_text(read, scripts):
    review = copy.deepcopy(reviewed_deal())
    review["comment"] = review["result"] = review["tricks"][0]["comment"] = MARKUP
    review["names"] = [MARKUP, "W" * 60]
    for player, name in zip(review["players"], review["names"], strict=True):
        player["name"] = name
    page = read(review, screen=PHONE, java_script_enabled=scripts)
    assert page.locator("h2").first.inner_text() == MARKUP
    assert MARKUP in page.title()
    assert page.locator("img").count() == 0
    if scripts:
        press(page, "uncover")
        assert page.locator("blockquote").all_inner_texts() == [MARKUP, MARKUP]
        assert not overflows(page)
    else:
        assert page.locator("tbody tr").count() == len(graded(review, FAULTS))


def test_a_match_with_an_unfinished_deal_and_unknown_hands(read):
    record, positions = careless_deal(1)
    unknown = {"turn_up": record["turn_up"], "hands": [["?"] * 5] * 2, "played": [], "moves": record["moves"]}
    begun = careless_deal(2)[0] | {"leader": 1, "moves": []}
    request = {"position": {"names": record["names"], "deals": [unknown, begun]}, "limit": {"samples": 4}}
    review = dispatch("review", request | {"open_cards": 0})
    page = read(review)
    press(page, "next", f"move-{graded(review['deals'][0], [None])[0]}")
    assert "This hand was not noted, and too little follows" in page.locator("main").inner_text()
    assert "Over all the deals" in page.locator("main").inner_text()
    control(page, "deal").select_option("1")
    assert set(cards_in(page, ".near")) == set(begun["hands"][0]) != set(positions[0].hands[0])
    assert "The record stops here" in page.locator("main").inner_text()


def test_before_the_quiz_no_answer_or_hand_is_on_show_and_in_it_the_cards_played_are(read):
    review = reviewed_deal()
    page = read(review, screen=PHONE)
    assert set(cards_in(page, ".hand")) == {"?"}
    assert page.locator(".options, .reasons, .marked").count() == 0
    assert review["turning_point"]["text"] not in page.locator("main").inner_text()

    press(page, "quiz-1")
    for index in graded(review, FAULTS):
        if review["moves"][index]["player"] == 1:
            position = review["positions"][index]
            assert set(cards_in(page, ".far")) - {"?"} == set(position["shown"][0])
            assert page.locator(".played-cards .token").count() == len(position["played"])
            assert page.locator(".primary").count() == 0
            press(page, "reveal", "next-question")


def test_no_two_marks_of_the_graph_overlap(read):
    page = read(reviewed_deal(), screen=PHONE)
    boxes = page.locator(".graph button").evaluate_all("marks => marks.map(mark => mark.getBoundingClientRect())")
    for one, other in itertools.combinations(boxes, 2):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= one["height"]


def test_the_curve_moves_against_each_fault_and_luck_is_the_rest(read):
    review = reviewed_deal()
    page = read(review, screen=PHONE)
    curves = page.locator(".graph .curve").evaluate_all("lines => lines.map(line => [...line.points].map(it => it.y))")
    falls = [after - before for before, after in itertools.pairwise(curves[0])]
    losses = [entry["loss"] * (-1 if entry["player"] else 1) for entry in review["moves"]]
    scale = max(falls) / max(losses)
    assert falls == pytest.approx([scale * loss for loss in losses], abs=0.01)
    chances = [review["chances"][0] + (100 - play - luck) / scale for play, luck in zip(*curves, strict=True)]
    assert chances == pytest.approx(review["chances"], abs=0.001)
