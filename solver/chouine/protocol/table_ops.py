"""The ops that run a table, for front ends that hold no rules."""

import random
from collections.abc import Iterator, Sequence
from hashlib import sha512
from itertools import pairwise
from typing import Annotated, NotRequired, TypedDict

from chouine.game.cards import CHOUINE, TABLE_SIZES, UNKNOWN, Card, Move, Seat, sort_cards
from chouine.game.native import kernel
from chouine.game.position import Position, seed_words
from chouine.game.possible import next_moves
from chouine.game.sheet import Sheet
from chouine.protocol.request import Request
from chouine.protocol.scoring import Call, Tally, calls_made, calls_on_offer, tally
from chouine.search.limit import RANGES
from chouine.text.errors import unknown_value
from chouine.text.shapes import Count, Pair, Says, Warnings

FRESH_SEEDS = 10**9


class Deal(TypedDict):
    """A fresh deal."""

    seed: Count
    position: Position


def deal(request: Request) -> Deal:
    """A shuffled deal with every card known. The same request with the same seed gives the same deal."""
    seed = request.number("seed", *RANGES["seed"])
    if seed is None:
        seed = random.SystemRandom().randrange(FRESH_SEEDS)
    players = request.number("players", min(TABLE_SIZES), max(TABLE_SIZES)) or 2
    leader = request.number("leader", 0, players - 1) or 0
    position = Position.deal(seed, rules=request.rules(), leader=leader, players=players)
    to_draw = request.number("to_draw", 0, position.to_draw)
    if to_draw is not None:
        if to_draw % players:
            raise unknown_value(to_draw, range(0, position.to_draw + 1, players), "to_draw")
        text = f"moves {seed}".encode()  # made into a number as `random.Random` does
        position = kernel.after_random_play(position, to_draw, seed_words(int.from_bytes(text + sha512(text).digest())))
    return {"seed": seed, "position": position}


class Legal(TypedDict):
    """What the seat to move may do."""

    player: Seat
    moves: list[Move]


def legal(request: Request) -> Legal:
    """The seat to move and its legal moves: none when the deal is over."""
    position = request.position()
    return {"player": position.player, "moves": list(position.legal_moves())}


class FinishedTrick(TypedDict):
    """A finished trick."""

    leader: Seat
    cards: Annotated[list[Card], Says("The lead, then each reply", minItems=2, maxItems=max(TABLE_SIZES))]
    winner: Seat
    points: Annotated[Pair[Count], Says("The totals after it")]


class Table(TypedDict):
    """The state of a deal after some moves."""

    position: Position
    over: bool
    points: Pair[Count]
    winner: Annotated[Seat | None, Says("Null after a tie for first place, and until the deal is over")]
    player: Annotated[Seat | None, Says("The seat to move; null when the deal is over")]
    legal: Annotated[list[Move] | None, Says("Its legal moves; null where that hand is neither known nor deducible")]
    to_draw: Annotated[Count, Says("Cards left to draw, the turn-up included")]
    au_sept: Annotated[bool, Says("The last draw is next, and the seven of trumps is neither played nor up")]
    unseen: Annotated[list[Card], Says("The cards that the `?` stand for")]
    tricks: Annotated[list[FinishedTrick], Says("The tricks that the moves finished")]
    dealer: Annotated[Seat | None, Says("Null if the position is from after the first trick")]
    calls: Annotated[list[Call], Says("The announcements that the moves made")]
    offers: Annotated[list[Call], Says("The announcements among `possible`, or else among `legal`")]
    count: Annotated[list[Tally], Says("For each seat, the parts that add up to its `points`")]
    claimant: Annotated[Seat | None, Says("Who claimed a chouine in the last move; `winner` may hold a better one")]
    warnings: Warnings
    view: NotRequired[Position]
    possible: NotRequired[Annotated[list[Move], Says("`legal`, or for a hand with `?` every move that it could make")]]


def apply(request: Request) -> Table:
    """The position after its `moves`, with all that a front end needs to draw the table."""
    record = request.record()
    seat, possible = request.number("view", 0, len(record.start.hands) - 1), request.flag("possible")
    positions = record.positions()
    position = positions[-1]
    hidden = UNKNOWN in position.deduced().hands[position.player] and not position.is_over
    moves = None if hidden else list(position.legal_moves())
    choices = next_moves(record, positions) if possible else moves or []
    result: Table = {
        "position": position,
        "over": position.is_over,
        "points": position.points,
        "winner": position.winner,
        "player": None if position.is_over else position.player,
        "legal": moves,
        "to_draw": position.to_draw,
        "au_sept": kernel.seven_is_called(position),
        "unseen": list(sort_cards(position.unseen)),
        "tricks": list(_tricks(positions)),
        "dealer": Sheet(record, positions).dealer,
        "calls": calls_made(positions, record.moves),
        "offers": calls_on_offer(position, choices),
        "count": [tally(positions, seat) for seat in position.seats],
        "claimant": positions[-2].player if record.moves[-1:] == (CHOUINE,) else None,
        "warnings": tuple(dict.fromkeys((*record.start.warnings, *position.warnings))),
    }
    if seat is not None:
        result["view"] = position.view(seat)
    if possible:
        result["possible"] = choices
    return result


def _tricks(positions: Sequence[Position]) -> Iterator[FinishedTrick]:
    for before, after in pairwise(positions):
        if before.trick and not after.trick:
            cards = list(after.played[len(before.played) :])
            yield {"leader": before.leader, "cards": cards, "winner": after.leader, "points": after.points}
