"""Pairs that start from a given position, with its hidden cards dealt anew for each."""

import random
from dataclasses import replace

from chouine.game.cards import UNKNOWN, sort_cards
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES, brisques_due


def dealt_out(start: Position, seed: int) -> Position:
    """Each way of filling in the `?` that fits what the players have shown is as likely as another."""
    chance = random.Random(seed)
    while True:  # a position is refused when it is read, unless some way fits
        cards = iter(sorted(start.unseen, key=lambda _card: chance.random()))
        drawn = [{next(cards) for card in hand if card == UNKNOWN} for hand in start.hands]
        if all(_fits(start, seat, each) for seat, each in enumerate(drawn)):
            hands = (sort_cards({*hand, *each} - {UNKNOWN}) for hand, each in zip(start.hands, drawn, strict=True))
            talon = tuple(next(cards) if card == UNKNOWN else card for card in start.talon)
            return replace(start, hands=tuple(hands), talon=talon, brisques=())


def _fits(start: Position, seat: int, drawn: set[str]) -> bool:
    lacks = start.lacks[seat] if start.lacks else ()
    return not drawn or (drawn.isdisjoint(lacks) and len(drawn & BRISQUES) >= brisques_due(start, seat))
