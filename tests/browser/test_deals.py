"""My deals loses nothing: not between tabs, nor to a slip of the finger, nor when storage or the engine fails."""

import pytest

from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import careless_deal, careless_deals, seed_where
from tests.browser.gestures import (
    act_on,
    bring,
    choose,
    downloaded,
    go,
    paste,
    play_on,
    reload,
    resume,
    sit_down,
    start_afresh,
    tap,
)
from tests.browser.harness import (
    PHONE,
    amend_requests,
    cards_in,
    control,
    engine,
    hurry,
    in_the_page,
    new_page,
    new_tab,
    press,
    requests_sent,
    settle,
    text,
    texts,
)

CHOUINE_SEED = seed_where(lambda moves: "chouine" in moves)
CHOUINE = Position.deal(CHOUINE_SEED).to_json()
PLAIN = Position.deal(3).to_json()
_REFUSE_WRITES = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    window.makeRoom = () => { IDBObjectStore.prototype.put = put };
}"""
_KEEP_MANY = """const [{ newDeal }, { keepDeal }] = await Promise.all(["store/deal.js", "store/deals.js"].map(load));
    await Promise.all(given.map(fields => keepDeal(newDeal(fields))));"""


@pytest.fixture
def other(page):
    """Opens a second tab, at the first one's address."""
    tab = new_tab(page.context)

    def other():
        tab.goto(page.url)
        hurry(tab)
        amend_requests(tab, "deal", seed=CHOUINE_SEED)
        settle(tab)
        return tab

    yield other
    tab.close()


def titles(page):
    return texts(page, ".deal-list b.name")


def begin_match(page):
    amend_requests(page, "deal", seed=CHOUINE_SEED)
    sit_down(page, parties="5")
    press(page, "chouine")


def test_a_match_goes_on_in_a_second_tab_and_the_first_never_saves_over_it(page, other):
    begin_match(page)
    second = other()
    press(second, "again", "chouine")
    page.wait_for_selector('#notice:has-text("moved on in another tab")')
    settle(page)
    assert text(page, ".score") == "2–0"

    page.evaluate("() => { Object.defineProperty(document, 'hidden', {value: true}) }")  # so that it misses the news
    press(second, "again", "chouine")
    press(page, "take-back")
    assert text(page, ".score") == "3–0"


def test_a_game_that_another_tab_replaces_or_deletes_says_so(page, other):
    resume(page, PLAIN)
    second = other()
    press(second, "menu", "new-game")
    sit_down(second)
    page.wait_for_selector('#notice:has-text("replaced or erased in another tab")')

    resume(page, PLAIN)
    play_on(page, 1)
    hand = cards_in(page, ".near")
    go(second, "deals")
    act_on(second, "Computer", "delete")
    page.wait_for_selector('#notice:has-text("put in the bin")')
    press(page, "restore")
    page.wait_for_selector(".near .card")
    assert cards_in(page, ".near") == hand


def test_two_tabs_review_different_deals(page, other):
    begin_match(page)
    press(page, "review")
    second = other()
    paste(second, careless_deal(1)[0] | {"moves": careless_deal(1)[0]["moves"][:4]})
    for tab, names in [(page, {"You", "Computer"}), (second, {"Odile", "Marcel"})]:
        reload(tab)
        assert set(texts(tab, ".plate .name")) == names
        assert requests_sent(tab, "review") == []


def test_with_storage_full_a_game_goes_on_says_so_and_is_kept_once_there_is_room(page):
    begin_match(page)
    page.evaluate(_REFUSE_WRITES)  # Chromium takes half a minute to notice a quota lowered after a write
    press(page, "again", "chouine")
    assert text(page, ".score") == "2–0"
    assert "not keeping your deals" in text(page, "#unkept")
    (line,) = downloaded(page, "rescue").read_text(encoding="utf-8").splitlines()
    assert dispatch("match", {"match": line})["scores"] == [[2, 0]]
    page.evaluate("makeRoom()")
    press(page, "again")
    assert text(page, "#unkept") == ""
    reload(page)
    assert text(page, ".score") == "2–0"


@pytest.mark.server_only
def test_with_storage_switched_off_a_deal_is_played_and_reviewed(browser, address):
    page = new_page(browser, **PHONE)
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    page.goto(address)
    begin_match(page)
    press(page, "review")
    assert (text(page, ".verdict"), "not keeping" in text(page, "#unkept")) == ("You win by chouine!", True)
    page.context.close()


def test_a_new_game_asks_first_and_the_match_can_be_taken_up_again(page):
    begin_match(page)
    engine(page, "fails", "deal")
    press(page, "menu", "new-game", "start")
    assert "game in progress" in text(page, "dialog")
    press(page, "agree")
    assert text(page, "#trouble")
    press(page, "resume")
    assert text(page, ".score") == "1–0"

    engine(page, "works")
    press(page, "menu", "new-game", "start", "agree")
    assert text(page, ".score") == "0–0"
    go(page, "deals")
    press(page, page.locator("[data-key^=item-]").last.get_attribute("data-key"))
    assert text(page, ".score") == "1–0"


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
    press(page, "begin")
    tap(page, "9H", "KS", "QS", "7H", "9D", "AC", "AC")
    engine(page, "fails")
    press(page, "undo")
    engine(page, "works")
    reload(page)
    assert cards_in(page, ".trick") == ["AC"]


def test_a_finished_deal_that_is_taken_back_stays_in_my_deals(page):
    resume(page, CHOUINE)
    press(page, "chouine", "take-back", "to-deals")
    assert sorted(texts(page, ".outcome b")) == ["Unfinished", "Victory"]
    press(page, "to-play", "chouine", "to-deals")
    assert texts(page, ".outcome b") == ["Victory"]


def test_a_deleted_deal_comes_back_by_undo_or_from_the_bin_until_that_is_emptied(page):
    bring(
        page,
        [deal | {"names": ["Odile", name]} for deal, name in zip(careless_deals(2), ["Léa", "Marcel"], strict=True)],
    )
    both = titles(page)
    act_on(page, "Léa", "delete")
    assert titles(page) == ["Odile – Marcel"]
    press(page, "undo-delete")
    assert titles(page) == both
    act_on(page, "Léa", "delete")
    act_on(page, "Marcel", "delete")
    reload(page)
    press(page, "bin")
    press(page, page.locator("[data-key^=restore-]").first.get_attribute("data-key"), "empty-bin", "decline")
    assert titles(page) == ["Odile – Léa"]
    press(page, "empty-bin", "agree")
    assert (titles(page), control(page, "bin").is_disabled()) == (["Odile – Marcel"], True)


def test_a_long_list_is_searched_and_counted_and_keeps_its_place_on_back(french):
    page, deal = french, CHOUINE | {"moves": ["chouine"]}
    outcome = {"over": True, "winner": 0, "chouine": True, "scores": [], "deals": [{"over": True, "winner": 0}]}
    items = [
        {"source": "brought", "date": f"202{4 + n // 100}-{n % 12 + 1:02}-14T12:00:00.000Z", "dated": "day"}
        | {"record": deal | {"names": ["Hélène" if n % 4 else "Jean-Pierre", f"Rival{n}"]}, "outcome": outcome}
        for n in range(200)
    ]
    in_the_page(page, _KEEP_MANY, items)
    go(page, "deals")
    assert (text(page, ".total b"), len(titles(page))) == ("200 parties", 60)
    for words, count in [("jean pierre", 50), ("helene mars 2024", 9), ("14/03/2025", 8), ("rival199", 1), ("", 200)]:
        control(page, "search").fill(words)
        assert text(page, ".total b").split()[0] == str(count)
    choose(page, "period", "2024")
    assert text(page, ".total b") == "100 parties sur 200"

    page.locator(".body").evaluate("list => { list.scrollTop = 4000 }")
    line = page.locator('.deal-list li[aria-posinset="74"] .item')
    place, title = line.bounding_box(), line.inner_text()
    line.click()
    page.wait_for_selector(".review")
    page.go_back()
    settle(page)
    assert (line.bounding_box(), line.inner_text()) == (place, title)


def test_a_backup_is_offered_when_due_and_carries_the_deals_to_the_home_screen(page):
    page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => !++asked }")
    for cut in range(3):
        assert page.locator(".reminder").count() == 0
        resume(page, CHOUINE | {"talon": CHOUINE["talon"][cut:] + CHOUINE["talon"][:cut]})
        press(page, "chouine")
    assert page.evaluate("asked") > 0
    press(page, "keep-safe")
    assert "Add to Home Screen" in text(page, "dialog") or control(page, "install").count()
    backup = downloaded(page, "back-up")
    page.locator(".reminder").wait_for(state="detached")

    start_afresh(page)
    page.evaluate("() => { navigator.standalone = true }")
    go(page, "deals")
    with page.expect_file_chooser() as chooser:
        control(page, "bring").click()
    chooser.value.set_files(backup)
    page.wait_for_selector(':text("3 deals added.")')
    settle(page)
    assert texts(page, ".outcome b") == ["Victory"] * 3

    many = [{"source": "entered", "record": deal} for deal in careless_deals(10)]
    in_the_page(page, _KEEP_MANY, many)
    press(page, "dismiss-import", "to-play")
    assert text(page, ".reminder p") == "10 deals are in no backup."
    assert len(downloaded(page, "back-up-now").read_bytes().splitlines()) == 13
    page.locator(".reminder").wait_for(state="detached")
