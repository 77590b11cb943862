"""The file of weights: what it says of itself, and the files of the first release."""

import gzip

import pytest

from chouine import ChouineError, Limit, Position, analyse
from chouine.game.native import kernel
from chouine.search.weights import ARCHITECTURE, COMPACT, HALVES, SHIPPED, SHIPPED_FOR_MORE, header, load_weights
from tests.search.positions import asked, reached, shipped_halves, weights_of_one_style

HEADER, NUMBERS = header(HALVES), shipped_halves()


def test_the_shipped_weights_are_small_enough_for_a_browser():
    assert max(len(gzip.compress(path.read_bytes(), 1)) for path in (SHIPPED, SHIPPED_FOR_MORE)) < 1_000_000


def test_a_file_of_the_second_version_gives_the_same_opinions(tmp_path):
    (tmp_path / "second.bin").write_bytes(HEADER + NUMBERS)
    for in_league in (False, True):
        chance, advantages = kernel.first_impression(reached(1, 12), load_weights(tmp_path / "second.bin"), in_league)
        expected = pytest.approx(chance, abs=0.01), pytest.approx(advantages, abs=0.004)
        assert kernel.first_impression(reached(1, 12), load_weights(), in_league) == expected


@pytest.mark.parametrize(("players", "path"), [(2, SHIPPED_FOR_MORE), (3, SHIPPED)])
def test_weights_for_another_table_are_refused(players, path):
    with pytest.raises(ChouineError, match="another number of players"):
        analyse(Position.deal(1, players=players).view(), Limit(samples=1), weights=path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a readable file"),
        (b"weights\n" + NUMBERS, "not a readable file"),
        (b"chouine weights 4 0badcafe\n" + NUMBERS, "version 4"),
        (b"chouine weights 2 0badcafe\n" + NUMBERS, f"architecture 0badcafe.*{ARCHITECTURE}"),
        (HEADER + NUMBERS[:-2], "too short"),
        (HEADER + NUMBERS[:-2] + b"\x00\x7c", "not numbers"),
        (SHIPPED.read_bytes()[:-1], "too short"),
        (header(COMPACT) + b"\x7c" + SHIPPED.read_bytes()[len(HEADER) + 1 :], "not numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_by_name(tmp_path, data, cause):
    (tmp_path / "wrong.bin").write_bytes(data)
    with pytest.raises(ChouineError, match=cause) as caught:
        load_weights(tmp_path / "wrong.bin")
    assert caught.value.code == "bad_weights"


def test_a_file_of_the_first_version_plays_and_knows_one_style(tmp_path):
    first = weights_of_one_style(tmp_path)
    view = reached(1, 12).view()
    board, weights = view, load_weights(first)
    assert kernel.first_impression(board, weights, True) == kernel.first_impression(board, weights)
    assert asked(view, "guess", weights=first).styles()["network"] == pytest.approx(1, abs=1e-4)
    assert analyse(view, Limit(samples=16, seed=1), weights=first).best in view.legal_moves()
