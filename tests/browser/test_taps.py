"""A tap does what was meant."""

import pytest

from chouine import Position
from tests.browser.deals import eventful_deal, seed_where
from tests.browser.gestures import enter_move, go, middle_of, play_on, resume, tap_twice, touch_across
from tests.browser.harness import cards_in, press, text


@pytest.fixture
def page(french):
    return french


def places(page, *keys):
    return page.evaluate(
        """keys => keys.map(key => document.querySelector(`[data-key="${key}"]`)?.getBoundingClientRect())
            .map(box => box && [box.x, box.y + scrollY, box.width, box.height].map(Math.round))""",
        keys,
    )


def tricks(page):
    return page.locator(".tricks tbody tr").count()


def test_in_enter_every_control_keeps_its_place_and_a_double_undo_undoes_twice(page):
    record, positions = eventful_deal()
    go(page, "enter")
    press(page, "begin")
    keys = ("tile-AS", "undo", "review", "exchange", "chouine", "forgotten")
    first = places(page, *keys)
    press(page, *(f"tile-{card}" for card in (positions[0].turn_up, *positions[0].hands[0])))
    for index in range(4):
        enter_move(page, record, positions, index)
        assert places(page, *keys) == first
    tap_twice(page, "undo")
    assert text(page, ".question h2").startswith("Pli 2 : qu’a répondu")


def test_in_play_every_control_keeps_its_place_and_a_double_cancel_takes_nothing_back(page):
    seed = seed_where(lambda moves: "KS+mariage" in moves and "7D" in moves and "exchange" not in moves)
    resume(page, Position.deal(seed).to_json())
    first = places(page, "hint", "take-back")
    press(page, "card-7D")
    for apart in (0.2, 2):
        press(page, "card-KS")
        assert places(page, "hint", "take-back") == first
        tap_twice(page, "cancel", apart=apart)
        assert (tricks(page), page.locator(".asking").count()) == (1, 0)
    while not page.locator(".result").count():
        assert places(page, "hint", "take-back") == first
        play_on(page, 3)


def test_without_pauses_a_double_tap_plays_one_card_and_a_later_tap_another(page):
    hands = ["7S 8S 9S 7D 8D", "AS 10S AD 10D 7C"]
    talon = "9D 8C 9C 7H 8H JS JD JC JH QS QD QC QH KS KD KC KH 10C 10H AC AH"
    resume(page, Position.parse({"turn_up": "9H", "hands": hands, "talon": talon}).to_json())
    tap_twice(page, "card-9S")
    assert tricks(page) == 1
    tap_twice(page, "card-8S", apart=1)
    assert tricks(page) == 3


def test_a_touch_that_began_before_the_screen_changed_is_ignored(page):
    go(page, "setup")
    press(page, "tile-AS", "tile-KS")
    touch_across(page, middle_of(page, "hand0-0"), "document.querySelector('[data-key=hand0-0]').click()")
    assert cards_in(page, ".places")[0] == "KS"


def test_a_touch_on_the_felt_does_not_play_a_card_that_has_come_under_it(page):
    resume(page, Position.deal(3).to_json())
    key = page.locator(".near .card:enabled").first.get_attribute("data-key")
    spot = middle_of(page, key)
    page.evaluate("window.hand = [...document.querySelector('.near .hand').children]")
    page.evaluate("hand.forEach(card => card.remove())")
    touch_across(page, spot, "document.querySelector('.near .hand').append(...hand)")
    assert (tricks(page), page.locator(".asking").count()) == (0, 0)
