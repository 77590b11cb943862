"""Lines that name the players, with dates, places and remarks around them."""

import pytest

from chouine.formats.documents import read_document
from chouine.protocol import dispatch
from tests.records.reading import CARDS, HEAD, TRICKS, assert_says, quietly

NAMES = ("Anne", "Bruno", "Chloé", "Denis")


@pytest.mark.parametrize(
    "line",
    [
        *("joueurs : Anne (moi), Bruno", "joueurs : Anne, Bruno.", "players: Anne (me) and Bruno (the champion)"),
        *("joueurs : Anne (Lavardin), Bruno (Montoire)", "joueurs : Anne, Bruno (à Lavardin, chez Momo)"),
        *("joueurs : Anne, Bruno, à Lavardin", "joueurs : Anne et Bruno, chez Momo", "joueurs : Anne, Bruno - finale"),
        *(
            "joueurs : Anne, et Bruno !",
            "2 joueurs : Anne, Bruno",
            "Les joueurs : Anne & Bruno",
            "Joueurs : Anne + Bruno",
        ),
        *("participants : Anne, Bruno", "joueurs : 2\nnoms : Anne, Bruno", "joueurs : 1. Anne 2. Bruno"),
        *("Joueur 1 : Anne\nJoueur 2 : Bruno", "Player 2: Bruno\nPlayer 1: Anne", "joueur A = Anne\njoueur B = Bruno"),
        *("Joueur 1 : Anne, joueur 2 : Bruno", "J1 : Anne\nJ2 : Bruno", "moi : Anne\nadversaire : Bruno"),
        *("joueurs :\n- Anne\n- Bruno", "joueurs :\nAnne\nBruno", "joueurs : Anne, Bruno, mardi soir"),
        *("Mardi Anne contre Bruno", "Mardi soir : Anne contre Bruno", "Anne contre Bruno mardi soir"),
        *("Anne (moi) contre Bruno", "Anne contre Bruno (finale)", "Anne contre Bruno.", "Anne contre Bruno, 20h30"),
        *("Lavardin, le 12 mars 2026, Anne contre Bruno", "Lavardin - Anne contre Bruno - 12/03", "20h30 Anne v Bruno"),
        *("Table 4 : Anne contre Bruno", "Table 4 Anne contre Bruno", "Tournoi de Lavardin, Anne contre Bruno"),
        *("Partie entre Anne et Bruno", "Anne joue contre Bruno", "Anne face à Bruno", "A game between Anne and Bruno"),
        *("Anne contre Bruno à Lavardin", "Anne v Bruno, Tuesday night", "Anne contre Bruno - Lavardin"),
        *("Anne et Bruno\nBruno donne", "Anne / Bruno\nBruno donne", "Anne, Bruno\ndonneur : Bruno"),
        *("Anne contre Bruno, Lavardin", "Finale : Anne - Bruno\nBruno donne", "Anne contre Bruno (12 mars, Lavardin)"),
        *("Moi (Anne) contre Bruno", "Partie 1 Anne contre Bruno", "Championnat Anne x Bruno le soir"),
        *("joueurs : Anne, Bruno ; lieu : Lavardin", "joueurs : Anne, Bruno, date : 12/03/2026"),
        *("joueurs : Anne, Bruno, salle des fêtes", "joueur : Anne\nadversaire : Bruno", "joueurs : 'Anne', 'Bruno'"),
        *("Anne contre Bruno 1re partie", "joueurs : Anne et Bruno 1er tour", "Anne contre Bruno 2ème tour"),
        "Joueur 1 - Anne\nJoueur 2 Bruno.\nJoueur 3 : -\nJoueur 4 :",
    ],
)
def test_two_names(line):
    sheet = quietly(f"{line}\n{CARDS}{TRICKS}")
    assert sheet.record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    ("line", "count"),
    [
        *[("players: Anne, Bruno, and Chloé", 3), ("Anne contre Bruno et Chloé", 3), ("Anne, Bruno et Chloé", 3)],
        *[("3 joueurs : Anne, Bruno, Chloé", 3), ("Trois joueurs : Anne, Bruno et Chloé.", 3)],
        *[("Joueurs (3) : Anne, Bruno, Chloé", 3), ("joueurs : 3 (Anne, Bruno, Chloé)", 3)],
        *[("joueurs : 3\nnoms : Anne, Bruno, Chloé", 3), ("Partie à trois : Anne, Bruno, Chloé", 3)],
        *[("À trois : Anne, Bruno, Chloé", 3), ("Anne v Bruno v Chloé", 3), ("Anne et Bruno contre Chloé", 3)],
        *[
            ("Anne - Bruno - Chloé", 3),
            ("Anne contre Bruno, Chloé", 3),
            ("Anne et Bruno et Chloé", 3),
            ("3 joueurs\nAnne, Bruno, Chloé", 3),
        ],
        *[("12/03/2026 Anne (moi), Bruno et Chloé, chez Momo", 3), ("3 joueurs : Anne Bruno Chloé", 3)],
        *[("Joueur 1 : Anne\nJoueur 2 : Bruno\nJoueur 3 : Chloé", 3), ("joueurs : Anne et Bruno, Chloé", 3)],
        *[("Anne contre Bruno, Chloé et Denis", 4), ("4 players: Anne, Bruno, Chloé & Denis", 4)],
        *[("joueurs (dans l'ordre) : Anne, Bruno, Chloé, Denis", 4), ("joueurs : Anne > Bruno > Chloé > Denis", 4)],
    ],
)
def test_three_or_four_names(line, count):
    trick = " ".join(["R♠", "A♠", "8♣", "7♦"][:count])
    start = quietly(f"{line}\ndonneur : {NAMES[count - 1]}\nretourne : 9♥\n1. {trick}").record.start
    assert (start.names, start.leader) == (NAMES[:count], 0)


@pytest.mark.parametrize("line", ["3 joueurs", "Partie à trois", "à 3", "three players", "On joue à trois"])
def test_only_the_number_of_players(line):
    assert len(quietly(f"{line}\nretourne : 9♥\n1. R♠ A♠ 8♣").end.hands) == 3


@pytest.mark.parametrize(
    "line",
    [
        *("joueurs : Bruno (donneur), Anne (moi)", "Bruno (qui donne) contre Anne (moi)"),
        *("Joueur 1 : Bruno (dealer)\nJoueur 2 : Anne (me)", "joueurs : Bruno, moi (Anne)\nBruno donne"),
        *("joueurs : Bruno, Anne - moi\nBruno donne", "lieu : Lavardin, donneur : Bruno\nBruno (adversaire) v Anne"),
    ],
)
def test_a_note_on_a_name_tells_who_writes_or_deals(line):
    start = quietly(f"{line}\n{CARDS}").end
    assert (start.names, start.leader, start.hands[0]) == (("Bruno", "Anne"), 1, ("?",) * 5)


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("joueurs : Anne D., Anne M.", ("Anne D.", "Anne M.")),
        ("joueurs : Jean (père), Jean (fils)", ("Jean (père)", "Jean (fils)")),
        ("M. Martin contre Mme Dupont", ("M. Martin", "Mme Dupont")),
        ("Jean-Pierre contre Marie de la Tour, 12 mars 2026", ("Jean-Pierre", "Marie de la Tour")),
        ("joueurs : Henri V et Louis X", ("Henri V", "Louis X")),
        ("joueurs : V. Martin x Bruno", ("V. Martin", "Bruno")),
        ("joueurs : contre Gérard", ("", "Gérard")),
        ("contre Gérard Momo\nGérard donne", ("", "Gérard Momo")),
        ("joueurs : April, June", ("April", "June")),
        ('players: "Anne (moi)", "Bruno."', ("Anne (moi)", "Bruno.")),
    ],
)
def test_names_that_are_kept_whole(line, names):
    parsed = dispatch("parse", {"text": f"{line}\n{CARDS}{TRICKS}"})
    assert (parsed["record"]["names"], parsed["warnings"]) == (list(names), [])
    assert read_document(parsed["text"]).end.names == names


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("3 joueurs : Anne, Bruno", "line 1|3 players|2 names"),
        ("Joueur 1 : Anne\nJoueur 1 : Bruno", "line 2|contradicts"),
        ("Anne et Bruno", "line 1|read as the players"),
        ("Anne - Bruno", "line 1|comment"),
        ("Belle victoire de ma petite Anne contre le grand Bruno", "line 1|comment"),
        ("Nord : Anne\nSud : Bruno", "line 1|line 2|comment"),
        ("titre : Anne contre Bruno", "line 1|comment"),
        ("joueurs : Anne, Bruno, Lavardin", "line 3|3 players"),
        ("v Gérard Momo\nMomo donne\nmain Gérard : ?", "line 1|'Gérard Momo' is read as one player"),
        ("Mardi 14 avec Bruno", "line 1|comment"),
        ("joueurs : Anne, Bruno\nChloé contre Denis", "line 2|comment"),
        ("joueurs : Anne, Bruno (remplacé par Chloé)", "line 1|remplacé"),
    ],
)
def test_what_is_doubtful_about_the_players_is_said(line, words):
    assert_says(f"{line}\n{CARDS}{TRICKS}", words)


def test_there_are_no_teams():
    assert_says("Anne et Bruno contre Chloé et Denis\nretourne : 9♥", "line 1|each plays for themselves")


@pytest.mark.parametrize(
    "title",
    ["Lavardin - Finale", "Club de Lavardin", "Soirée du mardi", "Pluie et vent", "À deux, sous la pluie de mars"],
)
def test_a_title_names_nobody(title):
    assert quietly(f"{title}\n{CARDS}{TRICKS}").end.names is None


def test_a_hand_of_three_cards_makes_a_list_of_three_the_players():
    assert quietly("Anne, Bruno, Chloé\nretourne : 9♥\nma main : R♠ D♠ 7♥\n1. R♠ A♠ 8♣").end.names == NAMES[:3]


def test_an_opponent_may_be_named_by_signs_alone():
    assert quietly(f"joueurs : contre ? ?\n{CARDS}{TRICKS}").end.names == ("", "? ?")
