"""An import counts only what was written, lists nothing twice, and never stops in silence."""

import json
import re

import pytest

from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import at_trick, careless_deal, careless_deals, gappy_match
from tests.browser.gestures import (
    act_on,
    downloaded,
    drop,
    fill_storage,
    go,
    play_on,
    reload,
    resume,
    start_afresh,
    tap,
)
from tests.browser.harness import amend_requests, cards_in, control, engine, new_tab, press, settle, text, texts, until


def files_of(count):
    return {f"deal-{number}.json": json.dumps(deal) for number, deal in enumerate(careless_deals(count), 1)}


def total(page):
    return int(text(page, ".total b").split()[0]) if page.locator(".total").count() else 0


def added(page):
    return int((re.search(r"(\d+) deals? added", text(page, ".import")) or [0, 0])[1])


def as_text(record):
    return dispatch("parse", {"position": record})["text"]


def saved(page, title):
    with page.expect_download() as download:
        act_on(page, title, "save")
    return download.value.suggested_filename, download.value.path().read_bytes()


@pytest.mark.journey
def test_a_seasons_untidy_folder_comes_in_whole_with_its_dates_and_every_fault_is_named(page):
    first, second, third, fourth, fifth = careless_deals(5)
    illegal = fifth | {"moves": [*fifth["moves"][:4], fifth["moves"][0]]}
    position = at_trick(3, 13)
    files = {
        "a.txt": ("Lavardin, 12 mars 2024\n" + as_text(first)).encode("utf-16"),
        "b.jsonl": "".join(json.dumps(deal | {"names": ["Zoé", "Luc"]}) + "\r\n" for deal in (second, third))
        + "{oops\n",
        "c 2025-01-31.txt": as_text(fourth),
        "copy of a.txt": as_text(first),
        "illegal.json": json.dumps(illegal),
        "match.json": json.dumps(gappy_match(["Anne", "Bruno"])),
        "photo.jpg": bytes([255, 216, 255, 0, 0, 1]),
        "position.json": json.dumps(position.to_json()),
    }
    drop(page, files)
    assert text(page, ".import p") == "6 deals added. 1 was already here."
    assert texts(page, ".deal-list small.name")[-2:] == ["31 Jan 2025", "12 Mar 2024 · Lavardin, 12 mars 2024"]
    assert texts(page, ".deal-list small.name")[0].startswith("Added on")
    press(page, "remarks")
    assert texts(page, "dialog b") == ["b.jsonl, line 3", "illegal.json", "photo.jpg", "position.json"]
    press(page, "position-3")
    assert set(cards_in(page, ".near")) == set(position.hands[0])
    assert page.locator(".ranking").count() == 1


def test_a_position_dropped_alone_opens_in_set_up_and_is_not_filed(page):
    view = Position.deal(3).view()
    drop(page, {"position.json": json.dumps(view.to_json())})
    assert (set(cards_in(page, ".near")), cards_in(page, ".far")) == (set(view.hands[0]), ["?"] * 5)
    go(page, "deals")
    assert total(page) == 0


def test_copies_of_a_played_deal_and_of_an_entered_one_are_listed_once_whatever_their_age(page):
    record = careless_deal(3)[0]
    resume(page, record | {"moves": record["moves"][:-6]})
    go(page, "enter")
    control(page, "second").fill("Léa")
    press(page, "begin")
    tap(page, "9H", "KS", "QS", "7H", "9D", "AC", "AC", "7C", "10C")
    go(page, "deals")
    early = downloaded(page, "export").read_bytes()
    go(page, "play")
    play_on(page)
    go(page, "deals")
    late, lines = downloaded(page, "export").read_bytes(), texts(page, ".deal-list .item")
    assert [dispatch("parse", {"text": line})["kind"] for line in late.decode().splitlines()] == ["deal", "deal"]
    records = dict([saved(page, "Computer"), saved(page, "Léa")])
    press(page, "language")
    drop(page, {"early.jsonl": early, "late.jsonl": late, **records})
    press(page, "language")
    assert (text(page, ".import p"), texts(page, ".deal-list .item")) == ("No deal added. 6 were already here.", lines)

    start_afresh(page)
    drop(page, {"1.jsonl": early, "2.jsonl": late})
    assert text(page, ".import p") == "2 deals added. 1 completed. 1 was already here."
    assert texts(page, ".deal-list .item") == lines
    act_on(page, "Léa", "open")
    assert set(cards_in(page, ".near")) == {"KS", "QS", "7H", "9D", "10C"}


def test_the_same_cards_played_by_others_or_otherwise_are_other_deals_each_saved_under_its_own_name(page):
    record = careless_deal(1)[0] | {"comment": "12 mars 2024"}
    other_play = record | {"moves": [next(card for card in record["hands"][0] if card != record["moves"][0])]}
    deals = [record, record | {"names": ["Léa", "Luc"]}, other_play, careless_deal(2)[0] | {"comment": "12 mars 2024"}]
    drop(page, {f"{number}.json": json.dumps(deal) for number, deal in enumerate(deals)})
    assert added(page) == 4
    names = set()
    for key in page.locator("[data-key^=actions-]").evaluate_all("all => all.map(it => it.dataset.key)"):
        with page.expect_download() as download:
            press(page, key, "save")
        names.add(download.value.suggested_filename)
    assert len(names) == 4
    assert all(re.fullmatch(r"chouine-2024-03-12-(odile-marcel|lea-luc)-\w+\.txt", name) for name in names)


def test_when_the_database_fills_the_count_is_of_what_a_reload_finds_and_the_import_can_go_on(page):
    go(page, "deals")
    with fill_storage(page, room=12_000):
        drop(page, files_of(30))
        count = added(page)
        assert 0 < count < 30
        assert f"Storage is full or switched off: the import stopped at file {count + 1} of 30." in text(
            page, ".import"
        )
        second = new_tab(page.context)
        second.goto(page.url)
        settle(second)
        assert total(second) == count
        second.close()
    press(page, "resume-import")
    assert (added(page), total(page)) == (30, 30)


def test_with_local_storage_full_every_deal_and_exercise_is_still_kept(page):
    go(page, "deals")
    page.evaluate("""() => { for (const store of [localStorage, sessionStorage])
        for (let size = 1 << 22; size; size >>= 1) try { store[size] = "x".repeat(size) } catch {} }""")
    (exercise,) = dispatch("exercises", {"seed": 1, "count": 1})["exercises"]
    missed = {"x_my_deals": {"missed": [{"exercise": exercise | {"language": "en"}, "passed": 0, "due": 0}]}}
    drop(page, files_of(5) | {"missed.jsonl": json.dumps(missed)})
    assert text(page, ".import p") == "5 deals added. 1 missed exercise added."
    reload(page)
    assert total(page) == 5
    go(page, "train")
    assert "still to be learnt: 1" in text(page)


def test_an_import_shows_its_work_outlives_another_tab_and_can_be_stopped_or_cut_short(page):
    def hold_at(files):
        page.evaluate("window.held = window.hung; delete window.hung")
        engine(
            page, "hangs", "parse", after=len(page.evaluate("requestsSent.filter(([op]) => op === 'parse')")) + files
        )

    go(page, "deals")
    hold_at(2)
    drop(page, files_of(8), wait=False)
    page.wait_for_selector('.import:has-text("Importing: file 3 of 8… 2 deals added.")')
    assert page.locator(".import progress").get_attribute("value") == "2"
    second = new_tab(page.context)
    second.goto(page.url)
    resume(second, Position.deal(100).to_json())
    second.close()
    page.wait_for_selector('.total:has-text("3 deals")')
    hold_at(1)
    page.evaluate("held.release()")
    until(page, "window.hung")
    control(page, "stop-import").click()
    settle(page)
    assert (text(page, ".import p"), total(page)) == ("The import stopped at file 5 of 8. 4 deals added.", 5)

    hold_at(2)
    control(page, "resume-import").evaluate("button => button.click()")
    until(page, "window.hung")
    page.once("dialog", lambda warning: warning.accept())
    engine(page, "works")
    reload(page)
    assert text(page, ".import p").startswith("The import was cut short at file 7 of 8.")
    assert (added(page), total(page)) == (6, 7)
    drop(page, files_of(8))
    assert text(page, ".import p") == "2 deals added. 6 were already here."


def test_an_engine_that_fails_stops_the_import_with_its_reason(page):
    engine(page, "fails", "parse", after=1)
    drop(page, files_of(3))
    assert text(page, ".import p") == "The import stopped at file 2 of 3. The engine does not answer. 1 deal added."


def test_missed_exercises_are_backed_up_with_no_deal_and_damaged_ones_are_told(page):
    amend_requests(page, "exercises", seed=1, count=1, level=None)
    press(page, "to-train", "train", "reveal")
    hand = cards_in(page, ".near")
    go(page, "deals")
    backup = json.loads(downloaded(page, "export").read_bytes())
    kept = backup["x_my_deals"]["missed"][0]
    impossible = kept["exercise"] | {"position": kept["exercise"]["position"] | {"played": ["AS", "AS"]}}
    backup["x_my_deals"]["missed"] += [None, {"exercise": 3}, kept | {"exercise": impossible, "due": 0}]
    start_afresh(page)
    drop(page, {"deals.jsonl": json.dumps(backup)})
    press(page, "remarks")
    assert "A missed exercise is damaged." in text(page, "dialog")
    go(page, "train")
    control(page, "train-source").select_option("missed")
    press(page, "train")
    assert cards_in(page, ".near") == hand
