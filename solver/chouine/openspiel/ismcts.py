"""OpenSpiel's information-set Monte Carlo tree search, as a player for the arena."""

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from chouine.game.cards import MOVE_NAMES
from chouine.game.position import Position
from chouine.openspiel.game import view_state
from chouine.search.limit import Limit

DEFAULT_SIMULATIONS = 1000
_EXPLORATION = 1.4


def ismcts_move(view: Position, limit: Limit) -> str:
    """`limit.samples` simulations, each finished by a random rollout. The search has no clock."""
    chance = np.random.RandomState(np.random.MT19937(limit.seed))
    state = view_state(view)
    while state.is_chance_node():  # any hand will do: each simulation deals it anew
        state.apply_action(state.chance_outcomes()[0][0])
    evaluator = mcts.RandomRolloutEvaluator(random_state=chance)
    # The first simulation only opens the root.
    simulations = max(limit.samples or DEFAULT_SIMULATIONS, 2)
    bot = ismcts.ISMCTSBot(state.get_game(), evaluator, _EXPLORATION, simulations, random_state=chance)
    bot.set_resampler(lambda known, player: known.resample_from_infostate(player, chance.uniform))
    return MOVE_NAMES[int(bot.step(state))]
