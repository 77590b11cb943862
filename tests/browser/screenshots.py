"""Makes docs/images/page.png, party.png and report.png again: `python -m tests.browser.screenshots`."""

import io
import tempfile
from pathlib import Path

from PIL import Image

from chouine.protocol import dispatch
from chouine_cli.html.report import render_report
from tests.browser.deals import eventful_deal, party_deal, seed_where
from tests.browser.gestures import play_on, resume
from tests.browser.harness import PHONE, amend_requests, chromium, control, new_page, press, server, settle

IMAGES = Path(__file__).parents[2] / "docs" / "images"
WINDOW = {"viewport": {"width": 1180, "height": 800}, "locale": "en-GB", "painted": True}
MARGIN = 12


def save(page, name, last):
    """The window from its top to just below the element `last`."""
    box = page.locator(last).bounding_box()
    clip = {"x": 0, "y": 0, "width": page.viewport_size["width"], "height": box["y"] + box["height"] + MARGIN}
    picture = Image.open(io.BytesIO(page.screenshot(clip=clip, full_page=True))).convert("RGB")
    picture.quantize(256, kmeans=1).save(IMAGES / name, optimize=True)


def picture_of_page(page, address):
    page.goto(address)
    amend_requests(page, "deal", seed=seed_where(lambda moves: "KH+mariage" in moves), leader=0)
    amend_requests(page, "play", limit={"samples": 64, "seed": 1})
    settle(page)
    control(page, "pace").select_option("0")
    control(page, "parties").select_option("3")
    press(page, "start")
    press(page, "card-KH", "KH+mariage")
    while page.locator(".tricks tbody tr").count() < 4 or not page.locator(".trick .card").count():
        play_on(page, 1)
    page.mouse.move(0, 0)
    save(page, "page.png", ".columns")


def picture_of_party(page, address):
    record, positions = party_deal(4)
    step = next(index for index, at in enumerate(positions) if any(at.announced) and at.trick[2:] and at.player == 0)
    page.goto(address)
    settle(page)
    resume(page, record | {"moves": record["moves"][:step]})
    save(page, "party.png", ".prompt")


def picture_of_report(page):
    review = dispatch("review", {"position": eventful_deal()[0] | {"names": ["South", "North"]}})
    worst = max(range(len(review["moves"]) // 2), key=lambda index: review["moves"][index]["loss"])
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "report.html"
        path.write_text(render_report(review), encoding="utf-8")
        page.goto(path.as_uri())
    press(page, "uncover", f"move-{worst}")
    save(page, "report.png", ".replay")


if __name__ == "__main__":
    with server() as address, chromium() as browser:
        picture_of_page(new_page(browser, **WINDOW), address)
        picture_of_party(new_page(browser, **WINDOW | PHONE), address)
        picture_of_report(new_page(browser, **WINDOW))
