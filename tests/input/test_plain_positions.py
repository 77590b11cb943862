"""The kernel's short way in takes only what the full reader takes, and reads it the same."""

import copy
import random
from types import MappingProxyType

import pytest

from chouine import ChouineError, Position, Rules
from chouine.formats.json.start import KEYS
from chouine.game.cards import DECK
from chouine.game.native import kernel
from tests.kernel.deals import EVERY_RULES, THEMES, advanced, position_of, stacked_deal

ANNOUNCED = [f"{kind}:{suit}" for kind in ("mariage", "tierce", "quarteron") for suit in "SHDC"] + ["quinte", "trente"]
ODD = [None, "", [], [[], []], {}, 0, 1, 2, -1, 1.0, True, 1000, 2**70, "?", "S", "H", "x", ["?"], [None, None], "1"]


def reading(document):
    try:
        position = Position.parse(document)
    except ChouineError as error:
        return error.to_json()
    return position, position.warnings


def documents(seed):
    for rules in EVERY_RULES:
        for theme in THEMES:
            deal = stacked_deal(rules, theme, (0, 2, 6, 12)[seed % 4], seed)
            yield position_of(advanced(deal, 1 + seed % 7, seed)).to_json()


def spoilt(document, chance):
    """With one slip, at any depth."""
    document = copy.deepcopy(document)
    holder, key = document, chance.choice([*document, *document, *KEYS])
    while isinstance(holder.get(key) if holder is document else holder[key], list) and chance.random() < 0.8:
        if not holder[key] or chance.random() < 0.15:
            holder[key].append(chance.choice(chance.choice([DECK, ANNOUNCED, document["hands"][0] or DECK])))
            return document
        holder, key = holder[key], chance.randrange(len(holder[key]))
    if chance.random() < 0.25 and (holder is not document or key in document):
        del holder[key]
    else:
        holder[key] = copy.deepcopy(chance.choice(chance.choice([DECK, ANNOUNCED, ODD, ODD])))
    return document


def with_points_mended(document, chance):
    """A wrong total would hide every other slip from the short way."""
    points = document.get("points")
    if isinstance(points, list) and points and type(points[0]) is int:
        points[0] += chance.choice([0, 0, 0, 0, 20, 30, 40, 50, -20, -40])
    return document


@pytest.mark.parametrize("seed", range(8))
def test_both_ways_read_alike(seed):
    chance, taken = random.Random(seed), 0
    for whole in documents(seed):
        for document in [whole, *(with_points_mended(spoilt(whole, chance), chance) for _ in range(12))]:
            assert reading(document) == reading(MappingProxyType(document)), document  # only a dict goes the short way
            taken += kernel.is_plain(document) and kernel.plain_position(document, Rules(), Position) is not None
    assert taken > 20


@pytest.mark.parametrize("points", [[1000, 0], [-1, 1], [1, -1], [True, -1], [None, 1], [0.5, -0.5]])
def test_points_that_add_up_are_still_checked(points):
    with pytest.raises(ChouineError, match="points"):
        Position.parse(Position.deal(1).to_json() | {"points": points})
