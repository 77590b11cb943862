"""Two turns side by side: what each event of the play-outs adds to the gap between them, in points of margin."""

import math
from functools import cached_property
from typing import NamedTuple

from chouine.advice.events import LAST_TRICK, Event, Outlook, declared_by, with_smaller
from chouine.advice.words import how_often, nearest_fraction, spell_turn, the_opponent
from chouine.game.cards import CHOUINE, DECK, EXCHANGE, Cards, chouine_cards, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, card_points, describe_announcement
from chouine.principles.sight import Sight
from chouine.search.result import PrincipleCode, Theme
from chouine.search.turns import Turn

_CHOUINE_WORTH = 90  # it turns a deal, but often one that was being won
_EXCHANGE_WORTH = 4  # beyond the turn-up's own points
_LEAST_SHOWN = 0.09  # between two frequencies
_TURNING_FROM = 4  # cards to draw
_POINTS = {card: card_points([card]) for card in DECK}


class Lesson(NamedTuple):
    """One cause of the gap."""

    weight: float  # its part of the gap, in points
    theme: Theme
    text: str
    event: Event | None = None  # the one whose figures the text gives
    principles: tuple[PrincipleCode, ...] = ()  # those that it may be a case of


class Side:
    """One of the two turns."""

    def __init__(self, turn: Turn, name: str, outlook: Outlook) -> None:
        self.turn, self.name, self.share = turn, name, outlook
        self.card = split_move(turn[-1])[0] or ""
        self.points = _POINTS.get(self.card, 0)
        self.declared = declared_by(turn[-1])

    def often(self, event: Event) -> str:
        return how_often(self.share(event))


class Choice:
    def __init__(self, view: Position, best: Turn, other: Turn, outlooks: tuple[Outlook, Outlook]) -> None:
        if best[0] == other[0] == EXCHANGE:
            view, best, other = view.play(EXCHANGE), best[1:], other[1:]
        self.view, self.sight, self.is_exact = view, Sight(view), not view.unseen
        self.best, self.other = Side(best, spell_turn(best), outlooks[0]), Side(other, spell_turn(other), outlooks[1])
        self.seats = len(view.hands)
        self.plays_last = len(view.trick) == self.seats - 1

    @property
    def is_late(self) -> bool:
        """From the last two draws on, where what follows can be counted."""
        return self.view.to_draw <= 2 * self.seats

    def say(self, text: str, **blanks: object) -> str:
        names = {"best": self.best.name, "other": self.other.name, "opponent": the_opponent(self.seats)}
        return text.format(**names, **blanks)

    def gain(self, event: Event) -> float:
        """How much more often it comes after the best turn."""
        best, other = self._weighed
        return best(event) - other(event)

    def shows(self, event: Event) -> bool:
        """Whether its two frequencies differ enough to be said, and in the way that `gain` has it."""
        best, other = self.best.share(event), self.other.share(event)
        least = _LEAST_SHOWN / (2 if self.view.to_draw == self.seats else 1)  # at the last draw, one hand may decide
        is_wide = abs(best - other) >= least or (event.kind == "makes" and max(best, other) >= 2 * min(best, other))
        return is_wide and nearest_fraction(best) != nearest_fraction(other) and (best - other) * self.gain(event) > 0

    def sureness(self, event: Event) -> float:
        """Of the gap between its frequencies, in standard errors."""
        pairs = zip(self.best.share.futures, self.other.share.futures, strict=True)
        signs = [(event in one.events) - (event in two.events) for one, two in pairs]
        return math.inf if self.is_exact else abs(sum(signs)) / math.sqrt(sum(map(abs, signs)) or 1)

    def swing(self, event: Event) -> float:
        """What a card, an announcement or the last trick adds to the gap."""
        if event.kind in ("wins_card", "loses_card", "last_trick"):
            points = LAST_TRICK_POINTS if event == LAST_TRICK else _POINTS[event.subject]
            worth = points * self.seats / (self.seats - 1)  # what one gains, another loses
        else:
            worth = self._worth(event.subject) / (1 if event.kind == "makes" else self.seats - 1)
        return worth * self.gain(event) * (-1 if event.kind in ("loses_card", "allows") else 1)

    def fate(self, card: str) -> float:
        """What a card adds to the gap by ending in another pile."""
        return (self.swing(Event("wins_card", card)) + self.swing(Event("loses_card", card))) / 2 if card else 0

    def announced(self, name: str) -> float:
        """What the mover's announcement adds to the gap, with the smaller ones that it holds."""
        return sum(self.swing(Event("makes", each)) for each in with_smaller(name))

    def points_of(self, name: str) -> int:
        return describe_announcement(name, self.view.trump, self.view.rules).points

    def cards_of(self, name: str) -> Cards:
        """Those that an announcement is made from. A chouine is taken to be in the suit of the other turn's card."""
        if name == CHOUINE:
            return chouine_cards(suit_of(self.other.card), self.seats)
        return describe_announcement(name, self.view.trump, self.view.rules).cards

    @cached_property
    def events(self) -> list[Event]:
        return sorted({*self.best.share.counts, *self.other.share.counts})

    @cached_property
    def play_gap(self) -> float:
        """What the later tricks add to the gap, less the cards that the two turns put on the table."""
        cards = set(DECK) - {self.best.card, self.other.card, *self.view.trick, *self.view.played}
        return self.swing(LAST_TRICK) + sum(self.fate(card) for card in sorted(cards) if _POINTS[card])

    def _worth(self, name: str) -> int:
        """Of an announcement, what it adds to the next smaller one."""
        if name in (CHOUINE, EXCHANGE):
            return _CHOUINE_WORTH if name == CHOUINE else _EXCHANGE_WORTH + 2 * _POINTS.get(self.view.turn_up or "", 0)
        return self.points_of(name) - sum(map(self.points_of, with_smaller(name)[-2:-1]))

    @cached_property
    def _weighed(self) -> tuple[Outlook, Outlook]:
        """Near the end the gap lies in the few hands on which the result turns, and points elsewhere are idle."""
        pairs = zip(self.best.share.futures, self.other.share.futures, strict=True)
        turning = [(one, two) for one, two in pairs if one.result != two.result]
        net = sum(one.result > two.result for one, two in turning) * 2 - len(turning)
        if self.view.to_draw > _TURNING_FROM or net < max(2 * math.sqrt(len(turning)), 1):
            return self.best.share, self.other.share
        return Outlook([one for one, _two in turning]), Outlook([two for _one, two in turning])
