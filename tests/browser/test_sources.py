"""What can be checked without a browser."""

import re

from chouine_cli.html.bundle import bundle
from chouine_cli.html.report import render_report
from chouine_page import PAGE
from tests.browser.deals import reviewed_deal


def test_no_script_turns_text_into_markup():
    for path in PAGE.rglob("*.js"):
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
