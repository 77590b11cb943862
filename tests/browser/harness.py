"""A real server on loopback and a real Chromium, for the tests and the screenshots."""

import json
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path

SIZES = {
    "upright": {"width": 360, "height": 560},
    "sideways": {"width": 740, "height": 340},
    "wide": {"width": 1280, "height": 800},
}
PHONE = {"viewport": SIZES["upright"], "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": SIZES["wide"]}
QUICK = {"samples": 16, "seed": 1, "threads": 1}
QUICK_REVIEW = {"limit": QUICK | {"samples": 8}, "open_cards": 2}
REFUSALS = "status of 4"  # Chromium logs each one that a server makes
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--no-pings", "--disable-gpu"]
_WRAPPER = Path(__file__).with_name("wrapper.js")
# Painting the felt without a graphics card costs more than all the rest. Layout and hit testing are left as they are.
_UNPAINTED = """document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync("html { opacity: 0 }")"""
REST = """const rest = async () => {
    const deadline = Date.now() + 60_000;
    const has = selector => document.querySelector(selector) !== null;
    const wanted = () => location.hash.slice(1).split("?")[0] || "play";
    const isLeaving = () => (document.body.dataset.screen ?? "play") !== wanted();
    do {
        await new Promise(resolve => setTimeout(resolve, 3));
        if (Date.now() > deadline) throw new Error("the page is still busy");
    } while (has("[data-busy], [data-errands], [data-importing]") || isLeaving());
};"""
_PRESS = """async keys => { REST
    await rest();
    for (const key of keys) {
        const control = document.querySelector(`[data-key="${key}"]:not(:disabled)`);
        if (!control) throw new Error(`${key} cannot be pressed in: ${document.body.innerText}`);
        control.click();
        await rest();
    }
}""".replace("REST", REST)


def find_chromium(light=False):
    """The headless shell, where it is installed, takes a quarter less of the processor."""
    names = ["chromium-headless-shell"] * light + ["chromium", "chromium-browser"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags, light=False):
    from playwright.sync_api import sync_playwright

    # Chromium's sandbox refuses to start as root.
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    with sync_playwright() as playwright:
        program, args = find_chromium(light), [*_FLAGS, *flags]
        browser = playwright.chromium.launch(executable_path=program, args=args, chromium_sandbox=not is_root)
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


def new_page(browser, *, painted=False, **options):
    """A tab with a storage of its own. A service worker would serve the transport unwrapped."""
    context = browser.new_context(**{"reduced_motion": "reduce", "service_workers": "block", **options})
    if not painted:
        context.add_init_script(_UNPAINTED)
    return new_tab(context)


def new_tab(context):
    """Its transport is wrapped by wrapper.js. Playwright's own routing would slow down every other request too."""
    page = context.new_page()
    session = context.new_cdp_session(page)
    reply = {
        "responseCode": 200,
        "responseHeaders": [{"name": "Content-Type", "value": "text/javascript"}],
        "body": b64encode(_WRAPPER.read_bytes()).decode(),
    }
    session.on(
        "Fetch.requestPaused",
        lambda paused: session.send("Fetch.fulfillRequest", {"requestId": paused["requestId"], **reply}),
    )
    session.send("Fetch.enable", {"patterns": [{"urlPattern": "*/engine/transport.js"}]})
    return page


def _order(page, name, value):
    page.evaluate("([name, value]) => sessionStorage.setItem(`test.${name}`, value)", [name, json.dumps(value)])


def amend_requests(page, op, **fields):
    """Add fields, such as a seed, to the requests for an op, for as long as the tab's storage lasts."""
    _order(page, f"amend.{op}", fields)


def hurry(page):
    """Searches become quick, and repeat."""
    amended = {op: {"limit": QUICK} for op in ("play", "analyse")} | {"review": QUICK_REVIEW}
    amended["beliefs"] = {"limit": QUICK | {"samples": 256}}
    script = "all => { for (const op in all) sessionStorage.setItem(`test.amend.${op}`, JSON.stringify(all[op])) }"
    page.evaluate(script, amended)


def erase_storage(page, address):
    session = page.context.new_cdp_session(page)
    origin = "/".join(address.split("/")[:3])
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage"})
    session.detach()


def engine(page, how, *ops, every=1, after=0):
    """From now on the engine `works`, `fails` or `hangs`: for these ops or for all, at one request in `every`, once
    it has had `after` of them."""
    _order(page, "engine", {"how": how, "ops": ops, "every": every, "after": after})


def requests_sent(page, op):
    """Since the page was loaded."""
    return [request for name, request in page.evaluate("requestsSent") if name == op]


def control(page, key):
    return page.locator(f'[data-key="{key}"]')


def text(page, selector="main"):
    """Of the first such element, whether or not it is in sight, with plain spaces."""
    return " ".join(page.locator(selector).first.text_content().replace("\u2060", "").split())


def texts(page, selector):
    return [" ".join(each.replace("\u2060", "").split()) for each in page.locator(selector).all_text_contents()]


def in_the_page(page, body, argument=None):
    """Runs JavaScript in which `load(path)` imports one of the page's modules, and `given` is the argument."""
    load = "const load = path => import(new URL(path, document.scripts[0].src));"
    return page.evaluate(f"async given => {{ {load} {body} }}", argument)


def press(page, *keys):
    """Click each control once the page is at rest. In one call, since Playwright's own clicks take far longer."""
    page.evaluate(_PRESS, keys)


def until(page, condition):
    """Playwright's own wait evaluates text, which the server's policy forbids."""
    page.evaluate(f"async () => {{ while (!({condition})) await new Promise(resolve => setTimeout(resolve, 5)) }}")


def settle(page):
    """Wait until the page has no request or pause in progress."""
    press(page)


def cards_in(page, selector):
    return page.locator(f"{selector} .card").evaluate_all("cards => cards.map(card => card.dataset.card)")
