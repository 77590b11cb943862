"""The arena, the command line and the schemas with three and four players, and what refuses them."""

import json

import jsonschema_rs
import pytest

from chouine import InvalidInputError, Position, play_arena, solve_tree
from chouine.protocol import dispatch
from chouine.protocol.schema import json_schema
from tests.cli.running import run
from tests.many import deals

QUICK = {"samples": 20, "seed": 1, "threads": 1}


@pytest.mark.parametrize("players", [3, 4])
def test_equal_players_score_par_in_the_arena(players):
    records = []
    result = play_arena("heuristic", "heuristic", pairs=3, players=players, on_record=records.append)
    assert (result.raw_score.mean, result.stronger) == (pytest.approx(1 / players), None)
    assert result.wins + result.draws + result.losses == len(records) == 3 * players
    assert all(Position.parse(record).is_over and len(set(record["names"])) == players for record in records)


def test_with_three_the_club_player_beats_the_casual_one():
    assert play_arena("club", "casual", pairs=200, players=3).raw_score.mean > 0.36


def test_the_arena_tells_the_stronger_of_three():
    assert play_arena("expert", "random", pairs=25, players=3).stronger == 0


@pytest.mark.parametrize(
    "attempt",
    [
        lambda: play_arena("engine", "random", players=3, match=5),
        lambda: play_arena("random", "ismcts", players=4),
        lambda: solve_tree(Position.deal(1, players=3)),
    ],
)
def test_what_is_for_two_players_refuses_by_name(attempt):
    with pytest.raises(InvalidInputError, match="for two players only"):
        attempt()


@pytest.mark.parametrize("seats", [3, 4])
def test_requests_and_results_fit_their_schemas(seats):
    record = deals.record(2, seats)
    late = record | {"moves": record["moves"][:-5]}
    requests = {
        "deal": {"players": seats, "leader": seats - 1},
        "legal": {"position": late},
        "apply": {"position": late, "view": seats - 1, "possible": True},
        "analyse": {"position": late, "fair": True, "limit": QUICK},
        "play": {"position": late, "limit": QUICK},
        "parse": {"position": late},
        "transcribe": {"position": late},
        "match": {"match": {"players": seats, "deals": [record]}},
    }
    for op, request in requests.items():
        jsonschema_rs.validate(json_schema(f"{op}-request"), request)
        jsonschema_rs.validate(json_schema(f"{op}-result"), dispatch(op, request))


def test_a_deal_of_the_command_line_is_solved_by_it(tmp_path):
    path = tmp_path / "position.json"
    assert run("deal", "--players", "3", "--seed", "7", "--to-draw", "3", "-o", path).exit_code == 0
    assert len(json.loads(path.read_text())["hands"]) == 3
    shown = run(path).output
    assert all(words in shown for words in ("Seat 2", "Best line", "guarantee"))
