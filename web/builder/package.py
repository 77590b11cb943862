"""Puts dist/js together."""

import json
import re
import shutil

import chouine
from chouine.protocol import OPS, Json
from chouine.protocol.schema import definitions, root_schemas
from chouine.text.decoding import MOST_BYTES
from web.builder.kernel import KERNEL
from web.builder.library import OURS, dependencies, pack_python
from web.builder.notices import notices
from web.builder.steps import BUILDER, PACKAGE, WEB, constants, refresh, write
from web.builder.toolchain import PYODIDE, run

RUNTIME = "pyodide"
_SCRIPTS = {"loader": f"{RUNTIME}/pyodide.js", "runtime": f"{RUNTIME}/pyodide.asm.js"}
_DOWNLOADS = {"wasm": f"{RUNTIME}/pyodide.asm.wasm", "stdlib": "stdlib.bin", "library": "library.bin"}


def build_package() -> None:
    sources = [
        WEB / "package",
        BUILDER,
        KERNEL,
        OURS["chouine"] / "chouine",
        *sorted(OURS["chouine_cli"].glob("chouine_cli/*.py")),
    ]
    refresh(PACKAGE, sources, _assemble, settings=" ".join(each.version for each in dependencies().values()))


def _assemble() -> None:
    shutil.copytree(WEB / "package", PACKAGE)
    _copy_runtime()
    write(PACKAGE / "NOTICES.txt", notices(pack_python(PACKAGE)))
    write(PACKAGE / "files.js", _files_module())
    write(PACKAGE / "protocol.d.ts", _types())
    searches = [name for name, op in OPS.items() if op.searches]
    pyodide = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    write(PACKAGE / "built.js", constants(SEARCHES=searches, MOST_BYTES=MOST_BYTES, PYODIDE=pyodide))
    manifest = json.loads((PACKAGE / "package.json").read_bytes()) | {"version": chouine.__version__}
    write(PACKAGE / "package.json", json.dumps(manifest, indent=2) + "\n")


def _copy_runtime() -> None:
    (PACKAGE / RUNTIME).mkdir()
    for name in ("pyodide.js", "pyodide.js.map", "pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, PACKAGE / RUNTIME / name)
    node_only = json.loads((PYODIDE / "package.json").read_bytes())["browser"]  # which bundlers then leave alone
    write(PACKAGE / RUNTIME / "package.json", json.dumps({"type": "commonjs", "browser": node_only}))


def _files_module() -> str:
    """Bundlers find a file, and follow its change of name, only where its URL is written out like this."""
    sizes = {key: f", bytes: {(PACKAGE / name).stat().st_size}" for key, name in _DOWNLOADS.items()}
    entries = (
        f'  {key}: {{ url: new URL("./{name}", import.meta.url){sizes.get(key, "")} }},\n'
        for key, name in (_SCRIPTS | _DOWNLOADS).items()
    )
    return f"{constants()}export const FILES = {{\n{''.join(entries)}}};\n"


def _types() -> str:
    def holding(**properties: object) -> dict[str, object]:
        return {"type": "object", "properties": properties, "required": list(properties)}

    roots = root_schemas()
    ops = {op: holding(request=roots[f"{op}-request"], result=roots[f"{op}-result"]) for op in OPS}
    schema = {"title": "Ops", **holding(**ops), "$defs": {name: _closed(each) for name, each in definitions().items()}}
    options = ["--no-additionalProperties", "--ignoreMinAndMaxItems", "--bannerComment", constants()]
    types = run("node", "node_modules/.bin/json2ts", *options, given=json.dumps(schema))
    types = re.sub(r"export interface (\w+)", r"export type \1 =", types)  # so that a result can go in a request
    return types.replace("x_?: unknown", "[own: `x_${string}`]: unknown")


def _closed(schema: Json) -> Json:
    """The generator would let any key pass for one of the users' own, and so catch no misspelling."""
    if "patternProperties" not in schema:
        return schema
    return schema | {"patternProperties": {}, "properties": schema["properties"] | {"comment": {}, "x_": {}}}
