"""What only the static site does. The page's own tests, in tests/browser, run on it too."""

import gzip
import os
import shutil
import threading
import time
from urllib.parse import urlsplit

import pytest

from tests.browser.gestures import downloaded, play_on
from tests.browser.harness import PHONE, cards_in, control, press, settle, texts
from tests.protocol.harness import LONG_THOUGHT, PATIENCE, wait_until
from tests.web.hosting import NEEDS_BUILD, ROOT, SITE, static_host
from tests.web.visitor import ask, play_a_deal, review_it, sit_down, wait_until_kept

pytestmark = NEEDS_BUILD


@pytest.fixture
def page(browser):
    """With its service worker, which the page's own tests block. Any script error fails the test."""
    errors = []
    context = browser.new_context(**PHONE, reduced_motion="reduce", locale="en-GB")
    context.set_default_timeout(1000 * PATIENCE)
    context.on("weberror", lambda failure: errors.append(failure.error.stack))
    yield context.new_page()
    context.close()
    assert errors == []


def build_of(page):
    return page.evaluate("new URL(document.querySelector('script').src).pathname.split('/').at(-3)")


def test_the_site_is_a_download_of_at_most_eight_megabytes():
    assert sum(len(gzip.compress(path.read_bytes())) for path in SITE.rglob("*") if path.is_file()) <= 8_000_000


@pytest.mark.timeout(900)
def test_after_one_visit_a_deal_is_played_reviewed_and_made_a_report_with_the_host_gone(page, tmp_path):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    with static_host() as address:
        page.goto(address)
        wait_until_kept(page)
        session = page.context.new_cdp_session(page)
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == address
    session.send("Network.clearBrowserCache")
    page.goto(f"{address}index.html?from=a-message")
    play_a_deal(page)
    review_it(page)
    moves = texts(page, ".moves button")
    report = shutil.copy(downloaded(page, "share", "save-report"), tmp_path / "report.html")
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []
    page.goto(report.as_uri())
    assert texts(page, ".moves button") == moves != []


@pytest.mark.timeout(900)
def test_a_match_is_played_before_python_has_arrived_which_then_starts_with_the_host_gone(page):
    may_load, held = threading.Event(), []

    def hold(path):
        if "/python/" in path or "/pyodide" in path:
            held.append(path)
            may_load.wait(10 * PATIENCE)

    with static_host(before=hold) as address:
        try:
            page.goto(address)
            sit_down(page, parties="3")
            play_on(page)
            while "Next deal" in control(page, "again").inner_text():
                press(page, "again")
                play_on(page)
            assert "the match" in page.locator(".status").inner_text()
            wait_until(lambda: held)
            assert len(page.workers) == 1
        finally:
            may_load.set()
        wait_until_kept(page)
    assert ask(page, "guide", {})["principles"]


def test_the_page_is_drawn_while_the_engine_loads(browser):
    may_load = threading.Event()

    def hold(path):
        assert not path.endswith(".wasm") or may_load.wait(PATIENCE)

    with static_host(before=hold) as address, browser.new_context(service_workers="block", locale="fr") as context:
        page = context.new_page()
        page.goto(address)
        settle(page)
        assert control(page, "start").is_enabled()
        page.wait_for_selector("#loading:has-text('Chargement du moteur')")
        assert 0 < page.locator("#loading progress").evaluate("bar => bar.value") < 1
        may_load.set()
        sit_down(page)
        assert page.locator("#loading").is_hidden()


def test_a_failed_download_is_explained_and_can_be_tried_again(page, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    (weights,) = site.rglob("network.bin")
    weights.rename(tmp_path / "network.bin")
    with static_host(site) as address:
        page.goto(address)
        press(page, "start")
        assert "The engine could not be loaded" in page.locator("#trouble").inner_text()
        (tmp_path / "network.bin").rename(weights)
        press(page, "retry")
        assert len(cards_in(page, ".near")) == 5


def test_a_cancelled_search_keeps_its_worker_and_a_dead_worker_loses_nothing(page):
    page.add_init_script(
        "window.workers = []; Worker = class extends Worker { constructor(...given) { workers.push(super(...given)) } }"
    )
    with static_host() as address:
        page.goto(address)
        sit_down(page)
        hand = cards_in(page, ".near")
        cancel = """{
            signal: (window.controller = new AbortController()).signal,
            onProgress: () => controller.abort(new Error("cancelled")),
        }"""
        with pytest.raises(Exception, match="cancelled"):
            ask(page, "analyse", LONG_THOUGHT, cancel)
        assert ask(page, "play", {"position": LONG_THOUGHT["position"], "level": 1})["moves"]
        assert page.evaluate("workers.length") == 1

        page.evaluate("workers[0].terminate()")
        assert ask(page, "deal", {"seed": 4})["seed"] == 4
        kill = """{
            signal: (window.controller = new AbortController()).signal,
            onProgress: () => (workers.length === 2 ? workers[1].terminate() : controller.abort(new Error("resumed"))),
        }"""
        with pytest.raises(Exception, match="resumed"):
            ask(page, "analyse", LONG_THOUGHT, kill)
        assert page.evaluate("workers.length") == 3
        assert cards_in(page, ".near") == hand
        assert page.locator("#loading").is_hidden()


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_game(page, tmp_path):
    from web.builder.site import assemble

    site = shutil.copytree(SITE, tmp_path / "site")
    source = shutil.copytree(ROOT / "web" / "page", tmp_path / "static")
    (source / "new.txt").write_text("a change")
    asked = []
    update = """async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing && !["activated", "redundant"].includes(installing.state)) {
            await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        }
    }"""
    with static_host(site, before=asked.append) as address:
        page.goto(address)
        sit_down(page)
        wait_until_kept(page)
        hand, old = cards_in(page, ".near"), build_of(page)

        shutil.rmtree(site)
        assemble(source, site)
        for path in site.iterdir():  # this host tells files apart by the second of their change
            os.utime(path, (time.time() + 5,) * 2)
        (library,) = site.rglob("library.bin")
        whole = library.read_bytes()
        library.write_bytes(whole[:1000])  # an upload that is not over
        asked.clear()
        page.evaluate(update)
        page.reload()
        settle(page)
        assert build_of(page) == old

        library.write_bytes(whole)
        os.utime(library, (time.time() + 10,) * 2)
        is_whole = "caches.keys().then((names) => caches.match('./', { cacheName: names[1] ?? '?' })).then(Boolean)"
        wait_until(lambda: page.evaluate(update) or page.evaluate(is_whole))
        page.evaluate(update)
        assert [path for path in asked if "pyodide" in urlsplit(path).path] == []

    new_tab = page.context.new_page()
    new_tab.goto(address)
    assert ask(new_tab, "deal", {"seed": 4})["seed"] == 4
    assert build_of(new_tab) != old
    assert page.evaluate(f"fetch('{old}/engine/python/library.bin').then((response) => response.ok)")
    new_tab.close()

    page.reload()
    settle(page)
    assert build_of(page) != old
    assert cards_in(page, ".near") == hand
    wait_until(lambda: len(page.evaluate("caches.keys()")) == 1)
