"""Every word of the notation, in English and French. Case and accents do not count, except in `à`."""

from typing import TypeVar

from chouine.game.cards import QUINTE, TRENTE
from chouine.game.rules import OPTIONS, PRESETS
from chouine.game.vocabulary import ANNOUNCEMENT_WORDS, LINKING_WORDS, RANK_WORDS, SUIT_TERMS

Meaning = TypeVar("Meaning")


def _each(spelled: str) -> tuple[str, ...]:
    return tuple(spelled.split(", "))


def _meanings(table: dict[Meaning, str]) -> dict[str, Meaning]:
    return {phrase: meaning for meaning, spelled in table.items() for phrase in _each(spelled)}


HEADERS = _meanings(
    {
        "players": "players, player names, names, number of players, nombre de joueurs, joueurs, joueuses, noms, "
        "les joueurs, the players, participants",
        "rules": "rules, rule, variant, regles, regle, variante",
        "parties": "parties, parties gagnantes, points gagnants, deals to win, first to",
        "manches": "manches, manches gagnantes, manches to win",
        "dealer": "dealer, dealt by, donneur, donneuse, distributeur, distribution",
        "leader": "leader, lead, leads, entame",
        "turn_up": "turn up, turnup, upcard, trump card, retourne, la retourne, carte retournee, carte d atout, tourne",
        "trump": "trump, trumps, atout, atouts",
        "talon": "talon, stock",
        "played": "played, jouees, cartes jouees",
        "points": "points",
        "trick": "table, on the table, sur la table",
        "chouine": "chouine won by, chouine gagnee par",
        "winner": "winner, won by, gagnant, gagnante, vainqueur",
        "loser": "loser, perdant, perdante",
        "score": "result, resultat, score, scores, total, totals, totaux, final score, score final, compte",
        "note": "title, titre, date, time, heure, place, lieu, site, club, event, tournament, tournoi, concours, "
        "round, tour, match, note, notes, comment, commentaire, remarque, source",
    }
)
SEAT_HEADERS = _meanings(
    {
        "hands": "hand, cards, main, cartes, jeu",
        "draws": "draws, pioches",
        "announced": "announced, annonces",
        "shown": "shown, montrees",
        "lacks": "lacks, exclues",
    }
)
COUNTS = _meanings(
    {1: "one, un, une", 2: "two, deux", 3: "three, trois", 4: "four, quatre", 5: "five, cinq", 6: "six"}
    | {7: "seven, sept", 8: "eight, huit", 9: "nine, neuf", 10: "ten, dix"}
)
ORDINALS = _meanings(
    {1: "first, premier, premiere", 2: "second, seconde, deuxieme", 3: "third, troisieme", 4: "fourth, quatrieme"}
    | {5: "fifth, cinquieme", 6: "sixth, sixieme", 7: "seventh, septieme", 8: "eighth, huitieme"}
    | {9: "ninth, neuvieme", 10: "tenth, dixieme", 11: "eleventh, onzieme", 12: "twelfth, douzieme"}
    | {13: "thirteenth, treizieme", 14: "fourteenth, quatorzieme", 15: "fifteenth, quinzieme"}
    | {16: "sixteenth, seizieme"}
)
POINTS = _meanings(
    {20: "20, twenty, vingt", 30: "30, thirty, trente", 40: "40, forty, quarante", 50: "50, fifty, cinquante"}
    | {60: "60, sixty, soixante", 100: "100, hundred, a hundred, one hundred, cent"}
    | {80: "80, eighty, quatre vingt, quatre vingts, quatre - vingt, quatre - vingts"}
)
KINDS = {word: kind for word, kind in ANNOUNCEMENT_WORDS.items() if kind != TRENTE}  # that word is 30 points
KINDS |= _meanings(
    {"mariage": "mar", QUINTE: "cinq brisques, 5 brisques, five brisques"}
    | {TRENTE: "trois brisques, 3 brisques, three brisques"}
)
COLUMNS = _meanings(
    {
        "number": "n, no, numero, number, pli, plis, n pli, n du pli, pli n, levee, trick, tricks, tour, coup",
        "deal": "partie, partie n, donne, deal, game",
        "card": "entame, entamee, carte entamee, attaque, lead, led, card led, reponse, reply, response, fourniture, "
        "carte, cartes, carte jouee, cartes jouees, card, cards, card played, cards played, jeu, play, "
        "joue, plays, meneur, suiveur, repondant, qui entame, entameur, leader, joueur, player, qui, who",
        "call": "annonce, annonces, announcement, announcements, call, declaration, echange, exchange",
        "draw": "pioche, pioches, piochee, carte piochee, carte tiree, tiree, tirage, tire, draw, draws, drawn, drew, "
        "card drawn, talon",
        "winner": "gagnant, gagnante, vainqueur, gagne par, pli pour, pris par, preneur, winner, won by, taken by",
        "score": "score, scores, resultat, result, points, pts, total",
        "remark": "remarque, remarques, commentaire, commentaires, observations, note, notes, comment, comments, "
        "remark, remarks",
    }
)
ME = _each("me, i, my, myself, moi, je, j, ma, mon, mes")
OPPONENT = _each("opponent, opp, he, she, him, his, her, adversaire, adverse, adv, l autre, lui, il, elle, sa, ses")
PLAYER = _each("player, joueur, joueuse")
NOBODY = _each("draw, void, none, nobody, tie, nul, nulle, egalite, personne, aucun, match nul, partie nulle")
NOT_KNOWN = _each("unknown, not noted, forgotten, inconnu, inconnue, inconnues, pas note, pas notee, je ne sais plus")
YES_AND_NO = _each("yes, no, oui, non")

# What the grammar can name in angle brackets.
PHRASES: dict[str, tuple[str, ...]] = {
    "rule": (*PRESETS, *(option.partition("_")[0] for option in OPTIONS)),
    "me": ME,
    "rank": tuple(RANK_WORDS),
    "suit": tuple(SUIT_TERMS),
    "plain_suit": tuple(word for word in SUIT_TERMS if len(word) > 3 or not word.isascii()),  # never a rank
    "link": (*LINKING_WORDS, "-", "_"),
    "kind": tuple(KINDS),
    "worth": tuple(POINTS),
    "count": tuple(COUNTS),
    "nth": tuple(ORDINALS),
    "comma": (",",),
    "club": ("club",),  # in a remark, more likely the place
    "king": ("roi", "king"),
    "queen": ("dame", "reine", "queen"),
    "jack": ("valet", "jack", "knave"),
    "ace": ("as", "ace"),
    "stop": (".", ")", ":", "°"),
    "open": ("(", "["),
    "close": (")", "]"),
    "slash": ("/", "|", ">", "→", "- >", "= >"),
} | {
    name: _each(spelled)
    for name, spelled in {
        "plus": "+",
        "dash": "-",
        "colon": ":",
        "unknown": "?",
        "mark": "?, !",
        "cheer": "!",
        "quote": '", «, », “, ”, *, …, =',
        "pause": "and, then, et, puis, sur, on",
        "halt": ";, .",
        "the": "the, le, la, les, l', du, de, d', of, my, his, her, mon, ma, son, sa, un, une, an",
        "with": "with, avec, par, by",
        "plays": "plays, play, played, leads, lead, led, replies, answers, follows, discards, has, joue, entame, "
        "attaque, repond, reponds, reponse, fournit, fournis, met, mets, pose, defausse, se defausse, me defausse, "
        "a joue, ai joue, ai, au sept, au 7, sans annonce, pas d'annonce, aucune annonce, no announcement",
        "announces": "annonce, annoncee, a annonce, en annoncant, declare, announce, announces, announced, announcing, "
        "announcement, declares, declared, declaring",
        "shows": "montre, en montrant, show, shows, showing",
        "scores": "marque, compte, fais, fait, score, scores, scored, claim, claims, calls, melds",
        "an": "a",
        "and": "et, and, &",
        "plain": "simple, ordinaire, petit, plain, common",
        "royal": "royal, royale",
        "brisques": "de brisques, aux brisques, of brisques",
        "trick": "trick, pli, levee",
        "number_sign": "n°, no, n°., no., numero, number",
        "last": "last, dernier, derniere",
        "in": "à, de, d', en, in, of, au, à l', a l'",
        "to_suit": "-, _, |, :",
        "trumps": "atout, atouts, trump, trumps",
        "small": "petit, petite, small",
        "points": "points, point, pts, pt",
        "for": "pour, for, à, to",
        "seven": "7, sept, seven",
        "turn_up": "retourne, tourne, turn-up, turn up, turnup, upcard",
        "exchanges": "exchange, exchanges, exchanged, swap, swaps, swapped, echange, echanger, a echange, "
        "ai echange, change, ech, exch",
        "against": "contre, for, pour, avec, with",
        "chouine": "chouine",
        "draws": "draw, draws, drew, drawn, pick, picks, pick up, picks up, pioche, pioches, tire, ai tire, "
        "ai pioche, a tire, a pioche, touche, recois, recoit, releve",
        "ruffs": "trumped, ruff, ruffs, ruffed, trumps with, trump with, trumps it, coupe, coupee, a coupe, ai coupe",
        "takes": "takes, take, took, taken, wins, win, won, prend, prends, pris, prise, ramasse, gagne, remporte, "
        "monte, fait le pli, fais le pli",
        "it": "it",
        "last_trick": "dix de der, 10 de der, der, last trick, ten for last",
        "deals": "deals, deal, dealt, is dealer, is the dealer, donne, distribue, a donne, ai donne, qui donne, "
        "est donneur, est le donneur, suis donneur, à la donne",
        "dealer": "donneur, donneuse, dealer",
        "dealt_by": "donne à, donne a, donne par, distribue par",
        "begins": "leads, lead, starts, start, begins, to lead, plays first, entame, commence, qui commence, "
        "a la main, ai la main, joue en premier",
        "it_is": "c'est",
        "to_deal": "de donner, de distribuer",
        "to_play": "de jouer, d'entamer, de commencer",
        "is": "is, was, are, est, c'est",
        "turns_up": "retourne, turns up, turned up",
        "holds": "hold, holds, have, has, ai, ai en main, a en main, avais",
        "versus": "contre, v, v., vs, vs., versus, against, c/, x, joue contre, face à, face a, affronte",
        "between": "entre, between",
        "place": "à, chez, au, en, at, in, on",
        "table_of": "à, a, partie à, partie a, on joue à, on joue a, chouine à, match à, jeu à",
        "players": "joueurs, joueuses, players, handed",
        "opponent": "opponent, adversaire",
        "event": "game, deal, match, final, partie, donne, manche, finale, demi-finale, revanche, belle, rencontre, "
        "soiree, championnat, tournoi, concours, amical, amicale, entrainement, championship, tournament, friendly",
        "not_a_name": "belle, bonne, mauvaise, derniere, nouvelle, petite, fausse, autre, une, la, cette, qui, good, "
        "bad, nice, new, next, last, the, a, first, second, premiere, deuxieme, seconde, troisieme, example, sample",
        "we_play": "on joue, jouee, joue, se joue, played, we play",
        "day": "monday, tuesday, wednesday, thursday, friday, saturday, sunday, lundi, mardi, mercredi, jeudi, "
        "vendredi, samedi, dimanche, hier, aujourd'hui, ce soir, soir, matin, apres-midi, today, tonight, yesterday, "
        "night, evening, morning, afternoon",
        "numbered_thing": "table, tour, ronde, round, poule",
        "telling": "roi, rois, dame, dames, valet, valets, king, kings, queen, queens, jack, jacks, ace, aces, sept, "
        "seven, change, inverse, inversees, inverses, autre ordre, mauvais ordre, reversed, other order, wrong order, "
        "other way, renonce, revoke, maldonne, misdeal, annule, annulee, cancelled, void, rejoue, replayed, reprend, "
        "reprise, takes back, remplace, remplacee, replaces, replaced, points, penalite, penalty, abandon, abandonne, "
        "resigns, concedes, gives up, arrete, donneur, dealer, troque, envers, belote, couple, meld, melds, je marque, "
        "il marque, bonus, a commence, ai commence, en premier, autre sens, ma place, sa place, redonne, redistribue, "
        "en fait, went first, played first, led first, my place, his place, her place, takes over, redeal, actually",
        "whoever": "qui, who, je, j', i, il, he, elle, she",
        "hand": "main, hand, mon jeu",
        "each": "partout, chacun, each, all",
        "first": "deal 1, game 1, partie 1, donne 1, first, 1st, premiere, 1re, 1ere",
        "within": "en, in, to",
        "of": "de, of, à",
        "first_to": "first to, premier à, premier a",
        "best_of": "best of, au meilleur de, au meilleur des",
        "deals_won": "points, point, pts, parties, partie, deals, games",
        "manches": "manches, manche",
        "winning": "gagnantes, gagnants, gagnante, gagnees, to win",
        "wins": "wins, win, won, beats, beat, victory, gagne, gagnee, a gagne, ai gagne, l'emporte, remporte, bat, "
        "bats, victoire, vainqueur, gagnant, gagnante, winner",
        "loses": "loses, lose, lost, resigns, resign, resigned, concedes, concede, conceded, gives up, give up, "
        "gave up, perd, perds, perdu, perdue, a perdu, ai perdu, abandonne, a abandonne, ai abandonne, abandon, "
        "jette ses cartes, defaite",
        "drawn": "a draw, draw, drawn, tie, tied, egalite, nul, nulle, match nul, partie nulle",
        "whole": "match, manche, belle, rencontre",
        "aside": "partie, fait, donne, deal, game, contre, against, final, score, total, "
        "a, en, and, et, -, –, /, :, ;, ., (, ), =, !",
    }.items()
}
