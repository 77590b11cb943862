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
from pathlib import Path

import psutil

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal
from tests.browser.harness import PHONE, chromium
from tests.web.hosting import SITE, static_host
from tests.web.visitor import ask, sit_down, wait_until_kept

PERIOD = 0.02
MOST_MEGABYTES_GZIPPED = 8
TARGETS = {
    "first screen, first visit (s)": 1,
    "saved table, from cache (s)": 1,
    "engine ready, from cache (s)": 4,
    "review (times native)": 2,
    "the tab's own memory at its peak (MB)": 300,
}
NOTE_DRAWING = """new MutationObserver((_changes, observer) => {
    if (!document.querySelector(".near .card, [data-key=start]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("drawn")));
}).observe(document, { childList: true, subtree: true })"""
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


def worker_seconds():
    """The CPU time of the worker that is running."""
    threads = [thread for process in processes("--type=renderer") for thread in process.threads()]
    workers = [thread for thread in threads if Path(f"/proc/{thread.id}/comm").read_text().startswith("Dedicated")]
    return sum(thread.user_time + thread.system_time for thread in workers)


def timed(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def measure(browser, slowdown, runs):
    reviews = [{"position": careless_deal(seed)[0], "limit": {"threads": 1}} for seed in range(runs)]
    before = time.process_time()
    native = sum(timed(dispatch, "review", request) for request in reviews)
    native_cpu = time.process_time() - before
    context = browser.new_context(**PHONE)
    context.set_default_timeout(300_000)
    context.add_init_script(NOTE_DRAWING)
    page, figures, sizes = context.new_page(), {}, []

    def weigh():
        for process in processes("--type=renderer"):
            with suppress(psutil.NoSuchProcess):
                sizes.append(process.memory_info())
        time.sleep(0.25)

    with context, slowed(slowdown), meanwhile(weigh):
        with static_host() as address:
            page.goto(address)
            figures["first screen, first visit (s)"] = seconds_to(page, "drawn")
            figures["engine ready, first visit, on loopback (s)"] = seconds_to(page, "engine-ready")
            sit_down(page)
            wait_until_kept(page)
        loads = [(page.reload(), seconds_to(page, "drawn"), seconds_to(page, "engine-ready")) for _ in range(runs)]
        figures["saved table, from cache (s)"] = statistics.median(load[1] for load in loads)
        figures["engine ready, from cache (s)"] = statistics.median(load[2] for load in loads)
        figures["start, in the worker's CPU time (s)"] = before = worker_seconds()
        ours = sum(timed(ask, page, "review", request) for request in reviews)
        figures["review (s)"], figures["review (times native)"] = ours / runs, ours / native
        figures["review (times native, in CPU time)"] = (worker_seconds() - before) / native_cpu
        waits = page.evaluate(WORST_CASE, dispatch("deal", {"seed": 7})["position"])
        names = ("first quick request behind a search (s)", "the next one (s)", "a move after a cancel (s)")
        figures.update(zip(names, waits, strict=True))
    figures["the tab's own memory at its peak (MB)"] = max(size.rss - size.shared for size in sizes) / 1e6
    figures["with the pages that it shares with Chromium (MB)"] = max(size.rss for size in sizes) / 1e6
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="loads, and deals reviewed")
    parser.add_argument("--slowdowns", type=int, nargs="+", default=[1, 4])
    options = parser.parse_args()
    size = sum(len(gzip.compress(path.read_bytes())) for path in SITE.rglob("*") if path.is_file()) / 1e6
    print(f"dist/site gzipped: {size:.2f} MB, target {MOST_MEGABYTES_GZIPPED}")
    with chromium() as browser:
        columns = [measure(browser, slowdown, options.runs) for slowdown in options.slowdowns]
    print(f"{'times slower':50}", *(f"{slowdown:8}" for slowdown in options.slowdowns), "  target")
    for name in columns[0]:
        print(f"{name:50}", *(f"{column[name]:8.2f}" for column in columns), f"{TARGETS.get(name, ''):8}")
    raise SystemExit(size > MOST_MEGABYTES_GZIPPED or any(columns[0][name] > most for name, most in TARGETS.items()))


if __name__ == "__main__":
    main()
