"""What the other hand may hold, as the mover should suppose."""

from dataclasses import dataclass
from typing import Annotated

from chouine.game.board import to_board
from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, HAND_SIZE, SUITS, UNKNOWN, Seat, sort_cards, to_bits
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import announcement_name, chouine_cards, describe_announcement
from chouine.text.shapes import Chance, Json, Says, Warnings, as_json

_DIGITS = 6  # so that the chances still add up


@dataclass(frozen=True, slots=True)
class Threat:
    """An announcement that another seat could make now."""

    player: Seat
    announcement: Annotated[str, Says("As `announced` lists it, such as `mariage:S`, or `chouine`")]
    chance: Chance


@dataclass(frozen=True, slots=True, kw_only=True)
class Beliefs:
    """The hands from the view of the seat to move. A chance between 0 and 1 is an estimate."""

    player: Seat
    holds: Annotated[tuple[dict[str, Chance], ...], Says("For each seat, the chance of each card that it may hold")]
    threats: Annotated[tuple[Threat, ...], Says("The likeliest first")]
    warnings: Warnings = ()

    def to_json(self) -> Json:
        return as_json(self)


def beliefs_in(view: Position, worlds: kernel.Worlds) -> Beliefs:
    def chance(cards: tuple[str, ...], least: int) -> float:
        return round(worlds.chance_of(to_bits(cards), least), _DIGITS)

    other, closed = view.seat_after(view.player), to_board(view).closed
    chances = {card: chance((card,), 1) for card in sort_cards({*view.hands[other], *view.unseen} - {UNKNOWN})}
    theirs = {card: share for card, share in chances.items() if share}
    threats = {CHOUINE: round(sum(chance(chouine_cards(suit), HAND_SIZE) for suit in SUITS), _DIGITS)}
    for name in dict.fromkeys(announcement_name(kind, suit) for kind in ANNOUNCEMENTS for suit in SUITS):
        made = describe_announcement(name, view.trump, view.rules)
        if not made.closes & closed:
            threats[name] = chance(made.cards, min(len(made.cards), HAND_SIZE))
    likeliest = sorted(threats, key=threats.__getitem__, reverse=True)
    return Beliefs(
        player=view.player,
        holds=tuple(theirs if seat == other else dict.fromkeys(view.hands[seat], 1.0) for seat in view.seats),
        threats=tuple(Threat(other, name, threats[name]) for name in likeliest if threats[name]),
        warnings=view.warnings,
    )
