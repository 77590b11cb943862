"""Objects pickled by release 1.0 load whole."""

import json
import pickle
from pathlib import Path

import pytest

from chouine import IllegalMoveError, Limit, Rules, analyse
from tests.compatibility.test_compatibility import kept

FOLDER = Path(__file__).parent / "pickles-1"
VALUES = json.loads((FOLDER / "values.json").read_text(encoding="utf-8"))


def load(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", VALUES)
def test_a_pickle_has_the_values_that_it_was_saved_with(name):
    assert kept(load(name).to_json(), VALUES[name]) == VALUES[name]
    assert pickle.loads(pickle.dumps(load(name))).to_json() == load(name).to_json()


def test_what_was_loaded_can_be_used():
    assert (load("rules"), load("limit")) == (Rules(quinte=100, repeat=True), Limit(samples=40, seed=3))
    assert analyse(load("position")).moves == load("exact").moves
    assert isinstance(load("error"), IllegalMoveError)
