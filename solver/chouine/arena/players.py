"""Entrants at the table: each is shown its own view, and answers with a turn."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from chouine.advice.playing import Earlier, choose
from chouine.arena.entrants import Entrant, Strategy
from chouine.arena.outside import ForfeitError, OutsideEngine, Silence
from chouine.game.cards import EXCHANGE
from chouine.game.position import Position
from chouine.principles.player import guide_turn
from chouine.search.analysis import analyse
from chouine.search.limit import Limit
from chouine.search.players import heuristic_turn, network_turn
from chouine.search.turns import Turn
from chouine.text.errors import ChouineError, quote
from chouine.text.languages import _

# With no clock to stop it, classic PIMC would take minutes a move before this point.
UNTIMED_PIMC_FROM = 10


class Player:
    def __init__(self, entrant: Entrant, timeout: float) -> None:
        self._entrant = entrant
        self._outside = OutsideEngine(entrant.command, timeout) if entrant.command else None

    @property
    def is_outside(self) -> bool:
        """Whether its moves come from code that is not ours."""
        return self._outside is not None or self._entrant.strategy is not None

    @property
    def silence(self) -> Silence | None:
        return self._outside.silence if self._outside else None

    @property
    def is_ready(self) -> bool:
        """False if the next turn's time would include a program's start."""
        return self._outside is None or self._outside.is_running

    def turn(self, view: Position, seed: int, earlier: Earlier = ()) -> Turn:
        entrant = self._entrant
        if entrant.strategy is not None:
            return _function_turn(entrant.strategy, view)
        if entrant.kind == "heuristic":
            return heuristic_turn(view)
        if entrant.kind == "guide":
            return guide_turn(view, entrant.without, seed)
        if entrant.kind == "network":
            return network_turn(view, entrant.weights)
        if entrant.kind == "random":
            chance = random.Random(seed)
            return _whole_turn(view, lambda position: _random_move(position, chance))
        limit = replace(entrant.limit, seed=seed)
        if self._outside:
            return self._outside.turn(view, limit, earlier)
        if entrant.kind == "pimc":
            return _pimc_turn(view, limit)
        if entrant.kind == "ismcts":
            from chouine.openspiel.ismcts import ismcts_move

            return _whole_turn(view, lambda position: ismcts_move(position, limit))
        return choose(view, limit, level=entrant.level, earlier=earlier)

    def close(self) -> None:
        if self._outside:
            self._outside.close()


def _function_turn(strategy: Strategy, view: Position) -> Turn:
    try:
        answer = strategy(view)
    except (Exception, SystemExit) as error:
        raise ForfeitError("crash", f"{type(error).__name__}: {error}") from error
    turn = (answer,) if isinstance(answer, str) else answer
    if not isinstance(turn, Sequence) or not all(isinstance(move, str) for move in turn):
        raise ForfeitError("illegal_move", _("{value} is neither a move nor a turn").format(value=quote(answer)))
    return tuple(turn)


def _whole_turn(view: Position, pick: Callable[[Position], str]) -> Turn:
    move = pick(view)
    return (move, pick(view.play(move))) if move == EXCHANGE else (move,)


def _random_move(view: Position, chance: random.Random) -> str:
    moves = view.legal_moves()
    return moves[int(chance.random() * len(moves))]


def _pimc_turn(view: Position, limit: Limit) -> Turn:
    if limit.ms is None and view.to_draw > UNTIMED_PIMC_FROM:
        return heuristic_turn(view)
    try:
        return _whole_turn(view, lambda position: analyse(position, limit, method="pimc").best)
    except ChouineError as error:
        if error.code != "too_slow":
            raise
        return heuristic_turn(view)
