"""Whole turns, at each level of play. Every one starts by hiding what the mover cannot see."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from chouine.game.board import Board, to_board
from chouine.game.cards import EXCHANGE, MOVE_NUMBERS, split_move
from chouine.game.layout import is_party
from chouine.game.native import kernel
from chouine.game.party import to_party
from chouine.game.position import Position
from chouine.game.rules import card_points, taking_place
from chouine.search.analysis import Opponent, check_opponent, check_types, fair_view, hidden_search
from chouine.search.crew import Crew
from chouine.search.exact.prover import Prover
from chouine.search.hidden import HiddenSearch
from chouine.search.limit import Limit
from chouine.search.many import PartySearch, habit_merits
from chouine.search.turns import Turn, allowed_moves, allowed_turns, claiming_turn, read_allowed
from chouine.search.weights import WeightsFile, open_weights
from chouine.text.errors import two_players_only, unknown_value
from chouine.text.languages import _

LEVELS = {1: "beginner", 2: "casual", 3: "club", 4: "expert", 5: "champion"}

Picker = Callable[[Position, Sequence[str]], str]


class _Mind(NamedTuple):
    forgets: float  # the share of the played cards
    thoughts: int  # guesses at where those cards went


_MINDS = {3: _Mind(forgets=0.3, thoughts=2), 4: _Mind(forgets=0.07, thoughts=3)}
_WAVERING = {3: 5.0, 4: 0.0}  # with more seats: the blur on each merit of the habits


def choose(
    position: Position,
    limit: Limit | None = None,
    *,
    level: int | str = 5,
    allow: Iterable[str] | None = None,
    opponent: Opponent = "unknown",
    stop: Event | None = None,
    weights: WeightsFile | None = None,
) -> Turn:
    """The mover's whole turn, such as `("exchange", "KH+mariage")`, chosen without seeing any hidden card."""
    number = next((number for number, name in LEVELS.items() if level in (number, name)), None)
    if number is None or isinstance(level, bool):
        raise unknown_value(level, (*LEVELS, *LEVELS.values()), "level")
    check_types(position, limit)
    check_opponent(opponent)
    limit, allowed = limit or Limit(), read_allowed(allow)
    if is_party(position) and weights is not None:
        raise two_players_only(_("a file of network weights"), "weights")
    if number in _MINDS and is_party(position):
        return _whole_turn(position, partial(_habitual_move, wavering=_WAVERING[number], seed=limit.seed), allowed)
    if number in _MINDS:
        return _whole_turn(position, _forgetful_picker(_MINDS[number], limit.seed, open_weights(weights)), allowed)
    if pick := {1: _beginner_move, 2: _heuristic_move}.get(number):
        return _whole_turn(position, pick, allowed)
    view = fair_view(position)
    return _searched_turn(hidden_search(view, limit, stop, weights=weights, opponent=opponent), view, allowed)


def heuristic_turn(position: Position) -> Turn:
    """The rule of thumb. With two players, exact play takes over once there is nothing to draw."""
    return _whole_turn(
        position, lambda view, moves: (_exact_move if _is_solved(view) else _heuristic_move)(view, moves)
    )


def network_turn(position: Position, weights: Path | None = None) -> Turn:
    """The bare network while there are cards to draw, then exact play."""
    if is_party(position):
        raise two_players_only(_("the network"), "position")
    network = open_weights(weights)
    return _whole_turn(position, lambda view, moves: _best_of(_merits(to_board(view), network), moves))


def _whole_turn(position: Position, pick: Picker, allow: Sequence[str] | None = None) -> Turn:
    view = fair_view(position)
    if claim := claiming_turn(view, allow):
        return claim
    moves = allowed_moves(view, allow)
    move = moves[0] if len(moves) == 1 else pick(view, moves)
    return (move, *_whole_turn(view.play(move), pick, allow)) if move == EXCHANGE else (move,)


def _is_solved(view: Position) -> bool:
    """With more seats the endgame still hides cards, and a guarantee is no way to play against rivals."""
    return not view.to_draw and not is_party(view)


def _best_of(merits: dict[int, float], moves: Sequence[str]) -> str:
    return max(moves, key=lambda move: merits[MOVE_NUMBERS[move]])


def _merits(board: Board, network: kernel.Weights) -> dict[int, float]:
    return kernel.first_impression(board, network)[1] if board.to_draw else _exact_scores(board)


def _exact_scores(board: Board) -> dict[int, float]:
    prover = Prover(Crew(Limit(threads=1)), None)
    return {move: prover.value(kernel.after(board, move), board.player) for move in kernel.legal_moves(board)}


def _exact_move(view: Position, moves: Sequence[str]) -> str:
    return _best_of(_exact_scores(to_board(view)), moves)


def _heuristic_move(view: Position, moves: Sequence[str]) -> str:
    return _best_of(
        kernel.party_thumb(to_party(view)) if is_party(view) else kernel.rule_of_thumb(to_board(view)), moves
    )


def _habitual_move(view: Position, moves: Sequence[str], wavering: float, seed: int | None) -> str:
    chance, merits = random.Random(None if seed is None else f"{seed} {sorted(view.played)}"), habit_merits(view)
    blur = {card: wavering * chance.gauss() for card in view.hands[view.player]}
    return max(moves, key=lambda move: merits[move] + blur.get(split_move(move)[0] or move, 0))


def _beginner_move(view: Position, moves: Sequence[str]) -> str:
    """Takes every trick it can and otherwise plays low, with no thought of keeping trumps or a king for its queen."""

    def appeal(move: str) -> tuple[bool, bool, int]:
        card, announcement = split_move(move)
        if card is None:
            return True, True, 0
        wins = taking_place((*view.trick, card), view.trump) == len(view.trick) > 0
        return announcement is not None, wins, -card_points([card])

    return max(moves, key=appeal)


def _forgetful_picker(mind: _Mind, seed: int | None, network: kernel.Weights) -> Picker:
    def pick(view: Position, moves: Sequence[str]) -> str:
        chance = random.Random(None if seed is None else f"{seed} {sorted(view.played)}")
        forgotten = [card for card in sorted(view.played) if chance.random() < mind.forgets]
        hidden = view.view()
        totals: Counter[int] = Counter()
        for _thought in range(mind.thoughts):
            mixed = chance.sample([*forgotten, *hidden.unseen], len(forgotten))
            imagined = replace(hidden, played=(*(card for card in view.played if card not in forgotten), *mixed))
            totals.update(_merits(to_board(imagined.deduced()), network))
        return _best_of(dict(totals), moves)

    return pick


def _searched_turn(search: HiddenSearch | PartySearch, view: Position, allow: Sequence[str] | None) -> Turn:
    if claim := claiming_turn(view, allow):
        return claim
    turns = allowed_turns(view, allow, whole=True)
    if len(turns) == 1:
        return turns[0]
    return (_exact_move(view, [turn[0] for turn in turns]),) if _is_solved(view) else search.best_turn(turns)
