"""The day of each deal, however it was typed, and in both forms of a record."""

import pytest

from chouine.formats.documents import read_document
from chouine.game.dates import dated_sheets
from chouine.protocol import dispatch
from tests.records.games import random_game

PLAYERS = "joueurs : Anne, Bruno\n"
DEAL = "retourne : 9♥\nma main : R♠ D♠ 10♥ 9♦ 7♣\n1. 7♣ 8♣ / A♠\n"
FIRST, SECOND = "2026-03-12", "2026-03-19"


def dates(text):
    """Of the parts and of the noted deals, which must be the same after each conversion."""
    first = dispatch("parse", {"text": text})
    assert first["warnings"] == []
    found = []
    for form in (text, first["record"], first["text"]):
        sheets = [day and day.isoformat() for _sheet, day in dated_sheets(read_document(form))]
        found.append((dispatch("parse", {"position": form})["dates"], sheets))
    assert found == [found[0]] * 3
    return found[0]


@pytest.mark.parametrize(
    "head",
    [
        f"date : 12/03/2026\n{PLAYERS}",
        f"{PLAYERS}Date: 2026-03-12\n",
        f"Lavardin, 12 mars 2026\n{PLAYERS}",
        f"# Jeudi 12 MARS 2026 à 20h30\n{PLAYERS}",
        f"Club night, March 12th, 2026\n{PLAYERS}",
        f"{PLAYERS}12.3.26\n",
        f"date : 12-03-2026\nnote : revu le 15 mars 2026\n{PLAYERS}",
        f"12 mars 2026\nRevanche du 5 mars 2026\n{PLAYERS}",
        "12/03/2026 Anne contre Bruno\n",
        "2026-03-12T20:30:00Z : Anne v Bruno\n",
        "Anne contre Bruno, le jeudi 12 mars 2026\n",
        "Anne contre Bruno (12th of March 2026)\n",
        "joueurs : Anne, Bruno, 12/03/2026\n",
    ],
)
def test_the_date_of_a_deal(head):
    assert dates(head + DEAL) == ([FIRST], [FIRST])
    assert read_document(head + DEAL).end.names == ("Anne", "Bruno")


@pytest.mark.parametrize(
    "line",
    ["", "date : ?", "12 mars", "mars 2026", "31/02/2026", "03/25/2026", "12 et 13 mars 2026", "1/3/2026 ou 2/3/2026"],
)
def test_a_doubtful_date_is_not_guessed(line):
    assert dates(f"{line}\n{PLAYERS}{DEAL}") == ([None], [None])
    evening = f"5 mars 2026\n{PLAYERS}{DEAL}{line}\nAnne contre Chloé\n{DEAL}"
    assert dates(evening)[0] == ["2026-03-05", None if line else "2026-03-05"]


@pytest.mark.parametrize(
    ("foot", "day"), [("date : 12/03/2026", FIRST), ("Lavardin, le 12 mars 2026", FIRST), ("# vu le 5/3/2026", None)]
)
def test_a_date_at_the_foot(foot, day):
    assert dates(PLAYERS + DEAL + foot) == ([day], [day])


@pytest.mark.parametrize("second", ["19 mars 2026\nPartie 2", "Partie 2\ndate : 19/03/2026", "Partie 2 (19/03/2026)"])
def test_a_match_over_two_days(second):
    first = f"12/03/2026\n{PLAYERS}Partie 1\n{DEAL}Anne gagne\n"
    noted = DEAL.replace("7♣ 8♣", "8♣ 7♣")
    assert dates(f"{first}{second}\n{noted}") == ([FIRST], [FIRST, SECOND])
    assert dates(f"{first}{second}\nBruno gagne\nPartie 3\n{DEAL}") == ([FIRST], [FIRST, SECOND])


def test_an_evening_takes_the_nearest_date_above():
    text = f"{PLAYERS}{DEAL}12 mars 2026\nAnne contre Chloé\n{DEAL}contre Denis\n{DEAL}19/03/2026 contre Éva\n{DEAL}"
    assert dates(text) == ([None, FIRST, FIRST, SECOND],) * 2


def test_dates_in_json():
    deals = [random_game(seed, length=2) | {"names": ["Anne", name]} for seed, name in enumerate(["Bruno", "Chloé"])]
    evening = {"comment": "Lavardin, 12 mars 2026", "evening": [deals[0], deals[1] | {"comment": SECOND}]}
    parsed = dispatch("parse", {"position": evening})
    assert parsed["dates"] == dates(parsed["text"])[0] == [FIRST, SECOND]
