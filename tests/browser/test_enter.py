import json

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal, eventful_deal
from tests.browser.gestures import drop, enter_move
from tests.browser.harness import DESKTOP, PHONE, control, overflows, press, requests_sent, settle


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
    page = visit(address + "#enter", expected="422")
    control(page, "text").fill(text + "\n3. ZZ ZZ\n")
    press(page, "read")
    assert "ZZ" in page.locator(".fault").inner_text()
    assert control(page, "text").input_value().startswith(text)

    control(page, "text").fill(text)
    press(page, "read")
    page.wait_for_selector(".review")
    press(page, "last")
    assert page.locator(".moves li").count() == 4
