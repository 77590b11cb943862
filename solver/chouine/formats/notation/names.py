"""Learns who plays: from the `players` line, from `Anne contre Bruno`, or from those given a hand or the deal."""

import re
from collections.abc import Sequence

from chouine.formats.json.start import read_names
from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import Name, plain_words, words_of
from chouine.formats.notation.lexicon import NOT_KNOWN
from chouine.formats.notation.name_lists import is_a_name, read_name_list
from chouine.formats.notation.players import Players, means_nobody
from chouine.formats.notation.results import read_result
from chouine.formats.notation.statements import Line, is_a_result
from chouine.game.cards import TABLE_SIZES, hand_size
from chouine.game.wording import Names
from chouine.text.errors import ChouineError, InvalidInputError, quote, unknown_value
from chouine.text.languages import _

_OF_A_RESULT = "<wins> | <loses> | <drawn> | <aside> | <whole> | <chouine>"
_UNNAMED = Players(None)  # only to tell `me` and the like from names
_CAPITALISED = re.compile(r"\b[A-ZÀ-Ý][\w'’-]*(?: [A-ZÀ-Ý][\w'’-]*)*")


def is_left_open(value: str) -> bool:
    """`?`, or words to that effect."""
    return (not value.strip("?. ") and "?" in value) or " ".join(plain_words(value)) in NOT_KNOWN


def names_given(line: Line) -> Names | None:
    """Those of a line that names or counts the players. An empty one stands for the writer."""
    count = int(line.who) if line.key == "players" and line.who else None
    if line.key == "players" and line.value and not is_left_open(line.value):
        return read_name_list(line.value, count).names
    if count not in (None, *TABLE_SIZES):
        raise unknown_value(count, TABLE_SIZES, "players")
    if count in TABLE_SIZES[1:]:
        return ("",) * (count or 0)
    return read_names(line.names, len(line.names)) if line.key == "versus" else None


def read_players(lines: Sequence[Line], writer: str, faults: Faults) -> Players:
    """`writer` is whoever `me` was in the other deals of the file, if that is known."""
    said_so = [line.value for line in lines if line.key == "writer"]
    writer, counted = next(iter(said_so), writer), None
    for line in lines:
        if line.key == "players":
            with faults.at(line.number):
                if any(given := names_given(line) or ()):
                    _warn_of_joined_names(given, line, lines, faults)
                    return Players(given, plain_words(writer))
                counted = counted or given
    owners = [line.who for line in lines if line.key in ("hands", "named") and not line.is_sentence]
    others = [line.value for line in lines if line.key in ("dealer", "winner") and not line.is_sentence]
    learned = _strangers([*said_so, *owners, *others])
    said = [line.value for line in lines if line.key == "dealer" and line.is_sentence and is_a_name(line.value)]
    for line in lines:
        if line.key == "versus" and (names := names_or_none(line)):
            mine = writer or next(iter(_strangers(learned, Players(names))), "")
            players = Players(read_names([names[0] or mine, *names[1:]], len(names)), plain_words(writer))
            if not learned or any(players.find(name) is not None for name in (*learned, *said)):
                _warn_of_joined_names(players.given or (), line, lines, faults)
                return players  # or else these were two clubs, say
    if names := _names_in_passing(lines, learned, faults):
        return Players(names, plain_words(writer))
    if (seats := _seats_by_hands(lines)) != len(counted or ()) and counted:
        return Players(counted)
    if seats:
        holders = _strangers(owners, Players(("",) * seats))
        with faults.at(lines[0].number):
            if holders and len(holders) != seats:
                raise InvalidInputError(
                    "missing_key", _("name the players in order, as in players: Anne, Bruno, Chloé")
                )
            return Players(read_names(holders, seats) or ("",) * seats)
    learned = learned if len(learned) > 1 else _strangers([*learned, *said])
    if not learned:
        return Players(None)
    first, second, *_others = (*learned, "")
    if len(learned) == 1 and first not in (*said_so, *owners[:1]):
        first, second = second, first  # whoever else writes the record is `me`
    with faults.at(lines[0].number):
        return Players(read_names([first, second]))
    return Players(None)


def _warn_of_joined_names(names: Names, naming: Line, lines: Sequence[Line], faults: Faults) -> None:
    """After `contre Gérard Momo`, a record that speaks of Gérard here and of Momo there may mean two players."""
    for name in () if all(names) else (name for name in names if len(name.split()) > 1):
        ends = {*plain_words(name)[:1], *plain_words(name)[-1:]}
        mentions = [ends.intersection(plain_words(line.source)) for line in lines if line is not naming]
        if len(ends) > 1 and all({end} in mentions for end in ends):
            message = _("{name} is read as one player; if these are two, put a comma between them on a players line")
            faults.warn(Place(naming.number), message.format(name=quote(name)))


def _names_in_passing(lines: Sequence[Line], learned: Sequence[str], faults: Faults) -> Names | None:
    """Those of the columns of a table, of a title such as `Anne et Bruno`, or of results with no cards."""
    has_cards = any(line.key in ("turn_up", "hands", "named") or cards_mentioned(line.value) for line in lines)
    for line in lines:
        names = (
            line.names if line.key == "row" or (len(line.names) == 2 and words_of(line.value).search("<and>")) else ()
        )
        if line.key in ("text", "score") and not has_cards and is_a_result(line):
            found = (name for name in _CAPITALISED.findall(line.value) if not words_of(name).match(_OF_A_RESULT))
            names = tuple(found)
            is_told = len(names) in TABLE_SIZES and (result := read_result(line, line.value, Players(names)))
            names = names if is_told and result and result.is_decided else ()
        if len(names) in TABLE_SIZES and _strangers(names) and not _strangers(learned, Players(names)):
            if line.key == "text" and line.names:
                message = _("{value} is read as the players; if it is a title, start it with #")
                faults.warn(Place(line.number), message.format(value=quote(line.source)))
            with faults.at(line.number):
                return read_names(names, len(names))
    return None


def _seats_by_hands(lines: Sequence[Line]) -> int | None:
    """Where no line names the players: how many are dealt three cards, if more than two."""
    hands = [line for line in lines if line.key in ("hands", "named") and not line.is_sentence]
    seats = len({plain_words(line.who) for line in hands})
    return (
        seats if seats in TABLE_SIZES[1:] and all(count_cards(it.value) <= hand_size(seats) for it in hands) else None
    )


def names_or_none(line: Line) -> Names | None:
    try:
        return names_given(line)
    except ChouineError:
        return None


def _strangers(names: Sequence[str], players: Players = _UNNAMED) -> list[str]:
    found: dict[Name, str] = {}
    for name in names:
        is_result = bool(words_of(name).search("<number> <for>? <dash>? <number>"))
        is_no_name = means_nobody(name) or is_left_open(name) or is_result or not plain_words(name)
        if not is_no_name and players.find(name) is None:
            found.setdefault(plain_words(name), name)
    return list(found.values())
