from dataclasses import replace
from itertools import combinations, pairwise

import pytest

from chouine import IllegalMoveError, Position
from chouine.formats.json.record import read_record
from chouine.game.cards import MOVE_NUMBERS, sort_cards
from chouine.game.native import kernel
from chouine.game.playing import reveal
from chouine.game.rules import BRISQUES
from tests.input.samples import ENDGAME, VIEW, opening, random_deal, refusal


def blind(position):
    """As someone sees it who notes only the cards played."""
    return position.view(0).view(1)


def draws_of(positions, seat):
    drawing = [(before, after) for before, after in pairwise(positions) if after.to_draw < before.to_draw]
    return [(set(after.hands[seat]) - set(before.hands[seat])).pop() for before, after in drawing]


def can_play(position, move):
    try:
        position.play(move)
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("seed", range(60))
def test_a_deal_replays_from_any_view(seed):
    positions, moves = random_deal(seed)
    for start in (positions[0].view(0), blind(positions[0])):
        replayed = read_record(start.to_json() | {"moves": moves}).positions()
        for real, seen in zip(positions, replayed, strict=True):
            assert replace(seen, hands=real.hands, talon=real.talon, shown=real.shown, brisques=()) == real
            for seat in real.seats:
                assert kernel.unknown_brisques(seen, seat) <= len(
                    BRISQUES.intersection(real.hands[seat]) - {*seen.hands[seat]}
                )
            for seat in (0, 1):
                assert len(seen.hands[seat]) == len(real.hands[seat])
                assert set(seen.hands[seat]) - {"?"} <= set(real.hands[seat])
            Position.parse(seen.to_json())


@pytest.mark.parametrize("seed", range(60))
def test_draws_give_back_the_seats_own_view(seed):
    positions, moves = random_deal(seed)
    record = read_record(positions[0].view(1).to_json() | {"moves": moves, "draws": [[], draws_of(positions, 1)]})
    for real, seen in zip(positions, record.positions(), strict=True):
        assert seen.hands[1] == real.hands[1]
        if "quinte" not in real.announced[0] and real.chouine is None:
            assert seen == real.view(1)
    assert read_record(record.to_json()) == record
    assert record.start.warnings == ()


@pytest.mark.parametrize("seed", range(15))
def test_a_hidden_hand_may_play_just_what_some_filling_of_it_may(seed):
    for real in random_deal(seed)[0]:
        if real.is_over or real.to_draw > 2 or (real.to_draw == 0 and len(real.played) < 26):
            continue
        seat = real.player
        hidden = real.view(1 - seat) if real.to_draw else blind(real)
        named = [card for card in hidden.hands[seat] if card != "?"]
        possible = set()
        for filling in combinations(hidden.unseen, len(hidden.hands[seat]) - len(named)):
            hands = list(hidden.hands)
            hands[seat] = sort_cards([*named, *filling])
            possible.update(replace(hidden, hands=tuple(hands)).legal_moves())
        assert {move for move in MOVE_NUMBERS if can_play(hidden, move)} == possible


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["AS"], "AS is in the other hand"),
        (["7S"], "7S has already been played"),
        (["KS", "KS"], "KS is on the table"),
        (["KS", "QC"], "follow suit to KS, and the hand holds AS"),
        (["KS", "AS", "9H", "QS"], "follow suit to 9H"),
        (["KS", "AS", "QC", "7C", "10D", "AD", "QS", "JH", "9H", "10H", "exchange"], "the deal is over"),
        (["AD", "10D", "KS", "AS", "QC", "7C", "9H", "10H", "QS+mariage"], "needs KS QS"),
        (["10H+mariage"], "playing one of KH QH"),
        (["AD+quinte"], "five brisques"),
        (["exchange"], "no turn-up"),
        (["chouine"], "of one suit"),
    ],
)
def test_an_illegal_move_names_its_rule(moves, words):
    error = refusal(ENDGAME | {"moves": moves})
    assert isinstance(error, IllegalMoveError)
    assert (error.code, error.field) == ("illegal_move", f"moves[{len(moves) - 1}]")
    assert words in error.message


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"trump": "H", "hands": ["9H 7S", "7H AH"], "moves": "9H 7H"}, "9H must be beaten"),
        ({"trump": "H", "hands": ["9H 7S", "7H AD"], "moves": "7S AD"}, "must trump 7S"),
        (opening("KS QS JS 7D 8D", moves="JS+tierce 7S KS+mariage"), "tierce:S has already been announced"),
        (opening("KS QS JS 7D 8D", moves="exchange"), "seven of trumps, 7H"),
        (opening("KS QS JS 7D 7H", moves="7D exchange"), "7H is in the other hand"),
        (opening("KS AS JS 7D 8D", moves="7D QS+mariage"), "KS is in the other hand"),
        (opening("AS AH AD AC 7S", moves="7S 10S+quinte"), "five brisques"),
        (opening("AS AH AD AC 7S", moves="7S chouine"), "of one suit"),
        (opening("7S 8S 9S 7D 8D", moves="7S 8H"), "8H is the turn-up"),
    ],
)
def test_other_illegal_moves(position, words):
    assert words in refusal(position).message


def test_a_hidden_hand_that_can_be_deduced_must_follow_suit():
    assert "holds AS" in refusal(Position.parse(ENDGAME).view().to_json() | {"moves": "KS QC"}).message


def test_a_card_played_later_shows_that_a_hidden_hand_did_not_follow():
    start = blind(Position.parse(ENDGAME)).to_json()
    assert Position.parse(start | {"moves": "KS 9H"}).leader == 1
    error = refusal(start | {"moves": "KS 9H AS"})
    assert error.field == "moves[1]"
    assert "follow suit to KS, and the hand holds AS" in error.message


def test_a_hidden_quinte_shows_its_cards_only_if_there_is_no_doubt():
    assert Position.parse(opening("AS AH 7S 8S 9S", moves="7S AD+quinte")).hands[1] == ("?",) * 5
    position = Position.parse(opening("AS AH AC 7S 8S", moves="7S AD+quinte"))
    assert position.shown[1] == ("10S", "10H", "10D", "10C")
    assert position.points == (11, 50)


def test_a_hidden_chouine():
    assert Position.parse(opening("7S 8S 9S 7D 8D", moves="7S chouine")).winner == 1
    trump_chouine = opening("AH 10H KH QH JH", leader=1, moves="chouine")
    assert Position.parse(trump_chouine).winner == 0


def test_a_claim_is_defeated_by_a_hand_that_can_be_deduced():
    position = Position.parse({"trump": "H", "hands": ["AS 10S KS QS JS", "AH 10H KH QH JH"]})
    assert position.view().play("chouine").winner == 1


def test_reveal():
    position = Position.parse(VIEW)
    assert reveal(position, 0, "JS").hands[0] == ("JS", "KC", "?", "?", "?")
    assert "other hand" in refusal("KS", lambda card: reveal(position, 0, card)).message
    assert "does not hold" in refusal("JS", lambda card: reveal(position, 1, card)).message


@pytest.mark.parametrize(
    ("draws", "words"),
    [(["8S", ""], "already holds"), (["7S", ""], "already been played"), (["AS", "AS"], "other hand")],
)
def test_impossible_draws(draws, words):
    error = refusal(opening("7S 8S 9S 7D 8D", moves="7S 7C", draws=draws))
    assert error.field.startswith("draws[")
    assert words in error.message


def test_draws_must_agree_with_a_known_talon():
    start = Position.deal(3)
    positions = [start, start.play(start.hands[0][0])]
    positions.append(positions[1].play(start.hands[1][0]))
    record = start.to_json() | {"moves": [start.hands[0][0], start.hands[1][0]]}
    assert Position.parse(record | {"draws": [draws_of(positions, 0), "?"]}) == positions[2]
    assert refusal(record | {"draws": [draws_of(positions, 1), []]}).field == "draws[0][0]"


def test_draws_beyond_the_moves_are_a_warning():
    position = Position.parse(opening("7S 8S 9S 7D 8D", moves="7S 7C", draws=["AS KS", ""]))
    assert position.hands[0] == ("AS", "9S", "8S", "8D", "7D")
    assert "more cards than were drawn" in position.warnings[0]
