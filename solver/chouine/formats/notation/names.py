"""Learns who plays: from the `players` line, from `Anne contre Bruno`, or from those given a hand or the deal."""

import json
import re
from collections.abc import Sequence

from chouine.formats.json.start import read_names
from chouine.formats.notation.card_lists import count_cards
from chouine.formats.notation.faults import Faults
from chouine.formats.notation.grammar import Name, Words, plain_words, read_count
from chouine.formats.notation.lexicon import NOT_KNOWN
from chouine.formats.notation.players import Players, means_nobody
from chouine.formats.notation.statements import Line
from chouine.game.cards import PARTY_SIZES, TABLE_SIZES, hand_size
from chouine.game.wording import Names
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _

_LISTS = (r"[;\t]", r"[,;\t]")  # the first keeps `Dupont, Anne; Martin, Bruno` two
_BETWEEN_NAMES = (r"\s(?:vs?\.?|versus|against|contre)\s", r"\s(?:and|et|[-–—])\s|[&/]", r"\s")
_AND = r"\s(?:and|et|&)\s"
_PARTICLES = ("de", "du", "la", "le", "d", "l", "van", "von", "me", "moi")


def is_left_open(value: str) -> bool:
    """`?`, or words to that effect."""
    return (not value.strip("?. ") and "?" in value) or " ".join(plain_words(value)) in NOT_KNOWN


def names_given(line: Line) -> Names | None:
    """Those of a line that names the players. An empty one stands for the writer."""
    if line.key == "players" and line.value and not is_left_open(line.value):
        return _read_names(line.value)
    if line.key == "versus" and _is_a_name(line.value) and (not line.who or _is_a_name(line.who)):
        return read_names([line.who, line.value])
    return None


def read_players(lines: Sequence[Line], writer: str, faults: Faults) -> Players:
    """`writer` is whoever `me` was in the other deals of the file, if that is known."""
    for line in lines:
        if line.key == "players":
            with faults.at(line.number):
                if names := names_given(line):
                    return Players(names, plain_words(writer))
    owners = [line.who for line in lines if line.key in ("hands", "named") and not line.is_sentence]
    others = [line.value for line in lines if line.key in ("dealer", "winner") and not line.is_sentence]
    learned = _strangers([*owners, *others], Players(None))
    said = [line.value for line in lines if line.key == "dealer" and line.is_sentence and _is_a_name(line.value)]
    for line in lines:
        if line.key == "versus" and (names := names_or_none(line)):
            mine = writer or next(iter(_strangers(learned, Players(names))), "")
            players = Players(read_names([names[0] or mine, *names[1:]]), plain_words(writer))
            if not learned or any(players.find(name) is not None for name in (*learned, *said)):
                return players  # or else these were two clubs, say
    if seats := _party_size(lines):
        holders = _strangers(owners, Players(("",) * seats))
        with faults.at(lines[0].number):
            if holders and len(holders) != seats:
                raise InvalidInputError(
                    "missing_key", _("name the players in order, as in players: Anne, Bruno, Chloé")
                )
            return Players(read_names(holders, seats) or ("",) * seats)
    learned = learned if len(learned) > 1 else _strangers([*learned, *said], Players(None))
    if not learned:
        return Players(None)
    first, second, *_others = (*learned, "")
    if len(learned) == 1 and first not in owners[:1]:
        first, second = second, first  # whoever else writes the record is `me`
    with faults.at(lines[0].number):
        return Players(read_names([first, second]))
    return Players(None)


def _party_size(lines: Sequence[Line]) -> int | None:
    """Where no line names the players: how many are dealt three cards, if more than two."""
    hands = [line for line in lines if line.key in ("hands", "named") and not line.is_sentence]
    seats = len({plain_words(line.who) for line in hands})
    return seats if seats in PARTY_SIZES and all(count_cards(it.value) <= hand_size(seats) for it in hands) else None


def names_or_none(line: Line) -> Names | None:
    try:
        return names_given(line)
    except ChouineError:
        return None


def _strangers(names: Sequence[str], players: Players) -> list[str]:
    found: dict[Name, str] = {}
    for name in names:
        is_result = bool(Words(name).search("<number> <for>? <dash>? <number>"))
        is_no_name = means_nobody(name) or is_left_open(name) or is_result or not plain_words(name)
        if not is_no_name and players.find(name) is None:
            found.setdefault(plain_words(name), name)
    return list(found.values())


def _is_a_name(text: str) -> bool:
    """Not the start of a title, as in `Une belle partie contre Bruno`."""
    words = re.findall(r"[^\W_]+", text)
    is_capitalised = all(not word[0].islower() or word in _PARTICLES for word in words)
    return (len(words) == 1 or is_capitalised) and not Words(text).match("<not_a_name>(?!<dash>) | <event>")


def _read_names(text: str) -> Names | None:
    if (count := read_count(text)) in PARTY_SIZES and len(plain_words(text)) == 1:
        return ("",) * (count or 0)
    if text.startswith('"'):
        try:
            return _checked(json.loads(f"[{text}]"))
        except (json.JSONDecodeError, RecursionError):
            pass
    for between in _BETWEEN_NAMES[:-1]:
        if [name.count(",") for name in _split(text, between)] == [1, 1]:  # `Dupont, Anne et Martin, Bruno`
            return _checked(_split(text, between))
    for between in (*_LISTS, *_BETWEEN_NAMES):
        names = _split(text, between)
        if between in _LISTS and len(names) > 1 and len(last := _split(names[-1], _AND)) == 2:
            names[-1:] = last  # `Anne, Bruno et Chloé`
        if len(names) == 2 or (len(names) > 2 and between != _BETWEEN_NAMES[-1]):
            return _checked(names)
    message = _("{value} is not a list of names; put a comma between them").format(value=quote(text))
    raise InvalidInputError("syntax", message)


def _split(text: str, between: str) -> list[str]:
    return [name.strip(' \xa0"“”«»,') for name in re.split(between, text, flags=re.IGNORECASE) if name.strip()]


def _checked(names: list[str]) -> Names | None:
    if len(names) > max(TABLE_SIZES):
        message = _("these are {count} names, for at most four players; put a name that holds a comma in double quotes")
        raise InvalidInputError("unsupported", message.format(count=len(names)))
    return read_names(names, max(2, len(names)))
