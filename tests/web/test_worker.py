"""The Python half of the worker and of the build, which need no toolchain."""

import json
import re
from pathlib import Path

import pytest

from chouine.protocol import dispatch, errands
from chouine.search.analysis import analyse
from chouine_cli.worker import WorkerPipe
from tests.protocol.harness import LONG_THOUGHT
from tests.web.hosting import ROOT


def test_a_search_reports_its_progress_until_it_is_stopped():
    posted = []
    pipe = WorkerPipe(lambda kind, line: posted.append((kind, json.loads(line))), lambda: bool(posted))
    pipe.answer(json.dumps({"id": 1, "op": "analyse", "progress": True, **LONG_THOUGHT}).encode())
    assert [kind for kind, _reply in posted] == ["progress", "reply"]
    assert 0 < posted[1][1]["result"]["samples"] < LONG_THOUGHT["limit"]["samples"]
    pipe.answer(b'{"id": 2, "op": "deal", "seed": 3}')
    assert posted[2:] == [("reply", {"id": 2, "result": dispatch("deal", {"seed": 3})})]


@pytest.mark.parametrize("name", ["deal.txt", "ma-main.txt", "match.txt"])
def test_a_review_is_the_same_when_other_workers_make_its_estimates(name, monkeypatch):
    request = {"position": (ROOT / "examples" / name).read_text(encoding="utf-8"), "limit": {"samples": 8}}
    request["open_cards"], posted = 0, []
    pipe = WorkerPipe(lambda _kind, line: posted.append(json.loads(line)), lambda: False)
    line = json.dumps({"op": "review", "progress": True, **request}).encode()
    for number in range(pipe.plan(line)):
        errand = pipe.errand(number)
        while errand:
            fields = json.loads(errand)
            errand = pipe.errand(number, json.dumps({"result": dispatch(fields.pop("op"), fields)}))
    made_here = []
    monkeypatch.setattr(
        errands, "analyse", lambda view, *given, **named: made_here.append(view) or analyse(view, *given, **named)
    )
    pipe.answer(line)
    assert posted[-1]["result"] == dispatch("review", request)
    assert name == "ma-main.txt" or not made_here  # which also looks at hands that were not noted
    done = [reply["progress"]["done"] for reply in posted[:-1]]
    assert done == sorted(done) != []


def test_what_is_bundled_follows_from_the_imports(tmp_path):
    archives = pytest.importorskip("web.builder.archives", reason="a wheel leaves the builder out")
    files = {
        "ours/app/__init__.py": "if TYPE_CHECKING:\n    from app import typed",
        "ours/app/op.py": "from . import helper\nimport common, absent\ndef later():\n    import app.lazy",
        "stdlib/common.py": "def rarely():\n    import useful, tool\nif __name__ == '__main__':\n    import demo",
    }
    files |= dict.fromkeys([f"ours/app/{name}" for name in ("helper.py", "lazy.py", "typed.py", "locale/fr.mo")], "")
    files |= dict.fromkeys(["ours/app/unused/__init__.py", "ours/app/unused/data.bin", "ours/app/native.so"], "")
    files |= dict.fromkeys([f"stdlib/{name}.py" for name in ("useful", "tool", "demo")], "")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    sources = archives.closure(["app.op"], {"app": tmp_path / "ours"}, tmp_path / "stdlib", lambda name: name != "tool")
    assert sorted(name.stem for name in sources) == ["__init__", "common", "helper", "lazy", "op", "useful"]
    assert [name for name, _data in archives.data_beside(sources)] == [Path("app/locale/fr.mo")]


def test_the_script_of_the_example_has_twenty_lines_at_most():
    example = (ROOT / "examples" / "opponent.html").read_text(encoding="utf-8")
    assert len(re.search(r'<script type="module">\n(.*)</script>', example, re.DOTALL)[1].splitlines()) <= 20
