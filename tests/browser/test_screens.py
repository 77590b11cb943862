"""What must hold on every screen, in French, at each of three sizes."""

from pathlib import Path

import pytest

from tests.browser.harness import PHONE, REFUSALS, SIZES, press
from tests.browser.tour import LEGS
from tests.browser.walk import Walk

_MISPLACED = Path(__file__).with_name("misplaced.js").read_text(encoding="utf-8")
_AXE = """async () => (await axe.run({resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .map(({id, nodes}) => `${id}: ${nodes[0].html.slice(0, 200)}`)"""
# One of each kind of screen, since axe takes longer than all the rest.
_FOR_AXE = {"lobby", "rules", "announcing", "reasons", "count", "entering", "refused", "fault", "moves", "setup"}
_FOR_AXE |= {"supposing", "answer", "deleted", "progress", "guide"}


def misplaced(page, size, needs):
    skipped, kept = ("small:", "wide:") if size == "wide" else ("wide:", "small:")
    page.set_viewport_size(SIZES[size])
    return page.evaluate(_MISPLACED, [need.removeprefix(kept) for need in needs if not need.startswith(skipped)])


def inaccessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(pytest.importorskip("axe_playwright_python.base").AXE_SCRIPT)
    page.evaluate("() => { document.adoptedStyleSheets[0].disabled = true }")  # or there is no contrast to measure
    found = page.evaluate(_AXE)
    page.evaluate("() => { document.adoptedStyleSheets[0].disabled = false }")
    return found


@pytest.mark.server_only
@pytest.mark.parametrize("leg", LEGS)
def test_all_that_is_needed_is_in_sight_whole_and_accessible(visit, address, leg):
    page = visit(address, screen=PHONE, locale="fr-FR", expected=REFUSALS)
    faults = {}
    for name, needs in leg(page):
        faults |= {(name, size): misplaced(page, size, needs) for size in reversed(SIZES)}
        faults[name, "axe"] = inaccessible(page) if name in _FOR_AXE else []
    assert {place: found for place, found in faults.items() if found} == {}


@pytest.mark.server_only
def test_the_check_sees_what_is_below_the_screen_covered_or_missing(french):
    press(french, "rules")
    assert misplaced(french, "upright", [".announcements", "start", "nowhere"]) == [
        ".announcements is out of sight",
        "start is covered",
        "nowhere is missing",
    ]


@pytest.mark.server_only
def test_a_short_random_walk(browser, address):
    done = Walk(browser, address, seed=1).go(40)
    assert done["deals finished"] > 0
