from base64 import b64encode

import pytest

from chouine import ChouineError, Limit, review_series
from chouine.protocol import dispatch
from tests.cli.running import EXAMPLES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_decode_reads_a_file_however_it_was_saved(encoding):
    text = "Hélène contre Zoé : dame de cœur"
    assert dispatch("decode", {"base64": b64encode(text.encode(encoding)).decode()}) == {"text": text}


@pytest.mark.parametrize(
    ("value", "code"), [("é", "wrong_type"), ("a", "wrong_type"), (3, "wrong_type"), ("AAAAAQAA2A==", "encoding")]
)
def test_decode_refuses_what_is_not_text_in_base64(value, code):
    with pytest.raises(ChouineError) as caught:
        dispatch("decode", {"base64": value})
    assert caught.value.code == code


def test_series_pools_as_a_review_of_the_whole_match_does():
    text = (EXAMPLES / "match.txt").read_text(encoding="utf-8")
    whole = review_series(text, Limit(samples=4, seed=1), open_cards=0).to_json()
    players = [player for deal in whole["deals"] for player in deal["players"]]
    assert dispatch("series", {"players": players, "match": text}) == whole | {"deals": []}


@pytest.mark.parametrize("players", [3, [{}], [{"name": "A", "deals": -1}]])
def test_series_refuses_what_no_review_gave(players):
    with pytest.raises(ChouineError):
        dispatch("series", {"players": players})
