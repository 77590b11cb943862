"""A message keeps its id and its arguments, so that it can be said again in another language."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_BLANK = re.compile(r"\{(\w+)(?::[^{}]*)?\}")
_recipes: ContextVar[dict[str, Any] | None] = ContextVar("recipes", default=None)


class Message(str):
    """Its text is that of the language in which it was made. Joining or slicing it gives a plain string."""

    id: str
    plural: tuple[str, int] | None = None  # the English plural, and the count
    arguments: Mapping[str, object] = {}
    is_capitalised = False

    def format(self, *unnamed: object, **arguments: object) -> "Message":
        return self._like(str.format(self, *unnamed, **arguments), arguments=arguments)

    def to_recipe(self) -> dict[str, Any]:
        forms = self.id + (self.plural[0] if self.plural else "")
        blanks = {blank[1]: blank[0] for blank in _BLANK.finditer(forms) if blank[1] in self.arguments}
        arguments = {
            key: value.to_recipe()
            if isinstance(value := self.arguments[key], Message)
            else blank.format(**{key: value})
            for key, blank in blanks.items()
        }
        return {
            "id": self.id,
            **({"plural": self.plural[0], "count": self.plural[1]} if self.plural else {}),
            **({"arguments": arguments} if arguments else {}),
            **({"capital": True} if self.is_capitalised else {}),
        }

    def _like(self, text: str, **changes: object) -> "Message":
        message = Message(text)
        vars(message).update(vars(self), **changes)
        return message


def message_of(text: str, id: str, plural: tuple[str, int] | None = None) -> Message:
    message = Message(text)
    message.id, message.plural = id, plural
    return message


def fill(template: str, arguments: Mapping[str, str]) -> str:
    """Unlike `format`, this is safe on a template that a request gave."""
    assert isinstance(template, Message)
    return template._like(_BLANK.sub(lambda blank: arguments.get(blank[1], blank[0]), template), arguments=arguments)


def composed(template: str, **arguments: object) -> str:
    """For a template that is the same in every language, such as `{card} {announcement}`."""
    return message_of(template, template).format(**arguments)


def joined(separator: str, parts: Iterable[str]) -> str:
    """`separator.join(parts)`, as a message."""
    arguments = {f"_{place}": part for place, part in enumerate(parts)}
    return composed(separator.join(f"{{{key}}}" for key in arguments), **arguments)


def capitalised(text: str) -> str:
    message = text if isinstance(text, Message) else message_of("{text}", "{text}").format(text=text)
    return message._like(text[:1].upper() + text[1:], is_capitalised=True)


def shown(text: str) -> str:
    """As a plain string, for JSON."""
    if (recipes := _recipes.get()) is not None and isinstance(text, Message) and text not in recipes:
        recipes[str(text)] = text.to_recipe()
    return str(text)


@contextmanager
def keeping_recipes() -> Iterator[dict[str, Any]]:
    """Gathers, by its text, the id and arguments of each message that `to_json` shows meanwhile."""
    recipes: dict[str, Any] = {}
    token = _recipes.set(recipes)
    try:
        yield recipes
    finally:
        _recipes.reset(token)
