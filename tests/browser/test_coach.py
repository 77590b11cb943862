"""The coach in a hint, an analysis and a review."""

import copy
import json
import re

import pytest

from chouine import Position
from chouine.protocol import dispatch
from tests.browser.coaching import EXCHANGE_THEN_MARRY, at_trick, cards_played_only, follow, open_coach, sit_at
from tests.browser.deals import eventful_deal, reviewed_deal
from tests.browser.gestures import middle_of, reload, tap_twice
from tests.browser.harness import PHONE, QUICK, REFUSALS, control, overflows, press, requests_sent, settle
from tests.browser.test_report import FAULTS, play, read  # noqa: F401

_ODDS = "cells => cells.map(cell => [cell.dataset.odds, cell.querySelector('small').textContent])"


@pytest.fixture
def phone(visit, address):
    return lambda link="": open_coach(visit, address + link, screen=PHONE, expected=REFUSALS)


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
    return [[int(cell.replace("−", "-")) for cell in row.locator("td").all_inner_texts()] for row in rows]


def margins_of(last_draw):
    return [[value["margin"] for value in row] for row in zip(*(hand["moves"] for hand in last_draw), strict=True)]


@pytest.mark.journey
def test_an_analysis_ranks_whole_turns_and_gives_reasons_and_the_hidden_hand(phone):
    page = phone(EXCHANGE_THEN_MARRY.replace("7H.QH.8S", "7H.QH.JH"))
    analysis, beliefs = answer_to_last(page, "analyse"), answer_to_last(page, "beliefs")
    then = next(value["then"] for value in analysis["moves"] if value["move"] == "exchange")
    assert len(moves_in(control(page, "try-exchange"))) == 2
    assert page.locator(".reasons li").all_inner_texts() == [reason["text"] for reason in analysis["reasons"]]
    assert_shows(page, beliefs["holds"][1])
    likely = [threat["announcement"].split(":")[0] for threat in beliefs["threats"] if threat["chance"] >= 0.005]
    assert [text.split()[0] for text in page.locator(".threat").all_inner_texts()] == likely != []
    press(page, "try-exchange")
    assert requests_sent(page, "apply")[-1]["position"]["moves"] == ["exchange", then]


def test_a_tap_supposes_a_card_then_its_absence_then_nothing_and_the_grid_holds_still(phone):
    page = phone(EXCHANGE_THEN_MARRY)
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
    assert "chouine" in page.locator(".threats").inner_text()
    press(page, "odds-1-AD")
    for _again in range(2):
        assert "No hand fits" in page.locator(".supposing").inner_text()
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
        return decided, {text.split("·")[0].strip() for text in page.locator(".ranking .figure").all_inner_texts()}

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
    sit_at(page, at_trick(3, 11))
    press(page, "hint")
    analysis = answer_to_last(page, "analyse")
    assert requests_sent(page, "analyse")[-1]["fair"]
    assert page.locator(".reasons li").all_inner_texts() == [reason["text"] for reason in analysis["reasons"]]
    assert last_draw_shown(page) == margins_of(analysis["last_draw"]) != []
    assert_shows(page, answer_to_last(page, "beliefs")["holds"][1])
    assert not analysis["moves"][0]["decided"]
    assert "100%" not in page.locator(".status").inner_text()
    assert not overflows(page)
    play(page, analysis["best"])
    assert page.locator(".reasons, .odds, .last-draw").count() == 0


def test_a_hint_is_a_whole_turn_and_a_proved_one_has_its_line(phone):
    page = phone()
    hands = ["7H QH JH 10H AH", "AS 10S KS 7D 8D"]
    sit_at(page, Position.parse({"turn_up": "KH", "hands": hands, "played": [], "talon": 21}))
    press(page, "hint")
    assert moves_in(page.locator(".status")) == ["exchange the seven", "chouine"]
    sit_at(page, at_trick(3, 13))
    press(page, "hint")
    assert len(moves_in(page.locator(".row.line"))) == len(answer_to_last(page, "analyse")["line"]) > 0
    assert set(odds_shown(page).values()) == {"100%"}


def test_the_report_shows_the_hidden_hand_at_each_move_and_the_last_draw(read):  # noqa: F811
    review = reviewed_deal()
    page = read(review, screen=PHONE)
    assert page.locator(".odds, .reasons, [data-key=to-analysis]").count() == 0
    press(page, "uncover")
    last_draw = next(index for index, entry in enumerate(review["moves"]) if entry["last_draw"])
    for step in (0, 5, last_draw, len(review["moves"]) - 4):
        press(page, f"move-{step}")
        entry = review["moves"][step]
        other = 1 - entry["player"]
        known = dict.fromkeys(review["positions"][step]["hands"][other], 1)
        assert_shows(page, entry["beliefs"]["holds"][other] if entry["beliefs"] else known)
        assert last_draw_shown(page) == margins_of(entry["last_draw"])
        assert not overflows(page)


def test_the_quiz_holds_back_all_that_the_coach_says_and_then_gives_the_whole_turn(read):  # noqa: F811
    review = copy.deepcopy(reviewed_deal())
    step = next(index for index, entry in enumerate(review["moves"]) if entry["move"] == "exchange")
    wanted, then = review["moves"][step], review["moves"][step + 1]["move"]
    for entry in review["moves"]:
        entry["grade"] = "best"
    wanted |= {"grade": "blunder", "move": then, "best": "exchange", "turn": ["exchange", then], "reasons": ["Why."]}
    wanted |= {"last_draw": next(entry["last_draw"] for entry in review["moves"] if entry["last_draw"])}
    wanted["options"] = [each | {"good": each["move"] == "exchange", "win": 1.0} for each in wanted["options"]]
    page = read(review, screen=PHONE)
    press(page, "quiz")
    play(page, then)
    telling = page.locator(".odds, .reasons, .last-draw, .turn, .row.line, .options, .card.marked")
    assert telling.count() == 0
    press(page, "exchange")
    assert len(moves_in(page.locator(".feedback"))) == 2
    assert all(page.locator(part).count() for part in (".odds", ".reasons", ".last-draw", ".options .turn"))
    assert "100%" not in page.locator(".options").inner_text()


def test_a_review_from_before_the_coach_still_opens(read):  # noqa: F811
    review = copy.deepcopy(reviewed_deal())
    newer = {"turn", "theme", "line", "beliefs", "last_draw", "confidence", "supposed_hand"}
    review["moves"] = [{key: entry[key] for key in entry.keys() - newer} for entry in review["moves"]]
    page = read(review)
    press(page, "quiz", "reveal", "leave-quiz", "fault")
    assert page.locator(".options").count() == 1


def review_in(page, record):
    follow(page, "#enter")
    control(page, "text").fill(json.dumps(record))
    press(page, "read", "last")


def test_a_move_of_a_review_opens_in_the_analysis_as_its_player_saw_it(phone):
    page = phone()
    record, positions = eventful_deal()
    review_in(page, record)
    after_exchange = record["moves"].index("exchange") + 1
    for step in (0, after_exchange, after_exchange + 1, len(record["moves"]) - 6):
        press(page, f"move-{step}", "to-analysis")
        sent = dispatch("apply", {"position": requests_sent(page, "analyse")[-1]["position"]})["position"]
        seen = positions[step].view().to_json()
        assert {key: unordered(sent[key]) for key in seen} == {key: unordered(seen[key]) for key in seen}
        assert page.locator(".ranking").count() == 1
        page.go_back()
        settle(page)
        assert control(page, f"move-{step}").get_attribute("aria-current") == "true"


def unordered(value):
    return sorted(map(unordered, value), key=str) if isinstance(value, list) else value


def test_a_grade_from_a_hand_not_noted_says_how_sure_it_is_and_makes_no_question(phone):
    def has_a_fault(record):
        review = dispatch("review", {"position": record, "limit": QUICK | {"samples": 8}, "open_cards": 0})
        return any(entry["confidence"] and entry["grade"] in FAULTS for entry in review["moves"])

    page = phone()
    review_in(page, next(filter(has_a_fault, map(cards_played_only, range(2, 20)))))
    moves = dispatch("review", requests_sent(page, "review")[-1] | {"limit": QUICK | {"samples": 8}})["moves"]
    sure = [f"{round(100 * entry['confidence'])}% sure" for entry in moves if entry["confidence"]]
    assert page.locator(".sureness").all_inner_texts() == sure
    faults = [index for index, entry in enumerate(moves) if entry["grade"] in FAULTS]
    step = next(index for index in faults if moves[index]["confidence"])
    questions = [int(re.search(r"\((\d+)\)", text)[1]) for text in page.locator("[data-key^=quiz]").all_inner_texts()]
    assert sum(questions) == sum(bool(moves[index]["options"]) for index in faults)
    press(page, f"move-{next(index for index, entry in enumerate(moves) if entry['grade'] is None)}")
    assert control(page, "to-analysis").is_disabled()
    press(page, f"move-{step}")
    assert "sure that this is a fault" in page.locator(".unnoted").inner_text()
    press(page, "to-analysis")
    hands = requests_sent(page, "analyse")[-1]["position"]["hands"]
    assert hands[moves[step]["player"]] == moves[step]["supposed_hand"]
