"""What a player does, in a line each."""

import json
from contextlib import contextmanager

from chouine.protocol import dispatch
from tests.browser.harness import control, erase_storage, in_the_page, press, settle

_PLAY_ON = """() => document.querySelector(".result") ? null : [".near .card:enabled", ".asking button:not(.cancel)"]
    .flatMap(selector => [...document.querySelectorAll(selector)]).at(-1).dataset.key"""
_SIT = """const [{ newDeal }, { keepDeal }, { openGame }] =
    await Promise.all(["store/deal.js", "store/deals.js", "shell/navigation.js"].map(load));
    openGame((await keepDeal(newDeal(given))).id);"""
_KEEP_REVIEWED = """const [{ newDeal, dealsOf }, { writeDeal }, { keepGrades }, { printOf }, { outcomeOfDeal }] =
    await Promise.all(["deal", "deals", "grades", "fingerprints", "outcomes"].map(name => load(`store/${name}.js`)));
    await Promise.all(given.items.map(({ date, names }, number) => {
        const review = given.reviews[number % given.reviews.length];
        const outcome = outcomeOfDeal({ ...review, position: review.positions.at(-1) });
        const record = { ...review.record, names, draws: [[`copy ${number}`], []] }; // which only its fingerprint reads
        const item = newDeal({ source: "brought", date, record, outcome, changed: 0 });
        return Promise.all([writeDeal(item), keepGrades(`${item.id}/0`, printOf(dealsOf(item)[0]), review)]);
    }));"""
_DROP = """async files => {
    const dataTransfer = new DataTransfer();
    for (const [name, it] of files) dataTransfer.items.add(new File([it.map ? new Uint8Array(it) : it], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
    await new Promise(resolve => setTimeout(resolve, 10));
}"""
_LONG_AFTER_THE_LAST_TAPS = "window.tapped = Math.max(Date.now(), (window.tapped ?? 0) + 5000)"


def go(page, screen):
    press(page, f"to-{screen}")


def reload(page):
    page.reload()
    settle(page)


def sit_down(page, **choices):
    for key, value in {"pace": "0", "level": "1", **choices}.items():
        choose(page, key, value)
    press(page, "start")


def play_on(page, cards=None):
    """Plays so many cards, or to the end of the deal."""
    while cards != 0 and (key := page.evaluate(_PLAY_ON)):
        press(page, key)
        if cards and not page.locator(".asking").count():
            cards -= 1


def follow(page, link):
    page.evaluate("link => { location.hash = link }", link)
    settle(page)


def choose(page, key, value=None, *, label=None):
    """In a menu, whether or not it is in sight."""
    control(page, key).select_option(value, label=label, force=True)
    settle(page)


def resume(page, *deals, turns=(), **settings):
    """Sits down to chosen cards."""
    rules, players = deals[0]["rules"], len(deals[0]["hands"])
    usual = {"name": "Odile", "level": 1, "rules": rules, "parties": 1, "manches": 1, "pace": 0, "players": players}
    settings, records = usual | settings, [{"moves": [], **deal, "names": None} for deal in deals]
    match = {key: settings[key] for key in ("rules", "parties", "manches")} | {"deals": records}
    game = {"settings": settings, "turns": list(turns)}
    in_the_page(
        page,
        _SIT,
        {"source": "played", "me": 0, "record": match if settings["parties"] > 1 else records[0], "game": game},
    )
    settle(page)


def start_afresh(page):
    """As in another browser."""
    address = page.url
    page.evaluate("for (const key in sessionStorage) if (key.startsWith('chouine')) delete sessionStorage[key]")
    erase_storage(page, address)
    reload(page)


@contextmanager
def fill_storage(page, room=0):
    """The browser's own quota is lowered to so many bytes more than are in use."""
    session, origin = page.context.new_cdp_session(page), page.evaluate("location.origin")
    used = session.send("Storage.getUsageAndQuota", {"origin": origin})["usage"]
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": max(used + room, 1)})
    try:
        yield
    finally:
        session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        session.detach()


def play(page, move):
    press(page, move if move in ("exchange", "chouine") else f"card-{move.split('+')[0]}")
    if page.locator(".asking").count():
        press(page, move)


def tap(page, *cards):
    press(page, *(f"tile-{card}" for card in cards))


def paste(page, record):
    go(page, "enter")
    if not control(page, "by-text").count():
        press(page, "menu", "restart")
    press(page, "by-text")
    control(page, "text").fill(record if isinstance(record, str) else json.dumps(record))
    press(page, "read")


def bring(page, deals):
    """Into My deals."""
    go(page, "deals")
    drop(page, {"club.json": json.dumps({"evening": deals})})


def keep_reviewed(page, reviews, items):
    """Fills My deals with copies of a few reviewed deals, each under its own `date` and `names`."""
    in_the_page(page, _KEEP_REVIEWED, {"reviews": reviews, "items": items})


def act_on(page, title, *keys):
    """With the buttons of the first item of My deals that says this."""
    line = page.locator(".deal-list li", has_text=title).first
    press(page, line.locator('[data-key^="actions-"]').get_attribute("data-key"), *keys)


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
    opener = "share" if control(page, "share").count() else "menu"
    return dispatch("parse", {"text": downloaded(page, opener, "save", *keys).read_text(encoding="utf-8")})["record"]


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


def touch_across(page, spot, change):
    """A finger rests on the spot while this JavaScript changes the page."""
    finger = page.context.new_cdp_session(page)
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": spot[0], "y": spot[1]}]})
    page.evaluate(change)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(200)
    settle(page)


def drop(page, files, *, wait=True):
    """`files` gives the text or the bytes of each name."""
    contents = [[name, list(it) if isinstance(it, bytes) else it] for name, it in files.items()]
    page.evaluate(_DROP, contents)
    if wait:
        settle(page)


def ranked(page):
    return page.locator(".ranking button").evaluate_all("lines => lines.map(line => line.dataset.key.slice(4))")
