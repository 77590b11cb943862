import json
import os
import shlex
import sys
from types import SimpleNamespace

import pytest

from chouine import ChouineError, Limit, Position, Rules, play_arena
from chouine.arena import entrants, outside, players
from chouine.arena.entrants import read_entrant
from chouine.game.wording import same_name
from chouine.search.players import LEVELS
from chouine.search.weights import HALVES, SHIPPED, header
from tests import model
from tests.search.positions import shipped_halves

OUTSIDER = """
import json, sys, time
for line in sys.stdin:
    request = json.loads(line)
    position = request["position"]
    seat = position["leader"] ^ len(position["trick"])
    def reply(*moves, id=request["id"]):
        print(json.dumps({"id": id, "result": {"moves": moves}}), flush=True)
    """


def outsider(behaviour):
    return "command:" + shlex.join([sys.executable, "-S", "-c", OUTSIDER + behaviour])


def games_of(first, second, **options):
    records = []
    return play_arena(first, second, on_record=records.append, **options), records


def end_of(record):
    deal = record
    for move in record["moves"]:
        assert move in model.legal_moves(deal)
        deal = model.play(deal, move)
    assert model.is_over(deal)
    return deal


@pytest.mark.parametrize("preset", ["lavardin", "mondoubleau"])
def test_each_deal_is_played_from_both_seats_and_scored_as_the_model_scores_it(preset):
    result, records = games_of("heuristic", "random", pairs=10, rules=Rules.preset(preset))
    margins = [model.final_value(end_of(record), record["names"].index("heuristic")) for record in records]
    wins, draws = sum(margin > 0 for margin in margins), margins.count(0)
    assert (result.wins, result.draws, result.losses) == (wins, draws, 20 - wins - draws)
    assert result.raw_score.mean == pytest.approx((wins + draws / 2) / 20)
    assert len({tuple(record["talon"]) for record in records}) == 10
    for first, second in zip(records[::2], records[1::2], strict=True):
        assert (first["hands"], first["talon"]) == (second["hands"], second["talon"])
        assert first["names"] == second["names"][::-1]
        assert Position.parse(first).rules == Rules.preset(preset)


def test_the_seed_decides_the_games():
    first, again, other = (games_of("random", "heuristic", pairs=2, seed=seed)[1] for seed in (1, 1, 2))
    assert first == again != other


def test_naming_the_players_the_other_way_mirrors_the_result():
    one, other = play_arena("heuristic", "random", pairs=20), play_arena("random", "heuristic", pairs=20)
    assert one.score == pytest.approx((1 - other.score.mean, 1 - other.score.high, 1 - other.score.low))
    assert (one.stronger, other.stronger) == (0, 1)


def test_a_player_scores_exactly_half_against_itself():
    result = play_arena("random", "random", pairs=6, sequential=True)
    assert (result.score.mean, result.pairs, result.stronger) == (0.5, 6, None)


def test_the_sequential_test_stops_when_the_answer_is_clear():
    result = play_arena("random", "heuristic", pairs=5000, sequential=True)
    assert result.pairs < 200
    assert result.stronger == 1


@pytest.mark.parametrize("player", ["network", "pimc", "engine", *(f"level{level}" for level in LEVELS)])
def test_every_player_plays_legally_and_repeats(player):
    first, again = (games_of(player, "random", pairs=1, limit=Limit(samples=2))[1] for _ in range(2))
    assert first == again
    assert all(map(end_of, first))


def test_pimc_without_the_time_plays_the_heuristics_move():
    _result, records = games_of("pimc:ms=1", "heuristic", pairs=1)
    assert records[0]["moves"][:6] == records[1]["moves"][:6]


def test_players_see_only_their_own_cards(monkeypatch):
    views, turn = [], players.heuristic_turn
    monkeypatch.setattr(players, "heuristic_turn", lambda view: views.append(view) or turn(view))
    play_arena("heuristic", "random", pairs=1)
    assert len(views) == 32
    for view in views:
        assert set(view.talon) <= {"?"}
        assert set(view.hands[1 - view.player]) <= {"?", *view.shown[1 - view.player]}


def test_a_players_own_limit_replaces_the_shared_one():
    shared = Limit(ms=30, memory_mb=16)
    assert read_entrant("engine", Limit()).limit == Limit(ms=100, threads=1)
    assert read_entrant("pimc", shared).limit == Limit(ms=30, threads=1, memory_mb=16)
    assert read_entrant("Engine: samples=8, threads=2", shared).limit == Limit(samples=8, threads=2, memory_mb=16)
    assert read_entrant(LEVELS[2], shared).level == read_entrant("level2", shared).level == 2


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("oracle", "use one of: random"),
        ("level9", "level5"),
        ("random:ms=5", "no options"),
        ("engine:depth=3", "ms=N"),
        ("engine:ms=fast", "whole number"),
        ("engine:ms=1,ms=2", "once"),
        ("engine:ms=0", "from 1"),
        ("network:no-such-weights", "not a readable file"),
        ("command:", "no program"),
        ("command:no-such-chouine-engine", "no program"),
        ("command:'open", "not closed"),
    ],
)
def test_a_bad_player_is_refused_with_the_cause(player, cause):
    with pytest.raises(ChouineError, match=cause):
        play_arena(player, "random")


@pytest.mark.parametrize("options", [{"pairs": 0}, {"seed": -1}, {"timeout": 0}, {"timeout": float("nan")}])
def test_bad_options_are_named(options):
    with pytest.raises(ChouineError) as caught:
        play_arena("random", "random", **options)
    assert [caught.value.field] == list(options)


def test_our_own_engine_plays_the_same_from_outside():
    command = "command:" + shlex.join([sys.executable, "-c", "from chouine_cli.main import main; main()", "engine"])
    result, records = games_of(command, "engine", pairs=1, limit=Limit(samples=2), timeout=60)
    assert result.forfeits == ()
    assert records[0]["moves"] == records[1]["moves"]
    assert all(map(end_of, records))


@pytest.mark.parametrize(
    ("behaviour", "kind"),
    [
        ("reply(position['turn_up'])", "illegal_move"),
        ("reply('pass')", "illegal_move"),
        ("reply()", "illegal_move"),
        ("reply(*position['hands'][seat][:2])", "illegal_move"),
        ("reply(position['hands'][seat][0], id=-1)", "bad_reply"),
        ("reply(7)", "bad_reply"),
        ("print('hello', flush=True)", "bad_reply"),
        ("print('[' * 3_000_000, flush=True)", "bad_reply"),
        ("print(json.dumps({'id': None, 'error': {'message': 'no'}}), flush=True)", "bad_reply"),
        ("time.sleep(3600)", "timeout"),
        ("while True: print(json.dumps({'progress': 1}), flush=True); time.sleep(0.01)", "timeout"),
    ],
)
def test_misconduct_forfeits_and_is_reported(behaviour, kind, monkeypatch):
    monkeypatch.setattr(outside, "_SECONDS_TO_EXIT", 0.01)
    timeout = 0.1 if kind == "timeout" else 60
    result, records = games_of("random", outsider(behaviour), pairs=1, timeout=timeout, limit=Limit(samples=1))
    assert [(forfeit.pair, forfeit.player, forfeit.kind) for forfeit in result.forfeits] == [(1, 1, kind)] * 2
    assert (result.wins, result.losses) == (2, 0)
    assert all("forfeits" in record["comment"] for record in records)
    assert json.loads(json.dumps(result.to_json()))["forfeits"][0]["kind"] == kind


@pytest.mark.parametrize(
    ("behaviour", "pairs", "words"),
    [
        ("import no_such_module", 1, "ended without replying\n(?s:.*)No module named 'no_such_module'"),
        ("print('usage: engine [options]', flush=True); sys.exit(2)", 100, "usage: engine"),
        ("print('Welcome!', flush=True)", 100, "Welcome!"),
        ("time.sleep(3600)", 100, "no reply within"),
    ],
)
def test_a_program_that_never_replies_gets_no_score(behaviour, pairs, words, monkeypatch):
    monkeypatch.setattr(outside, "_SECONDS_TO_EXIT", 30 if pairs == 1 else 0.01)
    with pytest.raises(ChouineError, match=words) as caught:
        play_arena(outsider(behaviour), "random", pairs=pairs, timeout=0.05 if "sleep" in behaviour else 60)
    assert caught.value.code == "never_started"


def test_a_program_that_says_much_on_standard_error_is_not_held_up():
    behaviour = "sys.stderr.write('x' * 200_000); reply(position['hands'][seat][0])"
    assert len(games_of(outsider(behaviour), "random", pairs=1, timeout=60)[1][0]["moves"]) >= 22


def test_a_path_keeps_its_backslashes_on_windows(monkeypatch):
    monkeypatch.setattr(entrants, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(entrants.shutil, "which", str)
    entrant = read_entrant(r"""command:C:\new\bot.exe "C:\Program Files\l'a\" \\club\#1""", Limit())
    assert entrant.command == (r"C:\new\bot.exe", "C:\\Program Files\\l'a\\", r"\\club\#1")


@pytest.mark.parametrize(
    "entered",
    [
        ("random", "random"),
        ("random", "Random "),
        ("random" + " " * 200, "heuristic"),
        (lambda view: view.legal_moves()[0],) * 2,
    ],
)
def test_records_name_two_players_whoever_plays(entered):
    first, second = (Position.parse(record).names for record in games_of(*entered, pairs=1)[1])
    assert first == second[::-1]
    assert same_name(first[0]) != same_name(first[1])


@pytest.mark.parametrize("bits", [b"\x00\x7c", b"\x00\xfc", b"\x01\x7e"])
def test_weights_that_are_not_numbers_are_refused_even_in_a_file_once_good(tmp_path, bits):
    path = tmp_path / "network.bin"
    path.write_bytes(SHIPPED.read_bytes())
    os.utime(path, (0, 1))
    read_entrant(f"network:{path}", Limit())
    path.write_bytes(header(HALVES) + shipped_halves()[:-2] + bits)
    with pytest.raises(ChouineError, match="not numbers"):
        play_arena(f"network:{path}", "random")


def test_rules_may_be_named():
    assert Position.deal(1, rules="Pagat") == Position.deal(1, rules=Rules.preset("pagat"))
    assert play_arena("random", "random", pairs=1, rules="pagat").rules == Rules.preset("pagat")
    for rules in ("belote", 3):
        with pytest.raises(ChouineError, match="lavardin"):
            Position.deal(rules=rules)


def test_a_crash_costs_one_deal_and_the_program_starts_again():
    behaviour = "sys.exit() if seat == 0 else reply(position['hands'][seat][0].lower())"
    result, records = games_of(outsider(behaviour), "random", pairs=1, timeout=60)
    assert result.forfeits[0].kind == "crash"
    assert records[0]["moves"] == []
    assert len(records[1]["moves"]) >= 22
