"""What Windows does differently, acted out so that it is checked on every system."""

import errno
import io
import os
import sys
from types import SimpleNamespace

import click
import pytest

from chouine_cli import main as program
from tests.cli.running import ENDGAME, EXAMPLES, start

PRINTING = [("--version",), ("deal",), (ENDGAME,), (ENDGAME, "--json"), (EXAMPLES / "positions.jsonl", "--jobs", 1)]


def run_from_the_shell(monkeypatch, *args):
    monkeypatch.setattr(sys, "argv", ["chouine-solve", *map(str, args)])
    with pytest.raises(SystemExit) as ended:
        program.main()
    return ended.value.code


@pytest.mark.parametrize(
    ("args", "parameter", "expected"),
    [
        (("serve", "--cors", "*"), "origins", ("*",)),
        (("--lang", "en", "serve", "--allow-host", "*"), "names", ("*",)),
        (("review", "*.txt"), "files", ("deal.txt",)),
    ],
)
def test_only_the_names_of_files_are_expanded(monkeypatch, tmp_path, args, parameter, expected):
    (tmp_path / "deal.txt").touch()
    given = {}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    for name in ("serve", "review"):
        monkeypatch.setattr(program.main.get_command(None, name), "callback", given.update)
    assert run_from_the_shell(monkeypatch, *args) == 0
    assert given[parameter] == expected


class ClosedPipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, _data):
        raise OSError(errno.EINVAL, "Invalid argument")


@pytest.mark.parametrize("args", PRINTING)
def test_the_error_that_windows_gives_after_head_is_not_shown(monkeypatch, capsys, args):
    class Windows:
        platform = "win32"

        def __getattr__(self, name):
            return getattr(sys, name)

    monkeypatch.setattr(program, "sys", Windows())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(io.BufferedWriter(ClosedPipe()), "utf-8"))
        assert run_from_the_shell(monkeypatch, *args) == 1
        assert sys.stdout.closed  # or Python would complain at exit
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("args", PRINTING[2:])
def test_a_reader_that_has_left_ends_the_command_quietly(args):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*args, stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == (b"", 1)
