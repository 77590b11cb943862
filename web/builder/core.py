"""Compiles the C library to WebAssembly, for the ops that need no Python."""

import re
import shutil
from pathlib import Path
from runpy import run_path

from web.builder.steps import BUILDER, ROOT, WORK, refresh, write
from web.builder.toolchain import PINS, run

CORE = WORK / "core"
HEADER = ROOT / "ext" / "api" / "chouine.h"
_HOST = BUILDER / "host.c"


def build_core() -> None:
    refresh(CORE, [ROOT / "ext", _HOST, Path(__file__), *PINS], _compile)


def _compile() -> None:
    CORE.mkdir()
    shutil.copy(HEADER, CORE)
    write(CORE / "chouine.c", run_path(str(HEADER.with_name("amalgamate.py")))["amalgamation"]())
    flags = ["-O3", "-DNDEBUG", "-msimd128", "-ffp-contract=off", "-I."]
    run("emcc", *flags, "-c", _HOST, "-o", "kernel.o", folder=CORE)
    names = re.findall(r"^\w.*?\b(chouine_\w+)\(", HEADER.read_text(encoding="utf-8"), re.MULTILINE)
    exports = ",".join(f"_{name}" for name in (*names, "acquaintance_of", "acquaintance_size", "calloc", "free"))
    memory = ["-sSTACK_SIZE=1MB", "-sINITIAL_HEAP=1MB", "-sALLOW_MEMORY_GROWTH"]
    # conda-forge's binaryen is too old for this compiler's output, and -O0 leaves it out.
    flags = ["-O0", "--no-entry", *memory, f"-sEXPORTED_FUNCTIONS={exports}", "-Wl,--strip-all"]
    run("emcc", *flags, "kernel.o", "-o", "kernel.wasm", folder=CORE)
