"""Tells a deal that is given twice: as a copy, or as two players each noted it."""

from typing import NamedTuple

from chouine.game.wording import same_name
from chouine.text.languages import _
from chouine.text.shapes import Json

_NOT_OF_THE_PLAY = ("comment", "format", "names")
_TELLING_MOVES = 16  # so many in common, after one turn-up, are no coincidence


class Repeat(NamedTuple):
    is_copy: bool  # if not, the play is the same, but other cards were noted
    warning: str


class Copies:
    def __init__(self) -> None:
        self._noted: dict[int, str] = {}
        self._played: dict[int, str] = {}

    def repeat_of(self, label: str, record: Json) -> Repeat | None:
        """None for a deal that is new."""
        noted, play = _all_noted(record), play_of(record)
        if not record["moves"]:
            return None
        if noted in self._noted:
            return Repeat(True, counted_once(label, self._noted[noted]))
        earlier, self._noted[noted] = self._played.get(play), label
        self._played.setdefault(play, label)
        if earlier is None:
            return None
        warning = _("{deal} has the same play as {earlier}; both are counted.")
        return Repeat(False, warning.format(deal=label, earlier=earlier))


def counted_once(label: str, other: str) -> str:
    return _("{deal} is the same deal as {earlier}, and is counted once.").format(deal=label, earlier=other)


def play_of(record: Json) -> int:
    """Equal where the same players played the same cards, whichever seat is listed first."""
    if len(record["moves"]) < _TELLING_MOVES:
        return _all_noted(record)
    names, leader = _names(record), record.get("leader", 0)
    return hash(repr((record.get("turn_up"), record["moves"], names[leader:] + names[:leader])))


def cards_of(record: Json) -> Json:
    """All of a record on which its grades depend."""
    return {key: value for key, value in record.items() if key not in _NOT_OF_THE_PLAY}


def _all_noted(record: Json) -> int:
    return hash(repr((cards_of(record), _names(record))))


def _names(record: Json) -> list[str]:
    return [same_name(name) for name in record.get("names") or ()]
