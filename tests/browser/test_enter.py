import json

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal, eventful_deal
from tests.browser.gestures import drop, enter_move, in_view, reload, saved_record
from tests.browser.harness import DESKTOP, PHONE, REFUSALS, control, overflows, press, requests_sent, settle


def offered(page):
    return set(page.locator(".tile:enabled").evaluate_all("tiles => tiles.map(tile => tile.dataset.key.slice(5))"))


def tap(page, *cards):
    press(page, *(f"tile-{card}" for card in cards))


def test_a_deal_entered_from_one_seat_is_reviewed(visit, address):
    record, positions = eventful_deal()
    start = positions[0]
    page = visit(address + "#enter")
    control(page, "first").fill("Odile")
    press(page, "begin")
    tap(page, start.turn_up, *start.hands[0])
    assert offered(page) == set(start.hands[0])

    for index, before in enumerate(positions[:-1]):
        if before.player == 1 and index % 3 == 0:
            assert not offered(page) & {*before.played, *before.hands[0], before.turn_up}
        enter_move(page, record, positions, index)
        if index == 8:
            choice = offered(page)
            tap(page, min(choice))
            press(page, "undo")
            page.reload()
            settle(page)
            assert offered(page) == choice
            page.set_viewport_size(PHONE["viewport"])
            assert not overflows(page)
            page.set_viewport_size(DESKTOP["viewport"])
    assert page.locator("h2").first.inner_text() == "The deal is complete."
    assert page.locator(".plate b").all_inner_texts() == [str(points) for points in reversed(positions[-1].points)]

    press(page, "review")
    page.wait_for_selector(".review")
    assert requests_sent(page, "review")[-1]["position"]["moves"] == record["moves"]
    press(page, "uncover", "player-null")
    assert page.locator(".moves li").count() == len(record["moves"])
    assert "Odile" in page.locator(".near .plate").inner_text()


def test_with_only_the_cards_played_no_hand_or_draw_is_asked(visit, address):
    page = visit(address + "#enter")
    control(page, "known").select_option("")
    settle(page)
    press(page, "begin")
    tap(page, "9H", "AS", "8S")
    assert page.locator("h2").first.inner_text() == "Trick 2: what did Player 1 lead?"
    assert len(offered(page)) == 29
    assert page.locator(".notes td .chip").count() == 2


@pytest.mark.journey
def test_a_dropped_file_is_read_in_its_encoding(visit, address):
    record = careless_deal(1)[0]
    record["moves"] = record["moves"][:2]
    page = visit(address)
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        text = json.dumps(record | {"names": ["Hélène Lebœuf", encoding]}, ensure_ascii=False)
        drop(page, "deal.json", text.encode(encoding))
        page.wait_for_selector(f'.review .far .name:text-is("{encoding}")')
        assert page.locator(".near .name").inner_text() == "Hélène Lebœuf"


def test_a_pasted_record_is_kept_while_its_fault_is_mended(visit, address):
    record = careless_deal(1)[0]
    text = dispatch("parse", {"position": record | {"moves": record["moves"][:4]}})["text"]
    page = visit(address + "#enter", expected=REFUSALS)
    control(page, "text").fill(text + "\n3. ZZ ZZ\n")
    press(page, "read")
    assert "ZZ" in page.locator(".fault").last.inner_text()
    assert control(page, "text").input_value().startswith(text)

    control(page, "text").fill(text)
    press(page, "read")
    page.wait_for_selector(".review")
    press(page, "last")
    assert page.locator(".moves li").count() == 4


def begin(page, *cards):
    press(page, "begin")
    tap(page, *cards)


@pytest.mark.journey
def test_a_slip_in_trick_2_is_mended_at_trick_7_and_later_play_is_kept(visit, address):
    record, positions = eventful_deal()
    slip = next(index for index, at in enumerate(positions) if len(at.played) == 2 and at.player == 1)
    end = next(index for index, at in enumerate(positions) if len(at.played) == 12)
    page = visit(address + "#enter", screen=PHONE)
    begin(page, positions[0].turn_up, *positions[0].hands[0])
    for index in range(end):
        enter_move(page, record, positions, index)
    whole = page.locator(".notes").inner_text()
    made = record["moves"][:end]
    assert whole.count("+") == 6
    assert all(move.partition("+")[2] in whole for move in made)
    assert ("exchange" in whole) == ("exchange" in made)

    # The opponent is given the card that the reader drew after trick 5: the tricks up to there stand.
    drawn = control(page, "note-draw-4-0").get_attribute("aria-label").removeprefix("Draws ")
    press(page, "note-move-1-1")
    page.get_by_role("group", name="Deck").get_by_label(drawn).click()
    page.wait_for_selector(".misfit")
    assert "no longer fits" in page.locator(".remark").inner_text()
    assert page.locator(".notes tbody tr").count() == 6
    press(page, "note-move-1-1", f"tile-{made[slip]}")
    assert saved_record(page)["moves"] == made

    press(page, "undo")
    reload(page)
    assert page.locator(".misfit").count() == 1
    press(page, "redo")
    assert page.locator(".notes").inner_text() == whole


def test_a_dealt_card_a_draw_a_call_a_name_and_the_leader_can_each_be_changed(visit, address):
    page = visit(address + "#enter", screen=PHONE)
    begin(page, "9H", "KS", "QS", "7H", "9D")
    press(page, "forgotten", "exchange", "tile-KS", "tile-8S", "tile-10C", "tile-AC", "tile-7C", "forgotten")
    assert saved_record(page)["moves"] == ["exchange", "KS", "8S", "AC", "7C"]
    assert "exchange" in page.locator(".notes").inner_text()

    press(page, "note-hand-4-0", "tile-AC", "note-draw-0-0", "tile-10D", "note-turn_up", "tile-JH")
    press(page, "note-move-0-0", "KS+mariage", "note-move-0-0", "exchange", "keep", "note-name-1")
    control(page, "second").fill("Marcel")
    control(page, "leader").select_option("1")
    press(page, "apply")
    record = saved_record(page)
    assert record["moves"] == ["8S", "KS+mariage", "AC", "7C"]
    assert (record["turn_up"], record["draws"][0], record["names"][1]) == ("JH", ["10D"], "Marcel")
    assert set(record["hands"][0]) == {"KS", "QS", "7H", "9D", "AC"}
    press(page, "note-move-1-0", "cut")
    assert saved_record(page)["moves"] == ["8S", "KS+mariage"]


def test_the_fault_of_a_dropped_record_is_in_view_and_leads_to_its_line(visit, address):
    lines = dispatch("parse", {"position": careless_deal(1)[0]})["text"].splitlines()
    at_fault = len(lines) - 3
    lines[at_fault - 1] += " ZZ"
    page = visit(address, screen=PHONE, expected=REFUSALS)
    drop(page, "deal.txt", "\r\n".join(lines).encode())
    assert in_view(page, ".fault")
    assert page.locator(".numbers").inner_text().split() == [str(number + 1) for number in range(len(lines))]
    assert page.locator(".numbers mark").inner_text().strip() == str(at_fault)
    press(page, "fault-0")
    selected = control(page, "text").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected == lines[at_fault - 1]
    press(page, "language")
    assert page.locator(".fault").first.inner_text().startswith(f"Ligne {at_fault}")
