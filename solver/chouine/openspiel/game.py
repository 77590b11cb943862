"""The two games: `chouine` as it is played, and `chouine_open` with every card known, for exact searches."""

from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any

import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from chouine.game.cards import CHOUINE, DECK, HAND_SIZE, MOVE_NAMES, MOVE_NUMBERS, UNKNOWN
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.openspiel.history import History
from chouine.openspiel.observer import Observer
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine.tree.limits import CHOUINE_VALUE, DEEPEST

_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)


def _game_type(is_open: bool) -> Any:
    kind = pyspiel.GameType
    return kind(
        short_name="chouine_open" if is_open else "chouine",
        long_name="Chouine with open cards" if is_open else "Chouine",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.DETERMINISTIC if is_open else kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.PERFECT_INFORMATION if is_open else kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=2,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=not is_open,
        provides_observation_string=True,
        provides_observation_tensor=not is_open,
        parameter_specification=asdict(Rules()) | ({"seed": 0} if is_open else {}),
    )


def _game_info(is_open: bool) -> Any:
    best = float(CHOUINE_VALUE if is_open else 1)
    return pyspiel.GameInfo(
        num_distinct_actions=MOVE_NUMBERS[CHOUINE] + 1,
        max_chance_outcomes=0 if is_open else len(DECK),
        num_players=2,
        min_utility=-best,
        max_utility=best,
        utility_sum=0.0,
        max_game_length=DEEPEST,
    )


class _Reloaded(pyspiel.Game):  # type: ignore[misc]
    def __reduce__(self) -> tuple[Any, ...]:
        """OpenSpiel's own pickling keeps only the half of a game that is not Python's."""
        return type(self), (self.get_parameters(),)


class Game(_Reloaded):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        super().__init__(_game_type(False), _game_info(False), params or {})
        rules, hand = Rules(**(params or {})), (UNKNOWN,) * HAND_SIZE
        talon = (UNKNOWN,) * len(Position.deal(0, rules=rules).talon)
        self._first = History.begin(Position(rules=rules, trump=None, hands=(hand, hand), talon=talon))

    def new_initial_state(self) -> "State":
        return State(self, self._first)

    def max_chance_nodes_in_history(self) -> int:
        return len(DECK)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Observer:
        return Observer(iig_obs_type, params)


class OpenGame(_Reloaded):
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        super().__init__(_game_type(True), _game_info(True), params or {})
        options = dict(params or {})
        seed = options.pop("seed", 0)
        self._first = History.begin(Position.deal(seed, rules=Rules(**options)))

    def new_initial_state(self) -> "OpenState":
        return OpenState(self, self._first)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Any:
        """With nothing hidden, the moves so far tell all."""
        return IIGObserverForPublicInfoGame(iig_obs_type or pyspiel.IIGObservationType(perfect_recall=True), params)


class State(pyspiel.State):  # type: ignore[misc]
    """Actions are the kernel's numbers for moves, and at chance nodes for cards."""

    def __init__(self, game: Any, deal: History) -> None:
        super().__init__(game)
        self.deal = deal

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (type(self), self.get_game(), self.deal.start, self.history())

    def __deepcopy__(self, _memo: object) -> Any:
        return self.clone()

    def current_player(self) -> int:
        deal = self.deal
        return _TERMINAL if deal.is_over else _CHANCE if deal.awaiting else deal.position.player

    def is_terminal(self) -> bool:
        return self.deal.is_over

    def _legal_actions(self, _player: int) -> list[int]:
        return sorted(MOVE_NUMBERS[move] for move in self.deal.position.legal_moves())

    def chance_outcomes(self) -> list[tuple[int, float]]:
        cards = self.deal.undealt()
        return [(card, 1 / len(cards)) for card in cards]

    def _apply_action(self, action: int) -> None:
        self.deal = self.deal.after(int(action))

    def _action_to_string(self, _player: int, action: int) -> str:
        return MOVE_NAMES.get(action, UNKNOWN)

    def returns(self) -> list[float]:
        margin = self._margin()
        result = (margin > 0) - (margin < 0)
        return [float(result), float(-result)]

    def _margin(self) -> int:
        position = self.deal.position
        if position.chouine is not None:
            return -CHOUINE_VALUE if position.chouine else CHOUINE_VALUE
        return position.points[0] - position.points[1] if position.is_over else 0

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "State":
        return _replayed(type(self), self.get_game(), self.deal.start, self.deal.resampled(player, sampler))

    def position(self) -> Position:
        """The position at a player's turn, with both hands."""
        return self.deal.position

    def __str__(self) -> str:
        return " ".join(MOVE_NAMES[event.action] for event in self.deal.events)


class OpenState(State):
    def returns(self) -> list[float]:
        return [float(self._margin()), float(-self._margin())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> State:
        """Each seat sees everything, so only this state fits."""
        clone: State = self.clone()
        return clone


def _replayed(kind: type[State], game: Any, start: Position, actions: list[int]) -> State:
    state = kind(game, History.begin(start))
    for action in actions:
        state.apply_action(action)
    return state


def open_state(position: Position) -> OpenState:
    """A state of `chouine_open`, from a position whose cards are all known or deducible."""
    position = position.deduced()
    if position.unseen:
        raise InvalidInputError("hidden_cards", _("the open game needs every card to be known"))
    return OpenState(_load("chouine_open", position.rules), History.begin(position))


def view_state(position: Position) -> State:
    """A state of `chouine`, from what the player to move can see. Its first chance nodes deal the other hand."""
    position.legal_moves()  # refuses a hidden hand
    return State(_load("chouine", position.rules), History.begin(position.deduced().view()))


@cache
def _load(name: str, rules: Rules) -> Any:
    return pyspiel.load_game(name, rules.to_json())


pyspiel.register_game(_game_type(False), Game)
pyspiel.register_game(_game_type(True), OpenGame)
