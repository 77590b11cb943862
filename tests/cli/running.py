"""Runs the command line, in this process or as a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from chouine_cli.main import main
from tests.interrupts import INTERRUPTIBLE

EXAMPLES = Path(__file__).parents[2] / "examples"
ENDGAME = str(EXAMPLES / "endgame.json")
PLAIN = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "PYTHONIOENCODING"))
PLAIN |= {"LANG": "C.UTF-8", "COLUMNS": "100", "TERM": "xterm"}


def run(*args, stdin=None, env=None):
    arguments = [str(arg) for arg in args]
    return CliRunner().invoke(
        main, arguments, stdin, env=PLAIN | (env or {}), catch_exceptions=False, prog_name="chouine-solve"
    )


def start(*args, env=None, **streams):
    variables = {key: value for key, value in (os.environ | PLAIN | (env or {})).items() if value is not None}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | INTERRUPTIBLE | streams
    return subprocess.Popen([sys.executable, "-m", "chouine_cli", *map(str, args)], env=variables, **streams)


def repeatable(text):
    """The JSON lines of an output, less what depends on timing."""
    results = [json.loads(line) for line in text.splitlines()]
    return [{key: value for key, value in result.items() if key not in ("seconds", "nodes")} for result in results]
