"""The first reason is the cause that accounts for most of the gap, net of what the best turn gives back."""

import pytest

from chouine import Limit, Position, analyse
from chouine.advice.events import LAST_TRICK, Event, Future
from chouine.advice.weighing import chouine_swing, weighed_gains
from chouine.game.cards import DECK
from chouine.text.languages import said_again, speaking


def first_reason(hand, out, turn_up, points, moves, led="", shown="", announced=()):
    """`out` has the cards not seen. `moves` has the best first, and the fault last."""
    known = f"{hand} {out} {turn_up} {led} {shown}".split()
    other = [*shown.split(), *"?" * (5 - len(shown.split()) - bool(led))]
    table = {"turn_up": turn_up, "hands": [hand, other], "trick": led.split(), "leader": int(bool(led))}
    table |= {"played": [card for card in DECK if card not in known], "points": points}
    table |= {"announced": [[], list(announced)], "shown": [[], shown.split()]}
    allow = moves.split()
    analysis = analyse(Position.parse(table), Limit(samples=2000, seed=1, threads=1), allow=allow, against=allow[-1])
    assert analysis.best == allow[0]
    text = analysis.reasons[0].text
    with speaking("fr"):
        assert not {"the", "you", "your", "also"} & set(said_again(text.to_recipe()).lower().split())
    return text


def test_a_suit_left_in_hand_is_blamed_before_the_hidden_card():
    text = first_reason("QS 9D AC QC JC", "10H AD 10D 10C 8C", "7C", [17, 43], "9D QS", led="8D")
    assert text.startswith("Q♠ leaves you with the nine of diamonds") and "the ace of diamonds" in text


def test_a_suit_of_two_cards_can_still_be_emptied():
    text = first_reason("KS 9S 10H QH KC", "AS QS KH JH 9H 10D 7C", "7H", [32, 37], "9S KC", led="8C")
    assert text.startswith("K♣ leaves you two cards in spades") and "you trump the ace of spades" in text


def test_a_ten_thrown_away_comes_before_the_queen_left():
    out = "10S 8S 10H 10D KD AC 9C"
    text = first_reason("AS KS AH AD 10C", out, "7S", [8, 47], "AH 10C", led="QH", announced=["tierce:H"])
    assert text.startswith("10♣ gives 10 points")


def test_a_ten_let_through_comes_before_the_queen():
    text = first_reason("JS AC KC JC 8C", "AS 10H KH QH 8H AD JD 10C QC 7C", "7H", [34, 13], "JS 8C")
    assert text.startswith("8♣ lets your opponent cash the ten of clubs")


def test_a_ten_cashed_at_the_price_of_an_ace_is_not_the_cause():
    text = first_reason("AS KS 10D AC QC", "10S 9S 8S KH AD 10C 8C 7C", "KC", [19, 23], "10D KS")
    assert text.startswith("K♠ lets your opponent cash the ten of spades")


def test_a_mariage_is_not_blamed_when_the_best_card_gives_up_as_much():
    out = " ".join(sorted(set(DECK) - {"KS", "AH", "10H", "10D", "KC", "7C", "QH", "7H", "9C", "9S"}))
    text = first_reason("KS AH 10H 10D KC", out, "7C", [3, 0], "10H KS")
    assert text.startswith("K♠ lets your opponent cash A♠ or 10♠") and "forces a trump" in text
    assert "mariage" not in text


def test_a_cause_that_is_under_half_of_the_gap_is_told_with_the_next():
    text = first_reason("KS 10H QD 9D 8D", "AS 10S QS JS AH 9H AD 10D KD AC QC 7C", "7D", [18, 9], "10H KS")
    assert "mariage in spades" in text and ("trump" in text or "cash" in text) and " also " in text


def test_the_opponents_mariage_is_a_sequel():
    text = first_reason("10S QS AD JD JC", "AS AH JH 10D KD 9D 7D 9C", "QD", [44, 7], "10S JC")
    assert text.startswith("J♣ wins this trick") and "your opponent makes the mariage in diamonds" in text


def test_a_trump_is_too_high_if_a_lower_one_loses_little():
    out = "AS 7S KH 8H 7H QD KC"
    text = first_reason("9H 10D AC 10C QC", out, "7C", [14, 59], "9H QC 10C", led="AH", announced=["mariage:S"])
    assert "the queen of clubs would do" in text and "the king of clubs" in text


def test_no_trump_is_forced_from_a_hand_that_has_shown_the_ace():
    table = "10H KD 8D AC KC", "9S KH QH 10C", "7C", [30, 13], "10H 8D"
    text = first_reason(*table, shown="AH 10D", announced=["quinte"])
    assert "forces" not in text and "the ten of hearts" in text


def test_an_announcement_is_named_in_full():
    text = first_reason("AS 10D AC QC JC", "10S KS 9S 8S KH AD QD 10C 8C 7C", "KC", [19, 23], "10D JC")
    assert text.startswith("J♣ gives up the quarteron in clubs")


def test_an_early_announcement_sends_the_opponent_after_the_quinte():
    hand = "9S 10C KC QC 8C"
    out = " ".join(card for card in DECK if card not in (*hand.split(), "7C"))
    text = first_reason(hand, out, "7C", [0, 0], "9S QC+mariage")
    assert "for the quinte" in text and "the tierce in clubs" in text


def test_a_chouine_weighs_the_deals_that_it_turns():
    event = Event("makes", "chouine")
    made, won, lost = Future(frozenset([event]), 1, None), Future(frozenset(), 1, 90), Future(frozenset(), -1, -90)
    assert chouine_swing([(made, won), *[(won, won)] * 24], event) == 0
    assert chouine_swing([(made, lost), *[(lost, lost)] * 24], event) > 20


def test_close_deals_count_most_and_those_cut_short_not_at_all():
    ten, last, none = frozenset([Event("wins_card", "10S")]), frozenset([LAST_TRICK]), frozenset()
    pairs = [(Future(ten, 1, 90), Future(none, 1, 70)), (Future(last, 1, 10), Future(none, -1, -10))]
    pairs.append((Future(none, 1, None), Future(ten | last, 1, 30)))
    assert list(weighed_gains(pairs, closeness=0).values()) == pytest.approx([1 / 3, 1 / 3])
    assert list(weighed_gains(pairs, closeness=1).values()) == pytest.approx([0, 2 / 3], abs=1e-3)
