"""Checks the page's scripts: their layers, then Biome, then their types against the protocol's own schemas."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import networkx

from chouine.protocol import OPS
from chouine.protocol.schema import definitions, root_schemas
from chouine_cli.html.bundle import imports_of

WEB = Path(__file__).resolve().parents[1]
PAGE, TOOLS = WEB / "page", WEB.parent / "build" / "lint"
LAYERS = ["text", "game", "ui", "review", "engine", "store", "shell", "screens"]  # each imports only those before it


def run(tool: str, *arguments: str, given: str | None = None) -> subprocess.CompletedProcess[str]:
    command = [str(TOOLS / "node_modules" / ".bin" / tool), *arguments]
    return subprocess.run(command, cwd=WEB, input=given, stdout=subprocess.PIPE, encoding="utf-8")


def layer_faults() -> Iterator[str]:
    def rank(module: Path) -> int:
        return LAYERS.index(module.parts[0]) if len(module.parts) > 1 else len(LAYERS)

    imports = [
        (module.relative_to(PAGE), imported.relative_to(PAGE))
        for module in PAGE.rglob("*.js")
        for imported in imports_of(module)
    ]
    for module, imported in imports:
        is_another_screen = (
            module.parent.parent.name == imported.parts[0] == "screens" and module.parent != imported.parent
        )
        if rank(imported) > rank(module) or is_another_screen:
            yield f"{module} may not import {imported}"
    for circle in networkx.simple_cycles(networkx.DiGraph(imports)):
        yield f"a circle of imports: {', '.join(map(str, circle))}"


def write_protocol_types() -> None:
    roots = root_schemas()
    results = {op: roots[f"{op}-result"] for op in OPS}
    schema = {"title": "Results", "properties": results, "required": list(OPS), "$defs": definitions()}
    made = run("json2ts", "--no-additionalProperties", "--ignoreMinAndMaxItems", given=json.dumps(schema))
    made.check_returncode()
    types = made.stdout.replace("0 | 1 | 2 | 3", "number")  # the page counts its seats
    (TOOLS / "protocol.d.ts").write_text(f"declare namespace Engine {{\n{types}}}\n", encoding="utf-8")


def type_faults() -> list[str]:
    """tsc reads whatever is imported, so what it says of the files that biome.json leaves out is dropped here."""
    includes = json.loads((WEB / "biome.json").read_bytes())["files"]["includes"]
    untyped = tuple(f"{pattern[1:]}(" for pattern in includes if pattern.startswith("!"))
    checked = run("tsc", "--checkJs", "--pretty", "false")
    faults = re.findall(r"^\S.*(?:\n .*)*", checked.stdout, re.MULTILINE)
    if checked.returncode and not faults:
        return [f"tsc failed with status {checked.returncode}"]
    return [fault for fault in faults if not fault.startswith(untyped)]


write_protocol_types()
biome = run("biome", "check", "--error-on-warnings", *sys.argv[1:])
found = [*layer_faults(), *type_faults()]
print(biome.stdout, *found, sep="\n")
sys.exit(bool(biome.returncode or found))
