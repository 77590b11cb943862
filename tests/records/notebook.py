"""Writes a deal or a match as a player would in a notebook. The seed picks the habits."""

import random

from chouine import Rules
from chouine.game.cards import rank_of, split_move, suit_of
from chouine.game.match import Match
from chouine.game.tricks import list_tricks

RANKS = {
    "fr": {"J": "valet", "Q": "dame", "K": "roi", "A": "as"},
    "en": {"J": "jack", "Q": "queen", "K": "king", "A": "ace"},
}
LETTERS = {"fr": {"J": "V", "Q": "D", "K": "R"}, "en": {}}
SUITS = {"fr": ("pique", "coeur", "carreau", "trèfle"), "en": ("spades", "hearts", "diamonds", "clubs")}
SHORT_SUITS = {"fr": ("p", "co", "ca", "t"), "en": "SHDC"}
WORDS = {
    "players": ("{} contre {}", "{} v {}"),
    "deals": ("{} donne", "{} deals"),
    "wins": ("{} gagne", "{} wins"),
    "drawn": ("partie nulle", "a draw"),
    "length": ("en {} points", "first to {}"),
    "deal": ("Partie {}", "Deal {}"),
    "turn-up": ("retourne : {}", "turn-up: {}"),
    "hand": ("main de {} : {}", "{}'s hand: {}"),
    "label": ("pli {} :", "trick {}:"),
    "exchange": ("échange le 7,", "swaps the seven,"),
    "draws": ("{} tire {}", "{} draws {}"),
    "of": ("{} de {}", "{} of {}"),
}


def write_notebook(document, language, seed):
    return "\n".join(Notebook(language, seed).lines(document)) + "\n"


class Notebook:
    def __init__(self, language, seed):
        chance = random.Random(seed)
        self.language, self.cards = language, chance.randrange(3)
        self.label = chance.choice(["{})", "{}.", "", self.say("label", "{}")])
        self.between = chance.choice([" - ", ", ", " "])
        self.has_names, self.has_points, self.has_score = (chance.random() < 0.4 for _ in range(3))

    def say(self, key, *values):
        return WORDS[key][self.language == "en"].format(*values)

    def card(self, card):
        if card == "?":
            return card
        rank, suit = rank_of(card), "SHDC".index(suit_of(card))
        letter = LETTERS[self.language].get(rank, rank)
        in_words = self.say("of", RANKS[self.language].get(rank, rank), SUITS[self.language][suit])
        return (in_words, f"{letter} {SUITS[self.language][suit]}", letter + SHORT_SUITS[self.language][suit])[
            self.cards
        ]

    def lines(self, document):
        holder = document if isinstance(document, Match) else document.end
        names = holder.names or ("", "")
        yield self.say("players", *names)
        for option, value in holder.rules.to_json().items():
            if value != getattr(Rules(), option):
                yield f"{option} : {value}"
        if not isinstance(document, Match):
            yield from self.deal(document, names)
            return
        yield self.say("length", document.parties)
        for deal in document.deals:
            yield self.say("deal", deal.number)
            if deal.sheet:
                yield from self.deal(deal.sheet, names)
                continue
            if deal.dealer is not None:
                yield self.say("deals", names[deal.dealer])
            yield self.say("drawn") if deal.winner is None else self.say("wins", names[deal.winner])

    def deal(self, sheet, names):
        start = sheet.record.start
        yield self.say("deals", names[sheet.dealer])
        if start.turn_up:
            yield self.say("turn-up", self.card(start.turn_up))
        for name, hand in zip(names, start.hands, strict=True):
            if set(hand) != {"?"}:
                yield self.say("hand", name, ", ".join(map(self.card, hand)))
        for trick in list_tricks(sheet):
            play = self.between.join(self.move(sheet, index, names) for index in trick.moves)
            drawn = zip(names, (cards[trick.number - 1 : trick.number] for cards in sheet.record.draws), strict=True)
            draws = [self.say("draws", name, self.card(cards[0])) for name, cards in drawn if cards and cards != ("?",)]
            yield ", ".join((f"{self.label.format(trick.number)} {play}".strip(), *draws))
        if self.has_score and sheet.end.is_over:
            yield "score : {} - {}".format(*sheet.end.points)

    def move(self, sheet, index, names):
        move, before, after = sheet.record.moves[index], *sheet.positions[index : index + 2]
        card, kind = split_move(move)
        name = f"{names[before.player]} " if self.has_names or not card else ""
        if card is None:
            return name + (self.say("exchange") if move == "exchange" else move)
        if kind and self.has_points and not before.trick:
            kind = f"({after.points[before.player] - before.points[before.player]})"
        return f"{name}{self.card(card)} {kind or ''}".strip()
