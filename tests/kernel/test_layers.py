"""The check of the kernel's layers passes on the kernel, and fails on each kind of violation."""

import runpy
import shutil
from pathlib import Path

import pytest

pytest.importorskip("Cython")

ROOT = Path(__file__).parents[2]
faults = runpy.run_path(str(ROOT / ".ci" / "kernel_layers.py"))["faults"]

LOWER = "cdef inline int low(int card) noexcept nogil:\n    return count_bits(card)\n"
HIGHER = """
cdef enum:
    TALL = 2
cdef const float SHARE = 0.5
cdef struct Tower:
    int floors
cdef int high(Tower* tower) noexcept nogil:
    return low(tower.floors) + TALL
"""
NEEDS_PYTHON = "needs Python, or is not `noexcept nogil`"


def function(line, clause="noexcept nogil"):
    return f"cdef int planted(void* given) {clause}:\n    {line}\n"


def faults_with(root, planted, place="exact/planted.pxi"):
    shutil.copy(ROOT / "ext" / "kernel.pxi", root)
    for name, text in {"game/low.pxi": LOWER, "hidden/high.pxi": HIGHER, place: planted}.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    return list(faults(root))


def test_the_kernel_keeps_to_its_layers():
    assert list(faults(ROOT / "ext")) == []


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        (function("return high(NULL)"), ":2: high belongs to hidden/, above exact/"),
        (function("return TALL"), ":2: TALL belongs to hidden/"),
        (function("return SHARE > 0"), ":2: SHARE belongs to hidden/"),
        (function("return (<Tower*>given).floors"), ":2: Tower belongs to hidden/"),
        (function("return sizeof(Tower)"), ":2: Tower belongs to hidden/"),
        ("cdef struct Town:\n    Tower tower\n", ":2: Tower belongs to hidden/"),
        ("cdef list planted\n", ":1: list belongs to python/"),
        ("cdef planted\n", ":1: object belongs to python/"),
        ("PLANTED = 3\n", ":1: PLANTED belongs to python/"),
        ("cdef int[2] PLANTED = [1 for _ in range(2)]\n", NEEDS_PYTHON),
        ("cdef int[2] PLANTED = [1, 2]\n", ":1: runs outside a function"),
        ("cdef int planted = 1\n", ":1: runs outside a function"),
        ("low(1)\n", ":1: runs outside a function"),
        ("from math import comb\n", NEEDS_PYTHON),
        ("def planted():\n    pass\n", NEEDS_PYTHON),
        ("cdef class Planted:\n    pass\n", NEEDS_PYTHON),
        ("cpdef enum:\n    PLANTED\n", NEEDS_PYTHON),
        (function("return 0", "nogil"), NEEDS_PYTHON),
        (function("return 0", "noexcept"), NEEDS_PYTHON),
        (function("return 0", "except -1 nogil"), NEEDS_PYTHON),
        (function("with gil:\n        pass"), NEEDS_PYTHON),
    ],
)
def test_a_planted_violation_is_named(tmp_path, planted, fault):
    assert any("planted.pxi" in line and fault in line for line in faults_with(tmp_path, planted))


def test_a_file_outside_the_layers_is_named(tmp_path):
    assert faults_with(tmp_path, "", "loose.pxi") == [f"{tmp_path / 'loose.pxi'}: is in no layer"]


def test_a_lower_name_and_a_local_namesake_are_allowed(tmp_path):
    assert faults_with(tmp_path, function("cdef int high = low(1)\n    return high")) == []


def test_python_is_allowed_at_the_top(tmp_path):
    assert faults_with(tmp_path, "def planted():\n    return {1: high(NULL)}\n", "python/planted.pxi") == []
