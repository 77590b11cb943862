"""Random deals for three and four, played by the naive model."""

import random

from chouine import Position
from tests import model_many as model
from tests.model import DECK

RULES = [
    {"variant": "classic", "overtake": "trumps"},
    {"variant": "classic", "overtake": "always", "repeat": True, "quinte": 100},
    {"variant": "mondoubleau", "overtake": "trumps"},
    {"variant": "mondoubleau", "overtake": "always", "reply_fixes_trumps": True},
]
HONOURS_TOGETHER = sorted(DECK, key=lambda card: (card[:-1] in ("A", "10"), card[:-1] in "JQK", card[-1]))


def fresh(seed, seats=None):
    """Some decks are barely shuffled, so that announcements and chouines come often."""
    chance = random.Random(seed)
    seats, rules = seats or 3 + seed % 2, RULES[seed // 2 % len(RULES)]
    blur, cut = chance.choice([0.2, 4, 1000]), chance.choice([8, 20, chance.randrange(32)])
    cards = sorted(DECK, key=lambda card: (HONOURS_TOGETHER.index(card) + cut) % 32 + chance.gauss(0, blur))
    turn_up = cards.pop(chance.randrange(32)) if rules["variant"] == "classic" else None
    return {
        "rules": rules,
        "trump": turn_up and turn_up[-1],
        "turn_up": turn_up,
        "hands": [cards[3 * seat : 3 * seat + 3] for seat in range(seats)],
        "talon": cards[3 * seats :],
        "played": [],
        "points": [0] * seats,
        "announced": [[] for _ in range(seats)],
        "shown": [[] for _ in range(seats)],
        "leader": chance.randrange(seats),
        "trick": [],
    }


def walk(seed, seats=None, claims=2):
    """Each state of one deal, with the move made from it."""
    chance, deal = random.Random(seed), fresh(seed, seats)
    while not model.is_over(deal):
        moves = model.legal_moves(deal)
        weights = [claims if move == "chouine" else 4 if "+" in move or move == "exchange" else 1 for move in moves]
        move = chance.choices(moves, weights)[0]
        yield deal, move
        deal = model.play(deal, move)


def record(seed, seats=None, claims=0):
    return fresh(seed, seats) | {"moves": [move for _deal, move in walk(seed, seats, claims)]}


def with_cards_left(seed, tricks, seats=None):
    """Somewhere in the trick that leaves so many to play, itself included."""
    deals = [deal for deal, _move in walk(seed, seats, 0) if (32 - len(deal["played"])) // len(deal["hands"]) == tricks]
    return random.Random(seed).choice(deals)


def reshuffled(position, seed):
    """The same view of other hidden cards."""
    view = position.view()
    cards = random.Random(seed).sample(view.unseen, len(view.unseen))
    hands, talon = (
        [[cards.pop() if card == "?" else card for card in place] for place in places]
        for places in (view.hands, [view.talon])
    )
    return Position.parse(position.to_json() | {"hands": hands, "talon": talon[0]})
