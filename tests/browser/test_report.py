"""The review as it is shown, in the one-file report."""

import copy
import itertools
import json
import re

import pytest

from chouine.protocol import dispatch
from chouine.text.languages import speaking
from chouine_cli.html.report import render_report
from tests.browser.deals import FAULTS, careless_deal, gappy_match, reviewed_deal
from tests.browser.gestures import choose, downloaded, paste, play
from tests.browser.harness import PHONE, cards_in, control, press, text, texts

MARKUP = "</script><img src=x onerror=alert(1)>{name}<!--"
# What a browser makes of a file, with scripts off. Only the nonce and the spaces between tags may differ.
_PARSED = """file => {
    const page = new DOMParser().parseFromString(file.replaceAll(/nonce-(\\w+)/.exec(file)[1], ""), "text/html");
    const words = node => node.nodeType === Node.TEXT_NODE && node.data.trim() || [];
    const told = node => node.matches("script[type$=json], script[type=importmap]") ? JSON.parse(node.textContent)
        : [...node.childNodes].flatMap(child => child.tagName ? [[child.tagName, child.getAttributeNames().sort()
            .map(name => [name, child.getAttribute(name)]), told(child)]] : words(child));
    return [page.documentElement.lang, told(page.documentElement)];
}"""


def graded(review, grades, seat=None):
    return [index for index, it in enumerate(review["moves"]) if it["grade"] in grades and seat in (None, it["player"])]


def from_the_side_of(seat, language="en"):
    review = copy.deepcopy(reviewed_deal(language))
    return review | {"x_side": review["names"][seat]}


def marked(page, kind):
    return page.locator(f".card.{kind}").evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_the_replay_follows_the_keyboard_and_the_graph_and_marks_the_better_card(read):
    review = from_the_side_of(0)
    page = read(review)
    for key, step in [("ArrowRight", 0), ("ArrowRight", 1), ("End", -1), ("ArrowLeft", -2), ("Home", 0)]:
        page.keyboard.press(key)
        position = review["positions"][step]
        assert (set(cards_in(page, ".near")), cards_in(page, ".trick")) == (
            set(position["hands"][0]),
            position["trick"],
        )

    faults = graded(review, FAULTS, 0)
    assert page.locator(".graph button").count() == len(faults) > 0
    entry = review["moves"][faults[-1]]
    press(page, f"mark-{faults[-1]}")
    assert re.match(
        rf"{entry['grade'].title()} −\d+% · Trick {entry['trick']} · Odile.*, better", text(page, ".verdict")
    )
    assert (marked(page, "wrong"), marked(page, "better")) == (
        [entry["move"].split("+")[0]],
        [entry["best"].split("+")[0]],
    )
    assert entry["reasons"][0][1:] in page.locator(".why").text_content()


def test_it_opens_from_the_side_of_whoever_has_most_to_learn_and_another_can_be_chosen(read):
    for worse in (0, 1):
        review = copy.deepcopy(reviewed_deal())
        review["players"][worse]["own_errors"] = -9
        page = read(review)
        assert text(page, ".near .name") == review["names"][worse]
    choose(page, "side", "0")
    press(page, "fault")
    assert control(page, f"move-{graded(review, FAULTS, 0)[0]}").get_attribute("aria-current") == "true"


def test_no_better_move_is_offered_beside_one_that_loses_nothing(read):
    review = from_the_side_of(0)
    entry = review["moves"][graded(review, FAULTS)[0]]
    entry |= {"grade": "good", "loss": 0.004, "points_lost": None, "missed": None}
    page = read(review)
    press(page, f"move-{review['moves'].index(entry)}")
    assert entry["best"] != entry["move"]
    assert ("better" in text(page, ".dock"), marked(page, "better"), page.locator(".reasons").count()) == (False, [], 0)


def test_the_filter_chooses_the_tricks_listed(read):
    review = reviewed_deal()
    page = read(review)
    assert page.locator(".moves button").count() == len(review["moves"])
    for level in range(len(FAULTS)):
        choose(page, "severity", str(level + 1))
        tricks = sorted({review["moves"][index]["trick"] for index in graded(review, FAULTS[level:])})
        assert texts(page, ".moves tbody th") == list(map(str, tricks))


def test_the_quiz_hides_the_answer_and_accepts_an_equal_move(read):
    review = from_the_side_of(0)
    faults = graded(review, FAULTS, 0)
    entry = review["moves"][faults[0]]
    equal = next(option for option in entry["options"] if option["move"] not in (entry["best"], entry["move"]))
    equal["good"] = True
    page = read(review)
    assert (set(cards_in(page, ".far")), page.locator(".options, .reasons, .better").count()) == ({"?"}, 0)
    press(page, "quiz")
    position = review["positions"][faults[0]]
    assert set(cards_in(page, ".far")) - {"?"} == set(position["shown"][1])
    assert page.locator(".played-cards .token").count() == len(position["played"])
    assert page.locator(".options, .reasons, .better, .graph, .moves, .primary").count() == 0

    play(page, entry["move"])
    assert "is what was played" in text(page, ".status.wrong")
    assert page.locator(".options, .better").count() == 0
    play(page, equal["move"])
    assert "is as good as the best move" in text(page, ".status.right")

    press(page, "next-question")
    play(page, review["moves"][faults[1]]["best"])
    assert "is the best move" in text(page, ".status.right")
    press(page, "next-question", *["reveal", "next-question"] * (len(faults) - 2))
    assert f"Found at the first try: 1 of {len(faults)}." in text(page)


def test_in_french_on_a_phone_by_touch(read):
    page = read(from_the_side_of(0, "fr"), "fr", screen=PHONE)
    assert "toutes mains visibles" in text(page, ".panes")
    page.get_by_role("button", name="Coup suivant").tap()
    assert control(page, "move-0").get_attribute("aria-current") == "true"
    assert "D’après ce que voyait ce joueur" in text(page, ".panes")

    box = page.locator(".middle").bounding_box()
    finger = page.context.new_cdp_session(page)
    for kind, x in [("touchStart", 280), ("touchMove", 200), ("touchMove", 100), ("touchEnd", None)]:
        points = [] if x is None else [{"x": x, "y": box["y"] + 10}]
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    page.wait_for_selector('[data-key="move-1"][aria-current="true"]', state="attached")


@pytest.mark.parametrize("scripts", [True, False])
def test_names_and_comments_stay_text(read, scripts):
    review = copy.deepcopy(reviewed_deal())
    review["comment"] = review["result"] = review["tricks"][0]["comment"] = MARKUP
    review["names"] = [MARKUP, "W" * 60]
    for player, name in zip(review["players"], review["names"], strict=True):
        player["name"] = name
    page = read(review, screen=PHONE, java_script_enabled=scripts)
    assert MARKUP in texts(page, "h2")
    assert MARKUP in page.title()
    if scripts:
        assert texts(page, "blockquote") == [MARKUP]
        press(page, "next")
        assert texts(page, "blockquote") == [MARKUP]
    else:
        assert page.locator("tbody tr").count() == len(graded(review, FAULTS))
    assert page.locator("img").count() == 0


def test_a_match_with_an_unfinished_deal_and_unknown_hands(read):
    record = careless_deal(1)[0]
    unknown = {"turn_up": record["turn_up"], "hands": [["?"] * 5] * 2, "played": [], "moves": record["moves"]}
    begun = careless_deal(2)[0] | {"leader": 1, "moves": []}
    request = {"position": {"names": record["names"], "deals": [unknown, begun]}, "limit": {"samples": 4}}
    review = dispatch("review", request | {"open_cards": 0})
    page = read(review | {"x_side": "Odile"})
    assert "Over all the deals" in text(page)
    press(page, f"move-{graded(review['deals'][0], [None])[0]}")
    assert "This hand was not noted" in text(page, ".why")
    choose(page, "deal", "1")
    assert (set(cards_in(page, ".near")), text(page, ".verdict")) == (
        set(begun["hands"][0]),
        review["deals"][1]["result"],
    )


def test_the_curve_moves_against_each_fault_luck_is_the_rest_and_no_two_marks_overlap(read):
    review = from_the_side_of(0)
    page = read(review)
    curves = page.locator(".graph .curve").evaluate_all("lines => lines.map(line => [...line.points].map(it => it.y))")
    falls = [after - before for before, after in itertools.pairwise(curves[0])]
    losses = [entry["loss"] * (-1 if entry["player"] else 1) for entry in review["moves"]]
    scale = max(falls) / max(losses)
    assert falls == pytest.approx([scale * loss for loss in losses], abs=0.01)
    chances = [review["chances"][0] + (100 - play - luck) / scale for play, luck in zip(*curves, strict=True)]
    assert chances == pytest.approx(review["chances"], abs=0.001)
    boxes = page.locator(".graph button").evaluate_all("marks => marks.map(mark => mark.getBoundingClientRect())")
    for one, other in itertools.combinations(boxes, 2):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= one["height"]


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_pages_button_makes_the_command_lines_report(french, visit, tmp_path, language):
    match = gappy_match([MARKUP[:30], "Marcel"])
    match["deals"][0] |= {
        "moves": match["deals"][0]["moves"][:14],
        "hands": [match["deals"][0]["hands"][0], ["?"] * 5],
        "winner": 1,
    }
    press(french, *["language"] * (language == "en"))
    paste(french, match)
    path = tmp_path / "report.html"
    path.write_bytes(downloaded(french, "share", "save-report").read_bytes())
    shown = text(french, ".dock")

    page = visit(path.as_uri(), offline=True)
    assert text(page, ".dock") == shown
    with speaking(language):
        theirs = render_report(json.loads(page.locator("#review").text_content()))
    blank = page.context.new_page()
    ours, theirs = (blank.evaluate(_PARSED, file) for file in (path.read_text(encoding="utf-8"), theirs))
    assert (
        json.dumps(ours, indent=0, sort_keys=True).splitlines()
        == json.dumps(theirs, indent=0, sort_keys=True).splitlines()
    )
    assert "TD" in str(theirs)
    blank.close()
