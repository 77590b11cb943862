"""Questions about any moment of a record."""

import json

import pytest

from chouine.formats.documents import read_document
from chouine.protocol import dispatch
from tests.cli.running import ENDGAME, EXAMPLES, run

MINE, WHOLE = EXAMPLES / "ma-main.txt", EXAMPLES / "deal.json"
SEEDED = ("--samples", 16, "--seed", 1, "--json")


def moves_of(*args):
    result = run(*args, *SEEDED)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def expected(position):
    return dispatch("analyse", {"position": position, "limit": {"samples": 16, "seed": 1}})["moves"]


def test_a_text_record_gives_its_last_position(tmp_path):
    text = MINE.read_text(encoding="utf-8")
    (tmp_path / "part.txt").write_text(text[: text.index(" 9. ")], encoding="utf-8")
    assert moves_of(tmp_path / "part.txt")["moves"] == expected(read_document(text[: text.index(" 9. ")]).end)
    assert "last choice, at trick 15" in moves_of(MINE)["warnings"][-1]


@pytest.mark.parametrize(("trick", "index"), [(1, 0), (7, 13), (8, 16)])
def test_a_trick_gives_the_turn_of_the_known_hand_and_no_later_draw(trick, index):
    position = read_document(MINE.read_bytes()).positions[index]
    assert (position.player, len(position.played) // 2 + 1) == (0, trick)
    assert moves_of(MINE, "--at", trick)["moves"] == expected(position)


def test_later_play_tells_an_endgame_that_was_not_noted():
    assert moves_of(EXAMPLES / "cards-played.txt", "--at", 12)["best"] == "AH"


def test_a_line_is_tried_from_there():
    sheet = read_document(WHOLE.read_bytes())
    start = next(position for position in sheet.positions if len(position.played) == 22)
    move = start.legal_moves()[-1]
    assert moves_of(WHOLE, "--at", 12, "--try", move)["moves"] == expected(start.play(move))
    request = {"position": sheet.to_json(), "at": 12, "try": [move]}
    assert dispatch("analyse", request)["moves"] == expected(start.play(move))


def test_a_move_that_leaves_an_unknown_hand_to_play_is_valued():
    result = moves_of(MINE, "--at", 7, "--try", "dame de trèfle")
    assert [value["move"] for value in result["moves"]] == ["QC"]


def test_a_match_gives_the_deal_asked_for():
    assert moves_of(EXAMPLES / "match.txt", "--deal", 1, "--at", 13) != moves_of(EXAMPLES / "match.txt", "--at", 13)


@pytest.mark.parametrize(
    ("args", "says"),
    [
        ((MINE, "--at", 17), "from 1 to 16"),
        ((MINE, "--at", 0), "from 1 to 16"),
        ((EXAMPLES / "cards-played.txt", "--at", 3), "does not tell the hand"),
        ((MINE, "--at", 7, "--try", "AS"), "A♠ is illegal"),
        ((MINE, "--at", 7, "--holds", "QC"), "known to be elsewhere"),
        ((EXAMPLES / "match.txt", "--deal", 2), "1, 3"),
        ((EXAMPLES / "positions.jsonl", "--at", 2), "one record"),
        ((ENDGAME, "--lacks", "KH"), "in that hand"),
    ],
)
def test_what_cannot_be_asked_is_refused_by_name(args, says):
    result = run(*args, "--samples", 4)
    assert result.exit_code == 2 and says in result.stderr


def test_the_terminal_shows_why_and_the_hidden_hand():
    shown = run(MINE, "--at", 11, "--holds", "JS", "--samples", 16).stdout
    assert all(words in shown for words in ("Why", "What Bruno may hold", " 100 ", "The last draw"))
    assert "±0.0" not in shown and "100.0%" not in shown
