"""Cards, suits, moves and announcements in every spelling, read into their canonical names."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from chouine.game.cards import ANNOUNCEMENTS, DECK, MOVE_NUMBERS, SUITLESS, SUITS, UNKNOWN, split_move, suit_of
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
_RANK_KEYS = (("r", "rank"), ("rang", "hauteur", "valeur"))
_SUIT_KEYS = (("s", "suit"), ("couleur",))
_NAME_KEYS = (("name", "nom"), ("id",), ("symbol",))
_ALONE = "?+♠-♧❤\U0001f0a0-\U0001f0df"
_WORD = re.compile(rf"[{_ALONE}]|[^{_ALONE}\s_\-‐-―.:()\[\]]+")
_BREAK = re.compile(r"[,;/|\n]")
_KINDS, _SUITS = ("|".join(sorted(words, key=len, reverse=True)) for words in (ANNOUNCEMENT_WORDS, SUIT_TERMS))
# As apps write it: `mariage-pic`, `mariage|pique`, `mariage:S`. After a space, a suit may belong to the next card.
_KIND_WITH_SUIT = re.compile(rf"(?<![a-z])({_KINDS})(?:[-_|:]| (?:a|de|en|in|of) )({_SUITS})(?![^\s,;)])")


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
        name = _member(value, _NAME_KEYS) if isinstance(value, Mapping) else value
        term = SUIT_TERMS.get(fold(name)) if isinstance(name, str) else None
        if term is None:
            raise unknown_value(value, (*SUITS, "♠ ♥ ♦ ♣", "pique", "cœur", "carreau", "trèfle"), field)
        return self._note(term, str(name), field)

    def card(self, value: object, field: str, *, hidden: bool = False) -> str:
        """`hidden` allows `?`."""
        if isinstance(value, str) and value in _CARDS:
            self._canonical.append(((value,), field))
            return value
        text = _object_as_text(value, field) if isinstance(value, Mapping) else value
        names = self._read(text, field, unknown_card) if isinstance(text, str) else []
        if len(names) != 1:
            raise unknown_card(value, field)
        return _checked_card(names[0], field, hidden)

    def cards(self, value: object, field: str, *, hidden: bool = False) -> tuple[str, ...]:
        """A list of cards, or one string of them."""
        if (names := self._if_canonical(value, _CARDS_OR_UNKNOWN if hidden else _CARDS, field)) is not None:
            return names
        if isinstance(value, str):
            return tuple(_checked_card(name, field, hidden) for name in self._read(value, field, unknown_card))
        items = _items(value, _("a list of cards"), field)
        return tuple(self.card(item, f"{field}[{index}]", hidden=hidden) for index, item in enumerate(items))

    def move(self, value: object, field: str) -> str:
        if isinstance(value, Mapping):
            return self.card(value, field)
        if not isinstance(value, str):
            raise _unknown_move(value, field)
        text, suits = self._without_suits(value, field)
        move = "".join(sorted(self._read(text, field, _unknown_move), key=lambda name: name.startswith("+")))
        if move not in _MOVES:
            raise _unknown_move(value, field)
        _check_suits((move,), suits, field)
        return move

    def moves(self, value: object, field: str) -> tuple[str, ...]:
        """A list of moves, or one string of them."""
        if (names := self._if_canonical(value, _MOVES, field)) is not None:
            return names
        if not isinstance(value, str):
            items = _items(value, _("a list of moves"), field)
            return tuple(self.move(item, f"{field}[{index}]") for index, item in enumerate(items))
        text, suits = self._without_suits(value, field)
        moves = " ".join(self._read(text, field, _unknown_move)).replace(" +", "+").split()
        for index, move in enumerate(moves):
            if move not in _MOVES:
                raise _unknown_move(move, f"{field}[{index}]")
        _check_suits(moves, suits, field)
        return tuple(moves)

    def _without_suits(self, text: str, field: str) -> tuple[str, list[tuple[str, str]]]:
        """Takes out the suits that follow announcements, and returns each with its kind."""
        _check_length(text, _MOST_CHARACTERS, field)
        suits, folded = [], fold(text)
        for found in _KIND_WITH_SUIT.finditer(folded):
            if " a " not in found[0] or "à" in text.lower():  # without its accent, `a pique` is the ace
                suits.append((ANNOUNCEMENT_WORDS[found[1]], self._note(SUIT_TERMS[found[2]], found[0], field)))
                folded = folded.replace(found[0], found[1], 1)
        return folded if suits else text, suits

    def announcements(self, value: object, field: str) -> tuple[str, ...]:
        if (names := self._if_canonical(value, _ANNOUNCED, field)) is not None:
            return names
        if isinstance(value, str):
            _check_length(value, _MOST_CHARACTERS, field)
            value = [part for part in _BREAK.split(_KIND_WITH_SUIT.sub(r"\1 \2", fold(value))) if part.strip()]
        items = _items(value, _("a list of announcements"), field)
        return tuple(self._announcement(item, f"{field}[{index}]") for index, item in enumerate(items))

    def _announcement(self, value: object, field: str) -> str:
        words = _WORD.findall(fold(value).replace("|", " ")) if isinstance(value, str) else []
        words = [word for word in words if word not in (*LINKING_WORDS, "a", "en", "in")]
        kind = ANNOUNCEMENT_WORDS.get(words[0]) if words else None
        if kind in SUITLESS and len(words) == 1:
            return kind
        if kind is None or kind in SUITLESS or len(words) != 2 or words[1] not in SUIT_TERMS:
            raise unknown_value(value, ("mariage:S", "tierce:H", "quarteron:D", "…", *SUITLESS), field)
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
    rank, suit = (_member(card, keys) for keys in (_RANK_KEYS, _SUIT_KEYS))
    if fold(suit) not in SUIT_TERMS:
        raise unknown_card(card, field)
    return f"{rank} {suit}"


def _member(card: Mapping[Any, Any], keys: Sequence[Collection[str]]) -> str:
    """Under the best of the keys. A rank or a suit that is itself an object has a name; its `value` is points."""
    for group in keys:
        values = [value for key, value in card.items() if isinstance(key, str) and fold(key) in group]
        if len(values) == 1 and isinstance(values[0], Mapping) and keys is not _NAME_KEYS:
            return _member(values[0], _NAME_KEYS)
        if len(values) == 1:
            return values[0] if isinstance(values[0], str) else str(as_integer(values[0]))
        if values:
            break
    return "none"


def _check_suits(moves: Sequence[str], suits: Sequence[tuple[str, str]], field: str) -> None:
    made = {(kind, suit_of(card)) for card, kind in map(split_move, moves) if card}
    for kind, suit in suits:
        if (kind, suit) not in made:
            message = _("{name} is not in the suit of the card played with it").format(name=f"{kind}:{suit}")
            raise InvalidInputError("conflict", message, field)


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
        raise unknown_card(name.removeprefix("+"), field)
    return name


def unknown_card(value: object, field: str | None) -> InvalidInputError:
    message = _("{value} is not a card; write a rank (7 8 9 J Q K 10 A) and a suit (S H D C), such as KS or 10H")
    return InvalidInputError("unknown_card", message.format(value=quote(value)), field)


def _unknown_move(value: object, field: str) -> InvalidInputError:
    message = _(
        "{value} is not a move; write a card (KS), a card with +mariage, +tierce, +quarteron or +quinte, "
        "exchange or chouine"
    )
    return InvalidInputError("unknown_move", message.format(value=quote(value)), field)
