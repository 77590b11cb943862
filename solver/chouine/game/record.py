"""A deal with its moves."""

from dataclasses import dataclass
from typing import Any

from chouine.game.cards import CHOUINE, UNKNOWN, Cards
from chouine.game.draws import draws_since
from chouine.game.position import Position
from chouine.game.replay import Replay
from chouine.text.errors import IllegalMoveError


@dataclass(frozen=True, slots=True)
class Record:
    start: Position
    moves: tuple[str, ...] = ()
    draws: tuple[Cards, ...] = ((), ())  # the cards each seat drew, in order, `?` where not known
    outbid: bool = False  # the last move is a chouine, and another player showed the one in trumps

    def positions(self) -> tuple[Position, ...]:
        """The position before each move, and then the last. An error's field is `moves[i]` or `draws[seat][i]`."""
        return tuple(self.replayed().positions)

    def replayed(self, *, lenient: bool = False) -> Replay:
        """With `lenient`, up to the first illegal move, whose error is then the replay's `fault`."""
        replay = Replay(self.start, self.draws)
        try:
            for number, move in enumerate(self.moves, start=1):
                replay.play(move, outbid=self.outbid and number == len(self.moves))
        except IllegalMoveError as error:
            replay.fault = error
        replay.take_back_revoke()
        if replay.fault and not lenient:
            raise replay.fault
        return replay

    def noted_draw(self, seat: int, before: Position) -> str:
        """What `draws` gives as the seat's next card, or `?`."""
        cards = self.draws[seat] if seat < len(self.draws) else ()
        return (*cards[draws_since(self.start, before) :], UNKNOWN)[0]

    def to_json(self) -> dict[str, Any]:
        draws = {"draws": [list(cards) for cards in self.draws]} if any(self.draws) else {}
        return self.start.to_json() | {"moves": [*self.moves, *[CHOUINE] * self.outbid]} | draws
