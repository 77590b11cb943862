"""One deadline covers all the work of a request. Each request here would take minutes or hours without it."""

import base64
import threading
from functools import cache
from pathlib import Path

import pytest

from chouine import ChouineError
from chouine.protocol import dispatch
from chouine.protocol.dispatcher import OPS
from chouine.text import deadline
from tests.protocol.harness import HIDDEN, LONG_COUNT, OPENING, PATIENCE, whole_deal

DEAL = (Path(__file__).parents[2] / "examples" / "deal.txt").read_text(encoding="utf-8")
ENDLESS = {"samples": 10_000_000, "threads": 1}
MANY = 3_000_000
SEASON = {"evening": [whole_deal(1)] * 190}


@cache
def reviewed():
    return dispatch("review", {"position": DEAL, "limit": {"samples": 2}, "open_cards": 0, "with_messages": True})


HEAVIEST = {
    "perft": lambda: LONG_COUNT,
    "analyse": lambda: {"position": HIDDEN, "limit": ENDLESS, "explain": True},
    "beliefs": lambda: {"position": HIDDEN, "limit": ENDLESS},
    "play": lambda: {"position": HIDDEN, "limit": ENDLESS},
    "review": lambda: {"position": SEASON, "limit": ENDLESS},
    "exercises": lambda: {"count": 1, "limit": ENDLESS},
    "progress": lambda: {"reviews": [reviewed()] * MANY},
    "series": lambda: {"players": reviewed()["players"] * MANY},
}
# Their work grows with a text or a list, up to what one request may hold.
READERS = {
    "parse": lambda: {"position": SEASON},
    "translate": lambda: {"texts": list(reviewed()["messages"]), "messages": reviewed()["messages"]},
    "match": lambda: {"match": {"parties": 99, "deals": [whole_deal(1) | {"leader": n % 2} for n in range(190)]}},
}
# One deal, or one library call, is all that these can be given.
BOUNDED = {
    "version": lambda: {},
    "guide": lambda: {},
    "deal": lambda: {"seed": 1, "to_draw": 0},
    "legal": lambda: {"position": whole_deal(1)},
    "apply": lambda: {"position": whole_deal(1), "possible": True},
    "transcribe": lambda: {"position": OPENING},
    "decode": lambda: {"base64": base64.b64encode(DEAL.encode()).decode()},
}


def outcome_of(op, request, stop):
    """None if it is still at work when patience runs out."""
    outcomes = []

    def work():
        try:
            outcomes.append(dispatch(op, request, stop=stop))
        except ChouineError as error:
            outcomes.append(error.code)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(PATIENCE)
    return outcomes[0] if outcomes else None


@pytest.fixture
def stopped(monkeypatch):
    monkeypatch.setattr(deadline, "GRACE_SECONDS", 0)
    stop = threading.Event()
    stop.set()
    return stop


def test_every_op_is_listed():
    assert sorted([*HEAVIEST, *READERS, *BOUNDED]) == sorted(OPS)


@pytest.mark.parametrize("op", HEAVIEST)
def test_a_stop_ends_the_heaviest_request(op, monkeypatch):
    monkeypatch.setattr(deadline, "GRACE_SECONDS", 0.05)
    request, stop = HEAVIEST[op](), threading.Event()
    threading.Timer(0.05, stop.set).start()
    outcome = outcome_of(op, request, stop)
    assert outcome == "stopped" or ("limit" in request and isinstance(outcome, dict))


@pytest.mark.parametrize("op", [op for op in OPS if "limit" in OPS[op].takes])
def test_the_time_ends_it_too(op):
    outcome = outcome_of(op, HEAVIEST[op]() | {"limit": ENDLESS | {"ms": 50}}, None)
    assert outcome == "stopped" or isinstance(outcome, dict)


@pytest.mark.parametrize("op", READERS)
def test_reading_is_part_of_the_work(op, stopped):
    assert outcome_of(op, READERS[op](), stopped) == "stopped"


@pytest.mark.parametrize("op", BOUNDED)
def test_small_work_is_finished_even_after_a_stop(op):
    stop = threading.Event()
    stop.set()
    assert isinstance(outcome_of(op, BOUNDED[op](), stop), dict)
