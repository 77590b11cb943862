import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def library(tmp_path_factory):
    """A folder as `make core` writes it."""
    if not shutil.which("cc") or sys.platform == "win32":
        pytest.skip("the C library's tests need cc; .ci/platforms runs it on Windows")
    folder = tmp_path_factory.mktemp("c")
    subprocess.run([sys.executable, ROOT / "ext" / "api" / "amalgamate.py", folder], check=True)
    return folder


@pytest.fixture(scope="session")
def run(library):
    def run_there(*command):
        done = subprocess.run(command, cwd=library, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr[-5000:]
        return done

    return run_there
