"""A short run of each fuzz target without atheris, and every input that fuzzing once found."""

import random
from contextlib import suppress

import pytest

from chouine import ChouineError, Position
from tests.fuzz.seeds import next_input, seeds
from tests.fuzz.targets import FOUND, TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_changed_seeds(target):
    chance, inputs = random.Random(0), seeds(target)
    for _ in range(100):
        TARGETS[target](next_input(target, chance.choice(inputs), chance))


def test_most_positions_get_past_the_parser():
    chance, inputs, read = random.Random(0), seeds("positions"), 0
    for _ in range(200):
        with suppress(ChouineError):
            read += bool(Position.parse(next_input("positions", chance.choice(inputs), chance)))
    assert read > 100


@pytest.mark.parametrize("path", sorted(FOUND.glob("*")), ids=lambda path: path.name)
def test_inputs_that_once_failed(path):
    TARGETS[path.name.partition("-")[0]](path.read_bytes())
