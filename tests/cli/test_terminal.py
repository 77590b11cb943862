"""What needs a real process: terminals, encodings, signals and imports."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

from tests.cli.running import ENDGAME, run, start

needs_pty = pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a POSIX pseudo-terminal")


def read_until(terminal, words=None):
    seen = b""
    with contextlib.suppress(OSError):  # raised when the other end closes
        while (words is None or words not in seen) and (chunk := os.read(terminal, 4096)):
            seen += chunk
    return seen


@needs_pty
@pytest.mark.parametrize(("env", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(env, coloured):
    terminal, screen = os.openpty()
    with start(ENDGAME, env=env, stdout=screen):
        os.close(screen)
        shown = read_until(terminal)
    os.close(terminal)
    assert b"wins by 14" in shown
    assert (b"\x1b[" in shown) == coloured


@pytest.mark.parametrize(("encoding", "word"), [("ascii", "Resultat"), ("cp850", "Résultat")])
def test_a_console_without_symbols(encoding, word):
    process = start(ENDGAME, "--lang", "fr", env={"PYTHONIOENCODING": encoding})
    shown = process.communicate()[0].decode(encoding)
    assert process.returncode == 0
    assert "Meilleur coup : 10co" in shown
    assert word in shown


def test_help_in_french():
    shown = start("solve", "--help", "--lang", "fr", text=True).communicate()[0]
    assert "Analyse la position" in shown
    assert "Affiche cette aide" in shown


@needs_pty
def test_ctrl_c_prints_the_bounds_and_exits_130(tmp_path):
    run("deal", "--seed", 227, "--output", tmp_path / "deal.json")
    terminal, screen = os.openpty()
    # A hard deal and the smallest table, so that the search does not end first.
    process = start(tmp_path / "deal.json", "--json", "--memory-mb", 3, "--threads", 1, stderr=screen)
    os.close(screen)
    assert b"Searching" in read_until(terminal, b"Searching")
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in read_until(terminal)
    os.close(terminal)
    assert b'"method": "bounded"' in process.communicate()[0]
    assert process.returncode == 130


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's device that is always full")
def test_a_full_disk_is_reported_without_a_traceback():
    with Path("/dev/full").open("wb") as full:
        process = start(ENDGAME, "--json", env={"PYTHONUNBUFFERED": None}, stdout=full)
    (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 1
    assert line.startswith(b"chouine-solve: ")


@pytest.mark.parametrize("columns", [30, 50, 100])
def test_an_analysis_fits_the_terminal_and_loses_no_word(columns):
    position = json.dumps(json.loads(Path(ENDGAME).read_text()) | {"names": ["花子", "Ann"]}).encode()
    shown = start("-", env={"COLUMNS": str(columns)}, stdin=subprocess.PIPE).communicate(position)[0].decode()
    assert max(map(cell_len, shown.splitlines())) <= columns
    assert "and both sides play their best. Move Result 10♥ wins by 14" in " ".join(shown.split())
    hands = [line[: line.index("pts")] for line in shown.splitlines() if "pts" in line]
    assert columns < 100 or cell_len(hands[0]) == cell_len(hands[1])


@pytest.mark.parametrize("options", [(), ("--json",)])
def test_an_endgame_loads_nothing_heavy(options):
    process = start(ENDGAME, *options, env={"PYTHONPROFILEIMPORTTIME": "1"}, stdout=subprocess.DEVNULL)
    loaded = {line.split("|")[-1].strip() for line in process.communicate()[1].decode().splitlines()}
    assert "click" in loaded
    assert not loaded & {"rich", "msgspec", "networkx", "starlette", "jinja2", "numpy", "torch", "json5", "polib"}
    assert not loaded & {"charset_normalizer", "logging"}
