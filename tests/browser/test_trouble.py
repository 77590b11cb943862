from urllib.parse import urlsplit

import pytest

from chouine import Position
from tests.browser.gestures import choose
from tests.browser.harness import PHONE, amend_requests, cards_in, control, engine, press, server, settle


@pytest.mark.server_only
def test_a_stopped_server_loses_nothing_and_may_come_back_with_a_token(visit):
    with server() as address:
        page = visit(address, screen=PHONE, expected="Failed to load resource")
        amend_requests(page, "deal", seed=3, leader=0)
        choose(page, "pace", "0")
        press(page, "start")
    card = next(card for card in Position.deal(3).hands[0] if card[0] in "789")
    press(page, f"card-{card}")
    assert "The server does not answer" in page.locator("#trouble").inner_text()

    with server(urlsplit(address).port, token="sesame"):
        press(page, "retry")
        assert page.locator("#trouble p").inner_text().startswith("This server is private.")
        for token, answer in [("sésame", "That token is wrong. Check it, and type it again."), ("sesame", None)]:
            page.get_by_label("Token").fill(token)
            page.keyboard.press("Enter")
            settle(page)
            assert page.locator("#trouble p").all_inner_texts() == [answer] * bool(answer)
        page.reload()
        settle(page)
    assert page.locator("#trouble").inner_text() == ""
    assert (card in cards_in(page, ".near"), page.locator(".previous .token").count()) == (False, 2)


def test_a_refused_request_is_explained(visit, address):
    page = visit(address, expected="422")
    amend_requests(page, "deal", leader=7)
    press(page, "start")
    assert page.locator("#trouble p").inner_text().startswith("The engine could not accept this: 7 is not")
    amend_requests(page, "deal")
    press(page, "retry")
    assert len(cards_in(page, ".near")) == 5


def test_the_language_is_the_browsers_until_another_is_chosen(visit, address):
    page = visit(address, screen=PHONE, locale="fr-FR")
    assert control(page, "start").inner_text() == "Distribuer"
    press(page, "language")
    page.reload()
    settle(page)
    assert control(page, "start").inner_text() == "Deal the cards"


def test_an_engine_that_hangs_is_reported(page):
    engine(page, "hangs", "deal")
    page.evaluate("() => { const wait = setTimeout; window.setTimeout = (work, ms) => wait(work, Math.min(ms, 500)) }")
    control(page, "start").click()
    page.wait_for_selector('#trouble:has-text("longer than usual")')
    engine(page, "works")
    control(page, "retry").click()
    page.wait_for_selector(".near .card")
