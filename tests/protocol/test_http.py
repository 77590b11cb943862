import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chouine.protocol import OPS, dispatch
from tests.interrupts import press_ctrl_c
from tests.protocol.harness import (
    COMMAND,
    ENDGAME,
    ENVIRONMENT,
    HIDDEN,
    LONG_COUNT,
    LONG_SOLVE,
    LONG_THOUGHT,
    PATIENCE,
    Server,
    finish,
    wait_until,
    whole_deal,
)


def test_the_reply_is_the_dispatchers_result(server):
    request = {"position": HIDDEN, "limit": {"samples": 30, "seed": 1}}
    assert server.post("analyse", request).json["moves"] == dispatch("analyse", request)["moves"]


def test_version_needs_no_body_and_tells_the_caps(hasty_server):
    assert hasty_server.post("version").json["caps"] == {"bytes": 2**20, "ms": 100, "threads": 1, "memory_mb": 16}


@pytest.mark.parametrize(
    ("op", "body", "expected"),
    [
        ("legal", b"{", (400, "syntax")),
        ("legal", b"[]", (422, "wrong_type")),
        ("legal", None, (422, "missing_key")),
        ("legal", {"position": ENDGAME | {"played": "AS"}}, (422, "duplicate_card")),
        ("analyse", {"position": HIDDEN, "method": "pimc", "limit": {"ms": 1}}, (422, "too_slow")),
        ("cancel", {"target": 1}, (404, "not_found")),
        pytest.param("legal", b" " * (2**20 + 1), (413, "too_large"), id="large"),
        pytest.param("legal", [b" " * 2**19] * 2 + [b"{}"], (413, "too_large"), id="large, in chunks"),
    ],
)
def test_a_refusal_has_a_status_and_an_error(server, op, body, expected):
    assert server.post(op, body).refusal == expected


def test_a_wrong_method_is_told_the_right_one(server):
    reply = server.get("/v1/legal")
    assert (*reply.refusal, reply.headers["Allow"]) == (405, "wrong_method", "POST")


@pytest.mark.parametrize(
    ("accepted", "body", "start"),
    [
        ("de, fr-FR;q=0.9, en;q=0.8", {}, "il manque"),
        ("fr;q=0.2, en", {}, "the request"),
        ("fr;q=oui", {}, "the request"),
        ("fr", {"lang": "en"}, "the request"),
        ("en", {"lang": "fr"}, "il manque"),
    ],
)
def test_the_language_is_the_requests_or_else_the_browsers(server, accepted, body, start):
    assert server.post("play", body, {"Accept-Language": accepted}).json["error"]["message"].startswith(start)


@pytest.mark.parametrize("op", [op for op, entry in OPS.items() if "limit" in entry.takes])
@pytest.mark.parametrize(("key", "value"), [("ms", 101), ("ms", "101"), ("threads", 2), ("memory_mb", 17)])
def test_no_caller_can_raise_a_cap(hasty_server, op, key, value):
    reply = hasty_server.post(op, {"position": ENDGAME, "limit": {key: value}})
    assert (*reply.refusal, reply.json["error"]["field"]) == (422, "over_cap", f"limit.{key}")


def test_the_time_cap_ends_every_kind_of_search(hasty_server):
    solve = hasty_server.post("analyse", LONG_SOLVE).json
    estimate = hasty_server.post("analyse", LONG_THOUGHT).json
    review = hasty_server.post("review", LONG_THOUGHT | {"position": whole_deal(1), "open_cards": 22}).json
    assert (solve["method"], estimate["method"]) == ("bounded", "playout")
    for result in (solve, estimate, review):
        assert "at most 100 ms" in result["warnings"][-1]
    assert hasty_server.post("perft", LONG_COUNT).refusal == (422, "stopped")


def test_a_full_queue_says_when_to_retry_and_searches_end_when_their_clients_leave(server):
    long_review = LONG_THOUGHT | {"position": whole_deal(1)}
    requests = [("analyse", LONG_THOUGHT), ("review", long_review), ("perft", LONG_COUNT)]
    connections = [server.begin("POST", f"/v1/{op}", body) for op, body in requests]
    server.wait_for_searches(3)
    reply = server.post("play", {"position": ENDGAME})
    assert (*reply.refusal, reply.headers["Retry-After"]) == (503, "busy", "1")
    assert server.post("legal", {"position": ENDGAME}).status == 200
    for connection in connections:
        connection.close()
    server.wait_for_searches(0)
    assert server.post("play", {"position": ENDGAME}).status == 200


def test_a_client_that_leaves_in_mid_request_is_no_fault(server):
    server.begin("POST", "/v1/legal", b"{", {"Content-Length": "50"}).close()
    assert server.post("version").status == 200
    assert "Traceback" not in server.log


def test_replies_to_many_clients_do_not_cross(server):
    with ThreadPoolExecutor(20) as clients:
        replies = list(clients.map(lambda seed: server.post("deal", {"seed": seed}).json, range(100)))
    assert replies == [dispatch("deal", {"seed": seed}) for seed in range(100)]


def test_the_access_log_has_each_request_on_one_line(server):
    server.get("/nothing%0Aforged%1B")
    wait_until(lambda: '"GET /nothing%0Aforged%1B HTTP/1.1" 404' in server.log)


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_and_all_that_it_loads_come_from_the_server_under_the_policy(server, path):
    page = server.get(path)
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self'; img-src 'self' data:")
    links = re.findall(r'(?:src|href)="(?!#|data:)([^"#]+)', page.body.decode())
    assert any(link.endswith(".js") for link in links)
    for link in links:
        reply = server.get("/" + link.removeprefix("./").lstrip("/"))
        assert reply.status == 200, link
        assert not link.endswith(".js") or reply.headers.get_content_type() == "text/javascript"


@pytest.mark.parametrize("path", ["/static/../report.py", "/static/%2e%2e/report.py", "/static/%00", "/static/"])
def test_only_static_files_are_served(server, path):
    assert server.get(path).refusal == (404, "not_found")


@pytest.mark.parametrize(
    ("stop", "limit", "status"),
    [
        pytest.param(
            subprocess.Popen.terminate, 500, 0, marks=pytest.mark.skipif(os.name != "posix", reason="needs SIGTERM")
        ),
        (press_ctrl_c, 50_000, 130),
    ],
)
def test_sigterm_lets_a_search_finish_and_ctrl_c_cuts_it_short(stop, limit, status):
    with Server("--quiet") as server:
        request = {"position": HIDDEN, "limit": {"ms": limit, "threads": 1}}
        connection = server.begin("POST", "/v1/analyse", request)
        server.wait_for_searches(1)
        stop(server.process)
        result = finish(connection).json
        assert any("early" in warning for warning in result["warnings"]) == (stop is press_ctrl_c)
        assert (server.process.wait(PATIENCE), server.log) == (status, "")


def test_open_hands_the_address_to_the_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; open({json.dumps(str(opened))}, 'w').write(sys.argv[1])")
    with Server("--open", environment={"BROWSER": shlex.join([sys.executable, str(browser), "%s"])}) as server:
        wait_until(lambda: opened.exists() and opened.read_text() == server.address + "/")


def test_a_port_in_use_is_one_clear_line(server):
    command = [COMMAND, "serve", "--port", str(server.port)]
    run = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=PATIENCE)
    expected = f"chouine-solve: port {server.port} is already in use; choose another with --port\n"
    assert (run.returncode, run.stderr) == (2, expected)
