"""English and French messages. The language belongs to the context, so a server can speak both at once."""

import gettext
import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "fr")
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


class _Absent(gettext.NullTranslations):
    """Tells a missing message from one that is the same in both languages."""

    def gettext(self, message: str) -> str:
        return ""

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return ""


@cache
def _sources(language: str) -> list[Path]:
    return sorted((Path(__file__).parent / "locale" / language).glob("*.po"))


@cache
def _catalogue(source: Path) -> gettext.NullTranslations:
    """Compiled on first use, so that no binary catalogue can fall behind its source."""
    import polib

    catalogue = gettext.GNUTranslations(io.BytesIO(polib.pofile(str(source)).to_binary()))
    catalogue.add_fallback(_Absent())
    return catalogue


def _translate(english: str, look_up: Callable[[gettext.NullTranslations], str]) -> str:
    """Catalogues are read only until one has the message, which keeps a cold start short."""
    for source in _sources(_language.get()):
        if translation := look_up(_catalogue(source)):
            return translation
    return english


def _(message: str) -> str:
    return _translate(message, lambda catalogue: catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translate(singular if count == 1 else plural, lambda catalogue: catalogue.ngettext(singular, plural, count))
