import importlib.util
import os

import pytest

from tests.browser import harness


@pytest.fixture(scope="package")
def browser():
    missing = None
    if importlib.util.find_spec("playwright") is None:
        missing = "browser tests need Playwright: pip install playwright"
    elif harness.find_chromium() is None:
        missing = "browser tests need chromium on PATH: apt install chromium"
    if missing:
        (pytest.fail if os.environ.get("CHOUINE_REQUIRE_BROWSER") == "1" else pytest.skip)(missing)
    with harness.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def address(browser):
    with harness.server() as address:
        yield address


@pytest.fixture(scope="package")
def tabs(browser):
    """One for each kind of visitor, since a new tab costs more than most tests."""
    return {}


@pytest.fixture
def visit(browser, tabs):
    """Opens a page with nothing remembered. Any console error fails the test, except one that contains `expected`."""
    errors, allowed, listeners = [], [], []

    def hear(message):
        if message.type == "error" and not any(text in message.text for text in allowed):
            errors.append(message.text)

    def visit(url, *, screen=harness.DESKTOP, locale="en-GB", expected=None, **options):
        allowed.extend([expected] if expected else [])
        kind = repr((screen, locale, options))
        if kind not in tabs:
            tabs[kind] = harness.new_page(browser, **screen, locale=locale, **options)
        page = tabs[kind]
        for event, listener in [("console", hear), ("pageerror", lambda error: errors.append(error.stack))]:
            if not any(known[:2] == (page, event) for known in listeners):
                page.on(event, listener)
                listeners.append((page, event, listener))
        load_afresh(page, url)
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


def load_afresh(page, url):
    if page.url.startswith("http"):
        # From another path, or a change of the fragment alone would not load the page again.
        page.evaluate("localStorage.clear(); sessionStorage.clear(); history.replaceState(null, '', '/elsewhere')")
    page.goto(url)
