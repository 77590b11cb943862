"""What a caller supposes of the hands, which keeps only the worlds that fit."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from chouine.game.cards import Cards
from chouine.game.position import Position
from chouine.game.spelling import Speller
from chouine.text.languages import _
from chouine.text.values import check_keys, read_integer, wrong_type

Assume = Iterable[Mapping[str, Any]]


class Assumption(NamedTuple):
    player: int
    holds: Cards = ()
    lacks: Cards = ()


def read_assumptions(value: Assume | None, position: Position) -> tuple[Assumption, ...]:
    """Without `player`, an entry is about the next seat."""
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
    return tuple(read)
