"""The table's own words, in both languages: each is read right, or refused or warned about on its line."""

import pytest

from chouine import ChouineError, Position, Rules
from chouine.formats.documents import read_document
from chouine.protocol import dispatch
from chouine.text.languages import speaking
from tests.records import slips
from tests.records.games import example
from tests.records.reading import CARDS, HEAD, PLAYERS, TRICKS, UNSEEN, assert_says, complaint, quietly

TRUMPS = f"{PLAYERS}donneur : Bruno\nretourne : R♥\nma main : D♥ 7♥ 10♠ 9♦ 7♣\n"
WHOLE = example("ma-main.txt")
ANNE, BRUNO = read_document(WHOLE).end.points


def lines_at_fault(text):
    with pytest.raises(ChouineError) as caught:
        read_document(text)
    return [fault["line"] for fault in caught.value.to_json()["errors"]]


@pytest.mark.parametrize(
    "tricks",
    [
        "1. 7♣ 8♣\n/ A♠\n2. 8♦ 9♦ /\nV♣\n3. R♠\nmariage 7♠\n/ 10♦",
        "1.\n7♣\n8♣ / A♠\n2. 8♦\n9♦ je tire\nV♣\n3. R♠ mariage\n7♠ / 10♦",
        "1. 7♣ 8♣ / A♠ 2. 8♦ 9♦ / V♣ 3. R♠ mariage 7♠ / 10♦",
        "7♣ 8♣ / A♠ ; 8♦ 9♦ / V♣ ; R♠ (20) 7♠ / 10♦",
        "7♣ 8♣ / A♠  8♦ 9♦ / V♣\nR♠+20 7♠ / 10♦",
        "1er pli : 7♣ 8♣ / A♠\n2ème pli : 8♦ 9♦ / V♣\n3e pli, R♠ vingt 7♠ / 10♦",
        "Premier pli : 7♣ 8♣ / A♠. Deuxième pli : 8♦ 9♦ / V♣\nTroisième levée : R♠ 20 de pique, 7♠ / 10♦",
        "1st trick: 7♣ 8♣ / A♠\nsecond trick 8♦ 9♦ / J♣\n(3) K♠ marriage for 20, 7♠ / 10♦",
        "1. 7♣?! 8♣? / A♠\n2. 8♦!! 9♦?? / V♣!\n3. R♠ mariage ! 7♠ ? / 10♦",
        "{ouverture\nprudente}\n1. 7♣ {bof} 8♣ / A♠\n{note: ici ?}\n2. 8♦ 9♦ / V♣\n3. R♠ mariage (20 pts) 7♠ / 10♦",
        "1. je joue le 7 de trèfle, il met le 8 de trèfle, je tire l'as de pique\n"
        "2. Bruno entame 8 de carreau, je prends du 9, je pioche le valet de trèfle\n"
        "3. j'annonce vingt à pique avec le roi de pique, il fournit le 7 de pique. Je tire 10 carreau",
        "1. I lead 7♣, he takes it with 8♣, I draw A♠\n2. He plays 8♦, I play 9♦ and pick up J♣\n"
        "3. K♠ (twenty), 7♠, I drew 10♦",
        "1. 7♣ - 8♣, pli pour Bruno / A♠\n2. 8♦ - 9♦, pour moi, je tire V♣\n3. R♠ mariage-pic - 7♠ Anne gagne / 10♦",
        "> 1. 7♣ 8♣ / A♠\n> 2. 8♦ 9♦ / V♣\n> 3. R♠ mariage|pique 7♠ / 10♦",
        "1. 7♣ 8♣ (A♠)\n2. 8♦ 9♦ (je tire V♣)\n3. R♠ (mariage à pique, 20) 7♠ [10♦]",
        "1. 7♣ 8♣ / A♠\n2. 8♦ 9♦ / V♣\n3. R♠ mariage a pique 7♠ / 10♦",
        "1. 7♣ 8♣ / A♠\n2. 8♦ 9♦ / V♣\n3. Anne R♠, Bruno 7♠, Anne annonce mariage / 10♦",
        "1. 7♣ (trop timide), il met le 8 / A♠\n2. 8♦ 9♦ / V♣ (enfin !)\n3. vingt de pique avec le roi, 7♠ / 10♦",
        "| 1 | 7♣ | 8♣ | A♠ |\n| 2 | 8♦ | 9♦ | V♣ |\n| 3 | R♠ 20 | 7♠ | 10♦ |",
    ],
)
def test_the_same_three_tricks(tricks):
    assert quietly(HEAD + tricks).record == quietly(HEAD + TRICKS).record


@pytest.mark.parametrize(
    "head",
    [
        f"Anne contre Bruno\nBruno donne\n{CARDS}",
        f"Anne vs. Bruno, Bruno deals\n{CARDS}",
        f"Finale : Anne contre Bruno (c'est Bruno qui donne)\n{CARDS}",
        f"Mardi 14, Anne contre Bruno\nÀ Bruno de donner.\n{CARDS}",
        f"Match : Anne contre Bruno, le 14 mai\nBruno donne\n{CARDS}",
        f"Anne - Bruno\nDonne : Bruno\n{CARDS}",
        f"{PLAYERS}Bruno donne et retourne le 9♥\nmain de départ : R♠ D♠ 10 d'atout 9♦ 7♣\n",
        f"{PLAYERS}Anne commence\n{CARDS}",
        f"{PLAYERS}j'entame\nla retourne est le 9 de cœur\nj'ai R♠, D♠, 10♥, 9♦ et 7♣\n",
        f"{PLAYERS}donneur : Bruno, retourne : 9♥\nmon jeu : roi dame de pique, 10 cœur, 9 carreau, 7 trèfle\n",
        f"{PLAYERS}Bruno a donné\natout : cœur\nretourne : 9\nmes cartes : ♠ R D ♥ 10 ♦ 9 ♣ 7\n",
        f"{PLAYERS}donneur :\nBruno\nretourne :\n9♥\nma main : R♠ D♠\n10♥ 9♦ 7♣\n",
        f"{PLAYERS}donneur : ?\nrègles : ?\n{CARDS}main Bruno : ?\ntalon : ??\npioches Bruno : ?\nscore : ?\n",
        "Lavardin contre Montoire\nmain Anne : R♠ D♠ 10♥ 9♦ 7♣\ndonneur : Bruno\nretourne : 9♥\n# fin\n",
    ],
)
def test_the_same_headers(head):
    assert read_document(head + TRICKS).record == quietly(HEAD + TRICKS).record


@pytest.mark.parametrize(
    ("head", "trick", "moves"),
    [
        (HEAD, "7♣ coupé du 8", "7C 8H"),
        (HEAD, "7♣, il coupe avec le 8 de cœur", "7C 8H"),
        (HEAD, "7♣ trumped with the 8", "7C 8H"),
        (HEAD, "10 d'atout - valet d’atout", "10H JH"),
        (HEAD, "10 of trumps, ace of trumps", "10H AH"),
        (TRUMPS, "j'échange le 7, R♥ (40) 7♠", "exchange KH+mariage 7S"),
        (TRUMPS, "j'échange le 7 d'atout contre le roi de cœur, dame d'atout mariage", "exchange QH+mariage"),
        (TRUMPS, "j'échange le 7♥, 7♣ 8♣", "exchange 7C 8C"),
        (TRUMPS, "échange 7♣ 8♣", "exchange 7C 8C"),
        (TRUMPS, "je prends la retourne, R♥ quarante d'atout, 7♠", "exchange KH+mariage 7S"),
        (TRUMPS, "I swap the seven for the turn-up, K♥ marriage in trumps (forty)", "exchange KH+mariage"),
        (TRUMPS, "échange R♥ mariage quarante 7♠", "exchange KH+mariage 7S"),
        (UNSEEN, "V♠ trente, V♥ soixante", "JS+tierce JH+tierce"),
        (UNSEEN, "A♠ (40) A♥ quatre-vingts", "AS+quarteron AH+quarteron"),
        (UNSEEN, "R♠ quarante 10♦ (50)", "KS+quarteron 10D+quinte"),
        (UNSEEN, "R♠ (20), mariage D♦", "KS+mariage QD+mariage"),
        (UNSEEN, "R♠ - mariage D♦", "KS QD+mariage"),
        (f"règles : pagat\n{UNSEEN}", "10♦ cent, 7♦", "10D+quinte 7D"),
    ],
)
def test_moves_in_words(head, trick, moves):
    assert quietly(f"{head}1. {trick}").record.moves == tuple(moves.split())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD + "1. 7♣+mariage R♦", "line 5|Anne|mariage"),
        (HEAD + "1. 7♣ mariage, R♦", "line 5|Anne|mariage"),
        (HEAD + "1. 7♣ (20) R♦", "line 5|20|7♣"),
        (HEAD + "1. 7♣ mariage R♦", "line 5|mariage|K♦"),
        (HEAD + "1. R♠ 7♠+mariage", "line 5|Bruno|mariage"),
        (HEAD + "1. Anne R♠, Bruno 7♠ mariage", "line 5|Bruno|mariage"),
        (HEAD + "1. R♠ quarante 7♠", "line 5|quarteron"),
        (HEAD + "1. R♠ mariage d'atout 7♠", "line 5|mariage d'atout"),
        (HEAD + "1. R♠ vingt de cœur 7♠", "line 5|vingt de cœur"),
        (TRUMPS + "1. échange R♥ (20) 7♠", "line 5|20|40"),
        (TRUMPS + "1. j'échange le 7♣, R♥ 7♠", "line 5|7♥ for K♥"),
        (UNSEEN + "1. R♥ quarante 7♠", "line 4|quarteron|mariage"),
        (HEAD + "7♣, 8♣, A♠, 8♦", "line 5|two cards"),
        (TRUMPS + "1. 7♣ échange 8♣\n2. 8♦ 9♦", "line 5|made by Anne"),
        (UNSEEN + "1. R♦, D♠ mariage, mariage", "line 4|K♦"),
        (PLAYERS + "partie : 3\ngagnant : Anne", "line 2|comment"),
        (HEAD.replace("D♠ 10♥", "D 10♥"), "line 4|D 10♥"),
        (HEAD + "1. R♠ mariage mariage D♦", "line 5|Q♦"),
        (HEAD + "1. 7♣ 8♣ / An", "line 5|An"),
        (f"{PLAYERS}gagnant : Anne\n2\n{CARDS}", "line 3|comment"),
        (HEAD + "1. 7♣ coupé", "line 5|reply to 7♣"),
        (HEAD + "1. 7♣ 8♣, je tire le 10", "line 5|le 10"),
        (HEAD + "1. 7♣ R♦ (2)", "line 5|2"),
        (HEAD + "1. 7♣ R♦ (mariag)", "line 5|mariag"),
        (HEAD + "1. 7♣ coupé 8♠", "line 5|not trumped"),
        (HEAD + "1. 7♣ 8♣, pour moi", "line 5|Bruno wins this trick"),
        (HEAD + "1. 7♣ 8♣\nA♠", "line 6"),
        (HEAD + "1. 7♣ 8♣ / A♠\n2. 8♦ / V♣", "line 6|reply to 8♦"),
        (HEAD + "1. 7♣, je tire A♠", "line 5|reply to 7♣"),
        (HEAD + "7x 8x\n9♦ 8♦", "line 5|7x|8x"),
        (HEAD + "spet de trèfle uit de trèfle\n9♦ 8♦", "line 5|spet"),
        (HEAD + "1. 7♣ 8♣ {bof\n2. 8♦ 9♦", "line 5|brace"),
        (f"{PLAYERS}Brunno donne\n{CARDS}{TRICKS}", "line 2|Brunno"),
        (f"{PLAYERS}regels pagat\n{CARDS}{TRICKS}", "line 2|pagat"),
        (WHOLE + f"score : {ANNE} à {BRUNO + 1}", f"line 23|{ANNE} to {BRUNO}"),
        (WHOLE + f"points : {ANNE}, {BRUNO + 1}", f"line 23|{ANNE} to {BRUNO}"),
        (WHOLE + f"Bruno {ANNE}, Anne {BRUNO}", "line 23|Anne wins"),
        (WHOLE + "Bruno gagne", "line 23|Anne wins"),
        (WHOLE + "j'ai perdu", "line 23|Anne wins"),
        (WHOLE + "résultat : nul", "line 23|Anne wins"),
        (WHOLE + "Bruno est le plus fort, il gagne largement", "line 23|comment"),
        (WHOLE.replace("R♦ 10♣", "R♦ 10♣, dix de der pour Bruno"), "line 22|Anne wins this trick"),
        (example("match.txt") + "Bruno wins the match", "does not fit|Anne wins the match"),
        (example("match.txt") + "score: 3-2", "does not fit|3–1"),
    ],
)
def test_what_is_doubtful_or_wrong_is_said(text, words):
    assert_says(text, words)


@pytest.mark.parametrize(
    "ending",
    [
        f"score : {ANNE} à {BRUNO}",
        f"{ANNE}-{BRUNO}",
        f"Bruno {BRUNO}, Anne {ANNE}",
        f"Résultat : {ANNE} à {BRUNO} pour moi",
        f"gagnant : Anne ({ANNE} points contre {BRUNO})",
        f"Anne bat Bruno {ANNE} à {BRUNO}\ngagnant : Anne",
        f"Bruno loses {BRUNO} to {ANNE}",
        "J'ai gagné !",
        "Belle partie !",
    ],
)
def test_a_right_result_passes(ending):
    assert quietly(WHOLE + ending).record == read_document(WHOLE).record


@pytest.mark.parametrize(
    ("line", "parties", "manches"),
    [
        ("En trois points", 3, 1),
        ("Finale en 4 parties gagnantes, chez Momo", 4, 1),
        ("Anne contre Bruno, en trois points", 3, 1),
        ("match : en deux manches gagnantes de trois points", 3, 2),
        ("first to three", 3, 1),
        ("best of 7", 4, 1),
        ("parties : trois", 3, 1),
        ("règles : pagat, en 3 points", 3, 1),
    ],
)
def test_the_length_of_a_match(line, parties, manches):
    match = quietly(f"{PLAYERS}{line}\nPartie 1\nBruno donne\nAnne gagne\nPartie 2 : gagnée par Bruno")
    assert (match.parties, match.manches, match.standing().scores) == (parties, manches, ((1, 1),))


@pytest.mark.parametrize("ending", ["Bruno abandonne", "4. 9♣, Bruno resigns", "4. 10♥\nabandon", "abandon de Bruno"])
def test_a_conceded_deal_counts(ending):
    ending = ending.replace("9♣", "A♠")
    match = quietly(f"{PLAYERS}Partie 1\ndonneur : Bruno\n{CARDS}{TRICKS}{ending}\nPartie 2\nAnne 60, Bruno 110")
    assert [deal.winner for deal in match.deals] == [0, 1]


@pytest.mark.parametrize("result", ["Victoire de Anne", "gagnant : Anne", "Anne gagne 3 à 1", "score : 3-1"])
def test_the_result_of_a_match_is_not_one_more_deal(result):
    match = example("match.txt")
    texts = [match.replace("Deal 1", f"{result}\nDeal 1"), *[match + result] * (not result.startswith("gagnant"))]
    assert [quietly(text).standing().scores for text in texts] == [((3, 1),)] * len(texts)


@pytest.mark.parametrize(
    "title", ["Finale en trois points", "My best game, won by 10 points", "2e manche", "Anne gagne"]
)
def test_a_title_stays_a_title(title):
    sheet = read_document(f"{title}\n{HEAD}{TRICKS}")
    assert (sheet.comment, sheet.record) == (title, read_document(HEAD + TRICKS).record)
    assert read_document(f"{title}\n{example('match.txt')}").comment.startswith(title)


def test_forgotten_cards_are_worked_out():
    forgetful = WHOLE.replace("4. 9♥ 7♠", "4. 9♥ ?").replace("7. D♣ A♣", "7. ? A♣").replace("15. 10♦", "15. ?")
    sheet = read_document(forgetful)
    assert sheet.record == read_document(WHOLE).record
    assert [warning.partition(": ")[2][:15] for warning in sheet.warnings] == [
        f"? is read as {card}" for card in ("7♠", "Q♣", "10")
    ]


def test_forgotten_cards_that_could_change_places_are_not_guessed():
    forgetful = WHOLE.replace("4. 9♥ 7♠", "4. 9♥ ?").replace("8♦ 9♠", "8♦ ?")
    assert lines_at_fault(forgetful) == [10]
    assert len(read_document(forgetful, lenient=True).record.moves) == 7
    assert read_document(forgetful.replace("9♥ ?", "9♥ 7♠")).record == read_document(WHOLE).record


def test_a_deal_of_forgotten_cards_is_given_up():
    assert lines_at_fault(UNSEEN + "? ?\n" * 3) == [4]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("hand", ["", "main Bruno : A♥ 10♥ R♥ D♥ V♥\n"])
@pytest.mark.parametrize("trick", ["chouine à pique, chouine d'atout", "Anne chouine\nBruno chouine à cœur"])
def test_two_chouines_in_one_trick(trick, hand, language):
    first = dispatch("parse", {"text": f"{UNSEEN}ma main : A♠ 10♠ R♠ D♠ V♠\n{hand}1. {trick}", "lang": language})
    assert first["winner"] == Position.parse(first["record"]).winner == 1
    assert dispatch("parse", {"text": first["text"]})["record"] == first["record"]
    assert dispatch("review", {"position": first["record"], "limit": {"samples": 2}})["winner"] == 1


@pytest.mark.parametrize("between", [";", " /", " vs"])
def test_surnames_first(between):
    assert quietly(f"players: Dupont, Anne{between} Martin, Bruno\n{CARDS}").end.names == (
        "Dupont, Anne",
        "Martin, Bruno",
    )


def test_the_first_of_two_plain_chouines_wins():
    assert quietly(f"{UNSEEN}1. chouine à pique, chouine à trèfle").end.winner == 0
    assert "suit of each" in complaint(f"{UNSEEN}1. chouine, chouine")


def test_every_error_comes_at_once_on_its_own_line():
    text = WHOLE.replace("ma main : 10♠", "ma main : 11♠").replace("D♠ R♠ /", "D♠ /").replace("8♠ 7♥", "8♠ 7X")
    assert lines_at_fault(text.replace("14. 10♥ 7♦", "14. 10♥ 9♣").replace("\n12.", "\n21.")) == [5, 8, 12, 18, 20]
    assert lines_at_fault(WHOLE.replace("8♠ 7♥", "8♠ 7X").replace("D♦ mariage", "D♦ mariage (20)")) == [12, 15]
    match = example("match.txt").replace("2. Q♣ 7♣", "2. Q♣ 7♦").replace("4. K♦ 8♣", "4. K♦ 8♥")
    assert lines_at_fault(match) == [13, 40]


def test_the_first_error_keeps_the_released_fields():
    with pytest.raises(ChouineError) as caught:
        read_document(HEAD + "1. 7X 8♣\n3. 8♦ 9♦")
    error = caught.value.to_json()
    assert (error["code"], error["field"]) == ("unknown_card", None)
    assert error["message"].splitlines() == [fault["message"] for fault in error["errors"]]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    "text",
    [
        UNSEEN + "1. R♠ mariage 7♠\n2. D♠ mariage",
        HEAD + "talon : " + " ".join(["7♠", "8♠", *"?" * 19]) + "\n1. 7♣ 8♣ / A♠",
        HEAD + "chouine gagnée par : Anne",
        HEAD + "annonces Anne : mariage ♦",
        HEAD + "atout : ♠",
        HEAD.replace("10♥", "R♠"),
    ],
)
def test_messages_speak_as_the_reader_does(text, language):
    with speaking(language):
        said = complaint(text)
    jargon = ["seat", "joueur 0", "joueur 1", "KS", "QS", "7S", "8S", "KD", ":S", "[", "turn_up", " S", "K♠" * 9]
    assert said
    assert [word for word in jargon + ["K♠", "Q♠"] * (language == "fr") if word in said] == [], said


def test_the_option_of_a_reply_that_fixes_trumps():
    text = "règles : mondoubleau, reply_fixes_trumps\ndonneur : joueur 2\n1. A♠ R♥ (20)\n2. 7 d'atout"
    parsed = dispatch("parse", {"text": text})
    assert (parsed["record"]["moves"], parsed["position"]["leader"]) == (["AS", "KH+mariage", "7H"], 1)
    assert read_document(parsed["text"]).end.rules == Rules(variant="mondoubleau", reply_fixes_trumps=True)


@pytest.mark.parametrize("seeds", [range(8), range(8, 16)])
def test_one_slip_is_never_misread(seeds):
    verdicts, misread = slips.run(seeds, 10)
    assert misread == []
    assert verdicts["refused"]
    assert verdicts["same"]
