"""JSON Schema for positions, records, and each op's request and result.

msgspec and pydantic leave out the keys that are properties, nine of an analysis's 21, and neither reads `Says`.
"""

import inspect
import json
import re
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from chouine.game.cards import Card, CardOrUnknown, Seat
from chouine.game.evening import Evening
from chouine.game.match import Match
from chouine.game.position import FORMAT, Position
from chouine.game.sheet import Sheet
from chouine.protocol import inputs
from chouine.protocol.dispatcher import OPS
from chouine.protocol.request import COMMON_KEYS
from chouine.search.result import Analysis
from chouine.text.errors import Fault, unknown_value
from chouine.text.shapes import Count, Json, Pair, Says, json_keys

DIALECT = "https://json-schema.org/draft/2020-12/schema"
DEFINITIONS = "#/$defs/"
_USERS_OWN_KEYS = {"patternProperties": {"^(comment$|x_)": {}}, "additionalProperties": False}
_SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_WRITTEN_AS: dict[type, type] = {Sheet: inputs.Position, Match: inputs.Match, Evening: inputs.Evening}


class Error(TypedDict):
    """The reply to a request that was refused."""

    error: Fault


class _WrittenPosition(TypedDict):
    """Where the JSON of a position departs from its fields."""

    format: Annotated[int, Says(enum=[FORMAT])]
    talon: Annotated[list[CardOrUnknown] | Count, Says("Face-down cards, next draw first, or just their number")]
    chouine: NotRequired[Seat]
    names: NotRequired[Pair[str]]
    brisques: NotRequired[Pair[Count]]
    lacks: NotRequired[Pair[list[Card]]]


class _Schemas:
    """A schema for each name that `chouine-solve schema` takes, and the definitions that they refer to."""

    def __init__(self) -> None:
        self.definitions: dict[str, Json] = {}
        self._shapes: dict[str, type] = {}
        shapes = {"position": inputs.Position, "record": inputs.Record, "match": inputs.Match}
        self.roots = {
            name: self._of(shape) for name, shape in (shapes | {"analysis": Analysis, "error": Error}).items()
        }
        for op, entry in OPS.items():
            keys = {key: inputs.WIDER_KEYS.get((op, key), inputs.KEYS[key]) for key in (*entry.needs, *entry.takes)}
            keys = {key: hint if key in entry.needs else NotRequired[hint] for key, hint in keys.items()}
            keys |= {key: NotRequired[inputs.KEYS[key]] for key in COMMON_KEYS}
            self.roots[f"{op}-request"] = self._define(f"{op.title()}Request", f"What `{op}` takes.", keys, True)
            self.roots[f"{op}-result"] = self._of(get_type_hints(entry.load(), include_extras=True)["return"])

    def _of(self, hint: Any) -> Json:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._of(args[0]) | {key: value for says in args[1:] for key, value in says.keywords.items()}
        if origin is NotRequired:
            return self._of(args[0])
        if origin is Literal:
            return {"type": _SCALARS[type(args[0])], "enum": list(args)}
        if origin in (Union, UnionType):
            return {"anyOf": [self._of(arg) for arg in args]}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self._of(args[1])}
        if origin in (list, tuple):
            size = {} if origin is list or ... in args else {"minItems": len(args), "maxItems": len(args)}
            return {"type": "array", "items": self._of(args[0])} | size
        if hint is Any or hint in _SCALARS:
            return {} if hint is Any else {"type": _SCALARS[hint]}
        shape = _WRITTEN_AS.get(hint, hint)
        is_input = shape.__module__ == inputs.__name__
        name = shape.__name__ + "Input" * is_input
        assert self._shapes.setdefault(name, shape) is shape, f"two shapes are called {name}"
        return self._define(name, inspect.getdoc(shape) or "", _keys_of(shape), is_input)

    def _define(self, name: str, description: str, keys: Mapping[str, Any], is_input: bool) -> Json:
        """An unknown key is an error in what the engine reads, whereas what it writes may gain keys."""
        self.definitions[name] = {
            "title": name,
            "description": description,
            "type": "object",
            "properties": {key: self._of(hint) for key, hint in keys.items()},
            "required": [key for key, hint in keys.items() if get_origin(hint) is not NotRequired],
            **(_USERS_OWN_KEYS if is_input else {}),
        }
        return {"$ref": DEFINITIONS + name}


def _keys_of(shape: Any) -> dict[str, Any]:
    hints = get_type_hints(shape, include_extras=True)
    if shape is Position:
        del hints["warnings"]
        return hints | get_type_hints(_WrittenPosition, include_extras=True)
    if is_typeddict(shape):
        return {key: hint if key in shape.__required_keys__ else NotRequired[hint] for key, hint in hints.items()}
    return {key: hints.get(key) or getattr(shape, key).fget.__annotations__["return"] for key in json_keys(shape)}


_schemas = cache(_Schemas)


def schema_names() -> list[str]:
    return list(root_schemas())


def root_schemas() -> dict[str, Json]:
    return _schemas().roots


def definitions() -> dict[str, Json]:
    return _schemas().definitions


def json_schema(name: str | None = None) -> Json:
    """A document that stands alone. Without a name it defines everything, and fits a position, record or result."""
    roots = root_schemas()
    if name is None:
        kinds = [root for known, root in roots.items() if not known.endswith("-request") and known != "analysis"]
        return {"$schema": DIALECT, "title": "Chouine", "anyOf": kinds, "$defs": definitions()}
    if name not in roots:
        raise unknown_value(name, roots, "schema")
    return {"$schema": DIALECT, **roots[name], "$defs": _used_by(roots[name], {})}


def _used_by(schema: Json, found: dict[str, Json]) -> dict[str, Json]:
    for name in re.findall(rf"{re.escape(DEFINITIONS)}(\w+)", json.dumps(schema)):
        if name not in found:
            found[name] = definitions()[name]
            _used_by(found[name], found)
    return found
