"""What a player does, in a line each."""

import json

from chouine.protocol import dispatch
from tests.browser.harness import control, press, settle

_PLAY_ON = """() => document.querySelector(".result") ? null : [
    ...document.querySelectorAll(".asking button:not(.cancel), .near .card:enabled")].at(-1).dataset.key"""
_LONG_AFTER_THE_LAST_TAPS = "window.tapped = Math.max(Date.now(), (window.tapped ?? 0) + 5000)"


def go(page, screen):
    press(page, f"to-{screen}")


def reload(page):
    page.reload()
    settle(page)


def sit_down(page, **choices):
    for key, value in {"pace": "0", "level": "1", **choices}.items():
        control(page, key).select_option(value)
    press(page, "start")


def play_on(page, cards=None):
    """Plays so many cards, or to the end of the deal."""
    while cards != 0 and (key := page.evaluate(_PLAY_ON)):
        press(page, key)
        if cards and not page.locator(".asking").count():
            cards -= 1


def leave_from_the_release(page, **saved):
    """Opens the page on nothing but what release 1.0 would have stored."""
    page.evaluate(
        """saved => {
            for (const store of [localStorage, sessionStorage])
                for (const key of Object.keys(store)) if (key.startsWith("chouine.")) store.removeItem(key);
            for (const [key, text] of Object.entries(saved)) localStorage.setItem(`chouine.1.${key}`, text);
        }""",
        {key: json.dumps(value) for key, value in saved.items()},
    )
    reload(page)


def saved_game(*deals, turns=(), **settings):
    """As release 1.0 wrote it."""
    names = ["Odile", "Computer"]
    usual = {"name": "Odile", "level": 1, "rules": deals[0]["rules"], "parties": 1, "manches": 1, "pace": 0}
    usual |= {"players": len(deals[0]["hands"])} if len(deals[0]["hands"]) > 2 else {}
    records = [{"moves": [], **deal, "names": names} for deal in deals]
    return {"settings": usual | settings, "names": names, "deals": records, "turns": list(turns), "wantsDeal": False}


def resume(page, *deals, **options):
    """Sits down to chosen cards."""
    leave_from_the_release(page, game=saved_game(*deals, **options))


def enter_move(page, record, positions, index):
    """With its announcement, and the draw of seat 0."""
    move, (before, after) = record["moves"][index], positions[index : index + 2]
    if move == "exchange":
        return press(page, move)
    drawn = set(after.hands[0]) - set(before.hands[0]) - {before.turn_up}
    card, *announced = move.split("+")
    return press(page, f"tile-{card}", *(move for _kind in announced), *(f"tile-{card}" for card in drawn))


def downloaded(page, *keys):
    with page.expect_download() as download:
        press(page, *keys)
    return download.value.path()


def saved_record(page, *keys):
    return dispatch("parse", {"text": downloaded(page, "save", *keys).read_text(encoding="utf-8")})["record"]


def middle_of(page, key):
    control(page, key).scroll_into_view_if_needed()
    box = control(page, key).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, key, *, apart=0.2):
    """The second tap lands once the first is answered. Their times are given, so a slow machine changes nothing."""
    x, y = middle_of(page, key)
    session = page.context.new_cdp_session(page)
    now = page.evaluate(_LONG_AFTER_THE_LAST_TAPS) / 1000
    for when in (now, now + apart):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": when}
            session.send("Input.dispatchMouseEvent", event)
        settle(page)
    session.detach()


def drop(page, name, content):
    page.evaluate(
        """([name, bytes]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [name, list(content)],
    )
    settle(page)


def in_view(page, selector):
    """Whether all of the first such element is on the screen."""
    box = page.locator(selector).first.bounding_box()
    return box["y"] >= -1 and box["y"] + box["height"] <= page.viewport_size["height"] + 1
