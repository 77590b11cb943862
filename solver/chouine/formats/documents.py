"""Reads a deal or a match, in either form."""

import re
from collections.abc import Mapping

from chouine.formats.json.match import read_match
from chouine.formats.json.record import Source, read_sheet
from chouine.formats.notation.reader import read_notation
from chouine.game.match import Match
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet
from chouine.text.decoding import MOST_BYTES, decode_text, too_large, whole_characters
from chouine.text.languages import _
from chouine.text.loose_json import load_json
from chouine.text.values import wrong_type

Document = Sheet | Match

_JSON_START = re.compile(r"^[ \t\xa0]*+(?:\{|/\*|\[\s*[\[{\]])", re.MULTILINE)  # no line of the notation starts so
_CODE_FENCE = re.compile(r"^```[a-z]*", re.MULTILINE)  # around what is copied from a chat or a forum


def read_document(source: Source, *, rules: Rules | None = None) -> Document:
    """`rules` replaces the document's own."""
    if isinstance(source, str | bytes):
        if len(source) > MOST_BYTES:
            raise too_large(MOST_BYTES)
        text = whole_characters(source if isinstance(source, str) else decode_text(source)).removeprefix("\ufeff")
        text = _CODE_FENCE.sub("", text)
        if not _JSON_START.search(text):
            return read_notation(text, rules)
        source = load_json(text)
    if not isinstance(source, Mapping):
        raise wrong_type(source, _("a record or a match, as a JSON object or as text"), None)
    if any(key in source for key in ("deals", "parties", "manches")):
        return read_match(source, rules)
    return read_sheet(source, rules)
