"""A request's keys, read and checked."""

import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from chouine.errors import ChouineError, InvalidInputError, quote, unknown_value
from chouine.i18n import LANGUAGES, _
from chouine.position import Position
from chouine.reading import read_limit, read_move, read_position, read_record, read_rules
from chouine.rules import Rules
from chouine.search.limit import Limit

if TYPE_CHECKING:
    from chouine.reading import Record

Json = dict[str, Any]
MOST_ALLOWED_MOVES = 200
_LONGEST_NUMBER = 20


@dataclass(frozen=True, slots=True)
class Request:
    """What an op is given. A key that is null counts as absent."""

    fields: Mapping[str, Any]
    stop: threading.Event | None = None
    progress: Callable[[Json], None] | None = None

    def position(self) -> Position:
        value = self.fields["position"]
        return value if isinstance(value, Position) else read_position(require_object(value, "position"))

    def record(self) -> "Record":
        return read_record(require_object(self.fields["position"], "position"))

    def rules(self) -> Rules | None:
        value = self.fields.get("rules")
        return value if value is None or isinstance(value, Rules) else read_rules(value)

    def limit(self) -> Limit | None:
        value = self.fields.get("limit")
        return value if value is None or isinstance(value, Limit) else read_limit(value)

    def allow(self) -> tuple[str, ...] | None:
        value = self.fields.get("allow")
        if value is None:
            return None
        if not isinstance(value, list | tuple) or len(value) > MOST_ALLOWED_MOVES:
            message = _("a list of at most {most} moves is expected, not {value}")
            raise InvalidInputError("wrong_type", message.format(most=MOST_ALLOWED_MOVES, value=quote(value)), "allow")
        moves = []
        for index, move in enumerate(value):
            try:
                moves.append(read_move(move))
            except ChouineError as error:
                raise type(error)(error.code, error.message, f"allow[{index}]") from None
        return tuple(moves)

    def flag(self, key: str) -> bool:
        value = self.fields.get(key)
        if value is not None and not isinstance(value, bool):
            raise unknown_value(value, (False, True), key)
        return bool(value)

    def number(self, key: str, least: int, most: int) -> int | None:
        value = self.fields.get(key)
        if value is None:
            return None
        number = whole_number(value)
        if number is None or not least <= number <= most:
            message = _("{value} is not a whole number from {least} to {most}")
            raise InvalidInputError("out_of_range", message.format(value=quote(value), least=least, most=most), key)
        return number

    def choice(self, key: str, accepted: Collection[str]) -> Any:
        value = self.fields.get(key)
        if value is None:
            return None
        if not isinstance(value, str) or value.strip().lower() not in accepted:
            raise unknown_value(value, accepted, key)
        return value.strip().lower()


def whole_number(value: object) -> int | None:
    """Some languages write every number with a decimal point, and forms put them in quotes."""
    if isinstance(value, str):
        digits = value.strip()
        return int(digits) if digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value if type(value) is int else None


def require_object(value: object, field: str | None) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        message = _("a JSON object is expected, not {value}").format(value=quote(value))
        raise InvalidInputError("wrong_type", message, field)
    return value


def requested_language(fields: Mapping[str, Any]) -> str | None:
    """`lang` may be a tag as browsers give it, such as `fr-BE`."""
    value = fields.get("lang")
    if value is None:
        return None
    language = value.lower().replace("_", "-").partition("-")[0] if isinstance(value, str) else None
    if language not in LANGUAGES:
        raise unknown_value(value, LANGUAGES, "lang")
    return language


def check_keys(fields: Mapping[str, Any], needs: Sequence[str], takes: Sequence[str]) -> None:
    known = (*needs, *takes, "lang")
    for key in fields:
        if key not in known and key != "comment" and not str(key).startswith("x_"):
            raise _unknown_key(str(key), known)
    for key in needs:
        if fields.get(key) is None:
            raise missing_key(key)


def missing_key(key: str) -> InvalidInputError:
    return InvalidInputError("missing_key", _("the request needs the key {key}").format(key=key), key)


def _unknown_key(key: str, known: Sequence[str]) -> InvalidInputError:
    import difflib

    nearest = difflib.get_close_matches(key[:40].lower(), known, n=1)
    if nearest:
        message = _("this request takes no key {key}; did you mean {nearest}?").format(
            key=quote(key), nearest=nearest[0]
        )
    else:
        message = _("this request takes no key {key}; it takes: {keys}").format(key=quote(key), keys=", ".join(known))
    return InvalidInputError("unknown_key", message, key if key.isidentifier() and len(key) <= 40 else None)
