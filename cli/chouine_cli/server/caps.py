"""What one request may spend. The operator sets the caps, and no caller can raise them."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from chouine.protocol import OPS, Json, Request, dispatch
from chouine.protocol.hosting import read_request
from chouine.protocol.request import requested_language
from chouine.search.limit import Limit, default_memory_mb
from chouine.text.decoding import MOST_BYTES
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _, current_language, speaking

DEFAULT_CONNECTIONS = 1000


@dataclass(frozen=True, slots=True, kw_only=True)
class Caps:
    ms: int
    threads: int
    memory_mb: int
    jobs: int  # searches at once
    queue: int  # searches waiting
    connections: int = DEFAULT_CONNECTIONS

    def to_json(self) -> Json:
        return {"bytes": MOST_BYTES, "ms": self.ms, "threads": self.threads, "memory_mb": self.memory_mb}

    def confine(self, limit: Limit, *, alone: bool) -> Limit:
        """Refuse what is over a cap, and fill in what was left open. Under load each search gets one thread.

        `ms` stays open, since it would change what a seeded request means: the time cap stops the search instead.
        """
        for name in ("ms", "threads", "memory_mb"):
            asked, most = getattr(limit, name), getattr(self, name)
            if asked is not None and asked > most:
                message = _("{asked} is more than this server allows, which is {most}").format(asked=asked, most=most)
                raise InvalidInputError("over_cap", message, f"limit.{name}")
        return replace(
            limit,
            threads=limit.threads or (self.threads if alone else 1),
            memory_mb=limit.memory_mb or min(self.memory_mb, default_memory_mb()),
        )


def answer_within_caps(op: str, body: bytes, caps: Caps, stop: threading.Event, *, alone: bool) -> Json:
    fields: Mapping[str, Any] = read_request(body) if body.strip() else {}
    with speaking(requested_language(fields) or current_language()):
        asked = Request(fields).limit() or Limit() if "limit" in OPS[op].takes else None
        if asked is not None:
            fields = {**fields, "limit": caps.confine(asked, alone=alone)}
        result = dispatch(op, fields, stop=stop)
        if op == "version":
            result["caps"] = caps.to_json()
        if stop.is_set() and "warnings" in result and not (asked and asked.ms == caps.ms):
            warning = _("the server ended the search early; it allows at most {ms} ms for a request").format(ms=caps.ms)
            result["warnings"] = [*result["warnings"], warning]
        return result
