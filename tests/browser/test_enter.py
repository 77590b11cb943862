import json

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal, eventful_deal
from tests.browser.gestures import choose, drop, enter_move, paste, reload, saved_record, tap
from tests.browser.harness import PHONE, control, press, requests_sent, settle, text, texts


def offered(page):
    return set(page.locator(".tile:enabled").evaluate_all("tiles => tiles.map(tile => tile.dataset.key.slice(5))"))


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
    assert text(page, ".question h2") == "The deal is complete."
    assert page.locator(".plate b").all_inner_texts() == [str(points) for points in reversed(positions[-1].points)]

    press(page, "review")
    page.wait_for_selector(".review")
    assert requests_sent(page, "review")[-1]["position"]["moves"] == record["moves"]
    assert page.locator(".moves button").count() == len(record["moves"])
    assert text(page, ".near .name") == "Odile"


def test_with_only_the_cards_played_no_hand_or_draw_is_asked(visit, address):
    page = visit(address + "#enter")
    control(page, "known").select_option("")
    settle(page)
    press(page, "begin")
    tap(page, "9H", "AS", "8S")
    assert text(page, ".question h2") == "Trick 2: what did Player 1 lead?"
    assert len(offered(page)) == 29
    assert page.locator(".notes td .chip").count() == 2


def test_a_dropped_file_is_read_in_its_encoding(visit, address):
    record = careless_deal(1)[0]
    record["moves"] = record["moves"][:2]
    page = visit(address)
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        written = json.dumps(record | {"names": ["Hélène Lebœuf", encoding]}, ensure_ascii=False)
        drop(page, {"deal.json": written.encode(encoding)})
        assert set(texts(page, ".review .plate .name")) == {"Hélène Lebœuf", encoding}


def begin(page, *cards):
    press(page, "begin")
    tap(page, *cards)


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


def selected(page):
    return control(page, "text").evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")


@pytest.mark.parametrize("players", ["2", "3"])
def test_with_only_the_cards_played_a_new_winner_leaves_the_later_cards_in_the_order_tapped(visit, address, players):
    cards = (
        ["7D", "JC", "7C", "10D", "QH", "9D", "9C", "9H"]
        if players == "2"
        else ["7D", "8D", "9D", "7C", "10D", "8C", "QH", "9H"]
    )
    slot = "note-move-1-1" if players == "2" else "note-move-1-0"
    page = visit(address + "#enter")
    choose(page, "players", players)
    choose(page, "known", "")
    begin(page, "10S", *cards)
    press(page, slot, "tile-10C")
    mended = [card.replace("10D", "10C") for card in cards]
    assert saved_record(page)["moves"] == mended
    assert "now leads trick 3. The cards keep the order in which you tapped them." in text(page, "#notice")
    press(page, "note-leader")
    choose(page, "leader", "1")
    press(page, "apply")
    assert saved_record(page)["moves"] == mended
    press(page, "undo", "undo")
    assert saved_record(page)["moves"] == cards


def test_with_a_hand_known_a_new_winner_leaves_each_player_their_cards_and_says_so(visit, address):
    page = visit(address + "#enter")
    begin(page, "10S", "7D", "7C", "QH", "9C", "AH", "7D", "JC", "8H", "7C", "10D", "KH")
    press(page, "note-move-0-1", "tile-JD")
    assert saved_record(page)["moves"] == ["7D", "JD", "10D", "7C"]
    assert "Player 2 now leads trick 2. Each player keeps their cards" in text(page, "#notice")


def test_the_fault_of_a_dropped_record_leads_to_its_line_and_goes_when_the_text_is_changed(page):
    record = careless_deal(1)[0]
    lines = dispatch("parse", {"position": record | {"moves": record["moves"][:7]}})["text"].splitlines()
    at_fault = len(lines) - 1
    drop(page, {"deal.txt": "\r\n".join([*lines[:-2], lines[-2] + " ZZ", lines[-1]])})
    assert text(page, ".numbers").split() == [str(number + 1) for number in range(len(lines))]
    assert text(page, ".numbers mark") == str(at_fault)
    press(page, "fault-0")
    assert selected(page) == lines[-2] + " ZZ"
    press(page, "language")
    assert text(page, ".fault").startswith(f"Ligne {at_fault}")

    control(page, "text").fill("\n".join(["# Lavardin", *lines]))
    assert page.locator(".fault, .numbers mark").count() == 0
    press(page, "read")
    assert page.locator(".moves button").count() == 7


def test_an_illegal_move_in_json_leads_to_itself_and_its_card_is_drawn(french):
    record = careless_deal(1)[0] | {"names": None}
    illegal = record | {"moves": [*record["moves"][:3], "AS"]}
    for document, indent in [(illegal, 1), ({"deals": [{"winner": 0, "leader": 1}, illegal]}, None)]:
        written = json.dumps(document, indent=indent)
        paste(french, written)
        press(french, "fault-0")
        start = written.rindex('"AS"')
        assert (selected(french), control(french, "text").evaluate("box => box.selectionStart")) == ('"AS"', start)
        assert text(french, ".fault b") == f"Ligne {written[:start].count(chr(10)) + 1}"
        assert "AS" not in text(french, ".fault")
        assert french.locator(".fault .token").first.get_attribute("aria-label") == "as de pique"
