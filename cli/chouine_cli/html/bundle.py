"""Puts ES modules into an import map, since a page opened from a file cannot import its neighbours.

The browser then links them itself, so any form of import or export works, and installing needs no bundler. Only the
specifiers are rewritten: nothing is relative to a `data:` URL. web/page/shell/report-file.js does the same in the page.
"""

import base64
import re
from pathlib import Path

_SPECIFIER = re.compile(r'(?<= from ")\.[^"]+(?=";$)', re.MULTILINE)


def imports_of(module: Path) -> list[Path]:
    return [(module.parent / name).resolve() for name in _SPECIFIER.findall(module.read_text(encoding="utf-8"))]


def modules_from(entry: Path) -> list[Path]:
    """The module and all that it imports, each once."""
    modules = [entry.resolve()]
    for module in modules:
        modules.extend(found for found in dict.fromkeys(imports_of(module)) if found not in modules)
    return modules


def import_map(entry: Path) -> dict[str, dict[str, str]]:
    """Each module is named by its path from the entry's folder."""

    def name_of(module: Path) -> str:
        return module.resolve().relative_to(entry.resolve().parent).as_posix()

    def address_of(module: Path) -> str:
        source = _SPECIFIER.sub(lambda found: name_of(module.parent / found[0]), module.read_text(encoding="utf-8"))
        return f"data:text/javascript;base64,{base64.b64encode(source.encode()).decode()}"

    return {"imports": {name_of(module): address_of(module) for module in modules_from(entry)}}
