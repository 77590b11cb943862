import json

import psutil
import pytest
from click.testing import CliRunner

from chouine import Position, play_arena
from chouine_cli.commands import arena
from chouine_cli.main import main
from tests.arena.test_arena import outsider
from tests.cli.running import start
from tests.interrupts import has_ended, press_ctrl_c
from tests.protocol.harness import wait_until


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


def test_a_program_that_does_not_start_is_shown_with_its_own_error(tmp_path):
    done = run(outsider("sys.exit('no such model:\\n\\x1b[2Jbig.bin')"), "random", "--records", tmp_path)
    assert (done.exit_code, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert done.stderr.splitlines()[:2] == ["  no such model:", "  \\x1b[2Jbig.bin"]
    assert "never got going" in done.stderr


def test_an_interrupted_run_gives_the_score_so_far(monkeypatch):
    def interrupt_at_five(record):
        saved.append(record)
        if len(saved) == 10:
            raise KeyboardInterrupt

    saved = []
    monkeypatch.setattr(arena, "_saver", lambda *_arguments: interrupt_at_five)
    done, expected = run("heuristic", "random", "--records", "x", "--json"), play_arena("heuristic", "random", pairs=5)
    result = json.loads(done.stdout)
    assert (done.exit_code, result["interrupted"], result["pairs"], result["wins"]) == (130, True, 5, expected.wins)
    assert result["score"]["mean"] == expected.score.mean
    assert result["score"]["low"] < expected.score.low


def test_ctrl_c_on_a_pool_prints_the_score_so_far(tmp_path):
    process = start("arena", "random", "random", "--pairs", 10**6, "--jobs", 2, "--records", tmp_path)
    wait_until(lambda: any(tmp_path.glob("*b.json")))
    press_ctrl_c(process)
    report, errors = process.communicate()
    assert (process.returncode, errors) == (130, b"")
    assert b"the score so far" in report
    assert b"random (1) against random (2)" in report


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_and_its_children_do_not_outlive_a_killed_arena(tmp_path, jobs):
    behaviour = (
        "import os, subprocess; child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)']); "
        f"[open(os.path.join({tmp_path.as_posix()!r}, str(pid)), 'w') for pid in (os.getpid(), child.pid)]; "
        "child.wait()"
    )
    with start("arena", outsider(behaviour), "random", "--pairs", 1, "--timeout", 600, "--jobs", jobs) as process:
        try:
            wait_until(lambda: len(list(tmp_path.iterdir())) == 2)
            programs = [psutil.Process(int(path.name)) for path in tmp_path.iterdir()]
        finally:
            process.kill()
    wait_until(lambda: all(map(has_ended, programs)))
