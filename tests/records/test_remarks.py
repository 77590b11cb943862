"""Remarks and announcements in words. What is passed over, and could change the deal, brings a warning."""

import pytest

from chouine.formats.documents import read_document
from tests.records.games import example
from tests.records.reading import CARDS, HEAD, PLAYERS, TRICKS, UNSEEN, assert_says, quietly

BRISQUES = f"{UNSEEN}ma main : A♠ A♦ A♣ 10♠ 10♦\n"
ROYAL = f"{UNSEEN}ma main : R♥ D♥ V♥ 9♦ 7♣\n"
THREE = "joueurs : Anne, Bruno, Chloé\ndonneur : Chloé\nretourne : 9♥\n"
HARMLESS = [
    *("pas de chance", "bof", "zut !", "aïe", "dommage", "trop tôt", "bien joué", "quelle chance", "pour voir"),
    *(
        "il hésite longtemps",
        "Bruno sourit",
        "mauvais choix ?",
        "forcé",
        "erreur",
        "ça commence mal",
        "sans conviction",
    ),
    *("bad luck", "oops", "too soon", "nice one", "what a chance", "a safe lead", "no choice", "as usual", "ouch"),
]
TELLING = [
    *("mariage oublié", "il a le mariage", "mraiage", "M", "2", "21 points", "j'aurais dû jouer le 10♥", "ou le 8♥"),
    *("deux rois", "des brisques", "il a changé hier", "cartes inversées", "dans l'autre ordre", "renonce"),
    *("Bruno abandonne peu après", "maldonne", "pli annulé", "en fait c'est Bruno qui donne", "on joue pagat"),
    *("c'est Bruno qui a commencé", "il a joué en premier", "dans l'autre sens", "Chloé prend ma place"),
    *("on a redonné", "he went first"),
    *("he shows two cards", "forgot to announce", "vingt points de plus", "misdeal", "Chloé remplace Bruno"),
]
PLACES = [
    *("1. 7♣ ({}) 8♣ / A♠", "1. 7♣ 8♣ ({}) / A♠", "1. 7♣ 8♣ / A♠ ({})", "1. 7♣ 8♣ / A♠ [{}]", "1. 7♣ 8♣ / A♠\n({})"),
    *("1. 7♣ 8♣ (A♠) ({})", "1. Anne 7♣, Bruno 8♣ ({}), je tire A♠"),
]


@pytest.mark.parametrize("remark", HARMLESS)
def test_a_harmless_remark_is_a_comment(remark):
    plain = read_document(f"{HEAD}1. 7♣ 8♣ / A♠").record
    for place in PLACES:
        sheet = quietly(HEAD + place.format(remark))
        assert (sheet.record, sheet.comment) == (plain, f"[1] {remark}"), place


@pytest.mark.parametrize("remark", TELLING)
def test_a_remark_that_could_change_the_deal_brings_a_warning(remark):
    plain = read_document(f"{HEAD}1. 7♣ 8♣ / A♠").record
    for place in PLACES[:3]:
        sheet = read_document(HEAD + place.format(remark))
        assert (sheet.record, sheet.comment) == (plain, f"[1] {remark}"), place
        assert [warning[:6] for warning in sheet.warnings if remark in warning] == ["line 5"], place


@pytest.mark.parametrize("end", [" - pas de chance", ", dommage", " ; bad luck!", " « bien joué »", ' "oops"'])
def test_a_remark_may_end_a_trick(end):
    sheet = quietly(f"{HEAD}1. 7♣ 8♣ / A♠{end}")
    assert (sheet.record.draws[0], sheet.comment[:4]) == (("AS",), "[1] ")


@pytest.mark.parametrize(
    "line",
    [
        "donneur : Bruno (comme toujours)",
        "Bruno donne (mal)",
        "retourne : 9♥ (pas terrible)",
        "ma main : R♠ D♠ 10♥ 9♦ 7♣ (pas mal)",
        "Anne : R♠ D♠ 10♥ 9♦ 7♣ [pas mal]",
        "règles : lavardin (comme au club)",
    ],
)
def test_a_remark_on_a_header(line):
    sheet = quietly(f"{HEAD}{line}\n{TRICKS}")
    assert (sheet.record, bool(sheet.comment)) == (read_document(HEAD + TRICKS).record, True)


@pytest.mark.parametrize("end", ["Anne gagne (de justesse)", "gagnant : Anne (enfin !)", "Bruno perd, dommage"])
def test_a_remark_on_a_result(end):
    assert quietly(f"{PLAYERS}Partie 1\n{end}\nPartie 2\nBruno gagne").standing().scores == ((1, 1),)


@pytest.mark.parametrize(
    ("head", "trick", "moves"),
    [
        *[
            (BRISQUES, f"A♠ {words} 7♠", "AS+quinte 7S")
            for words in (
                *("(cinq brisques)", "(5 brisques)", "cinq brisques,", "(j'ai les cinq brisques)", "(five brisques)"),
                *("(cinq brisques : 50)", "(quinte de brisques)", "(annonce)", "(cinquante de brisques)", "+50"),
            )
        ],
        *[
            (HEAD, f"R♠ {words} 7♠", "KS+mariage 7S")
            for words in (
                *("(annonce)", "annoncé,", "avec annonce,", "(announced)", "(j'annonce)", "(mariage annoncé)"),
                *("(annonce : mariage)", "en annonçant le mariage,", "(roi et dame de pique)", "(roi-dame)"),
                *("roi et dame de pique,", "(je montre le roi et la dame)", "(king and queen of spades)", "(= 20)"),
                *("(mariage simple)", "(je marque 20 points)", "(mariage de 20)", "declaring a marriage,", "(mar.)"),
                *("(I score twenty)", "(petit mariage)", "[mariage]", "(je fais un mariage)"),
            )
        ],
        (HEAD, "j'annonce roi et dame de pique, je joue le roi, 7♠", "KS+mariage 7S"),
        (HEAD, "Anne annonce R♠ mariage, Bruno 7♠", "KS+mariage 7S"),
        (HEAD, "R♠ (20 pour moi) 7♠", "KS+mariage 7S"),
        (HEAD, "7♣ 8♥ (il coupe)", "7C 8H"),
        (HEAD, "7♣ (Bruno a une chouine)", "7C chouine"),
        (HEAD, "R♠ (sans annonce) 7♠", "KS 7S"),
        (HEAD, "R♠ (pas d'annonce) 7♠", "KS 7S"),
        (ROYAL, "R♥ (roi, dame et valet d'atout) 7♠", "KH+tierce 7S"),
        (ROYAL, "R♥ (royal marriage) 7♠", "KH+mariage 7S"),
        (ROYAL, "R♥ (tierce à 60) 7♠", "KH+tierce 7S"),
        (UNSEEN, "roi et dame de pique", "KS QS"),
        (UNSEEN, "7 et 8 de trèfle", "7C 8C"),
        (UNSEEN, "10♠ (annonce) 7♠", "10S+quinte 7S"),
        (UNSEEN, "éch. 9♥ 7♠", "exchange 9H 7S"),
        (THREE, "A♠ (trois brisques) 7♠ 8♠", "AS+trente 7S 8S"),
        (THREE, "7♠ A♠ (3 brisques, 30) D♦ (roi et dame de carreau)", "7S AS+trente QD+mariage"),
    ],
)
def test_an_announcement_in_words(head, trick, moves):
    assert quietly(f"{head}1. {trick}").record.moves == tuple(moves.split())


@pytest.mark.parametrize(
    "hand",
    [
        "roi et dame de pique, 10 de cœur, 9 de carreau et 7 de trèfle",
        "le roi et la dame de pique, le dix de cœur, le neuf de carreau, le sept de trèfle",
        "king and queen of spades, ten of hearts, 9♦, 7♣",
        "roi, dame de pique ; 10 d'atout ; 9ca ; 7t",
        "roi-dame de pique, 10♥ 9♦ 7♣.",
        "mariage à pique, 10♥, 9♦, 7♣",
    ],
)
def test_a_hand_in_words(hand):
    for label in ("ma main :", "Anne :", "j'ai"):
        assert quietly(f"{UNSEEN}{label} {hand}\n{TRICKS}").record == read_document(HEAD + TRICKS).record


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROYAL + "1. R♥ (annonce) 7♠", "line 5|annonce|mariage, tierce"),
        (UNSEEN + "1. R♠ (annonce) D♦ mariage", "line 4|annonce"),
        (HEAD + "1. 7♣ (annonce) 8♣", "line 5|annonce|7♣"),
        (HEAD + "1. R♠ (cinq brisques) 7♠", "line 5|quinte"),
        (HEAD + "1. R♠ (roi et dame de cœur) 7♠", "line 5|roi et dame de cœur"),
        (HEAD + "1. roi et dame de pique, 7♠", "line 5|roi et dame de pique"),
        (HEAD + "1. R♠ (je le dis) 7♠", "line 5|je le dis|K♠|no announcement"),
        (HEAD + "1. R♠ (avec la dame) 7♠", "line 5|avec la dame|comment"),
        (HEAD + "1. R♠ (mariage ?) 7♠", "line 5|mariage ?|comment"),
        (HEAD + "1. R♠ 7♠ / D♦ (j'ai le mariage)", "line 5|j'ai le mariage|comment"),
        (HEAD + "1. 7♣ (il prend l'atout) 8♣", "line 5|prend l'atout"),
        (HEAD + "1. 7♣ 8♣ (perdu)\n2. 8♦ 9♦", "line 5|perdu|comment"),
        (HEAD + "1. R♠* 7♠", "line 5|*"),
        (HEAD + "1. R♠ 7♠, mraiage", "line 5|mraiage"),
        (HEAD + "1. R♠, spet", "line 5|spet"),
        (UNSEEN + "1. A♠ (trois brisques) 7♠", "line 4|three or four"),
        (HEAD.replace("9♥", "9♥ (ou 9♦)"), "line 3|ou 9♦"),
        (f"On compte la quinte à cent points ce soir\n{HEAD}", "line 1|comment"),
        (f"Ce soir-là, c'est Bruno qui a donné le premier\n{PLAYERS}{CARDS}", "line 1|comment"),
        (f"12 mars 2026, quinte comptée 100\n{HEAD}", "line 1|comment"),
        (example("ma-main.txt") + "J'ai oublié de noter le mariage de Bruno au pli quatre", "line 23|comment"),
    ],
)
def test_what_is_doubtful_is_said(text, words):
    assert_says(text, words)
