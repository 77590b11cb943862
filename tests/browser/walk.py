"""A hurried player at random, on a phone: `python -m tests.browser.walk [TAPS [SEED]]`.

It taps once or twice, reloads, goes back, changes tabs, and now and then the engine fails. After each tap there must
be no script error, a way to go on, and every deal that was seen to end must still be kept, unless the bin was emptied.
"""

import json
import random
import sys
import time
from collections import Counter

from tests.browser import harness
from tests.browser.deals import gappy_match, party_deal
from tests.browser.gestures import choose, play_on
from tests.browser.harness import amend_requests, control, engine, press, settle

_LOOK = """async () => { REST
    await rest();
    const scope = document.querySelector("dialog[open]") ?? document;
    const controls = [...scope.querySelectorAll("[data-key]:not(:disabled)")]
        .filter(it => it.checkVisibility() && !it.closest("[inert]"));
    const items = await (await import(new URL("store/deals.js", document.scripts[0].src))).allDeals();
    const dealsOf = ({record}) => (record?.deals ?? [record]).map(deal => JSON.stringify([deal?.hands, deal?.moves]));
    const playing = items.find(item => item.id === JSON.parse(sessionStorage.getItem("chouine.1.playing")));
    const has = selector => document.querySelector(selector) !== null;
    return {
        controls: controls.map(it => [it.dataset.key, it.tagName]),
        kept: Object.fromEntries(items.map(item => [item.id, dealsOf(item)])),
        binned: items.filter(item => item.binned).map(item => item.id),
        finished: has(".play .result") && playing ? dealsOf(playing) : [],
        trouble: document.getElementById("trouble").innerText,
        parts: {"with more seats": has(".party"), "with the coach": has(".odds, .reasons, .training, .progress")},
        asking: has("dialog[open]"),
        canGoOn: has(".stage.play") ? has(".near .card:enabled, [data-key=again]")
            : has(".training") ? has(".near .card:enabled, [data-key=next-exercise]")
            : has(".question") ? has(".tile:enabled, [data-key=review].primary")
            : has("main :is(button, a, select):not(:disabled)") && !has("progress"),
    };
}""".replace("REST", harness.REST)
_AIM = """key => {
    const control = (document.querySelector("dialog[open]") ?? document).querySelector(`[data-key="${key}"]`);
    control?.scrollIntoView({block: "center", inline: "center"});
    const box = control?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# The share of the taps that goes to each kind of control on show, so that deals do get finished.
_WEIGHTS = {"card": 40, "tile": 25, "start": 10, "begin": 10, "again": 8, "agree": 4, "retry": 8, "to": 1.6, "read": 2}
_WEIGHTS |= {
    "review": 2,
    "take": 1.5,
    "language": 0.3,
    "restart": 0.3,
    "new": 0.3,
    "clear": 0.3,
    "delete": 2,
    "menu": 2,
}
_WEIGHTS |= {"train": 4, "next": 3, "odds": 4, "habit": 4, "players": 5, "hint": 4, "analyse": 8, "example": 5}
_LEFT_ALONE = {
    "pace",
    "import",
    "choose-file",
    "copy",
    "bring",
    "install",
    "send-report",
}  # pauses, and what opens a window of the system's


class Walk:
    def __init__(self, browser, address, seed):
        self.chance, self.address = random.Random(seed), address
        self.errors, self.finished, self.done = [], set(), Counter()
        self.clock = time.time()
        first = harness.new_page(browser, **harness.PHONE, locale="fr-FR")
        first.context.add_init_script("Math.random = () => Number(sessionStorage.getItem('test.random'))")
        self.tabs = [first, harness.new_tab(first.context)]
        self.fingers = {page: page.context.new_cdp_session(page) for page in self.tabs}
        for page in self.tabs:
            self._open(page)
        self.page = first

    def _open(self, page):
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._hear)
        page.goto(self.address)
        harness.hurry(page)
        amend_requests(page, "review", limit=harness.QUICK | {"samples": 2}, open_cards=0)
        settle(page)
        choose(page, "pace", "0")

    def _hear(self, message):
        if message.type == "error" and harness.REFUSALS not in message.text:
            self.errors.append(message.text)

    def go(self, taps, progress=None):
        """It begins with a whole deal in the first tab, so that there is something to lose, then takes the other."""
        amend_requests(self.page, "deal", seed=self.chance.randrange(10**6))
        press(self.page, "start")
        play_on(self.page)
        self._check()
        self.page = self.tabs[1]
        seen = self._check()
        while self.done["taps"] < taps:
            self._stir() if self.chance.random() < 0.06 else self._use(seen)
            seen = self._check()
            if progress:
                progress(self.done["taps"])
        self.page.context.close()
        return {**self.done, "deals finished": len(self.finished), "items kept": len(seen["kept"])}

    def _stir(self):
        event = self.chance.choice(["reloads", "changes of tab", "changes of tab", "failing spells", "backs"])
        self.done[event] += 1
        if event == "reloads":
            self.page.reload()
        elif event == "changes of tab":
            self.page = self.tabs[self.page is self.tabs[0]]
        elif event == "failing spells":
            engine(self.page, "fails", every=self.chance.choice([1, 2, 3, 7]))
        elif "#" in self.page.url:
            self.page.go_back()

    def _use(self, seen):
        kinds = {}
        for key, tag in seen["controls"]:
            if key not in _LEFT_ALONE:
                kinds.setdefault(key.partition("-")[0], []).append((key, tag))
        weights = [_WEIGHTS.get(kind, 12 if "+" in kind else 1) for kind in kinds]
        key, tag = self.chance.choice(kinds[self.chance.choices(list(kinds), weights)[0]])
        field = control(self.page, key).locator("visible=true").first
        self.done.update(["taps", *(f"taps {part}" for part, is_shown in seen["parts"].items() if is_shown)])
        if tag == "SELECT":
            field.select_option(index=self.chance.randrange(field.locator("option").count()))
        elif tag == "TEXTAREA":
            field.fill(self.chance.choice(["1. ZZ", json.dumps(gappy_match()), json.dumps(party_deal(3)[0])]))
        elif tag == "INPUT":
            field.fill(self.chance.choice(["", "12", "Zoé <b>"]))
        else:
            self._tap(key, seen)

    def _tap(self, key, seen):
        if key in ("start", "again", "agree", "example"):
            amend_requests(self.page, "deal", seed=self.chance.randrange(10**6))
            self.page.evaluate("value => sessionStorage.setItem('test.random', value)", self.chance.random())
        if key.startswith(("train", "next-exercise", "practise", "drill")):
            fields = {"seed": self.chance.randrange(10**6), "count": 1, "theme": None, "level": None}  # never slow
            amend_requests(self.page, "exercises", limit=harness.QUICK, **fields)
        if key == "agree" and "#deals" in self.page.url:
            others = {deal for name, deals in seen["kept"].items() if name not in seen["binned"] for deal in deals}
            self.finished &= others
        spot, is_double = self.page.evaluate(_AIM, key), self.chance.random() < 0.12
        self.done["double taps"] += is_double
        for delay in (1, 0.2)[: 1 + is_double] if spot else ():
            self.clock += delay  # the finger's own time, which a slow machine does not change
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "x": spot[0], "y": spot[1], "timestamp": self.clock}
                self.fingers[self.page].send("Input.dispatchMouseEvent", event | {"button": "left", "clickCount": 1})
            if is_double and self.chance.random() < 0.5:
                settle(self.page)

    def _check(self):
        page = self.page
        seen = page.evaluate(_LOOK)
        if seen["trouble"] and not seen["asking"] and self.chance.random() < 0.5:
            self.done["recoveries"] += 1
            engine(page, "works")
            press(page, "retry")
            seen = page.evaluate(_LOOK)
            assert not seen["trouble"], f"Retry did not help: {seen['trouble']}"
        story = f"after {self.done['taps']} taps, at {page.url}"
        assert not self.errors, f"{story}: {self.errors}"
        assert seen["canGoOn"] or seen["trouble"], f"a dead end {story}: {page.locator('main').inner_text()}"
        self.finished.update(seen["finished"])
        lost = self.finished.difference(*seen["kept"].values())
        assert not lost, f"lost {story}: {lost}"
        return seen


if __name__ == "__main__":
    taps, seed = (int(value) for value in [*sys.argv[1:], *["2000", "1"][len(sys.argv) - 1 :]])
    with harness.server() as address, harness.chromium() as browser:
        print(Walk(browser, address, seed).go(taps, lambda done: print(done, end="\r", flush=True)))
