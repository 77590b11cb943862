"""A card counter as a club player would explain the game: a list of rules, of which the first that fits decides.

It shares nothing with the league's opponents, and is kept out of all training and tuning.
"""

from chouine.game.rules import card_points, taking_place

RANKS = ["7", "8", "9", "J", "Q", "K", "10", "A"]
HONOURS = RANKS[3:]
BRISQUE = 10
CLOSING = 6  # cards to draw, from which nothing is worth waiting for


class Veteran:
    def __init__(self, view):
        self.view, self.trump, self.moves = view, view.trump, view.legal_moves()
        self.hand = view.hands[view.player]
        self.theirs = view.shown[1 - view.player]
        self.to_come = {*view.unseen, view.turn_up}
        self.closed = {name[-1] for names in view.announced for name in names if ":" in name}

    def move(self):
        for move in ("chouine", "exchange"):
            if move in self.moves:
                return move
        return self.reply(self.view.trick[0]) if self.view.trick else self.lead()

    def lead(self):
        plain = [card for card in self.hand if card[-1] != self.trump]
        if announcement := self.announcement(self.hand):
            return announcement
        trumps_out = sum(card[-1] == self.trump for card in (*self.view.unseen, *self.theirs))
        sure = [card for card in plain if self.is_master(card) and card_points([card]) >= BRISQUE]
        if sure and trumps_out <= 1:
            return self.cheapest(sure)
        return min(self.hand, key=lambda card: self.cost(card) + 2 * self.brisques_over(card))

    def reply(self, led):
        winners = [card for card in self.hand if taking_place((led, card), self.trump)]
        losers = [card for card in self.hand if card not in winners]
        in_suit = [card for card in winners if card[-1] == led[-1] != self.trump and not self.is_kept(card)]
        ruffs = [card for card in winners if card[-1] == self.trump]
        if card_points([led]) >= BRISQUE and winners:
            return self.announcement(winners) or (self.dearest(in_suit) if in_suit else self.cheapest(winners))
        if self.view.to_draw == 2 and losers and card_points([self.view.turn_up]) >= BRISQUE:
            return self.announcement(losers) or self.cheapest(losers)
        if in_suit and card_points([self.dearest(in_suit)]) >= BRISQUE:
            return self.dearest(in_suit)
        if announcement := self.announcement(winners) or self.announcement(self.hand):
            return announcement
        if in_suit and card_points([led, self.dearest(in_suit)]):
            return self.dearest(in_suit)
        if losers and (not ruffs or card_points([self.cheapest(losers)]) < BRISQUE):
            return self.cheapest(losers if self.cost(self.cheapest(losers)) < 12 else self.hand)
        return self.cheapest(winners)

    def announcement(self, cards):
        """The largest, with the lowest card, unless the suit is one card short of a chouine."""
        for kind in ("quinte", "quarteron", "tierce", "mariage"):
            for card in sorted(cards, key=self.rank):
                if f"{card}+{kind}" in self.moves and (kind == "quinte" or self.chouine_cards(card) < 4):
                    return f"{card}+{kind}"
        return None

    def chouine_cards(self, card):
        """How many are in hand, while the rest may still come in time."""
        suit = {rank + card[-1] for rank in HONOURS}
        is_alive = card in suit and suit <= {*self.hand, *self.to_come} and self.view.to_draw >= CLOSING
        return len(suit.intersection(self.hand)) if is_alive else 0

    def is_kept(self, card):
        return self.chouine_cards(card) >= 4 or self.partner(card) in self.hand

    def partner(self, card):
        return None if card[-1] in self.closed else {"K": "Q" + card[-1], "Q": "K" + card[-1]}.get(card[:-1])

    def cost(self, card):
        cost = card_points([card]) + self.rank(card) / 10 + 9 * (card[-1] == self.trump) + 25 * self.is_kept(card)
        if self.partner(card) in self.to_come and self.view.to_draw > 2:
            cost += 4
        return cost + 4 * (self.chouine_cards(card) == 3)

    def brisques_over(self, card):
        out = (*self.view.unseen, *self.theirs)
        return sum(rank + card[-1] in out for rank in RANKS[max(self.rank(card) + 1, RANKS.index("10")) :])

    def is_master(self, card):
        return not any(rank + card[-1] in (*self.view.unseen, *self.theirs) for rank in RANKS[self.rank(card) + 1 :])

    def cheapest(self, cards):
        return min(cards, key=self.cost)

    def dearest(self, cards):
        return max(cards, key=self.rank)

    @staticmethod
    def rank(card):
        return RANKS.index(card[:-1])
