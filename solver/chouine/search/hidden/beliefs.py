"""What the other hands may hold, as the mover should suppose."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from chouine.game.cards import CHOUINE, SUITS, UNKNOWN, Cards, Seat, announcements_for, hand_size, sort_cards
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


def beliefs_from(view: Position, chance_of: Callable[[int, Cards, int], float]) -> Beliefs:
    """`chance_of` is the chance that another seat holds at least so many of some cards."""
    seats, size = len(view.hands), hand_size(len(view.hands))
    holds: list[dict[str, float]] = []
    threats: list[Threat] = []
    for seat, hand in enumerate(view.hands):
        if seat == view.player:
            holds.append(dict.fromkeys(hand, 1.0))
            continue
        cards = sort_cards({*hand, *view.unseen} - {UNKNOWN})
        holds.append({card: share for card in cards if (share := round(chance_of(seat, (card,), 1), _DIGITS))})
        chances = {CHOUINE: sum(chance_of(seat, chouine_cards(suit, seats), size) for suit in SUITS)}
        chances |= {name: chance_of(seat, cards, min(len(cards), size)) for name, cards in _still_open(view, seat)}
        threats += [Threat(seat, name, share) for name, chance in chances.items() if (share := round(chance, _DIGITS))]
    threats.sort(key=lambda threat: threat.chance, reverse=True)
    return Beliefs(player=view.player, holds=tuple(holds), threats=tuple(threats), warnings=view.warnings)


def _still_open(view: Position, seat: int) -> Iterator[tuple[str, Cards]]:
    """The announcements that the seat has a right to, with the cards that they are made from."""
    describe = partial(describe_announcement, trump=view.trump, rules=view.rules)
    earlier = [describe(name).closes for names in view.announced for name in names]
    kinds = announcements_for(len(view.hands))
    for name in dict.fromkeys(announcement_name(kind, suit) for kind in kinds for suit in SUITS):
        if name not in view.announced[seat] and not any(describe(name).closes & closes for closes in earlier):
            yield name, describe(name).cards
