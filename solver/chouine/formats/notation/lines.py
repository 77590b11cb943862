"""Sorts the lines of a text into headers, breaks between deals, tricks and comments."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import chain

from chouine.formats.notation.words import Words, at_line, cards_mentioned, count_cards, plain_words, split_words
from chouine.game.cards import HAND_SIZE
from chouine.game.match import BELLE
from chouine.game.rules import OPTIONS, PRESETS
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

LONGEST_LINE = 2000
MOST_CHARACTERS = 100_000  # outside comments; a deal takes about 400
MOST_LINES = 5000
FEWEST_IN_A_LIST = 3  # more cards than a trick has
_LONGEST_LABEL = 3  # in words, where no colon ends it

_HEADERS = {
    "players": "players, player names, names, joueurs, joueuses, noms",
    "rules": "rules, rule, variant, regles, regle, variante",
    "parties": "parties, parties gagnantes, deals to win, first to",
    "manches": "manches, manches gagnantes, manches to win",
    "dealer": "dealer, dealt by, donneur, donneuse",
    "leader": "leader, lead, leads, entame",
    "turn_up": "turn up, turnup, upcard, retourne",
    "trump": "trump, trumps, atout, atouts",
    "talon": "talon, stock",
    "played": "played, jouees, cartes jouees",
    "points": "points",
    "trick": "table, on the table, sur la table",
    "chouine": "chouine won by, chouine gagnee par",
    "winner": "winner, won by, gagnant, gagnante, vainqueur",
    "note": "title, titre, date, time, heure, place, lieu, site, club, event, tournament, tournoi, concours, round, "
    "tour, match, note, notes, comment, commentaire, result, resultat, score, total, source",
}
_SEAT_HEADERS = {
    "hands": "hand, cards, main, cartes, jeu",
    "draws": "draws, pioches",
    "announced": "announced, annonces",
    "shown": "shown, montrees",
}
_KEYS = {tuple(words.split()): key for key, spelled in _HEADERS.items() for words in spelled.split(", ")}
_SEAT_KEYS = {word: key for key, spelled in _SEAT_HEADERS.items() for word in spelled.split(", ")}
_NO_COLON_NEEDED = ("dealer", "turn_up", "trump", "talon", "winner")
_VALUES = {"yes", "no", "oui", "non", *(str(value).lower() for values in OPTIONS.values() for value in values)}

_HEADER = re.compile(r"([^:=：\t;]*)[:=：\t;](.*)")
_QUOTED_PAIR = re.compile(r'[^#"]*"(?:[^"\\]|\\.)*"\s*,\s*"(?:[^"\\]|\\.)*"')
_NUMBER = r"(?:\s*(?:n[°o]\.?)?\s*([0-9]{1,3}))?"
_MANCHE = re.compile(rf"(?:(?:la\s+)?(belle)|manche{_NUMBER})\s*[,:.\-–—]?\s*", re.IGNORECASE)
_ORDINAL = (
    r"(?:[0-9]{1,3}\s*(?:i?[èe]me|[èe]?re|e|st|nd|rd|th)|premi[èe]re|seconde?|derni[èe]re|[a-z]+i[èe]me"
    r"|first|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last)\s+"
)
_DEAL = re.compile(
    rf"(?P<ordinal>{_ORDINAL})?(?:deal|donne|partie|game){_NUMBER}\s*(?:(?:[:.\-–—]|(?<=[0-9]),|(?=\())\s*(?P<rest>.*))?",
    re.IGNORECASE,
)
_OWNER = re.compile(r"^(?:(?:of|for|de|du|pour)\s+)?(?:the\s+|[dl]['’]\s*)?|['’]s$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    """`key` is a header's, `deal` for a break, `text` for a trick or a title, or `note` for a comment."""

    number: int
    key: str
    value: str = ""
    who: str = ""
    comment: str = ""
    source: str = ""


def split_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    characters = 0
    for number, whole in enumerate(text.rstrip("\x1a\0").splitlines(), start=1):
        body, comment = _without_comment(whole.strip())
        with at_line(number):
            characters += len(body)
            if len(body) > LONGEST_LINE or characters > MOST_CHARACTERS or len(lines) >= MOST_LINES:
                raise InvalidInputError("too_large", _("this is far longer than any deal needs"))
        key, value, who = _sort(body) if body else ("note", "", "")
        if key == "note":
            value = body
        if body or comment:
            lines.append(Line(number, key, value, who, comment, body))
    return lines


def counts_a_deal(line: Line) -> bool:
    """`Partie 2` and `Deuxième partie` do. `Manche 2` and `Partie : amicale` may be followed by such a line."""
    manche = _MANCHE.match(line.source)
    found = _DEAL.fullmatch(line.source, manche.end() if manche else 0)
    return bool(found and (found["ordinal"] or found[2]))


def nearest_header(line: Line) -> str | None:
    """The header that a line which is none may have been meant as."""
    found = _HEADER.fullmatch(line.source)
    known = [" ".join(words) for words, key in _KEYS.items() if key != "note"]
    typed = " ".join(plain_words(found[1][:40])) if found else ""
    return next(iter(get_close_matches(typed, chain(known, _SEAT_KEYS), n=1, cutoff=0.75)), None)


def unknown_header(line: Line, nearest: str) -> InvalidInputError:
    message = _("{value} is not understood; did you mean {nearest}? A comment starts with #")
    return InvalidInputError("unknown_key", message.format(value=quote(line.source), nearest=quote(nearest)))


def _without_comment(line: str) -> tuple[str, str]:
    if line.startswith("//"):
        return "", line[2:].strip()
    quoted = _QUOTED_PAIR.match(line)
    start = quoted.end() if quoted else 0
    body, _mark, comment = line[start:].partition("#")
    # Spreadsheets pad a row with empty cells, and people underline and frame their headings.
    body = (line[:start] + body).strip(" \t\xa0;,=*_~-–—•")
    return (body if split_words(body) else ""), comment.strip()


def _sort(body: str) -> tuple[str, str, str]:
    if sorted_as_break := _sort_break(body):
        return sorted_as_break
    if _states_rules(plain_words(body)):
        return "rules", " ".join(_rule_words(plain_words(body))), ""
    found = _HEADER.fullmatch(body)
    if found and (header := _sort_header(found[1].strip(), found[2].strip(" \t\xa0;:"))):
        return header
    for size in range(1, _LONGEST_LABEL + 1):
        *label_words, value = body.split(None, size)
        label = " ".join(label_words)
        is_hand = not found and count_cards(value) == HAND_SIZE and not cards_mentioned(label)
        if (is_hand or _KEYS.get(plain_words(label)) in _NO_COLON_NEEDED) and (header := _sort_header(label, value)):
            return header
    return "text", body, ""


def _rule_words(words: Words) -> Words:
    return tuple(word for word in words if _KEYS.get((word,)) != "rules" and word not in ("a", "at", "de"))


def _states_rules(words: Words) -> bool:
    """`règles pagat` and `quinte à 100` change the score, so they must not pass for a title."""
    stated = _rule_words(words)
    if len(stated) == 1:
        return stated[0] in PRESETS and _KEYS.get(words[:1]) == "rules"
    return len(stated) == 2 and stated[0] in OPTIONS and stated[1] in _VALUES


def _sort_header(label: str, value: str) -> tuple[str, str, str] | None:
    words, is_list = plain_words(label), count_cards(value) >= FEWEST_IN_A_LIST
    if words == ("table",) and value.isdecimal():  # of a tournament
        return "note", "", ""
    if words in _KEYS:
        return _KEYS[words], value, ""
    if words == ("pioche",) and is_list:
        return "talon", value, ""
    if owned := _seat_header(label, words):
        key, owner = owned
        if key == "draws":
            return (key, value, owner) if is_list else None
        is_title = key == "hands" and owner and value and not (count_cards(value) or cards_mentioned(value))
        return None if is_title else (key, value, owner)
    if is_list and words and label[0].isalpha() and not any(sign in value for sign in "/|"):
        return "named", value, label
    return None


def _sort_break(body: str) -> tuple[str, str, str] | None:
    """`who` holds the number of the manche, if the line names one."""
    manche = ""
    if found := _MANCHE.match(body):
        manche, body = str(BELLE) if found[1] else found[2] or "", body[found.end() :]
        if not body:
            return "deal", "", manche
    if found := _DEAL.fullmatch(body):
        return "deal", found["rest"] or "", manche
    return None


def _seat_header(label: str, words: Words) -> tuple[str, str] | None:
    """`hand Anne`, `main d'Anne`, `Anne's hand` and `my hand`, as a key and its owner."""
    if words and words[0] in _SEAT_KEYS:
        return _SEAT_KEYS[words[0]], _OWNER.sub("", "".join(label.split(None, 1)[1:]).strip())
    if words and words[-1] in _SEAT_KEYS:
        return _SEAT_KEYS[words[-1]], _OWNER.sub("", label.rsplit(None, 1)[0])
    return None
