"""Programs such as people write for the game: a few rules of the table's lore, each with its own choice of them."""

import random

from chouine.game.cards import RANKS, split_move
from chouine.game.rules import card_points, taking_place

BRISQUE = 10
PARTNERS = {"K": "Q", "Q": "K"}


class Homemade:
    def __init__(self, seed):
        pick = random.Random(seed).choice
        self.rank_cost, self.trump_cost = pick((0.1, 0.1, -0.1, 0)), pick((12, 12, 5, 3.5))
        self.hope_cost, self.length_cost = pick((0, 0, 3, 5, 8)), pick((0, 0.9, -0.9))
        self.announces = pick(("always", "always", "with the trick", "by accident"))
        self.cashes_until, self.fear_of_brisques = pick((-1, -1, 0, 1, 2, 3, 8)), pick((0, 2.5))
        self.takes_with_ace, self.takes_high = pick((True, True, False)), pick((True, False))
        self.takes_from, self.trumps_from = pick((0, 2, 5)), pick((3, BRISQUE, BRISQUE))
        self.lead_cost, self.wants_turn_up = pick((0, 0, 1.5, -1.5)), pick((True, False))

    def merits(self, view):
        return {move: self.merit(view, move) for move in view.legal_moves()}

    def merit(self, view, move):
        card, kind = split_move(move)
        if not card:
            return 1000
        takes = bool(view.trick) and bool(taking_place((view.trick[0], card), view.trump))
        merit = -self.cost(view, card, bool(kind))
        if kind and self.announces == "by accident":
            merit += len(kind) / 1000
        elif kind and (takes or not view.trick or self.announces == "always"):
            merit += 100 + view.play(move).points[view.player] - view.play(card).points[view.player]
        return merit + (self.taking(view, card) if takes else 0 if view.trick else self.leading(view, card))

    def cost(self, view, card, announces):
        rank, suit, hand = card[:-1], card[-1], view.hands[view.player]
        cost = card_points([card]) + self.rank_cost * RANKS.index(rank) + self.trump_cost * (suit == view.trump)
        if rank in PARTNERS:
            partner = PARTNERS[rank] + suit
            cost += 20 * (partner in hand and not announces) + self.hope_cost * (partner in view.unseen)
        return cost if card_points([card]) else cost + self.length_cost * sum(each[-1] == suit for each in hand)

    def leading(self, view, card):
        out = (*view.unseen, *view.shown[1 - view.player])
        over = [each for each in out if each[-1] == card[-1] and taking_place((card, each), view.trump)]
        if card[-1] == view.trump:
            return 0
        if not over and card_points([card]) >= BRISQUE:
            return 50 * (sum(each[-1] == view.trump for each in out) <= self.cashes_until)
        return -self.fear_of_brisques * sum(card_points([each]) >= BRISQUE for each in over)

    def taking(self, view, card):
        led, points = card_points(view.trick), card_points([card])
        if led >= BRISQUE:
            return 70 if card[-1] == view.trump else 90
        if self.wants_turn_up and view.to_draw == 2 and card_points([view.turn_up]) >= 4:
            return -20
        if card[-1] == view.trump:
            return 20 if led >= self.trumps_from and points < BRISQUE else -self.lead_cost
        if points == BRISQUE or (points > BRISQUE and self.takes_with_ace):
            return 60 + 2 * points * self.takes_high
        return 15 + 2 * points * self.takes_high if points < BRISQUE and led + points >= self.takes_from else 0
