"""A deal as a series of events in which each card is chosen only when dealt, and what each seat knows of them."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import NamedTuple

from chouine.game.board import NOBODY, Board, from_board, to_board
from chouine.game.cards import CHOUINE, DECK, EXCHANGE, MOVE_NAMES, MOVE_NUMBERS, NO_CARD, RANKS, UNKNOWN, from_bits
from chouine.game.draws import drawing_order
from chouine.game.layout import is_party
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.text.errors import two_players_only

TURN_UP = 2  # where a dealt card goes, beside the seats 0 and 1


class Event(NamedTuple):
    dealt: bool  # a card dealt to `seat`, or else a move by it
    seat: int
    action: int
    revealed: int  # cards from a hand that both seats have now seen
    board: Board


class History(NamedTuple):
    start: Position
    board: Board
    awaiting: tuple[int, ...]  # where the next cards dealt will go
    events: tuple[Event, ...] = ()

    def __deepcopy__(self, _memo: object) -> "History":
        """OpenSpiel clones a state by deep copy, and nothing here ever changes."""
        return self

    @staticmethod
    def begin(start: Position) -> "History":
        if is_party(start):
            raise two_players_only("OpenSpiel", "hands")
        """Each `?` in a hand is still to be dealt, and so is the turn-up of a classic deal with no trumps yet."""
        awaiting = [seat for seat in start.seats for card in start.hands[seat] if card == UNKNOWN]
        if start.rules.variant == "classic" and start.trump is None:
            awaiting.append(TURN_UP)
        return History(start, to_board(start), tuple(awaiting))

    @property
    def is_over(self) -> bool:
        board = self.board
        return board.chouine_winner != NOBODY or not (self.awaiting or board.hand0 or board.hand1)

    def undealt(self) -> list[int]:
        board = self.board
        placed = board.hand0 | board.hand1 | board.played | 1 << board.turn_up | 1 << board.led
        return [card for card in range(len(DECK)) if not placed >> card & 1]

    def after(self, action: int) -> "History":
        return self._dealt(action) if self.awaiting else self._moved(action)

    def _dealt(self, card: int) -> "History":
        seat, board = self.awaiting[0], self.board
        if card not in self.undealt():
            raise ValueError(f"card {card} cannot be dealt")
        if seat == TURN_UP:
            board = board._replace(turn_up=card, trump=card // len(RANKS))
        elif seat:
            board = board._replace(hand1=board.hand1 | 1 << card)
        else:
            board = board._replace(hand0=board.hand0 | 1 << card)
        return History(self.start, board, self.awaiting[1:], (*self.events, Event(True, seat, card, 0, board)))

    def _moved(self, move: int) -> "History":
        before = self.board
        board = Board._make(kernel.after(before, move))
        if move == MOVE_NUMBERS[CHOUINE]:
            revealed = board.hand0 | board.hand1
        else:
            revealed = board.shown | 1 << (board.turn_up if move == MOVE_NUMBERS[EXCHANGE] else move % len(DECK))
        drawn = before.talon[: len(before.talon) - len(board.talon)]
        awaiting = drawing_order(board.leader)[: drawn.count(NO_CARD)]
        return History(self.start, board, awaiting, (*self.events, Event(False, before.player, move, revealed, board)))

    def position(self) -> Position:
        """Both hands, with `?` in the talon. Not for a moment when cards are being dealt."""
        position, board = self.start, self.board
        for event in self.events:
            if not event.dealt:
                position = from_board(event.board, position, MOVE_NAMES[event.action])
        turn_up = None if board.turn_up == NO_CARD else DECK[board.turn_up]
        trump = position.trump or (turn_up and turn_up[-1])
        return replace(position, hands=(from_bits(board.hand0), from_bits(board.hand1)), turn_up=turn_up, trump=trump)

    def recalled_by(self, seats: Container[int], *, public: bool = True) -> str:
        """The cards dealt to these seats since the start, in order, and all that happened in public."""
        words = []
        for event in self.events:
            if not (public or (event.dealt and event.seat in seats)):
                continue
            if event.dealt:
                card = DECK[event.action] if event.seat in seats or event.seat == TURN_UP else UNKNOWN
                words.append(f"{'01T'[event.seat]}<{card}")
            else:
                # Only a quinte and a chouine show cards that the move's name does not tell.
                name = MOVE_NAMES[event.action]
                shows = f"({' '.join(from_bits(event.revealed))})" if name.endswith(("quinte", CHOUINE)) else ""
                words.append(f"{event.seat}:{name}{shows}")
        return " ".join(words)

    def resampled(self, seat: int, uniform: Callable[[], float]) -> list[int]:
        """The actions of a history that the seat cannot tell from this one, each such history as likely as another.

        It reads only what the seat has seen. A card that the other seat revealed came to it at some earlier moment,
        and the other moments brought any cards not yet seen. No earlier move can contradict that, as any card may be
        played while there are cards to draw, and by the endgame the other hand is known.
        """
        first = to_board(self.start)
        seen = first.hand0 | first.hand1 | first.played | 1 << first.turn_up | 1 << first.led
        actions: list[int] = []
        moments: list[int] = []
        for index, event in enumerate(self.events):
            is_hidden = event.dealt and event.seat not in (seat, TURN_UP)
            actions.append(NO_CARD if is_hidden else event.action)
            if is_hidden:
                moments.append(index)
            elif event.dealt:
                seen |= 1 << event.action
            for card in _cards(event.revealed & ~seen):
                actions[_take_any(moments, uniform)] = card
            seen |= event.revealed
        unseen = _cards(~seen)
        for index in moments:
            actions[index] = _take_any(unseen, uniform)
        return actions


def _cards(bits: int) -> list[int]:
    return [card for card in range(len(DECK)) if bits >> card & 1] if bits else []


def _take_any(items: list[int], uniform: Callable[[], float]) -> int:
    return items.pop(min(int(uniform() * len(items)), len(items) - 1))
