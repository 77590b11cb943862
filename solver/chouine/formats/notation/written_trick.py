"""A trick as it was written, before the play tells whose its cards are."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, suit_of
from chouine.game.position import Position

# Suits that only the play can tell, and the one card.
TRUMPS, SUIT_LED, TURN_UP = "trumps", "led", "turn-up"
_NO_CARDS = (EXCHANGE, CHOUINE)


class Item(NamedTuple):
    """A card, `exchange` or `chouine`. A card that is `?` may still have a rank, a suit, or both."""

    move: str
    line: int
    seat: int | None = None
    rank: str | None = None
    suit: str | None = None
    gives: str | None = None  # in an exchange
    takes: str | None = None
    beside: int | None = None  # of a draw that stands beside its player's card: that card's place in the trick

    @property
    def is_card(self) -> bool:
        return self.move not in _NO_CARDS

    @property
    def is_forgotten(self) -> bool:
        return self.move == UNKNOWN and self.rank is None and self.suit != TURN_UP


@dataclass(frozen=True, slots=True)
class Call:
    """An announcement, by its kind, its points, both or neither, and where it stands among the cards."""

    text: str
    line: int
    after: int  # so many cards of the trick
    kind: str | None = None
    points: int | None = None
    suit: str | None = None
    seat: int | None = None
    adjoins: bool = False  # nothing stands between it and the card before
    is_joined: bool = False  # by a sign, brackets or a name, so that it can go with no other
    is_closed: bool = False  # something stands between it and the card after
    may_be_points: int | None = None  # `quarante` is the quarteron, and also what a mariage in trumps is worth


@dataclass(slots=True)
class WrittenTrick:
    line: int
    size: int  # the cards that it needs
    label: int | None = None
    number: int = 0
    plays: list[Item] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    draws: list[Item] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # that seem harmless
    winner: Item | None = None  # with only a seat and a line
    cells: tuple[int | None, ...] = ()  # of a row with no titles: the cards in each, or None for an empty one
    is_ruffed: bool = False
    is_drawing: bool = False
    is_slashed: bool = False  # a slash stands between its cards
    has_slashed_draws: bool = False
    is_faulty: bool = False
    is_row: bool = False  # of a table, where announcements may have a column of their own
    is_by_seat: bool = False  # its cards are in the order of the columns, not of the play

    def in_turn(self, position: Position) -> "WrittenTrick":
        if not self.is_by_seat:
            return self
        turns = {None: -1} | {seat: (seat - position.player) % len(position.hands) for seat in position.seats}
        return replace(self, plays=sorted(self.plays, key=lambda item: turns[item.seat]))

    @property
    def cards(self) -> list[Item]:
        return [item for item in self.plays if item.move not in _NO_CARDS]

    @property
    def is_full(self) -> bool:
        return len(self.plays) >= self.size and len(self.cards) >= self.size

    @property
    def has_chouine(self) -> bool:
        return CHOUINE in [item.move for item in self.plays]

    @property
    def is_blank(self) -> bool:
        return not (self.plays or self.draws or self.calls or self.is_faulty)


def suit_told(suit: str | None, position: Position) -> str | None:
    if suit == SUIT_LED:
        return suit_of(position.trick[0]) if position.trick else None
    return position.trump if suit == TRUMPS else suit
