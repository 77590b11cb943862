"""What a seat sees, in the forms that OpenSpiel's algorithms read."""

from itertools import accumulate, pairwise
from math import prod
from typing import Any, Protocol

import numpy as np
import pyspiel

from chouine.game.cards import CHOUINE, DECK, EXCHANGE, MOVE_NAMES, MOVE_NUMBERS, SUITS
from chouine.game.draws import drawing_order
from chouine.game.layout import closed_announcements
from chouine.game.position import Position
from chouine.openspiel.history import TURN_UP, History, bits_of, names_of
from chouine.tree.limits import DEEPEST

_CARDS = (len(DECK),)
_MOVE_KINDS = MOVE_NUMBERS[CHOUINE] // len(DECK) + 1
_TABLE = {
    "own_shown": _CARDS,
    "other_shown": _CARDS,
    "played": _CARDS,
    "turn_up": _CARDS,
    "led": _CARDS,
    "trump": (len(SUITS),),
    "closed": (len(SUITS) + 1,),
    "leads": (1,),
    "points": (2,),
}
_PUBLIC_PAST = {
    "seat": (2,),
    "cards_dealt": (1,),
    "first_turn_up": _CARDS,
    "move_cards": (DEEPEST, len(DECK)),
    "move_kinds": (DEEPEST, _MOVE_KINDS),
    "own_moves": (DEEPEST,),
    "first_seen": _CARDS,  # at which move, as a share of the most there can be: a quinte's name does not tell its cards
}
_RECEIVED = (len(DECK) // 2, len(DECK))  # a seat's cards, in the order in which they came
_POINTS_SCALE = 100


class _State(Protocol):
    deal: History


class Observer:
    """An observation is the table as it stands; an information state, with perfect recall, is all that led to it."""

    def __init__(self, kind: Any, params: dict[str, Any] | None) -> None:
        if params:
            raise ValueError("an observation takes no parameters")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        self._recalls, self._public = kind.perfect_recall, kind.public_info
        private = pyspiel.PrivateInfoType
        self._hands = {private.NONE: 0, private.SINGLE_PLAYER: 1, private.ALL_PLAYERS: 2}[kind.private_info]
        shapes: dict[str, tuple[int, ...]] = dict.fromkeys(("hand", "other_hand")[: self._hands], _CARDS)
        shapes |= _TABLE if self._public else {}
        if self._recalls:
            shapes |= dict.fromkeys(("received", "other_received")[: self._hands], _RECEIVED)
            shapes |= _PUBLIC_PAST if self._public else {}
        ends = [0, *accumulate(map(prod, shapes.values()))]
        self.tensor = np.zeros(ends[-1], np.float32)
        self.dict = {
            name: self.tensor[start:end].reshape(shape)
            for (name, shape), (start, end) in zip(shapes.items(), pairwise(ends), strict=True)
        }

    def set_from(self, state: _State, player: int) -> None:
        position, seats = state.deal.position, self._seats(player)
        self.tensor.fill(0)
        for name, bits in self._fields(position, seats[0]).items():
            self.dict[name][:] = bits >> np.arange(len(self.dict[name])) & 1
        if self._public:
            self.dict["points"][:] = np.roll(position.points, seats[0]) / _POINTS_SCALE
        if self._recalls:
            for name, seat in zip(("received", "other_received"), seats[: self._hands], strict=False):
                cards = [event.action for event in state.deal.events if event.dealt and event.seat == seat]
                self.dict[name][range(len(cards)), cards] = 1
            if self._public:
                self._set_public_past(state.deal, seats[0])

    def string_from(self, state: _State, player: int) -> str:
        deal, seats = state.deal, self._seats(player)
        if not self._recalls:
            return self._describe(deal.position, seats[0])
        past = deal.recalled_by(seats[: self._hands], public=self._public)
        return f"{self._describe(deal.start, seats[0])}\n{past}"

    def _seats(self, player: int) -> tuple[int, ...]:
        """The observer's first. What is only public must be the same for both, so it is told from seat 0."""
        return drawing_order(player if self._hands else 0)

    def _fields(self, position: Position, seat: int) -> dict[str, int]:
        return {name: bits for name, bits in _bit_fields(position, seat).items() if name in self.dict}

    def _set_public_past(self, deal: History, seat: int) -> None:
        fields, seen = self.dict, 0
        fields["seat"][seat] = 1
        fields["cards_dealt"][0] = sum(event.dealt for event in deal.events) / len(DECK)
        fields["first_turn_up"][[event.action for event in deal.events if event.seat == TURN_UP]] = 1
        for row, event in enumerate(event for event in deal.events if not event.dealt):
            kind, card = divmod(event.action, len(DECK))
            fields["move_kinds"][row, kind] = 1
            fields["move_cards"][row, card] = MOVE_NAMES[event.action] not in (EXCHANGE, CHOUINE)
            fields["own_moves"][row] = event.seat == seat
            fields["first_seen"] += ((event.revealed & ~seen) >> np.arange(len(DECK)) & 1) * (row + 1) / DEEPEST
            seen |= event.revealed

    def _describe(self, position: Position, seat: int) -> str:
        fields = self._fields(position, seat).items()
        cards = [f"{name}={','.join(names_of(bits))}" for name, bits in fields if self.dict[name].shape == _CARDS]
        words = [f"seat={seat}"] if self._hands else []
        if not self._public:
            return " ".join(words + cards)
        points = ",".join(map(str, position.points))
        table = f"trump={position.trump or ''} closed={closed_announcements(position):05b} points={points}"
        return " ".join([*words, f"leader={position.leader}", *cards, table])


def _bit_fields(position: Position, seat: int) -> dict[str, int]:
    return {
        "hand": bits_of(position.hands[seat]),
        "other_hand": bits_of(position.hands[1 - seat]),
        "own_shown": bits_of(position.shown[seat]),
        "other_shown": bits_of(position.shown[1 - seat]),
        "played": bits_of(position.played),
        "turn_up": bits_of([position.turn_up]),
        "led": bits_of(position.trick),
        "trump": 1 << SUITS.index(position.trump) if position.trump else 0,
        "closed": closed_announcements(position),
        "leads": int(position.leader == seat),
    }
