"""Decides what Python goes into the package: what the ops import, from our sources and our declared dependencies."""

import json
import re
import shutil
import tomllib
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

from chouine.protocol import OPS
from web.builder.kernel import KERNEL
from web.builder.steps import BUILDER, ROOT
from web.builder.toolchain import PYODIDE, about_pyodide, run

OURS = {"chouine": ROOT / "solver", "chouine_cli": ROOT / "cli"}
_IMPORTED_BY_NAME = ["concurrent.futures.thread", "encodings.cp437"]  # cp437 for the names in a zip


def dependencies() -> dict[str, metadata.Distribution]:
    """By the name under which each is imported: those of pyproject.toml and their own, as installed here."""
    waiting = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    found: dict[str, metadata.Distribution] = {}
    for requirement in waiting:
        for each in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]):
            packages = {file.parts[0].removesuffix(".py") for file in each.files or () if file.suffix == ".py"}
            if packages - found.keys():
                found |= dict.fromkeys(packages, each)
                waiting += [needed for needed in each.requires or () if "extra ==" not in needed]
    return found


def pack_python(into: Path) -> list[metadata.Distribution]:
    """Writes stdlib.bin and library.bin, and returns the dependencies that went in."""
    others = dependencies()
    places = {name: each.locate_file("") for name, each in others.items()} | OURS
    handlers = [op.handler.partition(":")[0] for op in OPS.values()]
    roots = ["chouine_cli.worker", *handlers, *about_pyodide()["modules"], *_IMPORTED_BY_NAME]
    with TemporaryDirectory() as stdlib:
        shutil.unpack_archive(PYODIDE / "python_stdlib.zip", stdlib)
        order = {"roots": roots, "places": places, "stdlib": stdlib, "kernel": KERNEL, "into": into}
        flags = ["-I", "-Xno_debug_ranges"]  # the columns of tracebacks are a fifth of compiled code
        bundled = run("python", *flags, BUILDER / "archives.py", given=json.dumps(order, default=str)).split()
    return list({others[name].name: others[name] for name in bundled if name not in OURS}.values())
