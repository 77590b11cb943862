"""The coach in a hint, an analysis and a review."""

import copy
import re

import pytest

from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import (
    EXCHANGE_THEN_MARRY,
    FAULTS,
    at_trick,
    cards_played_only,
    eventful_deal,
    reviewed_deal,
    unordered,
)
from tests.browser.gestures import follow, middle_of, paste, play, reload, resume, tap_twice
from tests.browser.harness import (
    PHONE,
    QUICK,
    QUICK_REVIEW,
    control,
    in_the_page,
    press,
    requests_sent,
    settle,
    text,
    texts,
)

_ODDS = "cells => cells.map(cell => [cell.dataset.odds, cell.querySelector('small').textContent])"


@pytest.fixture
def phone(page):
    return lambda link="#play": follow(page, link) or page


def odds_shown(page):
    return {card: figure for card, figure in page.locator(".odds").evaluate_all(_ODDS) if figure}


def assert_shows(page, holds):
    shown = odds_shown(page)
    assert shown.keys() == holds.keys()
    assert all(abs(float(shown[card].strip("<>%")) - 100 * holds[card]) <= 1 for card in holds)


def answer_to_last(page, op):
    return dispatch(op, requests_sent(page, op)[-1])


def moves_in(locator):
    return locator.locator(".token").evaluate_all("tokens => tokens.map(token => token.ariaLabel)")


def last_draw_shown(page):
    rows = page.locator(".last-draw tbody tr").all()
    return [[int(cell.replace("−", "-")) for cell in row.locator("td").all_text_contents()] for row in rows]


def margins_of(last_draw):
    return [[value["margin"] for value in row] for row in zip(*(hand["moves"] for hand in last_draw), strict=True)]


@pytest.mark.journey
def test_an_analysis_ranks_whole_turns_and_gives_reasons_and_the_hidden_hand(phone):
    page = phone(EXCHANGE_THEN_MARRY.replace("7H.QH.8S", "7H.QH.JH"))
    analysis, beliefs = answer_to_last(page, "analyse"), answer_to_last(page, "beliefs")
    then = next(value["then"] for value in analysis["moves"] if value["move"] == "exchange")
    assert len(moves_in(control(page, "try-exchange"))) == 2
    assert page.locator(".reasons li").all_text_contents() == [reason["text"] for reason in analysis["reasons"]]
    assert_shows(page, beliefs["holds"][1])
    likely = [threat["announcement"].split(":")[0] for threat in beliefs["threats"] if threat["chance"] >= 0.005]
    assert [text.split()[0] for text in page.locator(".threat").all_text_contents()] == likely != []
    press(page, "try-exchange")
    assert requests_sent(page, "apply")[-1]["position"]["moves"] == ["exchange", then]


def test_a_tap_supposes_a_card_then_its_absence_then_nothing_and_the_grid_holds_still(phone):
    page = phone(EXCHANGE_THEN_MARRY)
    press(page, "drawer")
    plain, spot = odds_shown(page), middle_of(page, "odds-1-AH")
    for stance, mark in [("holds", "✓"), ("lacks", "✕")]:
        press(page, "odds-1-AH")
        assert requests_sent(page, "analyse")[-1]["assume"] == [{"player": 1, stance: ["AH"]}]
        assert odds_shown(page)["AH"] == mark
        others = answer_to_last(page, "beliefs")["holds"][1]
        assert requests_sent(page, "beliefs")[-1]["assume"] == [{"player": 1, stance: ["AH"]}]
        assert float(odds_shown(page)["AS"].strip("%")) == pytest.approx(100 * others["AS"], abs=0.51)
        assert middle_of(page, "odds-1-AH") == pytest.approx(spot, abs=1)
    press(page, "odds-1-AH")
    assert (odds_shown(page), requests_sent(page, "analyse")[-1]["assume"]) == (plain, [])
    tap_twice(page, "odds-1-AS")
    reload(page)
    assert odds_shown(page)["AS"] == "✕"
    press(page, "try-8S", "back")
    assert odds_shown(page) == plain


def test_suppositions_that_nothing_fits_are_told_and_can_be_dropped(phone):
    page = phone(
        EXCHANGE_THEN_MARRY + "&supposed=" + ".".join(f"1-holds-{rank}S" for rank in ("A", "10", "K", "Q", "J"))
    )
    assert "chouine" in page.locator(".threats").text_content()
    press(page, "odds-1-AD")
    for _again in range(2):
        assert "No hand fits" in page.locator(".supposing").text_content()
        assert page.locator(".ranking:not([inert] *), main progress, #trouble p").count() == 0
        reload(page)
    press(page, "unsuppose")
    assert page.locator(".ranking:not([inert] *)").count() == 1
    assert "supposed" not in page.url


def test_a_card_placed_in_the_talon_is_in_no_hand_and_an_open_hand_has_no_grid(phone):
    page = phone(EXCHANGE_THEN_MARRY + "&talon=AH")
    assert "AH" not in odds_shown(page)
    assert len(odds_shown(page)) == 25
    follow(page, "#setup?hand0=AS.9H.7D&hand1=10S.KH.AD&trump=H&points0=40&points1=44&rest=played&study=1")
    assert (page.locator(".odds").count(), page.locator(".step").count()) == (0, 6)


def test_only_a_decided_estimate_reads_as_certain(phone):
    def figures(points):
        follow(page, f"{link}&points0={points}&points1=0")
        decided = {value["decided"] for value in answer_to_last(page, "analyse")["moves"]}
        return decided, {text.split("·")[0].strip() for text in page.locator(".ranking .figure").all_text_contents()}

    page, link = phone(), EXCHANGE_THEN_MARRY
    decided, texts = figures(900)
    assert decided == {False}, "a chouine could still turn it"
    assert all(re.fullmatch(r"(>\s99\.9|\d\d\.\d)%\s*±\s(?!0\.0)[\d.]+", text) for text in texts), texts
    position = dispatch("deal", {"seed": 3, "to_draw": 2})["position"]
    own, played = ".".join(position["hands"][0]), ".".join(position["played"])
    link = f"#setup?hand0={own}&hand1=x.x.x.x.x&turn_up={position['turn_up']}&played={played}&study=1"
    assert figures(900) == ({True}, {"100.0%"})


def test_a_hint_gives_reasons_the_hidden_hand_and_the_last_draw(phone):
    page = phone()
    resume(page, at_trick(3, 11).to_json())
    press(page, "hint")
    analysis = answer_to_last(page, "analyse")
    assert requests_sent(page, "analyse")[-1]["fair"]
    told = [reason["text"] for reason in analysis["reasons"] if reason["theme"] not in ("chances", "line")]
    assert page.locator(".reasons li").all_text_contents() == told
    figures = re.findall(r"\d+%", text(page, ".status") + text(page, ".panel:has(.reasons, .last-draw) > :not(table)"))
    assert figures == [f"{min(analysis['win'], 0.99):.0%}"], "one figure for one move"
    assert last_draw_shown(page) == margins_of(analysis["last_draw"]) != []
    assert_shows(page, answer_to_last(page, "beliefs")["holds"][1])
    assert not analysis["moves"][0]["decided"]
    assert "100%" not in page.locator(".status").text_content()
    play(page, analysis["best"])
    assert page.locator(".reasons, .odds, .last-draw").count() == 0


def test_a_hint_that_a_second_look_would_change_keeps_reasons_of_its_own(page):
    position = Position.parse({"turn_up": "9H", "hands": ["7D 7C AH 10H 10S", "? ? ? ? ?"], "played": []}).to_json()
    analysis = dispatch("analyse", {"position": position, "limit": QUICK})
    first, second = (value["move"] for value in analysis["moves"][:2])
    hint = {"analysis": analysis | {"turn": [second]}, "limit": QUICK}
    script = """const { explainHint } = await load("screens/play/hint.js");
        await explainHint(given.hint, given.position, new AbortController().signal);
        return given.hint;"""
    hint = in_the_page(page, script, {"hint": hint, "position": position})
    narrowed = answer_to_last(page, "analyse")
    assert (hint["rival"], narrowed["turn"]) == ([first], [second])
    assert hint["explained"]["reasons"] == narrowed["reasons"] != []


def test_a_hint_is_a_whole_turn_and_a_proved_one_has_its_line(phone):
    page = phone()
    hands = ["7H QH JH 10H AH", "AS 10S KS 7D 8D"]
    resume(page, Position.parse({"turn_up": "KH", "hands": hands, "played": [], "talon": 21}).to_json())
    press(page, "hint")
    assert moves_in(page.locator(".status")) == ["exchange the seven", "chouine"]
    resume(page, at_trick(3, 13).to_json())
    press(page, "hint")
    assert len(moves_in(page.locator(".row.line"))) == len(answer_to_last(page, "analyse")["line"]) > 0
    assert set(odds_shown(page).values()) == {"100%"}


def test_the_report_shows_the_hidden_hand_at_each_move_and_the_last_draw(read):
    review = reviewed_deal()
    page = read(review, screen=PHONE)
    assert page.locator(".odds, .reasons").count() == 0
    last_draw = next(index for index, entry in enumerate(review["moves"]) if entry["last_draw"])
    for step in (0, 5, last_draw, len(review["moves"]) - 4):
        press(page, f"move-{step}")
        entry = review["moves"][step]
        other = 1 - entry["player"]
        known = dict.fromkeys(review["positions"][step]["hands"][other], 1)
        assert_shows(page, entry["beliefs"]["holds"][other] if entry["beliefs"] else known)
        assert last_draw_shown(page) == margins_of(entry["last_draw"])
        assert control(page, "to-analysis").count() == 0


def test_the_quiz_holds_back_all_that_the_coach_says_and_then_gives_the_whole_turn(read):
    review = copy.deepcopy(reviewed_deal())
    step = next(index for index, entry in enumerate(review["moves"]) if entry["move"] == "exchange")
    wanted, then = review["moves"][step], review["moves"][step + 1]["move"]
    for entry in review["moves"]:
        entry["grade"] = "best"
    wanted |= {"grade": "blunder", "move": then, "best": "exchange", "turn": ["exchange", then], "reasons": ["Why."]}
    wanted |= {"last_draw": next(entry["last_draw"] for entry in review["moves"] if entry["last_draw"])}
    wanted["options"] = [each | {"good": each["move"] == "exchange", "win": 1.0} for each in wanted["options"]]
    page = read(review | {"x_side": review["names"][wanted["player"]]}, screen=PHONE)
    press(page, "quiz")
    play(page, then)
    telling = page.locator(".odds, .reasons, .last-draw, .turn, .row.line, .options, .card.better")
    assert telling.count() == 0
    press(page, "exchange")
    assert len(moves_in(page.locator(".status"))) == 2
    assert all(page.locator(part).count() for part in (".odds", ".reasons", ".last-draw", ".options .turn"))
    assert "100%" not in page.locator(".options").text_content()


def test_a_move_of_a_review_opens_in_the_analysis_as_its_player_saw_it(phone):
    page = phone()
    record, positions = eventful_deal()
    paste(page, record)
    after_exchange = record["moves"].index("exchange") + 1
    for step in (after_exchange, after_exchange + 1, len(record["moves"]) - 6):
        press(page, f"move-{step}", "to-analysis")
        sent = dispatch("apply", {"position": requests_sent(page, "analyse")[-1]["position"]})["position"]
        seen = positions[step].view().to_json()
        assert {key: unordered(sent[key]) for key in seen} == {key: unordered(seen[key]) for key in seen}
        assert page.locator(".ranking").count() == 1
        page.go_back()
        settle(page)
        assert control(page, f"move-{step}").get_attribute("aria-current") == "true"


def test_of_a_hand_not_noted_only_a_fault_is_marked_and_it_says_how_sure_it_is(page):
    def moves_of(record):
        return dispatch("review", {"position": record, **QUICK_REVIEW})["moves"]

    def is_sure_fault(entry):
        return entry["confidence"] and entry["grade"] in FAULTS

    record = next(
        record for record in map(cards_played_only, range(2, 20)) if any(map(is_sure_fault, moves_of(record)))
    )
    paste(page, record)
    moves = moves_of(record)
    marks = page.locator(".moves button").evaluate_all(
        "all => all.map(it => [it.dataset.key, it.textContent, it.querySelector('.mark').textContent])"
    )
    marked = {int(key.removeprefix("move-")) for key, _words, mark in marks if mark}
    assert marked == {
        index
        for index, entry in enumerate(moves)
        if is_sure_fault(entry) or (entry["grade"] and not entry["confidence"])
    }
    harmless = next(index for index, entry in enumerate(moves) if entry["confidence"] and not is_sure_fault(entry))
    press(page, f"move-{harmless}")
    assert not re.search("%|Good|Best|better", text(page, ".dock"))

    step = next(index for index, entry in enumerate(moves) if is_sure_fault(entry))
    press(page, f"move-{step}")
    assert f"it is {moves[step]['confidence']:.0%} sure that this is a fault" in text(page, ".why")
    assert len(texts(page, ".row:has-text('A likely hand') .token")) == len(moves[step]["supposed_hand"])
    press(page, "to-analysis")
    hands = requests_sent(page, "analyse")[-1]["position"]["hands"]
    assert hands[moves[step]["player"]] == moves[step]["supposed_hand"]
