"""Checks what a position says of its past (announcements, shown cards, a chouine) against where the cards are."""

from dataclasses import replace

from chouine.game.cards import SUITLESS, UNKNOWN, Cards, announcements_for, sort_cards, suit_of
from chouine.game.layout import lacking, laid_by
from chouine.game.native import kernel
from chouine.game.playing import check_claims, not_at_this_table, reveal, why_not_held
from chouine.game.position import Position
from chouine.game.rules import describe_announcement, ruled_out_by
from chouine.game.wording import name_seat
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _


def settle_history(position: Position, warnings: list[str]) -> Position:
    """Completes `shown`, and names the `?` that stand for shown cards."""
    if any(position.announced):
        _check_repeats(position)
    if position.lacks or position.trick[1:]:
        position = _with_lacks(position)
    given, shown = position.shown, []
    for seat in position.seats:
        seen = {card: f"shown[{seat}][{index}]" for index, card in enumerate(given[seat])}
        for index, name in enumerate(position.announced[seat]):
            seen |= dict.fromkeys(_cards_left(position, seat, name, warnings), f"announced[{seat}][{index}]")
        hidden = UNKNOWN in position.hands[seat]
        for card, field in seen.items():
            if card not in position.hands[seat]:
                position = _place(position, seat, card, field)
        shown.append(sort_cards(set(position.hands[seat]) - {UNKNOWN} if hidden else seen))
    if tuple(shown) != position.shown:
        position = replace(position, shown=tuple(shown))
    check_claims(position)
    return position


def _with_lacks(position: Position) -> Position:
    """Adds what the replies on the table rule out, and checks the hands against it all."""
    if len(position.hands) == 2:
        message = _("lacks is for three or four players: with two, the endgame hides no card")
        raise InvalidInputError("unsupported", message, "lacks")
    trump, lacks = position.trump, [set(lacking(position, seat)) for seat in position.seats]
    if position.rules.reply_fixes_trumps and any(suit_of(card) == position.trump for card in position.trick[1:]):
        trump = None  # a reply may have fixed them only since
    for seat in position.seats:
        if held := set(lacking(position, seat)).intersection(position.hands[seat]):
            message = _("{card} is both in that hand and among those that it lacks").format(card=min(held))
            raise InvalidInputError("conflict", message, f"lacks[{seat}]")
        for card in laid_by(position, seat) if seat != position.leader and not position.to_draw else ():
            ruled_out = ruled_out_by(position.trick[0], card, trump, position.rules)
            if held := set(ruled_out).intersection(position.hands[seat]):
                message = _("in the endgame {card} cannot answer {led} from a hand that holds {held}")
                message = message.format(card=card, led=position.trick[0], held=" ".join(sort_cards(held)))
                raise InvalidInputError("impossible_card", message, f"trick[{position.trick.index(card)}]")
            lacks[seat].update(ruled_out)
    seen = {*position.played, *position.trick, position.turn_up} if position.trick[1:] else set()
    kept = tuple(sort_cards(cards - seen) for cards in lacks)
    return replace(position, lacks=kept if any(kept) else ())


def _check_repeats(position: Position) -> None:
    earlier: list[tuple[int, str]] = []
    for seat in position.seats:
        for index, name in enumerate(position.announced[seat]):
            if (kind := name.partition(":")[0]) not in announcements_for(len(position.hands)):
                message = not_at_this_table(kind, len(position.hands))
                raise InvalidInputError("impossible_announcement", message, f"announced[{seat}][{index}]")
            for other_seat, other in earlier:
                if kernel.announcements_clash(seat, name, other_seat, other, position.rules):
                    message = _("{name} and {other} cannot both be announced in one deal")
                    message = message.format(name=name, other=other)
                    raise InvalidInputError("impossible_announcement", message, f"announced[{seat}][{index}]")
            earlier.append((seat, name))


def _cards_left(position: Position, seat: int, name: str, warnings: list[str]) -> Cards:
    """The cards of an announcement in a suit that the seat has not played."""
    cards = describe_announcement(name, position.trump, position.rules).cards
    gone = position.played + laid_by(position, seat)
    left = tuple(card for card in cards if card not in gone)
    if left == cards:
        warnings.append(_("{name} is listed as announced, but none of its cards has been played").format(name=name))
    return () if name in SUITLESS else left


def _place(position: Position, seat: int, card: str, field: str) -> Position:
    if card in position.unseen and UNKNOWN in position.hands[seat]:
        return reveal(position, seat, card)
    message = _("{who} should still hold {card}, but {reason}")
    message = message.format(who=name_seat(seat), card=card, reason=why_not_held(position, seat, card))
    code = "impossible_announcement" if field.startswith("announced") else "impossible_card"
    raise InvalidInputError(code, message, field)
