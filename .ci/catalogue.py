"""Compiles the French catalogue into the library's and the page's. The build runs this, and so does make."""

import json
from pathlib import Path

import polib

ROOT = Path(__file__).parents[1]
LOCALE = ROOT / "solver" / "chouine" / "text" / "locale"
PAGE = ROOT / "cli" / "chouine_cli" / "web" / "static" / "shared" / "french.js"

catalogue = polib.pofile(str(LOCALE / "fr.po"))
page = {entry.msgid: entry.msgstr for entry in catalogue if entry.msgctxt == "page"}
catalogue[:] = [entry for entry in catalogue if entry.msgctxt != "page"]
catalogue.save_as_mofile(str(LOCALE / "fr.mo"))
messages = json.dumps(page, ensure_ascii=False, indent=2)
PAGE.write_text(f"// Made from fr.po.\nexport const FRENCH = {messages};\n", encoding="utf-8", newline="\n")
