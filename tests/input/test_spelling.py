import unicodedata

import pytest

from chouine import AmbiguousInputError, Position
from chouine.game.cards import DECK
from chouine.game.spelling import Speller, read_card, read_move
from tests.input.samples import ENDGAME, VIEW, refusal

FRENCH_RANKS = {"J": "V", "Q": "D", "K": "R"}
RANK_WORDS = {"7": "sept", "8": "huit", "9": "neuf", "J": "valet", "Q": "dame", "K": "roi", "10": "dix", "A": "as"}
ENGLISH_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
FRENCH_SUITS = {"S": "p", "H": "co", "D": "ca", "C": "t"}
SUIT_WORDS = {"S": "pique", "H": "cœur", "D": "carreau", "C": "trèfle"}
ENGLISH_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
STYLES = {
    "lower case": lambda rank, suit: (rank + suit).lower(),
    "stray spaces": lambda rank, suit: f" {rank}\u00a0{suit} ",
    "T and 1": lambda rank, suit: {"10": "T", "A": "1"}.get(rank, rank) + suit,
    "symbols": lambda rank, suit: rank + SYMBOLS[suit],
    "emoji": lambda rank, suit: rank + SYMBOLS[suit] + "\ufe0f",
    "symbol first": lambda rank, suit: SYMBOLS[suit] + rank,
    "French letters": lambda rank, suit: FRENCH_RANKS.get(rank, rank) + FRENCH_SUITS[suit],
    "French capitals": lambda rank, suit: (FRENCH_RANKS.get(rank, rank) + FRENCH_SUITS[suit]).upper(),
    "French words": lambda rank, suit: f"{RANK_WORDS[rank]} de {SUIT_WORDS[suit]}",
    "shouted": lambda rank, suit: f"{RANK_WORDS[rank]} de {SUIT_WORDS[suit]}".upper(),
    "decomposed": lambda rank, suit: unicodedata.normalize("NFD", f"{RANK_WORDS[rank]}-{SUIT_WORDS[suit]}"),
    "English words": lambda rank, suit: f"{ENGLISH_RANKS.get(rank, rank)}_{ENGLISH_SUITS[suit]}",
    "of": lambda rank, suit: f"{ENGLISH_RANKS.get(rank, rank)} of {ENGLISH_SUITS[suit]}".title(),
}


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_the_whole_deck_in_each_style(style):
    spelled = [style(card[:-1], card[-1]) for card in DECK]
    for value in (spelled, " ".join(spelled), ", ".join(spelled)):
        speller = Speller()
        assert speller.cards(value, "played") == DECK
        speller.finish()


@pytest.mark.parametrize(
    ("spelled", "card"),
    [
        ("dame-pic", "QS"),
        ("roi de coeur", "KH"),
        ("❤️A", "AH"),
        ("🂭", "QS"),
        ("🃚", "10C"),
        ("ＫＳ", "KS"),
        ("K\u200bS", "KS"),
        ("DD", "QD"),
        ("TT", "10C"),
        ({"s": "coeur", "r": "D"}, "QH"),
        ({"suit": "H", "rank": "10"}, "10H"),
        ({"suit": "clubs", "rank": 7, "id": 24}, "7C"),
        ({"suit": "hearts", "rank": {"name": "ace", "value": 11}, "id": "ace_hearts"}, "AH"),
        ({"suit": {"name": "spades", "symbol": "♠"}, "rank": {"name": "king", "value": 4}}, "KS"),
        ({"couleur": "pic", "valeur": "dame", "points": 3}, "QS"),
    ],
)
def test_other_cards(spelled, card):
    assert read_card(spelled) == card


@pytest.mark.parametrize(
    "spelled", ["6S", "K", "S", "", "KS QS", "KSQS", "11H", "joker", "?", "KS+mariage", 7, None, ["KS"], {"s": "H"}]
)
def test_what_is_not_one_card(spelled):
    assert refusal(spelled, read_card).code == "unknown_card"


@pytest.mark.parametrize(
    ("spelled", "move"),
    [
        ("ks + Marriage", "KS+mariage"),
        ("R♥ (tierce)", "KH+tierce"),
        ("as de pique quarante", "AS+quarteron"),
        ("10t+cinquante", "10C+quinte"),
        ("mariage Dp", "QS+mariage"),
        ("roi-pic mariage-pic", "KS+mariage"),
        ("dame-trefle+tierce|trèfle", "QC+tierce"),
        ("KS+mariage:S", "KS+mariage"),
        ("roi de cœur, mariage à cœur", "KH+mariage"),
        ("Échange", "exchange"),
        (" CHOUINE ", "chouine"),
        ({"s": "pique", "r": "R"}, "KS"),
    ],
)
def test_moves(spelled, move):
    assert read_move(spelled) == move


@pytest.mark.parametrize("spelled", ["KS+", "KS+40", "KS+chouine", "mariage", "KS+mariage+tierce", "KS QS", "?", 3])
def test_what_is_not_one_move(spelled):
    assert refusal(spelled, read_move).code == "unknown_move"


def test_an_apps_announcement_is_in_the_suit_of_its_card():
    assert refusal("roi-pic mariage-coeur", read_move).code == "conflict"
    assert Speller().moves("roi-pic mariage|pique 8-trefle", "moves") == ("KS+mariage", "8C")
    assert Speller().announcements("mariage|pique, tierce-coeur|quinte", "it") == ("mariage:S", "tierce:H", "quinte")


@pytest.mark.parametrize("moves", [["mariage-pic", "roi-pic", "as-pic"], ["roi-pic", "mariage|pique", "as-pic"]])
def test_an_announcement_listed_apart_from_its_card(moves):
    assert Position.parse(ENDGAME | {"moves": moves}) == Position.parse(ENDGAME | {"moves": "KS+mariage AS"})
    assert refusal(ENDGAME | {"moves": ["7-trefle", "mariage-pic"]}).field == "moves[1]"


def test_a_rank_is_never_taken_from_its_points():
    assert refusal({"suit": "hearts", "rank": {"value": 10}}, read_card).code == "unknown_card"


def test_moves_in_one_string():
    assert Speller().moves("échange Rco + mariage, 7p as de trèfle", "moves") == ("exchange", "KH+mariage", "7S", "AC")


@pytest.mark.parametrize(
    "spelled", ["Marriage:c", "mariage à trèfle", "mariage ♣", " mariage : clubs", "mariage-trefle", "mariage|trèfle"]
)
def test_announcements(spelled):
    assert Position.parse(VIEW | {"announced": [[spelled], "mariage:H"]}) == Position.parse(VIEW)


@pytest.mark.parametrize(
    "change",
    [
        {"trump": "co"},
        {"moves": ["Rp"]},
        {"hands": ["KS QS 10H AD 7C", "AS 9H VH 10D QC"]},
        {"hands": ["KS QS 10H AD 7♣", "AS 9H JH 10D dame c"]},
        {"hands": ["Rp Dp 10co Aca 7t", "Ap 9co Vco 10ca Dt"], "trump": "C"},
        {"hands": ["Rp Dp 10co Aca 7t", "Ap 9co Vco 10ca Dt"], "announced": [[], ["mariage:C"]]},
    ],
)
def test_the_suit_c_is_ambiguous_beside_any_french_letter(change):
    error = refusal(ENDGAME | change)
    assert isinstance(error, AmbiguousInputError)
    assert error.code == "ambiguous"


def test_french_words_leave_c_to_mean_clubs():
    assert Position.parse(ENDGAME | {"trump": "cœur", "comment": "Rp"}) == Position.parse(ENDGAME)


def test_ambiguity_is_reported_before_the_duplicate_that_it_causes():
    assert refusal(ENDGAME | {"hands": ["Rp Dp 10C Aca 7t", "Ap 9co Vco 10t Dt"]}).code == "ambiguous"


def test_as_is_a_card_or_a_rank_as_the_rest_of_the_hand_demands():
    assert Speller().cards("AS D♣ AS ♥", "hand") == ("AS", "QC", "AH")


def test_a_hand_that_can_be_split_two_ways():
    assert refusal("AS ♥ AS", lambda text: Speller().cards(text, "hand")).code == "ambiguous"
