"""Records of random play, and the same records with less noted."""

import random
from itertools import pairwise
from pathlib import Path

from chouine import Position
from chouine.formats.json.record import read_record

EXAMPLES = Path(__file__).parents[2] / "examples"
HIDDEN = ["?"] * 5


def example(name):
    return (EXAMPLES / name).read_text(encoding="utf-8")


def random_game(seed, *, rules=None, leader=0, length=None):
    """Most announcements and exchanges on offer are made, so that records have some."""
    chance = random.Random(seed)
    position = start = Position.deal(seed, rules=rules, leader=leader)
    moves = []
    while not position.is_over and len(moves) != length:
        legal = position.legal_moves()
        special = [move for move in legal if "+" in move or move.islower()]
        moves.append(chance.choice(special if special and chance.random() < 0.7 else legal))
        position = position.play(moves[-1])
    return start.to_json() | {"moves": moves}


def draws_of(game):
    draws = [[], []]
    for before, after in pairwise(read_record(game).positions()):
        if after.to_draw < before.to_draw:
            first, second, *_rest = (*before.talon, before.turn_up)
            draws[after.leader].append(first)
            draws[1 - after.leader].append(second)
    return draws


def seen_by(game, *seats):
    """Only these seats' hands and draws are noted."""
    draws = draws_of(game)
    return game | {
        "hands": [hand if seat in seats else HIDDEN for seat, hand in enumerate(game["hands"])],
        "draws": [cards if seat in seats else [] for seat, cards in enumerate(draws)],
        "talon": len(game["talon"]),
    }


def from_move(game, index):
    return read_record(game).positions()[index].to_json() | {"moves": game["moves"][index:]}
