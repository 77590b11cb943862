"""What a caller supposes of the hands, which keeps only the worlds that fit."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from chouine.game.cards import UNKNOWN, Cards
from chouine.game.position import Position
from chouine.game.spelling import Speller
from chouine.game.wording import spell_card
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine.text.values import check_keys, read_integer, wrong_type

Assume = Iterable[Mapping[str, Any]]


class Assumption(NamedTuple):
    player: int
    holds: Cards = ()
    lacks: Cards = ()


def read_assumptions(value: Assume | None, position: Position) -> tuple[Assumption, ...]:
    """Only what the position leaves open is kept. Without `player`, an entry is about the next seat."""
    if value is None:
        return ()
    entries = [value] if isinstance(value, Mapping) else value
    if not isinstance(entries, list | tuple):
        raise wrong_type(value, _("a list of objects with the keys player, holds and lacks"), "assume")
    speller, read = Speller(), []
    for index, entry in enumerate(entries):
        field = f"assume[{index}]"
        if not isinstance(entry, Mapping):
            raise wrong_type(entry, _("a list of objects with the keys player, holds and lacks"), field)
        check_keys(entry, Assumption._fields, field)
        seat = position.seat_after(position.player) if entry.get("player") is None else entry["player"]
        seat = read_integer(seat, 0, len(position.hands) - 1, f"{field}.player")
        read.append(Assumption(seat, *(speller.cards(entry.get(key), f"{field}.{key}") for key in ("holds", "lacks"))))
    speller.finish()
    return tuple(each for each in (_still_open(each, position) for each in read) if each.holds or each.lacks)


def no_world(reason: str) -> InvalidInputError:
    message = _("no layout of the cards fits what is assumed: {reason}").format(reason=reason)
    return InvalidInputError("impossible_assumption", message, "assume")


def _still_open(assumption: Assumption, position: Position) -> Assumption:
    hand = position.hands[assumption.player]
    in_doubt = position.unseen if UNKNOWN in hand else ()
    for card in assumption.holds:
        if card not in (*hand, *in_doubt):
            raise no_world(_("{card} is known to be elsewhere").format(card=spell_card(card)))
    for card in assumption.lacks:
        if card in hand:
            raise no_world(_("{card} is known to be in that hand").format(card=spell_card(card)))
    holds, lacks = (tuple(card for card in cards if card in in_doubt) for cards in assumption[1:])
    return Assumption(assumption.player, holds, lacks)
