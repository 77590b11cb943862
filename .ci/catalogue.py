"""Compiles the French of the library and of the page. The build runs this, and so does make."""

import json
from pathlib import Path

import polib

ROOT = Path(__file__).parents[1]
LOCALE = ROOT / "solver" / "chouine" / "text" / "locale"
PAGE = ROOT / "web" / "page"

catalogue, *others = (polib.pofile(str(path)) for path in sorted((LOCALE / "fr").glob("*.po")))
catalogue.extend(entry for other in others for entry in other)
catalogue.save_as_mofile(str(LOCALE / "fr.mo"))

page = {entry.msgid: entry.msgstr for entry in polib.pofile(str(PAGE / "fr.po"))}
module = f"// Made from fr.po.\nexport const FRENCH = {json.dumps(page, ensure_ascii=False, indent=2)};\n"
(PAGE / "text" / "french.js").write_text(module, encoding="utf-8", newline="\n")
