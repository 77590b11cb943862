"""A real server on loopback and a real Chromium, for the tests and the screenshots."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 860}}
QUICK = {"samples": 16, "seed": 1, "threads": 1}
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--no-pings", "--disable-gpu"]
# Playwright's own routing would slow down every request, those for the modules too.
_AMEND = """{
    const send = fetch;
    window.fetch = (url, request) => {
        const body = {...JSON.parse(request.body), ...JSON.parse(sessionStorage.getItem(url))};
        return send(url, {...request, body: JSON.stringify(body)});
    };
}"""
_PRESS = """async keys => {
    const rest = async () => {
        const deadline = Date.now() + 60_000;
        do {
            await new Promise(resolve => setTimeout(resolve, 3));
            if (Date.now() > deadline) throw new Error("the page is still busy");
        } while (!document.querySelector("main:not([data-busy]) > :not(noscript)"));
    };
    await rest();
    for (const key of keys) {
        const control = document.querySelector(`[data-key="${key}"]:enabled`);
        if (!control) throw new Error(`${key} cannot be pressed in: ${document.body.innerText}`);
        control.click();
        await rest();
    }
}"""


def find_chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    # Chromium's sandbox refuses to start as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS, chromium_sandbox=not is_root)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def server(port=0, token=None):
    """Yields the page's address."""
    environment = {name: value for name, value in os.environ.items() if name != "CHOUINE_TOKEN"}
    environment |= {"CHOUINE_TOKEN": token} if token else {}
    command = [sys.executable, "-m", "chouine_cli", "serve", "--quiet", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, encoding="utf-8") as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())
            assert address, "the server did not start"
            yield address[0] + "/"
        finally:
            process.terminate()


def new_page(browser, **options):
    page = browser.new_page(reduced_motion="reduce", **options)
    page.add_init_script(_AMEND)
    return page


def amend_requests(page, op, **fields):
    """Add fields, such as a seed, to the requests for an op, for as long as the tab's storage lasts."""
    page.evaluate("([op, fields]) => sessionStorage.setItem(`v1/${op}`, fields)", [op, json.dumps(fields)])


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def press(page, *keys):
    """Click each control once the page is at rest. In one call, since Playwright's own clicks take far longer."""
    page.evaluate(_PRESS, keys)


def settle(page):
    """Wait until the page has no request or pause in progress."""
    press(page)


def cards_in(page, selector):
    return page.locator(f"{selector} .card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def overflows(page):
    """Whether anything is wider than the screen."""
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
