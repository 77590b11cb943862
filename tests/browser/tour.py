"""Every screen of the page, one after the other, for the checks that hold on all of them and for the eye.

A stop is a name and what is needed there: the keys of controls, or selectors. `wide:` marks what only a wide window
shows, and `small:` what only the other two do.
"""

import json

from chouine import Position
from tests.browser.deals import (
    EXCHANGE_THEN_MARRY,
    RIVAL_CHOUINES,
    at_trick,
    careless_deals,
    eventful_deal,
    gappy_match,
    party_deal,
)
from tests.browser.gestures import act_on, bring, drop, enter_move, follow, go, paste, play, play_on, resume, tap
from tests.browser.harness import amend_requests, control, engine, press

NAME = "Marie-Bernadette"
TABLE = (".near .card", ".far .card", ".plate", ".trick .card", ".stock", ".previous .token", ".said > *", ".call")
PLAYING = (*TABLE, ".status", "hint", "take-back", "menu", "rules", "small:drawer")
REASON = ".why .reasons li:first-child"
COUNT = (".sheet", ".status", "again", "review", "menu")
REVIEWING = (*TABLE, ".verdict", ".why", "back", "next", "fault", "quiz", "side", "share", "small:drawer")
REVIEWING += ("wide:.graph", "wide:.moves", "wide:.panes > .panels")
ENTERING = (".question h2", ".tile", ".amendments > *", "exchange", "chouine", "forgotten")
EDITING = (".place", ".tile", "analyse", "unknown", "undo", "example", "clear", "small:drawer", "wide:trump")
STUDYING = (*TABLE, ".ranking li:nth-child(-n + 2)", "best", "back", "edit", "small:drawer")
SECTIONS = ("to-play", "to-train", "to-progress", "to-deals", "small:more", "wide:to-enter")


def _dealt(hands, turn_up, **more):
    position = Position.parse({"turn_up": turn_up, "hands": hands, "played": [], **more})
    return position.to_json() | {"talon": list(position.unseen)}


def starting(page):
    yield "lobby", ("start", "level", "parties", "players", "name", "lesson", "rules", *SECTIONS)
    press(page, "rules")
    yield "rules", ("close", ".worth")
    press(page, "close", "more")
    yield "menu", ("dialog .button",)
    press(page, "menu-lesson", "onward", "onward", "card-10S")
    yield "lesson", (*TABLE, ".teaching", "onward")
    press(page, "onward", "card-8D", "onward", "card-8H", "onward")
    yield "lesson of the seven", (*TABLE, ".teaching", "exchange")


def playing(page):
    resume(page, _dealt(["AH 10H KH QH JH", "AS 10S KS 7D 8D"], "9S", talon=21), parties=3, manches=2)
    yield "holding the chouine", (*PLAYING, "chouine")
    press(page, "card-KH")
    yield "announcing", (*PLAYING, ".asking .button")
    press(page, "chouine")
    yield "won by chouine", COUNT
    moves = ["KS+mariage", "7D", "KD+mariage"]
    resume(page, _dealt(["7H QH 8S 9D 7D", "KS QS KD QD 7C"], "KH", talon=21, leader=1) | {"moves": moves})
    press(page, "hint")
    yield "hint", (*PLAYING, "exchange")
    press(page, "drawer")
    yield "reasons", (".status", "small:drawer", ".drawer .panel:first-child h2")
    resume(page, at_trick(3, 16).to_json(), parties=3)
    play_on(page)
    yield "count", COUNT
    resume(page, RIVAL_CHOUINES)
    press(page, "chouine")
    yield "lost by chouine", COUNT


def entering(page):
    record, positions = eventful_deal()
    go(page, "enter")
    yield "form", ("begin", "by-text", "first", "second", "known", *SECTIONS)
    control(page, "first").fill(NAME)
    press(page, "begin")
    tap(page, positions[0].turn_up, *positions[0].hands[0])
    for index in range(5):
        enter_move(page, record, positions, index)
    yield "entering", (*ENTERING, "undo", "redo", "review", "menu", ".notes tbody tr:first-child")
    press(page, "note-move-1-1")
    yield "correcting", (*ENTERING, "keep", "cut")
    press(page, "keep")
    paste(page, "Retourne: 9♥\n1. R♠ 8♠\n2. R♠ 9♦\n")
    yield "refused", ("text", "fault-0", "read", "read-part", "choose-file")


def reviewing(page):
    paste(page, gappy_match([NAME, "Jean-Christophe"]))
    yield "result", (*REVIEWING, "deal")
    press(page, "fault")
    yield "fault", (*REVIEWING, ".card.better", ".card.wrong", REASON)
    press(page, "drawer")
    yield "move", (".verdict", "next", "tab-summary", ".options thead")
    press(page, "tab-moves")
    yield "moves", (".verdict", "next", ".graph")
    press(page, "tab-summary")
    yield "summary", (".verdict", "next", ".figures:nth-child(2) tr:first-child")
    press(page, "drawer", "share")
    yield "sharing", ("save-report", "save")
    press(page, "close", "quiz")
    yield "quiz", (*TABLE, ".status", "reveal", "leave-quiz")


def setting_up(page):
    go(page, "setup")
    tap(page, "KS", "QS", "7H", "9D", "AC")
    yield "setup", EDITING
    follow(page, "#setup?hand0=KS.QS.7H.9D.AC&hand1=x.x.x.x.x&turn_up=JH&rest=played&study=1")
    yield "doubt", (".fault", "reading-0")
    follow(page, EXCHANGE_THEN_MARRY)
    yield "ranking", STUDYING
    press(page, "drawer", "odds-1-AH")
    yield "supposing", (".deck-odds", "best")
    press(page, "drawer", "try-9D")
    yield "hidden reply", (*TABLE, ".tile", "back")


def learning(page):
    go(page, "train")
    yield "choosing exercises", ("train", "train-source", "train-theme", "train-level", *SECTIONS)
    amend_requests(page, "exercises", seed=1, count=1, level=None)
    press(page, "train")
    yield "exercise", (*TABLE, ".status", "reveal", "leave", ".dots")
    play(
        page,
        page.evaluate("""() => { const {exercise} = JSON.parse(sessionStorage["chouine.1.training"]);
        return exercise.position.hands.flat().find(card => card !== "?" && !exercise.answers.includes(card)
            && document.querySelector(`[data-key="card-${card}"]:enabled`)) }"""),
    )
    yield "answer", (*TABLE, ".status.wrong", ".card.wrong", ".card.better", REASON, "next-exercise")
    press(page, "leave")
    yield "end of a sitting", (".firsts", "train", "choose")


def reading_the_guide(page):
    go(page, "guide")
    yield (
        "guide",
        (
            ".guide h2:first-child:not(.guide .panel ~ .panel *)",
            "directions",
            ".guide .panel:nth-child(2) h3",
            *SECTIONS,
        ),
    )
    press(page, page.locator("[data-key^=example-]").first.get_attribute("data-key"))
    yield "example", (*TABLE, ".status", ".card.better", REASON, ".dock .primary", "leave-example")


def keeping(page):
    bring(page, [deal | {"moves": deal["moves"][:6]} for deal in careless_deals(11)[1:]] + careless_deals(1))
    yield "imported", ("import", "export", "bin", "search", ".total", ".import", ".deal-list li:first-child", *SECTIONS)
    press(page, "dismiss-import")
    act_on(page, "Inachevée")
    yield "one deal", ("review", "save", "delete")
    press(page, "delete")
    yield "deleted", ("undo-delete", "search", ".deal-list li:nth-child(-n + 3)")
    go(page, "progress")
    yield "progress", (".level", ".strength", ".level-curve", ".results", "whose", "opponent", "period", *SECTIONS)
    engine(page, "fails")
    follow(page, EXCHANGE_THEN_MARRY)
    yield "trouble", ("retry", "small:to-play")
    engine(page, "works")


def with_more_players(page, players):
    record, positions = party_deal(players)
    called = max(index for index, move in enumerate(record["moves"]) if "+" in move)
    late = max(
        (index for index, at in enumerate(positions) if index > called and at.player == 0),
        key=lambda index: len(positions[index].trick),
    )
    resume(page, record | {"moves": record["moves"][:late]}, parties=3)
    yield f"playing for {players}", PLAYING
    play_on(page)
    yield f"count for {players}", COUNT
    drop(page, {"deal.json": json.dumps(record | {"names": record["names"][::-1]})})
    press(page, f"move-{late}")
    yield f"review for {players}", REVIEWING
    press(page, "drawer", "tab-moves")
    yield f"moves for {players}", (".verdict", "next", ".graph")
    press(page, "drawer", "tab-move", "move-1", "to-analysis")
    yield f"ranking for {players}", STUDYING
    press(page, "edit")
    yield f"setup for {players}", EDITING
    entered = {"x_my_deals": {"entry": {"names": record["names"], "known": [0]}}, "moves": record["moves"][:late]}
    hidden = {"hands": [record["hands"][0]] + [["?"] * 3] * (players - 1), "talon": len(record["talon"])}
    go(page, "deals")
    drop(page, {"mine.jsonl": json.dumps(record | entered | hidden)})
    press(page, page.locator("[data-key^=item-]").first.get_attribute("data-key"))
    yield f"entering for {players}", (*ENTERING, "undo", "review", ".notes tbody tr:first-child")


def for_three(page):
    return with_more_players(page, 3)


def for_four(page):
    return with_more_players(page, 4)


LEGS = (starting, playing, entering, reviewing, setting_up, learning, reading_the_guide, keeping, for_three, for_four)
