"""No command costs the user a file, and none drops an option without a word."""

import json
import os
import shutil
import stat

import pytest

from chouine_cli.terminal.kinds import Kind, kind_of
from tests.cli.running import ENDGAME, EXAMPLES, run

PLAYED, POSITIONS = EXAMPLES / "cards-played.txt", EXAMPLES / "positions.jsonl"
RECORD = PLAYED.read_text(encoding="utf-8")
TREE = ("tree", ENDGAME, "--depth", 1, "--format")
WRITERS = {
    "deal": (Kind.JSON_RECORD, "deal", "-o"),
    "to json": (Kind.JSON_RECORD, "review", PLAYED, "--convert", "json", "-o"),
    "to text": (Kind.TEXT_RECORD, "review", PLAYED, "--convert", "text", "-o"),
    "analysis": (Kind.ANALYSIS, ENDGAME, "--json", "-o"),
    "review": (Kind.REVIEW, "review", PLAYED, "--samples", 1, "-o"),
    "report": (Kind.HTML, "review", PLAYED, "--samples", 1, "--html"),
    "bulk": (Kind.JOURNAL, POSITIONS, "--jobs", 1, "-o"),
    "dot": (Kind.DOT, *TREE, "dot", "-o"),
    "graphml": (Kind.GRAPHML, *TREE, "graphml", "-o"),
    "node-link": (Kind.NODE_LINK, *TREE, "json", "-o"),
} | ({"svg": (Kind.SVG, *TREE, "svg", "-o")} if shutil.which("dot") else {})
TYPED = [
    (Kind.TEXT_RECORD, RECORD.encode("utf-16")),
    (Kind.JSON_RECORD, b"// mine\n" + (EXAMPLES / "francais.json").read_bytes()),
    (None, b"turn-up: 9H\n1. 7S 8Z\n"),
    (None, b'{"trump": "H", "hnads": ["AS", "7H"]}'),
    (None, b'{"trump": "H", "hands": ["AS", "7H"'),
    (None, POSITIONS.read_bytes()),
    (None, b"my notes"),
    (None, b"\x89PNG\r\n\x1a\n\0\0"),
]


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("written")
    for name, (_kind, *command) in WRITERS.items():
        assert run(*command, folder / name).exit_code == 0
    return [(kind, (folder / name).read_bytes()) for name, (kind, *_command) in WRITERS.items()]


def test_each_file_is_known_for_what_it_is(written):
    assert [kind_of(content) for _kind, content in written + TYPED] == [kind for kind, _content in written + TYPED]


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_of_another_kind_is_left_alone(tmp_path, written, name):
    (kind, *command), target = WRITERS[name], tmp_path / "mine.txt"
    for content in (content for other, content in written + TYPED if other is not kind):
        target.write_bytes(content)
        result = run(*command, target)
        assert (result.exit_code, result.stdout, "would be lost" in result.stderr) == (2, "", True), content[:80]
        assert [path.read_bytes() for path in tmp_path.iterdir()] == [content]


@pytest.mark.parametrize("name", [name for name in WRITERS if name != "deal"])
def test_an_empty_file_is_filled_and_a_command_can_be_run_again(tmp_path, name):
    (kind, *command), target = WRITERS[name], tmp_path / "out"
    target.touch()
    assert [run(*command, target).exit_code for _run in range(2)] == [0, 0]
    assert [kind_of(path.read_bytes()) for path in tmp_path.iterdir()] == [kind]


def test_every_position_that_is_replaced_is_kept(tmp_path):
    target = tmp_path / "mine.json"
    messages = [run("deal", "--seed", seed, "-o", target).stderr for seed in (1, 2, 3)]
    seeds = {path.name: json.loads(path.read_text())["comment"] for path in tmp_path.iterdir()}
    assert seeds == {"mine.json.1.bak": "seed 1", "mine.json.2.bak": "seed 2", "mine.json": "seed 3"}
    assert (messages[0], f"kept in {target}.2.bak" in messages[2]) == ("", True)


def test_a_typed_record_is_kept_to_the_byte(tmp_path):
    target = tmp_path / "mine.txt"
    target.write_bytes(TYPED[0][1])
    assert run("review", EXAMPLES / "match.txt", "--convert", "text", "-o", target).exit_code == 0
    assert (tmp_path / "mine.txt.1.bak").read_bytes() == TYPED[0][1] != target.read_bytes()


def test_a_write_that_fails_leaves_all_as_it_was(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    target = tmp_path / "mine.json"
    run("deal", "--seed", 1, "-o", target)
    before = target.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in run("deal", "--seed", 2, "-o", target).stderr
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [before]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    run("deal", "--seed", 1, "-o", real)
    real.chmod(0o600)
    link.symlink_to(real)
    run("deal", "--seed", 2, "-o", link)
    assert (link.is_symlink(), "seed 2" in real.read_text()) == (True, True)
    assert [stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()] == [0o600] * 3
    assert "already in use" in run(real, "-o", link).stderr


@pytest.mark.skipif(os.name != "nt", reason="only Windows forbids these names")
@pytest.mark.parametrize("name", ["deal 12:30.json", "deal?.json"])
def test_a_name_that_windows_forbids_is_refused(tmp_path, name):
    assert "does not allow" in run("deal", "-o", tmp_path / name).stderr
    assert not any(tmp_path.iterdir())


def test_a_device_is_written_to():
    assert run("deal", "-o", os.devnull).exit_code == 0


@pytest.mark.parametrize(
    "command",
    [
        ("review", PLAYED, "--convert", "json", "--html", "report.html"),
        ("review", PLAYED, "--convert", "text", "--json"),
        ("review", PLAYED, "--html", "-", "--json"),
        ("review", PLAYED, "--html", "-", "-o", "-"),
        ("review", PLAYED, PLAYED, "--html", "report.html", "-o", "-"),
        ("tree", ENDGAME, "--json", "--format", "dot"),
    ],
)
def test_two_outputs_of_which_only_one_can_be_given_are_refused(command):
    result = run(*command)
    assert (result.exit_code, result.stdout, "cannot be used together" in result.stderr) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "idle"),
    [
        (("review", PLAYED, "--convert", "json"), ("--ms", 5)),
        (("review", PLAYED, "--convert", "json"), ("--thresholds", "1,2,3")),
        (("review", PLAYED, "--samples", 1), ("--jobs", 2)),
        ((ENDGAME, "--method", "exact"), ("--samples", 5)),
        ((ENDGAME,), ("--scheduler", "nowhere")),
    ],
)
def test_an_option_without_effect_is_named(command, idle):
    plain, warned = run(*command), run(*command, *idle)
    assert (warned.exit_code, warned.stdout, plain.stderr) == (0, plain.stdout, "")
    assert f"{idle[0]} has no effect" in warned.stderr
