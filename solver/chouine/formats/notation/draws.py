"""Who drew the cards that are written after a trick."""

from collections.abc import Sequence

from chouine.formats.notation.written_trick import Item
from chouine.game.cards import UNKNOWN
from chouine.game.draws import drawing_order
from chouine.game.position import Position
from chouine.text.errors import AmbiguousInputError, InvalidInputError
from chouine.text.languages import _


def drawers(items: Sequence[Item], first: str, positions: Sequence[Position]) -> list[int]:
    """With a card for everyone, the winner's comes first. One alone goes to the only hand that was noted."""
    start, before, after = positions[0], positions[-2], positions[-1]
    order, named = drawing_order(after.leader, len(after.hands)), [item.seat for item in items]
    if len(items) > len(order):
        raise InvalidInputError("syntax", _("each player draws one card; give the next trick its number"))
    if len(items) == len(order) or None not in named:
        others = (seat for seat in order if seat not in named)
        return [next(others) if seat is None else seat for seat in named]
    if len(items) == 1 and (seat := only_noted_seat(start)) is not None:
        return [seat]
    if len(items) == 1 and before.turn_up and not after.turn_up:
        if first == before.turn_up:
            return [order[-1]]
        if len(order) == 2:
            return [order[0]]
    message = _("say who drew {card}: write the name before it, or both cards, the winner's first, with ? for one")
    if len(order) > 2:
        message = _("say who drew {card}: write the name before it, or a card or ? for each player, the winner's first")
    raise AmbiguousInputError("ambiguous", message.format(card=first))


def only_noted_seat(start: Position) -> int | None:
    noted = [seat for seat in start.seats if set(start.hands[seat]) != {UNKNOWN}]
    return noted[0] if len(noted) == 1 else None
