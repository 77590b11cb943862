"""Builds the French catalogue and the kernel: a portable copy, and a tuned one for recent x86-64 processors."""

import os
import runpy
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext

TARGET = sysconfig.get_platform()  # not this machine, in a build for another
TUNABLE = TARGET.endswith(("x86_64", "amd64", "universal2"))
TUNED_FLAGS = ["-mavx2", "-mfma", "-mbmi", "-mbmi2", "-mpopcnt"]  # within what ext/processor.h tests
SOURCES = sorted(path.as_posix() for kind in ("h", "pxd", "pxi") for path in Path("ext").rglob(f"*.{kind}"))
PLACES = {"chouine": "solver/chouine", "chouine_cli": "cli/chouine_cli", "chouine_page": "web/page"}
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
    "autotestdict": False,
}


class BuildKernel(build_ext):
    """Chooses the flags once the compiler is known."""

    def build_extension(self, ext: Extension) -> None:
        kind, tuned = self.compiler.compiler_type, ext.name == "chouine._tuned"
        flags = ["/O2"] if kind == "msvc" else ["-O3", "-g0", "-ffp-contract=off"]  # the same sums on every machine
        if tuned and kind == "msvc":
            flags.append("/arch:AVX2")
        elif tuned and TARGET.endswith("universal2"):  # one file for Intel and Arm Macs
            flags += [word for flag in TUNED_FLAGS for word in ("-Xarch_x86_64", flag)]
        elif tuned:
            flags += TUNED_FLAGS
        if kind == "mingw32":
            ext.extra_link_args = ["-static"]  # users do not have the compiler's own DLLs
            flags.append("-DMS_WIN64=")  # Python 3.11's headers define it only for MSVC
            if "clang" not in self.compiler.compiler_so[0]:
                flags.append("-Wa,-muse-unaligned-vector-move")  # gcc cannot align Windows's stack for AVX
        ext.extra_compile_args = flags + os.environ.get("CHOUINE_CFLAGS", "").split()
        super().build_extension(ext)


runpy.run_path(".ci/catalogue.py")
names = ["_cpu", "_portable", "_tuned"] if TUNABLE else ["_cpu", "_portable"]
extensions = [
    Extension(f"chouine.{name}", [f"ext/{name}.pyx"], include_dirs=["ext"], depends=SOURCES) for name in names
]

packages = [
    f"{name}.{inner}" for name, place in PLACES.items() for inner in find_namespace_packages(place, ["*__pycache__"])
]

setup(
    packages=[*PLACES, *packages],
    package_dir=PLACES,
    ext_modules=cythonize(extensions, build_dir="build/cython", include_path=["ext"], compiler_directives=DIRECTIVES),
    cmdclass={"build_ext": BuildKernel},
    options={"build_ext": {"parallel": 2}},
)
