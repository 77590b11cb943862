"""What the pipe and the HTTP server both need in order to answer requests for hours."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from chouine.jobs.cores import available_cores
from chouine.protocol.dispatcher import dispatch
from chouine.protocol.request import require_object
from chouine.text.decoding import MOST_BYTES, decode_text, too_large
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.loose_json import load_json
from chouine.text.shapes import Json

_MOST_TYPED_BY_HAND = 2000  # characters. Forgiving sloppy JSON is slow, and other requests would wait for it
MOST_QUICK_BYTES = 8192  # a longer request may hold many deals, and so take as long as a search
MOST_JOBS = 256
_FEWEST_JOBS = 4


def default_jobs() -> int:
    """Even on a small machine, a move must not wait for somebody's long analysis."""
    return min(MOST_JOBS, max(_FEWEST_JOBS, available_cores()))


def read_request(data: bytes) -> Mapping[str, Any]:
    if len(data) > MOST_BYTES:
        raise too_large(MOST_BYTES)
    text = decode_text(data)
    if len(text) > _MOST_TYPED_BY_HAND:
        _require_strict_json(text)
    return require_object(load_json(text), None)


def _require_strict_json(text: str) -> None:
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        message = _("JSON syntax error at line {line}, column {column}, near {text}")
        near = quote(text[error.pos : error.pos + 20])
        raise InvalidInputError("syntax", message.format(line=error.lineno, column=error.colno, text=near)) from None
    except (ValueError, RecursionError):
        pass  # load_json names these faults, and quickly


def describe_failure(error: Exception) -> Json:
    """The `error` of a reply. A fault of the engine's own is logged, and its details are kept from the caller."""
    if isinstance(error, ChouineError):
        return error.to_json()
    logging.getLogger("chouine").error("A request failed", exc_info=error)
    return ChouineError("internal", _("the engine failed on this request; its log has the details")).to_json()


def warm_up() -> None:
    """Load the search and the network now, so that the first request's `ms` does not pay for them."""
    position = dispatch("deal", {"seed": 0, "to_draw": 4})["position"]
    dispatch("play", {"position": position, "limit": {"samples": 1, "seed": 0, "threads": 1}})
