"""Every message in the source has one French translation, which takes the same arguments."""

import ast
import re
from collections import defaultdict
from functools import cache
from pathlib import Path
from string import Formatter

import click
import polib

import chouine
import chouine_cli
from chouine.text.languages import _, ngettext, speaking

PACKAGES = [Path(package.__file__).parent for package in (chouine, chouine_cli)]
TEMPLATE_MESSAGE = re.compile(r"""\b_\(("[^"]*"|'[^']*')""")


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
    found = {}
    for package in PACKAGES:
        for path in package.rglob("*.py"):
            found |= dict.fromkeys(messages_in(path.read_text(encoding="utf-8")), path)
        for path in package.rglob("*.html"):
            texts = TEMPLATE_MESSAGE.findall(path.read_text(encoding="utf-8"))
            found |= {(ast.literal_eval(text),): path for text in texts}
    return found


@cache
def translations():
    found = defaultdict(dict)
    for path in (PACKAGES[0] / "text" / "locale" / "fr").glob("*.po"):
        for entry in polib.pofile(str(path), check_for_duplicates=True).translated_entries():
            key = (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)
            found[key][path.name] = tuple(entry.msgstr_plural.values()) or (entry.msgstr,)
    return dict(found)


def placeholders(text):
    braces = {(name, conversion) for _text, name, _format, conversion in Formatter().parse(text) if name is not None}
    return braces | set(re.findall(r"%\(\w+\)", text))


def test_the_search_for_messages_finds_them():
    source = '_("a"); x = ngettext("b", "c", 2); _(variable); print("d")'
    assert sorted(messages_in(source)) == [("a",), ("b", "c")]
    assert ("the deal is over",) in source_messages()


def test_every_message_is_translated():
    assert [(path.name, message) for message, path in source_messages().items() if message not in translations()] == []


def test_translations_take_the_same_arguments():
    wrong = [
        (file, french)
        for english, files in translations().items()
        for file, forms in files.items()
        for french in forms
        if placeholders(french) not in map(placeholders, english)
    ]
    assert wrong == []


def test_catalogues_agree_on_shared_messages():
    assert {english: files for english, files in translations().items() if len(set(files.values())) > 1} == {}


def test_translations_are_found_at_run_time():
    with speaking("fr"):
        for english, files in translations().items():
            spoken = ngettext(*english, 2) if len(english) == 2 else _(*english)
            assert spoken in [forms[-1] for forms in files.values()]


def test_clicks_messages_are_still_those_translated():
    sources = (path.read_text(encoding="utf-8") for path in Path(click.__file__).parent.glob("*.py"))
    theirs = {message for source in sources for message in messages_in(source)}
    ours = {english for english, files in translations().items() if "click.po" in files}
    assert len(ours & theirs) > 0.7 * len(ours)
