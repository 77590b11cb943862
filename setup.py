"""Builds the French catalogue and the kernel: a portable copy, and a tuned one for recent x86-64 processors."""

import os
import platform
import runpy
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

MSVC = sys.platform == "win32"
# A macOS build may cover Intel and Arm at once, so it takes no processor flag.
TUNABLE = sys.platform == "linux" and platform.machine() == "x86_64"
TUNED_FLAGS = ["-mavx2", "-mfma", "-mbmi", "-mbmi2", "-mpopcnt"]  # as tested by has_tuned_instructions
SOURCES = sorted(path.as_posix() for kind in ("h", "pxd", "pxi") for path in Path("ext").rglob(f"*.{kind}"))
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "autotestdict": False,
}


def extension(name: str, flags: list[str]) -> Extension:
    return Extension(
        f"chouine.{name}",
        [f"ext/{name}.pyx"],
        include_dirs=["ext"],
        depends=SOURCES,
        extra_compile_args=["/O2"] if MSVC else ["-O3", "-g0", *flags, *os.environ.get("CHOUINE_CFLAGS", "").split()],
    )


runpy.run_path(".ci/catalogue.py")
extensions = [extension("_cpu", []), extension("_portable", [])]
if TUNABLE:
    extensions.append(extension("_tuned", TUNED_FLAGS))

setup(
    ext_modules=cythonize(extensions, build_dir="build/cython", include_path=["ext"], compiler_directives=DIRECTIVES),
    options={"build_ext": {"parallel": 2}},
)
