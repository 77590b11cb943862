"""The reader's shortcuts change no reading, and a long text gives way to a deadline."""

import random

import pytest

from chouine import ChouineError
from chouine.formats.documents import read_document
from chouine.formats.notation import grammar, tokens
from chouine.formats.notation.card_lists import read_cards
from chouine.formats.notation.lexicon import PHRASES
from chouine.formats.notation.players import Players
from chouine.game.dates import dated_sheets
from chouine.game.spelling import Speller
from chouine.text import deadline
from tests.records.reading import HEAD, PLAYERS

CARDS = [rank + suit for rank in ["7", "10", "1", "A", "a", "T", "D", "J", "V"] for suit in [*"SDCTp♠♦", "co"]]
PIECES = [*CARDS, *["/", "-", "mariage", "quarante", "mar", "échange", "change", "3.", "16)"] * 4]


@pytest.mark.parametrize("names", [None, ("Anne", "Bruno", "Chloé"), ("As", "Jack"), ("D", "3")])
def test_a_line_of_short_pieces_is_read_as_by_the_whole_grammar(names):
    chance, players, short = random.Random(1), Players(names), 0
    for _ in range(1500):
        line = " ".join([chance.choice(["", "7.", "10)"]), *chance.choices(PIECES, k=chance.randint(1, 5))])
        if (read := tokens.short_reading(line, players)) is not None:
            assert read == tokens.best_reading(line, players), line
            short += 1
    assert bool(short) != players.are_like_play


def test_a_list_of_cards_is_read_as_by_the_speller():
    def outcome(read, text):
        speller = Speller()
        try:
            cards = read(speller, text)
            speller.finish()
        except ChouineError as error:
            return error.code
        return cards

    chance = random.Random(2)
    for _ in range(500):
        text = chance.choice([" ", ", "]).join(chance.choices([*CARDS, "?", "roi de pique"], k=chance.randint(1, 5)))
        ours = outcome(lambda speller, text: read_cards(text, speller, "1"), text)
        assert ours == outcome(lambda speller, text: speller.cards(text, "1", hidden=True), text), text


def test_no_rule_is_skipped_that_would_match():
    chance = random.Random(3)
    phrases = [*(phrase for each in PHRASES.values() for phrase in each), *CARDS, "12", "3e", "Anne"]
    lines = [grammar.Words(f"{first} {chance.choice(phrases)} de pique") for first in phrases]
    for _kind, template in (*tokens._RULES, *tokens._FIRST_LABELS):
        for line in lines:
            assert bool(line.match(template)) == bool(grammar.rule(template).match(line.folded)), (template, line.text)


class LateStop:
    """Is set from its `count`th look on."""

    def __init__(self, count):
        self.count = count

    def is_set(self):
        self.count -= 1
        return self.count < 0


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        ("\n" * 10**5, 1000),
        (f"{HEAD}" + "# 12 mars 2026\n" * 300, 1000),
        (f"{PLAYERS}Anne gagne\n" * 100, 500),
        (HEAD + "1. 7♣ ?\n2. ?, ?\n", 100),
    ],
    ids=["lines", "dates", "players", "forgotten cards"],
)
def test_each_stage_of_reading_gives_way_to_a_deadline(text, looks, monkeypatch):
    monkeypatch.setattr(deadline, "GRACE_SECONDS", 0)
    with deadline.within(None, LateStop(looks)), pytest.raises(deadline.OutOfTime):
        dated_sheets(read_document(text))
