"""How rules are written and matched.

A rule is a regular expression over whole words. `<rank>` stands for any phrase of that list in the lexicon, or for a
rule of `_PARTS`; `<led:rank>` also names what it matched. Spaces in a rule mean nothing.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import accumulate

from chouine.formats.notation.lexicon import COUNTS, PHRASES
from chouine.game.vocabulary import RANK_WORDS, SUIT_TERMS
from chouine.text.values import fold

Name = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+|\S")
_SAME_SIGN = str.maketrans("’‘`´‐‑‒–—−", "''''------")
_REFERENCE = re.compile(r"(?<!\?P)<(?:(\w+):)?(\w+)>")
_PARTS = {
    "word": r"\S+\s",
    "number": r"[0-9]{1,3}\s",
    "ordinal": r"[0-9]{1,2}\s?(?:er|e?re|i?eme|e|nde?|st|rd|th)\s | <nth>",
    "how_many": r"[0-9]{1,2}\s | <count>",
    "spaced_card": "<rank> <link>* <suit>",
    "short_card": rf"(?:{'|'.join(RANK_WORDS)})(?:{'|'.join(SUIT_TERMS)})\s | [\U0001f0a0-\U0001f0df]\s",
    "turned_card": rf"<plain_suit> <link>* <rank> | (?:{'|'.join(PHRASES['plain_suit'])})(?:{'|'.join(RANK_WORDS)})\s",
    "card": "<spaced_card> | <short_card> | <turned_card>",
    "opening": "(?:<colon>|<comma>|<dash>)?",
    "who": r"[^\W\d]\w*\s (?:(?:\w+|[-'])\s){0,4}?",
}


class Words:
    """A line as runs of letters and digits, and each other sign alone. Rules match `folded`."""

    def __init__(self, text: str) -> None:
        self.text = unicodedata.normalize("NFC", text)
        found = [(match, word) for match in _WORD.finditer(self.text) if (word := _fold_word(match[0]))]
        self.words = [word for _match, word in found]
        self.folded = "".join(f"{word} " for word in self.words)
        self._spans = [match.span() for match, _word in found]
        self._offsets = list(accumulate((len(word) + 1 for word in self.words), initial=0))
        self._indexes = {offset: index for index, offset in enumerate(self._offsets)}

    def match(self, template: str, start: int = 0) -> re.Match[str] | None:
        return rule(template).match(self.folded, self._offsets[start])

    def fullmatch(self, template: str) -> re.Match[str] | None:
        return rule(template).fullmatch(self.folded)

    def search(self, template: str) -> re.Match[str] | None:
        return next(filter(None, (self.match(template, start) for start in range(len(self.words)))), None)

    def end(self, found: re.Match[str]) -> int:
        return self._indexes[found.end()]

    def typed(self, start: int, end: int) -> str:
        return self.text[self._spans[start][0] : self._spans[end - 1][1]] if start < end else ""

    def part(self, found: re.Match[str], name: str | int = 0) -> str:
        """What a named part of a rule matched, as it was typed."""
        if isinstance(name, str) and not found.groupdict().get(name):
            return ""
        return self.typed(self._indexes[found.start(name)], self._indexes[found.end(name)])

    def touches_previous(self, index: int) -> bool:
        return 0 < index < len(self.words) and not any(
            map(str.isspace, self.text[self._spans[index - 1][1] : self._spans[index][0]])
        )


@cache
def rule(template: str) -> re.Pattern[str]:
    return re.compile(_expand(template))


def plain_words(text: str) -> Name:
    return tuple(word.replace("à", "a") for word in Words(text).words if word.isalnum())


def read_count(text: str) -> int | None:
    word = fold(text)
    return int(word) if word.isdecimal() and len(word) < 10 else COUNTS.get(word)


def _expand(template: str) -> str:
    def expand(found: re.Match[str]) -> str:
        return f"(?P<{found[1]}>{_named(found[2])})" if found[1] else f"(?:{_named(found[2])})"

    return _REFERENCE.sub(expand, template.replace(" ", ""))


@cache
def _named(name: str) -> str:
    if name in _PARTS:
        return _expand(_PARTS[name])
    phrases = {Words(phrase).folded for phrase in PHRASES[name]}
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))


@lru_cache(maxsize=1024)
def _fold_word(word: str) -> str:
    """`à pique` is a suit, and `a pique` the ace."""
    if word in ("à", "À", "…"):
        return word.lower()
    return "".join(fold(word.translate(_SAME_SIGN)).split())
