"""A short run of each fuzz target without atheris, and every input that fuzzing once found."""

import random

import pytest

from tests.fuzz.seeds import mutate, seeds
from tests.fuzz.targets import FOUND, TARGETS


@pytest.mark.parametrize("target", TARGETS)
def test_changed_seeds(target):
    chance, inputs = random.Random(0), seeds(target)
    for _ in range(100):
        TARGETS[target](mutate(chance.choice(inputs), chance))


@pytest.mark.parametrize("path", sorted(FOUND.glob("*")), ids=lambda path: path.name)
def test_inputs_that_once_failed(path):
    TARGETS[path.name.partition("-")[0]](path.read_bytes())
