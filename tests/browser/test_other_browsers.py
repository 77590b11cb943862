"""The main paths in Firefox and WebKit, by real clicks through WebDriver. Each is skipped without its programs."""

import os
import shutil
import time

import pytest

from chouine.protocol import dispatch
from tests.browser import harness

webdriver = pytest.importorskip("selenium.webdriver")
PATIENCE = 150
BETWEEN_TAPS = 0.5  # or the page takes two clicks on one spot for a double tap


def program(name):
    return shutil.which(name) or pytest.skip(f"this test needs {name} on PATH")


def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder))
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(folder):
    """The driver starts WebKitGTK's MiniBrowser, which needs a display."""
    if "DISPLAY" not in os.environ:
        pytest.skip("this test needs a display: run it under xvfb-run")
    (folder / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{folder}"\n')
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | {"XDG_CONFIG_HOME": str(folder)})
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def eventually(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def all(self, selector):
        eventually(lambda: self.driver.find_elements("css selector", "main:not([data-busy]) > :not(noscript)"))
        return self.driver.find_elements("css selector", selector)

    def click(self, selector):
        eventually(lambda: self.all(selector))[-1].click()
        time.sleep(BETWEEN_TAPS)

    def press(self, *keys):
        for key in keys:
            self.click(f'[data-key="{key}"]')

    def text(self, selector):
        return eventually(lambda: self.all(selector))[0].get_property("textContent")


@pytest.mark.timeout(600)
@pytest.mark.parametrize("launch", [firefox, webkit])
def test_a_deal_is_played_saved_reviewed_entered_set_up_and_kept(launch, tmp_path):
    with launch(tmp_path) as driver, harness.server() as address:
        visitor = Visitor(driver)
        driver.get(address)
        visitor.click('[data-key="pace"] [value="0"]')
        visitor.click('[data-key="level"] [value="1"]')
        visitor.press("start")
        while not visitor.all(".result"):
            visitor.click(".asking .primary" if visitor.all(".asking") else ".near .card:enabled")
        visitor.press("save")
        saved = eventually(lambda: [path for path in tmp_path.rglob("chouine-*.txt") if path.stat().st_size])[0]
        parsed = dispatch("parse", {"text": saved.read_text(encoding="utf-8")})
        assert parsed["over"]
        assert [cell.text for cell in visitor.all(".sheet .total td")] == list(map(str, parsed["position"]["points"]))

        visitor.press("review", "last", "language")
        result = visitor.text(".heading h2")
        driver.refresh()
        assert visitor.text(".heading h2") == result

        visitor.press("to-enter", "begin", *(f"tile-{card}" for card in ("9H", "KS", "QS", "7H", "9D", "AC", "KS")))
        visitor.press("KS+mariage", "tile-8S", "tile-10C", "note-move-0-1", "tile-AS")
        assert [points.text for points in visitor.all(".plate b")] == ["15", "20"]

        visitor.press("to-setup")
        visitor.click('[data-key="players"] [value="4"]')
        visitor.press("example", "analyse")
        assert visitor.text(".ranking button")
        assert len(visitor.all(".party .far .card")) == 9
        visitor.press("to-train", "train", "reveal")
        assert visitor.text(".reasons li")
        visitor.press("to-deals", "export")
        export = eventually(lambda: [path for path in tmp_path.rglob("chouine-*.jsonl") if path.stat().st_size])[0]
        assert len(export.read_text(encoding="utf-8").splitlines()) == len(visitor.all(".shelf li")) == 2
        assert visitor.text("#trouble") == ""
