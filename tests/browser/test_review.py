"""The review as the page asks for it: deal by deal, and only once."""

import json

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import eventful_deal, gappy_match
from tests.browser.gestures import reload
from tests.browser.harness import PHONE, QUICK, REFUSALS, control, press, requests_sent


@pytest.fixture
def paste(visit, address):
    def paste(record):
        page = visit(address + "#enter", screen=PHONE, expected=REFUSALS)
        control(page, "text").fill(record if isinstance(record, str) else json.dumps(record))
        press(page, "read")
        assert page.locator("#trouble").inner_text() == ""
        return page

    return paste


def review_of(record, **fields):
    return dispatch("review", {"position": record, "limit": QUICK, "open_cards": 4, **fields})


def figures(panel, label):
    cells = panel.locator(".figures tr", has_text=label).locator("td").all_inner_texts()
    return [float(cell.replace("−", "-")) for cell in cells]


def test_a_match_with_a_partly_noted_deal_and_its_winner_is_reviewed(paste):
    page = paste(gappy_match())
    assert control(page, "deal").locator("option").all_inner_texts() == ["Deal 1", "Deal 2"]


def test_a_match_summary_counts_in_deals_and_lists_those_not_noted(paste):
    match = gappy_match()
    match["deals"][1] = {"winner": 1}
    summary = paste(match).locator(".panel", has_text="Over all the deals")
    assert [line.split()[2:] for line in summary.locator(".score-sheet tbody tr").all_inner_texts()] == [
        ["Marcel", "0–1"],
        ["not", "noted", "Marcel", "0–2"],
        ["not", "noted", "Odile", "1–2"],
    ]
    players = review_of(match)["players"]
    for label, key in [("Expected", "start"), ("Luck", "luck"), ("Own errors", "own_errors")]:
        assert figures(summary, label) == pytest.approx([player[key] for player in players], abs=0.006)
    assert (figures(summary, "not noted"), figures(summary, "Deals won")) == ([1, 1], [1, 2])


def test_another_language_gives_the_same_review_without_computing_it_again(paste):
    record = eventful_deal()[0]
    page = paste(record)
    press(page, "fault", "language")
    assert len(requests_sent(page, "review")) == 1
    french = review_of(record, lang="fr")
    fault = next(entry for entry in french["moves"] if entry["grade"] in ("inaccuracy", "mistake", "blunder"))
    reload(page)
    assert requests_sent(page, "review") == []
    shown = page.locator("main").inner_text()
    assert all(text[1:] in shown for text in (french["result"], french["turning_point"]["text"], *fault["reasons"]))


@pytest.mark.journey
def test_each_deal_of_an_evening_is_reviewed_and_kept(paste):
    pairs = [["Odile", "Marcel"], ["Léa", "Odile"]]
    deals = [eventful_deal()[0] | {"names": names, "moves": eventful_deal()[0]["moves"][:4]} for names in pairs]
    page = paste(dispatch("parse", {"position": {"evening": deals}})["text"])
    assert control(page, "deal").locator("option").count() == 2
    assert figures(page.locator(".panel", has_text="Over all the deals"), "Deals reviewed") == [2, 1, 1]
    press(page, "to-deals")
    assert sorted(page.locator(".shelf h3").all_inner_texts()) == ["Léa – Odile", "Odile – Marcel"]


def test_a_record_with_an_illegal_move_can_be_reviewed_up_to_it(paste):
    page = paste("turn-up: 9H\n1. KS 8S\n2. 9D 10D\n3. KS 7C\n")
    assert page.locator(".fault").inner_text().startswith("Line 4")
    press(page, "read-part", "last")
    assert page.locator(".moves li").count() == 4
    assert "The review stops before this move" in page.locator(".heading").inner_text()
    press(page, "language")
    assert "stops" not in page.locator(".heading").inner_text()
