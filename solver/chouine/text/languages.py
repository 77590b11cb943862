"""English and French messages. The language belongs to the context, so a server can speak both at once."""

import gettext
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from chouine.text.messages import capitalised, fill, message_of

LANGUAGES = ("en", "fr")
_BLANKS_FOR_PLAYERS = ("name", "first", "second")
_LONGEST_MESSAGE = 10_000
_language = ContextVar("language", default="en")


def current_language() -> str:
    return _language.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == LANGUAGES[0]:
        return gettext.NullTranslations()
    with (Path(__file__).parent / "locale" / f"{language}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)


def _(message: str) -> str:
    """A `Message`, whose `format` keeps the arguments."""
    return message_of(_catalogue(_language.get()).gettext(message), message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return message_of(_catalogue(_language.get()).ngettext(singular, plural, count), singular, (plural, count))


def said_again(recipe: Mapping[str, Any], renamed: Mapping[str, str] | None = None) -> str:
    """From `Message.to_recipe`, in the current language. `renamed` gives the players' new names."""
    arguments = {}
    for key, value in recipe.get("arguments", {}).items():
        arguments[key] = value if isinstance(value, str) else said_again(value, renamed)
        if renamed and key in _BLANKS_FOR_PLAYERS:
            arguments[key] = next(
                (renamed[name] for name in _in_any_language(value) if name in renamed), arguments[key]
            )
    if "plural" in recipe:
        template = ngettext(recipe["id"], recipe["plural"], int(recipe["count"]))
    else:
        template = _(recipe["id"]) if recipe["id"] else message_of("", "")  # gettext keeps its header under ""
    message = fill(template, arguments)
    if len(message) > _LONGEST_MESSAGE:  # a blank that is repeated at each depth would grow without end
        raise ValueError
    return capitalised(message) if recipe.get("capital") else message


def _in_any_language(argument: str | Mapping[str, Any]) -> Iterator[str]:
    for language in LANGUAGES:
        with speaking(language):
            text = argument if isinstance(argument, str) else said_again(argument)
        yield text
