"""A result is stated once, as annotations. Its JSON is made from them here, and its schema in protocol/schema.py."""

from collections.abc import Iterable, Mapping
from dataclasses import fields
from functools import cache
from typing import Annotated, Any, TypeVar

from chouine.text.messages import Message, shown

Json = dict[str, Any]
Item = TypeVar("Item")
_SCALARS = frozenset((str, int, float, bool, type(None)))
_SEQUENCES = (tuple, list)


class Says:
    """What a schema says of an annotated value, beside its type."""

    def __init__(self, description: str = "", **keywords: object) -> None:
        self.keywords = ({"description": description} if description else {}) | keywords


def one_of(values: Iterable[object], description: str) -> Says:
    """For a list of values that lives elsewhere in the code, and so cannot be a Literal."""
    return Says(description, enum=list(values))


Pair = Annotated[tuple[Item, ...], Says(minItems=2, maxItems=4)]  # one for each seat
Count = Annotated[int, Says(minimum=0)]
Chance = Annotated[float, Says(minimum=0, maximum=1)]
Warnings = Annotated[tuple[str, ...], Says("Doubts about the input or the result, for people")]


@cache
def json_keys(result: type) -> tuple[str, ...]:
    """The keys of a dataclass are its properties and its fields."""
    properties = (name for name, member in vars(result).items() if isinstance(member, property))
    return (*properties, *(field.name for field in fields(result)))


def as_json(result: Any) -> Json:
    keys = json_keys(result.__class__)
    return dict(zip(keys, _each_plain([getattr(result, key) for key in keys]), strict=True))


def plain(value: Any) -> Any:
    """Only what `json.dump` takes."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Message):
        return shown(value)
    if isinstance(value, _SEQUENCES):
        return _each_plain(value)
    if hasattr(value, "to_json"):
        return value.to_json()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return as_json(value)


def _each_plain(values: Iterable[Any]) -> list[Any]:
    """Most values are scalars, and a call for each shows in the time of a five-card endgame."""
    return [value if type(value) in _SCALARS else plain(value) for value in values]
