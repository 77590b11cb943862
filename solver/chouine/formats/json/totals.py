"""Works out the points of a position from its piles, or compares the points given with them."""

from chouine.game.cards import Cards
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, card_points, describe_announcement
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
    least, most = zip(*(_bonus(position, seat) for seat in position.seats), strict=True)
    if least != most or _trumps_unexplained(position):
        message = _("the points must be given here: the announcements do not tell which of them fixed trumps")
        raise InvalidInputError("missing_key", message, "points")
    return tuple(bonus + (card_points(won[seat]) if won else 0) for seat, bonus in enumerate(least))


def doubts(position: Position, won: Piles | None) -> list[str]:
    """Puzzles are set with any totals, so none of this is an error."""
    found = []
    bonuses = [_bonus(position, seat) for seat in position.seats]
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
    if _trumps_unexplained(position):
        message = _("trumps are {trump}, but nothing in that suit was announced to fix them")
        found.append(message.format(trump=spell_suit(position.trump or "")))
    if _trumps_forgotten(position):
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


def _bonus(position: Position, seat: int) -> tuple[int, int]:
    """The least and the most that the seat can have scored beside its cards."""
    rules, names = position.rules, position.announced[seat]
    last_trick = LAST_TRICK_POINTS if seat == position.leader and not any(position.hands) else 0
    full = last_trick + sum([describe_announcement(name, position.trump, rules).points for name in names])
    if rules.variant == "classic":
        return full, full
    plain = last_trick + sum([describe_announcement(name, None, rules).points for name in names])
    # The announcement that fixed trumps scored plain. Any other in that suit may have come before it or after,
    # unless a reply fixes trumps too: then it was the first, which is the largest.
    if rules.reply_fixes_trumps:
        in_trumps = [describe_announcement(name, None, rules).points for name in names if name in _in_trumps(position)]
        return (full - max(in_trumps, default=0),) * 2
    return plain, full if len(_in_trumps(position)) > 1 else plain


def _in_trumps(position: Position) -> list[str]:
    return [name for names in position.announced for name in names if name.endswith(f":{position.trump}")]


def _trumps_forgotten(position: Position) -> bool:
    in_a_suit = any(":" in name for names in position.announced for name in names)
    return position.rules.reply_fixes_trumps and position.trump is None and in_a_suit


def _trumps_unexplained(position: Position) -> bool:
    return position.rules.variant == "mondoubleau" and position.trump is not None and not _in_trumps(position)
