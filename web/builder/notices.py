"""The notices that the licences of bundled software ask for."""

import re
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution

from web.builder.steps import BUILDER
from web.builder.toolchain import TOOLS, about_pyodide

_INTRODUCTION = """\
La Chouine includes the software below, each under its own licence.
These licences cover that software alone, and not Chouine's own code or network."""
_OF_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "LLVM's compiler-rt, libc++, libc++abi and libunwind": "system/lib/compiler-rt/LICENSE.TXT",
}
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def notices(dependencies: Iterable[Distribution]) -> str:
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in _sections(dependencies))
    return "\n\n\n".join([_INTRODUCTION, *sections]) + "\n"


def _sections(dependencies: Iterable[Distribution]) -> Iterator[tuple[str, str]]:
    for each in dependencies:
        files = [file for file in each.files or () if ".dist-info" in file.parts[0] and _LICENCE_FILE.match(file.name)]
        if not files:
            raise SystemExit(f"{each.name} is bundled, but comes with no licence to quote")
        yield f"{each.name} {each.version}", "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    config = about_pyodide()["config"]
    licence = (TOOLS / "lib" / f"python{config['VERSION']}" / "LICENSE.txt").read_text(encoding="utf-8")
    yield f"Python {config['py_version']}, with part of its standard library, compiled", licence
    (emscripten,) = (TOOLS / "lib").glob("emscripten-*")
    for title, path in _OF_EMSCRIPTEN.items():
        yield title, (emscripten / path).read_text(encoding="utf-8")
    for file in sorted((BUILDER / "bundled").iterdir()):  # texts that the toolchain does not come with
        title, _newline, text = file.read_text(encoding="utf-8").partition("\n")
        yield title, text
