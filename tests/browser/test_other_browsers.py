"""The main paths on the static site in WebKit, and in Firefox where it is installed, by real clicks."""

import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import at_trick
from tests.web.hosting import NEEDS_BUILD, static_host

pytestmark = NEEDS_BUILD
PATIENCE = 150
BETWEEN_TAPS = 0.46  # or the page takes two clicks on one spot for a double tap


def program(name, required=False):
    refuse = pytest.fail if required and os.environ.get("CHOUINE_REQUIRE_BROWSER") == "1" else pytest.skip
    return shutil.which(name) or refuse(f"this test needs {name} on PATH")


@contextmanager
def firefox(folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    """The driver starts WebKitGTK's MiniBrowser, which needs a display."""
    from selenium import webdriver

    driver_path = program("WebKitWebDriver", required=True)
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{folder}"\n')
    command = [program("Xvfb", required=True), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x700x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "DATA", "CACHE")}
            screen = {"DISPLAY": f":{display.stdout.readline().strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(driver_path, env=os.environ | homes | screen)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            display.terminate()


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


class Visitor:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def all(self, selector):
        at_rest = "body:not([data-busy], [data-errands], [data-importing]) main > :not(noscript)"
        eventually(lambda: self.driver.find_elements("css selector", at_rest))
        return self.driver.find_elements("css selector", selector)

    def click(self, selector):
        eventually(lambda: self.all(selector))[-1].click()
        time.sleep(BETWEEN_TAPS)

    def press(self, *keys):
        for key in keys:
            self.click(f'[data-key="{key}"]')

    def go(self, screen):
        self.press("menu" if self.all("[data-key=menu]") else "more", f"menu-{screen}")

    def texts(self, selector):
        return [found.get_property("textContent") for found in eventually(lambda: self.all(selector))]

    def downloaded(self, pattern):
        return eventually(lambda: [path for path in self.folder.rglob(pattern) if path.stat().st_size])[0]

    def import_file(self, path):
        """A test cannot answer the system's own window, so the page's chooser is kept from opening."""
        self.driver.execute_script(
            "const picker = document.getElementById('picker'); picker.click = () => { picker.hidden = false }"
        )
        self.press("import")
        self.all("#picker")[0].send_keys(str(path))
        eventually(lambda: self.all("[data-key=dismiss-import]"))


def late_game():
    """A line of a backup: a game that starts three tricks from its end, so that it is soon played and reviewed."""
    game = {"settings": {"name": "Odile", "level": 1, "pace": 0}, "turns": []}
    return json.dumps(at_trick(3, 14).to_json() | {"moves": [], "x_my_deals": {"me": 0, "game": game}})


@pytest.mark.timeout(600)
@pytest.mark.filterwarnings("ignore::DeprecationWarning:selenium")
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_game_is_imported_played_reviewed_shared_and_backed_up_and_the_other_screens_work(launch, tmp_path):
    (tmp_path / "mine.jsonl").write_text(late_game(), encoding="utf-8")
    with launch(tmp_path) as driver, static_host() as address:
        visitor = Visitor(driver, tmp_path)
        driver.set_window_size(520, 680)
        driver.get(address)
        visitor.press("start")
        assert len(visitor.all(".near .card")) == 5

        visitor.go("deals")
        visitor.import_file(tmp_path / "mine.jsonl")
        assert visitor.texts(".import p") == ["1 deal added."]
        visitor.click(".deal-list li:first-child .item")
        while not visitor.all(".result"):
            visitor.click(".asking .primary" if visitor.all(".asking") else ".near .card:enabled")
        visitor.press("menu", "save")
        parsed = dispatch("parse", {"text": visitor.downloaded("chouine-*.txt").read_text(encoding="utf-8")})
        assert (parsed["over"], visitor.texts(".sheet .total td")) == (
            True,
            list(map(str, parsed["position"]["points"])),
        )

        visitor.press("review", "next")
        verdict = visitor.texts(".verdict")
        visitor.press("share", "save-report")
        report = visitor.downloaded("chouine-*.html")

        visitor.go("enter")
        visitor.press("begin", *(f"tile-{card}" for card in ("9H", "KS", "QS", "7H", "9D", "AC", "KS")), "KS+mariage")
        assert visitor.texts(".points") == ["0", "20"]
        visitor.go("setup")
        visitor.press("example", "analyse")
        assert visitor.texts(".ranking button")
        visitor.go("train")
        visitor.press("train", "reveal")
        assert visitor.texts(".reasons li")
        visitor.press("leave", "to-deals", "export")
        assert len(visitor.downloaded("chouine-*.jsonl").read_bytes().splitlines()) == 3
        assert visitor.texts("#trouble, #unkept") == ["", ""]
        driver.refresh()
        assert len(visitor.texts(".deal-list li")) == 3

        driver.get(report.as_uri())
        visitor.press("next")
        assert visitor.texts(".verdict") == [verdict[0].replace("You", "Odile")]
