"""chouine.h for ctypes."""

from chouine.game.cards import DECK, MOVE_NUMBERS, SUITS
from web.builder import header


class Header(header.Header):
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
