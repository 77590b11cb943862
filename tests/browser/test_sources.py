"""What can be checked without a browser."""

import re
from pathlib import Path

import pytest

import chouine_cli.web
from chouine_cli.web.bundle import bundle
from chouine_cli.web.report import render_report
from tests.browser.deals import reviewed_deal

STATIC = Path(chouine_cli.web.__file__).parent / "static"


def messages(*folders):
    sources = (path.read_text(encoding="utf-8") for folder in folders for path in (STATIC / folder).glob("*.js"))
    return {message for source in sources for message in re.findall(r'\b(?:t|phrase)\(\s*"([^"]+)"', source)}


def french(*folders):
    sources = ((STATIC / folder / "french.js").read_text(encoding="utf-8") for folder in folders)
    return dict(pair for source in sources for pair in re.findall(r'"([^"]+)":\s+"([^"]+)"', source))


@pytest.mark.parametrize("folders", [("shared", "review"), ("shared", "review", "page")])
def test_every_message_has_its_french_and_no_other_is_kept(folders):
    translations = french(*folders)
    assert "Legend" in translations
    assert messages(*folders) == set(translations)
    for english, translation in translations.items():
        assert sorted(re.findall(r"\{\w+\}", english)) == sorted(re.findall(r"\{\w+\}", translation))


def test_no_script_turns_text_into_markup():
    for path in STATIC.rglob("*.js"):
        assert not re.search(
            r"innerHTML|outerHTML|insertAdjacentHTML|document\.write", path.read_text(encoding="utf-8")
        )


def test_a_bundle_holds_each_module_once_after_those_it_needs(tmp_path):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";\nimport {\n  c,\n} from "./c.js";\nb(c);\n')
    (tmp_path / "b.js").write_text('import { c } from "./c.js";\nexport function b() {}\n')
    (tmp_path / "c.js").write_text("export const c = 1;\n")
    script = bundle(tmp_path / "a.js")
    assert re.findall(r"const c = 1|function b|b\(c\)|import|export", script) == ["const c = 1", "function b", "b(c)"]


def test_the_report_refers_to_nothing_outside_itself():
    report = render_report(reviewed_deal())
    assert re.findall(r'(?:src|href)="([^"]*)"', report) == ["data:,"]
    assert not re.search(r"url\(|@import|fetch\(", report)
