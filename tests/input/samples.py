"""Positions and deals that the tests of input share."""

import random

import pytest

from chouine import ChouineError, Position, Rules

ENDGAME = {
    "trump": "H",
    "hands": [["KS", "QS", "10H", "AD", "7C"], ["AS", "9H", "JH", "10D", "QC"]],
    "points": [30, 36],
}
VIEW = {
    "trump": "H",
    "turn_up": "7H",
    "hands": [["KC", "?", "?", "?", "?"], ["KS", "10S", "QH", "10H", "QD"]],
    "talon": 1,
    "played": "7S 9D 9C AS 7C 8S AC AH 7D AD 9H 9S KH 10D JC QC 8C 10C 8H QS",
    "points": [47, 89],
    "announced": [["mariage:C"], ["mariage:H"]],
    "leader": 1,
}
ALL_RULES = [
    Rules(),
    Rules(quinte=100, overtake="always"),
    Rules(repeat=True),
    Rules(variant="mondoubleau"),
    Rules(variant="mondoubleau", repeat=True),
]


def without(position, *keys):
    return {key: value for key, value in position.items() if key not in keys}


def refusal(source, read=Position.parse):
    with pytest.raises(ChouineError) as caught:
        read(source)
    return caught.value


def opening(hand, turn_up="8H", **keys):
    """Seat 0's view of a fresh deal."""
    return {"turn_up": turn_up, "hands": [hand, "?????"], "played": []} | keys


def random_deal(seed):
    """The open positions and the moves of a deal in which players hoard honours, so that they announce often."""
    chance = random.Random(seed)
    positions, moves = [Position.deal(seed, rules=ALL_RULES[seed % len(ALL_RULES)], leader=seed % 2)], []
    hoarded = chance.choice([("K", "Q", "J", "A"), ("A", "10")])
    while not positions[-1].is_over:
        legal = positions[-1].legal_moves()
        special = [move for move in legal if "+" in move or move.islower()]
        moves.append(chance.choice(special or [move for move in legal if not move.startswith(hoarded)] or legal))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves
