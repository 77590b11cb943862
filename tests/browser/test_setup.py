import pytest

import chouine
from chouine import Position
from chouine.protocol import dispatch
from tests.browser.gestures import choose, ranked, tap
from tests.browser.harness import PHONE, QUICK, REFUSALS, amend_requests, cards_in, control, press, settle, text

ENDGAME = {"trump": "H", "hands": [["AS", "9H", "7D"], ["10S", "KH", "AD"]], "points": [40, 44]}


def test_a_position_is_set_up_shared_and_followed_to_its_end(visit, address):
    page = visit(address + "#setup")
    press(page, *(f"tile-{card}" for card in ENDGAME["hands"][0]), "hand1", *["hand1-0"] * 5)
    press(page, *(f"tile-{card}" for card in ENDGAME["hands"][1]))
    control(page, "rest").select_option("played")
    control(page, "trump").select_option("H")
    for seat, points in enumerate(ENDGAME["points"]):
        control(page, f"points{seat}").fill(str(points))
    press(page, "analyse")
    expected = chouine.analyse(Position.parse(ENDGAME))
    assert ranked(page) == [value.move for value in expected.moves]

    friend = visit(page.url, screen=PHONE, locale="fr-FR")
    assert ranked(friend) == ranked(page)
    assert f"{abs(expected.margin)} pts" in friend.locator(".ranking button").first.inner_text()
    assert friend.get_by_role("button", name="as de pique", exact=True).count() >= 1

    other = expected.moves[-1].move
    press(friend, f"card-{other}")
    assert cards_in(visit(friend.url), ".trick") == [other]
    press(friend, "back", f"line-{len(expected.line) - 1}")
    far, near = map(int, friend.locator(".plate b").all_inner_texts())
    assert near - far == expected.margin


def test_unknown_cards_give_an_estimate_and_are_asked_for_along_a_line(visit, address):
    page = visit(address + "#setup")
    amend_requests(page, "analyse", limit={"samples": 8, "seed": 1})
    press(page, *(f"tile-{card}" for card in ("KS", "QS", "7H", "9D", "AC")), "turn_up", "tile-JH", "analyse")
    assert "estimated" in text(page, ".next")
    assert {"exchange", "KS+mariage", "9D"} < set(ranked(page))

    press(page, "try-exchange", "back", "try-KS+mariage", "tile-8D")
    assert text(page, ".next h2") == "Which card does Player 1 draw?"
    press(page, "tile-10C")
    friend = visit(page.url)
    assert set(cards_in(friend, ".near")) == set(ranked(friend)) == {"QS", "JH", "9D", "AC", "10C"}


def test_impossible_positions_are_explained_and_kept_and_a_damaged_link_is_not_misread(visit, address):
    page = visit(address + "#setup?hand0=AS.KS&hand1=AS.7D&trump=H&rest=played&study=1", expected=REFUSALS)
    assert "in two places" in page.locator(".fault").inner_text()
    assert cards_in(page, ".places") == ["AS", "KS", "AS", "7D"]

    page.goto(address + "#setup?hand0=AS&hand1=7D&rest=played&study=1")
    page.wait_for_selector('.fault:text-is("Place the turn-up, or choose trumps.")')
    press(page, "close")
    control(page, "trump").select_option("H")
    press(page, "hand0", "tile-KS", "analyse")
    assert page.locator(".fault").inner_text().startswith("Check the hands")

    page.goto(address + "#setup?hand0=AS.K")
    page.wait_for_selector('.fault:has-text("This link is damaged")')
    assert set(cards_in(page, ".places")) == {"?"}


FIVE_EACH = {"trump": "H", "hands": [["AS", "9H", "7D", "KC", "QC"], ["10S", "KH", "AD", "8C", "7S"]]}


@pytest.fixture
def page(visit, address):
    page = visit(address + "#setup", screen=PHONE, expected=REFUSALS)
    amend_requests(page, "analyse", limit={"samples": 8, "seed": 1})
    return page


def test_the_moves_that_are_as_good_are_left_to_the_ranking(visit, address):
    page = visit(address + "#setup")
    lost = dispatch("deal", {"seed": 3, "to_draw": 12})["position"] | {"points": [150, 300], "leader": 0}
    request = {"position": lost, "fair": True, "limit": QUICK}
    assert "About as good" in str(dispatch("analyse", request | {"explain": True})["reasons"])
    amend_requests(page, "analyse", **request)
    press(page, *(f"tile-{card}" for card in ("KS", "QS", "7H", "9D", "AC")), "turn_up", "tile-JH", "analyse")
    assert page.locator(".reasons li").count() > 0
    assert "About as good" not in text(page)


def test_the_selection_goes_from_the_first_hand_to_the_second(page):
    tap(page, *FIVE_EACH["hands"][0])
    assert control(page, "hand1").get_attribute("aria-pressed") == "true"


def test_two_hands_and_trumps_are_an_endgame(page):
    for seat, hand in enumerate(FIVE_EACH["hands"]):
        press(page, f"hand{seat}")
        tap(page, *hand)
    choose(page, "trump", "H")
    press(page, "analyse")
    assert ranked(page) == [value.move for value in chouine.analyse(Position.parse(FIVE_EACH)).moves]
    assert "count as played" in page.locator("main").inner_text()


def test_back_returns_from_the_ranking_to_the_editor(page):
    press(page, "example", "analyse")
    page.go_back()
    page.wait_for_selector(".places", timeout=20_000)


def test_a_hidden_hand_with_the_rest_played_is_asked_about(page):
    tap(page, *FIVE_EACH["hands"][0])
    press(page, "turn_up", "tile-JH")
    choose(page, "rest", "played")
    press(page, "analyse")
    assert page.locator(".fault").inner_text().startswith("Which of the 26 cards not placed were played?")
    press(page, "reading-0")
    assert "22 to draw" in page.locator(".stock").inner_text()


def test_a_card_led_beside_a_full_hand_is_the_other_players(page):
    tap(page, *FIVE_EACH["hands"][0])
    press(page, "turn_up", "tile-JH", "trick", "tile-8S", "analyse")
    assert cards_in(page, ".far") == ["?"] * 4
    assert "that of Player 2" in page.locator("main").inner_text()


@pytest.mark.parametrize("key", ["clear", "example"])
def test_clearing_and_the_example_can_be_undone_by_the_button_or_by_back(page, key):
    tap(page, "AS", "KH")
    before = cards_in(page, ".places")
    press(page, key)
    page.go_back()
    settle(page)
    assert cards_in(page, ".places") == before
    press(page, key, "undo")
    assert cards_in(page, ".places") == before
