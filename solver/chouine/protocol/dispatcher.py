"""The table of ops, and the function that runs one."""

import importlib
import threading
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cache
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict

import chouine
from chouine.game.cards import TABLE_SIZES, announcements_for, hand_size, most_manches, undrawn_cards
from chouine.game.position import FORMAT
from chouine.game.rules import OPTIONS, PRESETS, Rules
from chouine.protocol.request import Request, check_request, requested_language, require_object
from chouine.search.players import LEVELS
from chouine.text.deadline import OutOfTime, within
from chouine.text.errors import ChouineError, unknown_value
from chouine.text.languages import LANGUAGES, _, current_language, speaking
from chouine.text.messages import keeping_recipes
from chouine.text.shapes import Json, Says, plain

_imported = cache(importlib.import_module)


class Op(NamedTuple):
    """`handler` names a function from a Request to a result, imported on first use. Its docstring is public, and
    its return type gives the result's schema.

    An op that takes a `limit` must keep to it, and must return or raise soon after `Request.stop` is set.
    """

    handler: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()

    @property
    def searches(self) -> bool:
        """Whether it can take long. The others answer within milliseconds, and never wait behind a search."""
        return "limit" in self.takes or "depth" in self.needs

    def load(self) -> Callable[[Request], object]:
        module, _colon, name = self.handler.partition(":")
        function: Callable[[Request], object] = getattr(_imported(module), name)
        return function


OPS = {
    "version": Op("chouine.protocol.dispatcher:version"),
    "deal": Op("chouine.protocol.table_ops:deal", takes=("seed", "rules", "leader", "to_draw", "players")),
    "legal": Op("chouine.protocol.table_ops:legal", ("position",)),
    "apply": Op("chouine.protocol.table_ops:apply", ("position",), ("view", "possible")),
    "perft": Op("chouine.protocol.perft:perft", ("position", "depth")),
    "analyse": Op(
        "chouine.protocol.engine_ops:analyse",
        ("position",),
        ("limit", "method", "fair", "only", "allow", "assume", "opponent", "explain", "against", "at", "try"),
    ),
    "beliefs": Op("chouine.protocol.player_ops:beliefs", ("position",), ("limit", "assume")),
    "play": Op("chouine.protocol.player_ops:play", ("position",), ("limit", "level", "allow", "opponent", "earlier")),
    "review": Op(
        "chouine.protocol.review_ops:review", ("position",), ("limit", "thresholds", "open_cards", "opponent")
    ),
    "parse": Op("chouine.protocol.review_ops:parse", takes=("text", "position", "lenient")),
    "decode": Op("chouine.protocol.review_ops:decode", ("base64",)),
    "transcribe": Op("chouine.protocol.transcription:transcribe", ("position",), ("notes", "drawers")),
    "translate": Op("chouine.protocol.translation:translate", ("texts", "messages"), ("renamed",)),
    "match": Op("chouine.protocol.review_ops:match", ("match",)),
    "progress": Op("chouine.protocol.coach_ops:progress", ("reviews",), ("name",)),
    "exercises": Op(
        "chouine.protocol.coach_ops:exercises",
        takes=("seed", "count", "theme", "level", "rules", "players", "records", "name", "limit"),
    ),
    "guide": Op("chouine.protocol.guide_ops:guide"),
    "series": Op("chouine.protocol.review_ops:series", ("players",), ("match",)),
}


def find_op(name: object) -> Op:
    if not isinstance(name, str) or name not in OPS:
        raise unknown_value(name, OPS, "op")
    return OPS[name]


def dispatch(
    op: str,
    request: Mapping[str, Any],
    *,
    stop: threading.Event | None = None,
    progress: Callable[[Json], None] | None = None,
) -> Json:
    """The result of a request, which holds neither `id` nor `op`. Bad input raises ChouineError.

    From Python, `position`, `rules` and `limit` may also be given as the library's own values.
    """
    fields = require_object(request, None)
    with speaking(requested_language(fields) or current_language()):
        entry = find_op(op)
        check_request(fields, entry.needs, entry.takes)
        asked = Request(fields, stop, progress)
        limit, with_messages = asked.limit(), asked.flag("with_messages")
        try:
            with within(limit.ms if limit else None, stop):
                found = entry.load()(asked)
        except OutOfTime:
            message = _("the request was stopped before all of it was read: send less at once, or allow more time")
            raise ChouineError("stopped", message) from None
        with keeping_recipes() if with_messages else nullcontext() as recipes:
            result: Json = plain(found)
        return result | {"messages": recipes} if with_messages else result


class Level(TypedDict):
    """A strength of computer player."""

    level: int
    name: str


class Caps(TypedDict):
    """The most that an HTTP server allows one request."""

    bytes: int
    ms: int
    threads: int
    memory_mb: int


class Seating(TypedDict):
    """What depends on the number of players."""

    players: int
    hand: Annotated[int, Says("The cards in a full hand")]
    undrawn: Annotated[int, Says("The cards of talon and turn-up that nobody ever draws")]
    announcements: list[str]
    manches: Annotated[int, Says("The most that a match may ask for")]


class Version(TypedDict):
    """What this engine is."""

    version: str
    format: Annotated[int, Says("The version of the position format")]
    presets: dict[str, Rules]
    options: Annotated[dict[str, list[Any]], Says("The values of each option of the rules, the default first")]
    players: Annotated[list[int], Says("The numbers of players that a deal may have")]
    seatings: list[Seating]
    levels: list[Level]
    languages: list[str]
    ops: list[str]
    caps: NotRequired[Caps]


def version(_request: Request) -> Version:
    """The engine's version, and the presets, options, levels, languages and ops that it knows."""
    return {
        "version": chouine.__version__,
        "format": FORMAT,
        "presets": PRESETS,
        "options": {name: list(values) for name, values in OPTIONS.items()},
        "players": list(TABLE_SIZES),
        "seatings": [_seating(seats) for seats in TABLE_SIZES],
        "levels": [{"level": level, "name": name} for level, name in LEVELS.items()],
        "languages": list(LANGUAGES),
        "ops": list(OPS),
    }


def _seating(seats: int) -> Seating:
    return {
        "players": seats,
        "hand": hand_size(seats),
        "undrawn": undrawn_cards(seats),
        "announcements": list(announcements_for(seats)),
        "manches": most_manches(seats),
    }
