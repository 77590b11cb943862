"""The file of weights: what it says of itself, and the files of the first release."""

import pytest

from chouine import ChouineError, Limit, analyse
from chouine.game.native import kernel
from chouine.search.weights import ARCHITECTURE, HEADER, SHIPPED, load_weights
from tests.search.positions import asked, reached, weights_of_one_style

NUMBERS = SHIPPED.read_bytes().partition(b"\n")[2]


def test_the_shipped_weights_are_small_enough_for_a_browser():
    assert SHIPPED.stat().st_size < 4_000_000


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a readable file"),
        (b"weights\n" + NUMBERS, "not a readable file"),
        (b"chouine weights 3 0badcafe\n" + NUMBERS, "version 3"),
        (b"chouine weights 2 0badcafe\n" + NUMBERS, f"architecture 0badcafe.*{ARCHITECTURE}"),
        (HEADER + NUMBERS[:-2], "too short"),
        (HEADER + NUMBERS[:-2] + b"\x00\x7c", "not numbers"),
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
    assert kernel.first_impression(board, weights, True) == kernel.first_impression(board, load_weights())
    assert asked(view, "guess", weights=first).styles()["network"] == pytest.approx(1, abs=1e-4)
    assert analyse(view, Limit(samples=16, seed=1), weights=first).best in view.legal_moves()
