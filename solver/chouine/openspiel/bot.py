"""This engine as an OpenSpiel bot."""

import pyspiel

from chouine.game.cards import MOVE_NUMBERS
from chouine.openspiel.game import State
from chouine.search.limit import Limit
from chouine.search.players import choose


class EngineBot(pyspiel.Bot):  # type: ignore[misc]
    """Plays either seat of either game, from its own view alone."""

    def __init__(self, limit: Limit | None = None, level: int = 5) -> None:
        super().__init__()
        self._limit, self._level = limit, level

    def step(self, state: State) -> int:
        return MOVE_NUMBERS[choose(state.position().view(), self._limit, level=self._level)[0]]

    def restart_at(self, _state: State) -> None:
        """It keeps nothing between moves."""
