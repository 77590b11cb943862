"""How rules are written and matched.

A rule is a regular expression over whole words. `<rank>` stands for any phrase of that list in the lexicon, or for a
pattern of `_ONE_WORD` or a rule of `_PARTS`; `<led:rank>` also names what it matched. Spaces in a rule mean nothing.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate

from chouine.formats.notation.lexicon import COUNTS, PHRASES
from chouine.game.vocabulary import RANK_WORDS, SUIT_TERMS
from chouine.text.values import fold

Name = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+|\S")
_SAME_SIGN = str.maketrans("’‘`´‐‑‒–—−", "''''------")
_REFERENCE = re.compile(r"(?<!\?P)<(?:(\w+):)?(\w+)>")
_PIECE = re.compile(
    r"(?:<(?:\w+:)?(?P<name>\w+)>|(?P<close>\)))(?P<optional>[?*]|\{0)?|\((?P<ahead>\?[=!])?(?:\?P<\w+>)?|\|"
)
_ONE_WORD = {
    "word": r"\S+",
    "letters": r"[^\W\d]\w*",
    "in_a_name": r"\w+|[-']",
    "number": "[0-9]{1,3}",
    "small_number": "[0-9]{1,2}",
    "large_number": "[0-9]{2,4}",
    "nth_ending": "er|e?re|i?eme|e|nde?|st|rd|th",
    "short_nth": "[0-9]{1,2}(?:er|e?re|i?eme|e|nde?|st|rd|th)",
    "hour": "[0-9]{1,2}(?:h[0-9]{0,2}|[ap]m)",
    "short_card": rf"(?:{'|'.join(RANK_WORDS)})(?:{'|'.join(SUIT_TERMS)})|[\U0001f0a0-\U0001f0df]",
    "short_turned_card": f"(?:{'|'.join(PHRASES['plain_suit'])})(?:{'|'.join(RANK_WORDS)})",
}
_PARTS = {
    "ordinal": "<short_nth> | <small_number> <nth_ending> | <nth>",
    "how_many": "<small_number> | <count>",
    "spaced_card": "<rank> <link>* <suit>",
    "turned_card": "<plain_suit> <link>* <rank> | <short_turned_card>",
    "card": "<spaced_card> | <short_card> | <turned_card>",
    "who": "<letters> <in_a_name>{0,4}?",
    "when": "<day> | <hour> | <small_number> <colon> <large_number> | <numbered_thing> <number_sign>? <number>"
    "| <ordinal> (?:<numbered_thing>|<event>)",
}


class Words:
    """A line as runs of letters and digits, and each other sign alone. Rules match `folded`."""

    __slots__ = ("_spans", "folded", "offsets", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        self.words = list(filter(None, map(_fold_word, _WORD.findall(self.text))))
        self.folded = " ".join([*self.words, ""])
        self.offsets = list(accumulate([len(word) + 1 for word in self.words], initial=0))
        self._spans: list[tuple[int, int]] = []

    def _find_spans(self) -> list[tuple[int, int]]:
        self._spans = [match.span() for match in _WORD.finditer(self.text) if _fold_word(match[0])]
        return self._spans

    def match(self, template: str, start: int = 0) -> re.Match[str] | None:
        if start < len(self.words) and not can_begin(template, self.words[start]):
            return None
        return rule(template).match(self.folded, self.offsets[start])

    def fullmatch(self, template: str) -> re.Match[str] | None:
        if self.words and not can_begin(template, self.words[0]):
            return None
        return rule(template).fullmatch(self.folded)

    def search(self, template: str) -> re.Match[str] | None:
        for word, offset in zip(self.words, self.offsets, strict=False):
            if can_begin(template, word) and (found := rule(template).match(self.folded, offset)):
                return found
        return None

    def end(self, found: re.Match[str]) -> int:
        return self.folded.count(" ", 0, found.end())

    def typed(self, start: int, end: int) -> str:
        spans = self._spans or self._find_spans()
        return self.text[spans[start][0] : spans[end - 1][1]] if start < end else ""

    def part(self, found: re.Match[str], name: str) -> str:
        """What a named part of a rule matched, as it was typed."""
        if not (name in found.re.groupindex and found[name]):
            return ""
        return self.typed(self.folded.count(" ", 0, found.start(name)), self.folded.count(" ", 0, found.end(name)))

    def touches_previous(self, index: int) -> bool:
        if not 0 < index < len(self.words):
            return False
        spans = self._spans or self._find_spans()
        return not any(map(str.isspace, self.text[spans[index - 1][1] : spans[index][0]]))


@lru_cache(maxsize=256)
def words_of(text: str) -> Words:
    """Many rules are tried on the same line."""
    return Words(text)


@lru_cache(maxsize=256)
def plain_words(text: str) -> Name:
    return tuple([word.replace("à", "a") for word in words_of(text).words if word.isalnum()])


@lru_cache(maxsize=16384)
def can_begin(template: str, word: str) -> bool:
    """Most rules fail at their first word, and need then be neither compiled nor run."""
    return not _openings(template).isdisjoint(_lists_begun_by(word))


def read_count(text: str) -> int | None:
    word = fold(text)
    return int(word) if word.isdecimal() and len(word) < 10 else COUNTS.get(word)


@cache
def rule(template: str) -> re.Pattern[str]:
    return re.compile(_expand(template))


def _expand(template: str) -> str:
    def expand(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>{_named(found[2])})" if found[1] else f"(?:{_named(found[2])})"

    return _REFERENCE.sub(expand, template.replace(" ", ""))


@cache
def _named(name: str) -> str:
    if name in _PARTS:
        return _expand(_PARTS[name])
    if name in _ONE_WORD:
        return rf"(?:{_ONE_WORD[name]})\s"
    phrases = {Words(phrase).folded for phrase in PHRASES[name]}
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))


@cache
def _openings(template: str) -> frozenset[str]:
    """The lists that hold the first word of whatever the rule matches."""
    names, may_be_empty = _read_openings(_PIECE.finditer(template.replace(" ", "")))
    return frozenset({"word"} if may_be_empty else names)


def _read_openings(pieces: Iterator[re.Match[str]]) -> tuple[set[str], bool]:
    """Up to the end of a group; and whether it may match no word."""
    names, may_be_empty, is_at_start = set[str](), False, True
    for piece in pieces:
        if piece["close"]:
            return names, may_be_empty or is_at_start or bool(piece["optional"])
        if piece[0] == "|":
            may_be_empty, is_at_start = may_be_empty or is_at_start, True
            continue
        if name := piece["name"]:
            first, is_optional = set(_openings(_PARTS[name]) if name in _PARTS else {name}), bool(piece["optional"])
        else:
            first, is_optional = _read_openings(pieces)
        if is_at_start and not piece["ahead"]:
            names, is_at_start = names | first, is_optional
    return names, may_be_empty or is_at_start


@lru_cache(maxsize=4096)
def _lists_begun_by(word: str) -> frozenset[str]:
    shapes = (name for name, pattern in _ONE_WORD.items() if re.fullmatch(pattern, word))
    return frozenset((*shapes, *(name for name, words in _first_words().items() if word in words)))


@cache
def _first_words() -> dict[str, set[str]]:
    return {name: {_fold_word(_WORD.findall(phrase)[0]) for phrase in phrases} for name, phrases in PHRASES.items()}


@lru_cache(maxsize=4096)
def _fold_word(word: str) -> str:
    """`à pique` is a suit, and `a pique` the ace."""
    if word in ("à", "À", "…"):
        return word.lower()
    return "".join(fold(word.translate(_SAME_SIGN)).split())
