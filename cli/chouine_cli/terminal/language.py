"""Which language the command line speaks."""

import os
import sys
from collections.abc import Sequence
from itertools import pairwise, takewhile

import click

from chouine.text.languages import LANGUAGES, _, ngettext

_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")


def choose_language(args: Sequence[str]) -> str:
    """`--lang`, else the locale, else English. This runs before click parses, since click has things to say too."""
    words = [part for arg in takewhile("--".__ne__, args) for part in arg.split("=", 1)]
    asked = [value for option, value in pairwise(words) if option == "--lang"]
    for name in (*reversed(asked), *_locales()):
        if name[:2].lower() in LANGUAGES and not name[2:3].isalpha():
            return name[:2].lower()
    return LANGUAGES[0]


def language_option() -> click.Option:
    return click.Option(
        ["--lang"],
        type=click.Choice(LANGUAGES, case_sensitive=False),
        expose_value=False,
        help=_("The language of messages. By default, that of the system."),
    )


def translate_click() -> None:
    """Click has no catalogues and no hook for one, so its gettext functions are swapped for ours."""
    for name in _CLICK_MODULES:
        module = vars(sys.modules[f"click.{name}"])
        module |= {key: ours for key, ours in (("_", _), ("ngettext", ngettext)) if key in module}


def _locales() -> list[str]:
    """In gettext's order of precedence."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []
