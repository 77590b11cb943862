"""What this machine offers, or the container that we run in."""

import os

from chouine.jobs import container

_LEAST_MB_A_PROCESS = 128
_searches_at_once = 1


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, container.most_cores() or cores)


def available_processes() -> int:
    """One a core, as far as memory allows. The process that starts them counts as one."""
    memory = container.most_memory_mb()
    return min(available_cores(), max(1, memory // _LEAST_MB_A_PROCESS - 1)) if memory else available_cores()


def share_memory(searches: int) -> None:
    """Declares how many searches may run at once, in this process or beside it."""
    global _searches_at_once
    _searches_at_once = searches


def memory_share_mb() -> int | None:
    """What one search may take of a container's memory. Half is left for the interpreters."""
    memory = container.most_memory_mb()
    return None if memory is None else memory // 2 // _searches_at_once
