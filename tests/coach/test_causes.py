"""The first reason is the cause that accounts for most of the gap, net of what the best turn gives back."""

import pytest

from chouine import Limit, Position, analyse
from chouine.advice.events import LAST_TRICK, Event, Future
from chouine.advice.weighing import chouine_swing, weighed_gains
from chouine.game.cards import DECK
from chouine.text.languages import said_again, speaking


def first_reason(*table, **more):
    return reasons(*table, **more)[0]


def reasons(hand, out, turn_up, points, moves, led="", shown="", announced=(), *, is_tied=False):
    """`out` has the cards not seen. `moves` has the best first, or two that are tied, and the fault last."""
    known = f"{hand} {out} {turn_up} {led} {shown}".split()
    other = [*shown.split(), *"?" * (5 - len(shown.split()) - bool(led))]
    table = {"turn_up": turn_up, "hands": [hand, other], "trick": led.split(), "leader": int(bool(led))}
    table |= {"played": [card for card in DECK if card not in known], "points": points}
    table |= {"announced": [[], list(announced)], "shown": [[], shown.split()]}
    allow = moves.split()
    analysis = analyse(Position.parse(table), Limit(samples=2000, seed=1, threads=1), allow=allow, against=allow[-1])
    assert analysis.best in allow[: 1 + is_tied]
    texts = [reason.text for reason in analysis.reasons]
    with speaking("fr"):
        assert not {"the", "you", "your"} & set(said_again(texts[0].to_recipe()).lower().split())
    return texts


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
    assert text.startswith("K♠ lets your opponent cash A♠ or 10♠") and "draws a trump" in text
    assert "mariage" not in text


def test_a_cause_that_is_under_half_of_the_gap_has_the_next_as_a_second_reason():
    texts = reasons("KS 10H QD 9D 8D", "AS 10S QS JS AH 9H AD 10D KD AC QC 7C", "7D", [18, 9], "10H KS")
    assert sorted("mariage in spades" in text for text in texts) == [False, True]
    assert any("trump" in text or "cash" in text for text in texts)


def test_the_opponents_mariage_is_a_sequel():
    text = first_reason("10S QS AD JD JC", "AS AH JH 10D KD 9D 7D 9C", "QD", [44, 7], "10S JC")
    assert text.startswith("J♣ risks winning this trick") and "your opponent makes the mariage in diamonds" in text


def test_a_trump_is_too_high_if_a_lower_one_loses_little():
    out = "AS 7S KH 8H 7H QD KC"
    text = first_reason("9H 10D AC 10C QC", out, "7C", [14, 59], "9H QC 10C", led="AH", announced=["mariage:S"])
    assert "Q♣ would do" in text and "the king of clubs" in text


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
    text = " ".join(reasons(hand, out, "7C", [0, 0], "9S QC+mariage"))
    assert "for the quinte" in text and "the tierce in clubs" in text


def test_a_brisque_that_the_opponent_gets_either_way_is_not_the_cause():
    text = first_reason("KS JS 10H QD AC", "AS 10S 9S AD 10C 7C", "7S", [38, 10], "10H QD")
    assert "the ace of diamonds" not in text and "10♥ wins its points" in text


def test_a_ten_led_to_its_loss_is_blamed_before_a_side_effect():
    out = "KS QS 9S 10H KH QH JH 7H AD 10D JD 9D 8D 7D"
    assert first_reason("AS 10S 8S AH KD", out, "QD", [20, 12], "8S 10S").startswith("10♠ is beaten")


def test_a_quinte_given_up_is_not_cancelled_by_a_mariage():
    out = "10S 9S 8S 10H QH JH 8H QD 7D QC 9C 8C"
    assert "you make the quinte" in first_reason("AS KH AD 10D AC", out, "7H", [24, 18], "KH 10D")


def test_a_trump_spent_is_told_with_the_mariage_that_it_would_make():
    table = "10S 10H AD AC KC", "AS KS QS JS 9S 7S 8H 10D JD 8D QC JC", "7C", [18, 25], "10S KC"
    assert "the mariage in clubs" in first_reason(*table, shown="KH 10C", announced=["mariage:H"])


def test_a_mariage_given_up_comes_before_a_trump_that_may_be_drawn():
    out = "AS KS AH 10H QH JH AD 10D KD 7D QC JC 9C 8C"
    assert first_reason("10S KH AC 10C KC", out, "7C", [5, 5], "10S KH").startswith("K♥ gives up the mariage in hearts")


def test_a_trick_left_is_no_fault_if_a_sound_card_leaves_it_too():
    hand = "9S KD QD JD 9C"
    out = " ".join(card for card in DECK if card not in (*hand.split(), "7C", "KS", "10C"))
    text = first_reason(hand, out, "7C", [0, 0], "9C 9S JD+tierce", led="KS", shown="10C", is_tied=True)
    assert text.startswith("J♦ tierce announces too soon")


def test_a_wasted_trump_comes_before_the_suit_left_in_hand():
    out = "AS AH 10H AD 10D 9D 10C KC 7C"
    text = first_reason("KH KD QD JD 8D", out, "7D", [40, 18], "KH JD+tierce", led="JH")
    assert text.startswith("J♦ tierce trumps a trick that K♥ wins anyway")


def test_an_ace_for_a_ten_is_no_loss_but_two_brisques_for_one_is():
    table = "9S 8H AD AC 9C", "10S AH 10H QH 9H 10D 9D 10C 8C", "7C", [54, 57], "9S 8H"
    assert first_reason(*table, shown="QC", announced=["mariage:C", "tierce:D"]).startswith("8♥ leads into two")


def test_close_deals_do_not_make_a_gain_of_what_is_plainly_a_loss():
    text = first_reason("AS AH 10H KD 8D", "10S AD 10D AC 10C 8C", "7D", [46, 6], "AH 8D", announced=["mariage:S"])
    assert text.startswith("8♦ misses the moment to cash the ace of hearts")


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
