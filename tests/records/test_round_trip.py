"""Whatever JSON can say, the text says too, and hindsight names only the cards that were really there."""

import re

import pytest

from chouine import Rules
from chouine.formats.documents import read_document
from chouine.formats.json.record import read_record
from chouine.game.hindsight import with_hindsight
from chouine.protocol import dispatch
from tests.records.games import EXAMPLES, draws_of, example, from_move, random_game, seen_by

RULES = [Rules(), Rules(quinte=100), Rules(variant="mondoubleau"), Rules(overtake="always", repeat=True, quinte=100)]
LANGUAGES = ("en", "fr")


def round_trip(document, language):
    first = dispatch("parse", {"position": document, "lang": language})
    second = dispatch("parse", {"text": first["text"], "lang": language})
    assert second["record"] == first["record"], first["text"]
    assert second["text"] == first["text"]
    return first


@pytest.mark.parametrize("seed", range(16))
def test_every_kind_of_record_comes_back_the_same(seed):
    game = random_game(seed, rules=RULES[seed % 4], leader=seed // 4 % 2, length=None if seed % 3 else 2 * seed + 1)
    if seed % 5:
        game["names"] = ["Anne-Marie", "Jean de La Fontaine"]
    language = LANGUAGES[seed // 8]
    assert round_trip(game, language)["record"] == game
    for seats in ((), (0,), (1,), (0, 1)):
        assert round_trip(seen_by(game, *seats), language)["record"]["moves"] == game["moves"]
    for index in range(1, len(game["moves"]) + 1, 4):
        assert round_trip(from_move(game, index), language)["record"] == from_move(game, index)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "names",
    [
        ["Dupont, Anne", 'Bruno "le chat" #1'],
        ["Anne", "Anne"],
        ["René", "rene"],
        ["", "Bruno"],
        ["Jack", "Reine"],
        ["As", "A"],
        ["Opponent", "Me"],
        ["Player 2", "Player 1"],
        ["Joueur 2", "x"],
        ["2", "1"],
        ["Nobody", "Personne"],
        ["De Gaulle", "D'Artagnan"],
        ["Anne et Paul", "Exchange"],
        ["a\nb\x1b[31m", "<b>\u2028王"],
        ["Main", "Talon"],
    ],
)
def test_any_names_come_back(names, language):
    game = random_game(3)
    game = seen_by(game | {"moves": game["moves"][: game["moves"].index("exchange") + 1]}) | {"names": names}
    assert round_trip(game, language)["record"]["names"] == names
    deals = [{"leader": 0, "winner": 0}, {"winner": None}, {"winner": 1}]
    record = round_trip({"names": names, "deals": deals}, language)["record"]
    assert [deal["winner"] for deal in record["deals"]] == [0, None, 1]


def test_comments_come_back_with_their_tricks():
    game = random_game(1, length=6) | {"comment": "Finale # 2\n[9] not played\n[2] too soon?\n[2] turn-up: 7H"}
    parsed = round_trip(game, "en")
    assert parsed["record"]["comment"] == game["comment"]
    assert next(line for line in parsed["text"].splitlines() if line.startswith(" 2.")).endswith("# too soon?")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ["deal.txt", "deal.json", "ma-main.txt", "cards-played.txt", "match.txt"])
def test_the_examples_come_back(name, language):
    assert round_trip(example(name), language)["warnings"] == []


def test_the_two_forms_of_the_example_are_one_deal():
    assert read_document(example("deal.txt")).record == read_document(example("deal.json")).record


@pytest.mark.parametrize("seed", range(24))
def test_hindsight_is_never_wrong_and_knows_the_endgame(seed):
    game = random_game(seed, rules=RULES[seed % 4], length=None if seed % 3 else 8 + seed)
    truth = read_record(game).positions()
    forgetful = seen_by(game, 0, 1)
    forgetful["draws"][0][seed % 4] = "?"
    for noted in (seen_by(game), seen_by(game, 0), seen_by(game, 1), forgetful):
        for real, told in zip(truth, with_hindsight(read_document(noted)), strict=True):
            for seat in (0, 1):
                assert len(told.hands[seat]) == len(real.hands[seat])
                assert set(told.hands[seat]) - {"?"} <= set(real.hands[seat])
            assert all(card in ("?", true) for card, true in zip(told.talon, real.talon, strict=True))
            if not real.to_draw and not any(truth[-1].hands):
                assert told.hands == real.hands


def test_the_draws_of_both_seats_give_the_talon():
    game = random_game(2)
    assert with_hindsight(read_document(seen_by(game, 0, 1)))[0].talon == tuple(game["talon"])


def test_a_forgotten_draw_is_known_once_it_is_played():
    game = random_game(2)
    noted = seen_by(game, 0)
    played = [move.partition("+")[0] for move in game["moves"]]
    number = next(number for number, card in enumerate(draws_of(game)[0]) if card in played[: 2 * number + 8])
    noted["draws"][0][number] = "?"
    hands = [position.hands[0] for position in with_hindsight(read_document(noted))]
    assert hands == [position.hands[0] for position in read_record(game).positions()]


def test_the_records_in_the_manual_are_right():
    pages = (EXAMPLES.parent / "docs" / name for name in ("notation.md", "joueurs.md"))
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    english, match, french = map(read_document, re.findall(r"```text\n(.*?)```", manual, re.DOTALL))
    assert english.record == french.record
    assert (match.standing().scores, match.next_dealer) == (((1, 0),), 0)
