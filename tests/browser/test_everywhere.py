"""What must hold on every screen."""

import pytest

from tests.browser.harness import PHONE, REFUSALS, overflows
from tests.browser.tour import tour
from tests.browser.walk import Walk

_BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        for (const word of texts.currentNode.data.matchAll(/\\p{L}{2,}/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].filter(box => box.width).map(box => box.top));
            if (lines.size > 1 && !texts.currentNode.parentElement.closest(".unseen")) broken.push(word[0]);
        }
    }
    return broken;
}"""
_AXE = """async () => (await axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)}`)"""


@pytest.mark.server_only
def test_on_a_phone_no_screen_overflows_or_breaks_a_word(visit, address):
    page = visit(address, screen=PHONE, locale="fr-FR", expected=REFUSALS)
    faults = {name: page.evaluate(_BROKEN_WORDS) + ["too wide"] * overflows(page) for name in tour(page)}
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.server_only
def test_axe_finds_nothing_serious_and_no_english_word_breaks(visit, address):
    script = pytest.importorskip("axe_playwright_python.base").AXE_SCRIPT
    page = visit(address, screen=PHONE, painted=True, expected=REFUSALS)
    faults = {}
    for name in tour(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        faults[name] = page.evaluate(_AXE) + page.evaluate(_BROKEN_WORDS)
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.server_only
def test_a_short_random_walk(browser, address):
    done = Walk(browser, address, seed=1).go(60)
    assert done["deals finished"] > 0
