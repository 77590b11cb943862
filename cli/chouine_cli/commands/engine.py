"""`chouine-solve engine`: the protocol on standard input and output."""

import contextlib
import os
import sys
import threading

import click

from chouine.jobs.cores import share_memory
from chouine.protocol.hosting import MOST_JOBS, default_jobs, warm_up
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.pipe import Pipe
from chouine_cli.terminal.interrupts import first_ctrl_c_sets
from chouine_cli.terminal.readers import is_abandoned


@click.command(
    short_help=_("Answer JSON requests on standard input, one a line."),
    help=_(
        "Answer JSON requests on standard input, one a line, with one reply each on standard output. "
        "Searches may overlap, so match replies to requests by their id."
    ),
    epilog=_('\b\nExample:\n  echo \'{"id": 1, "op": "deal", "seed": 7}\' | chouine-solve engine'),
)
@click.option(
    "--jobs",
    type=click.IntRange(1, MOST_JOBS),
    metavar="N",
    default=default_jobs,
    help=_("How many searches run at once. By default one a core, and at least 4."),
)
def engine(jobs: int) -> None:
    if sys.stdin is None or sys.stdout is None:
        raise ChouineError("file", _("the engine needs its standard input and output open"))
    # Streams of the pipe's own: Python aborts at exit if a thread is still inside those of `sys`.
    requests = os.fdopen(sys.stdin.fileno(), "rb", closefd=False)
    replies = os.fdopen(sys.stdout.fileno(), "wb", closefd=False)
    with contextlib.redirect_stdout(sys.stderr):
        warm_up()
        share_memory(jobs)
        stop = threading.Event()
        with first_ctrl_c_sets(stop):
            Pipe(replies, jobs).serve(requests, lambda: is_abandoned(replies.fileno()), stop.is_set)
    if stop.is_set():
        raise KeyboardInterrupt
