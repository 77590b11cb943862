"""Reads the options of the game."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from chouine.game.rules import OPTIONS, PRESETS, Rules
from chouine.text.errors import unknown_value
from chouine.text.values import as_integer, check_keys, fold, read_flag

_RULES_KEYS = dict.fromkeys(("preset", *OPTIONS))
_DEFAULT_RULES = Rules()
_DEFAULT_JSON = _DEFAULT_RULES.to_json()


def read_rules(value: object) -> Rules:
    """A preset's name, or an object of options with an optional `preset`. None stands for the defaults."""
    if value is None or value == _DEFAULT_JSON:
        return _DEFAULT_RULES
    if type(value) is dict and value.keys() <= _RULES_KEYS.keys():
        try:
            return _remembered(**value)
        except TypeError:  # a value that cannot be hashed
            return _from_options(value)
    if isinstance(value, Rules):
        return value
    return _from_options(value) if isinstance(value, Mapping) else _preset(value, "rules")


@lru_cache(maxsize=64, typed=True)
def _remembered(**options: object) -> Rules:
    """A file of positions gives the same rules on every line."""
    return _from_options(options)


def _from_options(value: Mapping[str, Any]) -> Rules:
    check_keys(value, _RULES_KEYS, "rules")
    base = _DEFAULT_RULES if value.get("preset") is None else _preset(value["preset"], "rules.preset")
    return replace(base, **{name: _option(name, value[name]) for name in OPTIONS if value.get(name) is not None})


def _preset(name: object, field: str) -> Rules:
    if not isinstance(name, str) or fold(name) not in PRESETS:
        raise unknown_value(name, PRESETS, field)
    return PRESETS[fold(name)]


def _option(name: str, value: object) -> Any:
    accepted = OPTIONS[name]
    if isinstance(accepted[0], bool):
        return read_flag(value, f"rules.{name}")
    meant = fold(value) if isinstance(value, str) and isinstance(accepted[0], str) else as_integer(value)
    if meant not in accepted:
        raise unknown_value(value, accepted, f"rules.{name}")
    return meant
