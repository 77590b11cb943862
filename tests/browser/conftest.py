import importlib.util
import os

import pytest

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


@pytest.fixture(scope="module")
def address(browser, request):
    with harness.server() if request.param == "server" else hosting.static_host() as address:
        yield address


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
        for event, listener in [("console", hear), ("pageerror", lambda error: errors.append(error.stack))]:
            if not any(known[:2] == (page, event) for known in listeners):
                page.on(event, listener)
                listeners.append((page, event, listener))
        page.goto(url)
        if url.startswith("http"):
            harness.amend_requests(page, "play", limit=harness.QUICK)
            harness.amend_requests(page, "review", limit=harness.QUICK, open_cards=4)
        if options.get("java_script_enabled", True):
            harness.settle(page)
        return page

    yield visit
    for page, event, listener in listeners:
        page.remove_listener(event, listener)
    assert errors == []


def forget(page):
    """Leaves the last test's page, so that none of its late errors is heard."""
    if page.url.startswith("http"):
        page.evaluate("localStorage.clear(); sessionStorage.clear()")
    page.goto("about:blank")
