"""The hands that a seat may have held, where a record gives the cards played but not when each was drawn.

A card arrived at some time before it showed. Of all the ways to match cards with arrivals, those under which the seat's
play makes sense are likelier, so they are drawn by a Metropolis walk that swaps two cards' arrivals.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from chouine.game.cards import DECK, EXCHANGE, SUITLESS, UNKNOWN, Cards, sort_cards, split_move
from chouine.game.draws import draws_between
from chouine.game.position import Position
from chouine.game.rules import BRISQUES
from chouine.game.sheet import Sheet
from chouine.search.players import advantages

_STEPS = 4000
_WARM_UP = 400
_TEMPERATURE = 0.02  # in winning chance: a move that looks worse by so much is e times rarer
_STRAY = 0.15  # the share of moves that follow no sense at all
_IMPOSSIBLE = -50.0  # the log-likelihood of a hand that could not have made the move
_BRISQUES = sum(1 << DECK.index(card) for card in BRISQUES)


class _Turn(NamedTuple):
    number: int  # of the move
    view: Position
    named: int
    shown_before: int


class Recollection:
    def __init__(self, sheet: Sheet, seat: int) -> None:
        self._moves = sheet.record.moves
        self._arrivals, self._shown_at = _timeline(sheet, seat)
        self._spare = [_bits([card]) for card in sheet.end.unseen]
        self._turns = [
            _Turn(index, position.view(seat), _bits(position.hands[seat]), self._shown_before(index))
            for index, position in enumerate(sheet.positions[:-1])
            if position.player == seat and position.to_draw and UNKNOWN in position.hands[seat]
        ]
        self._quintes = {number for number, move in enumerate(self._moves) if split_move(move)[1] in SUITLESS}
        self._fits: dict[tuple[int, int], float] = {}

    def hands(self, seed: int) -> dict[int, Counter[Cards]]:
        """For the index of each of the seat's moves from a hand with `?`, the hands drawn, with their counts."""
        if not self._turns:
            return {}
        chance, visits = random.Random(seed), Counter[tuple[int, ...]]()
        cards = [*sorted(self._shown_at, key=self._shown_at.__getitem__), *self._spare]  # first in, first out
        hands = self._hands(cards)
        fit = self._fit(hands)
        for step in range(_STEPS):
            one, other = int(chance.random() * len(self._arrivals)), int(chance.random() * len(cards))
            if one != other and self._may_arrive(cards[one], other) and self._may_arrive(cards[other], one):
                cards[one], cards[other] = cards[other], cards[one]
                tried = self._hands(cards)
                tried_fit = fit if tried == hands else self._fit(tried)
                if math.log(1 - chance.random()) < tried_fit - fit:
                    hands, fit = tried, tried_fit
                else:
                    cards[one], cards[other] = cards[other], cards[one]
            visits[hands] += step >= _WARM_UP
        return self._counted(visits)

    def _counted(self, visits: Counter[tuple[int, ...]]) -> dict[int, Counter[Cards]]:
        """A hand that lacks the brisques of its quinte makes nonsense of the later ones too."""
        seen = {turn.number: Counter[int]() for turn in self._turns}
        for hands, count in visits.items():
            pairs = list(zip(seen, hands, strict=True))
            if count and not any(self._lacking(*pair) for pair in pairs):
                for number, hand in pairs:
                    seen[number][hand] += count * (self._fits[number, hand] > _IMPOSSIBLE)
        return {
            number: Counter({_cards(hand): count for hand, count in counts.items() if count})
            for number, counts in seen.items()
        }

    def _lacking(self, number: int, hand: int) -> int:
        """Brisques, for that move's quinte or trente."""
        return (hand & ~_BRISQUES).bit_count() if number in self._quintes else 0

    def _may_arrive(self, card: int, place: int) -> bool:
        """The places beyond the arrivals hold the cards that never came."""
        if place >= len(self._arrivals):
            return card not in self._shown_at
        return self._arrivals[place] <= self._shown_at.get(card, len(self._moves))

    def _hands(self, cards: list[int]) -> tuple[int, ...]:
        hands, held, place = [], 0, 0
        for turn in self._turns:
            while place < len(self._arrivals) and self._arrivals[place] <= turn.number:
                held, place = held | cards[place], place + 1
            hands.append(turn.named | (held & ~turn.shown_before))
        return tuple(hands)

    def _shown_before(self, index: int) -> int:
        return sum(card for card, shown in self._shown_at.items() if shown < index)

    def _fit(self, hands: tuple[int, ...]) -> float:
        return sum(self._likelihood(turn, hand) for turn, hand in zip(self._turns, hands, strict=True))

    def _likelihood(self, turn: _Turn, hand: int) -> float:
        if (turn.number, hand) not in self._fits:
            merits = advantages(turn.view, _cards(hand))
            top, move = max(merits.values()), self._moves[turn.number]
            odds = {each: math.exp((merit - top) / _TEMPERATURE) for each, merit in merits.items()}
            share = (1 - _STRAY) * odds.get(move, 0) / sum(odds.values()) + _STRAY / len(odds)
            misfit = _IMPOSSIBLE * (1 + self._lacking(turn.number, hand))  # so the walk finds them one by one
            self._fits[turn.number, hand] = math.log(share) if move in odds else misfit
        return self._fits[turn.number, hand]


def _bits(cards: Iterable[str]) -> int:
    return sum(1 << DECK.index(card) for card in cards if card != UNKNOWN)


def _cards(bits: int) -> Cards:
    return sort_cards(card for number, card in enumerate(DECK) if bits >> number & 1)


def _timeline(sheet: Sheet, seat: int) -> tuple[list[int], dict[int, int]]:
    """The first position of each `?` in the hand, and for each card that was one, the move that showed it."""
    positions = sheet.positions
    arrivals, shown_at = [0] * positions[0].hands[seat].count(UNKNOWN), dict[int, int]()
    for index, (before, move, after) in enumerate(zip(positions, sheet.record.moves, positions[1:], strict=False)):
        told = set(after.hands[seat])
        if before.player == seat and move == EXCHANGE:
            told = told - {before.turn_up} | {after.turn_up or UNKNOWN}
        elif before.player == seat:
            told.add(split_move(move)[0] or UNKNOWN)
        for draw in draws_between(before, after):
            if draw.seat == seat:
                card = sheet.record.noted_draw(seat, before) if draw.card == UNKNOWN else draw.card
                told.discard(card)
                arrivals += [index + 1] * (card == UNKNOWN)
        shown_at |= {_bits([card]): index for card in sorted(told - {UNKNOWN, *before.hands[seat]})}
    return arrivals, shown_at
