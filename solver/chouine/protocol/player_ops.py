"""The ops of a computer player: what it believes of the hidden cards, and what it plays."""

from typing import Annotated, TypedDict

from chouine.advice.playing import take_turn
from chouine.game.cards import Move, Seat
from chouine.protocol.request import Request
from chouine.search import guessing
from chouine.search.guessing import Beliefs
from chouine.search.inquiry import OPPONENTS
from chouine.text.shapes import Says, Warnings


def beliefs(request: Request) -> Beliefs:
    """Each card's chance of being in each hand, and the announcements that threaten, as the seat to move sees it."""
    return guessing.beliefs(request.position(), request.limit(), assume=request.fields.get("assume"), stop=request.stop)


class Turn(TypedDict):
    """A computer player's whole turn."""

    player: Seat
    moves: Annotated[list[Move], Says("One move, or an exchange and then a move")]
    warnings: Warnings


def play(request: Request) -> Turn:
    """The whole turn of a computer player, who sees only what the seat to move can see."""
    position = request.position()
    moves, warnings = take_turn(
        position,
        request.limit(),
        level=request.fields.get("level"),
        allow=request.moves("allow"),
        opponent=request.choice("opponent", OPPONENTS) or "unknown",
        earlier=request.entries("earlier"),
        stop=request.stop,
    )
    return {"player": position.player, "moves": list(moves), "warnings": (*position.warnings, *warnings)}
