"""What a visitor does on the site as it is published, with no request amended. For the tests and the benchmark."""

from tests.browser import gestures
from tests.browser.harness import control, settle

_ASK = """async ([op, request]) => {{
    const {{ send }} = await import(new URL("engine/transport.js", document.scripts[0].src));
    return send(op, request, {{ signal: new AbortController().signal, ...{options} }});
}}"""


def ask(page, op, request, options="{}"):
    """Through the page's own transport. `options` is JavaScript."""
    return page.evaluate(_ASK.format(options=options), [op, request])


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def sit_down(page, **choices):
    settle(page)
    gestures.sit_down(page, **choices)


def play_a_deal(page):
    sit_down(page)
    gestures.play_on(page)


def review_it(page):
    """A whole review, which a loaded machine may take minutes over."""
    control(page, "review").click()
    page.wait_for_selector(".review", timeout=300_000)
