"""Who draws what after a trick, as the kernel says."""

from typing import NamedTuple

from chouine.game.board import to_board
from chouine.game.cards import CARD_NAMES
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW, exchanged_card


class Draw(NamedTuple):
    seat: int
    card: str  # `?` where the talon does not tell
    face_down: bool


def drawing_order(winner: int) -> tuple[int, ...]:
    return kernel.drawing_order(winner)


def draws_between(before: Position, after: Position) -> list[Draw]:
    """The draws that one move brought, in their order."""
    if after.to_draw == before.to_draw:
        return []
    cards = [CARD_NAMES[card] for card in kernel.drawn_cards(to_board(before), after.leader)]
    return [Draw(seat, cards[seat], cards[seat] != before.turn_up) for seat in drawing_order(after.leader)]


def draws_since(start: Position, position: Position) -> int:
    """How many cards each seat has drawn."""
    return (start.to_draw - position.to_draw) // len(start.hands)


def seven_is_called(position: Position) -> bool:
    """The custom of warning, before the lead to the last trick with a draw, that the exchange is about to close."""
    if position.turn_up is None or position.to_draw != LAST_DRAW or position.trick or position.is_over:
        return False
    return exchanged_card(position.turn_up) not in (position.turn_up, *position.played)
