"""The package, through pipe.mjs, against the native engine."""

import json
import subprocess

import pytest

from chouine.protocol import OPS, dispatch
from chouine.search.limit import LARGEST_IN_BROWSER_MB
from tests.protocol.harness import COMMAND, ENDGAME, ENVIRONMENT, HIDDEN, LONG_COUNT, LONG_SOLVE, LONG_THOUGHT, PATIENCE
from tests.protocol.test_schema import REQUESTS
from tests.web.hosting import NEEDS_BUILD, PACKAGE, ROOT

pytestmark = NEEDS_BUILD
PIPE = ["node", PACKAGE / "pipe.mjs", "engine"]
ENDLESS = {
    "playout": {"op": "analyse", **LONG_THOUGHT},
    "pimc": {"op": "analyse", "position": HIDDEN, "method": "pimc", "limit": {"samples": 1_000_000}},
    "perft": {"op": "perft", **LONG_COUNT},
}


@pytest.fixture(scope="module")
def engine():
    with subprocess.Popen(PIPE, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process
        process.kill()


def send(engine, **request):
    print(json.dumps(request), file=engine.stdin, flush=True)


def read(engine, wanted=lambda reply: "progress" not in reply):
    return next(filter(wanted, map(json.loads, engine.stdout)))


def ask(engine, op, request):
    send(engine, op=op, **request)
    return read(engine)["result"]


def assert_alike(ours, native, path=""):
    if isinstance(native, dict):
        assert ours.keys() == native.keys(), path
        for key in native.keys() - {"seconds", "nodes"}:
            assert_alike(ours[key], native[key], f"{path}.{key}")
    elif isinstance(native, list):
        assert len(ours) == len(native), path
        for index, pair in enumerate(zip(ours, native, strict=True)):
            assert_alike(*pair, f"{path}[{index}]")
    else:
        assert ours == (pytest.approx(native, abs=1e-9) if isinstance(native, float) else native), path


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("op", "request_"), REQUESTS)
def test_every_op_answers_as_the_native_engine_does(engine, op, request_, language):
    request = request_ | {"lang": language} | ({"seed": 5} if "seed" in OPS[op].takes else {})
    if "limit" in OPS[op].takes:
        limit = request.get("limit", {})
        request["limit"] = {"samples": 8, "seed": 1} | limit | {"threads": 1}
        if "ms" in limit:
            assert ask(engine, op, request).keys() == dispatch(op, request).keys()
            return
    assert_alike(ask(engine, op, request), dispatch(op, request))


def test_an_exact_search_visits_the_same_nodes_whatever_threads_are_asked_for(engine):
    request = {"position": dispatch("deal", {"seed": 2, "to_draw": 14})["position"]}
    native = dispatch("analyse", request | {"limit": {"threads": 1}})
    ours = ask(engine, "analyse", request | {"limit": {"threads": 8, "memory_mb": 100 * LARGEST_IN_BROWSER_MB}})
    assert ours | {"seconds": 0} == native | {"seconds": 0}


def test_odd_lines_get_the_native_pipes_replies():
    lines = [b"hello", b"[1]", b"null", b"", b"  \r", b'{"id": 1}', b" " * 3_000_000 + b"{}", b"[" * 100_000]
    lines += [b'{"id": 2, "op": "deal", "seed": 1, "seed": 2}', b"{id: 3, op: 'deal', seed: 18446744073709551615,}"]
    lines += [b'\xef\xbb\xbf{"id": 1180591620717411303424, "op": "dael", "lang": "fr"}\r', b'{"id": "\xe9", "op": 4}']
    lines += [b'{"id": 4, "op": "cancel"}', b'{"id": 5, "op": "cancel", "target": "nobody"}']
    texts = [(ROOT / "examples" / "ma-main.txt").read_text(encoding="utf-8"), '{"hands": ["roi de cœr"]}']
    lines += [json.dumps({"op": "parse", "text": text}, ensure_ascii=False).encode() for text in texts]
    ours, native = (
        subprocess.run(command, input=b"\n".join(lines), capture_output=True, env=ENVIRONMENT, timeout=PATIENCE)
        for command in (PIPE, [COMMAND, "engine"])
    )
    assert (ours.returncode, ours.stderr) == (0, b"")
    replies = [map(json.loads, each.stdout.splitlines()) for each in (ours, native)]
    ours_in_order, natives = (sorted(each, key=lambda reply: reply["id"] == 5) for each in replies)  # it overtakes
    assert ours_in_order == natives
    assert len(ours.stdout.splitlines()) == len(lines) - 2


@pytest.mark.parametrize("kind", ENDLESS)
def test_a_quick_request_overtakes_a_search_which_a_cancel_then_ends(engine, kind):
    send(engine, id="long", **ENDLESS[kind])
    send(engine, id="waiting", op="analyse", **LONG_THOUGHT)
    send(engine, id="quick", op="legal", position=ENDGAME)
    assert read(engine)["id"] == "quick"
    for target in ("waiting", "long"):
        send(engine, id="cancel", op="cancel", target=target)
        assert read(engine) == {"id": "cancel", "result": {"cancelled": True}}
        reply = read(engine)
        assert reply["id"] == target
        assert "result" in reply or reply["error"]["code"] in ("stopped", "too_slow")


def test_an_exact_search_reports_from_inside_the_kernel_and_stops_with_its_bounds(engine):
    send(engine, id=1, op="analyse", **LONG_SOLVE, progress=True)
    assert read(engine, lambda _reply: True)["progress"]["method"] == "bounded"
    send(engine, id=2, op="cancel", target=1)
    assert read(engine, lambda reply: reply["id"] == 1 and "progress" not in reply)["result"]["method"] == "bounded"


def test_other_commands_are_refused():
    run = subprocess.run([*PIPE[:-1], "serve"], capture_output=True, text=True, timeout=PATIENCE)
    assert (run.returncode, run.stdout) == (2, "")
    assert "Usage" in run.stderr
