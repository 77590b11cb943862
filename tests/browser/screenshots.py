"""Makes docs/images/page.png, party.png and report.png again: `python -m tests.browser.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from chouine.protocol import dispatch
from chouine_cli.html.report import render_report
from tests.browser.deals import eventful_deal, party_deal, seed_where
from tests.browser.gestures import play_on, resume, sit_down
from tests.browser.harness import DESKTOP, PHONE, amend_requests, chromium, new_page, press, server, settle

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WINDOW = {**DESKTOP, "locale": "en-GB", "painted": True}


def save(page, name):
    page.evaluate("document.activeElement.blur()")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, kmeans=1).save(IMAGES / name, optimize=True)


def picture_of_page(page, address):
    page.goto(address)
    amend_requests(page, "deal", seed=seed_where(lambda moves: "KH+mariage" in moves), leader=0)
    amend_requests(page, "play", limit={"samples": 64, "seed": 1})
    settle(page)
    sit_down(page, parties="3", level="3")
    press(page, "card-KH", "KH+mariage")
    while page.locator(".tricks tbody tr").count() < 4 or not page.locator(".trick .card").count():
        play_on(page, 1)
    press(page, "hint")
    save(page, "page.png")


def picture_of_party(page, address):
    record, positions = party_deal(4)
    step = next(index for index, at in enumerate(positions) if any(at.announced) and at.trick[2:] and at.player == 0)
    page.goto(address)
    settle(page)
    resume(page, record | {"moves": record["moves"][:step]}, level=3)
    save(page, "party.png")


def picture_of_report(page):
    review = dispatch("review", {"position": eventful_deal()[0] | {"names": ["South", "North"]}})
    own = [index for index, entry in enumerate(review["moves"][:20]) if entry["player"] == 0]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "report.html"
        path.write_text(render_report(review | {"x_side": "South"}), encoding="utf-8")
        page.goto(path.as_uri())
    press(page, f"move-{max(own, key=lambda index: review['moves'][index]['loss'])}")
    save(page, "report.png")


if __name__ == "__main__":
    with server() as address, chromium() as browser:
        picture_of_page(new_page(browser, **WINDOW), address)
        picture_of_party(new_page(browser, **WINDOW | PHONE | {"viewport": {"width": 360, "height": 640}}), address)
        picture_of_report(new_page(browser, **WINDOW))
