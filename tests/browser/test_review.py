"""The review as the page asks for it: deal by deal, and only once."""

import json

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import FAULTS, careless_deal, eventful_deal, gappy_match
from tests.browser.gestures import choose, go, paste, reload
from tests.browser.harness import QUICK_REVIEW, control, engine, press, requests_sent, settle, text, texts, until


def review_of(record, **fields):
    return dispatch("review", {"position": record, **QUICK_REVIEW, **fields})


def figures(page, label):
    cells = page.locator(".panel", has_text="Over all the deals").locator(".figures tr", has_text=label).locator("td")
    return [float(cell.replace("−", "-")) for cell in cells.all_text_contents()]


def opening(seed, moves, **more):
    record = careless_deal(seed)[0]
    return record | {"moves": record["moves"][:moves], **more}


def test_a_match_summary_counts_in_deals_and_lists_those_not_noted(page):
    match = gappy_match()
    match["deals"][1] = {"winner": 1}
    paste(page, match)
    assert texts(page, ".score-sheet tbody :is(th, td)") == [
        *("Deal 1", "Marcel", "0–1"),
        *("Deal 2 not noted", "Marcel", "0–2"),
        *("Deal 3 not noted", "Odile", "1–2"),
    ]
    players = review_of(match)["players"]
    for label, key in [("Expected", "start"), ("Luck", "luck"), ("Own errors", "own_errors")]:
        assert figures(page, label) == pytest.approx([player[key] for player in players], abs=0.051)
    assert (figures(page, "not noted"), figures(page, "Deals won")) == ([1, 1], [1, 2])


def test_another_language_gives_the_same_review_without_computing_it_again(page):
    record = eventful_deal()[0] | {"names": None}
    french = review_of(record, lang="fr")
    step, fault = next((step, entry) for step, entry in enumerate(french["moves"]) if entry["grade"] in FAULTS)
    paste(page, record)
    press(page, "language")
    assert len(requests_sent(page, "review")) == 1
    reload(page)
    shown = page.locator("main").text_content()
    press(page, f"move-{step}")
    shown += page.locator("main").text_content()
    assert all(told[1:] in shown for told in (french["result"], french["turning_point"]["text"], *fault["reasons"]))
    assert ("Player" in shown, requests_sent(page, "review")) == (False, [])


@pytest.mark.journey
def test_each_deal_of_an_evening_is_headed_by_its_own_players_score(page):
    def match(names, seed, winner):
        return {"names": names, "deals": [{"winner": winner, "leader": 1}, opening(seed, 4, names=None)]}

    evening = [match(["Odile", "Marcel"], 1, 0), match(["Léa", "Luc"], 2, 1), opening(3, 4, names=["Léa", "Odile"])]
    paste(page, {"evening": evening})
    headings = []
    for deal in "012":
        choose(page, "deal", deal)
        headings.append(texts(page, ".why .note"))
    assert headings == [["Odile against Marcel: 1–0 so far."], ["Léa against Luc: 0–1 so far."], []]
    assert figures(page, "Deals reviewed") == [2, 1, 2, 1]
    go(page, "deals")
    assert texts(page, ".deal-list b.name") == ["Léa – Odile", "Léa – Luc", "Odile – Marcel"]


def test_grades_are_drawn_as_they_come_and_several_deals_are_asked_for_at_once(page):
    deals = [opening(seed, 6) for seed in (1, 2)]
    entries = review_of(deals[1])["moves"]
    engine(page, "hangs", "review")
    press(page, "to-enter", "by-text")
    control(page, "text").fill(json.dumps({"evening": deals}))
    control(page, "read").click()
    until(page, "requestsSent.filter(([op]) => op === 'review').length === 2")
    page.evaluate("progress => hung.onProgress(progress)", {"done": 0.5, "moves": {"0": entries[0], "3": entries[3]}})
    marks = page.locator(".grading").last.locator(".mark").evaluate_all("all => all.map(it => it.classList[1] ?? null)")
    assert marks == [entries[0]["grade"], None, None, entries[3]["grade"], None, None]
    assert page.locator("progress").get_attribute("value") == "0.5"

    page.evaluate("hung.release()")
    control(page, "ready-0").click()
    settle(page)
    assert (page.locator(".moves button").count(), len(requests_sent(page, "review"))) == (6, 2)


def test_a_record_with_an_illegal_move_can_be_reviewed_up_to_it(page):
    paste(page, "turn-up: 9H\n1. KS 8S\n2. 9D 10D\n3. KS 7C\n")
    assert text(page, ".fault").startswith("Line 4")
    press(page, "read-part")
    assert page.locator(".moves button").count() == 4
    assert "The review stops before this move" in text(page, ".why")
    press(page, "language")
    assert "stops" not in text(page, ".why .warning")
