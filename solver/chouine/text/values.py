"""The plain parts of a JSON document: objects with known keys, numbers, flags and pairs."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from chouine.text.errors import InvalidInputError, quote, unknown_value
from chouine.text.languages import _

_WHOLE_NUMBER = re.compile(r"\s*([+-]?\d{1,20})(?:[.,]0{1,2})?\s*")
_FLAGS = {"true": True, "yes": True, "vrai": True, "oui": True, "1": True}
_FLAGS |= {"false": False, "no": False, "faux": False, "non": False, "0": False}
# What a French speaker, or another program, is likely to call a key. These are suggested, never accepted.
_OTHER_NAMES = {
    "atout": "trump",
    "retourne": "turn_up",
    "mains": "hands",
    "pioche": "talon",
    "stock": "talon",
    "deck": "talon",
    "jouees": "played",
    "plis": "won",
    "pli": "trick",
    "score": "points",
    "annonces": "announced",
    "regles": "rules",
    "noms": "names",
    "joueurs": "names",
    "players": "names",
    "player": "leader",
    "coups": "moves",
}


def fold(text: str) -> str:
    """Without case, accents, invisible marks or outer spaces."""
    if text.isascii():
        return text.strip().lower()
    letters = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf")).strip()


def wrong_type(value: object, expected: str, field: str | None) -> InvalidInputError:
    message = _("expected {expected}, not {value}").format(expected=expected, value=quote(value))
    return InvalidInputError("wrong_type", message, field)


def check_keys(members: Mapping[Any, Any], known: Collection[str], parent: str | None = None) -> None:
    """`comment` and keys that start with `x_` are the user's own."""
    for key in members:
        if key not in known and key != "comment" and not (isinstance(key, str) and key.startswith("x_")):
            raise _unknown_key(str(key), known, parent)


def _unknown_key(key: str, known: Collection[str], parent: str | None) -> InvalidInputError:
    from difflib import get_close_matches

    meanings = {other: name for other, name in _OTHER_NAMES.items() if name in known}
    meanings |= {name: name for name in (*known, "comment")}
    if nearest := get_close_matches(fold(key[:40]), meanings, n=1):
        message = _("unknown key {key}; did you mean {nearest}?")
        message = message.format(key=quote(key), nearest=quote(meanings[nearest[0]]))
    else:
        message = _("unknown key {key}; the keys are: {keys}").format(
            key=quote(key), keys=", ".join((*known, "comment", "x_*"))
        )
    name = quote(key)[1:-1]
    return InvalidInputError("unknown_key", message, f"{parent}.{name}" if parent else name)


def as_integer(value: object) -> int | None:
    """A whole number, also written `30.0` or in quotes; otherwise None."""
    if type(value) is int:
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    match = _WHOLE_NUMBER.fullmatch(value) if isinstance(value, str) else None
    return int(match[1]) if match else None


def read_integer(value: object, least: int, most: int, field: str) -> int:
    number = as_integer(value)
    if number is None or not least <= number <= most:
        message = _("{value} is not a whole number from {least} to {most}")
        raise InvalidInputError("out_of_range", message.format(value=quote(value), least=least, most=most), field)
    return number


def read_seat(value: object, field: str, seats: int = 2) -> int:
    seat = as_integer(value)
    if seat is None or seat not in range(seats):
        raise unknown_value(value, range(seats), field)
    return seat


def read_flag(value: object, field: str) -> bool:
    flag = _FLAGS.get(fold(str(value))) if isinstance(value, str | int) else None
    if flag is None:
        raise unknown_value(value, (False, True), field)
    return flag


def read_pair(value: object, field: str, seats: int = 2) -> Sequence[Any]:
    """One entry for each seat."""
    if isinstance(value, list | tuple) and len(value) == seats:
        return value
    if seats == 2:
        raise wrong_type(value, _("a list of two entries, one for each seat"), field)
    raise wrong_type(value, _("a list of {count} entries, one for each seat").format(count=seats), field)
