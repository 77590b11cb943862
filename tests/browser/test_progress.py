"""Progress over My deals, and the guide that it leads to."""

import json
import re
from functools import cache

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import careless_deals
from tests.browser.gestures import bring, choose, go, keep_reviewed, reload
from tests.browser.harness import (
    QUICK_REVIEW,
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


@cache
def reviews_of(count):
    return [dispatch("review", {"position": deal, **QUICK_REVIEW}) for deal in careless_deals(count)]


def assert_agrees(page, reviews, name):
    progress = dispatch("progress", {"reviews": reviews, "name": name})
    assert text(page, ".strength") == " ".join(progress["strength"]["text"].split())
    assert text(page, ".level").startswith(f"Near level {progress['strength']['level']}")
    cells = texts(page, ".costs tbody :is(th, td)")
    shown = {
        theme: (int(faults.replace(",", "")), cost) for theme, faults, cost in zip(*[iter(cells)] * 3, strict=True)
    }
    assert {theme: faults for theme, (faults, _cost) in shown.items()} == {
        it["name"]: it["faults"] for it in progress["themes"]
    }
    for theme in progress["themes"]:
        assert float(shown[theme["name"]][1].replace("under 1", "0")) == pytest.approx(
            100 * theme["loss"]["mean"], abs=0.55
        )
    return progress


def test_progress_reviews_what_it_lacks_and_agrees_with_the_whole_reviews(page):
    go(page, "progress")
    assert "Play or enter a few deals" in text(page)
    bring(page, careless_deals(4))
    go(page, "progress")
    choose(page, "whose", label="Marcel")
    progress = assert_agrees(page, reviews_of(4), "Marcel")
    won = sum(review["winner"] == 1 for review in reviews_of(4))
    assert text(page, ".results") == f"{won} won · {4 - won} lost"
    assert [title[3:] for title in texts(page, ".habit h3")] == [habit["name"] for habit in progress["habits"]] != []
    habit = progress["habits"][0]
    press(page, "habit-0")
    assert control(page, f"move-{habit['number']}").get_attribute("aria-current") == "true"
    assert (text(page, ".near .name"), page.locator(".why .reasons li").all_text_contents()) == (
        "Marcel",
        habit["reasons"],
    )
    names = {principle["code"]: principle["name"] for principle in dispatch("guide", {})["principles"]}
    cited = [(index, it["principle"]) for index, it in enumerate(reviews_of(4)[habit["deal"]]["moves"])]
    index, code = next(each for each in cited if each[1])
    press(page, f"move-{index}", "to-principle")
    assert text(page, ".principle[open] h3").endswith(names[code])
    code = next(each["principle"] for each in progress["habits"] if each["principle"])
    go(page, "progress")
    assert text(page, ".remedy").endswith(names[code])
    press(page, f"remedy-{code}")
    assert text(page, ".principle[open] h3").endswith(names[code])
    engine(page, "fails", "exercises")
    press(page, "to-progress", "practise-0")
    assert requests_sent(page, "exercises")[-1]["theme"] == habit["theme"]
    assert len(requests_sent(page, "review")) == 4


def test_it_counts_every_one_of_more_deals_than_a_request_holds_by_opponent_and_by_period(page):
    def review_at(number):
        return reviews_of(4)[number % 4] | {"names": ["Odile", f"Rival {number % 3}"], "record": None}

    days = [f"{2024 if number < 150 else 2025}-06-01T12:00:00.{number:03}Z" for number in range(520)]
    keep_reviewed(
        page, reviews_of(4), [{"date": day, "names": review_at(number)["names"]} for number, day in enumerate(days)]
    )
    go(page, "progress")
    assert_agrees(page, list(map(review_at, range(520))), "Odile")
    assert (text(page, ".counted"), page.locator(".level-curve i").count()) == (
        "Estimated from 520 reviewed deals.",
        10,
    )
    assert (
        max(len(json.dumps(request)) / len(request["reviews"]) for request in requests_sent(page, "progress")) * 300
        < 1e6
    )
    reload(page)
    assert (requests_sent(page, "progress"), requests_sent(page, "review")) == ([], [])
    choose(page, "opponent", label="Rival 1")
    choose(page, "period", label="2024")
    assert_agrees(page, list(map(review_at, range(1, 150, 3))), "Odile")
    assert text(page, ".counted") == "Estimated from 50 reviewed deals."


def test_it_says_that_it_is_reviewing_which_can_be_stopped_and_taken_up_again(page):
    deals = [deal | {"moves": deal["moves"][:4]} for deal in careless_deals(3)]
    bring(page, deals[:1])
    go(page, "progress")
    bring(page, deals[1:])
    engine(page, "hangs", "review")
    control(page, "to-progress").click()
    until(page, "window.hung")
    assert (text(page, ".work p"), text(page, ".counted")) == (
        "Reviewing deal 1 of 2…",
        "Estimated from 1 reviewed deal.",
    )
    control(page, "stop").evaluate("stop => stop.click()")
    press(page)
    assert text(page, ".work p").startswith("2 deals are not reviewed")
    engine(page, "works")
    press(page, "go-on")
    assert (text(page, ".work"), text(page, ".counted")) == ("", "Estimated from 3 reviewed deals.")


def test_the_guide_gives_each_principle_its_worth_exception_example_and_exercises_and_then_the_facts(french):
    page, guide = french, dispatch("guide", {"lang": "fr"})
    go(page, "guide")
    for shown, principle in zip(page.locator(".principle").all_text_contents(), guide["principles"], strict=True):
        assert all(principle[key] in shown for key in ("text", "why", "exception"))
        worth = [float(wins.replace(",", ".")) for wins in re.findall(r"100 parties\s: (\d+,\d)", shown)]
        assert worth == pytest.approx(
            [100 * principle["gain"]] * (principle["gain"] > principle["gain_error"]), abs=0.051
        )
    assert page.locator(".facts th").all_text_contents() == [fact["name"] for fact in guide["facts"]]

    code, example = guide["principles"][1]["code"], guide["principles"][1]["example"]
    press(page, f"example-{code}")
    assert set(cards_in(page, ".near")) in map(set, example["position"]["hands"])
    assert page.locator(".why li").all_text_contents() == example["reasons"]
    amend_requests(page, "exercises", seed=1, count=1, level=None, limit={"threads": 1})
    press(page, f"drill-{code}", "reveal", "to-principle")
    assert requests_sent(page, "exercises")[-1]["theme"] == code
    assert text(page, ".principle[open] h3").endswith(" ".join(guide["principles"][1]["name"].split()))


def test_the_opponent_that_the_filter_names_has_a_portrait(page):
    bring(page, careless_deals(8))
    go(page, "progress")
    choose(page, "whose", label="Marcel")
    assert texts(page, ".trait") == []
    choose(page, "opponent", label="Odile")
    portrait = dispatch("progress", {"reviews": reviews_of(8), "name": "Odile"})["portrait"]
    assert texts(page, ".trait") == portrait != []
