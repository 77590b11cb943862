"""Cards, moves and players as they stand in a sentence, in the current language."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, rank_of, split_move, suit_of
from chouine.game.layout import Layout
from chouine.text.languages import _, current_language
from chouine.text.messages import Message, fill, joined
from chouine.text.shapes import Pair
from chouine.text.values import fold

Names = Pair[str]

_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}
_QUOTED = r"""(?<!\w)(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CANONICAL = re.compile(
    rf"{_QUOTED}|\b(?P<move>(?:10|[789JQKA])[SHDC](?:\+[a-z]+)?)\b|\b(?P<announced>[a-z]+:[SHDC])\b"
)
_BETWEEN_WORDS = re.compile(r"[\s_.'’‘ʼ`\u2010-\u2015\u2212-]+")
_players: ContextVar[Names | None] = ContextVar("players", default=None)


def spell_suit(suit: str) -> str:
    return _SYMBOLS[suit]


def spell_rank(rank: str) -> str:
    return _FRENCH_RANKS.get(rank, rank) if current_language() == "fr" else rank


def spell_card(card: str) -> str:
    if card == UNKNOWN:
        return card
    courts = {"J": _("J{suit}"), "Q": _("Q{suit}"), "K": _("K{suit}")}
    rank, suit = rank_of(card), spell_suit(suit_of(card))
    return courts[rank].format(suit=suit) if rank in courts else rank + suit


def spell_move(move: str) -> str:
    card, kind = split_move(move)
    if card is None:
        return {EXCHANGE: _("exchange"), CHOUINE: CHOUINE}[move]
    return joined(" ", (spell_card(card), kind)) if kind else spell_card(card)


def spell_announcement(name: str) -> str:
    kind, _colon, suit = name.partition(":")
    return f"{kind} {spell_suit(suit)}" if suit else kind


def spell_cards_in(message: str) -> str:
    """The user's own words stand in quotes, and are left as they were typed."""

    def spell(found: re.Match[str]) -> str:
        if found["move"]:
            return spell_move(found[0])
        return spell_announcement(found[0]) if found["announced"] else found[0]

    if isinstance(message, Message) and not message.plural and not _CANONICAL.search(message.id):
        arguments = {
            key: spell_cards_in(str(value) if not isinstance(value, str) else value)
            for key, value in message.arguments.items()
        }
        return fill(_(message.id), arguments) if arguments else message
    parts, end = [], 0
    for found in _CANONICAL.finditer(message):
        parts += [message[end : found.start()], spell(found)]
        end = found.end()
    return joined("", [*parts, message[end:]]) if parts else message


@contextmanager
def naming_players(names: Names | None, seats: int = 2) -> Iterator[None]:
    """Messages speak of seats to those who write JSON. Within this they speak of people."""
    token = _players.set(name_players(names, seats))
    try:
        yield
    finally:
        _players.reset(token)


def name_seat(seat: int) -> str:
    names = _players.get()
    return names[seat] if names else _("seat {seat}").format(seat=seat)


def name_players(names: Names | None, seats: int = 2) -> Names:
    """Names that tell the players apart, whatever the record gives. `seats` counts only where it gives none."""
    given = [name or _("Player {number}").format(number=seat + 1) for seat, name in enumerate(names or ("",) * seats)]
    if len(set(map(same_name, given))) == len(given):
        return tuple(given)
    return tuple(f"{name} ({seat + 1})" for seat, name in enumerate(given))


def players_of(position: Layout) -> Names:
    return name_players(position.names, len(position.hands))


def same_name(name: str) -> str:
    """Equal for two ways of typing one name, whatever the case and the accents, and whatever joins its words."""
    return "".join(words_of_name(name)) or name.strip()


def words_of_name(name: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(fold(name)) if word]
