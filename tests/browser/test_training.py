"""Progress over My deals, and exercises."""

import json
import re

import pytest

from chouine.advice.themes import theme_names
from chouine.protocol import dispatch
from tests.browser.coaching import bring, careless_deals, open_coach
from tests.browser.gestures import downloaded, drop, go, leave_from_the_release, reload
from tests.browser.harness import (
    PHONE,
    QUICK,
    REFUSALS,
    amend_requests,
    cards_in,
    control,
    engine,
    press,
    requests_sent,
)
from tests.browser.test_report import play

MINUTE, DAY = 60_000, 86_400_000


@pytest.fixture
def page(visit, address):
    return open_coach(visit, address, screen=PHONE, expected=REFUSALS)


def choose(page, key, value):
    control(page, key).select_option(value)
    press(page)


def start(page, seed=1):
    """The exercises that the engine gives."""
    amend_requests(page, "exercises", seed=seed, limit={"threads": 1})
    go(page, "train")
    press(page, "train")
    return dispatch("exercises", requests_sent(page, "exercises")[-1])["exercises"]


def three_exercises(seed, language="en"):
    return dispatch("exercises", {"seed": seed, "count": 3, "lang": language})["exercises"]


def is_on_show(page, exercise):
    return page.locator(".near").count() and set(cards_in(page, ".near")) in map(set, exercise["position"]["hands"])


def wrong_move(exercise):
    legal = dispatch("legal", {"position": exercise["position"]})["moves"]
    return next(move for move in legal if move not in exercise["answers"])


def let_pass(page, ms):
    page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms }", ms)


def test_progress_reviews_what_it_lacks_and_agrees_with_the_whole_reviews(page):
    go(page, "progress")
    assert "Play or enter a few deals" in page.locator("main").inner_text()
    bring(page, careless_deals(5))
    go(page, "progress")
    choose(page, "whose", "Marcel")
    reviews = [dispatch("review", request) for request in requests_sent(page, "review")]
    progress = dispatch("progress", {"reviews": reviews, "name": "Marcel"})
    assert (len(reviews), len(progress["habits"]) > 0) == (5, True)
    assert len(json.dumps(requests_sent(page, "progress")[-1], separators=(",", ":"))) / 5 < 1_000_000 / 400
    parts = [*progress["themes"], *progress["stages"]]
    rows = [row.locator("th, td:not(:has(b)), b").all_inner_texts() for row in page.locator(".losses tbody tr").all()]
    assert [(name.strip(), int(faults)) for name, faults, _cost in rows] == [(at["name"], at["faults"]) for at in parts]
    costs = [float(cost.removeprefix("<")) for _name, _faults, cost in rows]
    assert costs == pytest.approx([100 * part["loss"]["mean"] for part in parts], abs=0.51)
    assert page.locator(".periods .gauge i").count() == len(progress["periods"])
    assert [text[3:] for text in page.locator(".habit h3").all_inner_texts()] == [
        habit["name"] for habit in progress["habits"]
    ]
    habit = progress["habits"][0]
    assert page.locator(".habit").first.locator("li").all_inner_texts() == habit["reasons"]
    press(page, "habit-0")
    assert control(page, f"move-{habit['number']}").get_attribute("aria-current") == "true"
    assert page.locator(".reasons li").all_inner_texts() == habit["reasons"]
    amend_requests(page, "exercises", count=1, theme="announce")
    press(page, "to-progress", "practise-0", "leave")
    assert control(page, "train-theme").input_value() == habit["theme"]
    assert len(requests_sent(page, "review")) == 5


@pytest.mark.journey
def test_the_reviewing_can_be_stopped_and_taken_up_again(page):
    deals = [deal | {"moves": deal["moves"][:4]} for deal in careless_deals(3)]
    bring(page, deals[:1])
    go(page, "progress")
    bring(page, deals[1:])
    engine(page, "hangs", "review")
    control(page, "to-progress").click()
    control(page, "stop").wait_for()
    assert page.locator("main progress").get_attribute("max") == "2"
    control(page, "stop").evaluate("stop => stop.click()")
    press(page)
    assert re.search(r"left out: 2\..*Deals: 1\.", page.locator("main").inner_text(), re.DOTALL)
    engine(page, "works")
    press(page, "go-on")
    assert "Deals: 3." in page.locator("main").inner_text()


@pytest.mark.journey
def test_an_exercise_tells_nothing_until_one_try_and_then_all(page):
    go(page, "train")
    options = control(page, "train-theme").locator("option").evaluate_all("all => all.map(it => [it.value, it.text])")
    assert dict(options[1:]) == theme_names()
    seed = next(seed for seed in range(1, 20) if len({each["proved"] for each in three_exercises(seed)}) == 2)
    exercises = start(page, seed)
    for exercise, is_right in zip(exercises, (True, True, False), strict=True):
        assert is_on_show(page, exercise)
        assert exercise["name"] not in page.locator("main").inner_text()
        assert page.locator(".reasons, .answers, .marked").count() == 0
        play(page, exercise["answers"][-1] if is_right else wrong_move(exercise))
        reload(page)
        assert page.locator(".status").inner_text().startswith("Yes" if is_right else "No")
        assert page.locator(".reasons li").all_inner_texts() == exercise["reasons"]
        assert ("Proved" if exercise["proved"] else "An estimate") in page.locator("main").inner_text()
        assert page.locator(".answers > *").count() == len(exercise["answers"]) * (len(exercise["answers"]) > 1)
        assert page.locator(".near .card:enabled").count() == 0
        if is_right:
            press(page, "next-exercise")
    assert "2 of 3" in page.locator("main").inner_text()
    press(page, "language")
    french = three_exercises(seed, "fr")[-1]
    assert page.locator(".reasons li").all_inner_texts() == french["reasons"]
    press(page, "to-analysis")
    assert page.locator(".ranking").count() == 1


def test_a_missed_exercise_comes_back_at_growing_intervals_until_it_is_learnt(page):
    missed = start(page)[0]
    press(page, "reveal", "next-exercise")
    assert not is_on_show(page, missed)
    amend_requests(page, "exercises", seed=2, count=1)
    for wait in (10 * MINUTE, DAY, 3 * DAY, 7 * DAY):
        let_pass(page, wait // 2)
        press(page, "leave")
        assert "still to be learnt: 1. Due now: 0." in page.locator("main").inner_text()
        let_pass(page, wait // 2)
        press(page, "train")
        assert is_on_show(page, missed)
        play(page, missed["answers"][0])
    press(page, "leave")
    assert "still to be learnt" not in page.locator("main").inner_text()


def test_missed_exercises_travel_with_my_deals_and_damaged_ones_are_left_behind(page):
    missed = start(page)[0]
    press(page, "reveal")
    bring(page, careless_deals(1))
    line = json.loads(downloaded(page, "export").read_bytes())
    kept = line["x_my_deals"]["missed"][0]
    impossible = kept["exercise"] | {"position": missed["position"] | {"played": ["AS", "AS"]}}
    line["x_my_deals"]["missed"] += [None, {"exercise": 3}, kept | {"exercise": impossible, "due": 0}]
    leave_from_the_release(page)
    drop(page, "deals.jsonl", json.dumps(line).encode())
    go(page, "train")
    choose(page, "train-source", "missed")
    press(page, "train")
    assert is_on_show(page, missed)
    press(page, "reveal", "next-exercise")
    assert "No missed exercise" in page.locator(".warning").inner_text()


def test_exercises_come_from_one_players_mistakes_until_none_is_left(page):
    def mistakes_in(deal):
        return dispatch("exercises", {"records": [deal], "name": "Marcel", "limit": QUICK})["exercises"]

    deal = next(filter(mistakes_in, careless_deals(20)))
    bring(page, [deal])
    go(page, "train")
    choose(page, "train-source", "own")
    choose(page, "whose", "Marcel")
    amend_requests(page, "exercises", limit=QUICK)
    press(page, "train")
    for mistake in mistakes_in(deal):
        assert is_on_show(page, mistake)
        play(page, mistake["played"])
        assert "Played in the deal" in page.locator("main").inner_text()
        press(page, "next-exercise")
    assert "No further clear mistake" in page.locator(".warning").inner_text()


def test_a_search_for_a_rare_exercise_is_limited_and_can_be_stopped(page):
    go(page, "train")
    choose(page, "train-theme", "seven")
    choose(page, "train-level", "5")
    engine(page, "hangs", "exercises")
    control(page, "train").click()
    control(page, "stop").wait_for()
    page.wait_for_function("requestsSent.some(([op]) => op === 'exercises')")
    request = requests_sent(page, "exercises")[-1]
    assert (request["theme"], request["level"], request["count"], request["limit"]) == ("seven", 5, 3, {"ms": 1500})
    control(page, "stop").evaluate("stop => stop.click()")
    press(page)
    assert control(page, "train-theme").input_value() == "seven"
