"""The static site's size, and its times and memory in Chromium, at full speed and slowed. After `make web`, on Linux.

Run it as `python -m benchmarks.static_site`. Chromium's own throttling leaves workers alone, so to slow the browser
down this pauses all of its processes for three quarters of every 20 ms. On a busy machine, trust only the CPU times.
"""

import argparse
import gzip
import os
import signal
import statistics
import threading
import time
from contextlib import contextmanager, suppress

import psutil

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal
from tests.browser.gestures import play_on
from tests.browser.harness import PHONE, chromium
from tests.web.hosting import PACKAGE, SITE, static_host
from tests.web.visitor import wait_until_kept

PERIOD = 0.02
BROWSER_START = 2  # seconds: a browser that has just been launched is still busy with itself
MOST_MEGABYTES_GZIPPED = 8
TARGETS = {  # slowed four times
    "the computer's first card, first visit (s)": 3,
    "the tab's own memory while playing (MB)": 100,
    "a review's first grades, once Python is ready (s)": 5,
    "a whole review (s)": 25,
}
# Sits down against level 5 as soon as the page allows it, and the computer leads.
HURRY = """{
    Math.random = () => 0;
    const marks = { drawn: ".table, [data-key=start]", "first-card": ".trick .card" };
    new MutationObserver(() => {
        for (const [mark, selector] of Object.entries(marks)) {
            if (!document.querySelector(selector)) continue;
            delete marks[mark];
            requestAnimationFrame(() => setTimeout(() => performance.mark(mark)));
            const [level, pace] = ["level", "pace"].map((key) => document.querySelector(`[data-key=${key}]`));
            for (const [menu, value] of level ? [[level, "5"], [pace, "0"]] : []) {
                menu.value = value;
                menu.dispatchEvent(new Event("change"));
            }
            document.querySelector("[data-key=start]")?.click();
        }
    }).observe(document, { childList: true, subtree: true });
}"""
TIME_A_REVIEW = """async (position) => {
    const { send } = await import(new URL("engine/transport.js", document.scripts[0].src));
    let [start, first] = [performance.now(), 0];
    const isEstimated = ({ samples }) => samples > 0;
    const onProgress = ({ moves }) => Object.values(moves).some(isEstimated) && (first ||= performance.now());
    await send("review", { position }, { signal: new AbortController().signal, onProgress });
    start = Math.max(start, performance.getEntriesByName("python-ready")[0].startTime);
    return [(first - start) / 1000, (performance.now() - start) / 1000];
}"""
# A whole deal with open cards fills the largest table, and a quick request behind it brings a second worker.
WORST_CASE = """async (position) => {
    const { send } = await import(new URL("engine/transport.js", document.scripts[0].src));
    const [controller, { signal }] = [new AbortController(), new AbortController()];
    const time = async (op, request) => {
        const start = performance.now();
        await send(op, request, { signal });
        return (performance.now() - start) / 1000;
    };
    const think = (request) => send("analyse", request, { signal: controller.signal }).catch(() => {});
    await time("analyse", { position, limit: { ms: 5000 } });
    think({ position, fair: true, limit: { ms: 600_000 } });
    const behind = [await time("legal", { position }), await time("legal", { position })];
    controller.abort();
    return [...behind, await time("play", { position, level: 1 })];
}"""


def processes(kind):
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if kind in " ".join(process.cmdline()):
                yield process


@contextmanager
def meanwhile(step):
    over = threading.Event()

    def repeat():
        while not over.is_set():
            step()

    (thread := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def slowed(times):
    group = os.getpgid(next(processes("--remote-debugging-pipe")).pid)
    assert group != os.getpgrp(), "the browser should lead a group of its own"

    def stutter():
        if times > 1:
            os.killpg(group, signal.SIGSTOP)
            time.sleep(PERIOD - PERIOD / times)
            os.killpg(group, signal.SIGCONT)
        time.sleep(PERIOD / times)

    return meanwhile(stutter)


def seconds_to(page, mark):
    entry = page.wait_for_function(f"performance.getEntriesByName('{mark}')[0]?.startTime", polling=250)
    return entry.json_value() / 1000


def processor_seconds():
    """Of the tab, with its workers."""
    return sum(sum(process.cpu_times()[:2]) for process in processes("--type=renderer"))


def measure(browser, slowdown, runs):
    deals = [careless_deal(seed)[0] for seed in range(runs)]
    context = browser.new_context(**PHONE)
    context.set_default_timeout(300_000)
    context.add_init_script(HURRY)
    page, figures, sizes = context.new_page(), {}, []
    time.sleep(BROWSER_START)

    def weigh():
        for process in processes("--type=renderer"):
            with suppress(psutil.NoSuchProcess):
                memory = process.memory_info()
                sizes.append((memory.rss - memory.shared) / 1e6)
        time.sleep(0.25)

    with context, slowed(slowdown), meanwhile(weigh):
        with static_host() as address:
            before = processor_seconds()
            page.goto(address, wait_until="commit")
            figures["the computer's first card, first visit (s)"] = seconds_to(page, "first-card")
            figures["  in the tab's processor time (s)"] = processor_seconds() - before
            figures["  the first screen (s)"] = seconds_to(page, "drawn")
            figures["  the kernel ready (s)"] = seconds_to(page, "engine-ready")
            play_on(page)
            wait_until_kept(page)
        figures["the tab's own memory while playing (MB)"] = max(sizes)
        loads = [(page.reload(), seconds_to(page, "drawn"))[1] for _ in range(runs)]
        figures["a saved table, from cache (s)"] = statistics.median(loads)
        began = page.evaluate("performance.now()") / 1000
        reviews = [page.evaluate(TIME_A_REVIEW, deals[0])]
        figures["Python ready, from cache (s)"], before = seconds_to(page, "python-ready") - began, processor_seconds()
        reviews += [page.evaluate(TIME_A_REVIEW, deal) for deal in deals[1:]]
        figures["a review's first grades, once Python is ready (s)"] = max(first for first, _whole in reviews)
        figures["a whole review (s)"] = max(whole for _first, whole in reviews)
        figures["  a later one, in the tab's processor time (s)"] = (processor_seconds() - before) / max(runs - 1, 1)
        waits = page.evaluate(WORST_CASE, dispatch("deal", {"seed": 7})["position"])
        names = ("first quick request behind a search (s)", "the next one (s)", "a move after a cancel (s)")
        figures.update(zip(names, waits, strict=True))
    figures["the tab's own memory at its peak (MB)"] = max(sizes)
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="loads, and deals reviewed, of which the slowest counts")
    parser.add_argument("--slowdowns", type=int, nargs="+", default=[1, 4])
    options = parser.parse_args()
    size = sum(len(gzip.compress(path.read_bytes())) for path in SITE.rglob("*") if path.is_file()) / 1e6
    print(f"dist/site gzipped: {size:.2f} MB, target {MOST_MEGABYTES_GZIPPED}")
    light = [path for path in PACKAGE.rglob("*") if path.suffix in (".js", ".wasm") or path.name == "network.bin"]
    light = [path for path in light if "python" not in path.relative_to(PACKAGE).parts and "node" not in path.name]
    print(f"a two-player app, gzipped: {sum(len(gzip.compress(path.read_bytes())) for path in light) / 1e6:.2f} MB")
    with chromium() as browser:
        columns = [measure(browser, slowdown, options.runs) for slowdown in options.slowdowns]
    print(f"{'times slower':50}", *(f"{slowdown:8}" for slowdown in options.slowdowns), "  target")
    for name in columns[0]:
        print(f"{name:50}", *(f"{column[name]:8.2f}" for column in columns), f"{TARGETS.get(name, ''):8}")
    raise SystemExit(size > MOST_MEGABYTES_GZIPPED or any(columns[-1][name] > most for name, most in TARGETS.items()))


if __name__ == "__main__":
    main()
