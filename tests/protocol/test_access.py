"""The names here only ever stand in headers: every request goes to the test's own server on loopback."""

import pytest
from click.testing import CliRunner
from starlette.datastructures import Headers

from chouine import ChouineError
from chouine_cli.main import main
from chouine_cli.server.access import Access, read_host, read_origin
from tests.protocol.harness import Server, finish

APP = "http://app.test:5173"
BEARER = {"Authorization": "Bearer sesame"}


@pytest.fixture(scope="module")
def guarded():
    options = "--cors", APP + "/", "--cors", "null", "--allow-host", "Chouine.test"
    with Server(*options, environment={"CHOUINE_TOKEN": "sesame\n", "WEB_CONCURRENCY": ""}) as running:
        yield running


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:1", "[::1]:8032"])
def test_loopback_names_are_accepted(server, host):
    assert server.get("/healthz", {"Host": host}).status == 200


@pytest.mark.parametrize(
    "host",
    ["other.test", "localhost.other.test", "other.test@localhost", "localhost/x", "localhost:x", "[", "", "192.0.2.1"],
)
def test_other_names_are_refused(server, host):
    assert server.get("/", {"Host": host}).refusal == (400, "wrong_host")


def test_a_name_can_be_added(guarded):
    assert guarded.get("/healthz", {"Host": "chouine.test"}).status == 200


def test_a_server_open_to_the_network_takes_addresses_but_still_not_names():
    Access(any_address=True).check_host(Headers({"host": "192.0.2.1:8032"}))
    Access(hosts=frozenset("*")).check_host(Headers({"host": "other.test"}))
    with pytest.raises(ChouineError, match="allow-host"):
        Access(any_address=True).check_host(Headers({"host": "other.test"}))


@pytest.mark.parametrize("origin", [APP, "null", "http://127.0.0.1:1"])
def test_by_default_a_foreign_page_can_neither_read_nor_order_work(server, origin):
    reply = server.post("version", None, {"Origin": origin})
    assert reply.refusal == (403, "wrong_origin")
    assert "Access-Control-Allow-Origin" not in reply.headers


def test_the_servers_own_page_may_call_even_through_a_proxy(server):
    assert server.post("version", None, {"Origin": server.address}).status == 200
    assert server.post("version", None, {"Origin": "https://club.test", "Sec-Fetch-Site": "same-origin"}).status == 200


@pytest.mark.parametrize("origin", [APP, "null"])
def test_an_allowed_page_passes_the_preflight_and_can_read_even_errors(guarded, origin):
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization, content-type"}
    preflight = finish(guarded.begin("OPTIONS", "/v1/play", None, {"Origin": origin, **asks}))
    granted, refused = (guarded.post("version", None, {"Origin": origin, **token}) for token in (BEARER, {}))
    assert [reply.status for reply in (preflight, granted, refused)] == [200, 200, 401]
    assert {reply.headers["Access-Control-Allow-Origin"] for reply in (preflight, granted, refused)} == {origin}
    assert granted.headers["Access-Control-Expose-Headers"] == "Retry-After"


@pytest.mark.parametrize(
    ("asks", "cause"),
    [
        ({"Origin": "http://other.test"}, "--cors"),
        ({"Access-Control-Request-Method": "DELETE"}, "GET and POST"),
        ({"Access-Control-Request-Headers": "x-other"}, "no header but"),
    ],
)
def test_a_refused_preflight_gets_403_and_the_cause(server, guarded, asks, cause):
    headers = {"Origin": APP, "Access-Control-Request-Method": "POST"} | asks
    for running, words in ((guarded, cause), (server, "--cors")):
        reply = finish(running.begin("OPTIONS", "/v1/play", None, headers))
        assert (reply.refusal, words in reply.json["error"]["message"]) == ((403, "wrong_origin"), True)


def test_allowing_one_origin_does_not_allow_another(guarded):
    assert guarded.post("version", None, {"Origin": "http://app.test", **BEARER}).status == 403


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer sesam", "Bearer sesame2", "Basic sesame", "Bearer sésame"])
def test_a_wrong_token_is_refused(guarded, header):
    reply = guarded.post("version", None, {"Authorization": header})
    assert (*reply.refusal, reply.headers["WWW-Authenticate"]) == (401, "unauthorised", "Bearer")


def test_health_and_documentation_need_no_token_and_never_show_it(guarded):
    replies = [guarded.get(path) for path in ("/healthz", "/docs", "/openapi.json")]
    assert [reply.status for reply in replies] == [200, 200, 200]
    assert replies[2].json["paths"]["/v1/play"]["post"]["security"] == [{"token": []}]
    assert "sesame" not in guarded.log + "".join(reply.body.decode() for reply in replies)


@pytest.mark.parametrize("token", ["", " ", "sésame"])
def test_a_token_that_cannot_work_keeps_the_server_from_starting(token):
    run = CliRunner().invoke(main, ["serve", "--port", "0"], env={"CHOUINE_TOKEN": token})
    assert run.exit_code == 2
    assert "CHOUINE_TOKEN" in run.stderr


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("HTTPS://Club.test:443/jeu/", "https://club.test"),
        ("http://localhost:8080", "http://localhost:8080"),
        ("file:///home/jeu.html", "null"),
        ("capacitor://localhost", "capacitor://localhost"),
        ("*", "*"),
    ],
)
def test_an_origin_is_read_as_browsers_will_send_it(typed, origin):
    assert read_origin(typed) == origin


@pytest.mark.parametrize(
    ("read", "typed"),
    [
        (read_origin, "localhost:5173"),
        (read_origin, "https://*.test"),
        (read_host, "http://a.test"),
        (read_host, "*.test"),
    ],
)
def test_an_option_that_could_never_match_is_refused(read, typed):
    with pytest.raises(ChouineError, match="is not a"):
        read(typed)
