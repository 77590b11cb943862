"""What the mover should suppose of the other hand, and what assuming more does."""

import statistics

import pytest

from chouine import ChouineError, Limit, Position, analyse, beliefs, choose, sample_worlds
from chouine.protocol import dispatch
from chouine.search.players import network_turn
from chouine.search.weights import HALVES, SHIPPED, header, read_numbers
from tests.search.positions import reached, timeless

QUICK = Limit(samples=64, seed=1, threads=1)
OPENING = {"turn_up": "9H", "hands": ["KS QS 10H 7D 8C", "? ? ? ? ?"], "played": []}


@pytest.mark.parametrize("to_draw", [22, 12, 4, 2, 0])
@pytest.mark.parametrize("replying", [False, True])
def test_chances_add_up_to_each_hand_and_owe_nothing_to_hidden_cards(to_draw, replying):
    position = reached(to_draw, to_draw, replying=replying)
    found = beliefs(position, QUICK)
    assert found == beliefs(position.view(), QUICK)
    for seat, holds in enumerate(found.holds):
        assert sum(holds.values()) == pytest.approx(len(position.hands[seat]), abs=1e-4)
        assert all(holds[card] == 1 for card in position.view().deduced().hands[seat] if card != "?")


def test_threats_and_cards_are_those_of_the_worlds():
    view = reached(3, 4).view()
    worlds, found, other = sample_worlds(view), beliefs(view), 1 - view.player
    assert sum(weight for _world, weight in worlds) == pytest.approx(1)
    assert len(set(worlds)) == len(worlds) and all(world.view() == view for world, _weight in worlds)
    for card, chance in found.holds[other].items():
        assert chance == pytest.approx(sum(w for world, w in worlds if card in world.hands[other]), abs=1e-3)
    threats = {threat.announcement: threat.chance for threat in beliefs(Position.parse(OPENING)).threats}
    assert threats["mariage:D"] > threats["tierce:D"] > 0 and "mariage:S" not in threats


def test_an_announcement_that_was_made_threatens_no_more():
    position = Position.parse(OPENING | {"leader": 1, "moves": ["JD+tierce"]})
    found = beliefs(position)
    assert (found.holds[1]["KD"], found.holds[1]["QD"]) == (1, 1)
    assert not [threat for threat in found.threats if threat.announcement.endswith(":D")]


def test_weighing_hands_guesses_better_than_chance():
    weighed, uniform = [], []
    for seed in range(12):
        position = Position.deal(seed)
        while position.to_draw and not position.is_over:
            view, other = position.view(), 1 - position.player
            holds, even = beliefs(view, QUICK).holds[other], view.hands[other].count("?") / len(view.unseen)
            weighed += [(holds.get(card, 0) - (card in position.hands[other])) ** 2 for card in view.unseen]
            uniform += [(even - (card in position.hands[other])) ** 2 for card in view.unseen]
            for move in network_turn(position):
                position = position.play(move)
    assert statistics.mean(weighed) < 0.96 * statistics.mean(uniform)


def test_the_search_draws_its_worlds_by_those_weights():
    view = reached(5, 6).view()
    other, worlds = 1 - view.player, sample_worlds(view, Limit(samples=1500, seed=2))
    holds = beliefs(view).holds[other]
    assert max(holds[card] for card in view.unseen) > 2 * min(holds[card] for card in view.unseen)
    for card in view.unseen:
        assert sum(w for world, w in worlds if card in world.hands[other]) == pytest.approx(holds[card], abs=0.03)


def test_an_assumption_keeps_only_the_worlds_that_fit():
    position, assume = Position.parse(OPENING), [{"player": 1, "holds": "roi de cœur", "lacks": ["AH", "AS"]}]
    hands = [set(world.hands[1]) for world, _weight in sample_worlds(position, QUICK, assume=assume)]
    assert len(hands) == 64 and all("KH" in hand and not hand & {"AH", "AS"} for hand in hands)
    holds = dispatch("beliefs", {"position": OPENING, "assume": assume})["holds"][1]
    assert holds["KH"] == 1 and "AH" not in holds


def test_assuming_the_whole_hand_gives_that_worlds_values():
    world = reached(1, 2)
    assume = [{"player": 1 - world.player, "holds": world.hands[1 - world.player]}]
    assumed = analyse(world.view(), QUICK, method="pimc", assume=assume)
    assert assumed.samples == 1
    assert {each.move: each.margin for each in assumed.moves} == {
        each.move: each.margin for each in analyse(world).moves
    }


def test_a_grim_assumption_lowers_the_chances():
    position = Position.parse(OPENING)
    assert analyse(position, QUICK, assume=[{"holds": "AH KH QH JH"}]).win < analyse(position, QUICK).win - 0.3


@pytest.mark.parametrize(
    ("assume", "code"),
    [
        ([{"holds": "KS"}], "impossible_assumption"),
        ([{"holds": "9H"}], "impossible_assumption"),
        ([{"player": 0, "lacks": "KS"}], "impossible_assumption"),
        ([{"player": 0, "holds": "AS"}], "impossible_assumption"),
        ([{"holds": "AS"}, {"lacks": "AS"}], "impossible_assumption"),
        ([{"holds": "AS AH AD AC 10S 10D"}], "impossible_assumption"),
        ([{"player": 2}], "out_of_range"),
        ([{"hold": "AS"}], "unknown_key"),
        ([{"holds": "XX"}], "unknown_card"),
        ("AS", "wrong_type"),
        ([3], "wrong_type"),
    ],
)
@pytest.mark.parametrize("op", ["analyse", "beliefs"])
def test_an_assumption_that_nothing_fits_is_refused(op, assume, code):
    with pytest.raises(ChouineError) as caught:
        dispatch(op, {"position": OPENING, "assume": assume, "limit": {"samples": 4}})
    assert (caught.value.code, caught.value.field[:6]) == (code, "assume")


def test_other_weights_are_used_and_checked(tmp_path):
    position, blank = reached(2, 14), tmp_path / "blank.bin"
    blank.write_bytes(header(HALVES) + bytes(len(read_numbers(SHIPPED)) // 2))
    usual = timeless(analyse(position, QUICK, fair=True))
    assert timeless(analyse(position, QUICK, fair=True, weights=str(SHIPPED))) == usual
    assert timeless(analyse(position, QUICK, fair=True, weights=blank)) != usual
    for level in (4, 5):
        starts = [Position.deal(seed) for seed in range(6)]
        assert [choose(p, QUICK, level=level, weights=blank) for p in starts] != [
            choose(p, QUICK, level=level) for p in starts
        ]
    with pytest.raises(ChouineError, match="weights"):
        analyse(position, QUICK, fair=True, weights=tmp_path / "none.bin")
