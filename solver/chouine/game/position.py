"""A moment of a deal, with all of its cards known or only some."""

import os
from array import array
from collections.abc import Mapping
from operator import index
from typing import Any

from chouine.game.cards import TABLE_SIZES, UNKNOWN, Cards
from chouine.game.layout import Layout, cards_to_draw, mover, unseen_cards
from chouine.game.native import kernel
from chouine.game.playing import play_move
from chouine.game.rules import Rules
from chouine.game.spelling import read_move
from chouine.text.errors import InvalidInputError, unknown_value
from chouine.text.languages import _
from chouine.text.values import fold

FORMAT = 1


class Position(Layout):
    """An immutable position. Get one from `parse` or `deal`; cards and moves are strings such as `KS+mariage`."""

    __slots__ = ()

    @staticmethod
    def parse(source: str | bytes | Mapping[str, Any], *, rules: Rules | None = None) -> "Position":
        """Read and check JSON, as text or already decoded, and apply its `moves`. `rules` replaces its own."""
        from chouine.formats.json.record import read_position

        return read_position(source, rules=rules)

    @staticmethod
    def deal(
        seed: int | None = None, *, rules: Rules | str | None = None, leader: int = 0, players: int = 2
    ) -> "Position":
        """A fresh deal with every card known. `rules` may be a preset's name."""
        if type(players) is not int or players not in TABLE_SIZES:
            raise unknown_value(players, TABLE_SIZES, "players")
        if leader not in range(players):
            raise unknown_value(leader, range(players), "leader")
        if not isinstance(rules, Rules):
            rules = Rules() if rules is None else Rules.preset(fold(str(rules)))
        number = int.from_bytes(os.urandom(16)) if seed is None else abs(index(seed))
        return kernel.deal(Position, rules, players, leader, seed_words(number))

    @property
    def player(self) -> int:
        """The seat to move."""
        return mover(self)

    @property
    def to_draw(self) -> int:
        """The cards left to draw, the turn-up included. With three players, two cards are never drawn."""
        return cards_to_draw(self)

    @property
    def is_over(self) -> bool:
        return self.chouine is not None or not any(self.hands)

    @property
    def winner(self) -> int | None:
        """None while the deal goes on, and after a tie for first place."""
        if self.chouine is not None or not self.is_over or self.points.count(max(self.points)) > 1:
            return self.chouine
        return self.points.index(max(self.points))

    @property
    def unseen(self) -> Cards:
        """The cards that the `?` stand for."""
        return unseen_cards(self)

    def legal_moves(self) -> tuple[str, ...]:
        try:
            return kernel.legal_moves(self)
        except kernel.Refusal:
            raise hidden_hand(self) from None

    def play(self, move: str) -> "Position":
        """The position after a move. A hand with `?` may play any card that it could be holding."""
        return play_move(self, read_move(move))

    def view(self, seat: int | None = None) -> "Position":
        """What a seat can see, by default the one to move."""
        if seat not in (None, *self.seats):
            raise unknown_value(seat, self.seats, "seat")
        return kernel.view(self, self.player if seat is None else seat)

    def deduced(self) -> "Position":
        """The same position with its `?` filled in, if there is only one way to do so."""
        return kernel.deduced(self)

    def to_json(self) -> dict[str, Any]:
        """Every key of the position format, ready for `json.dump`."""
        return {
            "format": FORMAT,
            "rules": self.rules.to_json(),
            "trump": self.trump,
            "turn_up": self.turn_up,
            "hands": [list(hand) for hand in self.hands],
            "talon": len(self.talon) if set(self.talon) == {UNKNOWN} else list(self.talon),
            "played": list(self.played),
            "points": list(self.points),
            "announced": [list(names) for names in self.announced],
            "shown": [list(cards) for cards in self.shown],
            "leader": self.leader,
            "trick": list(self.trick),
            **({} if self.chouine is None else {"chouine": self.chouine}),
            **({"brisques": list(self.brisques)} if self.brisques else {}),
            **({"lacks": [list(cards) for cards in self.lacks]} if self.lacks else {}),
            **({} if self.names is None else {"names": list(self.names)}),
        }


def seed_words(number: int) -> bytes:
    return array("I", (number >> shift & 0xFFFFFFFF for shift in range(0, number.bit_length() or 1, 32))).tobytes()


def hidden_hand(position: Position) -> InvalidInputError:
    message = _("the player to move must have a known hand, without ?")
    return InvalidInputError("hidden_hand", message, f"hands[{position.player}]")


def trick_number(position: Position) -> int:
    """Of the trick in play, from 1."""
    return len(position.played) // len(position.hands) + 1
