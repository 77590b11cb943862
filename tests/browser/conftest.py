import importlib.util
import os
from contextlib import ExitStack
from functools import cache, partial

import pytest

from chouine.text.languages import speaking
from chouine_cli.html.report import render_report
from tests.browser import harness
from tests.web import hosting


def pytest_generate_tests(metafunc):
    """One page, two transports."""
    if "address" in metafunc.fixturenames:
        server = pytest.param("server", marks=pytest.mark.web)
        repeat = [] if metafunc.definition.get_closest_marker("journey") else [pytest.mark.repeat_on_site]
        site = pytest.param("site", marks=[*hosting.NEEDS_BUILD, *repeat])
        transports = [server] if metafunc.definition.get_closest_marker("server_only") else [server, site]
        metafunc.parametrize("address", transports, indirect=True, scope="module")


@pytest.fixture(scope="module")
def browser():
    """Playwright keeps an event loop running, so it must end before other folders' tests start their own."""
    missing = None
    if importlib.util.find_spec("playwright") is None:
        missing = "browser tests need Playwright: pip install playwright"
    elif harness.find_chromium(light=True) is None:
        missing = "browser tests need chromium on PATH: apt install chromium"
    if missing:
        (pytest.fail if os.environ.get("CHOUINE_REQUIRE_BROWSER") == "1" else pytest.skip)(missing)
    # The site starts its engine anew for each test, too briefly to repay the optimising compiler.
    with harness.chromium("--js-flags=--liftoff-only", light=True) as browser:
        yield browser


@pytest.fixture(scope="session")
def hosts():
    """Each is started when it is first wanted."""
    starts = {"server": harness.server, "site": partial(hosting.static_host, with_sources=True)}
    with ExitStack() as stack:
        yield cache(lambda kind: stack.enter_context(starts[kind]()))


@pytest.fixture(scope="module")
def address(browser, hosts, request):
    return hosts(request.param)


@pytest.fixture(scope="module")
def tabs(browser):
    """One for each kind of visitor, since a new tab costs more than most tests."""
    return {}


@pytest.fixture
def visit(browser, tabs):
    """Opens a page with nothing remembered. Any console error fails the test, except one that contains `expected`."""
    errors, allowed, listeners = [], [], []

    def hear(message):
        is_bell = message.location.get("url", "").startswith("blob:")  # how the site stops a search
        if message.type == "error" and not is_bell and not any(text in message.text for text in allowed):
            errors.append(message.text)

    def visit(url, *, screen=harness.DESKTOP, locale="en-GB", expected=None, **options):
        allowed.extend([expected] if expected else [])
        kind = repr((screen, locale, options))
        if kind not in tabs:
            tabs[kind] = harness.new_page(browser, **screen, locale=locale, **options)
        page = tabs[kind]
        forget(page)
        page.set_viewport_size(screen["viewport"])
        for event, listener in [("console", hear), ("pageerror", lambda error: errors.append(error.stack))]:
            if not any(known[:2] == (page, event) for known in listeners):
                page.on(event, listener)
                listeners.append((page, event, listener))
        page.goto(url)
        if url.startswith("http"):
            harness.hurry(page)
        if options.get("java_script_enabled", True):
            harness.settle(page)
        return page

    yield visit
    for page, event, listener in listeners:
        page.remove_listener(event, listener)
    assert errors == []


def forget(page):
    """Leaves the last test's page, so that none of its late errors is heard."""
    address = page.url
    if address.startswith("http"):
        page.evaluate("sessionStorage.clear()")
    page.goto("about:blank")
    if address.startswith("http"):
        harness.erase_storage(page, address)


@pytest.fixture
def page(visit, address):
    return visit(address, screen=harness.PHONE, expected=harness.REFUSALS)


@pytest.fixture
def french(visit, address):
    return visit(address, screen=harness.PHONE, locale="fr-FR", expected=harness.REFUSALS)


@pytest.fixture
def read(visit, tmp_path):
    """Opens the command line's report of a review."""

    def read(review, language="en", **options):
        path = tmp_path / "report.html"
        with speaking(language):
            path.write_text(render_report(review), encoding="utf-8")
        return visit(path.as_uri(), offline=True, **options)

    return read
