"""Plays the lines of a deal one by one, to learn whose moves they are and to name the line of a fault."""

from collections.abc import Sequence

from chouine.formats.notation.trick_line import Item, TrickLine
from chouine.formats.notation.words import Players, at_line, located, place
from chouine.game.cards import EXCHANGE, UNKNOWN, Cards
from chouine.game.position import Position
from chouine.game.record import Record
from chouine.game.rules import exchanged_card
from chouine.game.sheet import Sheet
from chouine.game.tricks import trick_number
from chouine.game.wording import spell_card, spell_cards_in
from chouine.text.errors import AmbiguousInputError, ChouineError, IllegalMoveError, InvalidInputError
from chouine.text.languages import _


class Replay:
    def __init__(self, start: Position, players: Players, draws: tuple[Cards, Cards]) -> None:
        self.players = players
        self.positions = [start]
        self.moves: list[str] = []
        self.lines: list[int] = []  # of each move
        self.draws = [dict(enumerate(cards)) for cards in draws]
        self.early_exchange: tuple[int, int] | None = None  # its seat and its line

    @property
    def position(self) -> Position:
        return self.positions[-1]

    def read(self, line: TrickLine) -> int:
        """Returns the number of the line's trick."""
        has_play = bool(line.plays) and not (line.draws and not line.cards)
        number = trick_number(self.position) - (not has_play and bool(self.moves))
        with at_line(line.line, number):
            self._check_number(line, number)
        last_card = max((index for index, item in enumerate(line.plays) if item.move != EXCHANGE), default=-1)
        for item in line.plays[: last_card + 1]:
            self._take(item, line.line, before_card=True)
        if line.draws:
            with at_line(line.line, number):
                self._note_draws(line.draws)
            self.positions.pop()
            self.lines.pop()
            self._play(self.moves.pop(), line.line)
        for item in line.plays[last_card + 1 :]:
            self._take(item, line.line, before_card=False)
        return number

    def finish(self, comment: str) -> Sheet:
        self._exchange_if_due()
        if self.early_exchange:
            seat, line = self.early_exchange
            message = _("the exchange by {name} counts at their next turn, and the record stops before it")
            error = IllegalMoveError("illegal_move", message.format(name=self.players.name(seat)))
            raise located(error, place(line, trick_number(self.position)))
        first, second = (
            tuple(drawn.get(number, UNKNOWN) for number in range(max(drawn, default=-1) + 1)) for drawn in self.draws
        )
        try:
            return Sheet.of(Record(self.positions[0], tuple(self.moves), (first, second)), comment)
        except ChouineError as error:
            # Only a later trick can show that a hidden hand had to follow.
            index = int((error.field or "").removeprefix("moves[").removesuffix("]"))
            raise self._blame(error, self.positions[index], self.lines[index]) from None

    def _check_number(self, line: TrickLine, number: int) -> None:
        position = self.position
        if position.is_over and line.plays:
            raise IllegalMoveError("illegal_move", _("the deal is over; start the next one with a line such as Deal 2"))
        if position.trick and (len(line.cards) == 2 or (line.number or 0) > number):
            message = _("the reply to {card} is missing before this line")
            raise InvalidInputError("syntax", message.format(card=spell_card(position.trick[0])))
        if line.number not in (None, number):
            message = _("this line is numbered {number}; a trick is missing or written twice")
            raise InvalidInputError("syntax", message.format(number=line.number))

    def _take(self, item: Item, line: int, *, before_card: bool) -> None:
        self._exchange_if_due()
        with at_line(line, trick_number(self.position)):
            if item.move == EXCHANGE:
                if self.early_exchange:
                    raise IllegalMoveError("illegal_move", _("the seven can be exchanged only once"))
                self.early_exchange = self._exchanger(item, before_card), line
                return
            if item.seat not in (None, self.position.player):
                message = _("it is the turn of {name}; write the card led first, then the reply")
                raise IllegalMoveError("illegal_move", message.format(name=self.players.name(self.position.player)))
        self._play(f"{item.move}+{item.announcement}" if item.announcement else item.move, line)

    def _exchanger(self, item: Item, before_card: bool) -> int:
        if item.seat is not None:
            return item.seat
        hands, seven = self.position.hands, self.position.turn_up and exchanged_card(self.position.turn_up)
        for sign in (seven, UNKNOWN):
            holders = [seat for seat in (0, 1) if sign in hands[seat]]
            if len(holders) == 1:
                return holders[0]
        if before_card or not holders or not self.position.turn_up:
            return self.position.player
        raise AmbiguousInputError("ambiguous", _("say who exchanged: write the name before the word exchange"))

    def _exchange_if_due(self) -> None:
        """At the table the seven may be exchanged at any moment. Here that counts at the player's next turn."""
        if not self.early_exchange:
            return
        seat, line = self.early_exchange
        if not self.position.turn_up and self.position.rules.variant == "classic":
            message = _("the exchange by {name} comes too late: the turn-up is drawn before their next turn")
            error = IllegalMoveError("illegal_move", message.format(name=self.players.name(seat)))
            raise located(error, place(line, trick_number(self.position) - 1))
        if seat == self.position.player:
            self.early_exchange = None
            self._play(EXCHANGE, line)

    def _play(self, move: str, line: int) -> None:
        before = self.position
        first, second = ((drawn.get(self._draw_number(before), UNKNOWN),) for drawn in self.draws)
        try:
            after = Record(before, (move,), (first, second)).positions()[-1]
        except ChouineError as error:
            raise self._blame(error, before, line) from None
        self.positions.append(after)
        self.moves.append(move)
        self.lines.append(line)

    def _blame(self, error: ChouineError, before: Position, line: int) -> ChouineError:
        field = error.field or ""
        seat = int(field.startswith("draws[1]")) if field.startswith("draws") else before.player
        where = f"{place(line, trick_number(before))}, {self.players.name(seat)}"
        return located(type(error)(error.code, spell_cards_in(error.message)), where)

    def _draw_number(self, before: Position) -> int:
        return (self.positions[0].to_draw - before.to_draw) // 2

    def _note_draws(self, items: Sequence[Item]) -> None:
        if not self.moves or self.positions[-2].to_draw == self.position.to_draw:
            raise InvalidInputError("syntax", _("no card is drawn here"))
        if len(items) > 2:
            raise InvalidInputError("syntax", _("each player draws one card; write one trick a line"))
        number = self._draw_number(self.positions[-2])
        for item, seat in zip(items, self._drawers(items), strict=True):
            earlier = self.draws[seat].get(number, UNKNOWN)
            if earlier not in (UNKNOWN, item.move):
                message = _("two cards are given for the draw of {name}").format(name=self.players.name(seat))
                raise InvalidInputError("conflict", message)
            self.draws[seat][number] = item.move

    def _drawers(self, items: Sequence[Item]) -> list[int]:
        """Of two cards the winner's comes first. One alone goes to the only hand that was noted."""
        winner, named = self.position.leader, [item.seat for item in items]
        if len(items) == 2:
            first = named[0] if named[0] is not None else winner if named[1] is None else 1 - named[1]
            return [first, 1 - first if named[1] is None else named[1]]
        if named[0] is not None:
            return [named[0]]
        if (seat := only_noted_seat(self.positions[0])) is not None:
            return [seat]
        if not self.position.to_draw and self.positions[-2].turn_up:
            return [winner ^ (items[0].move == self.positions[-2].turn_up)]
        message = _("say who drew {card}: write the name before it, or both cards, the winner's first, with ? for one")
        raise AmbiguousInputError("ambiguous", message.format(card=spell_card(items[0].move)))


def only_noted_seat(start: Position) -> int | None:
    noted = [seat for seat in (0, 1) if set(start.hands[seat]) != {UNKNOWN}]
    return noted[0] if len(noted) == 1 else None
