"""The kernel's own test of the processor, against the system's."""

import platform
from pathlib import Path

import pytest

from chouine._cpu import runs_tuned_build

LEVEL_3 = {"abm", "avx", "avx2", "bmi1", "bmi2", "f16c", "fma", "movbe", "popcnt", "xsave"}


@pytest.mark.skipif(platform.system() != "Linux", reason="needs Linux's list of what the processor offers")
def test_the_tuned_build_runs_where_linux_offers_its_instructions():
    offered = set(Path("/proc/cpuinfo").read_text().split())
    assert runs_tuned_build() == (platform.machine() == "x86_64" and offered >= LEVEL_3)
