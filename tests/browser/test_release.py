"""What earlier releases left in a browser opens whole.

release/ was made by playing, entering, reviewing and training in the page of commit f5b4b0c: its storage, its export,
a record that it saved, and in shown.json what it showed, with four of its links. Never edit them.
"""

import gzip
import json
from pathlib import Path

import pytest

from chouine import Position
from tests.browser.deals import eventful_deal, seed_where
from tests.browser.gestures import act_on, choose, downloaded, drop, fill_storage, follow, go, reload
from tests.browser.harness import cards_in, control, erase_storage, press, requests_sent, settle, text, texts

RELEASE = Path(__file__).with_name("release")
STORAGE = json.loads(gzip.decompress((RELEASE / "storage.json.gz").read_bytes()))
SHOWN = json.loads((RELEASE / "shown.json").read_bytes())
EXPORT = (RELEASE / "export.jsonl").read_bytes()
LISTED = [
    ("Ordinateur · Club", "Inachevée", "0–1"),
    ("Odile – Léa", "Inachevée", "24–0"),
    ("Odile – Léa", "Inachevée", ""),
    ("Hélène – Jean-Pierre", "Inachevée", "1–2"),
    ("Ordinateur · Amateur", "Perdu", "26–104"),
    ("Table de 4 · Débutant", "Gagné", "79–14–3–64"),
]
_RESTORE = """async ({localStorage: local, sessionStorage: session, indexedDB: database}) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
    if (!database) return;
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("reviews");
        for (const [key, kept] of Object.entries(database.reviews)) store.put(kept, key);
    };
    await new Promise((resolve, reject) => Object.assign(opening, {onsuccess: resolve, onerror: reject}));
    opening.result.close();
}"""


def restore(page, storage):
    """From a file of the same origin, where no page holds the database open."""
    address = page.url
    page.goto(page.evaluate("new URL('icon.svg', document.scripts[0].src).href"))
    erase_storage(page, address)
    page.evaluate(_RESTORE, storage)
    return address


def listed(page):
    return list(
        zip(*(texts(page, f".deal-list {part}") for part in ("b.name", ".outcome b", ".outcome small")), strict=True)
    )


def without_extras(export):
    records = [json.loads(line) for line in export.splitlines()]
    extras = [record.pop("x_my_deals") for record in records]
    return sorted(
        ([record, extra["date"], extra.get("game")] for record, extra in zip(records, extras, strict=True)),
        key=lambda it: it[1],
    )


def test_the_releases_storage_opens_whole(french):
    page = french
    page.goto(restore(page, STORAGE))
    settle(page)
    playing = SHOWN["playing"]
    assert (cards_in(page, ".near"), cards_in(page, ".trick"), texts(page, ".scoreboard td")) == tuple(playing.values())
    go(page, "deals")
    assert listed(page) == LISTED
    assert without_extras(downloaded(page, "export").read_bytes()) == without_extras(EXPORT)
    assert page.evaluate("Object.keys(localStorage).filter(key => /\\.(deal|outcome|missed)\\./.test(key))") == []

    go(page, "enter")
    assert (set(cards_in(page, ".near")), cards_in(page, ".trick")) == ({"QS", "9H", "AC", "10C"}, ["9D"])
    press(page, "undo", "menu", "restart", "by-text")
    assert control(page, "text").input_value() == "Retourne : 9♥\n1. R♠ 8♠"
    go(page, "setup")
    assert cards_in(page, ".near") == SHOWN["links"]["pagat"]["near"]

    go(page, "review")
    assert (text(page, ".verdict"), len(requests_sent(page, "review"))) == ("L’ordinateur gagne par 104 à 26.", 1)
    press(page, "language")
    assert (text(page, ".verdict"), len(requests_sent(page, "review"))) == ("The computer wins, 104 to 26.", 1)

    press(page, "to-train", "reveal")
    assert requests_sent(page, "exercises") == [], "the sitting goes on with the exercise that it had"
    press(page, "leave", "choose")
    assert "still to be learnt: 3" in text(page)
    choose(page, "train-source", "missed")
    press(page, "train", "reveal")
    english = texts(page, ".why .reasons li")
    press(page, "language")
    assert english
    assert not set(english) & set(texts(page, ".why .reasons li"))


def test_while_there_is_no_room_for_them_the_releases_deals_stay_where_they_were_and_are_shown(french):
    page = french
    address = restore(page, STORAGE | {"indexedDB": None})
    with fill_storage(page, room=0):
        page.goto(address + "#deals")
        settle(page)
        assert (listed(page), "ne garde pas" in text(page, "#unkept")) == (LISTED, True)
    reload(page)
    assert (listed(page), text(page, "#unkept")) == (LISTED, "")


def test_the_releases_export_its_saved_record_and_its_links_open_whole(french):
    page = french
    drop(page, {"export.jsonl": EXPORT, "saved.txt": (RELEASE / "saved.txt").read_bytes()})
    assert text(page, ".import p") == "5 parties ajoutées. 1 était déjà là. 2 exercices manqués ajoutés."
    assert listed(page) == LISTED[:2] + LISTED[3:]
    act_on(page, "Club", "open")
    assert cards_in(page, ".near") == SHOWN["playing"]["near"]
    for link in SHOWN["links"].values():
        follow(page, link["hash"])
        moves = page.locator(".ranking button").evaluate_all("lines => lines.map(line => line.dataset.key.slice(4))")
        assert [cards_in(page, ".near"), cards_in(page, ".far"), sorted(moves)] == [
            link["near"],
            link["far"],
            link["moves"],
        ]


@pytest.mark.server_only
def test_the_one_game_entry_and_review_of_the_release_before_are_carried_over(page):
    won = Position.deal(seed_where(lambda moves: "chouine" in moves)).to_json() | {"moves": ["chouine"]}
    begun = Position.deal(3, leader=1).to_json()
    settings = {"name": "Odile", "level": 1, "rules": won["rules"], "parties": 3, "manches": 1, "pace": 0}
    answers = ["9H", "KS", "QS", "7H", "9D", "AC", "exchange", "KS+mariage", "8S", "0:0:10C", "9D"]
    saved = {
        "game": {"settings": settings, "deals": [won, begun | {"moves": begun["hands"][1][:1]}], "turns": []},
        "entry": {"names": ["Léa", ""], "rules": won["rules"], "leader": 0, "known": [0], "answers": answers},
        "review": {"record": eventful_deal()[0], "language": "en", "reviews": []},
    }
    page.goto(restore(page, {"localStorage": {f"chouine.1.{key}": json.dumps(value) for key, value in saved.items()}}))
    settle(page)
    assert (text(page, ".score"), cards_in(page, ".trick")) == ("1–0", begun["hands"][1][:1])
    go(page, "enter")
    assert set(cards_in(page, ".near")) == {"QS", "9H", "AC", "10C"}
    press(page, "to-review")
    assert set(texts(page, ".plate .name")) == {"Odile", "Marcel"}
    reload(page)
    go(page, "deals")
    assert sorted(texts(page, ".deal-list b.name")) == ["Computer · Beginner", "Léa – Player 2", "Odile – Marcel"]
