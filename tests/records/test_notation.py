"""The text notation as people type it, and what they are told when it is wrong."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chouine import ChouineError, Rules
from chouine.formats.documents import read_document
from chouine.text.languages import speaking
from tests.records.games import example

HEAD = "players: Anne, Bruno\ndealer: Bruno\nturn-up: 9♥\nhand Anne: K♠ Q♠ 10♥ 9♦ 7♣\n"
TRICKS = "1. 7♣ 8♣ / A♠\n2. 8♦ 9♦ / J♣\n3. K♠ mariage 7♠ / 10♦\n"
MOVES = ("7C", "8C", "8D", "9D", "KS+mariage", "7S")
PLAYED = example("cards-played.txt")


def refusal(text):
    with pytest.raises(ChouineError) as caught:
        read_document(text)
    return caught.value


def test_one_seats_view():
    record = read_document(HEAD + TRICKS).record
    assert (record.moves, record.draws) == (MOVES, (("AS", "JC", "10D"), ()))
    assert record.start.hands == (("KS", "QS", "10H", "9D", "7C"), ("?",) * 5)
    assert (record.start.leader, record.start.trump, record.start.names) == (0, "H", ("Anne", "Bruno"))


@pytest.mark.parametrize(
    "tricks",
    [
        "7c 8c/as\n8d 9d/jc\nks+MARRIAGE 7s/td",
        "1) 7t, 8t (pioche Ap)\n2) 8ca, 9ca (pioche Vt)\n3) Rp (mariage), 7p (pioche 10ca)",
        "pli 1 : 7 ♣ - 8 ♣ | A ♠\npli 2 : 8 ♦ - 9 ♦ | V ♣\npli 3 : R ♠ mariage - 7 ♠ | 10 ♦",
        "1\t7♣\t8♣\t/\tA♠\n2\t8♦\t9♦\t/\tJ♣\t\t\n3\tK♠\t7♠\tmariage\t/\t10♦",
        "1;7♣;8♣;/;A♠;;\n;;;\n2;8♦;9♦;/;J♣\n3;mariage K♠;7♠;/;10♦",
        "1. 7♣ / 8♣ / A♠\n2. 8♦ / 9♦ / J♣\n3. K♠ mariage / 7♠ / 10♦",
        "1. Anne 7♣, Bruno 8♣, Anne draws A♠\n2. Bruno: 8♦ Anne: 9♦ -> J♣\n3. K♠ mariage (Anne) 7♠ (bruno) / 10♦ ?",
        "1. sept de trèfle, huit de trèfle, je pioche as de pique\n2. 8♦️ 9♦️ / valet de trèfle\n"
        "3. roi de pique avec mariage, 7 de pique / dix de carreau",
        "1. 7♣\n8♣\npioche : A♠\n2. 8♦ 9♦\ndraw J♣\n3. K♠ mariage\n3. 7♠ pioche 10♦",
        "1. 7♣ 8♣ / ? A♠\n2. 8♦ 9♦ / J♣ ?\n3. K♠ mariage 7♠ / Anne 10♦",
        TRICKS + "4.\n5.\n```",
        "my draws: A♠ J♣ 10♦\n7♣ 8♣\n8♦ 9♦\nK♠ mariage 7♠",
        "1- 7♣ 8♣ / A♠\n\n\n-----\n02. 8♦   9♦ / J♣\n- 3. K♠ mariage! 7♠ / 10♦.\n\x1a",
    ],
)
def test_tricks_however_typed(tricks):
    assert read_document(HEAD + tricks).record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    "head",
    [
        "JOUEURS : Anne et Bruno\nDonneur : BRUNO\nRetourne : 9 de cœur\nMain d’Anne : Rp Dp 10co 9ca 7t\n",
        "Finale du 12 mai\n===\nDate : 12/05\nJoueurs : Anne contre Bruno\ndonne : Bruno\natout : 9♥\n"
        "Anne : R♠, D♠, 10♥, 9♦, 7♣\n",
        "Match: Anne v Bruno, 2nd\nplayers = Anne - Bruno\nleader: Anne\nturn up 9H\nAnne's hand: KS QS TH 9D 7C\n",
        "hand Anne: KS QS TH 9D 7C\ndealer: Bruno\nturnup: 9H\ntrump: hearts\nrules: Lavardin\nscore: 87-103\n",
        "players\tAnne\tBruno\nturn-up\t9H\nmy hand\tKS\tQS\tTH\t9D\t7C\n",
        "players;Anne;Bruno;;;\ndealer;opponent;;;;\nturn-up;9H;;;;\nhand;KS;QS;TH;9D;7C\npoints: 87, 103\n",
        "Deal 3: the hard one\n" + HEAD,
        "```text\nMain event: the final\nTable: 4\n" + HEAD + "Weather: as hot as ever\n",
        "Anne KS QS TH 9D 7C\ndealer Bruno\nturn-up 9H\n",
    ],
)
def test_headers_however_typed(head):
    assert read_document(head + TRICKS).record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_usual_encoding(encoding, newline):
    text = "Été\njoueurs : René, Zoé\ndonneur : Zoe\nretourne : 9 cœur\n1. 7 trèfle 8 trèfle # trop tôt\n"
    sheet = read_document(text.replace("\n", newline).encode(encoding))
    assert (sheet.record.start.names, sheet.record.moves) == (("René", "Zoé"), ("7C", "8C"))
    assert sheet.comment == "Été\n[1] trop tôt"


def test_a_bare_number_is_a_rank_or_the_tricks():
    nine = "\n".join(PLAYED.splitlines()[:11]) + "\n"
    for line, cards in (("7 D♦ V♥", ("QD", "JH")), ("7 ♥ J ♥", ("7H", "JH")), ("7 7♥ J♥", ("7H", "JH"))):
        text = re.sub(r"(?<=[0-9JQKA])C\b", "♣", nine)
        assert read_document(text + line).record.moves[-2:] == cards


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("pagat", Rules(quinte=100)),
        ("quinte 100, repeat", Rules(quinte=100, repeat=True)),
        ("Pagat, overtake = always, repeat: non", Rules(quinte=100, overtake="always")),
    ],
)
def test_rules(line, rules):
    assert read_document(f"rules: {line}\n{HEAD}").record.start.rules == rules


def test_names_that_look_like_cards():
    sheet = read_document("players: Jack, Reine\nturn-up: 9♥\n1. Reine: reine de pique, Jack jack of spades")
    assert (sheet.record.start.leader, sheet.record.moves) == (1, ("QS", "JS"))


def test_an_exchange_out_of_turn_counts_at_the_players_next_turn():
    for lines in ("1. Bruno exchanges, 7♣ 8♣", "Bruno échange le sept\n1. 7♣ 8♣", "1. exchange 7♣ 8♣"):
        assert read_document(HEAD + lines).record.moves == ("7C", "exchange", "8C")
    assert read_document(HEAD + "1. 7♣ 8♣ exchange / A♠\n2. 8♦").record.moves == ("7C", "8C", "exchange", "8D")


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        (
            PLAYED.split("JD 7H")[0] + "JD KC\nQD KD\n10D AD\n8C 8D\n7H 8S\nAH",
            "illegal_move",
            "line 17, trick 12, Bruno|follow|A♥",
        ),
        (example("deal.txt").replace("10H 10D", "10H 10S"), "illegal_move", "line 20, trick 13, Anne|trump|10♦"),
        (HEAD + "1. 8♠ 8♣", "illegal_move", "line 5, trick 1, Anne|does not hold 8♠"),
        (HEAD + "1. 7♣ 8♣ / A♠\n2. 8♣ 9♦", "illegal_move", "line 6, trick 2, Bruno|already been played"),
        (HEAD + "1. 10♥ mariage 8♣", "illegal_move", "line 5, trick 1|mariage"),
        (HEAD + "1. 7♣ 8♣ / K♠", "impossible_card", "line 5, trick 1, Anne|K♠ cannot be drawn"),
        (HEAD + "1. Bruno 8♣ Anne 7♣", "illegal_move", "line 5|turn of Anne"),
        (HEAD + "1. 7♣ 8♣\n3. 8♦ 9♦", "syntax", "line 6, trick 2|numbered 3"),
        (HEAD + "1. 7♣\n2. 8♦ 9♦", "syntax", "line 5|reply to 7♣"),
        (HEAD + "1. 7♣ 8♣ 8♦ 9♦", "syntax", "line 5|two cards"),
        (HEAD + "1. 7♣ 6♣", "unknown_card", "line 5, trick 1|6"),
        (HEAD + "1. 7♣ ?", "unknown_card", "line 5|does not tell"),
        (HEAD + "1. 7♣ 8♣\nwell played", "unknown_card", "line 6|well"),
        (HEAD + "1. 7t 8t\n2. 9C 9ca", "ambiguous", "line 6|9C"),
        (HEAD + "1. 7♣ 8♣\nAnne exchanges", "illegal_move", "line 6|stops before"),
        (
            PLAYED.replace("exchange 10S", "7S").replace("8C 8D", "8C 8D Anne exchanges"),
            "illegal_move",
            "line 16|too late",
        ),
        (PLAYED.replace("7C 10C", "7C 10C exchange"), "ambiguous", "line 7|who exchanged"),
        (PLAYED.replace("7C 10C", "7C 10C / AS"), "ambiguous", "line 7|who drew A♠"),
        (PLAYED.replace("AH 8S", "AH 8S / AS"), "syntax", "line 19|no card is drawn"),
        (PLAYED + "7H 8H", "illegal_move", "line 22|deal is over"),
        (PLAYED + "winner: Anne", "conflict", "line 22|Bruno wins, 73 to 57"),
        (PLAYED.replace("dealer: Bruno\n", ""), "ambiguous", "dealer is missing"),
        (HEAD.replace("dealer", "delaer"), "unknown_key", "line 2|dealer"),
        (HEAD.replace("dealer: Bruno", "dealer: Brunno"), "unknown_value", "line 2|Brunno"),
        (HEAD + "dealer: Anne", "duplicate_key", "line 5|contradicts"),
        (HEAD.replace("turn-up: 9♥", "trump: ♥"), "missing_key", "turn-up is missing"),
        (HEAD.replace(" 7♣", ""), "wrong_count", "line 4|not 4"),
        (HEAD.replace("10♥", "9♥"), "duplicate_card", "line 4|twice|line 3"),
        (HEAD.replace("Anne, Bruno", "Anne, Bruno, Chloé"), "wrong_count", "line 4|dealt 3 cards"),
        ("rules: pagat, repaet\n" + HEAD, "unknown_key", "line 1|repeat"),
        ("Anne KS QS TH 9D 6C\nturn-up: 9H", "unknown_card", "line 1|Anne"),
        (HEAD + "1. 6♣ 5♣", "unknown_card", "line 5, trick 1|6"),
        ("My deal\n" + example("deal.json"), "syntax", "JSON|line 1"),
        (example("deal.json").replace("10H 10D", "10H 10S"), "illegal_move", "moves[25]|trick 13|must trump"),
        ("", "empty", "no deal"),
        ("Dear diary", "syntax", "no deal"),
    ],
)
def test_an_error_names_the_line_the_trick_and_the_rule(text, code, words):
    error = refusal(text)
    assert error.code == code
    assert [word for word in words.split("|") if word not in str(error)] == [], str(error)


def test_words_around_a_record_are_not_taken_for_moves():
    assert read_document(PLAYED + "Bruno wins 73 to 57").record == read_document(PLAYED).record
    assert read_document(f"```json\n{example('deal.json')}```") == read_document(example("deal.json"))


def test_errors_speak_french():
    with speaking("fr"):
        assert re.match(r"ligne 5, pli 1, Anne\s: le coup D♦", str(refusal(HEAD + "1. D♦ 8♣")))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_a_damaged_text_is_read_or_refused_and_never_crashes(data):
    pieces = re.split(r"(\s+)", example(data.draw(st.sampled_from(["deal.txt", "ma-main.txt", "match.txt"]))))
    extras = ["", "\n", "exchange", "chouine", "quinte", "/", "?", "(", "#", ":", "belle", "draws:", "played:", "²"]
    for _change in range(data.draw(st.integers(1, 3))):
        pieces[data.draw(st.integers(0, len(pieces) - 1))] = data.draw(st.sampled_from(extras + pieces))
    try:
        assert read_document("".join(pieces)).to_json()["format"] == 1
    except ChouineError as error:
        assert error.message


@pytest.mark.parametrize(
    ("trick", "moves"),
    [
        ("K♠ mariage à pique", ("KS+mariage",)),
        ("K♠ mariage de pique, 7♠", ("KS+mariage", "7S")),
        ("marriage in spades K♠ 7♠", ("KS+mariage", "7S")),
        ("K♠ mariage A♠", ("KS+mariage", "AS")),
    ],
)
def test_the_suit_of_an_announcement_is_not_a_card(trick, moves):
    assert read_document(HEAD + trick).record.moves == moves


def test_the_suit_of_an_announcement_is_checked():
    assert "beside the card" in refusal(HEAD + "K♠ mariage à cœur 7♠").message


@pytest.mark.parametrize(
    "line", ["règles pagat", "Règle de Pagat", "quinte : 100", "Quinte à 100", "règles quinte 100"]
)
def test_rules_are_not_taken_for_a_comment(line):
    assert read_document(f"{HEAD}{line}\n{TRICKS}").end.rules == Rules(quinte=100)


def test_a_town_in_the_title_is_not_a_rule():
    assert read_document(f"Mondoubleau\n{HEAD}{TRICKS}").end.rules == Rules()


@pytest.mark.parametrize("players", ["Bruno, moi", "Bruno, Anne (moi)", "adversaire, Anne"])
@pytest.mark.parametrize("label", ["ma main", "main"])
def test_my_hand_is_mine_when_i_am_named_second(players, label):
    start = read_document(f"joueurs : {players}\ndonneur : lui\nretourne : 9♥\n{label} : K♠ Q♠ 10♥ 9♦ 7♣").end
    assert (start.leader, start.hands) == (1, (("?",) * 5, ("KS", "QS", "10H", "9D", "7C")))
