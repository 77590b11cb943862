"""Groups the tokens of a deal's lines into tricks. A trick may run over several lines, and a line hold several.

trick  = [LABEL] play+ [(SLASH | DRAWS) draw+]
play   = [NAME] (CARD | CALL | EXCHANGE | CHOUINE | RUFFS | TAKES)
draw   = [NAME] CARD
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.players import Players
from chouine.formats.notation.token_meanings import ItemReader
from chouine.formats.notation.tokens import Kind, Token, cards_played
from chouine.formats.notation.written_trick import SUIT_LED, TURN_UP, Call, Item, WrittenTrick
from chouine.game.cards import TRENTE, UNKNOWN
from chouine.game.spelling import Speller, unknown_card
from chouine.game.vocabulary import RANK_WORDS
from chouine.text.errors import ChouineError, InvalidInputError, quote
from chouine.text.languages import _
from chouine.text.values import fold

MOVES = (Kind.CARD, Kind.EXCHANGE, Kind.CHOUINE)
_BEFORE_DRAWS = (Kind.SLASH, Kind.DRAWS, Kind.OPEN)
_UNTIED = frozenset(Kind) - {Kind.OPEN, Kind.CALL}
_JOINS = (Kind.JOIN, Kind.OPEN)
_BREAKS = (Kind.BREAK, Kind.HALT)


class TrickReader:
    """`played` counts the cards of the deal that came before the record, of which `on_table` lie in its first trick."""

    def __init__(self, players: Players, speller: Speller, faults: Faults, played: int, on_table: int) -> None:
        self.players, self.items, self.faults = players, ItemReader(speller), faults
        self.size = len(players.seats)
        self.first_number, self.on_table = played // self.size + 1, on_table
        self.tricks: list[WrittenTrick] = []
        self.line = 0
        self.bullet = ""  # the sign that began the line of the last trick
        self.awaits_draws = False
        self.seat: int | None = None  # named, and waiting for its move
        self.previous: Kind | None = None

    @property
    def trick(self) -> WrittenTrick:
        return self.tricks[-1]

    def read(self, tokens: Sequence[Token], line: int) -> None:
        self.line = self.items.line = line
        tokens = tokens if _UNTIED.issuperset([token.kind for token in tokens]) else _without_idle_brackets(tokens)
        if tokens and tokens[0].kind is Kind.SLASH and self._is_bullet(tokens):
            self.bullet, tokens = tokens[0].text, tokens[1:]
        if tokens and tokens[0].kind is Kind.NAME:
            self._end_early_draw()
        if tokens and tokens[0].kind is not Kind.LABEL and not self._continues(tokens):
            self._begin()
        for index, token in enumerate(tokens):
            try:
                self._take(token, tokens[index + 1 :])
            except ChouineError as error:
                if not self.trick.is_faulty or token.kind is Kind.UNREAD:  # one slip upsets what follows it
                    self.faults.refuse(Place(line, self.trick.label or self.trick.number), error)
                self.trick.is_faulty = True
            if token.kind not in _JOINS:
                self.previous = token.kind
            elif self.previous is Kind.CARD:
                self.previous = Kind.JOIN
        self.awaits_draws = bool(tokens) and tokens[-1].kind in _BEFORE_DRAWS and self.trick.is_drawing
        self.seat = None

    def _is_bullet(self, tokens: Sequence[Token]) -> bool:
        return not self.tricks or tokens[0].text == self.bullet or any(it.kind is Kind.LABEL for it in tokens[1:2])

    def _continues(self, tokens: Sequence[Token]) -> bool:
        """Whether a line with no number goes on with the trick above."""
        if not self.tricks:
            return False
        trick, cards = self.trick, cards_played(tokens)
        if not cards:
            is_chouine = any(token.kind is Kind.CHOUINE for token in tokens)
            return not (is_chouine and trick.is_full) and all(token.kind is not Kind.UNREAD for token in tokens)
        if self.awaits_draws and all(token.kind not in _BEFORE_DRAWS for token in tokens):
            return cards < self.size or trick.label is not None
        return not (trick.is_drawing or trick.is_faulty) and len(trick.cards) + cards <= trick.size

    def _end_early_draw(self) -> None:
        """In `Anne 7♣ pioche A♠, Bruno 8♣` each player's draw stands beside their card, and the trick goes on."""
        if self.tricks and self.trick.draws and not self.trick.is_full:
            self.trick.is_drawing = False

    def _begin(self, label: int | None = None) -> None:
        if self.tricks and self.trick.is_blank:  # a form may number tricks that were never played
            self.tricks.pop()
        number = (
            self.trick.number + bool(self.trick.cards or self.trick.is_faulty) if self.tricks else self.first_number
        )
        size = self.size - (self.on_table if number == self.first_number else 0)
        self.tricks.append(WrittenTrick(self.line, size, label, number))
        self.previous = None

    def _take(self, token: Token, rest: Sequence[Token]) -> None:
        following = rest[0].kind if rest else None
        match token.kind:
            case Kind.CARD:
                self._take_card(token, rest)
            case Kind.LABEL:
                self._take_label(token.number, rest)
            case Kind.NAME:
                self._take_name(token, rest)
            case Kind.CALL:
                self._take_call(token, rest)
            case Kind.EXCHANGE if "or_draws" in token.parts and self.trick.is_drawing:
                self._add(self.trick.draws, Item(UNKNOWN, self.line, self.seat, suit=TURN_UP))
            case Kind.EXCHANGE | Kind.CHOUINE:
                self._add(self.trick.plays, self.items.move(token, self.seat))
            case Kind.SLASH | Kind.OPEN if not self.trick.is_full:
                self.trick.is_slashed |= token.kind is Kind.SLASH and bool(self.trick.cards)
            case Kind.SLASH | Kind.DRAWS:
                self.trick.has_slashed_draws |= token.kind is Kind.SLASH and not self.trick.is_drawing
                self.trick.is_drawing = True
            case Kind.OPEN:
                self.trick.is_drawing |= following in (Kind.CARD, Kind.NAME) and any(
                    it.kind is Kind.CARD for it in rest
                )
            case Kind.TAKES if following is Kind.CARD:
                self.trick.is_drawing |= self.trick.is_full
            case Kind.TAKES if self.seat is not None:
                self.trick.winner, self.seat = Item(UNKNOWN, self.line, self.seat), None
            case Kind.RUFFS:
                self.trick.is_ruffed = True
            case Kind.UNREAD:
                raise unknown_card(token.text, None) if _is_like_a_card(token) else _not_understood(token)

    def _take_label(self, label: int | None, rest: Sequence[Token]) -> None:
        is_repeated = bool(self.tricks) and label == self.trick.number
        if is_repeated:
            self._end_early_draw()
        if is_repeated and self._continues(rest):
            self.trick.label = label
        else:
            self._begin(label)

    def _take_name(self, token: Token, rest: Sequence[Token]) -> None:
        """A name goes with the move after it; in brackets, or with none after it, with the one before."""
        self._end_early_draw()
        kinds = [later.kind for later in takewhile(lambda later: later.kind is not Kind.LABEL, rest)]
        has_move = any(kind in (*MOVES, Kind.CALL, Kind.TAKES) for kind in kinds)
        items = (self.trick.is_drawing and self.trick.draws) or self.trick.plays
        if self.previous is Kind.TAKES and (not kinds or kinds[0] is not Kind.CARD):
            self.trick.winner = Item(UNKNOWN, self.line, token.number)
        elif has_move and not (token.parts.get("bracketed") and items):
            if self.seat not in (None, token.number):
                raise self._idle_name(self.seat)
            self.seat = token.number
        elif items and items[-1].seat in (None, token.number):
            items[-1] = items[-1]._replace(seat=token.number)
        else:
            raise self._idle_name(token.number)

    def _idle_name(self, seat: int | None) -> InvalidInputError:
        message = _("no move goes with the name {name}").format(name=quote(self.players.name(seat or 0)))
        return InvalidInputError("syntax", message)

    def _take_card(self, token: Token, rest: Sequence[Token]) -> None:
        item = self.items.card(token, self.seat)
        if rest and self.tricks[-1].is_full and self._starts_a_trick(rest):
            self._begin()
        trick = self.tricks[-1]
        if item.suit == SUIT_LED and trick.is_drawing:
            raise unknown_card(token.text, None)
        if item.suit == SUIT_LED and trick.calls and trick.calls[-1].after == len(trick.cards):
            call = trick.calls[-1]
            item = item if call.adjoins else item._replace(suit=call.suit)  # `vingt de pique avec la dame`
        if trick.is_drawing:
            is_by_card = not trick.is_full or any(it.beside is not None for it in trick.draws)
            self._add(trick.draws, item._replace(beside=len(trick.cards) - 1) if is_by_card else item)
        elif not trick.is_full:
            trick.is_ruffed |= "ruffs" in token.parts
            self._add(trick.plays, item)
        elif (
            item != Item(UNKNOWN, self.line, self.seat) or self.previous is not Kind.CARD
        ):  # else it doubts the last card
            message = _("a trick has {count} cards; put a / before the cards drawn").format(count=self.size)
            if self.size == 2:
                message = _("a trick has two cards; put a / before the cards drawn")
            if self.size == 2 and not self.players.names:
                message += _("; for more players, add a line such as players: Anne, Bruno, Chloé")
            raise InvalidInputError("syntax", message)

    def _starts_a_trick(self, rest: Sequence[Token]) -> bool:
        """Whether this card leads a trick that has no number, on the line of the one before."""
        played = list(takewhile(lambda token: token.kind not in (*_BEFORE_DRAWS, Kind.LABEL, Kind.HALT), rest))
        if 1 + sum(token.kind is Kind.CARD for token in played) != self.size:
            return False
        after = rest[len(played)].kind if len(played) < len(rest) else None
        if self.trick.is_drawing:
            return bool(self.trick.draws) and (after in _BEFORE_DRAWS or self.previous is Kind.HALT)
        is_in_pairs = all(token.text != "," for token in played[:-1]) and self.trick.label is None
        return self.previous is Kind.HALT or (self.previous is Kind.BREAK and is_in_pairs)

    def _add(self, items: list[Item], item: Item) -> None:
        items.append(item)
        self.seat = None

    def _take_call(self, token: Token, rest: Sequence[Token]) -> None:
        trick, following = self.trick, rest[0].kind if rest else None
        is_repeated = self.previous is Kind.CALL and any(call.adjoins for call in trick.calls[-1:])
        adjoins = (is_repeated or self.previous in (Kind.CARD, Kind.JOIN)) and self.seat is None
        adjoins &= not (trick.draws and trick.is_drawing)
        is_closed = following in (*_BREAKS, Kind.NAME, Kind.SLASH, Kind.EXCHANGE)
        is_named = adjoins and any(item.seat is not None for item in trick.cards[-1:])
        call = replace(
            self.items.call(token, len(trick.cards)),
            seat=self.seat,
            adjoins=adjoins,
            is_closed=is_closed,
            is_joined=is_named or (self.previous is Kind.JOIN and not trick.is_full) or "joined" in token.parts,
        )
        is_same = self.previous is Kind.CALL or following is not Kind.CARD or "closed" in token.parts
        if trick.calls and is_same and (whole := _merged(trick.calls[-1], call)):
            trick.calls[-1] = whole
        else:
            trick.calls.append(call)
        after = next((later.kind for later in rest if later.kind not in _BREAKS), None)
        if (
            (following is not Kind.CARD and trick.is_full)
            or after is Kind.NAME
            or (trick.cards and "closed" in token.parts)
        ):
            self.seat = None


def _merged(first: Call, second: Call) -> Call | None:
    """`mariage (20)`, `trente (30)` and `vingt de mariage` are one announcement."""
    if first.kind and second.may_be_points:
        second = replace(second, kind=None, points=second.may_be_points)
    is_other_worth = first.points and second.points and (first.points != second.points or fold(first.text) != TRENTE)
    if first.after != second.after or (first.kind and second.kind) or is_other_worth:
        return None
    return replace(
        first,
        text=f"{first.text} {second.text}",
        kind=first.kind or second.kind,
        points=first.points or second.points,
        suit=first.suit or second.suit,
        is_closed=second.is_closed,
    )


def _without_idle_brackets(tokens: Sequence[Token]) -> list[Token]:
    """Brackets around a name or an announcement tie it to the card before. Others may hold the draws."""
    kept: list[Token] = []
    for index, token in enumerate(tokens):
        before = tokens[index - 1] if index else token
        if before.kind is Kind.OPEN and token.kind is Kind.NAME and token.parts.get("closed"):
            kept[-1] = token._replace(parts={"bracketed": "yes"})
        elif token.kind is Kind.NAME and before.text in ("pour", "for") and index > 1 and _is_points(kept[-2]):
            kept[-2:] = [token, kept[-2]._replace(parts={**kept[-2].parts, **token.parts})]  # `20 pour moi`
        elif before.kind is Kind.OPEN and token.kind is Kind.CALL:
            kept[-1:] = [before._replace(kind=Kind.JOIN), token]
        elif token.kind is Kind.CALL and "+" in (before.text, token.text[0]):
            kept.append(token._replace(parts={**token.parts, "joined": "yes"}))
        else:
            kept.append(token)
    return kept


def _is_points(token: Token) -> bool:
    return "worth" in token.parts and "closed" not in token.parts


def _is_like_a_card(token: Token) -> bool:
    is_a_word = len(token.text) == 3 and token.text.isalpha() and token.text.islower() and token.text not in RANK_WORDS
    return (len(token.text) < 4 and not is_a_word) or token.text[0].isdigit()


def _not_understood(token: Token) -> InvalidInputError:
    message = _("{value} is not a card, a player or a word of the game; a comment starts with #")
    return InvalidInputError("unknown_card", message.format(value=quote(token.text)))
