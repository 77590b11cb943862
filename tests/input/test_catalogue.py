"""Every message in the source has one French translation, which takes the same arguments, and no other is kept."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import click
import polib

import chouine
import chouine_cli
from chouine.text.languages import _, ngettext, speaking

PACKAGES = [Path(package.__file__).parent for package in (chouine, chouine_cli)]
LIBRARY = sorted((PACKAGES[0] / "text" / "locale" / "fr").glob("*.po"))
WEB = Path(__file__).parents[2] / "web"
TEMPLATE_MESSAGE = re.compile(r"""\b_\(("[^"]*"|'[^']*')""")
PAGE_MESSAGE = re.compile(r'\b(?:t|phrase)\(\s*"([^"]+)"')


def read(paths):
    return (path.read_text(encoding="utf-8") for path in paths)


def messages_in(source):
    """Each call of `_` or `ngettext` on literal text, as (singular,) or (singular, plural)."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("_", "ngettext"):
            texts = node.args[: 1 if node.func.id == "_" else 2]
            assert not any(isinstance(text, ast.JoinedStr) for text in texts), "an f-string cannot be translated"
            if all(isinstance(text, ast.Constant) for text in texts):
                yield tuple(text.value for text in texts)


@cache
def source_messages():
    found = set()
    for package in PACKAGES:
        for source in read(package.rglob("*.py")):
            found |= set(messages_in(source))
        for source in read(package.rglob("*.html")):
            found |= {(ast.literal_eval(text),) for text in TEMPLATE_MESSAGE.findall(source)}
    return found


def page_messages():
    scripts = WEB.rglob("*.js")
    return {(text,) for source in read(scripts) for text in PAGE_MESSAGE.findall(source)}


@cache
def entries(*paths):
    return [entry for path in paths for entry in polib.pofile(str(path), check_for_duplicates=True)]


def english(entry):
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


def translations(context=None):
    found = (entry for entry in entries(*([WEB / "page" / "fr.po"] if context else LIBRARY)) if entry.translated())
    return {english(entry): tuple(entry.msgstr_plural.values()) or (entry.msgstr,) for entry in found}


def clicks_translated():
    return {english(entry) for entry in entries(LIBRARY[0].with_name("click.po"))}


def placeholders(text):
    braces = {(name, conversion) for _text, name, _format, conversion in Formatter().parse(text) if name is not None}
    return braces | set(re.findall(r"%\(\w+\)", text))


def test_the_search_for_messages_finds_them():
    source = '_("a"); x = ngettext("b", "c", 2); _(variable); print("d")'
    assert sorted(messages_in(source)) == [("a",), ("b", "c")]
    assert ("the deal is over",) in source_messages()
    assert ("Legend",) in page_messages()


def test_every_message_is_translated():
    assert source_messages() - set(translations()) == set()
    assert page_messages() - set(translations("page")) == set()


def test_no_message_is_translated_in_two_files():
    assert [text for text, count in Counter(entry.msgid for entry in entries(*LIBRARY)).items() if count > 1] == []


def test_no_other_translation_is_kept():
    assert set(translations()) - source_messages() - clicks_translated() == set()
    assert set(translations("page")) - page_messages() == set()


def test_translations_take_the_same_arguments():
    wrong = [
        french
        for context in (None, "page")
        for message, forms in translations(context).items()
        for french in forms
        if placeholders(french) not in map(placeholders, message)
    ]
    assert wrong == []


def test_translations_are_found_at_run_time():
    with speaking("fr"):
        for message, forms in translations().items():
            assert (ngettext(*message, 2) if len(message) == 2 else _(*message)) == forms[-1]


def test_clicks_messages_are_still_those_translated():
    theirs = {message for source in read(Path(click.__file__).parent.glob("*.py")) for message in messages_in(source)}
    assert len(clicks_translated() & theirs) > 0.7 * len(clicks_translated())
