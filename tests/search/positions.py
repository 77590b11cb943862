"""Seeded positions from ordinary play."""

from dataclasses import replace

from chouine import Position, choose
from chouine.game.cards import sort_cards


def reached(seed, to_draw, *, replying=False, rules=None):
    position = Position.deal(seed, rules=rules, leader=seed % 2)
    while position.to_draw > to_draw or bool(position.trick) != replying:
        for move in choose(position, level=2):
            position = position.play(move)
        if position.is_over:
            return reached(seed + 1000, to_draw, replying=replying, rules=rules)
    return position


def values(analysis):
    return {value.move: (value.outcome, value.margin) for value in analysis.moves}


def timeless(analysis):
    return analysis.to_json() | {"seconds": None}


def with_hidden(position, cards):
    other = 1 - position.player
    count = len(position.hands[other]) - len(position.shown[other])
    hands = list(position.hands)
    hands[other] = sort_cards((*position.shown[other], *cards[:count]))
    return replace(position, hands=tuple(hands), talon=tuple(cards[count:]))
