"""How long My deals and Progress take to open with 5,000 reviewed deals, in Chromium at a phone's size.

Run it as `python -m benchmarks.many_deals`, with `--site` for the static site. Each time is from the tap to the painted
screen, after a reload; the processor's time is that of the browser and the server together.
The deals are copies of 25 that level 3 played against itself, each under its own date.
"""

import argparse
import statistics
import tempfile
from datetime import UTC, datetime, timedelta

import psutil
from playwright.sync_api import Page, sync_playwright

from chouine import Limit, Position, choose
from chouine.protocol import Json, dispatch
from tests.browser.gestures import keep_reviewed
from tests.browser.harness import PHONE, QUICK_REVIEW, find_chromium, in_the_page, server, settle
from tests.web.hosting import static_host
from tests.web.visitor import ask

DISTINCT, AT_A_TIME = 25, 500
SCREENS = {
    "My deals": ("deals", ".deal-list li", 1),
    "Progress: level, curve and results": ("progress", ".level-curve", 3),
    "Progress: all of it, nothing counted before": ("progress", ".counted", 3),
    "Progress: all of it, on a later visit": ("progress", ".counted", 3),
}
OPEN = """async ([screen, selector]) => {
    const start = performance.now();
    document.querySelector(`[data-key=to-${screen}]`).click();
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
}"""
FORGET_FINDINGS = 'await (await load("store/database.js")).writing(["findings"], store => store.clear());'


def reviewed(seed: int) -> Json:
    position = start = Position.deal(seed)
    moves: list[str] = []
    while not position.is_over:
        for move in choose(position, Limit(samples=16, seed=seed), level=3):
            position = position.play(move)
            moves.append(move)
    return dispatch("review", {"position": start.to_json() | {"moves": moves}, **QUICK_REVIEW})


def fill(page: Page, count: int) -> None:
    reviews, first = [reviewed(seed) for seed in range(DISTINCT)], datetime(2023, 1, 1, tzinfo=UTC)
    for batch in range(0, count, AT_A_TIME):
        numbers = range(batch, min(batch + AT_A_TIME, count))
        items = [
            {"date": (first + timedelta(hours=5 * number)).isoformat(), "names": ["Odile", f"Rival {batch}"]}
            for number in numbers
        ]
        keep_reviewed(page, reviews, items)


def processor_time() -> float:
    return sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True))


def seconds_to_open(page: Page, address: str, name: str) -> tuple[float, float]:
    page.goto("about:blank")
    page.goto(address)
    settle(page)
    ask(page, "series", {"players": []})  # on the site, the engine's start is measured elsewhere
    if "later" not in name:
        in_the_page(page, FORGET_FINDINGS)
    before = processor_time()
    return float(page.evaluate(OPEN, SCREENS[name][:2])), processor_time() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--site", action="store_true")
    options = parser.parse_args()
    host = static_host() if options.site else server()
    with host as address, sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        # A profile of its own keeps the storage on disk, as a player's is.
        browser = playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(light=True), **PHONE
        )
        page = browser.new_page()
        page.goto(address)
        settle(page)
        fill(page, options.deals)
        runs = {name: [seconds_to_open(page, address, name) for _run in range(options.runs)] for name in SCREENS}
        counted = page.locator(".counted").inner_text()
        browser.close()
    assert f"{options.deals:,}" in counted, counted
    times = {name: [statistics.median(kind) for kind in zip(*each, strict=True)] for name, each in runs.items()}
    for name, (seconds, used) in times.items():
        print(f"{name:46}{seconds:6.2f} s, target {SCREENS[name][2]}; processor {used:.2f} s")
    raise SystemExit(any(seconds > SCREENS[name][2] for name, (seconds, _used) in times.items()))


if __name__ == "__main__":
    main()
