"""Compiles the modules that setup.py lists, for Pyodide."""

import re
import shutil
from contextlib import chdir
from pathlib import Path
from runpy import run_path
from typing import Any
from unittest.mock import patch

import Cython.Build

from web.builder.steps import ROOT, WORK, refresh, write
from web.builder.toolchain import PINS, TOOLS, about_pyodide, run

KERNEL = WORK / "kernel"
_OBJECTS = WORK / "objects"
_SETTING = re.compile(r"^(?:#define (\w+) .*|/\* #undef (\w+) \*/)$", re.MULTILINE)


def build_kernel() -> None:
    refresh(KERNEL, [ROOT / "ext", ROOT / "setup.py", Path(__file__), *PINS], _compile_all)


def _compile_all() -> None:
    shutil.rmtree(_OBJECTS, ignore_errors=True)
    headers, suffix = _python_headers(), about_pyodide()["config"]["EXT_SUFFIX"]
    for extension in _translated_extensions():
        *packages, name = extension.name.split(".")
        module, compiled = KERNEL.joinpath(*packages, name + suffix), _OBJECTS / f"{name}.o"
        module.parent.mkdir(parents=True, exist_ok=True)
        includes = [f"-I{folder}" for folder in (headers, *extension.include_dirs)]
        flags = ["-O3", "-DNDEBUG", "-msimd128", "-fPIC", "-fvisibility=hidden", *includes]
        run("emcc", *flags, "-c", *extension.sources, "-o", compiled, folder=ROOT)
        # conda-forge's binaryen is too old for this compiler's output, and -O0 leaves it out.
        flags = ["-O0", "-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{name}", "-Wl,--strip-all"]
        run("emcc", *flags, compiled, "-o", module)


def _translated_extensions() -> list[Any]:
    """Those that setup.py chooses for this platform, made into C with its options, apart from the native build."""
    target = patch("sysconfig.get_platform", return_value="emscripten-wasm32")
    translate: Any = Cython.Build.cythonize
    with chdir(ROOT):
        with target, patch("setuptools.setup"), patch("runpy.run_path"), patch("Cython.Build.cythonize") as asked:
            run_path("setup.py")  # with all that it would build taken out
        (extensions,), options = asked.call_args
        return list(translate(extensions, **{**options, "build_dir": str(_OBJECTS), "quiet": True}))


def _python_headers() -> Path:
    """The toolchain's, with the settings of Pyodide's Python in place of this machine's."""
    config = about_pyodide()["config"]
    headers: Path = shutil.copytree(TOOLS / "include" / f"python{config['VERSION']}", _OBJECTS / "include")
    settings = headers / "pyconfig.h"
    names = dict.fromkeys("".join(found) for found in _SETTING.findall(settings.read_text(encoding="utf-8")))
    write(settings, "".join(f"#define {name} {config[name]}\n" for name in names if config.get(name)))
    return headers
