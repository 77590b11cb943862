"""Starts a program so that neither it nor its children outlive this process, even one that is killed."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_PIPES: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMITS = 9
    _EXTENDED_LIMITS_WORDS = 36 if sys.maxsize > 2**32 else 28
    _FLAGS = 4  # their place in that structure
    _KILL_ON_CLOSE = 0x2000
    _SUSPENDED = 0x4

    @contextmanager
    def _tied(command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        """Windows ends the members of a job when the last handle on it closes."""
        import psutil

        system = ctypes.WinDLL("kernel32")
        system.CreateJobObjectW.restype = wintypes.HANDLE
        job = wintypes.HANDLE(system.CreateJobObjectW(None, None))
        try:
            limits = (wintypes.DWORD * _EXTENDED_LIMITS_WORDS)()
            limits[_FLAGS] = _KILL_ON_CLOSE
            system.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
            # Suspended, so that it starts no child before it has joined; in a group, so that Ctrl-C is ours alone.
            process = subprocess.Popen(
                command, creationflags=_SUSPENDED | subprocess.CREATE_NEW_PROCESS_GROUP, **_PIPES
            )
            system.AssignProcessToJobObject(job, wintypes.HANDLE(process._handle))  # type: ignore[attr-defined]
            psutil.Process(process.pid).resume()
            yield process
        finally:
            system.CloseHandle(job)

else:

    @contextmanager
    def _tied(command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
        """A shell leads a new group of processes, and kills the group when its input, which only we hold, ends."""
        with subprocess.Popen("read _; kill -s KILL 0", shell=True, stdin=subprocess.PIPE, process_group=0) as guard:
            yield subprocess.Popen(command, process_group=guard.pid, **_PIPES)


@contextmanager
def running(command: Sequence[str]) -> Iterator[subprocess.Popen[bytes]]:
    """Its three streams are pipes, which the caller closes."""
    with _tied(command) as process:
        try:
            yield process
        finally:
            process.kill()
            process.wait()
