"""A deal as a series of events in which each card is chosen only when dealt, and what each seat knows of them."""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from typing import NamedTuple

from chouine.game.cards import (
    CHOUINE,
    DECK,
    EXCHANGE,
    MOVE_NAMES,
    MOVE_NUMBERS,
    UNKNOWN,
    Cards,
    sort_cards,
    split_move,
    suit_of,
)
from chouine.game.draws import draws_between
from chouine.game.position import Position
from chouine.text.errors import two_players_only

TURN_UP = 2  # where a dealt card goes, beside the seats 0 and 1


class Event(NamedTuple):
    dealt: bool  # a card dealt to `seat`, or else a move by it
    seat: int
    action: int
    revealed: int  # cards from a hand that both seats have now seen


class History(NamedTuple):
    start: Position
    position: Position  # with `?` for the cards that are still to be dealt
    awaiting: tuple[int, ...]  # where the next cards dealt will go
    events: tuple[Event, ...] = ()

    def __deepcopy__(self, _memo: object) -> "History":
        """OpenSpiel clones a state by deep copy, and nothing here ever changes."""
        return self

    @staticmethod
    def begin(start: Position) -> "History":
        """Each `?` in a hand is still to be dealt, and so is the turn-up of a classic deal with no trumps yet."""
        if len(start.hands) > 2:
            raise two_players_only("OpenSpiel", "hands")
        awaiting = [seat for seat in start.seats for card in start.hands[seat] if card == UNKNOWN]
        if start.rules.variant == "classic" and start.trump is None:
            awaiting.append(TURN_UP)
        return History(start, start, tuple(awaiting))

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    def undealt(self) -> list[int]:
        return _cards(~_placed(self.position))

    def after(self, action: int) -> "History":
        return self._dealt(action) if self.awaiting else self._moved(action)

    def _dealt(self, action: int) -> "History":
        seat, now = self.awaiting[0], self.position
        if action not in self.undealt():
            raise ValueError(f"card {action} cannot be dealt")
        card = DECK[action]
        if seat == TURN_UP:
            now = replace(now, turn_up=card, trump=suit_of(card))
        else:
            now = replace(
                now, hands=(*now.hands[:seat], sort_cards((card, *now.hands[seat][:-1])), *now.hands[seat + 1 :])
            )
        return History(self.start, now, self.awaiting[1:], (*self.events, Event(True, seat, action, 0)))

    def _moved(self, action: int) -> "History":
        before, move = self.position, MOVE_NAMES[action]
        now = before.play(move)
        if move == CHOUINE:
            revealed = bits_of(*now.hands)
        else:
            revealed = bits_of(*now.shown, [now.turn_up if move == EXCHANGE else split_move(move)[0]])
        awaiting = tuple(draw.seat for draw in draws_between(before, now) if draw.card == UNKNOWN)
        return History(self.start, now, awaiting, (*self.events, Event(False, before.player, action, revealed)))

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
                shows = f"({' '.join(names_of(event.revealed))})" if name.endswith(("quinte", CHOUINE)) else ""
                words.append(f"{event.seat}:{name}{shows}")
        return " ".join(words)

    def resampled(self, seat: int, uniform: Callable[[], float]) -> list[int]:
        """The actions of a history that the seat cannot tell from this one, each such history as likely as another.

        It reads only what the seat has seen. A card that the other seat revealed came to it at some earlier moment,
        and the other moments brought any cards not yet seen. No earlier move can contradict that, as any card may be
        played while there are cards to draw, and by the endgame the other hand is known.
        """
        seen = _placed(self.start)
        actions: list[int] = []
        moments: list[int] = []
        for index, event in enumerate(self.events):
            is_hidden = event.dealt and event.seat not in (seat, TURN_UP)
            actions.append(len(DECK) if is_hidden else event.action)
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


def bits_of(*piles: Iterable[str | None]) -> int:
    """A bit for each card, at the number of its action."""
    return sum({1 << MOVE_NUMBERS[card] for pile in piles for card in pile if card and card != UNKNOWN})


def names_of(bits: int) -> Cards:
    return sort_cards(DECK[card] for card in _cards(bits))


def _placed(position: Position) -> int:
    return bits_of(*position.hands, position.played, position.trick, [position.turn_up])


def _cards(bits: int) -> list[int]:
    return [card for card in range(len(DECK)) if bits >> card & 1] if bits else []


def _take_any(items: list[int], uniform: Callable[[], float]) -> int:
    return items.pop(min(int(uniform() * len(items)), len(items) - 1))
