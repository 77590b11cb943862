"""This engine as an OpenSpiel bot."""

import math

import pyspiel

from chouine.game.cards import MOVE_NUMBERS
from chouine.openspiel.game import State
from chouine.search.limit import Limit
from chouine.search.players import advantages, choose

_TEMPERATURE = 0.005  # in winning chance: a move that looks worse by so much is e times rarer


class EngineBot(pyspiel.Bot):  # type: ignore[misc]
    """Plays either seat of either game, from its own view alone."""

    def __init__(self, limit: Limit | None = None, level: int = 5) -> None:
        super().__init__()
        self._limit, self._level = limit, level

    def step(self, state: State) -> int:
        return MOVE_NUMBERS[choose(state.position().view(), self._limit, level=self._level)[0]]

    def provides_policy(self) -> bool:
        return True

    def get_policy(self, state: State) -> list[tuple[int, float]]:
        """The network's, with no search: a softmax of each legal move's advantage."""
        merits = advantages(state.position().view())
        best = max(merits.values())
        weights = {MOVE_NUMBERS[move]: math.exp((merit - best) / _TEMPERATURE) for move, merit in merits.items()}
        return [(action, weights[action] / sum(weights.values())) for action in sorted(weights)]

    def step_with_policy(self, state: State) -> tuple[list[tuple[int, float]], int]:
        return self.get_policy(state), self.step(state)

    def restart_at(self, _state: State) -> None:
        """It keeps nothing between moves."""
