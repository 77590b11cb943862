"""Tells what a line is: a header with its label, a header said as a sentence, a break between deals, or other text."""

import re
from dataclasses import dataclass, replace

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.grammar import Name, Words, plain_words, read_count
from chouine.formats.notation.lexicon import HEADERS, ORDINALS, SEAT_HEADERS, YES_AND_NO
from chouine.game.cards import HAND_SIZE
from chouine.game.match import BELLE
from chouine.game.rules import OPTIONS, PRESETS

FEWEST_IN_A_LIST = 3  # more cards than a trick has
_LONGEST_LABEL = 3  # in words, where no colon ends it
_NO_COLON_NEEDED = ("dealer", "turn_up", "trump", "talon", "winner", "players")
_VALUES = {*YES_AND_NO, *(str(value).lower() for values in OPTIONS.values() for value in values)}

LABELLED = re.compile(r"([^:=：\t;]*)[:=：\t;](.*)")
_NUMBERED = re.compile(r"[0-9]{1,2}[.)]\s")  # as most lines are
_NUMBER = r"(?:\s*(?:n[°o]\.?)?\s*([0-9]{1,3}))?"
_ORDINAL = r"(?:[0-9]{1,3}\s*(?:i?[èe]me|[èe]?re|e|st|nd|rd|th)|premi[èe]re|derni[èe]re|[a-z]+i[èe]me|last|{})\s+"
_ORDINAL = _ORDINAL.replace("{}", "|".join(ORDINALS))
_MANCHE = re.compile(rf"(?:(?:la\s+)?(belle)|({_ORDINAL})?manche{_NUMBER})\s*[,:.\-–—]?\s*", re.IGNORECASE)
_DEAL = re.compile(
    rf"(?P<ordinal>{_ORDINAL})?(?:deal|donne|partie|game){_NUMBER}\s*(?:(?:[:.\-–—]|(?<=[0-9]),|(?=\())\s*(?P<rest>.*))?",
    re.IGNORECASE,
)
_OWNER = re.compile(
    r"(?:de d[ée]part|initiale?|starting|opening)\s*|^(?:(?:of|for|de|du|pour)\s+)?(?:the\s+|[dl]['’]\s*)?|['’]s$",
    re.IGNORECASE,
)

# Each gives the `value` of a header, and perhaps `who` it is about.
_SENTENCES = (
    ("dealer", "<it_is>? <value:who> <deals>"),
    ("dealer", "(?:<it_is>? <for>) <value:who> <to_deal>"),
    ("dealer", "<dealt_by> <value:who>"),
    ("leader", "<it_is>? <value:who> <begins>"),
    ("leader", "(?:<it_is>? <for>) <value:who> <to_play>"),
    ("turn_up", "(?:<the>? (?:<turn_up>|<trumps>) <is> | <who:who> <turns_up>) <the>? <value:card>"),
    ("hands", "<who:who> <holds> <colon>? (?P<value>(?:<card> (?:<comma>|<pause>)?){3,5})"),
    (
        "versus",
        "(?:<word>+ <colon> | <event>? <opening>) (?:<who:who>)?? <versus> <value:who> (?:<aside_from> <word>+)?",
    ),
    ("pair", "<who:who> <beside> <value:who>"),
    ("versus", "<opponent> <colon> <value:who>"),
)
_LENGTHS = (
    ("parties", "(?:<within> | <manches> <winning>? <of>) <most:how_many> <deals_won> <winning>?"),
    ("parties", "<most:how_many> <deals_won> <winning>"),
    ("manches", "(?:<within>|<first_to>) <most:how_many> <manches> <winning>?"),
    ("manches", "<most:how_many> <manches> (?:<winning> | (?=<of><how_many>))"),
    ("manches", "<best_of> <all:how_many> <manches>"),
    ("parties", "<first_to> <most:how_many> (?!<manches>) <deals_won>?"),
    ("parties", "<best_of> <all:how_many> (?!<manches>) <deals_won>?"),
)


@dataclass(frozen=True, slots=True)
class Line:
    """`key` is a header's, `deal` for a break, `text` for play or prose, or `note` for a comment."""

    number: int
    key: str
    value: str = ""
    who: str = ""
    comment: str = ""
    source: str = ""
    is_sentence: bool = False  # and so only prose, if it does not fit


def read_statement(number: int, body: str) -> Line:
    if _NUMBERED.match(body):
        return Line(number, "text", body, source=body)
    for sort in (_sort_break, _sort_rules, _sort_labelled):
        if (found := sort(body)) and not (found[0] == "note" and Words(body).match("<event> <colon> <who> <versus>")):
            return Line(number, *found, source=body)
    said = _sort_sentence(body)
    if not said and (found := _sort_without_colon(body)):
        return Line(number, *found, source=body)
    line = Line(number, "text", body, source=body)
    return replace(line, key=said[0], value=said[1], who=said[2], is_sentence=True) if said else line


def counts_a_deal(line: Line) -> bool:
    """`Partie 2` and `Deuxième partie` do. `Manche 2` and `Partie : amicale` may be followed by such a line."""
    manche = _MANCHE.match(line.source)
    found = _DEAL.fullmatch(line.source, manche.end() if manche else 0)
    return bool(found and (found["ordinal"] or found[2]))


def is_a_result(line: Line) -> bool:
    return bool(Words(line.value).search("<wins> | <loses> | <drawn>"))


def lengths_in(text: str) -> tuple[dict[str, int], str]:
    """The length of a match that a line gives, as in `en trois points`, and what else it says."""
    line, lengths, used = Words(text), dict[str, int](), set[int]()
    for key, template in _LENGTHS if line.search("<how_many>") else ():
        if key not in lengths and (found := line.search(template)):
            is_all = "all" in found.groupdict()
            count = read_count(found["all" if is_all else "most"]) or 0
            is_all |= key == "manches" and count == BELLE
            lengths[key] = count // 2 + 1 if is_all else count
            used.update(range(found.start(), found.end()))
    rest = "".join(letter for index, letter in enumerate(line.folded) if index not in used)
    return lengths, "" if Words(rest).fullmatch("(?:<comma>|<halt>|<colon>|<the>|<we_play>)*") else rest


def _sort_sentence(body: str) -> tuple[str, str, str] | None:
    line = Words(body.rstrip(" .!"))
    for key, template in _SENTENCES:
        if (found := line.fullmatch(template)) and (key in ("turn_up", "hands") or not cards_mentioned(body)):
            return key, line.part(found, "value"), line.part(found, "who")
    return None


def _sort_rules(body: str) -> tuple[str, str, str] | None:
    """`règles pagat` and `quinte à 100` change the score, so they must not pass for a title."""
    words = rule_words(body)
    stated = tuple(word for word in words if HEADERS.get(word) != "rules")
    is_preset = bool(stated) and stated[0] in PRESETS and HEADERS.get(words[0]) == "rules"
    is_preset &= not LABELLED.fullmatch(body)
    is_option = len(stated) == 2 and stated[0] in OPTIONS and stated[1] in _VALUES
    return ("rules", " ".join(stated), "") if is_preset or is_option else None


def rule_words(text: str) -> Name:
    """With the name of each option as one word."""
    words = " ".join(plain_words(text))
    for option in OPTIONS:
        words = words.replace(option.replace("_", " "), option)
    idle = ("a", "at", "de", "du", "la", "vaut", "points", "pts", "et", "and", "avec", "with", "on", "joue")
    return tuple({"cent": "100", "cinquante": "50"}.get(word, word) for word in words.split() if word not in idle)


def _sort_labelled(body: str) -> tuple[str, str, str] | None:
    found = LABELLED.fullmatch(body)
    return found and _sort_header(found[1].strip(), found[2].strip(" \t\xa0;:"))


def _sort_without_colon(body: str) -> tuple[str, str, str] | None:
    for size in range(1, _LONGEST_LABEL + 1):
        *label_words, value = body.split(None, size)
        label = " ".join(label_words)
        key = HEADERS.get(" ".join(plain_words(label)))
        is_hand = not LABELLED.fullmatch(body) and count_cards(value) == HAND_SIZE and not cards_mentioned(label)
        is_header = key in _NO_COLON_NEEDED and (key != "players" or "," in value)
        is_header |= key in ("parties", "score") and any(map(str.isdecimal, value.split()[:1]))
        if (is_hand or is_header) and (header := _sort_header(label, value)):
            return header
    return None


def _sort_header(label: str, value: str) -> tuple[str, str, str] | None:
    words, is_list = plain_words(label), count_cards(value) >= FEWEST_IN_A_LIST
    if words == ("table",) and value.isdecimal():  # of a tournament
        return "note", "", ""
    if key := HEADERS.get(" ".join(words)):
        return key, value, ""
    if words == ("pioche",) and is_list:
        return "talon", value, ""
    if owned := _seat_header(label, words):
        key, owner = owned
        if key == "draws":
            return (key, value, owner) if is_list or (owner and value in ("", "?")) else None
        is_title = key == "hands" and owner and value and not (count_cards(value) or cards_mentioned(value))
        return None if is_title else (key, value, owner)
    is_play = any(sign in value for sign in "/|") or Words(label).match("<trick> | <ordinal> | <last>")
    if is_list and words and label[0].isalpha() and not is_play and not Words(label).search("<holds>"):
        return "named", value, label
    return None


def _sort_break(body: str) -> tuple[str, str, str] | None:
    """`who` holds the number of the manche, if the line names one."""
    manche = ""
    if found := _MANCHE.match(body):
        ordinal = "".join(plain_words(found[2] or ""))
        number = found[3] or ORDINALS.get(ordinal) or re.sub("[^0-9]", "", ordinal)
        manche, body = str(BELLE if found[1] else number), body[found.end() :]
        if not body:
            return "deal", found[0].strip() if found[2] else "", manche  # `2e manche` may be a title
        if found[1] and found[0].strip()[-1] not in ",:.-–—" and not re.search("[0-9]", body):
            return None  # `Belle partie` is praise
    if found := _DEAL.fullmatch(body):
        return "deal", found["rest"] or "", manche
    return None


def _seat_header(label: str, words: Name) -> tuple[str, str] | None:
    """`hand Anne`, `main d'Anne`, `Anne's hand` and `my hand`, as a key and its owner."""
    if words and words[0] in SEAT_HEADERS:
        return SEAT_HEADERS[words[0]], _OWNER.sub("", "".join(label.split(None, 1)[1:]).strip())
    if words and words[-1] in SEAT_HEADERS:
        return SEAT_HEADERS[words[-1]], _OWNER.sub("", label.rsplit(None, 1)[0])
    return None
