"""The limits that Linux's control groups set on this process, as in a container. Other systems have no such files.

loky can read the one on processors, but not that on memory, and takes a sixth of a cold start to import.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from math import ceil
from pathlib import Path, PurePosixPath

MEMBERSHIP = Path("/proc/self/cgroup")
GROUPS = Path("/sys/fs/cgroup")
_NO_MEMORY_LIMIT = 1 << 60  # version 1 writes a huge number for none


@cache
def most_cores() -> int | None:
    quotas = [_numbers(group / "cpu.max") for group in _groups("")]
    quotas += [_numbers(group / "cpu.cfs_quota_us") + _numbers(group / "cpu.cfs_period_us") for group in _groups("cpu")]
    return min((ceil(quota[0] / quota[1]) for quota in quotas if len(quota) == 2 and min(quota) > 0), default=None)


@cache
def most_memory_mb() -> int | None:
    files = [group / name for group in _groups("") for name in ("memory.max", "memory.high")]
    files += [group / "memory.limit_in_bytes" for group in _groups("memory")]
    return min((size >> 20 for file in files for size in _numbers(file) if size < _NO_MEMORY_LIMIT), default=None)


def _groups(controller: str) -> Iterator[Path]:
    """This process's group and all above it, whose limits hold too. Version 2 names no controller."""
    with suppress(OSError, ValueError):
        for line in MEMBERSHIP.read_text(encoding="utf-8").splitlines():
            _number, controllers, name = line.split(":", 2)
            if controller in controllers.split(","):
                group = PurePosixPath(name.lstrip("/"))
                yield from (GROUPS / controller / level for level in (group, *group.parents))


def _numbers(file: Path) -> list[int]:
    """Empty where the file is absent, or says `max`."""
    try:
        return [int(word) for word in file.read_bytes().split()]
    except (OSError, ValueError):
        return []
