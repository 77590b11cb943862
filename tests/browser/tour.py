"""Every screen of the page, one after the other, for the checks that hold on all of them and for the eye."""

import json

from tests.browser.coaching import coach_tour
from tests.browser.deals import RIVAL_CHOUINES, eventful_deal, gappy_match, party_deal, seed_where
from tests.browser.gestures import drop, enter_move, go, play_on, reload, resume, sit_down
from tests.browser.harness import amend_requests, control, engine, press

NAME = "Marie-Bernadette"


def _playing(page):
    amend_requests(page, "deal", seed=seed_where(lambda moves: "KH+tierce" in moves), leader=0)
    amend_requests(page, "analyse", limit={"samples": 8, "seed": 1})
    control(page, "name").fill(NAME)
    sit_down(page, parties="3", preset="mondoubleau")
    press(page, "agree", "card-KH")
    yield "announcing"
    press(page, "KH+tierce", "hint")
    yield "playing"
    press(page, "save")
    yield "warning"
    press(page, "decline")
    play_on(page)
    yield "count"


def _entering(page):
    record, positions = eventful_deal()
    go(page, "enter")
    yield "form"
    control(page, "first").fill(NAME)
    press(page, "begin", *(f"tile-{card}" for card in (positions[0].turn_up, *positions[0].hands[0])))
    for index in range(9):
        enter_move(page, record, positions, index)
    yield "entering"
    press(page, "note-move-1-1")
    yield "correcting"
    press(page, "keep", "restart")
    control(page, "text").fill("Retourne: 9♥\n1. R♠ 8♠\n2. ZZ 9♦\n")
    press(page, "read")
    yield "refused"


def _reviewing(page):
    control(page, "text").fill(json.dumps(gappy_match([NAME, "Jean-Christophe"])))
    press(page, "read")
    yield "covered"
    press(page, "fault")
    yield "review"
    press(page, "quiz", "reveal", "next-question")
    yield "quiz"


def _setting_up(page):
    go(page, "setup")
    press(page, *(f"tile-{card}" for card in ("KS", "QS", "7H", "9D", "AC")), "turn_up", "tile-JH")
    control(page, "rest").select_option("played")
    press(page, "analyse")
    yield "setup"
    press(page, "reading-0")
    yield "ranking"


def party_tour(page, players=4):
    record, positions = party_deal(players)
    called = max(index for index, move in enumerate(record["moves"]) if "+" in move)
    late = next(index for index, at in enumerate(positions) if index > called and at.player == 0)
    go(page, "play")
    resume(page, record | {"moves": record["moves"][:late]}, parties=3)
    press(page, "hint")
    yield "party playing"
    press(page, "rules")
    yield "party rules"
    press(page, "close")
    play_on(page)
    yield "party count"
    drop(page, "deal.json", json.dumps(record).encode())
    press(page, "last", f"move-{called + 1}")
    yield "party review"
    press(page, "to-analysis", "edit")
    yield "party setup"
    entered = {"x_my_deals": {"entry": {"names": record["names"], "known": [0]}}, "moves": record["moves"][:late]}
    go(page, "deals")
    drop(page, "mine.jsonl", json.dumps(record | entered).encode())
    press(page, page.locator("[data-key^=open-]").first.get_attribute("data-key"))
    yield "party entering"


def tour(page):
    """Yields the name of each screen while it is on show."""
    yield "lobby"
    press(page, "rules")
    yield "rules"
    resume(page, RIVAL_CHOUINES, parties=3)
    press(page, "chouine")
    yield "chouine"
    press(page, "new-game")
    for part in (_playing, _entering, _reviewing, _setting_up, coach_tour, party_tour):
        yield from part(page)
    go(page, "deals")
    yield "deals"
    engine(page, "fails")
    reload(page)
    go(page, "play")
    yield "trouble"
