"""What a file holds, told from its content: a name proves nothing."""

import json
import re
from enum import Enum, auto

from chouine.text.errors import ChouineError


class Kind(Enum):
    JSON_RECORD = auto()  # a position, a record or a match
    TEXT_RECORD = auto()
    ANALYSIS = auto()
    REVIEW = auto()
    JOURNAL = auto()  # the results of a bulk run
    HTML = auto()
    SVG = auto()
    DOT = auto()
    GRAPHML = auto()
    NODE_LINK = auto()


RECORDS = (Kind.JSON_RECORD, Kind.TEXT_RECORD)

_JOURNAL_START = b'{"checksum": "'
_PROLOGUE = rb"(?:\s|<[?!][^>]*>)*+"
_STARTS = {
    Kind.HTML: rb"(?i)\s*<(?:!doctype html|html)",
    Kind.SVG: _PROLOGUE + rb"<svg",
    Kind.GRAPHML: _PROLOGUE + rb"<graphml",
    Kind.DOT: rb"digraph chouine \{",
}
_KEYS = {
    Kind.ANALYSIS: {"method", "best", "moves"},
    Kind.REVIEW: {"kind", "players", "thresholds"},
    Kind.NODE_LINK: {"directed", "nodes", "edges"},
}


def kind_of(data: bytes) -> Kind | None:
    """None for all that no command writes, such as notes, a list of positions, or a record with a fault in it."""
    if _JOURNAL_START.startswith(data[: len(_JOURNAL_START)]):  # it may have been cut anywhere
        return Kind.JOURNAL
    for kind, start in _STARTS.items():
        if re.match(start, data):
            return kind
    keys = _keys_of(data)
    return next((kind for kind, needed in _KEYS.items() if needed <= keys), None) or _kind_of_record(data)


def _keys_of(data: bytes) -> set[str]:
    try:
        return set(json.loads(data).keys())
    except (ValueError, AttributeError, RecursionError):
        return set()


def _kind_of_record(data: bytes) -> Kind | None:
    from chouine.formats.documents import read_document
    from chouine.text.loose_json import load_json

    try:
        read_document(data)
    except ChouineError:
        return None
    try:
        load_json(data)
    except ChouineError:
        return Kind.TEXT_RECORD
    return Kind.JSON_RECORD
