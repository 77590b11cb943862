"""Bytes to text, however a file was saved."""

import re

from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

MOST_BYTES = 1 << 20
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
# The library ranks its readings as prose, in which R♠ is noise and scores below Râ™. Ours are mostly ASCII.
_ANY_MESS = 3
_UNUSUAL = re.compile(r"[^ -~]")


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a byte-order mark."""
    if data.isascii() and b"\0" not in data:
        return data.decode().rstrip("\x1a")
    from charset_normalizer import from_bytes

    readings = map(str, from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS))
    text = min(readings, key=lambda text: len(_UNUSUAL.findall(text)), default=None)
    if text is None or "\0" in (text := text.rstrip("\x1a\0")):  # old editors end a file with these
        raise InvalidInputError("encoding", _("this is not a text file; save it as plain text, in UTF-8"))
    return text


def too_large(most: int) -> InvalidInputError:
    return InvalidInputError("too_large", _("the input is larger than the limit of {most} MB").format(most=most >> 20))


def whole_characters(text: str) -> str:
    """JSON can spell half of a character, which no output could then encode."""
    return text.encode(errors="replace").decode()
