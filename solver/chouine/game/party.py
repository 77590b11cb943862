"""Positions with three or four seats as the kernel takes them, and what their `?` can be."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from chouine.game.board import NOBODY, Board, history_after, to_board
from chouine.game.cards import (
    CARD_NAMES,
    CARD_NUMBERS,
    DECK,
    NO_CARD,
    NO_SUIT,
    SUITS,
    TRENTE,
    UNKNOWN,
    Cards,
    from_bits,
    sort_cards,
    split_move,
    suit_number,
    to_bits,
)
from chouine.game.layout import AnyLayout, Layout, cards_to_draw, is_party, mover, unseen_cards
from chouine.game.native import kernel
from chouine.game.quintes import brisques_due


class PartyBoard(NamedTuple):
    """Unknown cards are left out of the hands, and are NO_CARD in the talon."""

    hands: tuple[int, ...]
    shown: int
    played: int
    points: tuple[int, ...]
    talon: bytes
    turn_up: int
    trump: int
    leader: int
    trick: bytes
    trentes: int
    chouine_winner: int
    always_overtake: bool
    reply_fixes_trumps: bool

    @property
    def player(self) -> int:
        return (self.leader + len(self.trick)) % len(self.hands)

    def moves(self) -> list[int]:
        return kernel.party_moves(self)

    def after(self, move: int) -> "PartyBoard":
        return PartyBoard._make(kernel.party_after(self, move))

    def toggled(self, seat: int, cards: int) -> "PartyBoard":
        return self._replace(hands=tuple(hand ^ cards * (each == seat) for each, hand in enumerate(self.hands)))


def to_party(position: Layout) -> PartyBoard:
    return PartyBoard(
        tuple([to_bits(hand) for hand in position.hands]),
        sum([to_bits(cards) for cards in position.shown]),
        to_bits(position.played),
        position.points,
        _numbers(position.talon),
        CARD_NUMBERS[position.turn_up or UNKNOWN],
        suit_number(position.trump),
        position.leader,
        _numbers(position.trick),
        sum([(TRENTE in names) << seat for seat, names in enumerate(position.announced)]),
        NOBODY if position.chouine is None else position.chouine,
        position.rules.overtake == "always",
        position.rules.reply_fixes_trumps,
    )


def board_of(position: Layout) -> Board | PartyBoard:
    return to_party(position) if is_party(position) else to_board(position)


def from_party(board: PartyBoard, before: AnyLayout, move: str) -> AnyLayout:
    """The position that `board` stands for, given the one before it and the move between them."""
    card, drew = split_move(move)[0], len(board.talon) < len(before.talon)
    sizes = [len(hand) + drew - (bool(card) and seat == mover(before)) for seat, hand in enumerate(before.hands)]
    announced, played = history_after(before, move)
    return replace(
        before,
        trump=None if board.trump == NO_SUIT else SUITS[board.trump],
        turn_up=None if board.turn_up == NO_CARD else DECK[board.turn_up],
        hands=tuple(
            (from_bits(hand) + (UNKNOWN,) * size)[:size] for hand, size in zip(board.hands, sizes, strict=True)
        ),
        talon=before.talon[len(before.talon) - len(board.talon) :],
        played=played,
        points=board.points,
        announced=announced,
        shown=tuple(from_bits(board.shown & hand) for hand in board.hands),
        leader=board.leader,
        trick=tuple(DECK[number] for number in board.trick),
        chouine=None if board.chouine_winner == NOBODY else board.chouine_winner,
        lacks=lacks_with(before, mover(before), ruled_out_by(before, card), card) if card else before.lacks,
    )


def opened(position: AnyLayout, board: PartyBoard) -> AnyLayout:
    """The position in one of its worlds."""
    hands, talon = tuple(map(from_bits, board.hands)), tuple(CARD_NAMES[card] for card in board.talon)
    return replace(position, hands=hands, talon=talon, brisques=())


def ruled_out_by(position: Layout, card: str) -> Cards:
    """The cards that the mover shows it does not hold, by playing this one."""
    if cards_to_draw(position) or not position.trick:
        return ()
    return from_bits(kernel.party_ruled_out(to_party(position), CARD_NUMBERS[card]))


def lacks_with(position: Layout, seat: int, more: Cards, leaving: str = UNKNOWN) -> tuple[Cards, ...]:
    """`lacks`, with more for one seat. Cards that all can see are left out."""
    if not (more or position.lacks):
        return ()
    seen = {*position.played, *position.trick, position.turn_up or UNKNOWN, leaving}
    lacks = [sort_cards({*lacking(position, each), *(more if each == seat else ())} - seen) for each in position.seats]
    return tuple(lacks) if any(lacks) else ()


def lacking(position: Layout, seat: int) -> Cards:
    return position.lacks[seat] if position.lacks else ()


def clues(position: Layout) -> tuple[list[int], list[int]]:
    """For each seat, the cards that its `?` are not, and the fewest brisques among them."""
    brisques = [brisques_due(position, seat) * (UNKNOWN in hand) for seat, hand in enumerate(position.hands)]
    return [to_bits(lacking(position, seat)) for seat in position.seats], brisques


def has_world(position: Layout) -> bool:
    """Whether the unseen cards can lie in a way that fits all that the seats have shown."""
    return _any_holding(position).holdings > 0


def deduce(position: AnyLayout) -> AnyLayout:
    """Fills in the `?` where only one way fits. Cards that are never drawn have no order worth knowing."""
    if any(UNKNOWN in hand for hand in position.hands):
        if cards_to_draw(position) and UNKNOWN in position.talon:
            return position
        deck = _any_holding(position)
        return opened(position, PartyBoard._make(deck.world(0))) if deck.count == 1 else position
    gaps = position.talon.count(UNKNOWN)
    if not gaps or (gaps > 1 and UNKNOWN in position.talon[: cards_to_draw(position)]):
        return position
    unseen = iter(unseen_cards(position))
    return replace(position, talon=tuple(next(unseen) if card == UNKNOWN else card for card in position.talon))


def _any_holding(position: Layout) -> kernel.PartyDeck:
    return kernel.PartyDeck(to_party(position), *clues(position), 0, 1)


def _numbers(cards: Iterable[str]) -> bytes:
    return bytes([CARD_NUMBERS[card] for card in cards])
