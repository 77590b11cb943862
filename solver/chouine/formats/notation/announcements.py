"""Gives each written announcement to its card, and checks its suit and its points."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.written_trick import SUIT_LED, TRUMPS, Call, Item, WrittenTrick, suit_told
from chouine.game.cards import SUITS, TRENTE, UNKNOWN, announcements_for, suit_of
from chouine.game.playing import not_at_this_table
from chouine.game.position import Position
from chouine.game.rules import BRISQUES, announcement_name, describe_announcement
from chouine.text.errors import AmbiguousInputError, ChouineError, InvalidInputError, quote
from chouine.text.languages import _


def attach_calls(trick: WrittenTrick, position: Position, faults: Faults) -> dict[int, Call]:
    """By the index of the card. A call goes to the card beside it, and never silently to another."""
    attached: dict[int, Call] = {}
    cards = trick.cards
    for call in trick.calls:
        place = Place(call.line, trick.number)
        choices = [index for index in _choices(call, cards, position) if index not in attached]
        if not choices:
            faults.refuse(place, misplaced(call))
            continue
        able = [index for index in choices if _can_carry(cards[index], call, position)]
        index = (able or choices)[0]
        attached[index] = call
        is_doubtful = len(able) > 1 and not call.adjoins and (call.is_closed or call.after == len(cards))
        is_apart = call.seat is None and not trick.is_row and index not in (call.after - 1, call.after)
        if is_doubtful or is_apart or (call.adjoins and index != call.after - 1):
            message = _("{value} is read as announced with {card}; write it just after its card")
            faults.warn(place, message.format(value=quote(call.text), card=_named(cards[index], position)))
    return attached


def announced_kind(card: str, call: Call, position: Position) -> tuple[str | None, ChouineError | None]:
    """What was announced with the card, and what is wrong with how it was written."""
    worth = dict(_worths(card, position))
    if call.kind is None and call.points is None:  # only the play can tell
        return next(iter(worth), None), None
    kind = call.kind or next((kind for kind, points in worth.items() if points == call.points), None)
    if call.suit and suit_of(card) != (position.trump or suit_of(card) if call.suit == TRUMPS else call.suit):
        return kind, misplaced(call)
    if call.suit and kind in announcements_for(len(position.hands)) and kind not in worth:
        return None, misplaced(call)
    if kind is None and card in BRISQUES and call.points == describe_announcement(TRENTE, None, position.rules).points:
        return None, InvalidInputError("conflict", not_at_this_table(TRENTE, len(position.hands)))
    if kind is None:
        message = _("no announcement with {card} is worth {points}").format(card=card, points=call.points)
        choices = ", ".join(f"{kind} {points}" for kind, points in worth.items())
        return None, InvalidInputError("conflict", f"{message} ({choices})" if choices else message)
    if call.points not in (None, worth.get(kind, call.points)):
        message = _("{name} is worth {points} here, not {written}")
        name = announcement_name(kind, suit_of(card))
        return kind, InvalidInputError("conflict", message.format(name=name, points=worth[kind], written=call.points))
    return kind, None


def only_kind(card: str, call: Call, position: Position) -> tuple[str | None, ChouineError | None]:
    """For `annonce` alone: the one announcement that the card can make."""
    kinds = []
    for kind, _points in _worths(card, position):
        with suppress(ChouineError):
            position.play(f"{card}+{kind}")
            kinds.append(kind)
    if len(kinds) == 1:
        return kinds[0], None
    message = (
        _("{value} may be any of {kinds}; name it") if kinds else _("{value}: nothing can be announced with {card}")
    )
    message = message.format(value=quote(call.text), kinds=", ".join(kinds), card=card)
    return None, AmbiguousInputError("ambiguous", message) if kinds else InvalidInputError("conflict", message)


def check_unplayed(tricks: Iterable[WrittenTrick], start: Position, faults: Faults) -> None:
    """Beyond an error the play is lost, but a turn-up still tells what each announcement is worth."""
    for trick in tricks if start.trump else ():
        if not trick.is_faulty and all(call.seat is None for call in trick.calls):
            for index, call in attach_calls(trick, start, faults).items():
                item = trick.cards[index]
                card = UNKNOWN if item.suit == SUIT_LED else _named(item, start)
                if card != UNKNOWN and (fault := announced_kind(card, call, start)[1]):
                    faults.refuse(Place(call.line, trick.label or trick.number), fault)


def other_meaning(card: str, call: Call, position: Position) -> str | None:
    """The mariage in trumps, for `quarante`."""
    kinds = (kind for kind, points in _worths(card, position) if points == call.may_be_points)
    return next((kind for kind in kinds if kind != call.kind and call.points in (None, call.may_be_points)), None)


def misplaced(call: Call) -> InvalidInputError:
    message = _("write {value} beside the card that was played with it")
    return InvalidInputError("syntax", message.format(value=quote(call.text)))


def _choices(call: Call, cards: list[Item], position: Position) -> list[int]:
    before, after = list(reversed(range(call.after))), list(range(call.after, len(cards)))
    if call.seat is not None:
        return [index for index in range(len(cards)) if (position.player + index) % len(position.seats) == call.seat]
    if call.adjoins and (call.is_joined or (call.is_closed and after)):
        return before[:1]
    if call.adjoins or (call.is_closed and before):
        return [*before[:1], *after, *before[1:]]
    return [*after, *before]


def _worths(card: str, position: Position) -> Iterator[tuple[str, int]]:
    """Each announcement that the card is part of, with its points."""
    for kind in announcements_for(len(position.hands)):
        made = describe_announcement(announcement_name(kind, suit_of(card)), position.trump, position.rules)
        if card in made.cards:
            yield kind, made.points


def _named(item: Item, position: Position) -> str:
    return item.rank + (suit_told(item.suit, position) or SUITS[0]) if item.rank else item.move


def _can_carry(item: Item, call: Call, position: Position) -> bool:
    card = _named(item, position)
    if card == UNKNOWN or (item.suit == SUIT_LED and not position.trick):
        return True
    kind, fault = announced_kind(card, call, position)
    return not fault and kind in dict(_worths(card, position))
