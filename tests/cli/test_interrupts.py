"""Ctrl-C during a search that runs on a thread."""

import signal
import threading

import pytest

from chouine_cli.terminal.interrupts import run_until_interrupted

PATIENCE = 30


def test_the_first_ctrl_c_raises_nothing_where_it_strikes():
    """An exception inside a lock's bookkeeping would leave it held, and the command hung."""
    finished = []

    def waiting():
        if not finished:
            signal.raise_signal(signal.SIGINT)
            finished.append("drawing the bar")

    assert run_until_interrupted(lambda stop: stop.wait(PATIENCE), waiting) == (True, True)
    assert finished


def test_a_second_ctrl_c_does_not_wait_for_the_search():
    released = threading.Event()

    def waiting():
        signal.raise_signal(signal.SIGINT)
        signal.raise_signal(signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        run_until_interrupted(lambda _stop: released.wait(PATIENCE), waiting)
    released.set()


def test_ctrl_c_is_as_usual_after_a_search():
    assert run_until_interrupted(lambda _stop: "done") == ("done", False)
    with pytest.raises(KeyboardInterrupt):
        signal.raise_signal(signal.SIGINT)


def test_a_background_job_goes_on_ignoring_ctrl_c():
    pressed = threading.Event()

    def waiting():
        signal.raise_signal(signal.SIGINT)
        pressed.set()

    before = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        assert run_until_interrupted(lambda _stop: pressed.wait(PATIENCE), waiting) == (True, False)
    finally:
        signal.signal(signal.SIGINT, before)
