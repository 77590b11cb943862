"""Rows pasted from a spreadsheet, and matches of which only the results were noted."""

import pytest

from chouine.formats.documents import read_document
from chouine.protocol import dispatch
from tests.records.reading import CARDS, HEAD, PLAYERS, TRICKS, UNSEEN, assert_says, quietly

ROWS = "1;7♣;8♣;A♠\n2;8♦;9♦;V♣\n3;R♠ mariage;7♠;10♦"
BY_SEAT = "1;7♣;8♣;A♠\n2;9♦;8♦;V♣\n3;R♠ mariage;7♠;10♦"
THREE = "joueurs : Anne, Bruno, Chloé\ndonneur : Chloé\nretourne : 9♥\nma main : R♠ D♠ 7♥\n"


@pytest.mark.parametrize("between", [";", "\t", ",", " | "])
@pytest.mark.parametrize(
    "rows",
    [
        ROWS,
        f"Pli;Entame;Réponse;Pioche\n{ROWS}",
        f"Trick;Lead;Reply;Draw\n{ROWS}",
        f"N°;Carte 1;Carte 2;Ma pioche\n{ROWS}",
        f"#;1re carte;2e carte;Carte piochée;\n;;;;\n{ROWS};;",
        f"Pli;Anne;Bruno;Pioche\n{BY_SEAT}",
        f"Pli;Moi;Lui;Je tire\n{BY_SEAT}",
        f"Pli;Carte jouée par Anne;Bruno joue;Anne pioche\n{BY_SEAT}",
        f"Pli;Premier;Second;Talon\n{ROWS}",
        "Pli;Carte de Bruno;Carte d'Anne;Pioche Anne;Pioche Bruno\n1;8♣;7♣;A♠;\n2;8♦;9♦;V♣;?\n3;7♠;R♠ (20);10♦;-",
        "Entame;Réponse;Annonce;Pioche\n7♣;8♣;;A♠\n8♦;9♦;-;V♣\nR♠;7♠;mariage;10♦",
        "Pli;Anne;Annonce;Pioche;Bruno;Annonce;Pioche\n1;7♣;;A♠;8♣;;\n2;9♦;;V♣;8♦;;\n3;R♠;20;10♦;7♠;;",
        "Pli;Qui entame;Entame;Réponse;Gagnant;Pioche;Remarque\n1;Anne;7♣;8♣;Bruno;A♠;bof\n2;Bruno;8♦;9♦;Anne;V♣;\n"
        "3;Anne;R♠ mariage;7♠;Anne;10♦;enfin",
        "Pli;Joueur;Carte;Pioche\n1;Anne;7♣;A♠\n1;Bruno;8♣;\n2;Bruno;8♦;\n2;Anne;9♦;V♣\n"
        "3;Anne;R♠ mariage;10♦\n3;Bruno;7♠;",
        "Joueur;Carte;Annonce;Pioche\nAnne;7♣;;A♠\nBruno;8♣;;?\nBruno;8♦;;?\nAnne;9♦;;V♣\nAnne;R♠;20;10♦\nBruno;7♠;;",
        "Pli;Cartes;Pioche\n1;7♣ 8♣;A♠\n2;8♦ 9♦;V♣\n3;R♠ mariage 7♠;10♦\n4;;\n5;;",
    ],
)
def test_rows_of_tricks(rows, between):
    assert quietly(HEAD + rows.replace(";", between)).record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    "rows",
    [
        "7♣\t8♣\tA♠\n8♦\t9♦\tV♣\nR♠ mariage\t7♠\t10♦",
        "1\t7♣\t8♣\t\tA♠\n2\t8♦\t9♦\t\tV♣\n3\tR♠\t7♠\tmariage\t10♦",
        "1.\t7♣ 8♣\tA♠\n2.\t8♦ 9♦\tV♣\n3.\tR♠ mariage 7♠\t10♦",
        "1;7♣;;8♣;A♠\n2;8♦;;9♦;V♣\n3;R♠;mariage;7♠;10♦",
        "1;Anne;7♣;A♠\n1;Bruno;8♣\n2;Bruno;8♦\n2;Anne;9♦;V♣\n3;Anne;R♠ mariage;10♦\n3;Bruno;7♠",
        "1. Anne 7♣ pioche A♠, Bruno 8♣\n2. Bruno 8♦, Anne 9♦ pioche V♣\n3. Anne R♠ mariage pioche 10♦, Bruno 7♠",
        "1;Anne;7♣;;A♠\n1;Bruno;8♣;;\n2;Bruno;8♦\n2;Anne;9♦;;V♣\n3;Anne;R♠;mariage;10♦\n3;Bruno;7♠",
        "Pli;Carte;Pioche\n1;7♣;A♠\n1;8♣;\n2;8♦;?\n2;9♦;V♣\n3;R♠ mariage;10♦\n3;7♠;",
        "1;7♣;8♣;Bruno;A♠\n2;8♦;9♦;Anne;V♣\n3;R♠ mariage;7♠;Anne;10♦",
        "1;7♣;8♣;A♠;Bruno\n2;8♦;9♦;V♣;Anne\n3;R♠ mariage;7♠;10♦;Anne",
        "1;7♣;8♣;?;A♠\n2;8♦;9♦;V♣;?\n3;R♠ mariage;7♠;10♦;?",
        '"Pli";"Entame";"Réponse";"Pioche"\n"1";"7♣";"8♣";"A♠"\n"2";"8♦";"9♦";"V♣"\n"3";"R♠ mariage";"7♠";"10♦"',
        "| Pli | Anne | Bruno | Pioche |\n|---|---|---|---|\n| 1 | 7♣ | 8♣ | A♠ |\n| 2 | 9♦ | 8♦ | V♣ |\n"
        "| 3 | R♠ 20 | 7♠ | 10♦ |",
        "Anne\tBruno\tPioche\n7♣\t8♣\tA♠\n9♦\t8♦\tV♣\nR♠ mariage\t7♠\t10♦",
        "\tAnne\tBruno\tPioche\n1\t7♣\t8♣\tA♠\n2\t9♦\t8♦\tV♣\n3\tR♠ mariage\t7♠\t10♦",
        "Pli   Anne   Bruno   Pioche\n1     7♣     8♣      A♠\n2     9♦     8♦      V♣\n3     R♠ 20  7♠      10♦",
    ],
)
def test_other_shapes_of_rows(rows):
    assert quietly(HEAD + rows).record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    "head",
    [
        "Joueurs;Anne;Bruno;;;\nDonneur;Bruno;;;;\nRetourne;9♥;;;;\nMa main;R♠;D♠;10♥;9♦;7♣\n",
        "Joueurs,Anne,Bruno,,,\nDonneur,Bruno,,,,\nRetourne,9♥,,,,\nMa main,R♠,D♠,10♥,9♦,7♣\n",
        '"Joueurs";"Anne";"Bruno"\n"Donneur";"Bruno"\n"Retourne";"9♥"\n"Ma main";"R♠ D♠ 10♥ 9♦ 7♣"\n',
        "Date;Joueur 1;Joueur 2;Donneur;Retourne;Ma main\n12/03/2026;Anne;Bruno;Bruno;9♥;R♠ D♠ 10♥ 9♦ 7♣\n",
        f"Donneur\tBruno\n{CARDS}",
    ],
)
def test_headers_from_a_spreadsheet(head):
    assert quietly(f"{head}Pli;Anne;Bruno;Pioche\n{BY_SEAT}").record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    "rows",
    [
        "1;échange R♠ mariage;A♠;8♣;7♦\n2;10♦;V♦;9♥;R♣",
        "Pli;Anne;Bruno;Chloé;Pioche\n1;échange R♠ mariage;A♠;8♣;7♦\n2;9♥;10♦;V♦;R♣",
        "Pli;Anne;Bruno;Chloé;Annonce;Pioche\n1;R♠;A♠;8♣;échange, mariage;7♦\n2;9♥;10♦;V♦;;R♣",
    ],
)
def test_rows_of_three_players(rows):
    plain = "1. échange R♠ mariage A♠ 8♣ / 7♦\n2. 10♦ V♦ 9♥ / R♣"
    assert quietly(THREE + rows).record == read_document(THREE + plain).record


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD + "Pli;Entame;Réponse;Points\n1;R♠;7♠;20", "line 5|Points"),
        (HEAD + "Pli;Entame;Réponse;Pioche\n1;7♣;;A♠", "line 6|reply to 7♣"),
        (HEAD + "Pli;Joueur;Carte;Pioche\n1;Anne;7♣;A♠\n2;Bruno;8♦;", "line 6|reply to 7♣"),
        (HEAD + "1;Anne;7♣;A♠\n1;Bruno;;\n2;Bruno;8♦;", "line 5|reply to 7♣"),
        (HEAD + "1. Anne 7♣ pioche A♠ 7♥", "line 5|reply to 7♣"),
        (HEAD + "1;7♣;8♣;Anne;A♠", "line 5|Bruno wins this trick"),
        (HEAD + "7♣\t\tA♠", "line 5|A♠ is read as played"),
        (HEAD + "1;7♣;8♣;A♠\n2;8♦;-;V♣", "line 6|J♣ is in the column of draws"),
        (HEAD + "1;7♣;;A♠", "line 5|A♠ is read as played"),
        (HEAD + "1,7♣,,A♠\n2,8♦,9♦,V♣", "line 5|A♠ is in the column of draws"),
        (HEAD + "1;7♣;8♣;A♠\n2;;9♦;V♣", "line 6|J♣ is in the column of draws"),
        (HEAD + "Pli;Entame;Réponse\n1;7♣;8♣;A♠;V♣;R♦", "line 6|A♠"),
        (HEAD + "Pli;Entame;Réponse;Remarque\n1;R♠;7♠;mariage oublié", "line 6|mariage oublié"),
        ("Partie, Anne, Bruno\n" + CARDS, "line 1|Partie, Anne, Bruno"),
        (HEAD + "Pli;Anne;Chloé\n1;7♣;8♣", "Chloé"),
        (HEAD + "Pli;Anne;Bruno;Gagnant\n1;7♣;8♣;Anne", "line 6|Bruno wins this trick"),
        (UNSEEN + "Pli;Entame;Réponse;Annonce\n1;R♠;D♦;mariage", "line 5|mariage|Q♦"),
        (f"{PLAYERS}{CARDS}Pli;Anne;Bruno\n1;7♣;8♣", "dealer is missing"),
    ],
)
def test_what_is_doubtful_in_a_table_is_said(text, words):
    assert_says(text, words)


@pytest.mark.parametrize(
    "deals",
    [
        "Partie 1\nscore : 53-97\nPartie 2\nscore : 110 à 60\nPartie 3\nscore : 65-65\nPartie 4\n120 - 30",
        "Partie 1 : 53-97\nPartie 2 : 110-60\nPartie 3 : 65 partout\nPartie 4 : 120/30\nTotal : 2-1",
        "donneur : Anne\nPartie 1 : 53-97\nPartie 2 : 110-60\nPartie 3 : 65-65\nPartie 4 : 120-30",
        "Partie 1 53-97\nPartie 2 Anne gagne\nPartie 3 nulle\nPartie 4 Anne 120 Bruno 30",
        "score : 53-97\nscore : 110-60\nscore : 65-65\nscore : 120-30",
        "53-97\n110-60\n65-65\n120-30\n348-252",
        "scores : 53-97, 110-60, 65-65, 120-30",
        "1\t53\t97\n2\t110\t60\n3\t65\t65\n4\t120\t30",
        "Bruno,Anne,Partie\n97.0,53.0,1\n60,110,2\n65,65,n/a\n30,120,4",
        "Date,Donneur,Score\n2026-03-14,Anne,53-97\n2026-03-14,Bruno,110-60\n,Anne,65-65\n2026-03-19,Anne,120-30",
        "Anne;Bruno\n53;97\n110;60\n65;65\n120;30",
        "Deal 1: 53-97 (Bruno)\nDeal 2: Anne gagne (1-1)\nDeal 3: 65-65 (1-1)\nDeal 4\nAnne : 120\nBruno : 30",
        "1. 53-97\n2. 110-60\n3. 65-65\n4. 120-30",
        "1) Bruno gagne\n2) Anne gagne (chouine)\n3) nulle\n4) Anne gagne 120 à 30",
        "Anne 53, Bruno 97\nAnne 110, Bruno 60\nAnne 65, Bruno 65\nAnne 120, Bruno 30\nAnne gagne 2 à 1",
        "gagnant : Bruno\ngagnant : Anne\ngagnant : personne\ngagnant : Anne",
        "score : 53-97\ngagnant : Bruno\nAnne gagne 110 à 60\nnulle\nAnne gagne\nscore : 120-30",
        "Partie 1 : Bruno (97-53)\nPartie 2 : chouine d'Anne\nPartie 3 : égalité\nPartie 4 : Anne par chouine",
        "Partie;Anne;Bruno\n1;53;97\n2;110;60\n3;65;65\n4;120;30\nTotal;2;1",
        "Partie\tBruno\tAnne\n1\t97\t53\n2\t60\t110\n3\t65\t65\n4\t30\t120\nTotal\t252\t348",
        "Deal,Dealer,Winner,Score\n1,Anne,Bruno,97-53\n2,Bruno,Anne,110-60\n3,Anne,nobody,\n4,Anne,Anne,120-30",
        "N°;Date;Gagnant\n1;12/03/2026;Bruno\n2;12/03/2026;Anne\n3;19/03/2026;nul\n4;19/03/2026;Anne",
    ],
)
def test_results_alone(deals):
    assert [deal.winner for deal in quietly(PLAYERS + deals).deals] == [1, 0, None, 0]


def test_results_alone_of_three_players():
    text = (
        "joueurs : Anne, Bruno, Chloé\nPartie 1 : 30-60-38\nPartie 2 : Chloé 70, Anne 30, Bruno 28\nPartie 3 : 50 50 25"
    )
    assert [deal.winner for deal in quietly(text).deals] == [1, 2, None]


@pytest.mark.parametrize(
    "text", ["Anne contre Bruno : 53-97", "Anne 53 - Bruno 97", "Bruno bat Anne 97 à 53", "Partie;Anne;Bruno\n1;53;97"]
)
def test_a_result_may_name_the_players(text):
    match = quietly(text)
    assert (set(match.names), match.names[match.deals[0].winner]) == ({"Anne", "Bruno"}, "Bruno")


def test_a_final_score_ends_a_deal_that_was_not_noted_to_its_end():
    match = quietly(f"{PLAYERS}Partie 1\n{CARDS}{TRICKS}score : 53-97\nPartie 2\nAnne gagne")
    assert [deal.winner for deal in match.deals] == [1, 0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{PLAYERS}Partie 1 : 97-53\nPartie 2 : 110-60", "line 2|97-53|won by Anne"),
        (f"{PLAYERS}Partie 1 : 53-97\nPartie 2 : perdu 110-60", "line 3|won by Anne"),
        (f"{PLAYERS}Partie 1 : Bruno 53-97", "line 2|won by Anne"),
        (f"{PLAYERS}Partie 1 : 53-97\nPartie 2 : 110 ou 60", "line 3|no result"),
        ("joueurs : Bruno, moi\nPartie 1 : 53-97", "line 2|53-97|won by moi"),
        (f"{PLAYERS}Partie 1 : 23-47\nPartie 2 : Anne gagne", "line 2|winner"),
        (f"{PLAYERS}Partie 1\nscore : 53-97\nAnne 60, Bruno 110", "line 4|Deal 2"),
        (f"{PLAYERS}Partie 1 : Anne gagne\nPartie 3 : Anne gagne", "line 3|Partie 3"),
    ],
)
def test_what_is_doubtful_in_results_is_said(text, words):
    assert_says(text, words)


@pytest.mark.parametrize(
    "text",
    [
        "Anne contre Bruno : 53-97\nAnne contre Chloé : 80-70",
        "Date;Adversaire;Mes points;Ses points\n12/03/2026;Bruno;53;97\n19/03/2026;Chloé;80;70",
    ],
)
def test_an_evening_of_results(text):
    assert [(part.names[1], part.deals[0].winner) for part in quietly(text).parts] == [("Bruno", 1), ("Chloé", 0)]


def test_the_winner_of_a_lone_unfinished_deal_is_not_dropped_in_silence():
    text = "joueurs : Anne, Bruno\ndonneur : Bruno\nretourne : 9♥\n1. 7♣ 8♣\ngagnant : Anne"
    warnings = dispatch("parse", {"text": text})["warnings"]
    assert any("line 5" in warning and "only in a match" in warning for warning in warnings)
