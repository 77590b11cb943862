"""What every later release must keep. Add to the frozen files; never edit or remove an entry."""

import json
from pathlib import Path

import pytest

from chouine import ChouineError
from chouine.protocol import dispatch
from tests.protocol.harness import Server

HERE = Path(__file__).parent


def cases(name):
    return [json.loads(line) for line in (HERE / name).read_text(encoding="utf-8").splitlines()]


def kept(reply, promise):
    """The part of a reply that was promised: later releases may add keys."""
    if isinstance(reply, dict) and isinstance(promise, dict):
        return {key: kept(reply[key], promise[key]) for key in promise if key in reply}
    if isinstance(reply, list) and isinstance(promise, list) and len(reply) == len(promise):
        return [kept(*pair) for pair in zip(reply, promise, strict=True)]
    return reply


@pytest.mark.parametrize("case", cases("files.jsonl"), ids=lambda case: case["file"])
def test_saved_files_open_whole(case):
    reply = dispatch("parse", {"text": (HERE / "format-1" / case["file"]).read_text(encoding="utf-8")})
    assert kept(reply, case["result"]) == case["result"]


@pytest.mark.parametrize("case", cases("requests.jsonl"), ids=lambda case: case["op"])
def test_requests_get_their_answers(case):
    try:
        reply = {"result": dispatch(case["op"], case["request"])}
    except ChouineError as error:
        reply = {"error": error.to_json()}
    assert kept(reply, case["reply"]) == case["reply"]


def test_routes_stay():
    with Server() as server:
        for path in ("/", "/docs", "/openapi.json", "/healthz"):
            assert server.get(path).status == 200
        for case in cases("requests.jsonl"):
            assert server.post(case["op"], case["request"]).status == (200 if "result" in case["reply"] else 422)
