import asyncio
import threading

import pytest

from chouine import ChouineError, Limit
from chouine_cli.server import api
from chouine_cli.server.caps import Caps
from chouine_cli.server.lanes import Lane

CAPS = Caps(ms=100, threads=4, memory_mb=16, jobs=1, queue=1)


def test_a_limit_left_open_is_filled_in_below_the_caps():
    assert CAPS.confine(Limit(seed=1), alone=True) == Limit(seed=1, threads=4, memory_mb=16)
    assert CAPS.confine(Limit(ms=100), alone=False) == Limit(ms=100, threads=1, memory_mb=16)
    assert CAPS.confine(Limit(threads=2, memory_mb=8), alone=False) == Limit(threads=2, memory_mb=8)


def test_a_request_that_waits_too_long_is_turned_away_without_running():
    release, ran = threading.Event(), []

    async def scenario():
        lane, never = Lane("test", 1, 1, 0.05), asyncio.Event().wait
        first = asyncio.ensure_future(lane.run(lambda _stop: release.wait(), never))
        await asyncio.sleep(0)
        try:
            with pytest.raises(ChouineError, match="busy"):
                await lane.run(ran.append, never)
        finally:
            release.set()
        await asyncio.gather(first, return_exceptions=True)
        lane.close()
        return len(lane)

    assert (asyncio.run(scenario()), ran) == (0, [])


def test_a_body_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr(api, "SECONDS_TO_SEND", 0.01)

    async def scenario():
        await api.read_body(api.Request({"type": "http", "headers": []}, asyncio.Event().wait))

    with pytest.raises(ChouineError) as caught:
        asyncio.run(scenario())
    assert caught.value.code == "incomplete"
