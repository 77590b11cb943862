"""Deals, gestures and a tour for the coach's screens."""

import json
from functools import cache

from chouine import Position
from tests.browser.deals import careless_deal
from tests.browser.gestures import drop, go, resume
from tests.browser.harness import QUICK, amend_requests, control, press

# The seven of trumps takes the king that marries the queen.
EXCHANGE_THEN_MARRY = "#setup?hand0=7H.QH.8S.9D.7C&hand1=x.x.x.x.x&turn_up=KH&study=1"


def open_coach(visit, address, **options):
    """On a page whose searches are quick, and repeat."""
    page = visit(address.partition("#")[0] + "#deals", **options)
    amend_requests(page, "analyse", limit=QUICK)
    amend_requests(page, "beliefs", limit=QUICK | {"samples": 256})
    amend_requests(page, "review", limit=QUICK | {"samples": 8}, open_cards=0)
    follow(page, "#" + (address.partition("#")[2] or "deals"))
    return page


def follow(page, link):
    page.evaluate("link => { location.hash = link }", link)
    press(page)


def at_trick(seed, number):
    """A careless deal at the first turn of seat 0 in that trick, with every card named."""
    positions = careless_deal(seed)[1]
    return next(at for at in positions if len(at.played) == 2 * (number - 1) and at.player == 0)


def sit_at(page, position: Position):
    go(page, "play")
    resume(page, position.to_json())


@cache
def careless_deals(count):
    return [careless_deal(seed)[0] for seed in range(count)]


def bring(page, deals):
    """Into My deals."""
    go(page, "deals")
    drop(page, "club.json", json.dumps({"evening": deals}).encode())


def cards_played_only(seed):
    record = careless_deal(seed)[0]
    return record | {"hands": [["?"] * 5] * 2, "talon": 21}


def coach_tour(page):
    """As `tour`, of which it is a part."""
    amend_requests(page, "analyse", limit=QUICK)
    amend_requests(page, "review", limit=QUICK | {"samples": 8}, open_cards=0)
    follow(page, EXCHANGE_THEN_MARRY)
    press(page, "odds-1-AH", "odds-1-10H", "odds-1-10H")
    yield "supposing"
    sit_at(page, at_trick(3, 11))
    press(page, "hint")
    yield "last draw"
    bring(page, careless_deals(6))
    go(page, "progress")
    control(page, "whose").select_option("Odile")
    press(page)
    yield "progress"
    go(page, "train")
    yield "choosing exercises"
    amend_requests(page, "exercises", seed=1, count=1)
    press(page, "train", "reveal")
    yield "exercise"
