import pytest

from chouine import Position, Rules
from chouine.protocol import dispatch
from tests.browser.deals import RIVAL_CHOUINES, careless_deal, seed_where
from tests.browser.gestures import go, in_view, play_on, reload, resume, saved_record, sit_down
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


@pytest.mark.journey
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
    assert page.locator(".asking button").all_inner_texts()[-3:] == [f"Mariage {worth}", "Card alone", "Cancel"]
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


@pytest.mark.parametrize(("leader", "side"), [(0, ".near"), (1, ".far")])
def test_au_sept_is_called_by_the_leader_of_the_last_trick_with_a_draw(visit, address, leader, side):
    def fits(position):
        table = dispatch("apply", {"position": position})
        return table["au_sept"] and table["player"] == leader and "7" + position["trump"] in position["hands"][0]

    deals = (dispatch("deal", {"seed": seed, "to_draw": 2})["position"] for seed in range(5000))
    page = visit(address, screen=PHONE)
    resume(page, next(filter(fits, deals)))
    assert page.locator(f"{side} .call").all_inner_texts() == ["Au sept!"]
    assert page.locator(".status").inner_text() == "Last chance to exchange the seven."


@pytest.mark.journey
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


def test_in_mondoubleau_an_announcement_on_lead_is_seen_to_fix_trumps(visit, address):
    page = visit(address, screen=PHONE)
    resume(
        page,
        Position.deal(seed_where(lambda moves: "KH+mariage" in moves), rules=Rules.preset("mondoubleau")).to_json(),
    )
    assert cards_in(page, ".turn-up") == []
    assert page.locator(".stock .caption").all_inner_texts() == ["No trumps yet", "22 to draw"]
    press(page, "card-KH")
    assert control(page, "KH+mariage").inner_text() == "Mariage 20\nfixes trumps"
    press(page, "KH+mariage")
    assert page.locator(".near .call").inner_text() == "Mariage! Trumps: hearts."
    reload(page)
    assert page.locator(".trump-counter .suit-H").is_visible()


@pytest.mark.parametrize("preset", ["lavardin", "pagat"])
def test_the_rules_fit_one_screen_and_give_the_engines_figures(visit, address, preset):
    def scored(hand, move, trump):
        position = Position.parse({"rules": preset, "trump": trump, "hands": [hand, "7D 8D 9D 7C 8C"]})
        return str(position.play(move).points[0])

    page = visit(address, screen=PHONE, locale="fr-FR")
    control(page, "preset").select_option(preset)
    press(page, "rules")
    assert in_view(page, "dialog .panel")
    calls = [("AH KH QH JH 7S", f"KH+{kind}") for kind in ("mariage", "tierce", "quarteron")]
    calls.append(("AH AS AD 10H 10S", "AH+quinte"))
    figures = page.locator(".announcements td:nth-child(n + 3)").all_inner_texts()
    assert figures[:8] == [scored(hand, move, trump) for hand, move in calls for trump in "SH"]
    tricks = ({"trump": "H", "hands": [f"{rank}H 8S", "7D 8D"], "moves": f"{rank}H 7D"} for rank in "ATKQJ987")
    assert page.locator(".worth td").all_inner_texts() == [str(Position.parse(trick).points[0]) for trick in tricks]


def test_a_manche_ends_in_view_with_a_count_that_adds_up_and_the_next_deal_opens_at_the_top(visit, address):
    deals = map(careless_deal, range(99))
    record, positions = next(deal for deal in deals if deal[1][-1].winner == 0 and deal[1][-1].announced[0])
    chouine = seed_where(lambda moves: "chouine" in moves)
    won = [Position.deal(chouine, leader=leader).to_json() | {"moves": ["chouine"]} for leader in (0, 1)]
    won[1]["moves"].insert(0, min(move for move in Position.deal(chouine, leader=1).legal_moves() if "+" not in move))
    page = visit(address, screen=PHONE)
    resume(page, *won, record | {"moves": record["moves"][:-2]}, parties=3, manches=2)
    assert "Dealer: Computer" in page.locator("main").inner_text()
    page.evaluate("scrollTo(0, 500)")
    play_on(page)
    cards, announcements, last_trick, total = (
        list(map(int, line.locator("td").all_inner_texts())) for line in page.locator(".sheet tbody tr").all()
    )
    assert (sum(cards), sum(last_trick), total) == (120, 10, list(positions[-1].points))
    assert list(map(sum, zip(cards, announcements, last_trick, strict=True))) == total
    assert page.locator(".status").inner_text().startswith("Odile wins manche 1, 3")
    assert all(in_view(page, part) for part in (".sheet", ".status", '[data-key="again"]'))
    page.evaluate("scrollTo(0, 300)")
    press(page, "again")
    assert in_view(page, ".table")


def test_a_chouine_that_loses_to_the_one_in_trumps_is_explained(visit, address):
    page = visit(address, screen=PHONE)
    resume(page, RIVAL_CHOUINES)
    press(page, "chouine")
    assert "Odile claimed a chouine, but Computer holds the one in trumps" in page.locator("main").inner_text()


def test_a_record_is_saved_in_mid_deal_only_after_a_warning(visit, address):
    page = visit(address, screen=PHONE)
    resume(page, Position.deal(3).to_json())
    press(page, "save")
    assert "shows every card" in page.locator("body").inner_text()
    press(page, "decline")
    assert requests_sent(page, "parse") == []


def test_taking_back_and_going_back_to_the_game_have_different_verbs(visit, address):
    page = visit(address, screen=PHONE, locale="fr-FR")
    resume(page, Position.deal(3).to_json())
    verb = control(page, "take-back").inner_text().split()[0]
    press(page, "new-game")
    assert verb not in control(page, "resume").inner_text()


def test_a_change_of_language_leaves_no_old_sentence(visit, address):
    page = visit(address, screen=PHONE)
    amend_requests(page, "deal", seed=seed_where(lambda moves: "chouine" in moves))
    sit_down(page, parties="3")
    press(page, "chouine", "again", "chouine", "again", "chouine", "review-match", "language")
    assert page.locator(".heading h2").inner_text() == "Joueur gagne par chouine."
    go(page, "play")
    assert "Joueur gagne le match" in page.locator("main").inner_text()
    assert not {"Player", "Computer", "wins"} & set(page.locator("body").inner_text().split())
