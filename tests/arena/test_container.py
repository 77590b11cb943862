"""Defaults under a container's limits, read from control groups laid out in a folder."""

import os

import pytest

from chouine.jobs import container, cores
from chouine.search.analysis import table_for_deal
from chouine.search.limit import Limit, default_memory_mb

MB = 1 << 20


@pytest.fixture
def confine(tmp_path, monkeypatch):
    def lay_out(membership, files):
        for name, content in ({"membership": membership} if membership else {}).items() | files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{content}\n")

    monkeypatch.setattr(container, "MEMBERSHIP", tmp_path / "membership")
    monkeypatch.setattr(container, "GROUPS", tmp_path)
    for name in ("most_cores", "most_memory_mb"):
        monkeypatch.setattr(container, name, getattr(container, name).__wrapped__)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _pid: range(64), raising=False)
    monkeypatch.setattr(cores, "_searches_at_once", 1)
    return lay_out


@pytest.mark.parametrize(
    ("membership", "files", "expected"),
    [
        (None, {}, (64, 64, 256)),
        ("0::/", {"cpu.max": "max 100000", "memory.max": "max"}, (64, 64, 256)),
        ("0::/", {"cpu.max": "150000 100000", "memory.max": 4096 * MB}, (2, 2, 256)),
        ("0::/", {"cpu.max": "1000 100000", "memory.max": 128 * MB}, (1, 1, 64)),
        ("0::/", {"memory.max": 512 * MB}, (64, 3, 256)),
        ("0::/a/b", {"a/cpu.max": "300000 100000", "a/b/cpu.max": "800000 100000", "a/memory.high": MB}, (3, 1, 3)),
        ("1:cpu,cpuacct:/docker/x", {"cpu/cpu.cfs_quota_us": 400000, "cpu/cpu.cfs_period_us": 100000}, (4, 4, 256)),
        ("1:cpu:/", {"cpu/cpu.cfs_quota_us": -1, "cpu/cpu.cfs_period_us": 100000}, (64, 64, 256)),
        (
            "4:memory:/x",
            {"memory/memory.limit_in_bytes": 2**63, "memory/x/memory.limit_in_bytes": 200 * MB},
            (64, 1, 100),
        ),
        ("nonsense", {"cpu.max": "1 1"}, (64, 64, 256)),
    ],
)
def test_threads_processes_and_memory(confine, membership, files, expected):
    confine(membership, files)
    assert (cores.available_cores(), cores.available_processes(), default_memory_mb()) == expected


def test_searches_at_once_share_the_memory_unless_told_how_much_to_take(confine):
    confine("0::/", {"memory.max": 256 * MB})
    cores.share_memory(32)
    assert table_for_deal(2, 22, Limit()).megabytes < 4 <= table_for_deal(2, 22, Limit(memory_mb=256)).megabytes
