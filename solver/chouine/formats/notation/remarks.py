"""Judges a line that is neither play nor a header, so that a mistyped one never passes for a comment."""

import re
from difflib import get_close_matches

from chouine.formats.notation.card_lists import cards_mentioned
from chouine.formats.notation.grammar import Words, plain_words
from chouine.formats.notation.lexicon import HEADERS, PHRASES, SEAT_HEADERS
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
_KEYWORDS = [*(label for label, key in HEADERS.items() if key in _WEIGHTY), "points", "contre", "abandonne", "gagne"]
_RULE_WORDS = ["pagat", *OPTIONS, "cinquante"]
_OF_PLAY = [word for name in ("kind", "worth", "exchanges", "chouine", "draws", "plain_suit") for word in PHRASES[name]]
_BRACKETED = re.compile(r"\(([^()]*)\)")
_LONGEST_REMARK = 40
_LONGEST_HEADER = 5  # in words


def misspelt_header(text: str) -> InvalidInputError | None:
    found = None if text[0].isdigit() else LABELLED.fullmatch(text)
    typed = " ".join(plain_words(found[1][:40])) if found else ""
    for nearest in get_close_matches(typed, _LABELS, n=1, cutoff=0.75):
        message = _("{value} is not understood; did you mean {nearest}? A comment starts with #")
        return InvalidInputError("unknown_key", message.format(value=quote(text), nearest=quote(nearest)))
    return None


def without_remarks(text: str) -> tuple[str, list[str]]:
    """A line of play, and its remarks in brackets, which hold nothing like a card, a number or an announcement."""
    remarks = []

    def take(found: re.Match[str]) -> str:
        words = plain_words(found[1])
        if len(words) > _LONGEST_REMARK or cards_mentioned(found[1], misspelt=True) or re.search("[0-9]", found[1]):
            return found[0]
        if all(len(word) < 4 for word in words) or any(_is_near(word, _OF_PLAY) for word in words):
            return found[0]
        remarks.append(found[1].strip())
        return " "

    return _BRACKETED.sub(take, text), remarks


def may_be_a_value(heading: str, rest: str) -> bool:
    """`Donne : Bruno` may name the dealer, and `partie : 3` the length of a match."""
    is_a_name = plain_words(heading)[:1] == ("donne",) and rest.istitle()
    return is_a_name or bool(Words(rest).fullmatch("<word>? <number>"))


def mentions_rules(text: str) -> bool:
    return any(_is_near(word, _RULE_WORDS) for word in plain_words(text)[:_LONGEST_REMARK])


def looks_meant(text: str, players: Players, *, is_among_headers: bool) -> bool:
    """Whether a title or a closing remark may have been meant to say something about the deal."""
    words = plain_words(text)
    if cards_mentioned(text, misspelt=True) or mentions_rules(text):
        return True
    if len(words) > _LONGEST_HEADER:
        return bool(Words(text).search("(?!<the>) <how_many> (?:<deals_won>|<manches>) | <wins> | <loses> | <turn_up>"))
    if Words(text).search("<date>"):
        return False
    is_counted = len(words) < _LONGEST_HEADER - 1 and Words(text).search("(?!<the>) <how_many> | <number>")
    is_said = Words(text).search("<deals> | <begins> | <wins> | <loses> | <versus>") and len(words) < _LONGEST_HEADER
    is_about_one = players.are_mentioned(text) and len(words) < _LONGEST_HEADER
    return bool(
        is_among_headers or is_counted or is_said or is_about_one or any(_is_near(word, _KEYWORDS) for word in words)
    )


def kept_as_comment(text: str) -> str:
    message = _("{value} is not understood, and is kept as a comment; if it is one, start it with #")
    return message.format(value=quote(text))


def _is_near(word: str, known: list[str]) -> bool:
    return word != "partie" and bool(get_close_matches(word[:40], known, n=1, cutoff=0.78))
