"""Makes plain Python code obey a request's `stop`, for readers that a long document can keep busy for minutes."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from inspect import CO_GENERATOR
from types import FrameType

from chouine.errors import ChouineError
from chouine.i18n import _

_GRACE_SECONDS = 0.2  # of processor time: an ordinary document is read to its end, so that there is something to report


class _Interruption(BaseException):
    """Not an Exception, so that no reader takes it for a fault of the input and tries another reading."""


@contextmanager
def interruptible(stop: threading.Event | None) -> Iterator[None]:
    """The block must change nothing shared: it may end at any function call."""
    if stop is None:
        yield
        return
    earliest = time.thread_time() + _GRACE_SECONDS

    def watch(frame: FrameType, _event: str, _argument: object) -> None:
        # A generator may be resumed only to be discarded, and Python ignores what is raised then.
        if stop.is_set() and time.thread_time() > earliest and not frame.f_code.co_flags & CO_GENERATOR:
            raise _Interruption

    tracer = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    except _Interruption:
        raise ChouineError("stopped", _("reading the document was stopped before its end")) from None
    finally:
        sys.settrace(tracer)
