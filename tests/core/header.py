"""chouine.h for ctypes, read from the header itself."""

import ctypes
import re

from chouine.game.cards import DECK, MOVE_NUMBERS, SUITS

SCALARS = {
    name: getattr(ctypes, f"c_{name.removesuffix('_t')}")
    for name in ("int32_t", "uint32_t", "int64_t", "uint64_t", "double")
}


class Header:
    def __init__(self, text):
        text = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        self.numbers, self.types = {}, dict(SCALARS)
        for members in re.findall(r"enum \{(.*?)\}", text, re.DOTALL):
            number = -1
            for name, given in re.findall(r"CHOUINE_(\w+)(?: = (-?\d+))?", members):
                self.numbers[name] = number = int(given or number + 1)
        for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", text, re.DOTALL):
            fields = [
                self._field(kind, each)
                for kind, names in re.findall(r"(\w+) (.*?);", body)
                for each in names.split(",")
            ]
            self.types[name] = type(name, (ctypes.Structure,), {"_fields_": fields})

    def _field(self, kind, declarator):
        made = self.types[kind]
        for size in reversed(re.findall(r"\[(.*?)\]", declarator)):
            made *= eval(size.replace("CHOUINE_", ""), dict(self.numbers))
        return declarator.partition("[")[0].strip(), made

    def new(self, name, **fields):
        return self.types[f"chouine_{name}"](**fields)

    def position(self, position):
        rules, made = position.rules, self.new("position", seats=len(position.hands), leader=position.leader)
        options = rules.variant == "mondoubleau", rules.quinte == 100, rules.overtake == "always", rules.repeat
        made.rules = (*options, rules.reply_fixes_trumps)
        made.trump, made.turn_up = (*SUITS, None).index(position.trump), MOVE_NUMBERS.get(position.turn_up, len(DECK))
        made.chouine, made.shown = (
            -1 if position.chouine is None else position.chouine,
            card_set(sum(position.shown, ())),
        )
        made.hands, made.lacks = tuple(map(card_set, position.hands)), tuple(map(card_set, position.lacks))
        made.points, made.brisques = position.points, position.brisques
        for field in ("talon", "played", "trick"):
            setattr(made, field, tuple(MOVE_NUMBERS.get(card, len(DECK)) for card in getattr(position, field)))
            setattr(made, f"{field}_count", len(getattr(position, field)))
        for seat, names in enumerate(position.announced):
            for kind, _colon, suit in (name.partition(":") for name in names):
                made.announced[made.announced_count] = seat, self.numbers[kind.upper()], SUITS.index(suit or "S")
                made.announced_count += 1
        return made


def card_set(cards):
    return sum(1 << MOVE_NUMBERS[card] for card in cards if card in DECK)
