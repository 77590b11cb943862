"""The ops that run a table, for front ends that hold no rules."""

import random
from collections.abc import Iterator, Sequence
from itertools import pairwise

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, sort_cards, split_move
from chouine.game.draws import seven_is_called
from chouine.game.position import Position
from chouine.game.possible import next_moves
from chouine.game.rules import MOST_TO_DRAW
from chouine.protocol.request import Json, Request
from chouine.search.limit import RANGES
from chouine.text.errors import unknown_value

_FRESH_SEEDS = 10**9


def deal(request: Request) -> Json:
    """A shuffled deal with every card known. The same request with the same seed gives the same deal."""
    seed = request.number("seed", *RANGES["seed"])
    if seed is None:
        seed = random.SystemRandom().randrange(_FRESH_SEEDS)
    position = Position.deal(seed, rules=request.rules(), leader=request.number("leader", 0, 1) or 0)
    to_draw = request.number("to_draw", 0, MOST_TO_DRAW)
    if to_draw is not None:
        if to_draw % 2:
            raise unknown_value(to_draw, range(0, MOST_TO_DRAW + 1, 2), "to_draw")
        position = _play_until(position, to_draw, random.Random(f"moves {seed}"))
    return {"seed": seed, "position": position.to_json()}


def _play_until(position: Position, to_draw: int, chance: random.Random) -> Position:
    """Random cards, with any exchange or announcement on offer. No player is used: they change between versions."""
    while position.to_draw > to_draw:
        moves = sorted(move for move in position.legal_moves() if move != CHOUINE)
        moves = [move for move in moves if move == EXCHANGE or split_move(move)[1]] or moves
        position = position.play(moves[int(chance.random() * len(moves))])
    return position


def legal(request: Request) -> Json:
    """The seat to move and its legal moves: none when the deal is over."""
    position = request.position()
    return {"player": position.player, "moves": list(position.legal_moves())}


def apply(request: Request) -> Json:
    """The position after its `moves`, with all that a front end needs to draw the table."""
    seat, possible = request.number("view", 0, 1), request.flag("possible")
    record = request.record()
    positions = record.positions()
    position = positions[-1]
    hidden = UNKNOWN in position.deduced().hands[position.player] and not position.is_over
    moves = None if hidden else list(position.legal_moves())
    result = {
        "position": position.to_json(),
        "over": position.is_over,
        "points": list(position.points),
        "winner": position.winner,
        "player": None if position.is_over else position.player,
        "legal": moves,
        "to_draw": position.to_draw,
        "au_sept": seven_is_called(position),
        "unseen": list(sort_cards(position.unseen)),
        "tricks": list(_tricks(positions, record.moves)),
        "warnings": list(dict.fromkeys((*record.start.warnings, *position.warnings))),
    }
    if seat is not None:
        result["view"] = position.view(seat).to_json()
    if possible:
        result["possible"] = next_moves(record, positions)
    return result


def _tricks(positions: Sequence[Position], moves: Sequence[str]) -> Iterator[Json]:
    for (before, after), move in zip(pairwise(positions), moves, strict=True):
        if before.trick and not after.trick:
            cards = [before.trick[0], split_move(move)[0]]
            yield {"leader": before.leader, "cards": cards, "winner": after.leader, "points": list(after.points)}
