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


@pytest.fixture
def visit(browser):
    """Opens a page as a new visitor. Any console error fails the test, except one that contains `expected`."""
    contexts, errors = [], []

    def visit(url, *, screen=harness.DESKTOP, locale="en-GB", expected=None, **options):
        def hear(message):
            if message.type == "error" and not (expected and expected in message.text):
                errors.append(message.text)

        contexts.append(browser.new_context(**screen, locale=locale, reduced_motion="reduce", **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("console", hear)
        page.on("pageerror", lambda error: errors.append(error.stack))
        harness.amend_requests(page, "play", limit=harness.QUICK)
        harness.amend_requests(page, "review", limit=harness.QUICK, open_cards=4)
        page.goto(url)
        if options.get("java_script_enabled", True):
            harness.settle(page)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
