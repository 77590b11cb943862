"""Checks what a position says of its past (announcements, shown cards, a chouine) against where the cards are."""

from dataclasses import replace

from chouine.game.cards import UNKNOWN, Cards, sort_cards
from chouine.game.playing import check_claims, reveal, why_not_held
from chouine.game.position import Position
from chouine.game.quintes import QUINTE
from chouine.game.rules import describe_announcement
from chouine.game.wording import name_seat
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _


def settle_history(position: Position, warnings: list[str]) -> Position:
    """Completes `shown`, and names the `?` that stand for shown cards."""
    if position.announced[0] or position.announced[1]:
        _check_repeats(position)
    shown = []
    for seat in position.seats:
        seen = {card: f"shown[{seat}][{index}]" for index, card in enumerate(position.shown[seat])}
        for index, name in enumerate(position.announced[seat]):
            seen |= dict.fromkeys(_cards_left(position, seat, name, warnings), f"announced[{seat}][{index}]")
        hidden = UNKNOWN in position.hands[seat]
        for card, field in seen.items():
            if card not in position.hands[seat]:
                position = _place(position, seat, card, field)
        shown.append(sort_cards(set(position.hands[seat]) - {UNKNOWN} if hidden else seen))
    if (shown[0], shown[1]) != position.shown:
        position = replace(position, shown=(shown[0], shown[1]))
    check_claims(position)
    return position


def _check_repeats(position: Position) -> None:
    earlier: list[tuple[int, str, int, set[str]]] = []
    for seat in position.seats:
        for index, name in enumerate(position.announced[seat]):
            made = describe_announcement(name, position.trump, position.rules)
            cards = set() if name == QUINTE else set(made.cards)
            for other_seat, other, closes, other_cards in earlier:
                # Whatever the options, an announcement spends one of its cards, and cards never change hands.
                if closes & made.closes or name == other or (seat != other_seat and cards & other_cards):
                    message = _("{name} and {other} cannot both be announced in one deal")
                    message = message.format(name=name, other=other)
                    raise InvalidInputError("impossible_announcement", message, f"announced[{seat}][{index}]")
            earlier.append((seat, name, made.closes, cards))


def _cards_left(position: Position, seat: int, name: str, warnings: list[str]) -> Cards:
    """The cards of an announcement in a suit that the seat has not played."""
    cards = describe_announcement(name, position.trump, position.rules).cards
    gone = position.played + position.trick if seat == position.leader else position.played
    left = tuple(card for card in cards if card not in gone)
    if left == cards:
        warnings.append(_("{name} is listed as announced, but none of its cards has been played").format(name=name))
    return () if name == QUINTE else left


def _place(position: Position, seat: int, card: str, field: str) -> Position:
    if card in position.unseen and UNKNOWN in position.hands[seat]:
        return reveal(position, seat, card)
    message = _("{who} should still hold {card}, but {reason}")
    message = message.format(who=name_seat(seat), card=card, reason=why_not_held(position, seat, card))
    code = "impossible_announcement" if field.startswith("announced") else "impossible_card"
    raise InvalidInputError(code, message, field)
