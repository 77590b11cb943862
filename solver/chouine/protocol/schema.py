"""JSON Schema for positions, records, and each op's request and result."""

import json
import re
from functools import cache
from typing import Any

import msgspec
from msgspec import NODEFAULT, UNSET

from chouine.protocol.dispatcher import OPS
from chouine.protocol.request import Json
from chouine.protocol.shapes import inputs, results, reviews
from chouine.text.errors import unknown_value

DIALECT = "https://json-schema.org/draft/2020-12/schema"
DEFINITIONS = "#/$defs/"
_RESULTS = results.RESULTS | reviews.RESULTS
_USERS_OWN_KEYS = {"patternProperties": {"^(comment$|x_)": {}}, "additionalProperties": False}


@cache
def _shapes() -> dict[str, Any]:
    """By the names that `chouine-solve schema` takes."""
    shapes = {"position": inputs.Position, "record": inputs.Record, "match": inputs.Match}
    shapes |= {"analysis": results.Analysis, "error": results.Error}
    for op in OPS:
        shapes |= {f"{op}-request": _request_shape(op), f"{op}-result": _RESULTS[op]}
    return shapes


def _request_shape(op: str) -> Any:
    entry = OPS[op]
    keys = [
        (key, inputs.WIDER_KEYS.get((op, key), inputs.KEYS[key]), NODEFAULT if key in entry.needs else UNSET)
        for key in (*entry.needs, *entry.takes, "lang")
    ]
    return msgspec.defstruct(f"{op.title()}Request", keys, namespace={"__doc__": f"What `{op}` takes."})


@cache
def _generate() -> tuple[dict[str, Json], dict[str, Json]]:
    """A schema for each name, and the definitions that they refer to."""
    shapes = _shapes()
    named_only_in_unions = [inputs.DealResult, reviews.DealReview, reviews.SeriesReview]
    roots, definitions = msgspec.json.schema_components([*shapes.values(), *named_only_in_unions])
    for name, definition in definitions.items():
        if name.endswith("Request") or name in _input_names():
            definition |= _USERS_OWN_KEYS
    return dict(zip(shapes, roots, strict=False)), definitions


def _input_names() -> set[str]:
    """An unknown key is an error in what the engine reads, whereas what it writes may gain keys."""
    return {name for name, shape in vars(inputs).items() if getattr(shape, "__module__", None) == inputs.__name__}


def schema_names() -> list[str]:
    return list(_shapes())


def root_schemas() -> dict[str, Json]:
    return _generate()[0]


def definitions() -> dict[str, Json]:
    return _generate()[1]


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
