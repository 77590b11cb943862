"""Every claim of a reason is held against the search that it comes from."""

import itertools
import statistics

import pytest

from chouine import ChouineError, Limit, Position, analyse, review_deal, sample_worlds
from chouine.advice.words import how_often, nearest_fraction
from chouine.protocol import dispatch
from chouine.search.endings import play_outs
from chouine.search.result import turn_of
from chouine.text.languages import speaking
from tests.search.positions import reached

AMPLE = Limit(samples=3200, seed=1)
QUICK = Limit(samples=32, seed=1, threads=1)


def happens(event, view, ending):
    """Replays the ending, so as to share nothing with the code that counts."""
    kind, _space, subject = event.partition(" ")
    seat, position, takers, exchanger, trumps = view.player, view, {}, None, [0, 0]
    for mover, move in ending.moves:
        before, position = position, position.play(move)
        exchanger = mover if move == "exchange" else exchanger
        takers |= dict.fromkeys(position.played[len(before.played) :], position.leader)
        trumps[mover] += not before.to_draw and move.partition("+")[0][-1] == view.trump
    if kind in ("makes", "allows"):
        who = seat if kind == "makes" else 1 - seat
        sizes = ["mariage", "tierce", "quarteron"]
        name, _colon, suit = subject.partition(":")
        enough = {f"{size}:{suit}" for size in sizes[sizes.index(name) :]} if suit else {subject}
        made = position.announced[who][len(view.announced[who]) :]
        return bool(enough & {*made, exchanger == who and "exchange", ending.chouine == who and "chouine"})
    return {
        "wins_card": takers.get(subject) == seat,
        "loses_card": takers.get(subject) == 1 - seat,
        "last_trick": ending.last_trick == seat,
        "trumps": ending.chouine is None and trumps[seat] > trumps[1 - seat],
        "turn_up": any((mover, move.partition("+")[0]) == (seat, subject) for mover, move in ending.moves),
    }[kind]


@pytest.mark.parametrize(("to_draw", "replying"), list(itertools.product((20, 14, 2, 0), (False, True))))
def test_each_figure_is_that_of_fresh_play_outs(to_draw, replying):
    checked = 0
    for seed in range(20):
        view = reached(seed, to_draw, replying=replying).view().deduced()
        analysis = analyse(view, AMPLE if to_draw > 2 else QUICK, explain=True)
        values = {value.move: value for value in analysis.moves}
        for reason in analysis.reasons:
            if reason.theme == "chances" and reason.move:
                assert (reason.after_best, reason.after_move) == (analysis.win, values[reason.move].win)
            for move, share in ((analysis.best, reason.after_best), (reason.move, reason.after_move)):
                if reason.event and move:
                    endings = play_outs(view, turn_of(values[move]), 60, seed=77)
                    found = statistics.mean(happens(reason.event, view, ending) for ending in endings)
                    assert found == pytest.approx(share, abs=0.25 if view.unseen else 0), reason
                    checked += 1
        if checked >= 4:
            return
    pytest.fail("no reason was found to check")


def reasons_for(table, **options):
    position = Position.parse({"played": []} | table)
    return {reason.theme: reason for reason in reversed(analyse(position, AMPLE, explain=True, **options).reasons)}


def test_a_queen_is_kept_for_her_king():
    table = {"turn_up": "9H", "hands": ["QH 7S 8D 9C 8C", "? ? ? ? ?"]}
    reason = reasons_for(table, allow=["QH", "7S"])["keep_mariage"]
    often = how_often(reason.after_best)
    assert (
        reason.text
        == f"Keep the queen of hearts, as the king of hearts is still out: you make the mariage in hearts {often}."
    )
    assert (reason.move, reason.event, reason.after_move) == ("QH", "makes mariage:H", 0)


def test_a_brisque_on_the_table_is_taken_in_french_too():
    table = {"turn_up": "9H", "hands": ["8H 7S 8D 9C 8C", "? ? ? ?"], "trick": ["AS"], "leader": 1}
    with speaking("fr"):
        assert reasons_for(table)["capture_brisque"].text.startswith("Prenez l’as de pique")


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
