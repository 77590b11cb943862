import copy
import gc
import pickle
import random
import subprocess
import sys
from collections import Counter

import pytest

from chouine import ChouineError, Limit, Position, Rules, analyse
from chouine.game.cards import MOVE_NAMES, MOVE_NUMBERS
from tests import model
from tests.kernel.deals import EVERY_RULES, THEMES, advanced, comparable, position_of, rules_id, stacked_deal, walk

pyspiel = pytest.importorskip("pyspiel")

import numpy as np  # noqa: E402
from open_spiel.python.algorithms import evaluate_bots, generate_playthrough, minimax  # noqa: E402
from open_spiel.python.bots.uniform_random import UniformRandomBot  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

from chouine.arena import play_arena  # noqa: E402
from chouine.openspiel import EngineBot, open_state, view_state  # noqa: E402


def follow(start, seed):
    """A whole deal of the model played in OpenSpiel: the deal and the state at each turn, and at the end."""
    state = pyspiel.load_game("chouine", start["rules"]).new_initial_state()
    cards = iter([*start["hands"][0], *start["hands"][1], *filter(None, [start["turn_up"]]), *start["talon"]])
    for deal, move in walk(start | {"leader": 0}, seed):
        while state.is_chance_node():
            state.apply_action(MOVE_NUMBERS[next(cards)])
        yield deal, state.clone()
        state.apply_action(MOVE_NUMBERS[move])
    yield model.play(deal, move), state


def whole_deals():
    for seed, rules in enumerate(EVERY_RULES):
        yield from follow(stacked_deal(rules, THEMES[seed % len(THEMES)], 22, seed), seed)


@pytest.mark.parametrize("rules", EVERY_RULES[::5], ids=rules_id)
@pytest.mark.parametrize("name", ["chouine", "chouine_open"])
def test_openspiels_own_simulation_test(name, rules):
    game = pyspiel.load_game(name, rules)
    pyspiel.random_sim_test(game, num_sims=3, serialize=True, verbose=False)
    assert game.new_initial_state().deal.start.rules == Rules(**rules)


def test_states_follow_the_model():
    for deal, state in whole_deals():
        assert state.is_terminal() == model.is_over(deal)
        if model.is_over(deal):
            assert state.returns() == [np.sign(model.final_value(deal, seat)) for seat in (0, 1)]
            continue
        assert state.current_player() == model.player(deal)
        assert sorted(map(state.action_to_string, state.legal_actions())) == sorted(model.legal_moves(deal))
        assert comparable(state.position().to_json() | {"talon": deal["talon"]}) == comparable(deal)
        assert state.position().to_draw == model.to_draw(deal)


def test_a_resampled_state_looks_the_same_and_does_not_depend_on_the_true_one():
    differed = 0
    for step, (_deal, state) in enumerate(list(whole_deals())[::3]):
        seat = step % 3 % 2
        other = state.resample_from_infostate(seat, random.Random(step).random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        assert state.is_terminal() or other.position().view(seat) == state.position().view(seat)
        first, second = (true.resample_from_infostate(seat, random.Random(-step).random) for true in (state, other))
        assert first.history() == second.history()
        differed += other.information_state_string(1 - seat) != state.information_state_string(1 - seat)
    assert differed > 70


def test_the_tensor_tells_apart_all_that_the_string_does():
    tensors = {}
    for _deal, state in list(whole_deals())[::5]:
        # What a seat cannot tell apart differs for the other seat, often by no more than the order of two draws.
        for other in (state, *(state.resample_from_infostate(0, random.Random(seed).random) for seed in range(2))):
            for seat in (0, 1):
                tensor = np.array(other.information_state_tensor(seat)).tobytes()
                assert tensors.setdefault(other.information_state_string(seat), tensor) == tensor
    assert len(set(tensors.values())) == len(tensors) > 300


@pytest.mark.parametrize("recalls", [False, True])
def test_a_public_observation_holds_no_hidden_card(recalls):
    def observed(state, seat, public, private):
        kind = pyspiel.IIGObservationType(public, recalls, getattr(pyspiel.PrivateInfoType, private))
        observer = make_observation(state.get_game(), kind)
        observer.set_from(state, seat)
        return observer.string_from(state, seat), observer.tensor.tolist()

    _deal, state = list(follow(stacked_deal(EVERY_RULES[0], "plain", 22, 3), 3))[9]
    half = state.resample_from_infostate(0, random.Random(0).random)
    other = half.resample_from_infostate(1, random.Random(1).random)
    assert observed(state, 0, True, "NONE") == observed(other, 1, True, "NONE")
    assert observed(state, 0, False, "SINGLE_PLAYER") == observed(half, 0, False, "SINGLE_PLAYER")
    assert observed(state, 0, False, "SINGLE_PLAYER") != observed(other, 0, False, "SINGLE_PLAYER")
    assert observed(state, 0, True, "ALL_PLAYERS") != observed(half, 0, True, "ALL_PLAYERS")


def states_under_way():
    position = Position.deal(4, rules="pagat")
    games = pyspiel.load_game("chouine(variant=mondoubleau)"), pyspiel.load_game("chouine_open(seed=3)")
    for state in (*(game.new_initial_state() for game in games), open_state(position), view_state(position)):
        for _ in range(13):
            state.apply_action(state.legal_actions()[1])
        yield state


def played_out(state):
    state = state.resample_from_infostate(0, random.Random(0).random).clone()
    seen = [str(state.get_game()), str(state.get_game().new_initial_state().legal_actions())]
    while not state.is_terminal():
        seen.append(state.information_state_string(0))
        state = state.child(state.legal_actions()[0])
    return seen, state.history(), state.returns()


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_states_and_games_survive_copying(duplicate):
    for state in states_under_way():
        twin, game = duplicate(duplicate(state)), duplicate(state.get_game())
        gc.collect()
        assert (type(twin), twin.history(), played_out(twin)) == (type(state), state.history(), played_out(state))
        assert played_out(game.new_initial_state()) == played_out(state.get_game().new_initial_state())
        twin.apply_action(twin.legal_actions()[0])
        assert len(state.history()) == 13


def test_a_state_loads_in_a_process_that_has_imported_nothing():
    states = list(states_under_way())
    script = "import pickle, sys; print([s.information_state_string(1) for s in pickle.load(sys.stdin.buffer)])"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(states), capture_output=True, check=True)
    assert done.stdout.decode().strip() == str([state.information_state_string(1) for state in states])


@pytest.mark.parametrize("name", ["chouine", "chouine(variant=mondoubleau)", "chouine_open"])
def test_openspiels_playthrough_generator(name):
    text = generate_playthrough.playthrough(name, None, seed=1)
    assert "IsTerminal() = True" in text
    assert ("InformationStateTensor(0).move_cards" in text) == (name != "chouine_open")


def test_the_open_game_resamples_to_itself():
    state = open_state(Position.deal(2).play(Position.deal(2).legal_moves()[0]))
    other = state.resample_from_infostate(0, random.random)
    assert (other is state, other.position()) == (False, state.position())


def test_resampled_hands_are_uniform():
    _deal, state = list(follow(stacked_deal(EVERY_RULES[0], "plain", 22, 3), 3))[14]
    seat, chance, held = state.current_player(), random.Random(0), Counter()
    view = state.position().view()
    for _ in range(600):
        held.update(state.resample_from_infostate(seat, chance.random).position().hands[1 - seat])
    expected = view.hands[1 - seat].count("?") / len(view.unseen)
    assert 0 < expected < 1
    assert [held[card] / 600 for card in view.unseen] == pytest.approx([expected] * len(view.unseen), abs=0.07)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_alpha_beta_search_agrees(rules):
    seed = EVERY_RULES.index(rules)
    position = position_of(
        advanced(stacked_deal(rules, THEMES[seed % len(THEMES)], seed % 2 * 2, seed), 1 + seed % 4, seed)
    )
    state = open_state(position)
    value, action = minimax.alpha_beta_search(state.get_game(), state)
    analysis = analyse(position)
    theirs = next(move for move in analysis.moves if move.move == MOVE_NAMES[action])
    assert (theirs.outcome, theirs.margin) == (analysis.outcome, analysis.margin)
    assert value == ({"win": 10_000, "loss": -10_000}[analysis.outcome] if analysis.chouine else analysis.margin)


def test_hidden_cards_are_refused_where_they_are_needed():
    with pytest.raises(ChouineError, match="every card"):
        open_state(Position.deal(1).view())
    with pytest.raises(ChouineError, match="known hand"):
        view_state(Position.deal(1).view(1))


def test_the_bot_beats_a_random_one():
    game, chance = pyspiel.load_game("chouine"), np.random.RandomState(0)
    bots = [EngineBot(Limit(samples=4, seed=0, threads=1)), UniformRandomBot(1, chance)]
    assert sum(evaluate_bots.evaluate_bots(game.new_initial_state(), bots, chance)[0] for _ in range(12)) >= 6


def test_the_bot_gives_the_networks_policy():
    bot = EngineBot(Limit(samples=4, seed=0, threads=1))
    state = view_state(Position.parse({"turn_up": "9H", "hands": ["KH QH 10S 8D 8C", "? ? ? ? ?"], "played": []}))
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    policy, action = bot.step_with_policy(state)
    chances = {MOVE_NAMES[each]: chance for each, chance in policy}
    assert [each for each, _chance in policy] == state.legal_actions() and action in state.legal_actions()
    assert sum(chances.values()) == pytest.approx(1) and chances["KH"] < 0.01 < chances["8D"] == chances["8C"]


def test_ismcts_plays_in_the_arena_and_repeats():
    games = [], []
    for records in games:
        assert play_arena("ismcts:samples=6", "random", pairs=1, on_record=records.append).forfeits == ()
    assert games[0] == games[1]
    assert [Position.parse(record).is_over for record in games[0]] == [True, True]
