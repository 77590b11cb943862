"""Text to plain values, from JSON as people type it."""

import json
import math
import re
from typing import Any

from chouine.text.decoding import MOST_BYTES, decode_text, too_large
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

MOST_NESTING = 24
_MOST_LOOSE_CHARACTERS = 1 << 16  # the forgiving parser takes two seconds over this many
_CODE_FENCE = re.compile(r"^```\w*[ \t]*(?=\r|$)", re.MULTILINE)  # comes along with text copied from a forum
_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’", '"""""\'\'')


def load_json(text: str | bytes) -> Any:
    """Forgives trailing commas, comments, code fences, and single or curly quotes. Refuses a repeated key."""
    if len(text) > MOST_BYTES:
        raise too_large(MOST_BYTES)
    text = (text if isinstance(text, str) else decode_text(text)).removeprefix("\ufeff")
    try:
        try:
            value = _DECODER.decode(text)
        except json.JSONDecodeError:
            value = _load_loosely(text)
    except RecursionError:
        raise _too_deep() from None
    except InvalidInputError:
        raise
    except ValueError:  # Python refuses integers of thousands of digits
        raise InvalidInputError("out_of_range", _("a number is far too large")) from None
    if text.count("[") + text.count("{") > MOST_NESTING:
        _check_nesting(value)
    return value


def _load_loosely(text: str) -> Any:
    if not text.strip():
        raise InvalidInputError("empty", _("the input is empty"))
    text = _CODE_FENCE.sub("", text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        fault = error.pos
    if len(text) <= _MOST_LOOSE_CHARACTERS:
        import json5

        for attempt in dict.fromkeys((text, text.translate(_STRAIGHT_QUOTES))):
            value, failure, reached = json5.parse(attempt, object_pairs_hook=_Pairs)
            if failure is None:
                return _objects(value)
            fault = max(fault, reached)
    raise _syntax_error(text, fault)


class _Pairs(list[tuple[str, Any]]):
    """An object's members, kept apart because json5 swallows the errors that its hooks raise."""


def _objects(value: Any) -> Any:
    if isinstance(value, _Pairs):
        return _object([(key, _objects(member)) for key, member in value])
    if type(value) in (int, float):  # hexadecimal and Infinity must meet the limits of plain JSON
        return _DECODER.decode(json.dumps(value))
    return [_objects(member) for member in value] if isinstance(value, list) else value


def _syntax_error(text: str, fault: int) -> InvalidInputError:
    rest = text[fault:].strip()
    lines = re.split(r"\r\n|\r|\n", text[:fault] if rest else text.rstrip())
    if rest:
        message = _("JSON syntax error at line {line}, column {column}, near {text}")
    else:
        message = _("JSON syntax error at line {line}: the text ends before a bracket or quote is closed")
    near = quote(rest[:20].splitlines()[0] if rest else "")
    return InvalidInputError("syntax", message.format(line=len(lines), column=len(lines[-1]) + 1, text=near))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _value in pairs:
            if key in seen:
                message = _("the key {key} appears twice; keep one").format(key=quote(key))
                raise InvalidInputError("duplicate_key", message, quote(key)[1:-1])
            seen.add(key)
    return members


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise InvalidInputError("syntax", _("{value} is not a number that JSON allows").format(value=quote(text)))
    return number


def _check_nesting(value: Any) -> None:
    level = [value]
    for _depth in range(MOST_NESTING + 1):
        containers = [item for item in level if isinstance(item, list | dict)]
        if not containers:
            return
        level = [member for item in containers for member in (item.values() if isinstance(item, dict) else item)]
    raise _too_deep()


def _too_deep() -> InvalidInputError:
    message = _("lists and objects are nested more than {most} deep")
    return InvalidInputError("too_large", message.format(most=MOST_NESTING))


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_finite)
