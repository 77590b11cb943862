"""Installs the pinned tools under build/web, and runs them."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

from web.builder.steps import BUILDER, WORK, refresh

TOOLS, NPM = WORK / "tools", WORK / "npm"
PYODIDE = NPM / "node_modules" / "pyodide"
_CONDA_PINS = BUILDER / "environment.yml"
_NPM_PINS = (BUILDER / "package.json", BUILDER / "package-lock.json")
PINS = (_CONDA_PINS, *_NPM_PINS)
_NO_CONDA = """\
`make web` gets its compiler from conda-forge, so it needs micromamba, mamba or conda on the PATH.
micromamba is a single file: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"""
_ASK_PYODIDE = """
const python = await (await import("pyodide")).loadPyodide();
console.log(python.runPython(`
import json, sys
modules = list(sys.modules)
import sysconfig
json.dumps({"modules": modules, "config": sysconfig.get_config_vars()})
`));
"""


def run(tool: str, *arguments: str | Path, folder: Path = NPM, given: str | None = None) -> str:
    path = f"{TOOLS / 'bin'}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        [TOOLS / "bin" / tool, *arguments],
        cwd=folder,
        env=os.environ | {"PATH": path},
        input=given,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{tool} failed with status {done.returncode}")
    return done.stdout


def install_toolchain() -> None:
    refresh(TOOLS, [_CONDA_PINS], _install_tools, settings=str(TOOLS))  # an environment cannot be moved
    refresh(NPM, _NPM_PINS, _install_packages)


def _install_tools() -> None:
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None) or sys.exit(_NO_CONDA)
    command = [conda, "env", "create", "--quiet", "--yes", "--prefix", str(TOOLS), "--file", str(_CONDA_PINS)]
    if subprocess.run(command, env=os.environ | {"CONDA_PKGS_DIRS": str(WORK / "downloads")}).returncode:
        sys.exit(f"{conda} could not install {_CONDA_PINS}")


def _install_packages() -> None:
    NPM.mkdir()
    for pins in _NPM_PINS:
        shutil.copy(pins, NPM)
    run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
    (NPM / "pyodide.json").write_text(run("node", "--input-type=module", "--eval", _ASK_PYODIDE), encoding="utf-8")


@cache
def about_pyodide() -> dict[str, Any]:
    """The `modules` that it imports as it starts, and its Python's `config`."""
    return dict(json.loads((NPM / "pyodide.json").read_bytes()))
