"""Stopping a child process, on every system."""

import signal
import subprocess
import sys

import psutil

KILLED = 1 if sys.platform == "win32" else -signal.SIGKILL  # the exit code after `Popen.kill`
# Windows sends Ctrl-C to a whole console, so the child needs one that the tests do not share.
INTERRUPTIBLE = {"creationflags": subprocess.CREATE_NO_WINDOW} if sys.platform == "win32" else {}
_FROM_ITS_CONSOLE = """
import ctypes, sys
system = ctypes.windll.kernel32
system.FreeConsole()
assert system.AttachConsole(int(sys.argv[1]))
assert system.SetConsoleCtrlHandler(None, True) and system.GenerateConsoleCtrlEvent(0, 0)
"""


def press_ctrl_c(process):
    """The process must have been started with INTERRUPTIBLE."""
    if sys.platform == "win32":
        subprocess.run([sys.executable, "-S", "-c", _FROM_ITS_CONSOLE, str(process.pid)], check=True)
    else:
        process.send_signal(signal.SIGINT)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
