"""A request's keys, read and checked."""

import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from chouine.formats.json.record import read_position, read_record
from chouine.formats.json.rules import read_rules
from chouine.game.position import Position
from chouine.game.record import Record
from chouine.game.rules import Rules
from chouine.game.spelling import Speller
from chouine.search.limit import Limit, read_limit
from chouine.text.errors import InvalidInputError, unknown_value
from chouine.text.languages import LANGUAGES, _
from chouine.text.shapes import Json
from chouine.text.values import check_keys, fold, read_flag, read_integer, wrong_type

COMMON_KEYS = ("lang", "with_messages")


@dataclass(frozen=True, slots=True)
class Request:
    """What an op is given. A key that is null counts as absent."""

    fields: Mapping[str, Any]
    stop: threading.Event | None = None
    progress: Callable[[Json], None] | None = None

    def position(self) -> Position:
        value = self.fields["position"]
        return value if isinstance(value, Position) else read_position(require_object(value, "position"))

    def record(self) -> Record:
        value = self.fields["position"]
        return Record(value) if isinstance(value, Position) else read_record(require_object(value, "position"))

    def rules(self) -> Rules | None:
        value = self.fields.get("rules")
        return None if value is None else read_rules(value)

    def limit(self) -> Limit | None:
        value = self.fields.get("limit")
        return None if value is None else read_limit(value)

    def entries(self, key: str) -> Sequence[Any] | None:
        value = self.fields.get(key)
        if not isinstance(value, list | tuple | None):
            raise wrong_type(value, _("a list"), key)
        return value

    def moves(self, key: str) -> tuple[str, ...] | None:
        value = self.fields.get(key)
        if value is None:
            return None
        speller = Speller()
        moves = speller.moves(value, key)
        speller.finish()
        return moves

    def flag(self, key: str) -> bool:
        value = self.fields.get(key)
        return value is not None and read_flag(value, key)

    def number(self, key: str, least: int, most: int) -> int | None:
        value = self.fields.get(key)
        return None if value is None else read_integer(value, least, most, key)

    def choice(self, key: str, accepted: Collection[str]) -> Any:
        value = self.fields.get(key)
        if value is None:
            return None
        if not isinstance(value, str) or fold(value) not in accepted:
            raise unknown_value(value, accepted, key)
        return fold(value)


def require_object(value: object, field: str | None) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise wrong_type(value, _("a JSON object"), field)
    return value


def requested_language(fields: Mapping[str, Any]) -> str | None:
    """`lang` may be a tag as browsers give it, such as `fr-BE`."""
    value = fields.get("lang")
    if value is None:
        return None
    language = fold(value).replace("_", "-").partition("-")[0] if isinstance(value, str) else None
    if language not in LANGUAGES:
        raise unknown_value(value, LANGUAGES, "lang")
    return language


def check_request(fields: Mapping[str, Any], needs: Sequence[str], takes: Sequence[str]) -> None:
    if "hands" in fields and "position" in needs and "position" not in fields:
        message = _('the position goes under its own key: {"position": {"hands": ...}}')
        raise InvalidInputError("missing_key", message, "position")
    check_keys(fields, (*needs, *takes, *COMMON_KEYS))
    for key in needs:
        if fields.get(key) is None:
            raise missing_key(key)


def missing_key(key: str) -> InvalidInputError:
    return InvalidInputError("missing_key", _("the request needs the key {key}").format(key=key), key)
