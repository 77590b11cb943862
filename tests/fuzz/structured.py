"""Positions made from their structure: any layout of the deck that has the right counts, in any of its forms.

Changing the text of a valid position almost always repeats or loses a card, and so stops at the parser.
"""

from chouine.game.cards import DECK, HAND_SIZE, rank_of, suit_of
from chouine.game.rules import MOST_TO_DRAW, OPTIONS
from tests.input.samples import random_deal

SPELLINGS = [
    lambda card: card,
    str.lower,
    lambda card: rank_of(card) + "♠♥♦♣"["SHDC".index(suit_of(card))],
    lambda card: {"suit": suit_of(card), "rank": {"name": rank_of(card), "value": 0}},
]


def position(chance):
    document = _played(chance) if chance.random() < 0.4 else _laid_out(chance)
    spell = chance.choice(SPELLINGS)
    document["hands"] = [[card if card == "?" else spell(card) for card in hand] for hand in document["hands"]]
    return document


def _played(chance):
    """A moment of a real deal, as anyone saw it, with some of the moves after it."""
    positions, moves = random_deal(chance.randrange(10**6))
    index = chance.randrange(len(positions))
    start = chance.choice([positions[index], positions[index].view(0), positions[index].view(1)])
    return start.to_json() | {"moves": moves[index : index + chance.randrange(8)]}


def _laid_out(chance):
    """One that no play need have led to, as puzzles are set."""
    cards = chance.sample(DECK, len(DECK))
    rules = {option: chance.choice(values) for option, values in OPTIONS.items()}
    to_draw = chance.choice([0, 0, 2, 4, chance.randrange(0, MOST_TO_DRAW + 1, 2)])
    size, leader = HAND_SIZE if to_draw else chance.randint(1, HAND_SIZE), chance.randrange(2)
    hands = [[cards.pop() for _ in range(size)] for _seat in range(2)]
    trick = [hands[leader].pop()] if chance.random() < 0.4 else []
    turn_up = cards.pop() if to_draw and rules["variant"] == "classic" else None
    talon = [cards.pop() for _ in range(to_draw - bool(turn_up))]
    for place in (*hands, talon):
        hidden = chance.choice([0, 0, 1, chance.random()])
        place[:] = ["?" if chance.random() < hidden else card for card in place]
    document = {"rules": rules, "hands": hands, "talon": talon, "trick": trick, "leader": leader, "turn_up": turn_up}
    document["trump"] = suit_of(turn_up) if turn_up else chance.choice("SHDC")
    cut = 2 * chance.randint(0, len(cards) // 2)
    document |= {"played": cards} if chance.random() < 0.7 else {"won": [cards[:cut], cards[cut:]]}
    document["points"] = [chance.choice([0, chance.randrange(200), 999]) for _seat in hands]
    if chance.random() < 0.3:
        kind = chance.choice(["mariage", "tierce", "quarteron"])
        document["announced"] = chance.sample([[chance.choice(["quinte", f"{kind}:{chance.choice('SHDC')}"])], []], 2)
    return document
