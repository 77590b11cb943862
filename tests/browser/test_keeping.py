"""Nothing is lost: not between tabs, nor when storage or the engine fails, nor from the release before."""

import json

import pytest

from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import careless_deal, eventful_deal, reviewed_deal, seed_where
from tests.browser.gestures import (
    downloaded,
    drop,
    go,
    leave_from_the_release,
    play_on,
    reload,
    resume,
    saved_game,
    sit_down,
)
from tests.browser.harness import (
    PHONE,
    QUICK,
    amend_requests,
    cards_in,
    control,
    engine,
    new_tab,
    press,
    requests_sent,
    settle,
)

CHOUINE_SEED = seed_where(lambda moves: "chouine" in moves)
PLAIN = Position.deal(3).to_json()


@pytest.fixture
def page(visit, address):
    return visit(address, screen=PHONE)


@pytest.fixture
def open_again(page):
    """Gives a second tab, at the first one's address."""
    other = new_tab(page.context)

    def open_again():
        other.goto(page.url)
        amend_requests(other, "deal", seed=CHOUINE_SEED)
        amend_requests(other, "review", limit=QUICK, open_cards=0)
        settle(other)
        return other

    yield open_again
    other.close()


def score(page):
    return page.locator(".slate tbody td").all_inner_texts()


def titles(page):
    return page.locator(".shelf h3").all_inner_texts()


def key_of(page, action, title):
    return page.locator(".shelf li", has_text=title).locator(f'[data-key^="{action}-"]').get_attribute("data-key")


def begin_match(page):
    amend_requests(page, "deal", seed=CHOUINE_SEED)
    sit_down(page, parties="5")
    press(page, "chouine")


def test_a_match_goes_on_in_a_second_tab_and_the_first_never_saves_over_it(page, open_again):
    begin_match(page)
    other = open_again()
    press(other, "again", "chouine")
    reload(page)
    assert score(page) == ["2", "0"]

    page.evaluate("() => { Object.defineProperty(document, 'hidden', {value: true}) }")  # so that it misses the news
    press(other, "again", "chouine")
    page.wait_for_timeout(100)
    press(page, "take-back")
    assert score(page) == ["3", "0"]
    press(page, "again", "chouine")
    other.wait_for_selector('.slate td:text-is("4")')


def test_two_tabs_review_different_deals(page, open_again):
    begin_match(page)
    press(page, "review")
    other = open_again()
    drop(other, "deal.json", json.dumps(careless_deal(1)[0]).encode())
    for tab, name in [(page, "Player"), (other, "Odile")]:
        reload(tab)
        assert tab.locator(".review .near .name").inner_text() == name
        assert requests_sent(tab, "review") == []
    go(page, "deals")
    assert titles(page) == ["Odile – Marcel", "Player – Computer"]


def test_full_storage_keeps_what_it_had_and_says_so(page):
    begin_match(page)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }")
    press(page, "again", "chouine")
    assert score(page) == ["2", "0"]
    warnings = page.locator(".unkept").all_inner_texts()
    reload(page)
    assert score(page) == ["1", "0"]
    assert "not keeping your deals" in warnings[0]


def test_a_new_game_asks_first_and_the_match_can_be_taken_up_again(page):
    begin_match(page)
    engine(page, "fails", "deal")
    press(page, "new-game", "start")
    assert "game in progress" in page.locator("body").inner_text()
    press(page, "agree")
    assert page.locator("#trouble").inner_text()
    press(page, "resume")
    assert score(page) == ["1", "0"]

    engine(page, "works")
    press(page, "new-game")
    control(page, "name").fill("Odile")
    press(page, "start", "agree")
    assert score(page) == ["0", "0"]
    go(page, "deals")
    press(page, key_of(page, "open", "Player –"))
    assert score(page) == ["1", "0"]


def test_with_the_engine_down_taking_back_cuts_nothing(page):
    resume(page, PLAIN)
    play_on(page, 2)
    before = cards_in(page, ".near")
    engine(page, "fails")
    press(page, "take-back", "take-back")
    engine(page, "works")
    reload(page)
    assert cards_in(page, ".near") == before

    go(page, "enter")
    press(page, "begin", *(f"tile-{card}" for card in ("9H", "KS", "QS", "7H", "9D", "AC", "AC")))
    engine(page, "fails")
    press(page, "undo")
    engine(page, "works")
    reload(page)
    assert cards_in(page, ".trick") == ["AC"]


def test_an_engine_that_hangs_is_reported(page):
    engine(page, "hangs", "deal")
    control(page, "start").click()
    page.wait_for_selector('#trouble:has-text("longer than usual")', timeout=20_000)
    engine(page, "works")
    control(page, "retry").click()
    page.wait_for_selector(".near .card")


def test_a_finished_deal_that_is_taken_back_stays_in_my_deals(page):
    resume(page, Position.deal(CHOUINE_SEED).to_json())
    press(page, "chouine", "take-back")
    go(page, "deals")
    outcomes = page.locator(".shelf p:not(.note)").all_inner_texts()
    assert sorted(outcomes) == ["Odile wins by chouine!", "Unfinished, 0\u2060–\u20600."]
    press(page, "to-play", "chouine", "to-deals")
    assert len(titles(page)) == 1


def test_my_deals_are_listed_exported_deleted_and_imported(page):
    begin_match(page)
    drop(page, "deal.json", json.dumps(careless_deal(1)[0]).encode())
    go(page, "enter")
    control(page, "second").fill("Léa")
    press(page, "begin", *(f"tile-{card}" for card in ("9H", "KS", "QS", "7H", "9D", "AC", "AC")))
    go(page, "deals")
    everything = ["Player 1 – Léa", "Odile – Marcel", "Player – Computer"]
    assert titles(page) == everything
    assert control(page, key_of(page, "review", "Computer")).is_enabled(), "the match has a finished deal"
    listed = page.locator("main").inner_text()
    control(page, "opponent").select_option("Léa")
    assert titles(page) == everything[:1]

    export = downloaded(page, "export").read_bytes()
    assert [dispatch("parse", {"text": line})["kind"] for line in export.decode().splitlines()] == [
        "deal",
        "deal",
        "match",
    ]
    press(page, key_of(page, "delete", "Léa"), "decline")
    for title in everything:
        press(page, key_of(page, "delete", title), "agree")
    assert titles(page) == []

    with page.expect_file_chooser() as chooser:
        control(page, "import").click()
    chooser.value.set_files({"name": "mine.jsonl", "mimeType": "text/plain", "buffer": export})
    page.wait_for_selector(':text("Added to My deals: 3.")')
    drop(page, "mine.jsonl", export)
    assert "Nothing new" in page.locator("main").inner_text()
    reload(page)
    assert page.locator("main").inner_text() == listed
    press(page, key_of(page, "open", "Léa"))
    assert cards_in(page, ".trick") == ["AC"]
    go(page, "deals")
    press(page, key_of(page, "open", "Computer"), "again", "chouine")
    assert score(page) == ["2", "0"]


@pytest.mark.journey
def test_a_damaged_line_of_an_export_is_named_and_the_others_come_in(visit, address):
    page = visit(address + "#deals", screen=PHONE)
    line = json.dumps(careless_deal(1)[0] | {"x_my_deals": {"date": "yesterday", "me": 7, "game": 3}})
    drop(page, "mine.jsonl", f"{line[:80]}\n{line}\n".encode())
    assert page.locator(".fault").inner_text().startswith("mine.jsonl, line 1")
    assert titles(page) == ["Odile – Marcel"]


@pytest.mark.journey
def test_what_the_release_stored_is_carried_over(page):
    won = Position.deal(CHOUINE_SEED).to_json() | {"moves": ["chouine"]}
    begun = Position.deal(3, leader=1)
    game = saved_game(won, begun.to_json() | {"moves": [begun.hands[1][0]]}, parties=3)
    answers = ["9H", "KS", "QS", "7H", "9D", "AC", "exchange", "KS+mariage", "8S", "0:0:10C", "9D"]
    entry = {"names": ["Léa", ""], "rules": PLAIN["rules"], "leader": 0, "known": [0], "answers": answers}
    review = {"record": eventful_deal()[0], "language": "en", "reviews": [reviewed_deal()]}
    others = {"text": "1. KS", "layout": "hand0=AS.KH", "place": {"step": 3}}
    leave_from_the_release(page, game=game, entry=entry | {"started": True}, review=review, **others)
    assert (score(page), cards_in(page, ".trick")) == (["1", "0"], [begun.hands[1][0]])
    go(page, "enter")
    assert set(cards_in(page, ".near")) == {"QS", "9H", "AC", "10C"}
    assert control(page, "text").input_value() == "1. KS"
    press(page, "undo")
    assert cards_in(page, ".trick") == []
    go(page, "setup")
    assert cards_in(page, ".places") == ["AS", "KH"]
    go(page, "review")
    assert page.locator(".heading h2").inner_text() == reviewed_deal()["result"]
    assert requests_sent(page, "review") == []
    reload(page)
    go(page, "deals")
    assert sorted(titles(page)) == ["Léa – Player 2", "Odile – Computer", "Odile – Marcel"]
