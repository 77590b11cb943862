"""Two turns side by side: what each event of the play-outs adds to the gap between them, in points of margin."""

import math
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from chouine.advice.events import LAST_TRICK, Event, Outlook, declared_by, with_smaller
from chouine.advice.weighing import chouine_swing, weighed_gains
from chouine.advice.words import RARE, how_often, nearest_fraction, spell_turn, the_opponent
from chouine.game.cards import CHOUINE, DECK, EXCHANGE, Cards, chouine_cards, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, card_points, describe_announcement
from chouine.principles.sight import Sight
from chouine.search.result import PrincipleCode, Theme
from chouine.search.turns import Turn

_EXCHANGE_WORTH = 4  # beyond the turn-up's own points
_LEAST_SHOWN = 0.09  # between two frequencies
_CLOSENESS = {0: 0.8, 1: 0.8, 2: 0.5}  # by draws left: before these, too few play-outs tell which deals are close
_POINTS = {card: card_points([card]) for card in DECK}


class Lesson(NamedTuple):
    """One cause of the gap."""

    weight: float  # its part of the gap, in points, net of what offsets it
    theme: Theme
    text: str
    event: Event | None = None  # the one that the text speaks of
    principles: tuple[PrincipleCode, ...] = ()  # those that it may be a case of
    cards: Cards = ()  # those whose fate it explains
    includes: Theme | None = None  # what the best turn does instead, if the text says so


class Searched(NamedTuple):
    """What the analysis adds to the play-outs."""

    gap: float | None  # between the mean margins
    sound: Cards  # those that lose little, beside what the other turn loses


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
    def __init__(
        self, view: Position, best: Turn, other: Turn, outlooks: tuple[Outlook, Outlook], searched: Searched
    ) -> None:
        if best[0] == other[0] == EXCHANGE:
            view, best, other = view.play(EXCHANGE), best[1:], other[1:]
        self.view, self.sight, self.is_exact = view, Sight(view), not view.unseen
        self.best, self.other = Side(best, spell_turn(best), outlooks[0]), Side(other, spell_turn(other), outlooks[1])
        self.seats, self.searched = len(view.hands), searched
        self.pairs = list(zip(outlooks[0].futures, outlooks[1].futures, strict=True))
        self.plays_last = len(view.trick) == self.seats - 1

    @property
    def is_late(self) -> bool:
        """From the last two draws on, where what follows can be counted."""
        return self.view.to_draw <= 2 * self.seats

    @property
    def is_countable(self) -> bool:
        """Whether a later card can be told from chance, and its fate laid to this turn."""
        return self.is_exact or self.view.to_draw <= 3 * self.seats

    def say(self, text: str, **blanks: object) -> str:
        names = {"best": self.best.name, "other": self.other.name, "opponent": the_opponent(self.seats)}
        return text.format(**names, **blanks)

    def gain(self, event: Event) -> float:
        """How much more often it comes after the best turn."""
        if event.subject == CHOUINE:
            return self.best.share(event) - self.other.share(event)
        weighed = self._gains.get(event, 0)
        # A few close deals may go against all the others, and a reason must hold in the plain frequencies too.
        is_belied = weighed * (plain := self.best.share(event) - self.other.share(event)) < 0
        return 0 if is_belied and abs(plain) >= _LEAST_SHOWN else weighed

    def shows(self, event: Event) -> bool:
        """Whether its two frequencies differ enough to be said, and in the way that `gain` has it."""
        best, other = self.best.share(event), self.other.share(event)
        least = _LEAST_SHOWN / (2 if self.view.to_draw == self.seats else 1)  # at the last draw, one hand may decide
        is_wide = abs(best - other) >= least or (event.kind == "makes" and max(best, other) >= 2 * min(best, other))
        return is_wide and nearest_fraction(best) != nearest_fraction(other) and (best - other) * self.gain(event) > 0

    def sureness(self, event: Event) -> float:
        """Of the gap between its frequencies, in standard errors."""
        signs = [(event in one.events) - (event in two.events) for one, two in self.pairs]
        return math.inf if self.is_exact else abs(sum(signs)) / math.sqrt(sum(map(abs, signs)) or 1)

    def swing(self, event: Event) -> float:
        """What a card, an announcement or the last trick adds to the gap."""
        if event.subject == CHOUINE:
            return chouine_swing(self.pairs, event)
        if event.kind in ("wins_card", "loses_card", "last_trick"):
            points = LAST_TRICK_POINTS if event == LAST_TRICK else _POINTS[event.subject]
            worth = points * self.seats / (self.seats - 1)  # what one gains, another loses
        else:
            worth = self._worth(event.subject) / (1 if event.kind == "makes" else self.seats - 1)
        return worth * self.gain(event) * (-1 if event.kind in ("loses_card", "allows") else 1)

    def fate(self, card: str) -> float:
        """What a card adds to the gap by ending in another pile."""
        return (self.swing(Event("wins_card", card)) + self.swing(Event("loses_card", card))) / 2 if card else 0

    def fates(self, cards: Iterable[str]) -> float:
        return sum(map(self.fate, dict.fromkeys(cards)))

    def in_suit(self, card: str) -> Cards:
        """Those at stake in its suit."""
        return tuple(each for each in self.at_stake if suit_of(each) == suit_of(card))

    def net(self, *cards: str) -> float:
        """What some cards of a suit add to the gap, less what the rest of it gives back."""
        rest = (card for card in self.in_suit(cards[0]) if card not in cards)
        return self.fates(cards) + min(self.fates(rest), 0)

    def announced(self, name: str) -> float:
        """What the mover's announcement adds to the gap, with the smaller ones that it holds."""
        return sum(self.swing(Event("makes", each)) for each in with_smaller(name))

    def needing(self, card: str) -> list[str]:
        """The mover's announcements of the play-outs that may be made with that card."""
        names = (event.subject for event in self.events if event.kind == "makes" and event.subject != EXCHANGE)
        return [name for name in names if card in self.cards_of(name)]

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
    def at_stake(self) -> Cards:
        """The cards with points that are not yet won."""
        return tuple(card for card in DECK if _POINTS[card] and card not in self.view.played)

    @cached_property
    def gap(self) -> float:
        return self._counted_gap + self.unseen_gap

    @cached_property
    def unseen_gap(self) -> float:
        """What these few play-outs miss of the gap, by the analysis. A chouine makes its mean margins meaningless."""
        has_chouine = any(abs(self.gain(Event(kind, CHOUINE))) > RARE / 2 for kind in ("makes", "allows"))
        if self.is_late or has_chouine or self.searched.gap is None:
            return 0
        return (self.searched.gap - self._counted_gap) / 2

    @cached_property
    def _counted_gap(self) -> float:
        announcements = (event for event in self.events if event.kind in ("makes", "allows"))
        announced = sum(self.swing(event) for event in announcements if event.subject != EXCHANGE)
        return self.fates(self.at_stake) + self.swing(LAST_TRICK) + announced

    def _worth(self, name: str) -> int:
        """Of an announcement, what it adds to the next smaller one."""
        if name == EXCHANGE:
            return _EXCHANGE_WORTH + 2 * _POINTS.get(self.view.turn_up or "", 0)
        return self.points_of(name) - sum(map(self.points_of, with_smaller(name)[-2:-1]))

    @cached_property
    def _gains(self) -> dict[Event, float]:
        return weighed_gains(self.pairs, closeness=_CLOSENESS.get(math.ceil(self.view.to_draw / self.seats), 0))
