"""Reads the values of header lines: the rules, and those that set up a deal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from chouine.formats.json.record import read_record
from chouine.formats.json.rules import read_rules
from chouine.formats.notation.card_lists import OF_TRUMPS, count_cards, read_cards
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import words_of
from chouine.formats.notation.players import Players
from chouine.formats.notation.statements import Line, rule_words
from chouine.formats.notation.written_trick import WrittenTrick
from chouine.game.cards import UNKNOWN, Cards, hand_size, suit_of
from chouine.game.position import Position
from chouine.game.rules import OPTIONS, PRESETS, Rules
from chouine.game.spelling import Speller
from chouine.game.vocabulary import RANK_WORDS
from chouine.game.wording import spell_suit
from chouine.text.errors import AmbiguousInputError, ChouineError, InvalidInputError, quote, unknown_value
from chouine.text.languages import _
from chouine.text.values import fold

_SEAT_KEYS = ("hands", "draws", "announced", "shown", "lacks")
_FIELD = re.compile(r"\b(\w+(?:\[[0-9]+\])+|turn_up$)")


def read_rules_line(text: str) -> dict[str, Any]:
    """The options that a line sets, by a preset, one by one, or both: `pagat, repeat yes`."""
    words, options = list(rule_words(text)), dict[str, str]()
    while words:
        word = words.pop(0)
        if word not in OPTIONS:
            if "preset" in options:
                raise InvalidInputError("unknown_key", unknown_value(word, OPTIONS, "").message)
            options["preset"] = word
        elif words and words[0] not in OPTIONS and (words[0] in OPTIONS[word] or words[0] not in PRESETS):
            options[word] = words.pop(0)
        else:
            options[word] = "yes"
    rules = read_rules(options)
    return {option: getattr(rules, option) if option in OPTIONS else value for option, value in options.items()}


def given_twice(line: Line) -> InvalidInputError:
    message = _("{value} contradicts an earlier line").format(value=quote(line.source))
    return InvalidInputError("duplicate_key", message)


@dataclass(slots=True)
class Setup:
    """The headers of one deal, as the keys of a position. `lines` tells where each came from."""

    line: int
    players: Players
    values: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    is_faulty: bool = False

    def read(self, line: Line, speller: Speller) -> None:
        key, value = self._value(line, speller)
        if key in _SEAT_KEYS:
            key = f"{key}[{self.players.seat(line.who) if line.who else self.players.me}]"
        if self.values.setdefault(key, value) != value:
            raise given_twice(line)
        self.lines[key] = line.number

    def _value(self, line: Line, speller: Speller) -> tuple[str, object]:
        key, text, where = line.key, line.value, str(line.number)
        if trump := self.values.get("turn_up") or self.values.get("trump"):
            text = OF_TRUMPS.sub(spell_suit(suit_of(trump)), text) if key in _SEAT_KEYS else text
        if key == "dealer":
            return "leader", self.players.after(self.players.seat(text))
        if key in ("leader", "chouine"):
            return key, self.players.seat(text)
        if key in ("turn_up", "trump"):
            found = words_of(text).fullmatch("<the>? <rank:rank> (?:<in> <trumps>)?")
            if found and key == "turn_up" and not count_cards(text):
                return "rank", RANK_WORDS[found["rank"].strip()]
            if key == "turn_up" or count_cards(text) == 1:
                return "turn_up", speller.card(text, where)
            return key, speller.suit(text.removeprefix("à").rstrip(" ."), where)
        if key == "points":
            return key, re.findall(r"[0-9]+", text)
        if key == "announced":
            return key, speller.announcements(text, where)
        if key == "talon" and text.isdecimal():
            return key, fold(text)
        return key, read_cards(text, speller, where, hidden=key in ("hands", "draws", "talon"))

    def of_each(self, key: str) -> list[Cards]:
        return [self.values.get(f"{key}[{seat}]", ()) for seat in self.players.seats]

    @property
    def has_cards(self) -> bool:
        return self.is_faulty or bool(self.values.keys() - {"leader"})

    @property
    def dealer(self) -> int | None:
        is_known = "leader" in self.values and not self.values.get("played")
        return self.players.after(self.values["leader"], -1) if is_known else None

    @property
    def _hand_size(self) -> int:
        return hand_size(len(self.players.seats))

    def start(self, leader: int, rules: Rules, faults: Faults) -> Position | None:
        values, unknown = self.values, (UNKNOWN,) * self._hand_size
        document = {key: value for key, value in values.items() if "[" not in key and key != "rank"}
        if "rank" in values and "trump" in values:  # `atout : cœur`, then `retourne : 9`
            document.setdefault("turn_up", values["rank"] + values["trump"])
        document |= {key: self.of_each(key) for key in ("announced", "shown", "lacks")}
        if "played" in values:
            document["hands"] = [values.get(f"hands[{seat}]", unknown) for seat in self.players.seats]
        else:
            document["hands"] = [unknown if hand in ((), (UNKNOWN,)) else hand for hand in self.of_each("hands")]
            if not self._is_whole_deal(document, rules, faults):
                return None
        try:
            document = {"played": ()} | document | {"leader": leader, "names": self.players.names}
            return read_record(document, rules=rules).start
        except ChouineError as error:
            message = _FIELD.sub(lambda key: str(self._place(key[0])), error.message)
            faults.refuse(self._place(error.field or ""), type(error)(error.code, message))
            return None

    def _is_whole_deal(self, document: dict[str, Any], rules: Rules, faults: Faults) -> bool:
        before = len(faults.errors)
        if rules.variant == "classic" and "turn_up" not in document:
            message = _("the turn-up is missing; add a line such as turn-up: 9♥")
            faults.refuse(Place(self.line), InvalidInputError("missing_key", message))
        for seat, hand in enumerate(document["hands"]):
            if len(hand) != self._hand_size and "trick" not in document:
                message = _("a hand is dealt {size} cards, not {count}; write ? for one that you forgot")
                if (seats := len(document["hands"])) > 2:
                    message = _(
                        "{players} players are dealt {size} cards, not {count}; write ? for one that you forgot"
                    )
                message = message.format(players=seats, size=self._hand_size, count=len(hand))
                error = InvalidInputError("wrong_count", message)
                faults.refuse(self._place(f"hands[{seat}]"), error)
        return len(faults.errors) == before

    def _place(self, field: str) -> Place:
        return Place(next((line for key, line in self.lines.items() if field.startswith(key)), self.line))

    def guess_leader(self, tricks: Sequence[WrittenTrick]) -> int:
        """Where no line names the dealer: whoever is named beside the first card, or holds it."""
        hands, players = self.of_each("hands"), self.players
        first = [
            item for trick in tricks[:1] if not trick.is_by_seat for item in trick.plays if item.move != "exchange"
        ]
        for order, item in enumerate(first):
            holds = (seat for seat in players.seats if item.move != UNKNOWN and item.move in hands[seat])
            if (seat := next(holds, None) if item.seat is None else item.seat) is not None:
                return players.after(seat, -order)
        if not any(trick.cards for trick in tricks) or not (players.names or any(hands) or tricks[0].is_by_seat):
            return 0
        raise AmbiguousInputError("ambiguous", _("the dealer is missing; add a line such as dealer: Anne"))
