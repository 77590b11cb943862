"""What a visitor does on the site as it is published, with no request amended. For the tests and the benchmark."""

from tests.browser.harness import control, press, settle

_ASK = """async ([op, request]) => {{
    const {{ send }} = await import(new URL("transport.js", document.scripts[0].src));
    return send(op, request, {{ signal: new AbortController().signal, ...{options} }});
}}"""


def ask(page, op, request, options="{}"):
    """Through the page's own transport. `options` is JavaScript."""
    return page.evaluate(_ASK.format(options=options), [op, request])


def wait_until_kept(page):
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")


def sit_down(page):
    settle(page)
    control(page, "pace").select_option("0")
    control(page, "level").select_option("1")
    press(page, "start")


def play_a_deal(page):
    """By keyboard: after each move the focus is on something that can be played."""
    sit_down(page)
    page.locator(".near button.card:enabled").first.focus()
    while not page.locator(".result").count():
        page.keyboard.press("Enter")
        settle(page)


def review_it(page):
    press(page, "review")
    page.wait_for_selector(".review .moves li")
