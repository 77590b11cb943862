"""Bytes to text, however a file was saved."""

import json
from contextlib import suppress

from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

MOST_BYTES = 1 << 20


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark."""
    for encoding in (json.detect_encoding(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).rstrip("\x1a\0")  # the end-of-file marks of old editors
            if "\0" not in text:
                return text
    raise InvalidInputError("encoding", _("this is not a text file; save it as plain text, in UTF-8"))


def too_large(most: int) -> InvalidInputError:
    return InvalidInputError("too_large", _("the input is larger than the limit of {most} MB").format(most=most >> 20))


def whole_characters(text: str) -> str:
    """JSON can spell half of a character, which no output could then encode."""
    return text.encode(errors="replace").decode()
