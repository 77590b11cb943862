import json

import pytest
from click.testing import CliRunner

from chouine import Position, play_arena
from chouine_cli.main import main
from tests.arena.test_arena import outsider


def run(*args, language="en"):
    return CliRunner().invoke(main, ["arena", *map(str, args), "--jobs", "1", "--lang", language])


def test_the_report_and_the_json_give_the_librarys_score():
    expected = play_arena("heuristic", "random", pairs=20, seed=3)
    arguments = ("heuristic", "random", "--pairs", 20, "--seed", 3)
    assert json.loads(run(*arguments, "--json").stdout)["score"] == expected.score._asdict()
    report = run(*arguments).stdout
    assert f"luck subtracted: {expected.score.mean:.1%}" in report
    assert "heuristic is stronger." in report
    assert report.count("99th percentile") == 2
    assert "heuristic est le plus fort." in run(*arguments, language="fr").stdout


def test_records_are_finished_deals_and_never_overwritten(tmp_path):
    arguments = ("random", "heuristic", "--pairs", 2, "--rules", "pagat", "--records", tmp_path / "games")
    assert run(*arguments).exit_code == 0
    saved = {path.name: path.read_bytes() for path in (tmp_path / "games").iterdir()}
    assert sorted(saved) == ["1a.json", "1b.json", "2a.json", "2b.json"]
    assert {(end.is_over, end.rules.quinte) for end in map(Position.parse, saved.values())} == {(True, 100)}
    again = run(*arguments, "--seed", 1)
    assert (again.exit_code, "empty folder" in again.stderr) == (2, True)
    assert {path.name: path.read_bytes() for path in (tmp_path / "games").iterdir()} == saved


def test_forfeits_are_reported_without_the_programs_control_characters():
    report = run(outsider("print(chr(27) + '[2J', flush=True)"), "random", "--pairs", 3, "--timeout", 60).stdout
    assert "forfeited in pair 1: not a reply" in report
    assert "6 deals were forfeited" in report
    assert "\x1b" not in report


@pytest.mark.parametrize("arguments", [["oracle"], ["random", "--pairs", 0], ["engine", "--ms", 0]])
def test_bad_input_is_one_line_and_exit_2(arguments):
    done = run("random", *arguments)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
