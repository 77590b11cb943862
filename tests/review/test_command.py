"""`chouine-solve review`, as a user runs it."""

import json
import re

import pytest

from chouine.protocol import dispatch
from tests.cli.running import run
from tests.records.games import EXAMPLES, example

PLAYED = EXAMPLES / "cards-played.txt"
QUICK = ("--samples", 8)


def test_the_table_shows_grades_reasons_and_the_split():
    result = run("review", PLAYED)
    assert result.exit_code == 0
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert "12 Anne Q♣ blunder 100.0 A♥ +30 → -20" in rows
    assert "1 Anne 7♦" in rows and any(row.endswith("ungraded") for row in rows)
    assert "Result 0.0 100.0" in rows
    assert "Anne lost the deal at trick 12" in result.stdout
    assert "gaffe" in run("review", PLAYED, "--lang", "fr").stdout


def test_json_is_the_ops_result():
    result = run("review", "-", "--json", "--thresholds", "1,5 3 6", stdin=PLAYED.read_bytes())
    thresholds = {"inaccuracy": 0.015, "mistake": 0.03, "blunder": 0.06}
    assert json.loads(result.stdout) == dispatch("review", {"position": example(PLAYED.name), "thresholds": thresholds})


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_record_in_the_help_is_right(language):
    lines = [line.strip() for line in run("review", "--help", "--lang", language).stdout.splitlines()]
    first = next(index for index, line in enumerate(lines) if line.endswith("Anne, Bruno"))
    record = dispatch("parse", {"text": "\n".join(lines[first : lines.index("", first)])})["record"]
    assert record["moves"] == ["7C", "8C", "8D", "9D", "KS+mariage", "7S"]


def test_names_and_comments_stay_text(tmp_path):
    record = dispatch("parse", {"text": example(PLAYED.name)})["record"]
    record |= {"names": ["[red]A\x1b[2J", "<script>x"], "comment": "[bold]\x07\n[12] \x1b]0;title"}
    path, report = tmp_path / "deal.json", tmp_path / "report.html"
    path.write_text(json.dumps(record))
    for options in (("--html", report), ("--convert", "text"), (path, "--jobs", 1)):
        output = run("review", path, *QUICK, *options).stdout
        assert "[red]A" in output
        assert "\x1b" not in output
        assert "\x07" not in output
    assert "<script>x" not in report.read_text(encoding="utf-8")


def test_convert_goes_both_ways(tmp_path):
    as_json = run("review", EXAMPLES / "match.txt", "--convert", "json").stdout
    run("review", "-", "--convert", "text", "-o", tmp_path / "match.txt", stdin=as_json)
    assert run("review", tmp_path / "match.txt", "--convert", "json").stdout == as_json


def test_a_bad_file_among_several_is_named_and_the_rest_are_pooled(tmp_path):
    bad = tmp_path / "bad.txt"
    bad.write_text("turn-up: 9H\n1. 7S 7X\n")
    result = run("review", PLAYED, bad, PLAYED, *QUICK, "--json", "--jobs", 1, "--html", tmp_path / "report.html")
    series = json.loads(result.stdout)
    assert result.exit_code == 2
    assert f"{bad}: line 2, trick 1" in result.stderr
    assert [(player["name"], player["deals"]) for player in series["players"]] == [("Anne", 1), ("Bruno", 1)]
    assert [deal["label"] for deal in series["deals"]] == [str(PLAYED)] * 2
    assert series["warnings"] == [
        f"{PLAYED} is the same deal as {PLAYED}, and is counted once.",
        f"{bad} was refused, and is left out.",
    ]
    assert (tmp_path / "report.html").exists()


def test_many_files_resume_and_are_pooled_with_the_earlier_results(tmp_path):
    output = tmp_path / "reviews.jsonl"
    command = ("review", PLAYED, PLAYED, PLAYED, *QUICK, "--output", output)
    whole = run(*command, "--jobs", 2).stdout
    written = output.read_bytes()
    output.write_bytes(written[: len(written) // 2])
    resumed = run(*command, "--jobs", 1)
    assert "1 already done" in resumed.stderr
    assert (output.read_bytes(), resumed.stdout) == (written, whole)
    assert " ".join(whole.split()).count("is counted once") == 2
    assert run(*command, "--seed", 1).exit_code == 2


def test_nothing_is_lost_to_a_slip(tmp_path):
    record, report = tmp_path / "deal.txt", tmp_path / "report.html"
    record.write_text("turn-up: 9H\n1. 7S 7X\n")
    report.write_text("<html>earlier")
    for options, cause in (
        (("--html", record), "already in use"),
        (("--html", tmp_path / "absent" / "report.html"), "no such file or folder"),
        (("--html", report), "line 2"),
        (("--thresholds", "2,4"), "three numbers"),
        (("--thresholds", "8,4,2"), "must rise"),
    ):
        result = run("review", record, *options)
        assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr
    assert (record.read_text(), report.read_text()) == ("turn-up: 9H\n1. 7S 7X\n", "<html>earlier")


def test_a_jsonl_file_holds_a_record_a_line(tmp_path):
    line = run("review", PLAYED, "--convert", "json").stdout
    path = tmp_path / "deals.jsonl"
    path.write_text(f"{line}\n{{}}\n{line}")
    result = run("review", path, *QUICK, "--json", "--jobs", 1)
    assert [deal["label"] for deal in json.loads(result.stdout)["deals"]] == [f"{path}, line 1", f"{path}, line 4"]
    assert (result.exit_code, f"{path}, line 3: hands" in result.stderr) == (2, True)


def test_the_solver_does_not_take_broken_json_for_a_text_record():
    assert "JSON syntax error at line 1" in run("-", stdin='{"hands": [}').stderr


def test_the_table_offers_no_better_move_for_a_sound_one_and_no_grade_for_each_unnoted_card():
    options = PLAYED, *QUICK, "--open-cards", 0
    moves = json.loads(run("review", *options, "--json").stdout)["moves"]
    rows = [line for line in run("review", *options).stdout.splitlines() if re.match(r" [ \d]{5}  (Anne|Bruno) ", line)]
    for move, row in zip(moves, rows, strict=True):
        is_sound = move["grade"] in ("best", "good") and not move["points_lost"] and not move["missed"]
        assert "%" not in row and not (is_sound and len(re.findall("[♠♥♦♣]|exchange", row)) > 1)
        assert not (is_sound and move["confidence"] and "good" in row)
    assert any(move["confidence"] for move in moves)
