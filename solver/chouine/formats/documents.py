"""Reads a deal, a match or an evening, in either form."""

import re

from chouine.formats.json.evening import read_json
from chouine.formats.json.record import Source
from chouine.formats.json.start import KEYS
from chouine.game.evening import Document
from chouine.game.rules import Rules
from chouine.text.decoding import MOST_BYTES, decode_text, too_large, whole_characters
from chouine.text.loose_json import load_json

__all__ = ["Document", "read_document"]

# A line of the notation may start with a comment in braces, but not with a key.
_KEY = rf"""["'“”„«‘][^\n:]{{0,80}}:|(?:{"|".join(KEYS)}|deals|parties|manches|evening)\s*:"""
_JSON_START = re.compile(
    rf"^[ \t\xa0]*+(?:\{{\s*+(?:{_KEY}|/[/*]|\Z)|/\*|\[\s*+[\[{{\]])|\A\s*+\{{(?:[^}}]*+\}}?\s*+\Z|[^}}]*?\bhands\b)",
    re.MULTILINE,
)
_CODE_FENCE = re.compile(r"^```[a-z]*", re.MULTILINE)  # around what is copied from a chat or a forum


def read_document(source: Source, *, rules: Rules | None = None, lenient: bool = False) -> Document:
    """`rules` replaces the document's own. With `lenient`, an illegal move ends its deal with a warning."""
    if isinstance(source, str | bytes):
        if len(source) > MOST_BYTES:
            raise too_large(MOST_BYTES)
        text = whole_characters(source if isinstance(source, str) else decode_text(source)).removeprefix("\ufeff")
        text = _CODE_FENCE.sub("", text)
        if not _JSON_START.search(text):
            from chouine.formats.notation.reader import read_notation  # compiles its grammar

            return read_notation(text, rules, lenient=lenient)
        source = load_json(text)
    return read_json(source, rules, lenient=lenient)
