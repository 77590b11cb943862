"""Works out the points of a position from its piles, or compares the points given with them."""

from chouine.game.cards import Cards
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import card_points
from chouine.game.wording import spell_suit
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

Piles = tuple[Cards, ...]


def work_out_points(position: Position, won: Piles | None, warnings: list[str]) -> tuple[int, ...]:
    if won is None and position.played:
        both, every = (
            _("no points were given, so both seats count from 0"),
            _("no points were given, so every seat counts from 0"),
        )
        warnings.append(every if len(position.hands) > 2 else both)
        return (0,) * len(position.hands)
    bonuses, are_trumps_unexplained, _are_forgotten = kernel.accounts(position)
    least, most = zip(*bonuses, strict=True)
    if least != most or are_trumps_unexplained:
        message = _("the points must be given here: the announcements do not tell which of them fixed trumps")
        raise InvalidInputError("missing_key", message, "points")
    return tuple(bonus + (card_points(won[seat]) if won else 0) for seat, bonus in enumerate(least))


def doubts(position: Position, won: Piles | None) -> list[str]:
    """Puzzles are set with any totals, so none of this is an error."""
    found = []
    bonuses, are_trumps_unexplained, are_trumps_forgotten = kernel.accounts(position)
    if won is None:
        cards = card_points(position.played)
        least, most = (cards + sum(each) for each in zip(*bonuses, strict=True))
        if not least <= sum(position.points) <= most:
            message = _("the points add up to {given}, but the cards played and the announcements make {expected}")
            found.append(message.format(given=sum(position.points), expected=least))
    else:
        for seat, (least, most) in enumerate(bonuses):
            cards = card_points(won[seat])
            if not least <= position.points[seat] - cards <= most:
                message = _("seat {seat} has {given} points, but its pile and announcements make {expected}")
                found.append(message.format(seat=seat, given=position.points[seat], expected=cards + least))
    if are_trumps_unexplained:
        message = _("trumps are {trump}, but nothing in that suit was announced to fix them")
        found.append(message.format(trump=spell_suit(position.trump or "")))
    if are_trumps_forgotten:
        found.append(_("there is no trump, though under these rules any announcement in a suit fixes it"))
    return found


def pile_doubts(won: Piles, leader: int) -> list[str]:
    if len(won) > 2 and any(len(pile) % len(won) for pile in won):
        return [_("a pile in won is not made of whole tricks of {count} cards").format(count=len(won))]
    if len(won[0]) % len(won):
        return [_("each pile in won has an odd number of cards, though a trick has two")]
    if any(won) and not won[leader]:
        return [_("seat {seat} leads, though it has won no trick").format(seat=leader)]
    return []
