"""Reads the values of header lines: those of the whole text, and those that set up a deal."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from chouine.formats.json.record import read_record
from chouine.formats.json.rules import read_rules
from chouine.formats.json.start import read_names
from chouine.formats.notation.lines import Line
from chouine.formats.notation.trick_line import TrickLine
from chouine.formats.notation.words import NOBODY, Players, at_line, count_cards, located, place, plain_words
from chouine.game.cards import HAND_SIZE, UNKNOWN, Cards
from chouine.game.position import Position
from chouine.game.rules import OPTIONS, Rules
from chouine.game.spelling import Speller
from chouine.game.wording import Names
from chouine.text.errors import AmbiguousInputError, ChouineError, InvalidInputError, quote
from chouine.text.languages import _

_BETWEEN_NAMES = (r"[,;\t]", r"\s(?:vs?\.?|versus|against|contre)\s", r"\s(?:and|et|[-–—])\s|[&/]", r"\s")
_SEAT_KEYS = ("hands", "draws", "announced", "shown")


def read_players(lines: Sequence[Line]) -> Players:
    """From the `players` line, or else from those who are given a hand or the deal."""
    names = None
    for line in lines:
        if line.key == "players":
            with at_line(line.number):
                if names not in (None, found := _read_names(line.value)):
                    raise given_twice(line)
                names = found
    if names:
        return Players(names)
    nobody, learned = Players(None), dict[tuple[str, ...], str]()
    owners = [line.who for line in lines if line.key in ("hands", "named")]
    for name in (*owners, *(line.value for line in lines if line.key in ("dealer", "winner"))):
        if plain_words(name) not in (*NOBODY, ()) and nobody.find(name) is None:
            learned.setdefault(plain_words(name), name)
    if not learned:
        return nobody
    first, second, *_others = (*learned.values(), "")
    if len(learned) == 1 and first not in owners[:1]:
        first, second = second, first  # whoever else writes the record is `me`
    return Players(read_names([first, second]))


def _read_names(text: str) -> Names | None:
    if text.startswith('"'):
        try:
            return read_names(json.loads(f"[{text}]"))
        except (json.JSONDecodeError, RecursionError):
            pass
    for between in _BETWEEN_NAMES:
        names = [name.strip(' \xa0"“”«»') for name in re.split(between, text, flags=re.IGNORECASE) if name.strip()]
        if len(names) == 2:
            return read_names(names)
        if len(names) > 2 and between == _BETWEEN_NAMES[0]:
            message = _("three or four players are not supported; give the hands of two players")
            raise InvalidInputError("unsupported", message)
    message = _("{value} is not two names; put a comma between them").format(value=quote(text))
    raise InvalidInputError("syntax", message)


def read_rules_line(text: str) -> Rules:
    """A preset, options with their values, or both: `pagat, repeat yes`."""
    words, options = list(plain_words(text)), dict[str, str]()
    while words:
        word = words.pop(0)
        if word not in OPTIONS:
            if "preset" in options:
                read_rules({word: ""})  # which names the nearest option
            options["preset"] = word
        elif words and words[0] not in OPTIONS:
            options[word] = words.pop(0)
        else:
            options[word] = "yes"
    return read_rules(options)


def given_twice(line: Line) -> InvalidInputError:
    message = _("{value} contradicts an earlier line").format(value=quote(line.source))
    return InvalidInputError("duplicate_key", message)


@dataclass(slots=True)
class Setup:
    """The headers of one deal, as the keys of a position. `lines` tells where each came from."""

    line: int
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def read(self, line: Line, players: Players, speller: Speller) -> None:
        key, text, where = line.key, line.value, place(line.number)
        value: object
        if key == "winner":
            value = None if plain_words(text) in NOBODY else players.seat(text)
        elif key in ("dealer", "leader", "chouine"):
            key, value = "leader" if key == "dealer" else key, players.seat(text) ^ (key == "dealer")
        elif key == "turn_up" or (key == "trump" and count_cards(text) == 1):
            key, value = "turn_up", speller.card(text, where)
        elif key == "trump":
            value = speller.suit(text, where)
        elif key == "points":
            value = re.findall(r"[0-9]+", text)
        elif key == "announced":
            value = speller.announcements(text, where)
        elif key == "talon" and text.isdecimal():
            value = text
        else:
            value = speller.cards(text, where, hidden=key in ("hands", "draws", "talon"))
        if key in _SEAT_KEYS:
            key = f"{key}[{players.seat(line.who) if line.who else players.me}]"
        if self.values.setdefault(key, value) != value:
            raise given_twice(line)
        self.lines[key] = line.number

    @property
    def draws(self) -> tuple[Cards, Cards]:
        return self.values.get("draws[0]", ()), self.values.get("draws[1]", ())

    @property
    def has_cards(self) -> bool:
        return bool(self.values.keys() - {"leader", "winner"})

    def start(self, leader: int, names: Names | None, rules: Rules) -> Position:
        values = self.values
        document = {key: value for key, value in values.items() if "[" not in key and key != "winner"}
        for key in ("announced", "shown"):
            document[key] = [values.get(f"{key}[{seat}]", ()) for seat in (0, 1)]
        document["hands"] = [values.get(f"hands[{seat}]") or (UNKNOWN,) * HAND_SIZE for seat in (0, 1)]
        if "played" in values:
            document["hands"] = [values.get(f"hands[{seat}]", (UNKNOWN,) * HAND_SIZE) for seat in (0, 1)]
        else:
            self._check_whole_deal(document["hands"], rules)
        try:
            return read_record({"played": ()} | document | {"leader": leader, "names": names}, rules=rules).start
        except ChouineError as error:
            message = re.sub(r"\b(\w+(?:\[[0-9]+\])+|turn_up$)", lambda key: place(self._line(key[0])), error.message)
            raise located(type(error)(error.code, message), place(self._line(error.field or ""))) from None

    def _check_whole_deal(self, hands: Sequence[Cards], rules: Rules) -> None:
        if rules.variant == "classic" and "turn_up" not in self.values:
            with at_line(self.line):
                raise InvalidInputError("missing_key", _("the turn-up is missing; add a line such as turn-up: 9♥"))
        for seat, hand in enumerate(hands):
            if len(hand) != HAND_SIZE and "trick" not in self.values:
                message = _("a hand is dealt {size} cards, not {count}; write ? for one that you forgot")
                with at_line(self.lines[f"hands[{seat}]"]):
                    raise InvalidInputError("wrong_count", message.format(size=HAND_SIZE, count=len(hand)))

    def _line(self, field: str) -> int:
        return next((line for key, line in self.lines.items() if field.startswith(key)), self.line)

    def guess_leader(self, first: TrickLine | None, players: Players) -> int:
        """Where no line names the dealer: whoever is named beside the first card, or holds it."""
        hands = [self.values.get(f"hands[{seat}]", ()) for seat in (0, 1)]
        for order, item in enumerate(first.cards if first else ()):
            holders = [seat for seat in (0, 1) if item.move in hands[seat] or item.seat == seat]
            if holders:
                return holders[0] ^ order
        if first is None or not (players.names or any(hands)):
            return 0
        with at_line(self.line):
            raise AmbiguousInputError("ambiguous", _("the dealer is missing; add a line such as dealer: Anne"))
