"""What a player who counts the cards knows at their turn. It never looks into another hand, or the talon."""

from chouine.game.cards import DECK, RANKS, SUITS, Cards, rank_of, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import announcement_name, describe_announcement, taking_place

_HEIGHTS = {card: RANKS.index(rank_of(card)) for card in DECK}
_PARTNERS = {one + suit: other + suit for suit in SUITS for one, other in ("KQ", "QK")}


def height(card: str) -> int:
    return _HEIGHTS[card]


def partner_of(card: str) -> str | None:
    """In a mariage."""
    return _PARTNERS.get(card)


class Sight:
    def __init__(self, view: Position) -> None:
        self.view, self.hand, self.to_draw = view, view.hands[view.player], view.to_draw
        self.moves = view.legal_moves()
        self.gone = frozenset((*view.played, *view.trick))
        seen = {*self.hand, *self.gone, view.turn_up}
        self.out = tuple(card for card in DECK if card not in seen)

    @property
    def led(self) -> str | None:
        return self.view.trick[0] if self.view.trick else None

    @property
    def playable(self) -> Cards:
        return tuple(card for card in self.hand if card in self.moves)

    @property
    def is_near_the_end(self) -> bool:
        """At the last two draws."""
        return 0 < self.to_draw <= 2 * len(self.view.hands)

    def is_trump(self, card: str) -> bool:
        return suit_of(card) == self.view.trump

    def out_in(self, suit: str | None) -> Cards:
        return tuple(card for card in self.out if suit_of(card) == suit)

    def out_above(self, card: str) -> Cards:
        return tuple(other for other in self.out_in(suit_of(card)) if height(other) > height(card))

    def is_master(self, card: str) -> bool:
        return not self.out_above(card)

    def takes(self, card: str) -> bool:
        """Whether it beats the cards on the table."""
        trick = self.view.trick
        return bool(trick) and taking_place((*trick, card), self.view.trump) == len(trick)

    def may_marry(self, card: str) -> bool:
        """Whether it is a king or a queen whose partner has not been played, in a suit not yet announced."""
        announced = (name for names in self.view.announced for name in names)
        is_announced = any(name.partition(":")[2] == suit_of(card) for name in announced)
        return card in _PARTNERS and _PARTNERS[card] not in self.gone and not is_announced

    def points_announced(self, move: str) -> int:
        card, kind = split_move(move)
        if not (card and kind):
            return 0
        return describe_announcement(announcement_name(kind, suit_of(card)), self.view.trump, self.view.rules).points

    def richest_move(self, card: str) -> str:
        """That card, with the announcement that is worth most."""
        return max((move for move in self.moves if split_move(move)[0] == card), key=self.points_announced)
