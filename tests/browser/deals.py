"""Deals with the features that a test needs."""

import itertools
import random
from functools import cache

from chouine import Position
from chouine.protocol import dispatch

FAULTS = ("inaccuracy", "mistake", "blunder")
# The seven of trumps takes the king that marries the queen.
EXCHANGE_THEN_MARRY = "#setup?hand0=7H.QH.8S.9D.7C&hand1=x.x.x.x.x&turn_up=KH&study=1"
NAMES = ["Odile", "Marcel", "Jean-Christophe", "Marie-Bernadette"]


def seed_where(wanted):
    """The first seed whose deal, led by seat 0, has legal moves that please `wanted`."""
    return next(seed for seed in itertools.count() if wanted(Position.deal(seed).legal_moves()))


def careless_deal(seed, players=2):
    """A whole deal played at random, announcing when it can: its record, and its positions."""
    chance, positions, moves = random.Random(seed), [Position.deal(seed, players=players)], []
    while not positions[-1].is_over:
        legal = sorted(move for move in positions[-1].legal_moves() if move != "chouine")
        moves.append(chance.choice([move for move in legal if "+" in move or move == "exchange"] or legal))
        positions.append(positions[-1].play(moves[-1]))
    return positions[0].to_json() | {"names": NAMES[:players], "moves": moves}, positions


@cache
def eventful_deal():
    """A careless deal in which both seats announce, and seat 1 exchanges."""

    def is_eventful(record, positions):
        exchanges = [at.player for at, move in zip(positions, record["moves"], strict=False) if move == "exchange"]
        return all(positions[-1].announced) and exchanges == [1]

    return next(deal for deal in map(careless_deal, itertools.count()) if is_eventful(*deal))


@cache
def party_deal(players):
    """A careless deal with an exchange, a mariage and a trente."""

    def is_eventful(record, _positions):
        return {"exchange", "mariage", "trente"} <= {move.split("+")[-1] for move in record["moves"]}

    return next(deal for deal in (careless_deal(seed, players) for seed in itertools.count()) if is_eventful(*deal))


@cache
def reviewed_deal(language="en"):
    request = {"position": eventful_deal()[0], "limit": {"samples": 32, "seed": 1}, "open_cards": 4, "lang": language}
    return dispatch("review", request)


@cache
def careless_deals(count):
    return [careless_deal(seed)[0] for seed in range(count)]


def at_trick(seed, number):
    """A careless deal at the first turn of seat 0 in that trick, with every card named."""
    return next(at for at in careless_deal(seed)[1] if len(at.played) == 2 * (number - 1) and at.player == 0)


def cards_played_only(seed):
    return careless_deal(seed)[0] | {"hands": [["?"] * 5] * 2, "talon": 21}


def gappy_match(names=("Odile", "Marcel")):
    """A whole deal, then one noted only at first but with its winner, then one of which only the winner is known."""
    whole, part = careless_deal(1)[0], careless_deal(2)[0]
    part |= {"leader": 1, "hands": part["hands"][::-1], "moves": part["moves"][:6], "winner": 1}
    return {"names": list(names), "deals": [whole | {"names": None}, part | {"names": None}, {"winner": 0}]}


RIVAL_CHOUINES = Position.parse(
    {"turn_up": "9H", "hands": ["AS 10S KS QS JS", "AH 10H KH QH JH"], "played": [], "talon": 21}
).to_json()


def unordered(value):
    return sorted(map(unordered, value), key=str) if isinstance(value, list) else value
