"""The examples in the manual and in examples/ do what they say."""

import doctest
import re

import pytest

import chouine
from chouine.formats.json.start import KEYS
from chouine_cli.commands.solve import solve
from chouine_cli.main import COMMANDS
from tests.cli.running import EXAMPLES, run

ROOT = EXAMPLES.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["python.md", "coach.md", "more-players.md"])
def test_the_python_shown(name):
    results = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_positions_page():
    positions = [chouine.Position.parse(text) for text in re.findall(r"```json\n(.*?)```", page("positions.md"), re.S)]
    assert [(position.to_draw, position.warnings) for position in positions] == [(0, ()), (2, ()), (18, ())]


@pytest.mark.parametrize("name", ["command-line.md", "bulk.md"])
def test_the_output_shown(name):
    ((file, shown),) = re.findall(r"```console\n\$ chouine-solve (\S+)\n(.*?)```", page(name), re.S)
    assert run(ROOT / file, "--jobs", 1).stdout.split() == shown.split()


def test_the_references_are_complete():
    options = [name for parameter in solve.params for name in parameter.opts if name.startswith("--")]
    for name, words in (
        ("python.md", chouine.__all__),
        ("positions.md", KEYS),
        ("command-line.md", [*options, *COMMANDS]),
    ):
        assert [word for word in words if f"`{word}" not in page(name)] == []


def test_the_endgame_has_one_winning_move():
    analysis = chouine.analyse(chouine.Position.parse((EXAMPLES / "endgame.json").read_bytes()))
    assert [value.outcome for value in analysis.moves] == ["win", "loss", "loss", "loss", "loss"]


@pytest.mark.parametrize("name", ["endgame.json", "opening.json", "francais.json"])
def test_the_examples_are_analysed_without_a_warning(name):
    result = run(EXAMPLES / name, "--samples", 10)
    assert result.exit_code == 0
    assert "Warning" not in result.stdout
