"""Cuts the names out of `Anne, Bruno et Chloé, chez Momo` or `Mardi, Anne contre Bruno`."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from chouine.formats.json.start import read_names
from chouine.formats.notation.grammar import Words, words_of
from chouine.game.cards import TABLE_SIZES
from chouine.game.wording import Names
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_AND = r"(?:^|\s)(?:and|et|&)\s"
# Not in `Henri V et Bruno`.
_VERSUS = r"\s(?:vs?\.?|(?-i:x)|versus|against|contre)\s(?!\s*(?:and|et|&|contre|vs?\.?)\s)"
_ONLY_THE_OTHERS = re.compile(r"(?:v|(?i:vs\.?|versus|against|contre))\s+")  # `V. Martin` has an initial
_SIGNS = r"\s[-–—]\s|[&/+>→|]"
_NUMBERING = re.compile(r"(?:^|,?\s+)[1-4][.)]\s+")
FULL_STOP = re.compile(r"(?:(?<=\w\w)(?<![JSM]r)\.+|\s*[!…]+)$")  # not that of an initial
_A_PHRASE = "(?!<the>|<and>) <letters> (?!<and>) <letters>"
_PARTICLES = ("de", "du", "la", "le", "d", "l", "van", "von", "me", "moi")
# What may stand between two names, and then what can be no part of one.
_BETWEEN = (
    "<versus:versus> (?!<versus>|<and>) (?=<letters>) | <between:between> | <and:and> | <comma:comma>"
    "| (?P<sign><dash>|<slash>) | <place:place> | <the>? <when> | <event> | <number:large_number>"
    "| (?P<colon><colon>|<open>|<close>)"
)


class NameList(NamedTuple):
    names: Names
    aside: str = ""  # what follows them
    guests: tuple[str, ...] = ()  # after a comma: more players, or a place
    is_stated: bool = True  # or else it may be a title


class _Piece(NamedTuple):
    after: str  # the kind of word or sign before it
    text: str
    end: int


def is_a_name(text: str) -> bool:
    """Not the start of a title, as in `Une belle partie contre Bruno`."""
    words = re.findall(r"[^\W_]+", text)
    is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words[1:]) and not text[:1].islower()
    is_title = words_of(text).match("<not_a_name> (?!<dash>) | <event>")
    return text[:1].isalpha() and (len(words) == 1 or is_capitalised) and not is_title


@lru_cache(maxsize=16)
def read_name_list(text: str, count: int | None = None) -> NameList:
    """The value of a `players` line, of which `count` may give the length."""
    if text.startswith('"'):
        try:
            return NameList(_checked(json.loads(f"[{text}]"), count))
        except (json.JSONDecodeError, RecursionError):
            pass
    text = FULL_STOP.sub("", _NUMBERING.sub(", ", text).lstrip(", "))
    if others := _ONLY_THE_OTHERS.match(text):
        with_me = read_name_list(f"moi, {text[others.end() :]}", count)
        return with_me._replace(names=("", *with_me.names[1:]))
    line, aside = words_of(text), ""
    for start in range(3, len(line.words)):
        if _starts_an_aside(line, start) and len(_names_in(listed := line.typed(0, start), None)) > 1:
            text, aside = listed, line.typed(start, len(line.words)).lstrip("-–— ")
            break
    if len(names := _names_in(text, count)) < 2:
        message = _("{value} is not a list of names; put a comma between them").format(value=quote(text))
        raise InvalidInputError("syntax", message)
    return NameList(_checked(names, count), aside)


def _starts_an_aside(line: Words, start: int) -> bool:
    if line.touches_previous(start) and line.words[start - 1] != ",":
        return False
    if line.words[start] == "-":
        return "," in line.words[:start]
    is_listed, is_small = line.words[start - 1] == ",", line.typed(start, start + 1).islower()
    if is_listed and is_small and line.text[0].isupper() and line.match(_A_PHRASE, start):
        return True
    return bool((is_listed or is_small) and line.match("<place> | <the>? <when> | <event>", start))


def _names_in(text: str, count: int | None) -> list[str]:
    for between in (_VERSUS, f"{_AND}|{_SIGNS}") if text.count(",") == 2 else ():
        if [name.count(",") for name in _split(text, between)] == [1, 1] and count in (None, 2):
            return _split(text, between)  # `Dupont, Anne et Martin, Bruno`
    for between in (r"[;\t]", r"[,;\t]", _VERSUS, f"{_AND}|{_SIGNS}"):
        if len(names := _split(text, between)) > 1:
            are_teams = between == _VERSUS and all(len(_split(name, _AND)) > 1 for name in names)
            return names if are_teams else [each for name in names for each in _split(name, _AND)]
    return text.split() if len(text.split()) == (count or 2) else [text]


def _split(text: str, between: str) -> list[str]:
    names = [name.strip(' \xa0"“”«»,') for name in re.split(between, text, flags=re.IGNORECASE)]
    return [name[1:-1] if name[0] == name[-1] == "'" else name for name in names if name]


def _checked(names: list[str], count: int | None) -> Names:
    if len(names) > max(TABLE_SIZES):
        message = _("these are {count} names, for at most four players; put a name that holds a comma in double quotes")
        raise InvalidInputError("unsupported", message.format(count=len(names)))
    if count not in (None, len(names)):
        message = _("this line says {players} players, but gives {count} names")
        raise InvalidInputError("conflict", message.format(players=count, count=len(names)))
    return read_names(names, max(2, len(names))) or ()


def read_meeting(text: str) -> NameList | None:
    """The players of a line that has no label. An empty name stands for the writer, as in `contre Bruno`."""
    line = words_of(FULL_STOP.sub("", text))
    pieces = list(_pieces(line))
    kinds = [piece.after for piece in pieces]
    is_stated = "versus" in kinds or "between" in kinds
    joining = ("versus", "and", "comma") if is_stated else ("and", "comma", "sign")
    if "versus" in kinds:
        first = kinds.index("versus") - 1
        while first and kinds[first] in ("and", "comma") and "and" in kinds[first : kinds.index("versus")]:
            first -= 1
    elif is_stated:
        first = kinds.index("between")
    else:
        first = next((at for at in range(len(pieces) - 1) if pieces[at].text and kinds[at + 1] in joining), 0)
    is_bare = kinds[first] == "colon" or not any(piece.text for piece in pieces[:first])
    if kinds[first] == "place" or not (is_bare or (is_stated and pieces[first].text)):
        return None
    end = first + 1
    while end < len(pieces) and kinds[end] in joining and is_a_name(pieces[end].text):
        end += 1
    sure = max((at + 1 for at in range(first + 1, end) if kinds[at] != "comma"), default=end)
    names, guests = (tuple(piece.text for piece in pieces[a:b]) for a, b in ((first, sure), (sure, end)))
    names = ("", *names[1:]) if names[0].lower() in ("je", "i") and is_stated else names
    if len(names) < 2 or not (is_a_name(names[0]) or (not names[0] and kinds[first + 1] == "versus")):
        return None
    if not is_stated and not (
        all(name[0].isupper() for name in names) and not any(it.text for it in pieces[end:][:1] if it.after in joining)
    ):
        return None
    aside = line.typed(pieces[sure - 1].end, len(line.words)).lstrip(" \xa0,:-–—")
    return NameList(names, aside, guests, is_stated) if len(names) <= max(TABLE_SIZES) else None


def _pieces(line: Words) -> Iterator[_Piece]:
    after, start, at = "", 0, 0
    while at < len(line.words):
        found = line.match(_BETWEEN, at)
        is_hyphen = line.words[at - 1] == "-" if line.words[at].isalnum() else line.words[at] == "-"
        if not found or (is_hyphen and line.touches_previous(at) and at > start):
            at += 1
            continue
        if at > start or after not in ("comma", "sign", "colon") or not found["and"]:  # `Bruno, and Chloé`
            yield _Piece(after, line.typed(start, at), at)
        after, start, at = found.lastgroup or "when", line.end(found), line.end(found)
    yield _Piece(after, line.typed(start, at), at)
