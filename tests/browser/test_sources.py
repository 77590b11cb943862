"""What can be checked without a browser."""

import base64
import re

from chouine_cli.html.bundle import import_map
from chouine_cli.html.report import render_report
from chouine_page import PAGE
from tests.browser.deals import reviewed_deal


def test_no_script_turns_text_into_markup():
    for path in PAGE.rglob("*.js"):
        assert not re.search(r"innerHTML|outerHTML =|insertAdjacentHTML|document\.write", path.read_text("utf-8"))


def test_no_style_or_script_needs_more_than_firefox_115():
    newer = r":has\(|@property --|\.newState|\.groupBy\(|withResolvers"
    newer += r"|AbortSignal\.any|\.fromAsync\(|\.aria[A-Z]\w+ =|\.toBase64|signDisplay: .negative"
    sources = [path for path in [*PAGE.rglob("*"), *PAGE.with_name("site").iterdir()] if path.suffix in (".css", ".js")]
    assert len(sources) > 50
    assert [path.name for path in sources if re.search(newer, path.read_text("utf-8"))] == []


def test_an_import_map_holds_each_module_once_under_the_name_that_the_others_use(tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "a.js").write_text('import b, * as all from "./lib/b.js";\nimport {\n  c,\n} from "./c.js";\n')
    (tmp_path / "lib" / "b.js").write_text('export { c as default } from "../c.js";\n')
    (tmp_path / "c.js").write_text('export let c = "é";\n', encoding="utf-8")
    imports = import_map(tmp_path / "a.js")["imports"]
    assert {name: base64.b64decode(url.partition(",")[2]).decode() for name, url in imports.items()} == {
        "a.js": 'import b, * as all from "lib/b.js";\nimport {\n  c,\n} from "c.js";\n',
        "lib/b.js": 'export { c as default } from "c.js";\n',
        "c.js": 'export let c = "é";\n',
    }


def test_the_report_refers_to_nothing_outside_itself():
    report = render_report(reviewed_deal())
    assert re.findall(r'(?:src|href)="([^"]*)"', report) == ["data:,"]
    assert not re.search(r"url\(|@import", report)
    assert not [name for name in import_map(PAGE / "report.js")["imports"] if name.startswith(("engine", "store"))]
