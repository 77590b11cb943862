from chouine import Position
from chouine.protocol import dispatch
from tests.browser.deals import seed_where
from tests.browser.gestures import saved_record, sit_down
from tests.browser.harness import PHONE, amend_requests, cards_in, control, overflows, press, requests_sent, settle


def test_a_whole_deal_by_keyboard_on_a_phone_through_to_its_review(visit, address):
    page = visit(address, screen=PHONE, locale="fr-FR")
    amend_requests(page, "deal", seed=3, leader=0)
    control(page, "name").fill("Odile")
    control(page, "pace").select_option("0")
    control(page, "start").focus()
    seen = []
    while not page.locator(".result").count():
        page.keyboard.press("Enter")
        settle(page)
        seen.append(cards_in(page, ".far"))
        assert not overflows(page)
    assert seen[0] == ["?"] * 5
    result = page.locator(".result").inner_text()

    page.keyboard.press("Enter")
    page.wait_for_selector(".review")
    page.keyboard.press("Home")
    record = saved_record(page)
    positions = [Position.parse(record | {"moves": record["moves"][:n]}) for n in range(len(record["moves"]) + 1)]
    end = positions[-1]
    assert end.is_over
    assert result.startswith("Égalité" if end.winner is None else f"{end.names[end.winner]} gagne par")
    assert end.chouine is not None or all(str(points) in result for points in end.points)
    assert {card for hand in seen[:-1] for card in hand} - {"?"} <= {card for at in positions for card in at.shown[1]}
    assert page.locator(".moves li").count() == sum(at.player == 0 for at in positions[:-1])
    assert "Le jeu et la chance" in page.locator(".review").inner_text()
    assert not overflows(page)

    page.keyboard.press("ArrowRight")
    before = page.locator(".review").inner_text()
    page.reload()
    settle(page)
    assert page.locator(".review").inner_text() == before


def test_the_seven_an_announcement_a_hint_a_reload_and_taking_back(visit, address):
    seed = seed_where(lambda moves: "exchange" in moves and any(move.endswith("+mariage") for move in moves))
    start = Position.deal(seed)
    marriage = next(move for move in start.legal_moves() if move.endswith("+mariage"))
    worth = 40 if marriage[1] == start.trump else 20
    page = visit(address)
    amend_requests(page, "deal", seed=seed, leader=0)
    amend_requests(page, "analyse", limit={"samples": 8, "seed": 1})
    sit_down(page)

    press(page, "hint")
    assert requests_sent(page, "analyse")[-1]["fair"] is True
    assert "% to win" in page.locator(".status").inner_text()

    press(page, "exchange")
    assert start.turn_up in cards_in(page, ".near")
    assert cards_in(page, ".turn-up") == ["7" + start.trump]
    press(page, f"card-{marriage.split('+')[0]}")
    assert page.locator(".asking button").all_inner_texts()[-3:] == [f"Mariage {worth}", "No announcement", "Cancel"]
    press(page, marriage)
    assert "mariage" in page.locator(".near .plate").inner_text()

    hand = cards_in(page, ".near")
    page.reload()
    settle(page)
    assert cards_in(page, ".near") == hand
    assert saved_record(page, "agree")["moves"][:2] == ["exchange", marriage]

    press(page, "take-back", "take-back")
    assert set(cards_in(page, ".near")) == set(start.hands[0])
    assert control(page, "take-back").is_disabled()


def test_au_sept_is_called_before_the_last_draw(visit, address):
    def fits(seed):
        table = dispatch("apply", {"position": dispatch("deal", {"seed": seed, "to_draw": 2, "leader": 0})["position"]})
        return table["au_sept"] and table["player"] == 0 and "exchange" in table["legal"]

    page = visit(address)
    amend_requests(page, "deal", seed=next(filter(fits, range(5000))), to_draw=2, leader=0)
    sit_down(page)
    assert page.locator(".near .call").inner_text() == "Au sept!"
    assert page.locator(".status").inner_text() == "Last chance to exchange the seven."


def test_a_match_is_scored_and_reviewed(visit, address):
    page = visit(address)
    amend_requests(page, "deal", seed=seed_where(lambda moves: "chouine" in moves))
    sit_down(page, parties="3", preset="pagat")
    for won in (1, 2, 3):
        press(page, "chouine")
        assert page.locator(".result").inner_text() == "Player wins by chouine!"
        assert page.locator(".slate td").all_inner_texts() == [str(won), "0"]
        if won < 3:
            press(page, "again")
    assert control(page, "again").inner_text() == "Play again"
    deals = saved_record(page)["deals"]
    assert [deal["leader"] for deal in deals] in ([0, 1, 0], [1, 0, 1])

    press(page, "review-match")
    page.wait_for_selector(".review")
    assert control(page, "deal").locator("option").all_inner_texts() == [f"Deal {n}" for n in (1, 2, 3)]
    pooled = page.locator(".panel", has_text="Over all the deals")
    assert pooled.locator(".total").first.locator("td").all_inner_texts() == ["3.00", "0.00"]


def test_mondoubleau_has_neither_turn_up_nor_trumps(visit, address):
    page = visit(address)
    amend_requests(page, "deal", seed=1, leader=0)
    sit_down(page, preset="mondoubleau")
    assert cards_in(page, ".turn-up") == []
    assert page.locator(".stock .caption").all_inner_texts() == ["No trumps yet", "22 to draw"]
