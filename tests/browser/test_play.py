import itertools

import pytest

from chouine import Position, Rules
from chouine.protocol import dispatch
from tests.browser.deals import RIVAL_CHOUINES, careless_deal, seed_where
from tests.browser.gestures import choose, go, play, play_on, reload, resume, saved_record, sit_down
from tests.browser.harness import amend_requests, cards_in, control, engine, press, requests_sent, settle, text, texts

CHOUINE_SEED = seed_where(lambda moves: "chouine" in moves)
WITHOUT_PYTHON = {"version", "deal", "legal", "apply", "perft", "match", "play", "beliefs", "analyse"}


def test_a_whole_deal_by_keyboard_through_to_its_review(french):
    page = french
    amend_requests(page, "deal", seed=3, leader=0)
    choose(page, "pace", "0")
    control(page, "start").focus()
    seen = []
    while not page.locator(".result").count():
        page.keyboard.press("Enter")
        settle(page)
        seen.append(cards_in(page, ".far"))
    assert seen[0] == ["?"] * 5
    result, mood = text(page, ".result"), page.locator(".sheet").get_attribute("class")
    assert page.locator("#menu").is_hidden()

    page.keyboard.press("Enter")
    page.wait_for_selector(".review")
    assert (text(page, ".verdict"), text(page, ".near .name")) == (result, "Vous")
    record = saved_record(page)
    positions = [Position.parse(record | {"moves": record["moves"][:n]}) for n in range(len(record["moves"]) + 1)]
    end = positions[-1]
    assert end.is_over
    words, kind = {0: ("Vous gagnez", "won"), 1: ("L’ordinateur gagne", "lost"), None: ("Égalité", "even")}[end.winner]
    assert (result.startswith(words), mood) == (True, f"sheet {kind}")
    assert end.chouine is not None or all(str(points) in result for points in end.points)
    assert {card for hand in seen[:-1] for card in hand} - {"?"} <= {card for at in positions for card in at.shown[1]}

    page.keyboard.press("ArrowRight")
    before = text(page)
    reload(page)
    assert text(page) == before != result


@pytest.mark.journey
def test_the_seven_an_announcement_a_hint_a_reload_and_taking_back(page):
    seed = seed_where(lambda moves: "exchange" in moves and any(move.endswith("+mariage") for move in moves))
    start = Position.deal(seed)
    marriage = next(move for move in start.legal_moves() if move.endswith("+mariage"))
    amend_requests(page, "deal", seed=seed, leader=0)
    sit_down(page)
    announcing = {move.split("+")[0] for move in start.legal_moves() if "+" in move}
    assert set(page.locator(".announcing").evaluate_all("all => all.map(it => it.dataset.card)")) == announcing

    press(page, "hint")
    assert all(request["fair"] for request in requests_sent(page, "analyse"))
    assert "% to win" in text(page, ".status")

    press(page, f"card-7{start.trump}")
    assert texts(page, ".asking button")[:2] == ["Exchange", "Card alone"]
    press(page, "exchange")
    assert start.turn_up in cards_in(page, ".near")
    assert cards_in(page, ".turn-up") == ["7" + start.trump]
    press(page, f"card-{marriage.split('+')[0]}")
    assert text(page, f'[data-key="{marriage}"]') == f"Mariage {40 if marriage[1] == start.trump else 20}"
    press(page, marriage)
    assert text(page, ".near .said") == "mariage"

    hand = cards_in(page, ".near")
    reload(page)
    assert cards_in(page, ".near") == hand
    assert saved_record(page, "agree")["moves"][:2] == ["exchange", marriage]

    press(page, "take-back", "take-back")
    assert set(cards_in(page, ".near")) == set(start.hands[0])
    assert control(page, "take-back").is_disabled()


@pytest.mark.parametrize("players", [2, 4])
def test_every_card_of_a_chouine_offers_it_before_it_is_played(page, players):
    deals = (Position.deal(seed, players=players) for seed in itertools.count())
    start = next(deal for deal in deals if "chouine" in deal.legal_moves())
    resume(page, start.to_json())
    for card in start.hands[0]:
        press(page, f"card-{card}")
        assert (texts(page, ".asking button")[0], cards_in(page, ".trick")) == ("Chouine", [])
    press(page, "chouine")
    assert text(page, ".sheet.won .result") == "You win by chouine!"


@pytest.mark.parametrize(("leader", "side"), [(0, ".offers"), (1, ".far")])
def test_au_sept_is_called_by_the_leader_of_the_last_trick_with_a_draw(page, leader, side):
    def fits(position):
        table = dispatch("apply", {"position": position})
        return table["au_sept"] and table["player"] == leader and "7" + position["trump"] in position["hands"][0]

    deals = (dispatch("deal", {"seed": seed, "to_draw": 2})["position"] for seed in range(5000))
    resume(page, next(filter(fits, deals)))
    assert texts(page, f"{side} .call") == ["Au sept!"]
    assert text(page, ".status") == "Last chance to exchange the seven."


def test_a_match_needs_no_python_and_is_then_reviewed(page):
    others = sorted(set(dispatch("version", {})["ops"]) - WITHOUT_PYTHON)
    amend_requests(page, "deal", seed=CHOUINE_SEED)
    engine(page, "hangs", *others)
    sit_down(page, parties="3", preset="pagat")
    for won in (1, 2, 3):
        press(page, "chouine")
        assert (text(page, ".result"), text(page, ".score")) == ("You win by chouine!", f"{won}–0")
        if won < 3:
            press(page, "again")
    assert text(page, ".status") == "You win the match, 3–0!"
    assert {op for op, _request in page.evaluate("requestsSent")} <= WITHOUT_PYTHON
    turns = requests_sent(page, "play")
    assert all(deal["moves"][-1] == "chouine" for turn in turns for deal in turn.get("earlier", ()))
    assert {len(turn.get("earlier", ())) for turn in turns} in ({0, 2}, {1})  # the deals that the computer leads
    engine(page, "works")
    assert [deal["leader"] for deal in saved_record(page)["deals"]] in ([0, 1, 0], [1, 0, 1])

    press(page, "review")
    assert texts(page, "[data-key=deal] option") == [f"Deal {n}" for n in (1, 2, 3)]
    assert page.locator(".panel", has_text="Over all the deals").locator(".total td").all_text_contents() == [
        "3.0",
        "0.0",
    ]
    press(page, "language")
    assert text(page, ".verdict") == "Vous gagnez par chouine !"
    go(page, "play")
    assert not {"Player", "Computer", "You", "win"} & set(page.locator("body").inner_text().split())


def test_a_hint_and_the_game_do_not_wait_for_the_reasons(page):
    resume(page, Position.deal(3).to_json())
    engine(page, "hangs", "analyse", after=1)
    control(page, "hint").click()
    page.wait_for_selector(".card.better")
    assert [request.get("explain") for request in requests_sent(page, "analyse")] == [None, True]
    page.locator(".near .card:enabled:not(.announcing)").first.click()
    settle(page)
    assert page.locator(".tricks tbody tr").count() == 1


def test_in_mondoubleau_an_announcement_on_lead_is_seen_to_fix_trumps(page):
    seed = seed_where(lambda moves: "KH+mariage" in moves)
    resume(page, Position.deal(seed, rules=Rules.preset("mondoubleau")).to_json())
    assert (cards_in(page, ".turn-up"), texts(page, ".stock .caption")) == ([], ["No trumps yet", "22 to draw"])
    press(page, "card-KH")
    assert control(page, "KH+mariage").inner_text() == "Mariage 20\nfixes trumps"
    press(page, "KH+mariage")
    assert (text(page, ".offers .call"), page.locator(".call .suit-H").count()) == ("Mariage! Trumps:", 1)
    assert page.locator(".trump-counter .suit-H").is_visible()


def test_the_rules_give_the_engines_figures_and_explain_their_words(french):
    def scored(preset, hand, move, trump):
        position = Position.parse({"rules": preset, "trump": trump, "hands": [hand, "7D 8D 9D 7C 8C"]})
        return str(position.play(move).points[0])

    calls = [("AH KH QH JH 7S", f"KH+{kind}") for kind in ("mariage", "tierce", "quarteron")]
    calls.append(("AH AS AD 10H 10S", "AH+quinte"))
    for preset in ("pagat", "lavardin"):
        choose(french, "preset", preset)
        press(french, "rules")
        figures = texts(french, ".announcements td:nth-child(n + 3)")
        assert figures[:8] == [scored(preset, hand, move, trump) for hand, move in calls for trump in "SH"]
    tricks = ({"trump": "H", "hands": [f"{rank}H 8S", "7D 8D"], "moves": f"{rank}H 7D"} for rank in "ATKQJ987")
    assert texts(french, ".worth td") == [str(Position.parse(trick).points[0]) for trick in tricks]
    told = ["le dix bat le roi", "est l’atout", "c’est couper", "fournir, c’est", "est l’entame", "est la retourne"]
    told += ["La manche va", "c’est la belle", "Au sept !"]
    assert [words for words in told if words not in text(french, ".rules")] == []
    choose(french, "preset", "mondoubleau")
    press(french, "rules")
    assert "fixe l’atout compte simple" in text(french, ".rules")


def test_the_first_deal_tells_the_truth_at_each_trick_and_leads_to_the_guide(page):
    press(page, "lesson", "onward", "onward")
    told = []
    for move in ("10S", "8D", "8H", "7H", "KC+mariage", "9S", "7H", "AH", "QC", "10H"):
        assert page.locator(".near .card:enabled").evaluate_all("all => all.map(it => it.dataset.card)") == [
            move[:-8] or move
        ]
        play(page, move)
        if page.locator(".winner").count():
            told.append(page.locator(".winner.from-near").count())
            press(page, "onward")
    assert told == [1, 0, 1, 0, 0, 1, 1, 1, 1]
    assert (text(page, ".result"), texts(page, ".sheet td")[-6:-2]) == ("You win, 104 to 46!", ["20", "0", "10", "0"])
    press(page, "to-the-guide")
    assert page.url.endswith("#guide")


def test_a_manche_ends_with_a_count_that_adds_up(page):
    deals = map(careless_deal, range(99))
    record, positions = next(deal for deal in deals if deal[1][-1].winner == 0 and deal[1][-1].announced[0])
    won = [Position.deal(CHOUINE_SEED, leader=leader).to_json() | {"moves": ["chouine"]} for leader in (0, 1)]
    won[1]["moves"].insert(
        0, min(move for move in Position.deal(CHOUINE_SEED, leader=1).legal_moves() if "+" not in move)
    )
    resume(page, *won, record | {"moves": record["moves"][:-2]}, parties=3, manches=2)
    play_on(page)
    cards, announcements, last_trick, total = (
        list(map(int, line.locator("td").all_inner_texts())) for line in page.locator(".sheet tbody tr").all()
    )
    assert (sum(cards), sum(last_trick), total) == (120, 10, list(positions[-1].points))
    assert list(map(sum, zip(cards, announcements, last_trick, strict=True))) == total
    assert text(page, ".status") == "You win manche 1, 3–0."
    press(page, "again")
    assert text(page, ".title") == "Manche 2 0–0"


def test_a_chouine_that_loses_to_the_one_in_trumps_is_explained(page):
    resume(page, RIVAL_CHOUINES)
    press(page, "chouine")
    assert "the one in trumps beats it" in text(page, ".sheet.lost")


def test_a_record_is_saved_in_mid_deal_only_after_a_warning(page):
    resume(page, Position.deal(3).to_json())
    press(page, "menu", "save")
    assert "shows every card" in text(page, "dialog")
    press(page, "decline")
    assert requests_sent(page, "parse") == []
