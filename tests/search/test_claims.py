"""No estimate claims more than is proved, and each uses all that is."""

import itertools
import random
from dataclasses import replace

import pytest

from chouine import ChouineError, Limit, Position, Rules, analyse, choose
from chouine.game.native import kernel
from chouine.game.rules import BRISQUES
from chouine.search.guessing import sample_worlds
from chouine.search.onlooker import seat_chances
from chouine.search.players import LEVELS, heuristic_turn, network_turn
from tests.kernel.deals import EVERY_RULES, position_of, rules_id, stacked_deal
from tests.search.positions import reached, with_hidden

ALL = Limit(samples=6000, seed=1, threads=1)
QUINTE_LED = {
    "turn_up": "QD",
    "hands": ["? ? ? ? ?", "9D QC KC QH 9C"],
    "played": "7D 7C 8S JS JC 8C 7H 8H KD JD KH 7S QS 10H 10S KS 9S JH",
    "points": [0, 63],
    "announced": [[], ["mariage:S"]],
    "moves": ["AD+quinte"],
}
EARLY_QUINTE = {"turn_up": "9H", "hands": ["? ? ? ? ?", "7S 8S 9S 7D 8D"], "played": []}
DECIDED = {
    "turn_up": "8C",
    "hands": ["JS 7H JD 10D AC", "? ? ? ? ?"],
    "played": "10H AS KC KS 8D 10S AH KD KH 9S 10C 9H",
    "points": [68, 0],
}


def fewest_brisques(position):
    worlds = sample_worlds(position, Limit(samples=300))
    return min(len(BRISQUES.intersection(world.hands[0])) for world, _weight in worlds)


def test_a_quinte_just_led_leaves_only_hands_of_brisques():
    analysis = analyse(Position.parse(QUINTE_LED), ALL, method="pimc")
    assert analysis.samples == 30
    assert (analysis.win, analysis.moves[-1].win) == (pytest.approx(1 / 6, abs=1e-5), 0)


@pytest.mark.parametrize(
    ("moves", "draws", "due"),
    [
        ("AS+quinte", "", 4),
        ("AS+quinte 7S 7C", "JD", 4),
        ("AS+quinte 7S 10C", "JD", 3),
        ("AS+quinte 7S 10C 8S AC", "JD QD", 2),
    ],
)
def test_an_older_quinte_counts_for_the_brisques_not_played_since(moves, draws, due):
    position = Position.parse(EARLY_QUINTE | {"moves": moves, "draws": ["", draws]})
    assert fewest_brisques(position) == due
    assert Position.parse(position.to_json()) == position


def test_the_moves_prove_more_than_the_last_position_alone():
    position = Position.parse(QUINTE_LED)
    assert [kernel.unknown_brisques(each, 0) for each in (position, replace(position, brisques=()))] == [4, 2]
    assert fewest_brisques(replace(position, brisques=())) == 2


def test_a_move_that_a_quinte_rules_out_is_illegal():
    with pytest.raises(ChouineError, match="quinte"):
        Position.parse(EARLY_QUINTE | {"moves": "AS+quinte 7S KC+mariage"})


@pytest.mark.parametrize("method", ["playout", "pimc"])
def test_a_deal_that_nothing_can_turn_is_exactly_won(method):
    analysis = analyse(Position.parse(DECIDED), Limit(samples=8, seed=1), method=method)
    assert {(value.win, value.win_error, value.gap_error, value.decided) for value in analysis.moves} == {
        (1, 0, 0, True)
    }
    world = sample_worlds(Position.parse(DECIDED), Limit(samples=1))[0][0]
    assert seat_chances(world) == (1, 0)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
@pytest.mark.parametrize("kind", ["plain", "two chouines", "sevens"])
def test_no_play_ends_outside_the_bounds(rules, kind):
    chance = random.Random(1)
    for seed in range(3):
        position, bounds = position_of(stacked_deal(rules, kind, 12, seed)), []
        while not position.is_over:
            bounds += [kernel.score_bounds(seen, 0) for seen in (position, position.view(0), position.view(1))]
            moves = position.legal_moves()
            position = position.play(chance.choice([move for move in moves if len(move) > 3] or moves))
        result = 0.5 if position.winner is None else float(position.winner == 0)
        margin = position.points[0] - position.points[1]
        assert all(least <= result <= most for least, most, *_margins in bounds)
        assert position.chouine is not None or all(least <= margin <= most for *_wins, least, most in bounds)


@pytest.mark.parametrize("seed", range(30))
def test_only_what_is_proved_has_no_error(seed):
    position = reached(seed, 2, replying=seed % 2 == 0, rules=Rules(repeat=seed % 3 == 0))
    worlds = {with_hidden(position, cards) for cards in itertools.permutations(position.view().unseen)}
    solves = [{value.move: value.win for value in analyse(world).moves} for world in worlds]
    for value in analyse(position, ALL, fair=True).moves:
        assert value.decided == (value.win_error == 0)
        assert not value.decided or {solve[value.move] for solve in solves} == {value.win}


@pytest.mark.parametrize("missing", ["J", "Q", "K", "10", "A"])
@pytest.mark.parametrize("trick", [[], ["10S"]])
def test_every_player_exchanges_to_complete_a_chouine(missing, trick):
    hand = [f"{rank}H" for rank in ("7", "J", "Q", "K", "10", "A") if rank != missing]
    table = {"turn_up": f"{missing}H", "hands": [hand, ["?"] * (5 - len(trick))], "played": []}
    position = Position.parse(table | {"trick": trick, "leader": len(trick)})
    turns = {choose(position, Limit(samples=8, seed=1), level=level) for level in LEVELS}
    turns |= {heuristic_turn(position), network_turn(position), analyse(position, Limit(samples=8)).turn}
    assert turns == {("exchange", "chouine")}


def test_an_exchange_allowed_alone_is_told_what_it_lacks():
    position = Position.parse({"turn_up": "KH", "hands": ["7H QH 8S 9S 7D", "? ? ? ? ?"], "played": []})
    with pytest.raises(ChouineError, match=r"half a turn.*KH\+mariage") as caught:
        choose(position, allow=["exchange"])
    assert (caught.value.code, caught.value.field) == ("no_allowed_move", "allow")
