"""Sittings of exercises."""

import pytest

from chouine.advice.themes import theme_names
from chouine.protocol import dispatch
from tests.browser.deals import careless_deals
from tests.browser.gestures import bring, choose, go, play, reload
from tests.browser.harness import (
    QUICK,
    amend_requests,
    cards_in,
    control,
    engine,
    press,
    requests_sent,
    text,
    texts,
    until,
)

MINUTE, DAY = 60_000, 86_400_000
_ON_SHOW = "JSON.parse(sessionStorage['chouine.1.training']).exercise"


def start(page, **fields):
    amend_requests(page, "exercises", **{"seed": 1, "limit": {"threads": 1}, "level": None, **fields})
    press(page, "to-train", "train")
    return on_show(page)


def on_show(page):
    exercise = page.evaluate(_ON_SHOW)
    assert set(cards_in(page, ".near")) in map(set, exercise["position"]["hands"])
    return exercise


def wrong_move(exercise):
    legal = dispatch("legal", {"position": exercise["position"]})["moves"]
    return next(move for move in reversed(legal) if move not in exercise["answers"] and move != "exchange")


def let_pass(page, ms):
    page.evaluate("ms => { const now = Date.now; Date.now = () => now() + ms }", ms)


@pytest.mark.journey
def test_a_wrong_card_is_red_at_once_lies_played_and_is_the_one_explained(page):
    go(page, "train")
    options = control(page, "train-theme").locator("option").evaluate_all("all => all.map(it => [it.value, it.text])")
    assert dict(options[1:]) == theme_names()
    exercise = start(page, count=1)
    assert exercise["name"] not in text(page)
    assert page.locator(".reasons, .answers, .better").count() == 0
    move = wrong_move(exercise)
    card = move.split("+")[0]
    engine(page, "hangs", "analyse")
    control(page, f"card-{card}").evaluate("card => card.click()")
    page.evaluate("move => document.querySelector(`.asking [data-key='${move}']`)?.click()", move)
    assert text(page, ".status.wrong").startswith("No, not")
    assert (cards_in(page, ".trick")[-1], page.locator(".trick .wrong").count()) == (card, 1)
    assert page.locator(".near .card:enabled").count() == 0

    engine(page, "works")
    reload(page)
    request = requests_sent(page, "analyse")[-1]
    assert request["against"] == move
    reasons = [reason["text"] for reason in dispatch("analyse", request)["reasons"]]
    shown = page.locator(".why .reasons li").all_text_contents()
    assert shown
    assert set(shown) <= set(reasons)
    press(page, "language")
    assert not set(page.locator(".why .reasons li").all_text_contents()) & set(reasons)
    press(page, "to-analysis")
    assert page.locator(".ranking").count() == 1


def test_a_proved_answer_is_green_and_its_line_can_be_followed_on_the_table(page):
    def is_proved(seed):
        return dispatch("exercises", {"seed": seed, "count": 1})["exercises"][0]["proved"]

    exercise = start(page, seed=next(filter(is_proved, range(50))), count=1)
    play(page, exercise["answers"][-1])
    assert (text(page, ".status.right")[:3], page.locator(".card.right").count()) == ("Yes", 1)
    line = dispatch("analyse", requests_sent(page, "analyse")[-1])["line"]
    assert (line[0], page.locator(".why .step").count()) == (exercise["answers"][-1], len(line))
    press(page, f"line-{len(line) - 1}")
    end = dispatch("apply", {"position": exercise["position"] | {"moves": line}})
    assert sorted(map(int, texts(page, ".points"))) == sorted(end["points"])


def test_a_sitting_ends_after_ten_with_a_summary_and_the_difficulty_follows_the_player(page):
    amend_requests(page, "exercises", limit={"threads": 1})
    press(page, "to-train", "train")
    levels = []
    for _exercise in range(10):
        exercise = on_show(page)
        levels.append(exercise["level"])
        play(page, wrong_move(exercise) if len(levels) in (7, 8) else exercise["answers"][0])
        press(page, "next-exercise")
    assert levels == [2, 2, 3, 3, 3, 3, 4, 3, 3, 3]
    assert text(page, ".firsts") == "Found at the first try: 8 of 10."
    assert "You go from difficulty 2 to 3." in text(page)


def test_a_missed_exercise_comes_back_at_growing_intervals_and_is_no_first_try(page):
    missed = start(page, count=1)
    press(page, "reveal", "leave")
    amend_requests(page, "exercises", seed=2, count=1, level=None)
    for wait in (10 * MINUTE, DAY, 3 * DAY, 7 * DAY):
        let_pass(page, wait // 2)
        press(page, "choose")
        assert "still to be learnt: 1. Due now: 0." in text(page)
        let_pass(page, wait // 2)
        press(page, "train")
        assert on_show(page) == missed
        play(page, missed["answers"][0])
        press(page, "leave")
        assert (texts(page, ".firsts"), text(page, ".repeats")) == ([], "Missed before, and now found: 1 of 1.")
    press(page, "choose")
    assert "still to be learnt" not in text(page)


def test_exercises_come_from_one_players_mistakes_with_their_house_rules_until_none_is_left(page):
    deal = careless_deals(1)[0] | {"rules": {"quinte": 100}}
    deal["moves"] = deal["moves"][:12]
    bring(page, [deal])
    go(page, "train")
    choose(page, "train-source", "own")
    choose(page, "whose", "Marcel")
    amend_requests(page, "exercises", limit=QUICK)
    press(page, "train")
    mistakes = dispatch("exercises", requests_sent(page, "exercises")[-1])["exercises"]
    assert mistakes
    for mistake in mistakes:
        assert (on_show(page)["position"], texts(page, ".why .warning")) == (
            mistake["position"],
            mistake["house_rules"],
        )
        play(page, mistake["played"])
        assert "Played in the deal" in text(page)
        press(page, "next-exercise")
    assert "No further clear mistake" in text(page, ".warning")


def test_a_search_for_a_rare_exercise_is_limited_and_can_be_stopped(page):
    go(page, "train")
    choose(page, "train-theme", "seven")
    choose(page, "train-level", "5")
    engine(page, "hangs", "exercises")
    control(page, "train").click()
    until(page, "window.hung")
    request = requests_sent(page, "exercises")[-1]
    assert (request["theme"], request["level"], request["limit"]) == ("seven", 5, {"ms": 1500})
    control(page, "stop").evaluate("stop => stop.click()")
    press(page)
    assert control(page, "train-theme").input_value() == "seven"
