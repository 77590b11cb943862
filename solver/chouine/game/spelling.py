"""Cards, suits, moves and announcements in every spelling, read into their canonical names."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from chouine.game.cards import ANNOUNCEMENTS, DECK, MOVE_NUMBERS, SUITS, UNKNOWN
from chouine.game.rules import announcement_name
from chouine.game.vocabulary import ANNOUNCEMENT_WORDS, LINKING_WORDS, SUIT_TERMS, Term, terms
from chouine.text.errors import AmbiguousInputError, InvalidInputError, quote, unknown_value
from chouine.text.languages import _
from chouine.text.values import as_integer, fold, wrong_type

_MOST_ITEMS = 200
_MOST_CHARACTERS = 4000
_MOST_WORDS_A_TERM = 3
_CARDS = frozenset(DECK)
_CARDS_OR_UNKNOWN = _CARDS | {UNKNOWN}
_MOVES = frozenset(MOVE_NUMBERS)
_ANNOUNCED = frozenset(announcement_name(kind, suit) for kind in ANNOUNCEMENTS for suit in SUITS)
_ALONE = "?+♠-♧❤\U0001f0a0-\U0001f0df"
_WORD = re.compile(rf"[{_ALONE}]|[^{_ALONE}\s_\-‐-―.:()\[\]]+")
_BREAK = re.compile(r"[,;/|\n]")


class Speller:
    """Reads all the cards of one document, since a French letter anywhere in it makes the suit C ambiguous.

    Call `finish` once they are read and before relying on them.
    """

    def __init__(self) -> None:
        self._french: str | None = None
        self._bare_c: tuple[str, str] | None = None
        self._canonical: list[tuple[Sequence[str], str]] = []

    def finish(self) -> None:
        if self._french is None:
            return
        clubs = ((name, field) for names, field in self._canonical for name in names if "C" in name)
        if found := self._bare_c or next(clubs, None):
            message = _(
                "{card} is ambiguous beside the French {french}: C may be clubs, cœur or carreau; "
                "write co, ca or t, or a suit symbol"
            )
            message = message.format(card=quote(found[0]), french=quote(self._french))
            raise AmbiguousInputError("ambiguous", message, found[1])

    def suit(self, value: object, field: str) -> str:
        term = SUIT_TERMS.get(fold(value)) if isinstance(value, str) else None
        if term is None:
            raise unknown_value(value, (*SUITS, "♠ ♥ ♦ ♣", "pique", "cœur", "carreau", "trèfle"), field)
        return self._note(term, str(value), field)

    def card(self, value: object, field: str, *, hidden: bool = False) -> str:
        """`hidden` allows `?`."""
        if isinstance(value, str) and value in _CARDS:
            self._canonical.append(((value,), field))
            return value
        text = _object_as_text(value, field) if isinstance(value, Mapping) else value
        names = self._read(text, field, _unknown_card) if isinstance(text, str) else []
        if len(names) != 1:
            raise _unknown_card(value, field)
        return _checked_card(names[0], field, hidden)

    def cards(self, value: object, field: str, *, hidden: bool = False) -> tuple[str, ...]:
        """A list of cards, or one string of them."""
        if (names := self._if_canonical(value, _CARDS_OR_UNKNOWN if hidden else _CARDS, field)) is not None:
            return names
        if isinstance(value, str):
            return tuple(_checked_card(name, field, hidden) for name in self._read(value, field, _unknown_card))
        items = _items(value, _("a list of cards"), field)
        return tuple(self.card(item, f"{field}[{index}]", hidden=hidden) for index, item in enumerate(items))

    def move(self, value: object, field: str) -> str:
        if isinstance(value, Mapping):
            return self.card(value, field)
        names = self._read(value, field, _unknown_move) if isinstance(value, str) else []
        move = "".join(sorted(names, key=lambda name: name.startswith("+")))
        if move not in _MOVES:
            raise _unknown_move(value, field)
        return move

    def moves(self, value: object, field: str) -> tuple[str, ...]:
        """A list of moves, or one string of them."""
        if (names := self._if_canonical(value, _MOVES, field)) is not None:
            return names
        if not isinstance(value, str):
            items = _items(value, _("a list of moves"), field)
            return tuple(self.move(item, f"{field}[{index}]") for index, item in enumerate(items))
        moves = " ".join(self._read(value, field, _unknown_move)).replace(" +", "+").split()
        for index, move in enumerate(moves):
            if move not in _MOVES:
                raise _unknown_move(move, f"{field}[{index}]")
        return tuple(moves)

    def announcements(self, value: object, field: str) -> tuple[str, ...]:
        if (names := self._if_canonical(value, _ANNOUNCED, field)) is not None:
            return names
        if isinstance(value, str):
            value = [part for part in _BREAK.split(value) if part.strip()]
        items = _items(value, _("a list of announcements"), field)
        return tuple(self._announcement(item, f"{field}[{index}]") for index, item in enumerate(items))

    def _announcement(self, value: object, field: str) -> str:
        words = _WORD.findall(fold(value)) if isinstance(value, str) else []
        words = [word for word in words if word not in (*LINKING_WORDS, "a", "en", "in")]
        kind = ANNOUNCEMENT_WORDS.get(words[0]) if words else None
        if kind == "quinte" and len(words) == 1:
            return kind
        if kind is None or kind == "quinte" or len(words) != 2 or words[1] not in SUIT_TERMS:
            raise unknown_value(value, ("mariage:S", "tierce:H", "quarteron:D", "…", "quinte"), field)
        return announcement_name(kind, self._note(SUIT_TERMS[words[1]], str(value), field))

    def _if_canonical(self, value: object, known: frozenset[str], field: str) -> tuple[str, ...] | None:
        """The fast path for what programs write. None if any name needs a closer look."""
        if value is None:
            return ()
        names = value.split() if isinstance(value, str) else value
        try:
            if not isinstance(names, (list, tuple)) or len(names) > _MOST_ITEMS or not known.issuperset(names):
                return None
        except TypeError:  # an unhashable item
            return None
        self._canonical.append((names, field))
        return tuple(names)

    def _read(self, text: str, field: str, unknown: Callable[[object, str], InvalidInputError]) -> list[str]:
        _check_length(text, _MOST_CHARACTERS, field)
        found = [pair for part in _BREAK.split(text) for pair in _only_reading(part, field, unknown)]
        _check_length(found, _MOST_ITEMS, field)
        return [self._note(term, spelled, field) for term, spelled in found]

    def _note(self, term: Term, spelled: str, field: str) -> str:
        if term.french and self._french is None:
            self._french = spelled
        if term.bare_c and self._bare_c is None:
            self._bare_c = spelled, field
        return term.meaning


def read_card(value: object, field: str = "card") -> str:
    speller = Speller()
    card = speller.card(value, field)
    speller.finish()
    return card


def read_move(value: object, field: str = "move") -> str:
    if isinstance(value, str) and value in _MOVES:
        return value
    speller = Speller()
    move = speller.move(value, field)
    speller.finish()
    return move


def _only_reading(
    text: str, field: str, unknown: Callable[[object, str], InvalidInputError]
) -> tuple[tuple[Term, str], ...]:
    """The one way to group the words into terms: `as` is a card in `as 9h`, and only a rank in `as de cœur`."""
    folded = ((fold(match[0]), match) for match in _WORD.finditer(text))
    words = [(word, match) for word, match in folded if word and word not in LINKING_WORDS]
    if not words and text.strip(" \t\r-–—"):
        raise unknown(text.strip(), field)
    readings: dict[int, list[tuple[tuple[Term, str], ...]]] = {0: [()]}  # by the number of words read
    for start in range(len(words)):
        for end in range(start + 1, min(start + _MOST_WORDS_A_TERM, len(words)) + 1):
            if start in readings and (term := terms().get("".join(word for word, _match in words[start:end]))):
                spelled = text[words[start][1].start() : words[end - 1][1].end()]
                readings.setdefault(end, []).extend((*before, (term, spelled)) for before in readings[start][:2])
    if len(words) not in readings:
        raise unknown(text[words[max(readings)][1].start() :].strip(), field)
    first, *others = readings[len(words)]
    if others:
        message = _("{value} is ambiguous; put a comma between the cards").format(value=quote(text.strip()))
        raise AmbiguousInputError("ambiguous", message, field)
    return first


def _object_as_text(card: Mapping[Any, Any], field: str) -> str:
    """Other keys, such as an app's own id, are left alone."""
    parts = []
    for keys in (("r", "rank"), ("s", "suit")):
        values = [value for key, value in card.items() if isinstance(key, str) and fold(key) in keys]
        if len(values) != 1:
            raise _unknown_card(card, field)
        parts.append(values[0] if isinstance(values[0], str) else str(as_integer(values[0])))
    if fold(parts[1]) not in SUIT_TERMS:
        raise _unknown_card(card, field)
    return " ".join(parts)


def _items(value: object, expected: str, field: str) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise wrong_type(value, expected, field)
    _check_length(value, _MOST_ITEMS, field)
    return value


def _check_length(items: Collection[object], most: int, field: str) -> None:
    if len(items) > most:
        raise InvalidInputError("too_large", _("this is far longer than any deal needs"), field)


def _checked_card(name: str, field: str, hidden: bool) -> str:
    if name == UNKNOWN and not hidden:
        raise InvalidInputError("unknown_card", _("this card is face up, so it must be named, not ?"), field)
    if name not in _CARDS_OR_UNKNOWN:
        raise _unknown_card(name.removeprefix("+"), field)
    return name


def _unknown_card(value: object, field: str) -> InvalidInputError:
    message = _("{value} is not a card; write a rank (7 8 9 J Q K 10 A) and a suit (S H D C), such as KS or 10H")
    return InvalidInputError("unknown_card", message.format(value=quote(value)), field)


def _unknown_move(value: object, field: str) -> InvalidInputError:
    message = _(
        "{value} is not a move; write a card (KS), a card with +mariage, +tierce, +quarteron or +quinte, "
        "exchange or chouine"
    )
    return InvalidInputError("unknown_move", message.format(value=quote(value)), field)
