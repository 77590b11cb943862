import io
import json
import os
import subprocess

import pytest

from chouine.protocol import OPS, dispatch
from chouine.protocol.dispatcher import Op
from chouine_cli.pipe import Pipe
from tests.interrupts import press_ctrl_c
from tests.protocol.harness import (
    ENDGAME,
    ENVIRONMENT,
    HIDDEN,
    LONG_COUNT,
    LONG_THOUGHT,
    PATIENCE,
    Child,
    Engine,
    whole_deal,
)


def cancel(target):
    return {"id": f"cancel {target}", "op": "cancel", "target": target}


def replies_by_id(engine, count):
    return {reply["id"]: reply for reply in (engine.read() for _ in range(count))}


@pytest.mark.parametrize(
    ("line", "identifier", "code"),
    [
        (b"hello", None, "syntax"),
        (b'{"id": 1, "op": "version"', None, "syntax"),
        (b'{"id": NaN, "op": "version"}', None, "syntax"),
        (b'{"id": 1, "op": "version"} {"id": 2, "op": "version"}', None, "syntax"),
        pytest.param(b'{"comment": "' + b"x" * 3000 + b'",}', None, "syntax", id="long and sloppy"),
        (b"[1]", None, "wrong_type"),
        (b"null", None, "wrong_type"),
        pytest.param(b"[" * 100_000, None, "too_large", id="deep"),
        pytest.param(b" " * 3_000_000 + b"{}", None, "too_large", id="long"),
        (b'{"id": 1}', 1, "missing_key"),
        (b'{"id": 2, "op": ["version"]}', 2, "unknown_value"),
        (b'{"id": 3, "op": "deal", "seed": 1, "seed": 2}', 3, "duplicate_key"),
        (b'{"id": 4, "op": "cancel"}', 4, "missing_key"),
        (b'{"id": 5, "op": "analyse", "position": {"hands": 3}}', 5, "wrong_type"),
        (b'{"id": 6, "op": "version", "progress": "often"}', 6, "unknown_value"),
        (b'{"id": "\\ud800", "op": "\xff"}', "\ud800", "unknown_value"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_next_line_works(engine, line, identifier, code):
    reply = engine.ask(line)
    assert (reply["id"], reply["error"]["code"]) == (identifier, code)
    assert engine.ask({"id": "next", "op": "version"}) == {"id": "next", "result": dispatch("version", {})}


@pytest.mark.parametrize("identifier", [0, "é\u2028", 1.5, 2**70, None, {"table": [1]}])
def test_any_id_comes_back_as_it_went(engine, identifier):
    assert engine.ask({"id": identifier, "op": "legal", "position": ENDGAME})["id"] == identifier


def test_a_byte_order_mark_carriage_returns_and_blank_lines_are_harmless(engine):
    assert engine.ask(b'\r\n  \n\xef\xbb\xbf{"id": 1, "op": "deal", "seed": 4}\r')["result"]["seed"] == 4


def test_the_pipes_own_errors_speak_the_requests_language(engine):
    assert engine.ask({"op": "cancel", "lang": "fr"})["error"]["message"].startswith("il manque")


def test_a_short_search_overtakes_a_long_one_which_a_cancel_then_ends(engine):
    engine.send({"id": "long", "op": "analyse", **LONG_THOUGHT})
    assert engine.ask({"id": "short", "op": "play", "position": HIDDEN, "level": 2})["id"] == "short"
    engine.send(cancel("long"))
    replies = replies_by_id(engine, 2)
    assert replies["cancel long"]["result"] == {"cancelled": True}
    assert replies["long"]["result"]["samples"] < LONG_THOUGHT["limit"]["samples"]
    assert engine.ask(cancel("long"))["result"] == {"cancelled": False}


@pytest.mark.parametrize("op", ["play", "review"])
def test_a_search_that_is_still_waiting_for_a_thread_can_be_cancelled(engine, op):
    engine.send({"id": 1, "op": "perft", **LONG_COUNT}, {"id": 2, "op": "perft", **LONG_COUNT})
    position = HIDDEN if op == "play" else whole_deal(1)
    engine.send({"id": 3, "op": op, **LONG_THOUGHT, "position": position}, cancel(3))
    assert replies_by_id(engine, 2)[3]["result"]["moves"]
    engine.send(cancel(1), cancel(2))
    replies = replies_by_id(engine, 4)
    assert replies[1]["error"]["code"] == replies[2]["error"]["code"] == "stopped"


@pytest.mark.parametrize(("op", "key"), [("analyse", "best"), ("review", "done")])
def test_progress_comes_on_request_and_before_the_final_reply(engine, op, key):
    position = HIDDEN if op == "analyse" else whole_deal(1)
    limit = {"samples": 10_000_000 if op == "analyse" else 5000, "threads": 1}
    update = engine.ask({"id": 1, "op": op, "progress": True, "position": position, "limit": limit})
    assert update["id"] == 1
    assert key in update["progress"]
    engine.send(cancel(1))
    finals = set()
    while len(finals) < 2:
        line = engine.read()
        assert line["id"] not in finals
        if "result" in line:
            finals.add(line["id"])


def test_warm_tables_do_not_change_a_seeded_answer(engine):
    def estimate(threads):
        position = dispatch("deal", {"seed": 2, "to_draw": 4})["position"]
        limit = {"samples": 40, "seed": 5, "threads": threads}
        return engine.ask({"op": "analyse", "position": position, "fair": True, "limit": limit})["result"]["moves"]

    first = estimate(1)
    engine.ask({"op": "analyse", "position": dispatch("deal", {"seed": 2, "to_draw": 8})["position"]})
    assert estimate(1) == estimate(2) == first


def test_the_end_of_input_finishes_every_request_and_exits_0():
    positions = [dispatch("deal", {"seed": seed, "to_draw": 2})["position"] for seed in range(60)]
    with Engine() as engine:
        engine.send(*({"id": n, "op": "perft", "position": p, "depth": 9} for n, p in enumerate(positions)))
        engine.process.stdin.write(b'{"id": 60, "op": "version"}')  # no line break after the last
        engine.process.stdin.close()
        replies = list(iter(engine.read, None))
        assert (engine.process.wait(PATIENCE), engine.log) == (0, "")
    assert sorted(reply["id"] for reply in replies) == list(range(61))
    for reply in replies:
        if reply["id"] < 60:
            assert reply["result"] == dispatch("perft", {"position": positions[reply["id"]], "depth": 9})


def test_ctrl_c_stops_the_searches_and_exits_130():
    with Engine() as engine:
        engine.send({"id": 1, "op": "analyse", **LONG_THOUGHT})
        engine.ask({"op": "version"})
        press_ctrl_c(engine.process)
        assert (engine.process.wait(PATIENCE), engine.log) == (130, "")


def test_an_engine_whose_client_has_died_ends_quietly():
    with Child("engine") as engine:
        engine.process.stdout.close()
        engine.process.stdin.write(json.dumps({"op": "analyse", **LONG_THOUGHT}).encode() + b'\n{"op": "version"}\n')
        engine.process.stdin.flush()
        assert (engine.process.wait(PATIENCE), engine.log) == (1, "")


@pytest.mark.parametrize("input_ends", [False, True])
def test_a_search_ends_when_nobody_is_left_to_read_its_answer(input_ends):
    with Child("engine") as engine:
        engine.process.stdin.write(json.dumps({"op": "analyse", **LONG_THOUGHT}).encode() + b'\n{"op": "version"}\n')
        engine.process.stdin.flush()
        assert b"presets" in engine.process.stdout.readline()
        if input_ends:
            engine.process.stdin.close()
        engine.process.stdout.close()
        assert (engine.process.wait(PATIENCE), engine.log) == (1, "")


@pytest.mark.parametrize(("identifier", "lookalike"), [(1, True), (0, False), (True, 1), (1, "1")])
def test_cancel_takes_only_the_id_itself(engine, identifier, lookalike):
    engine.send({"id": identifier, "op": "analyse", **LONG_THOUGHT})
    assert engine.ask(cancel(lookalike))["result"] == {"cancelled": False}
    engine.send(cancel(identifier))
    assert replies_by_id(engine, 2)[f"cancel {identifier}"]["result"] == {"cancelled": True}


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell to close a descriptor")
def test_a_closed_input_is_one_clear_line():
    run = subprocess.run(["sh", "-c", "chouine-solve engine <&-"], capture_output=True, text=True, env=ENVIRONMENT)
    assert (run.returncode, run.stderr) == (2, "chouine-solve: the engine needs its standard input and output open\n")


def test_a_fault_in_the_engine_costs_one_request_and_is_logged(monkeypatch, caplog):
    monkeypatch.setitem(OPS, "deal", Op("operator:neg"))
    output = io.BytesIO()
    Pipe(output, 1).serve(io.BytesIO(b'{"id": 1, "op": "deal"}\n{"id": 2, "op": "version"}\n'))
    first, second = map(json.loads, output.getvalue().splitlines())
    assert (first["error"]["code"], second["result"]["format"]) == ("internal", 1)
    assert "TypeError" in caplog.text
