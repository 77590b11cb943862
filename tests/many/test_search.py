"""The searches for three and four players."""

import itertools
import random
from collections import defaultdict
from dataclasses import replace
from functools import reduce

import pytest

from chouine import InvalidInputError, Limit, Position, analyse, choose
from chouine.game.native import kernel
from chouine.search.guessing import beliefs, sample_worlds
from tests import model_many as model
from tests.many import deals
from tests.model import CHOUINE_VALUE
from tests.search.positions import answer, values

QUICK = Limit(samples=200, seed=1, threads=1)


def score(value):
    return value.margin if value.margin is not None else CHOUINE_VALUE * (1 if value.outcome == "win" else -1)


def timeless(analysis):
    return replace(analysis, seconds=0)


@pytest.mark.parametrize("tricks", [1, 2, None])
@pytest.mark.parametrize("seed", range(32))
def test_an_exact_value_is_the_models(seed, tricks):
    deal = deals.with_cards_left(seed, tricks or (3 if seed % 2 else 4))
    analysis = analyse(Position.parse(deal))
    assert {value.move: score(value) for value in analysis.moves} == model.move_values(deal)
    assert (analysis.method, analysis.guarantee) == ("exact", True)
    assert "guarantee, not a forecast" in analysis.warnings[-1]
    end = reduce(model.play, analysis.line, deal)
    assert model.is_over(end)
    assert model.final_value(end, model.player(deal)) == score(analysis.moves[0])


@pytest.mark.parametrize("seed", range(48))
def test_the_table_and_the_bounds_change_no_value(seed):
    position = Position.parse(deals.with_cards_left(seed, 5 if seed % 2 else 6))
    top = kernel.CHOUINE_SCORE
    found = {value.move: max(-top, min(score(value), top)) for value in analyse(position).moves}
    for move, value in found.items():
        for goal in {max(value, 1 - top), min(value + 1, top)}:
            assert (kernel.try_goal(position.play(move), position.player, goal)[0] >= goal) == (value >= goal)


@pytest.mark.parametrize("seed", range(48))
def test_no_shortcut_changes_a_value(seed):
    position = Position.parse(deals.with_cards_left(seed, 4 + seed % 3))
    expected = values(answer(position, disabled=sum(kernel.SHORTCUTS.values())))
    for name, shortcut in {"none": 0, **kernel.SHORTCUTS}.items():
        assert values(answer(position, disabled=shortcut)) == expected, name


@pytest.mark.parametrize("players", [3, 4])
def test_threads_and_a_crowded_table_keep_a_guarantee(players):
    position = Position.deal(1, players=players)
    assert values(analyse(position, Limit(threads=3, memory_mb=3))) == values(analyse(position, Limit(threads=1)))


def test_a_tie_for_first_is_a_draw_worth_one_share():
    analysis = analyse(Position.parse({"trump": "H", "hands": ["7S", "8S", "9S", "7C"], "points": [60, 60, 0, 0]}))
    assert (analysis.outcome, analysis.win, analysis.margin) == ("draw", 0.25, 0)


def test_a_limit_leaves_proved_bounds():
    analysis = analyse(Position.deal(4, players=4), Limit(ms=1))
    assert (analysis.method, analysis.guarantee) == ("bounded", True)


def test_the_cards_never_drawn_need_no_name():
    deal = deals.with_cards_left(4, 4, 3)
    assert deal["rules"]["variant"] == "mondoubleau"
    unnamed = Position.parse(deal | {"talon": [*deal["talon"][:-2], "?", "?"]})
    assert analyse(unnamed).moves == analyse(Position.parse(deal)).moves


@pytest.mark.parametrize("seed", range(12))
def test_changing_hidden_cards_changes_no_fair_answer(seed):
    position = Position.parse(deals.with_cards_left(seed, 4 + seed % 5))
    other = deals.reshuffled(position, seed)
    assert other != position
    assert timeless(analyse(other, QUICK, fair=True)) == timeless(analyse(position, QUICK, fair=True))
    assert beliefs(other, QUICK) == beliefs(position, QUICK)
    assert all(choose(other, QUICK, level=level) == choose(position, QUICK, level=level) for level in range(1, 6))


@pytest.mark.parametrize("only", [None, "best"])
def test_an_estimate_is_the_same_on_any_number_of_threads(only):
    view = Position.parse(deals.with_cards_left(3, 6)).view()
    one, three = (analyse(view, Limit(samples=1500, seed=2, threads=count), only=only) for count in (1, 3))
    assert timeless(one) == timeless(three)
    assert (one.method, one.guarantee) == ("playout", False)


def last_tricks(seed):
    """A record that stops in the last trick but one, and the state at the start of the endgame."""
    states = list(deals.walk(seed, claims=0))
    first = next(index for index, (deal, _move) in enumerate(states) if not model.can_draw(deal))
    moves = [move for _deal, move in states[first:]][: len(states[0][0]["hands"]) + 1]
    return states[first][0], moves


def layouts(hands, cards):
    """Every way to fill in the `?` of the hands, with the cards left over."""
    if not hands:
        yield [], list(cards)
        return
    for chosen in itertools.combinations(cards, hands[0].count("?")):
        for others, left in layouts(hands[1:], [card for card in cards if card not in chosen]):
            yield [[*(set(hands[0]) - {"?"}), *chosen], *others], left


def naive_worlds(start, moves):
    """The deal after these moves, from each start in which they are legal and that looks the same to the mover."""
    real = Position.parse(start | {"moves": moves})
    for hands, talon in layouts(real.view().hands, real.view().unseen):
        deal = start | {"talon": talon}
        deal["hands"] = [[*hands[seat], *(set(start["hands"][seat]) - set(real.hands[seat]))] for seat in real.seats]
        for move in moves:
            if move not in model.legal_moves(deal):
                break
            deal = model.play(deal, move)
        else:
            yield deal


@pytest.mark.parametrize("seed", range(16))
def test_the_worlds_of_an_endgame_are_those_that_fit_the_replies(seed):
    start, moves = last_tricks(seed)
    view, worlds = Position.parse(start | {"moves": moves}).view(), list(naive_worlds(start, moves))
    found = {world.hands for world, _weight in sample_worlds(view)}
    assert found == {Position.parse(world).hands for world in worlds}
    wins = defaultdict(float)
    for world in worlds:
        for move, value in model.move_values(world).items():
            wins[move] += (value > 0) + (value == 0) / len(world["hands"])
    analysis = analyse(view, Limit(samples=2000, seed=1, threads=1), method="pimc")
    assert {value.move: value.win * len(worlds) for value in analysis.moves} == pytest.approx(wins, abs=1e-3)


def test_some_of_those_replies_do_rule_cards_out():
    views = [Position.parse(start | {"moves": moves}) for start, moves in map(last_tricks, range(16))]
    assert sum(bool(view.lacks) for view in views) >= 5


@pytest.mark.parametrize("seed", range(8))
def test_beliefs_add_up_to_each_hand(seed):
    position = Position.parse(deals.with_cards_left(seed, 2 + seed % 6))
    found = beliefs(position, QUICK)
    assert [sum(holds.values()) for holds in found.holds] == pytest.approx(list(map(len, position.hands)), abs=1e-4)
    assert all(threat.player != position.player for threat in found.threats)


def test_a_trente_from_an_unseen_hand_leaves_two_brisques_there():
    start = {"turn_up": "7H", "hands": ["? ? ?", "KS 8S AH", "? ? ?"], "played": [], "moves": "AS+trente"}
    holds = beliefs(Position.parse(start)).holds[0]
    assert set(holds) == {"10S", "10H", "AD", "10D", "AC", "10C"}


def test_what_is_assumed_holds_in_every_world():
    view = Position.deal(3, players=4).view()
    first, second, *others = view.unseen
    assume = [{"player": 2, "holds": [first]}, {"player": 3, "lacks": others[:-2]}]
    for world, _weight in sample_worlds(view, Limit(samples=20), assume=assume):
        assert first in world.hands[2]
        assert set(world.hands[3]) == {second, *others[-2:]}
    with pytest.raises(InvalidInputError, match="no layout"):
        beliefs(view, assume=[*assume, {"player": 1, "holds": [second]}])


@pytest.mark.parametrize("seed", range(16))
def test_the_past_is_read_only_from_cards_in_their_order(seed):
    deal = deals.with_cards_left(seed, 2)
    assert kernel.who_played(Position.parse(deal))[0] == deals.fresh(seed)["leader"]
    shuffled = random.Random(seed).sample(deal["played"], len(deal["played"]))
    assert kernel.who_played(Position.parse(deal | {"played": shuffled})) is None


def test_the_cards_played_tell_something_of_those_kept():
    errors = {"read": 0, "blind": 0}
    for seed in range(90):
        position = Position.deal(seed, players=3)
        while position.to_draw > 6 and not position.is_over:
            position = reduce(Position.play, choose(position, Limit(seed=seed), level=4), position)
        blind = replace(position, played=tuple(sorted(position.played)))
        for name, each in (("read", position), ("blind", blind)) if not position.is_over else ():
            for hand, holds in zip(position.hands, beliefs(each, QUICK).holds, strict=True):
                errors[name] += sum((chance - (card in hand)) ** 2 for card, chance in holds.items())
    assert errors["read"] < 0.97 * errors["blind"]


@pytest.mark.parametrize("level", range(1, 6))
def test_every_level_exchanges_to_claim_a_chouine(level):
    position = Position.parse({"turn_up": "JH", "hands": ["KH QH 7H", "? ? ?", "? ? ?"], "played": []})
    assert choose(position, QUICK, level=level) == ("exchange", "chouine")


@pytest.mark.parametrize("level", range(1, 6))
def test_every_level_keeps_to_what_is_allowed(level):
    position = Position.parse({"turn_up": "AH", "hands": ["KS QS 7H", "? ? ?", "? ? ?", "? ? ?"], "played": []})
    assert choose(position, QUICK, level=level, allow=["QS"]) == ("QS",)
    assert choose(position, QUICK, level=level, allow=["exchange", "AH"]) == ("exchange", "AH")


@pytest.mark.parametrize(("points", "win"), [([200, 0, 0], 1), ([0, 200, 0], 0)])
def test_a_decided_deal_has_no_error(points, win):
    played = "AS 10S KS QS AH 10H KH QH AD 10D KD QD AC 10C KC QC JS JH"
    position = {"turn_up": "7H", "hands": ["7S 8S 7C", "? ? ?", "? ? ?"], "played": played, "points": points}
    assert {(value.win, value.win_error) for value in analyse(Position.parse(position), QUICK).moves} == {(win, 0)}
