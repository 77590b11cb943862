"""The computer's turn, with what earlier deals have taught it of its opponent."""

import json
import time
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from threading import Event
from typing import Any

from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search import players
from chouine.search.inquiry import Opponent, check_position
from chouine.search.limit import Limit
from chouine.search.turns import Turn
from chouine.search.weights import WeightsFile, weights_for
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine.text.values import wrong_type

Earlier = Iterable[Mapping[str, Any]]

READING_SHARE = 0.3  # of a move's time, after which no further deal is begun
_STRANGER = kernel.Opponent()


def choose(
    position: Position,
    limit: Limit | None = None,
    *,
    level: int | str = 5,
    allow: Iterable[str] | None = None,
    opponent: Opponent = "unknown",
    earlier: Earlier | None = None,
    stop: Event | None = None,
    weights: WeightsFile | None = None,
) -> Turn:
    """The mover's whole turn, such as `("exchange", "KH+mariage")`, chosen without seeing any hidden card.

    `earlier` holds the records of earlier deals against the same opponent in the same seat, the oldest first.
    """
    return take_turn(
        position, limit, level=level, allow=allow, opponent=opponent, earlier=earlier, stop=stop, weights=weights
    )[0]


def take_turn(
    position: Position,
    limit: Limit | None,
    *,
    level: object,
    earlier: Earlier | None,
    stop: Event | None,
    weights: WeightsFile | None = None,
    **options: Any,
) -> tuple[Turn, tuple[str, ...]]:
    """`choose`, and its warnings."""
    level = players.level_number(level)
    known, limit, warnings = acquainted(earlier, position, limit, level, stop, weights)
    return players.choose(position, limit, level=level, known=known, stop=stop, weights=weights, **options), warnings


def acquainted(
    earlier: Earlier | None,
    position: Position,
    limit: Limit | None,
    level: int,
    stop: Event | None = None,
    weights: WeightsFile | None = None,
) -> tuple[kernel.Opponent | None, Limit | None, tuple[str, ...]]:
    """What is known of the opponent, what is left of the limit, and any warning. A deal is read only once."""
    if isinstance(earlier, str | bytes | Mapping):
        raise wrong_type(earlier, _("a list of records"), "earlier")
    records = list(earlier or ())
    if not records or level != max(players.LEVELS):
        return None, limit, ()
    check_position(position)
    if len(position.hands) > 2:
        return None, limit, (_("earlier deals are used only with two players"),)
    limit = limit or Limit()
    ms = limit.ms or (None if limit.samples else kernel.DEFAULT_MS)
    known, began, warnings = _STRANGER, time.monotonic(), list[str]()
    for index, record in enumerate(records):
        if (stop and stop.is_set()) or (ms and 1000 * (time.monotonic() - began) > READING_SHARE * ms):
            text = _("{read} of the {count} earlier deals were read within the limit; the next move reads on")
            warnings.append(text.format(read=index, count=len(records)))
            break
        try:
            known = _after(known, _as_text(record), position.seat_after(position.player), weights_for(2, weights))
        except ChouineError as error:
            error.field = ".".join(filter(None, (f"earlier[{index}]", error.field)))
            raise
    return known, replace(limit, ms=ms and max(1, ms - int(1000 * (time.monotonic() - began)))), tuple(warnings)


def _as_text(record: object) -> str:
    try:
        if isinstance(record, Mapping):
            return json.dumps(dict(record))
    except (TypeError, ValueError):
        pass
    raise wrong_type(record, _("a JSON object"), None)


@lru_cache(maxsize=1024)  # of 10 KB each: many matches at once, for a server
def _after(known: kernel.Opponent, text: str, seat: int, weights: kernel.Weights) -> kernel.Opponent:
    from chouine.formats.json.record import read_record

    record = read_record(json.loads(text))
    if len(record.start.hands) > 2:
        raise wrong_type(json.loads(text)["hands"], _("the hands of two players"), "hands")
    return known.after(record.start, record.moves, seat, weights)
