"""Every claim of a reason is held against the search that it comes from."""

import re
import statistics
from collections import namedtuple

import pytest

from chouine import ChouineError, Limit, Position, analyse, choose, review_deal, sample_worlds
from chouine.advice.words import how_often, nearest_fraction, percent, spell_turn
from chouine.principles.player import CODES
from chouine.protocol import dispatch
from chouine.search.endings import play_outs
from chouine.search.result import turn_of
from chouine.text.languages import said_again, speaking
from tests.search.positions import reached

AMPLE = Limit(samples=400, seed=1, threads=1)
QUICK = Limit(samples=32, seed=1, threads=1)
NO_QUINTE = {"played": "AD 10D AC 10C", "points": [21, 21]}
Trick = namedtuple("Trick", "cards own top is_won is_ruff")


def happens(event, view, ending):
    """Replays the ending, so as to share nothing with the code that counts."""
    kind, _space, subject = event.partition(" ")
    seat, seats, position, tricks, exchanger = view.player, len(view.hands), view, [], None
    for mover, move in ending.moves:
        before, position = position, position.play(move.removesuffix("+trente"))
        exchanger = mover if move == "exchange" else exchanger
        if cards := position.played[len(before.played) :]:
            own, top = (cards[(each - before.leader) % seats] for each in (seat, position.leader))
            tricks.append(Trick(cards, own, top, position.leader == seat, top[-1] != cards[0][-1]))
    if kind in ("makes", "allows"):
        who = [each for each in view.seats if (each == seat) == (kind == "makes")]
        sizes = ["mariage", "tierce", "quarteron"]
        name, _colon, suit = subject.partition(":")
        enough = {f"{size}:{suit}" for size in sizes[sizes.index(name) :]} if suit else {subject}
        made = [name for each in who for name in position.announced[each][len(view.announced[each]) :]]
        made += ["trente" for mover, move in ending.moves if mover in who and move.endswith("trente")]
        return bool(enough & {*made, exchanger in who and "exchange", ending.chouine in who and "chouine"})
    if kind in ("takes_trick", "cashed", "trumped"):
        beaten = [each for each in tricks[:1] if not each.is_won and each.top not in view.trick]
        return {
            "takes_trick": any(each.is_won for each in tricks[:1]),
            "cashed": any(each.top[:-1] in ("A", "10") and not each.is_ruff for each in beaten),
            "trumped": any(each.is_ruff for each in beaten),
        }[kind]
    if kind == "last_trick":
        return ending.last_trick == seat
    if not (trick := next((each for each in tricks if subject in each.cards), None)):
        return False
    has_prize = any(card[:-1] in ("A", "10") for card in trick.cards if card != subject)
    return {
        "wins_card": trick.is_won,
        "loses_card": not trick.is_won,
        "ruffs": trick.is_won and trick.is_ruff,
        "pays": trick.is_won and (has_prize or (trick is tricks[-1] and ending.chouine is None)),
        "turn_up": trick.own == subject,
    }[kind]


def slips(seats, seed):
    """The turns of a deal between two weak levels, each with the move made."""
    position = Position.deal(seed, players=seats)
    while not position.is_over:
        move = choose(position, level=1 + position.player % 2)[0]
        yield position.view().deduced(), move
        position = position.play(move)


@pytest.mark.parametrize(("seats", "seed"), [(2, 1), (2, 3), (3, 1), (4, 1)])
def test_reasons_are_few_are_about_the_move_and_hold_in_fresh_play_outs(seats, seed):
    checked = 0
    for view, move in slips(seats, seed):
        analysis = analyse(view, Limit(samples=48 * (seats - 1) ** 3, seed=1, threads=1), against=move)
        values, first = {value.move: value for value in analysis.moves}, analysis.reasons[0]
        assert len([reason for reason in analysis.reasons if reason.theme != "line"]) <= 2
        if move != analysis.best:
            assert first.move == move and spell_turn(turn_of(values[move])[-1:]) in first.text
        with speaking("fr"):
            french = said_again(first.text.to_recipe())
        assert not {"the", "you", "your", "time", "times", "after"} & set(french.lower().split()), french
        for reason in (each for each in analysis.reasons if each.theme not in ("line", "chances")):
            with speaking("fr"):
                texts = reason.text, said_again(reason.text.to_recipe())
            for said in (text.partition(" (Princip")[0] for text in texts):
                assert len(re.findall(r"\S*\w\S*", said)) <= 25, said
                assert len(re.findall("times? in |almost |fois sur |à coup sûr|rarement", said)) <= 1, said
        if first.principle and first.theme not in ("announce", "seven"):
            assert seats == 2 and f"(Principle {CODES.index(first.principle) + 1}:" in first.text
        for each, share in ((analysis.best, first.after_best), (first.move, first.after_move)) if first.event else ():
            endings = play_outs(view, turn_of(values[each]), 30, seed=77)
            found = statistics.mean(happens(first.event, view, ending) for ending in endings)
            assert found == pytest.approx(share, abs=0.33 if view.unseen else 0), first
            checked += 1
    assert checked >= 8


def reasons_for(table, **options):
    return analyse(Position.parse({"played": []} | table), AMPLE, explain=True, **options).reasons


def leading(hand, turn_up="9H"):
    return {"turn_up": turn_up, "hands": [hand, "? ? ? ? ?"]}


def replying(hand, led):
    return {"turn_up": "9H", "hands": [hand, "? ? ? ?"], "trick": [led], "leader": 1}


def test_a_queen_is_kept_for_her_king():
    reason = reasons_for(leading("QS 7S 8D 9C 8C"), allow=["QS", "7S"], against="QS")[0]
    assert reason.text == (
        "Q♠ gives up the mariage in spades. "
        f"After 7♠, you score its 20 points {how_often(reason.after_best)}. (Principle 9: Keep a king for his queen.)"
    )
    assert (reason.theme, reason.event, reason.after_move) == ("keep_mariage", "makes mariage:S", 0)


@pytest.mark.parametrize(
    ("table", "best", "move", "theme", "principle", "words"),
    [
        (replying("AS 10S AD 10C 8C", "7S"), "8C", "AS", "keep_quinte", None, "one of your 4 brisques"),
        (replying("AH 8D 7D 9C 8C", "7S"), "7D", "AH", "trump_control", "keep_trumps", "a trump on a worthless card"),
        (
            replying("10S 8D 7D 9C 8C", "7S") | NO_QUINTE,
            "10S",
            "7D",
            "cash_brisque",
            "cash_in_suit",
            "cash the ten of spades",
        ),
        (replying("10D 8D 7D 9C 8C", "7S"), "7D", "10D", "save_brisque", "guard_brisques", "gives 10 points"),
        (leading("AH KH QH JH 8C"), "8C", "JH+quarteron", "wait_to_announce", None, "the ten of hearts"),
        (leading("KS QS 7D 9C 8C"), "QS+mariage", "QS", "announce", "announce_most", "20 points"),
        (leading("7H 8S 7D 9C 8C", "AH"), "8S", "7H", "seven", "exchange_seven", "the ace of hearts"),
    ],
)
def test_the_cause_is_the_one_that_the_cards_show(table, best, move, theme, principle, words):
    reason = reasons_for(table, allow=[best, move], against=move)[0]
    assert (reason.theme, reason.principle) == (theme, principle) and words in reason.text


def test_a_lead_that_lets_a_brisque_be_cashed_is_called_that():
    table = {"turn_up": "7C", "hands": ["7S 10H JD 9C 8C", "? ? ? ? ?"], "points": [20, 6]}
    reason = reasons_for(table | {"played": "JH 7D 9S 9D 8D 10D QD 8S 9H KH QS KS"}, allow=["JD", "7S"], against="7S")[
        0
    ]
    assert (reason.theme, reason.principle, reason.event) == ("safe_lead", "lead_safely", "cashed")
    assert reason.text.startswith("7♠ lets your opponent cash A♠ or 10♠") and reason.after_move > reason.after_best


def test_a_hint_to_announce_gives_the_points_and_sets_up_no_straw_man():
    reasons = reasons_for(leading("KS QS 10H 9D 7C"), allow=["QS+mariage", "QS", "KS", "10H"])
    assert (reasons[0].theme, reasons[1].move) == ("announce", "10H") and "20 points" in reasons[0].text


@pytest.mark.parametrize(("share", "shown"), [(0.325, "33%"), (0.285, "29%"), (0.3249, "32%")])
def test_a_chance_is_rounded_as_the_page_rounds_it(share, shown):
    assert percent(share) == shown


def test_a_brisque_on_the_table_is_taken_in_french_too():
    table = {"turn_up": "9H", "hands": ["8H 7S 8D 9C 8C", "? ? ? ?"], "trick": ["AS"], "leader": 1}
    with speaking("fr"):
        assert reasons_for(table, against="7S")[0].text.startswith("7♠ laisse l’as de pique à l’adversaire")


@pytest.mark.parametrize("share", [step / 100 for step in range(101)])
def test_a_frequency_in_words_is_near_its_figure(share):
    times, out_of = nearest_fraction(share)
    assert abs(times / out_of - share) <= 0.065
    assert how_often(share) not in ("never", "always")


@pytest.mark.parametrize("options", [{}, {"only": "best"}, {"only": "outcome"}, {"method": "pimc"}, {"fair": True}])
@pytest.mark.parametrize("to_draw", [0, 2, 4])
def test_any_analysis_can_be_explained_and_keeps_its_values(to_draw, options):
    position = reached(11, to_draw)
    position = position.view() if "method" in options else position
    plain, explained = (analyse(position, QUICK, explain=explain, **options) for explain in (False, True))
    assert explained.reasons and not plain.reasons and explained.moves == plain.moves


@pytest.mark.parametrize("options", [{}, {"only": "outcome"}, {"fair": True}, {"fair": True, "method": "pimc"}])
def test_advice_is_a_whole_turn(options):
    played = "7S JS QS KS 10S AS 8D 9D JD QD KD 10D AD 7C 8C 9C JC QC 8H 9H"
    table = {"turn_up": "KH", "hands": ["7H QH 8S 9S 7D", "JH 10H KC 10C AC"], "talon": ["AH"], "played": played}
    analysis = analyse(Position.parse(table | {"points": [50, 25]}), QUICK, **options)
    assert analysis.turn[0] == analysis.best == "exchange" and len(analysis.turn) == 2
    assert analysis.turn[1] in Position.parse(table).play("exchange").legal_moves()
    assert analysis.line[:2] in ((), analysis.turn)


@pytest.mark.parametrize("replying", [False, True])
def test_the_last_draw_sets_each_hand_against_each_move(replying):
    view = reached(6, 2, replying=replying).view()
    analysis, other = analyse(view, QUICK, explain=True), 1 - view.player
    worlds = {world.hands[other]: world for world, _weight in sample_worlds(view)}
    assert {row.hand for row in analysis.last_draw} == set(worlds)
    assert sum(row.chance for row in analysis.last_draw) == pytest.approx(1, abs=1e-3)
    for row in analysis.last_draw:
        assert [value.move for value in row.moves] == [value.move for value in analysis.moves]
        assert set(row.moves) == set(analyse(worlds[row.hand], Limit(threads=1)).moves)


def missed(hand, moves, draws="", turn_up="9H"):
    record = {"turn_up": turn_up, "hands": [hand, "? ? ? ? ?"], "played": [], "moves": moves, "draws": [draws, ""]}
    return [move.missed for move in review_deal(record, Limit(samples=64), open_cards=0).moves if move.player == 0]


def test_an_exchange_is_not_blamed_for_what_the_card_cost():
    record = {"turn_up": "8H", "hands": ["7H 9H 8S 9S 7D", "? ? ? ? ?"], "played": [], "leader": 1}
    move = review_deal(record | {"moves": ["AC", "7D"]}, Limit(samples=64), open_cards=0).moves[1]
    assert (move.grade in ("mistake", "blunder"), move.missed, move.theme) == (True, None, "capture_brisque")


@pytest.mark.parametrize(
    ("hand", "move"), [("7H 8S 9S 8D 9C", "7H"), ("KH QH 7S 8D 9C", "KH"), ("KS QS 7S 8D 9C", "KS")]
)
@pytest.mark.parametrize("seed", range(3))
def test_the_advice_agrees_with_what_is_said_to_be_forgotten(hand, move, seed):
    record = leading(hand, "AH") | {"played": [], "moves": [move]}
    verdict = review_deal(record, Limit(samples=32, seed=seed), open_cards=0).moves[0]
    assert verdict.missed and verdict.reasons[0].startswith("You forgot")
    assert verdict.missed in " ".join(verdict.turn) or verdict.reasons[1].endswith("which keeps it for later.")


def test_an_announcement_that_never_came_is_the_first_reason():
    record = {"turn_up": "8C", "hands": ["KH QH 10S AS 9C", "? ? ? ? ?"], "played": [], "leader": 1}
    move = review_deal(record | {"moves": ["8D", "10S", "7H", "KH"]}, Limit(samples=200), open_cards=0).moves[1]
    assert (move.missed, move.theme, len(move.reasons)) == ("mariage", "announce", 2)


def test_what_is_made_later_or_can_wait_is_not_forgotten():
    assert missed("7H 8S 9S 8D 9C", "8S 7S exchange 9C", "7C", turn_up="AH") == [None, None, None]
    assert missed("7H 8S 9S 8D 9C", "8S 7S 7H", "7C", turn_up="AH") == [None, "exchange"]
    assert missed("KH QH JH 8D 9C", "JH 7H KH+mariage", "7C") == ["tierce", None]
    assert missed("AH 10H KH QH JH", "chouine") == [None]
    assert missed("KH QH 8S 8D 9C", "8S 7S KH+mariage", "7C") == [None, None]


ACE_LED = {"turn_up": "9H", "hands": ["8H 7S 8D 9C 8C", "? ? ? ?"], "trick": ["AS"], "leader": 1, "played": []}


@pytest.mark.parametrize("options", [{}, {"only": "best"}])
def test_the_reasons_speak_of_the_move_asked_about(options):
    analysis = analyse(Position.parse(ACE_LED), QUICK, against="9 de trèfle", **options)
    assert {reason.move for reason in analysis.reasons} == {"9C"}
    assert (analysis.reasons[0].theme, len(analysis.moves)) == ("capture_brisque", 1 if options else 5)


@pytest.mark.parametrize(("against", "allow"), [("KS", None), ("9C", ["8H", "7S"]), ("xyz", None), (7, None)])
def test_a_move_that_cannot_be_compared_is_refused(against, allow):
    with pytest.raises(ChouineError) as refusal:
        dispatch("analyse", {"position": ACE_LED, "against": against, "allow": allow})
    assert refusal.value.field == "against"


def test_a_deal_that_turns_on_the_last_hidden_card_names_it():
    played = "KS QS JS 9S 8S QH JH 9H 8H 7H 10D KD QD JD 9D 8D 7D QC 9C 8C"
    table = {"turn_up": "7C", "hands": ["AH KH AD AC JC", "KC ? ? ?"], "trick": ["7S"], "leader": 1, "played": played}
    reason = reasons_for(table | {"points": [12, 64], "announced": [[], ["mariage:C"]]}, against="KH")[0]
    assert "the last hidden card. If that card is the ten of clubs, J♣ wins you the deal" in reason.text
