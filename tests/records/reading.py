"""The parts of a short record, and two ways to read one."""

from chouine import ChouineError
from chouine.formats.documents import read_document
from chouine.game.evening import warnings_of

PLAYERS = "joueurs : Anne, Bruno\n"
CARDS = "retourne : 9♥\nma main : R♠ D♠ 10♥ 9♦ 7♣\n"
HEAD = f"{PLAYERS}donneur : Bruno\n{CARDS}"
UNSEEN = f"{PLAYERS}donneur : Bruno\nretourne : 9♥\n"
TRICKS = "1. 7♣ 8♣ / A♠\n2. 8♦ 9♦ / V♣\n3. R♠ mariage 7♠ / 10♦\n"


def quietly(text):
    document = read_document(text)
    assert warnings_of(document) == ()
    return document


def complaint(text):
    try:
        return "\n".join(warnings_of(read_document(text)))
    except ChouineError as error:
        return error.message


def assert_says(text, words):
    said = complaint(text)
    assert [word for word in words.split("|") if word not in said] == [], said
