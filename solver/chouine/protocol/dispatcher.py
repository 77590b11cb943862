"""The table of ops, and the function that runs one."""

import importlib
import threading
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chouine.protocol.request import Json, Request, check_request, requested_language, require_object
from chouine.text.errors import unknown_value
from chouine.text.languages import current_language, speaking


class Op(NamedTuple):
    """`handler` names a function from a Request to a result, imported on first use. Its docstring is public.

    An op that takes a `limit` must keep to it, and must return or raise soon after `Request.stop` is set.
    """

    handler: str
    needs: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()

    @property
    def searches(self) -> bool:
        """Whether it can take long. The others answer within milliseconds, and never wait behind a search."""
        return "limit" in self.takes or "depth" in self.needs

    def load(self) -> Callable[[Request], Json]:
        module, _colon, name = self.handler.partition(":")
        function: Callable[[Request], Json] = getattr(importlib.import_module(module), name)
        return function


OPS = {
    "version": Op("chouine.protocol.engine_ops:version"),
    "deal": Op("chouine.protocol.table_ops:deal", takes=("seed", "rules", "leader", "to_draw")),
    "legal": Op("chouine.protocol.table_ops:legal", ("position",)),
    "apply": Op("chouine.protocol.table_ops:apply", ("position",), ("view", "possible")),
    "perft": Op("chouine.protocol.perft:perft", ("position", "depth")),
    "analyse": Op("chouine.protocol.engine_ops:analyse", ("position",), ("limit", "method", "fair", "only", "allow")),
    "play": Op("chouine.protocol.engine_ops:play", ("position",), ("limit", "level", "allow")),
    "review": Op("chouine.protocol.review_ops:review", ("position",), ("limit", "thresholds", "open_cards")),
    "parse": Op("chouine.protocol.review_ops:parse", takes=("text", "position")),
    "match": Op("chouine.protocol.review_ops:match", ("match",)),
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
        return entry.load()(Request(fields, stop, progress))
