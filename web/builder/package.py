"""Puts dist/js together."""

import json
import re
import shutil
import zlib

import chouine
from chouine.protocol import OPS, Json
from chouine.protocol.schema import definitions, root_schemas
from chouine.search.weights import SHIPPED, SHIPPED_FOR_MORE
from chouine.text.decoding import MOST_BYTES
from web.builder.core import CORE
from web.builder.facts import KERNEL_OPS, facts_module, header_module
from web.builder.kernel import KERNEL
from web.builder.library import OURS, dependencies, pack_python
from web.builder.notices import notices
from web.builder.steps import BUILDER, PACKAGE, WEB, constants, refresh, write
from web.builder.toolchain import PYODIDE, run

PYTHON = "python"
RUNTIME = f"{PYTHON}/pyodide"
_INLINED_BYTES = 4096  # Vite would make a smaller script a data: URL, which a content security policy may forbid
_WEIGHTS = {"weights": SHIPPED, "weightsForMore": SHIPPED_FOR_MORE}
_FILES = {"kernel": "kernel/kernel.wasm"} | {key: path.name for key, path in _WEIGHTS.items()}
_PYTHON_FILES = {
    "host": f"{PYTHON}/host.js",
    "loader": f"{RUNTIME}/pyodide.js",
    "runtime": f"{RUNTIME}/pyodide.asm.js",
    "wasm": f"{RUNTIME}/pyodide.asm.wasm",
    "stdlib": f"{PYTHON}/stdlib.bin",
    "library": f"{PYTHON}/library.bin",
}


def build_package() -> None:
    sources = [
        WEB / "package",
        BUILDER,
        CORE,
        KERNEL,
        OURS["chouine"] / "chouine",
        *sorted(OURS["chouine_cli"].glob("chouine_cli/*.py")),
    ]
    refresh(PACKAGE, sources, _assemble, settings=" ".join(each.version for each in dependencies().values()))


def _assemble() -> None:
    shutil.copytree(WEB / "package", PACKAGE)
    _copy_runtime()
    write(PACKAGE / "NOTICES.txt", notices(pack_python(PACKAGE / PYTHON)))
    shutil.copyfile(CORE / "kernel.wasm", PACKAGE / _FILES["kernel"])
    for path in _WEIGHTS.values():
        (PACKAGE / path.name).write_bytes(_packed(path.read_bytes()))
    write(PACKAGE / "kernel" / "header.js", header_module())
    write(PACKAGE / "kernel" / "facts.js", facts_module())
    write(PACKAGE / "files.js", _files_module("FILES", _FILES))
    write(PACKAGE / "python-files.js", _files_module("PYTHON_FILES", _PYTHON_FILES))
    write(PACKAGE / "protocol.d.ts", _types())
    searches = [name for name, op in OPS.items() if op.searches]
    pyodide = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    built = constants(SEARCHES=searches, KERNEL_OPS=KERNEL_OPS, MOST_BYTES=MOST_BYTES, PYODIDE=pyodide)
    write(PACKAGE / "built.js", built)
    manifest = json.loads((PACKAGE / "package.json").read_bytes()) | {"version": chouine.__version__}
    write(PACKAGE / "package.json", json.dumps(manifest, indent=2) + "\n")


def _copy_runtime() -> None:
    (PACKAGE / RUNTIME).mkdir()
    for name in ("pyodide.js", "pyodide.js.map", "pyodide.asm.js", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, PACKAGE / RUNTIME / name)
    node_only = json.loads((PYODIDE / "package.json").read_bytes())["browser"]  # which bundlers then leave alone
    write(PACKAGE / RUNTIME / "package.json", json.dumps({"type": "commonjs", "browser": node_only}))


def _packed(weights: bytes) -> bytes:
    """Hosts compress only types that they know. Weights have runs but no repeats, which Z_RLE suits."""
    packers = (zlib.compressobj(9, zlib.DEFLATED, 16 + zlib.MAX_WBITS, level, zlib.Z_RLE) for level in range(3, 10))
    return min((packer.compress(weights) + packer.flush() for packer in packers), key=len)


def _files_module(title: str, names: dict[str, str]) -> str:
    """Bundlers find a file, and follow its change of name, only where its URL is written out like this."""
    entries = []
    for key, name in names.items():
        size = (PACKAGE / name).stat().st_size
        address = f"./{name}?no-inline" if size < _INLINED_BYTES else f"./{name}"
        url = f'get url() {{ return new URL("{address}", import.meta.url); }}'  # not run where `folder` is given
        entries.append(f'  {key}: {{ {url}, name: "{name}", bytes: {size} }},\n')
    return f"{constants()}export const {title} = {{\n{''.join(entries)}}};\n"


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
