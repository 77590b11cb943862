"""Judges the words that are neither play nor a header: what could change the deal or its players brings a warning."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import lru_cache

from chouine.formats.notation.card_lists import cards_mentioned
from chouine.formats.notation.grammar import plain_words, words_of
from chouine.formats.notation.lexicon import HEADERS, SEAT_HEADERS
from chouine.formats.notation.name_lists import is_a_name
from chouine.formats.notation.players import Players
from chouine.formats.notation.statements import LABELLED
from chouine.game.rules import OPTIONS
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_LABELS = [*(label for label, key in HEADERS.items() if key not in ("note", "score", "loser")), *SEAT_HEADERS]
_WEIGHTY = (
    "dealer",
    "leader",
    "turn_up",
    "trump",
    "rules",
    "parties",
    "manches",
    "winner",
    "loser",
    "score",
    "players",
)
_KEYWORDS = (*(label for label, key in HEADERS.items() if key in _WEIGHTY), "points", "contre", "abandonne", "gagne")
_RULE_WORDS = ("pagat", *OPTIONS, "cinquante")
_OF_PLAY = "mariage tierce quarteron quinte quarante cinquante soixante trente vingt chouine brisque annonce echange "
_OF_PLAY += "abandonne exchange retourne pioche pique coeur carreau trefle"
_TELLING = "<telling>|<kind>|<worth>|<announces>|<shows>|<exchanges>|<draws>|(?!<club>)<plain_suit>|<turn_up>"
_TELLING += "|<takes> <the> <trumps>"
BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_QUOTED = re.compile(rf'{BRACKETED.pattern}|«[^«»]*»|“[^“”]*”|"[^"]*"')
_BEFORE_A_REMARK = re.compile(r"[,;:\t(]|\s[-–—]\s|\.\s|//")
_LONGEST_REMARK = 40
_LONGEST_HEADER = 5  # in words


def misspelt_header(text: str) -> InvalidInputError | None:
    found = None if text[0].isdigit() else LABELLED.fullmatch(text)
    typed = " ".join(plain_words(found[1][:40])) if found else ""
    for nearest in get_close_matches(typed, _LABELS, n=1, cutoff=0.75):
        message = _("{value} is not understood; did you mean {nearest}? A comment starts with #")
        return InvalidInputError("unknown_key", message.format(value=quote(text), nearest=quote(nearest)))
    return None


def without_remarks(text: str, is_meant: Callable[[str, str], bool]) -> tuple[str, list[str]]:
    """A line, and what it has in brackets that is a question, or not meant as play after the words before."""
    remarks = []

    def take(found: re.Match[str]) -> str:
        inside = found[0][1:-1].strip()
        is_question = inside.endswith("?") and bool(plain_words(inside)) and not cards_mentioned(inside)
        if (found.start() == 0 and inside.isdecimal()) or (
            not is_question and is_meant(text[: found.start()], found[0])
        ):
            return found[0]
        remarks.append(inside)
        return " "

    return _QUOTED.sub(take, text), remarks


def closing_remarks(text: str) -> Iterator[tuple[str, str]]:
    """The ways to cut harmless words from the end of a line, as in `7♣ 8♣, pas de chance`."""
    for cut in list(_BEFORE_A_REMARK.finditer(text))[:-3:-1]:
        remark = text[cut.end() :].strip()
        if any(len(word) > 3 for word in plain_words(remark)) and not could_matter(remark):
            yield text[: cut.start()], remark


def could_matter(remark: str) -> bool:
    """Whether a remark on the play may tell a move, a misspelt one too, or something else that changes the deal."""
    line, words = words_of(remark), plain_words(remark)
    if remark == "*" or (0 < len("".join(words)) < 3 and words[0] not in ("ok", "oh")):  # an abbreviation
        return True
    numbers = sum(word.isdecimal() and len(word) < 4 for word in words) - bool(line.search("<when>"))
    if numbers > 0 or cards_mentioned(remark, misspelt=True) or line.search(_TELLING) or _tells_the_dealer(remark):
        return True
    is_misspelt = any(get_close_matches(word[:40], _OF_PLAY.split(), 1, 0.8) for word in words[:_LONGEST_REMARK])
    return is_misspelt or mentions_rules(remark)


def _tells_the_dealer(text: str) -> bool:
    line = words_of(text)
    verbs = (at for at in range(1, len(line.words)) if line.match("<deals>|<begins>", at))
    named = (line.typed(at - 1, at).istitle() and is_a_name(line.words[at - 1]) for at in verbs)
    return bool(line.search("<whoever> (?:<deals>|<begins>) | <dealt_by> | <to_deal>")) or any(named)


def may_be_a_value(heading: str, rest: str) -> bool:
    """`Donne : Bruno` may name the dealer, and `partie : 3` the length of a match."""
    is_a_name = plain_words(heading)[:1] == ("donne",) and rest.istitle()
    return is_a_name or bool(words_of(rest).fullmatch("<word>? <number>"))


def mentions_rules(text: str) -> bool:
    return any(_is_near(word, _RULE_WORDS) for word in plain_words(text)[:_LONGEST_REMARK])


def title_could_matter(text: str, players: Players) -> bool:
    """Whether a title may have been meant to tell something of the deal, or to name its unnamed players."""
    line = words_of(text)
    if cards_mentioned(text, misspelt=True) or mentions_rules(text) or _tells_the_dealer(text):
        return True
    others = (
        line.end(found)
        for at in range(len(line.words))
        if (found := line.match("<versus>|<with>|<colon> (?=<word>(?!<word>))", at))
    )
    if not players.names and any(line.typed(at, at + 1).istitle() for at in others if at < len(line.words)):
        return True
    return bool(line.search("(?!<the>) <how_many> (?:<deals_won>|<manches>) | <wins> | <loses> | <turn_up>"))


def looks_meant(text: str, players: Players, *, is_among_headers: bool) -> bool:
    """A short line may also be a header that was mistyped."""
    words = plain_words(text)
    if title_could_matter(text, players):
        return True
    if len(words) > _LONGEST_HEADER or words_of(text).search("<when>"):
        return False
    is_counted = len(words) < _LONGEST_HEADER - 1 and words_of(text).search("(?!<the>) <how_many> | <number>")
    is_said = words_of(text).search("<deals> | <begins> | <wins> | <loses> | <versus>") and len(words) < _LONGEST_HEADER
    is_about_one = players.are_mentioned(text) and len(words) < _LONGEST_HEADER
    return bool(
        is_among_headers or is_counted or is_said or is_about_one or any(_is_near(word, _KEYWORDS) for word in words)
    )


def kept_as_comment(text: str) -> str:
    message = _("{value} is not understood, and is kept as a comment; if it is one, start it with #")
    return message.format(value=quote(text))


@lru_cache(maxsize=1024)
def _is_near(word: str, known: tuple[str, ...]) -> bool:
    return word != "partie" and bool(get_close_matches(word[:40], known, n=1, cutoff=0.78))
