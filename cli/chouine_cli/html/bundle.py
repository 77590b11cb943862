"""Joins ES modules into one script, since a page opened from a file cannot import its neighbours."""

import re
from pathlib import Path

# The only forms of import and export that our modules use. No two modules of a bundle export the same name.
_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


def bundle(entry: Path) -> str:
    """The module and all that it imports, each once, in its own scope, after those it needs."""
    scopes: dict[Path, str] = {}

    def add(path: Path) -> None:
        if path in scopes:
            return
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            add((path.parent / imported).resolve())
        names = ", ".join(name for _declaration, name in _EXPORT.findall(source))
        body = _EXPORT.sub(r"\1", _IMPORT.sub("", source))
        scopes[path] = f"const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n"

    add(entry.resolve())
    return "\n".join(scopes.values())
