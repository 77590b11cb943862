"""The examples in the manual and in examples/ do what they say."""

import doctest
import json
import re

import pytest

import chouine
from chouine.formats.json.start import KEYS
from chouine.protocol import OPS, dispatch
from chouine.protocol.schema import json_schema
from tests.cli.running import EXAMPLES, run

ROOT = EXAMPLES.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["python.md", "more-players.md"])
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


def test_the_researchers_first_example(capsys):
    (example,) = re.findall(r"```python\n(.*?)```", page("research.md"), re.S)
    names = {}
    exec(example, names)
    margin, chance, score = capsys.readouterr().out.splitlines()
    assert int(margin) == chouine.analyse(names["deal"], only="best").margin
    assert 0 < float(chance) < 1
    mean, low, high = map(float, re.findall(r"=([\d.]+)", score))
    assert 0 < low < mean < high < 1


def test_the_app_authors_first_example():
    request = json.loads(re.search(r"echo '(.*)'", page("front-ends.md"))[1])
    turn = dispatch(request["op"], {"position": request["position"], "limit": {"samples": 50, "seed": 1}})
    assert turn["moves"][-1] in ("KS+mariage", "QS+mariage")


def test_the_references_are_complete():
    for name, words in (("python.md", chouine.__all__), ("protocol.md", OPS)):
        assert [word for word in words if f"`{word}" not in page(name)] == []
    assert set(KEYS) - {"comment"} <= set(json_schema()["$defs"]["PositionInput"]["properties"])


def test_every_link_leads_somewhere():
    def anchors(path):
        headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
        return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]

    broken = []
    for source in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", source.read_text(encoding="utf-8")):
            target = source.parent / file if file else source
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((source.name, file, anchor))
    assert broken == []


def test_the_endgame_has_one_winning_move():
    analysis = chouine.analyse(chouine.Position.parse((EXAMPLES / "endgame.json").read_bytes()))
    assert [value.outcome for value in analysis.moves] == ["win", "loss", "loss", "loss", "loss"]


@pytest.mark.parametrize("name", ["endgame.json", "opening.json", "francais.json"])
def test_the_examples_are_analysed_without_a_warning(name):
    result = run(EXAMPLES / name, "--samples", 10)
    assert result.exit_code == 0
    assert "Warning" not in result.stdout
