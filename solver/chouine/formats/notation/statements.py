"""Tells what a line is: a header with its label, a header said as a sentence, a break between deals, or other text."""

import re
from dataclasses import dataclass

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.grammar import Name, plain_words, read_count, words_of
from chouine.formats.notation.lexicon import HEADERS, ORDINALS, SEAT_HEADERS, YES_AND_NO
from chouine.formats.notation.name_lists import FULL_STOP, is_a_name, read_meeting
from chouine.game.cards import HAND_SIZE, TABLE_SIZES
from chouine.game.match import BELLE
from chouine.game.rules import OPTIONS, PRESETS

FEWEST_IN_A_LIST = 3  # more cards than a trick has
_LONGEST_LABEL = 3  # in words, where no colon ends it
_NO_COLON_NEEDED = ("dealer", "turn_up", "trump", "talon", "winner", "players")
_VALUES = {*YES_AND_NO, *(str(value).lower() for values in OPTIONS.values() for value in values)}

LABELLED = re.compile(r"([^:=：\t;]*)[:=：\t;](.*)")
NUMBERED = re.compile(r"([0-9]{1,2})[.)]\s")  # as most lines are
_NUMBER = r"(?:\s*(?:n[°o]\.?)?\s*([0-9]{1,3}))?"
_ORDINAL = r"(?:[0-9]{1,3}\s*(?:i?[èe]me|[èe]?re|e|st|nd|rd|th)|premi[èe]re|derni[èe]re|[a-z]+i[èe]me|last|{})\s+"
_ORDINAL = _ORDINAL.replace("{}", "|".join(ORDINALS))
_MANCHE = re.compile(rf"(?:(?:la\s+)?(belle)|({_ORDINAL})?manche{_NUMBER})\s*[,:.\-–—]?\s*", re.IGNORECASE)
_DEAL = re.compile(
    rf"(?P<ordinal>{_ORDINAL})?(?:deal|donne|partie|game){_NUMBER}\s*(?:(?:[:.\-–—]|(?<=[0-9]),|(?=\()|(?P<space>(?<=[0-9])\s))\s*(?P<rest>.*))?",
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
    ("hands", "<who:who> <holds> <colon>? (?P<value>(?=<the>? (?:<card>|<rank>|<kind>)) <word>+)"),
    ("versus", "<opponent> <colon> <value:who>"),
)
_IN_A_SENTENCE = "<deals>|<to_deal>|<dealt_by>|<begins>|<to_play>|<turn_up>|<trumps>|<turns_up>|<holds>|<opponent>"
_START_OF_A_TRICK = "<trick> <number> | <card> (?:<comma>|<dash>|<kind>|<exchanges>|<open> <worth> <close>)* <card>"
_COUNTED = (
    "(?:<table_of> <count:how_many> <players>? | <the>? <before:how_many> <dash>? <players>"
    "| <players> <open> <after:how_many> <close>) (?:(?:<colon>|<dash>|<comma>|<halt>) (?P<value><word>*))?"
)
_SEAT = re.compile(
    r"(?:(?:(?:joueur|joueuse|player)\s*(?:n°\s*)?|[jp](?=[1-4]))(?P<seat>[1-4a-d]|un|deux|trois|quatre)"
    r"|moi|me|joueur|player|nom|name)(?:\s*(?P<colon>[:=\t;]|$)|\s+[-–—]|(?(seat)\s|(?!)))\s*(?P<name>.*)",
    re.IGNORECASE,
)
_OF_PLAY = "<exchanges>|<chouine>|<kind>|<worth>|<wins>|<loses>|<takes>|<ruffs>|<draws>|<announces>|<deals>|<drawn>"
_LENGTHS = (
    ("parties", "(?:<within> | <manches> <winning>? <of>) <most:how_many> <deals_won> <winning>?"),
    ("parties", "<most:how_many> <deals_won> <winning>"),
    ("manches", "(?:<within>|<first_to>) <most:how_many> <manches> <winning>?"),
    ("manches", "<most:how_many> <manches> (?:<winning> | (?=<of><how_many>))"),
    ("manches", "<best_of> <all:how_many> <manches>"),
    ("parties", "<first_to> <most:how_many> (?!<manches>) <deals_won>?"),
    ("parties", "<best_of> <all:how_many> (?!<manches>) <deals_won>?"),
)


@dataclass(slots=True)
class Line:
    """`key` is a header's, `deal` for a break, `text` for play or prose, `row` for a trick from a table, `note` for a
    comment, or `title` and `remark` for words that are passed over only if they cannot matter.
    """

    number: int
    key: str
    value: str = ""
    who: str = ""
    comment: str = ""
    source: str = ""
    is_sentence: bool = False  # and so only prose, if it does not fit
    names: tuple[str, ...] = ()  # that may be those of the players
    guests: tuple[str, ...] = ()  # that may be more of them


def read_statement(number: int, body: str) -> Line:
    if starts_a_trick(body):
        return Line(number, "text", body, source=body)
    for sort in (_sort_break, _sort_rules, _sort_seat, _sort_labelled, _sort_counted):
        if (found := sort(body)) and not (
            found[0] == "note" and words_of(body).match("<event>") and read_meeting(body)
        ):
            return Line(number, *found, source=body)
    if said := _sort_sentence(body):
        names = ("", said[1]) if said[0] == "versus" else ()
        return Line(number, said[0], "" if names else said[1], said[2], source=body, is_sentence=True, names=names)
    if found := _sort_without_colon(body):
        return Line(number, *found, source=body)
    if not cards_mentioned(body) and (met := read_meeting(body)):
        key = "versus" if met.is_stated else "list"
        return Line(number, key, met.aside, source=body, is_sentence=True, names=met.names, guests=met.guests)
    return Line(number, "text", body, source=body)


def starts_a_trick(body: str) -> bool:
    return bool(NUMBERED.match(body) or words_of(body).match(_START_OF_A_TRICK))


def deal_number(line: Line) -> int | None:
    """`Partie 2` and `Deuxième partie` count a deal, and `Dernière partie` with 0. `Manche 2` and `Partie` do not."""
    manche = _MANCHE.match(line.source)
    found = _DEAL.fullmatch(line.source, manche.end() if manche else 0)
    return int(found[2] or _ordinal(found["ordinal"]) or 0) if found and (found["ordinal"] or found[2]) else None


def _ordinal(text: str | None) -> str:
    word = "".join(plain_words(text or ""))
    return str(ORDINALS.get(word) or re.sub("[^0-9]", "", word))


def is_a_result(line: Line) -> bool:
    return _tells_a_result(line.value)


def _tells_a_result(text: str) -> bool:
    return bool(words_of(text).search("<wins> | <loses> | <drawn> | <large_number> <word>{0,3} <large_number>"))


def lengths_in(text: str) -> tuple[dict[str, int], str]:
    """The length of a match that a line gives, as in `en trois points`, and what else it says."""
    line, lengths, used = words_of(text), dict[str, int](), set[int]()
    for key, template in _LENGTHS if line.search("<how_many>") else ():
        if key not in lengths and (found := line.search(template)):
            is_all = "all" in found.groupdict()
            count = read_count(found["all" if is_all else "most"]) or 0
            is_all |= key == "manches" and count == BELLE
            lengths[key] = count // 2 + 1 if is_all else count
            used.update(range(found.start(), found.end()))
    rest = "".join(letter for index, letter in enumerate(line.folded) if index not in used)
    return lengths, "" if words_of(rest).fullmatch("(?:<comma>|<halt>|<colon>|<the>|<we_play>)*") else rest


def _sort_sentence(body: str) -> tuple[str, str, str] | None:
    line = words_of(body.rstrip(" .!"))
    for key, template in _SENTENCES if line.search(_IN_A_SENTENCE) else ():
        if not (found := line.fullmatch(template)):
            continue
        value = line.part(found, "value")
        fits = _is_a_list(value) if key == "hands" else key == "turn_up" or not cards_mentioned(body)
        if fits and (key != "versus" or is_a_name(value)):
            return key, value, line.part(found, "who")
    return None


def _sort_seat(body: str) -> tuple[str, str, str] | None:
    """`Joueur 2 : Bruno`, of which `who` holds the seat; or `moi : Anne`."""
    if not (found := _SEAT.fullmatch(body)):
        return None
    value, seat = FULL_STOP.sub("", found["name"]), (found["seat"] or "").lower()
    name = value.partition("(")[0].strip()
    if not name:
        return ("seat", "", "") if seat and ":" in body else None  # a blank in a form
    if not is_a_name(name) or not (found["colon"] or name[0].isupper()) or (not seat and read_meeting(name)):
        return None
    if count_cards(name) or cards_mentioned(name) or words_of(name).search(_OF_PLAY):
        return None
    return ("seat", value, str((read_count(seat) or "abcd".index(seat) + 1) - 1)) if seat else ("writer", value, "")


def _sort_counted(body: str) -> tuple[str, str, str] | None:
    """`3 joueurs` or `partie à trois`, perhaps with their names. `who` holds the number."""
    found = (line := words_of(body)).fullmatch(_COUNTED)
    count = found and read_count(found["count"] or found["before"] or found["after"])
    names = line.part(found, "value") if found else ""
    is_title = names[:1].islower() and not words_of(names).search("<comma> | <and>")  # `À deux, sous la pluie`
    return ("players", names, str(count)) if count in TABLE_SIZES and not is_title else None


def _sort_rules(body: str) -> tuple[str, str, str] | None:
    """`règles pagat` and `quinte à 100` change the score, so they must not pass for a title."""
    if not words_of(body).search("<rule>"):
        return None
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
    for size in range(1, min(_LONGEST_LABEL, len(body.split())) + 1):
        *label_words, value = body.split(None, size)
        label = " ".join(label_words)
        if cards_mentioned(label):
            return None
        key = HEADERS.get(" ".join(plain_words(label)))
        is_hand = not LABELLED.fullmatch(body) and count_cards(value) == HAND_SIZE
        is_header = key in _NO_COLON_NEEDED and (key != "players" or "," in value)
        is_header |= key in ("parties", "score") and any(map(str.isdecimal, value.split()[:1]))
        if (is_hand or is_header) and (header := _sort_header(label, value)):
            return header
    return None


def _sort_header(label: str, value: str) -> tuple[str, str, str] | None:
    words = plain_words(label)
    if words == ("table",) and value.isdecimal():  # of a tournament
        return "note", "", ""
    if key := HEADERS.get(" ".join(words)):
        first, _space, names = value.partition(" ")
        is_counted = key == "players" and read_count(first) is not None and names[:1] in ("", "(", ":")
        return (key, names.strip("(): "), str(read_count(first))) if is_counted else (key, value, "")
    if words == ("pioche",) and _is_a_list(value):
        return "talon", value, ""
    if owned := _seat_header(label, words):
        key, owner = owned
        if key == "draws":
            return (key, value, owner) if _is_a_list(value) or (owner and value in ("", "?")) else None
        is_title = key == "hands" and owner and value and not (cards_mentioned(value) or count_cards(value))
        return None if is_title else (key, value, owner)
    is_play = any(sign in value for sign in "/|") or words_of(label).match("<trick> | <ordinal> | <last>")
    if words and label[0].isalpha() and not is_play and not words_of(label).search("<holds>") and _is_a_list(value):
        return "named", value, label
    return None


def _is_a_list(text: str) -> bool:
    return count_cards(text) >= FEWEST_IN_A_LIST


def _sort_break(body: str) -> tuple[str, str, str] | None:
    """`who` holds the number of the manche, if the line names one."""
    manche = ""
    if found := _MANCHE.match(body):
        manche, body = str(BELLE) if found[1] else found[3] or _ordinal(found[2]), body[found.end() :]
        if not body:
            return "deal", found[0].strip() if found[2] else "", manche  # `2e manche` may be a title
        if found[1] and found[0].strip()[-1] not in ",:.-–—" and not re.search("[0-9]", body):
            return None  # `Belle partie` is praise
    if (found := _DEAL.fullmatch(body)) and (
        not found["space"] or _tells_a_result(found["rest"]) or read_meeting(found["rest"])
    ):
        return "deal", found["rest"] or "", manche
    return None


def _seat_header(label: str, words: Name) -> tuple[str, str] | None:
    """`hand Anne`, `main d'Anne`, `Anne's hand` and `my hand`, as a key and its owner."""
    if words and words[0] in SEAT_HEADERS:
        return SEAT_HEADERS[words[0]], _OWNER.sub("", "".join(label.split(None, 1)[1:]).strip())
    if words and words[-1] in SEAT_HEADERS:
        return SEAT_HEADERS[words[-1]], _OWNER.sub("", label.rsplit(None, 1)[0])
    return None
