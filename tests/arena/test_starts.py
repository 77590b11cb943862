"""The arena from a given position, its score by seat, and its counts of announcements."""

import json
from collections import Counter

import pytest

from chouine import ChouineError, Position, play_arena
from chouine.game.native import kernel
from tests.cli.running import run

CHOUINE = {"turn_up": "9H", "hands": ["AS 10S KS QS JS", "? ? ? ? ?"], "played": []}


def test_a_seat_that_always_wins_shows_in_the_score_by_seat():
    result = play_arena("guide", "level2", pairs=6, start=Position.parse(CHOUINE))
    assert ([seat.mean for seat in result.by_seat], result.score.mean) == ([1, 0], 0.5)
    assert [counts["chouine"] for counts in result.announcements] == [6, 6]


@pytest.mark.parametrize("players", [2, 3])
def test_the_counts_are_those_of_the_records(players):
    records = []
    result = play_arena("level2", "level1", pairs=8, players=players, on_record=records.append)
    counts = [Counter(), Counter()]
    for record in records:
        position = Position.parse(record | {"moves": []})
        for move in record["moves"]:
            if "+" in move or move.islower():
                counts[record["names"][position.player] != "level2"][move.split("+")[-1]] += 1
            position = position.play(move)
    assert [+Counter(each) for each in result.announcements] == counts and all(counts)
    assert len(result.by_seat) == players


def test_hidden_cards_are_dealt_anew_and_fit_what_was_shown():
    table = {"turn_up": "9H", "hands": ["KS QS 7D 8D 9C", "? ? ? ? ?"], "played": [], "leader": 1}
    start = Position.parse(table | {"moves": ["AC+quinte"]})
    deals = [kernel.dealt_out(start, seed) for seed in range(10)]
    assert all(card[:-1] in ("A", "10") for deal in deals for card in deal.hands[1])
    assert len({deal.hands[1] for deal in deals}) > 5 and {deal.hands[0] for deal in deals} == {start.hands[0]}
    assert all(Position.parse(deal.to_json()) == deal and not deal.unseen for deal in deals)


def test_no_luck_is_subtracted_where_the_talon_is_given():
    result = play_arena("random", "level1", pairs=20, start=Position.deal(3))
    assert result.score == result.raw_score


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"start": Position.parse(CHOUINE), "players": 3}, "players"),
        ({"start": Position.parse(CHOUINE), "rules": "pagat"}, "rules"),
        ({"start": Position.parse(CHOUINE).play("chouine")}, "start"),
        ({"players": 3}, "player"),
    ],
)
def test_what_cannot_be_played_is_refused(options, field):
    with pytest.raises(ChouineError) as refusal:
        play_arena("guide", "random", **options)
    assert refusal.value.field == field


def test_the_command_starts_from_a_file_and_leaves_a_principle_out(tmp_path):
    (tmp_path / "start.json").write_text(json.dumps(CHOUINE))
    options = "--start", str(tmp_path / "start.json"), "--pairs", "3", "--jobs", "1", "--json"
    result = json.loads(run("arena", "guide", "guide:without=announce_most", *options).stdout)
    claims = [counts["chouine"] for counts in result["announcements"]]
    assert claims[0] >= 3 and claims[1] == 0
