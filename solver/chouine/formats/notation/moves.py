"""Learns from the play whose moves the written ones are, and names the line of each fault."""

from collections.abc import Sequence
from typing import Self

from chouine.formats.notation.announcements import announced_kind, attach_calls, only_kind
from chouine.formats.notation.draws import drawers
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.players import Players
from chouine.formats.notation.written_trick import TURN_UP, Call, Item, WrittenTrick, suit_told
from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, Cards, chouine_cards, suit_of
from chouine.game.draws import draws_since
from chouine.game.playing import possible_chouines
from chouine.game.position import Position, trick_number
from chouine.game.replay import Replay
from chouine.game.rules import exchanged_card
from chouine.game.wording import spell_suit
from chouine.text.errors import AmbiguousInputError, ChouineError, IllegalMoveError, InvalidInputError, quote
from chouine.text.languages import _


class MoveReader(Replay):
    """`stop` is the fault that ended it. Those that leave the play clear are in `faults`."""

    def __init__(self, start: Position, players: Players, draws: Sequence[Cards]) -> None:
        super().__init__(start, draws)
        self.players, self.faults = players, Faults()
        self.lines: list[int] = []  # of each move
        self.early_exchange: Item | None = None
        self.stop: tuple[Place, ChouineError] | None = None
        self.line, self.trick = 0, 0  # of what is being played
        self.seat: int | None = None

    @property
    def place(self) -> Place:
        return Place(self.line, self.trick, "" if self.seat is None else self.players.name(self.seat))

    def fork(self) -> Self:
        other = super().fork()
        other.lines, other.faults = list(self.lines), self.faults.copy()
        return other

    def read(self, trick: WrittenTrick) -> None:
        try:
            self._read(trick)
        except ChouineError as error:
            seats = (seat for seat in self.players.seats if (error.field or "").startswith(f"draws[{seat}]"))
            self.seat = next(seats, self.seat)
            self.stop = self.place, error

    def finish(self, *, is_whole: bool) -> None:
        """`is_whole` says that no trick was left out."""
        try:
            if not self.stop:
                self._exchange_if_due(must=is_whole)
        except ChouineError as error:
            self.stop = self.place, error
        self.take_back_revoke()
        if self.fault:
            place = Place(self.lines[len(self.moves)], trick_number(self.position))
            self.stop = place._replace(player=self.players.name(self.position.player)), self.fault

    def _read(self, trick: WrittenTrick) -> None:
        self.line, self.trick, self.seat = trick.line, trick.number, None
        if self.position.is_over:
            raise InvalidInputError(
                "illegal_move", _("the deal is over; start the next one with a line such as Deal 2")
            )
        before, plays = self.position, list(trick.plays)
        draws = [
            it._replace(seat=self.players.after(before.player, it.beside))
            if it.seat is None and it.beside is not None
            else it
            for it in trick.draws
        ]
        takes_turn_up = bool(plays) and plays[-1].move == EXCHANGE and plays[-1].suit == TURN_UP and trick.is_full
        if takes_turn_up and len(before.talon) + 1 == before.to_draw == len(before.hands):
            draws.append(plays.pop()._replace(move=UNKNOWN))  # by now, to take the turn-up is to draw it
        calls, last, cards = attach_calls(trick, before, self.faults) if trick.calls else {}, len(plays), 0
        while last and not plays[last - 1].is_card:
            last -= 1
        for item in plays[:last]:
            if item.move == EXCHANGE:
                self._take_exchange(item, before_card=True)
            else:
                self._take_card(item, calls.get(cards) if item.move != CHOUINE else None, trick.remarks)
                cards += 1
        self._check_ruff(trick)
        if draws:
            self._note_draws(draws)
        for item in plays[last:]:
            if item.move == EXCHANGE:
                self._take_exchange(item, before_card=False)
            elif item is (chouines := [it for it in plays if it.move == CHOUINE])[0]:
                self._claim(chouines)
        self._check_winner(trick)

    def _at(self, item: Item, seat: int | None = None) -> None:
        self.line, self.seat = item.line, seat

    def _take_exchange(self, item: Item, *, before_card: bool) -> None:
        self._exchange_if_due()
        self._at(item)
        if self.early_exchange:
            raise IllegalMoveError("illegal_move", _("the seven can be exchanged only once"))
        seat = self._exchanger(item, before_card)
        if item.seat is None and (seat != self.position.player or not before_card):
            message = _("the exchange is read as made by {name}, at their next turn; write the name before it")
            self.faults.warn(self.place, message.format(name=self.players.name(seat)))
        self.early_exchange = item._replace(seat=seat)

    def _take_card(self, item: Item, call: Call | None, remarks: Sequence[str]) -> None:
        if self.early_exchange:
            self._exchange_if_due()
        self._at(item)
        self._check_turn(item)
        move = self._card(item, self.position) if item.move == UNKNOWN else item.move
        if call:
            kind, fault = (announced_kind if call.kind or call.points else only_kind)(move, call, self.position)
            move = f"{move}+{kind}" if kind else move
            if fault:
                self.faults.refuse(self.place._replace(line=call.line), fault)
        self._play(move, item)
        if remarks:
            self._check_remarks(remarks, item)

    def _check_turn(self, item: Item) -> None:
        if item.seat is not None and item.seat != self.position.player:
            message = _("it is the turn of {name}; write the card led first, then the reply")
            raise IllegalMoveError("illegal_move", message.format(name=self.players.name(self.position.player)))

    def _card(self, item: Item, position: Position) -> str:
        if item.suit == TURN_UP and item.move == UNKNOWN:
            return position.turn_up or self.positions[0].turn_up or UNKNOWN
        if item.rank is None:
            return item.move
        suit = suit_told(item.suit, position)
        if suit is None:
            raise InvalidInputError("unknown_card", _("nothing tells the suit of this card yet; write it"))
        return item.rank + suit

    def _claim(self, chouines: Sequence[Item]) -> None:
        """The first is the mover's. A second wins if it is in trumps."""
        self._exchange_if_due()
        claim, *answers = chouines
        position = self.position.deduced()
        if answers and answers[0].seat == position.player:
            claim, answers = answers[0], [claim, *answers[1:]]
        self._at(claim)
        self._check_turn(claim)
        rivals = [(position.player + step) % len(position.seats) for step in range(1, len(position.seats))]
        if len(answers) > 1 or (answers and position.trick and len(position.hands) == 2):
            raise InvalidInputError("syntax", _("a chouine is written twice"))
        holders = [seat for seat in rivals if possible_chouines(position, seat)]
        rivals = [seat for seat in rivals if answers and seat == answers[0].seat] or holders or rivals
        held = [
            self._suits_held(item, position, seat)
            for item, seat in zip((claim, *answers), (position.player, *rivals), strict=False)
        ]
        is_beaten = bool(answers) and position.trump in held[1] and held[0] != {position.trump}
        if is_beaten and len(held[1]) > 1:
            raise AmbiguousInputError("ambiguous", _("say the suit of each chouine: the one in trumps wins"))
        self._play(CHOUINE, claim, outbid=is_beaten and UNKNOWN in position.hands[rivals[0]])

    def _suits_held(self, item: Item, position: Position, seat: int) -> set[str]:
        suits = {suit_of(cards[0]) for cards in possible_chouines(position, seat)}
        named = suit_told(item.suit, position)
        self._at(item, seat)
        if named and suits and named not in suits:
            message = _("that hand does not hold {card}").format(
                card=" ".join(chouine_cards(named, len(position.hands)))
            )
            raise InvalidInputError("conflict", message)
        if seat != position.player and (not suits or item.seat not in (None, seat)):
            raise InvalidInputError("conflict", _("{who} does not hold a chouine").format(who=self.players.name(seat)))
        return {named} if named else suits

    def _exchanger(self, item: Item, before_card: bool) -> int:
        if item.seat is not None:
            return item.seat
        position = self.position
        for sign in (position.turn_up and exchanged_card(position.turn_up), UNKNOWN):
            holders = [seat for seat in position.seats if sign in position.hands[seat]]
            if len(holders) == 1:
                return holders[0]
        if before_card or not holders or not position.turn_up:
            return position.player
        raise AmbiguousInputError("ambiguous", _("say who exchanged: write the name before the word exchange"))

    def _exchange_if_due(self, *, must: bool = False) -> None:
        """At the table the seven may be exchanged at any moment. Here that counts at the player's next turn."""
        item, turn_up = self.early_exchange, self.position.turn_up
        if not item:
            return
        self._at(item)
        name = self.players.name(item.seat or 0)
        if not self.position.to_draw and self.position.rules.variant == "classic":
            message = _("the exchange by {name} comes too late: the turn-up is drawn before their next turn")
            if turn_up:
                message = _("the exchange by {name} comes too late: the last draw comes before their next turn")
            raise IllegalMoveError("illegal_move", message.format(name=name))
        if turn_up and (item.gives not in (None, exchanged_card(turn_up)) or item.takes not in (None, turn_up)):
            message = _("the exchange is of {seven} for {card}").format(seven=exchanged_card(turn_up), card=turn_up)
            raise InvalidInputError("conflict", message)
        if item.seat == self.position.player:
            self.early_exchange = None
            self._play(EXCHANGE, item)
        elif must:
            message = _("the exchange by {name} counts at their next turn, and the record stops before it")
            raise IllegalMoveError("illegal_move", message.format(name=name))

    def _play(self, move: str, item: Item, *, outbid: bool = False) -> None:
        try:
            self.play(move, outbid=outbid)
        except ChouineError:
            self._at(item, self.position.player)
            raise
        self.lines.append(item.line)

    def _note_draws(self, items: Sequence[Item]) -> None:
        self._at(items[0])
        if not self.moves or (before := self.positions[-2]).to_draw == self.position.to_draw:
            raise InvalidInputError("syntax", _("no card is drawn here"))
        cards = [self._card(item, before) for item in items]
        number, named = draws_since(self.positions[0], before), dict[int, str]()
        for card, seat in zip(cards, drawers(items, cards[0], self.positions), strict=True):
            earlier = {named.get(seat, UNKNOWN), self.draws[seat].get(number, UNKNOWN)} - {UNKNOWN}
            if earlier - {card}:
                message = _("two cards are given for the draw of {name}").format(name=self.players.name(seat))
                raise InvalidInputError("conflict", message)
            named |= {} if earlier else {seat: card}
        self.name_draws(named)

    def _check_remarks(self, remarks: Sequence[str], item: Item) -> None:
        """Whatever its words, a remark may stand for an announcement that the card just played could have made."""
        before, card = self.positions[-2], self.moves[-1]
        if UNKNOWN not in before.hands[before.player] and any(it.startswith(f"{card}+") for it in before.legal_moves()):
            message = _(
                "{value} is kept as a comment, and {card} is read with no announcement; if it made one, name it"
            )
            self.faults.warn(Place(item.line), message.format(value=quote(" ".join(remarks)), card=card))

    def _check_ruff(self, trick: WrittenTrick) -> None:
        if trick.is_ruffed and trick.is_full and (end := self.position).trump:
            led, *replies = (suit_of(card) for card in end.played[-len(end.hands) :])
            if led == end.trump or end.trump not in replies:
                message = _("this trick is not trumped: trumps are {suit}").format(suit=spell_suit(end.trump))
                self.faults.refuse(Place(trick.line, trick.number), InvalidInputError("conflict", message))

    def _check_winner(self, trick: WrittenTrick) -> None:
        end = self.position
        if trick.winner and trick.is_full and trick.winner.seat != end.leader:
            message = _("{name} wins this trick, not {other}").format(
                name=self.players.name(end.leader), other=self.players.name(trick.winner.seat or 0)
            )
            self.faults.refuse(Place(trick.winner.line, trick.number), InvalidInputError("conflict", message))
