import json

import pytest
from click.testing import CliRunner

from chouine import solve_tree
from chouine.tree.export import WRITERS
from chouine_cli.main import main
from tests.kernel.deals import position_of

# The ace takes the ten either way, but only keeping it for the last trick wins.
ENDGAME = {"trump": "S", "hands": [["AS", "7H"], ["10S", "8H"]], "points": [42, 57], "names": ["Anne", "[b]\x1bRémi"]}


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "endgame.json"
    path.write_text(json.dumps(ENDGAME))
    return path


def run(*args, language="en"):
    return CliRunner().invoke(main, ["tree", *map(str, args), "--lang", language])


def test_the_report_names_the_winner_and_the_only_move(file):
    report = run(file, "--view", "all").stdout
    assert "Anne wins by 16 under best play." in report
    assert "Anne must play 7♥ now" in report
    assert "  after 7♥ 8♥ 10♠ A♠" in report
    assert "Anne doit jouer 7♥ maintenant" in run(file, language="fr").stdout


def test_a_name_stays_text(file):
    file.write_text(json.dumps(ENDGAME | {"points": [0, 99]}))
    assert "[b]\\x1bRémi wins by 68" in run(file).stdout


@pytest.mark.parametrize("kind", ["dot", "graphml", "json"])
def test_a_file_or_standard_output_gets_the_graph(file, kind):
    expected, output = WRITERS[kind](solve_tree(position_of(ENDGAME))), file.with_name(f"graph.{kind.upper()}")
    assert run(file, "--format", kind).stdout == expected
    assert "Only-moves" in run(file, "--output", output).stdout
    assert output.read_text(encoding="utf-8") == expected


def test_the_position_is_never_overwritten(file):
    assert run(file, "--output", file).exit_code == 2
    assert json.loads(file.read_text()) == ENDGAME


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--output", "graph.png"], "--format"), (["--max-nodes", 2], "more than 2"), (["--depth", 0], "depth")],
)
def test_bad_input_is_one_line_and_exit_2(file, arguments, cause):
    done = run(file, *arguments)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
