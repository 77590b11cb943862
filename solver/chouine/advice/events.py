"""What happens in the play-outs of a turn, and which of it sets two turns apart."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, EXCHANGE, hand_size, split_move, suit_of
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES
from chouine.game.rules import LAST_DRAW, LAST_TRICK_POINTS, announcement_name, card_points, describe_announcement
from chouine.search.endings import Ending

# In points, only to rank these among the other events.
_WORTH = {CHOUINE: 150, EXCHANGE: 15, "trumps": 12, "turn_up": 8, "last_trick": 2 * LAST_TRICK_POINTS}
_LEAST_SWING = 1.5  # points of margin
_LEAST_Z = 2.5


class Event(NamedTuple):
    """From the mover's side. `subject` is what `declared_by` gives, or a card."""

    kind: Literal["makes", "allows", "wins_card", "loses_card", "last_trick", "trumps", "turn_up"]
    subject: str = ""

    @property
    def is_good(self) -> bool:
        return self.kind not in ("allows", "loses_card")

    @property
    def topic(self) -> tuple[str, str]:
        """The announcements of one suit are one topic."""
        return self.kind, self.subject.rpartition(":")[2]


class Future(NamedTuple):
    """One play-out."""

    events: frozenset[Event]
    result: int  # 1, 0 or -1 for the mover


class Contrast(NamedTuple):
    event: Event
    after_best: float  # the share of the worlds in which it happens
    after_other: float
    swing: float
    sureness: float  # in standard errors


@cache
def declared_by(move: str) -> str | None:
    """`exchange`, `chouine`, or an announcement as `announced` lists it; None for a bare card."""
    card, kind = split_move(move)
    if card is None:
        return move
    return kind and announcement_name(kind, suit_of(card))


@cache
def with_smaller(declared: str | None) -> tuple[str, ...]:
    """A tierce counts as a mariage too, or a move that made more of the one would seem to give up the other."""
    kind, _colon, suit = (declared or "").partition(":")
    if not suit:
        return (declared,) if declared else ()
    return tuple(f"{smaller}:{suit}" for smaller in ANNOUNCEMENTS[: ANNOUNCEMENTS.index(kind) + 1])


def future_of(view: Position, ending: Ending) -> Future:
    seat, seats, hand = view.player, len(view.hands), view.hands[view.player]
    events, cards, plays = set[Event](), list(view.trick), list[tuple[int, str]]()
    next_movers = [*(mover for mover, _move in ending.moves[1:]), ending.last_trick]
    for (mover, move), next_mover in zip(ending.moves, next_movers, strict=True):
        card, names = _parts(move)
        if names:
            events.update(Event("makes" if mover == seat else "allows", name) for name in names)
        if card:
            cards.append(card)
            plays.append((mover, card))
        if len(cards) == seats:  # its winner is whoever moves next
            for taken in cards:
                if (taken in BRISQUES or taken in view.trick) and (taken in hand) != (next_mover == seat):
                    events.add(Event("loses_card" if taken in hand else "wins_card", taken))
            cards = []
    if ending.chouine is not None:
        events.add(Event("makes" if ending.chouine == seat else "allows", CHOUINE))
    elif view.to_draw:
        trumps = Counter(mover for mover, card in plays[-seats * hand_size(seats) :] if suit_of(card) == view.trump)
        if 2 * trumps[seat] > trumps.total():
            events.add(Event("trumps"))
    if ending.last_trick == seat:
        events.add(Event("last_trick"))
    if view.turn_up and view.to_draw == LAST_DRAW and (seat, view.turn_up) in plays:
        events.add(Event("turn_up", view.turn_up))
    return Future(frozenset(events), _result(ending, seat))


def shares(futures: Sequence[Future]) -> dict[Event, float]:
    counts = Counter(event for future in futures for event in future.events)
    return {event: counts[event] / len(futures) for event in sorted(counts)}


def contrasts(view: Position, best: Sequence[Future], other: Sequence[Future]) -> list[Contrast]:
    """What the other turn makes worse by more than chance would, the most costly first, and one of each topic."""
    only_best = Counter(event for one, two in zip(best, other, strict=True) for event in one.events - two.events)
    only_other = Counter(event for one, two in zip(best, other, strict=True) for event in two.events - one.events)
    after_best, after_other, found = shares(best), shares(other), []
    for event in sorted({*only_best, *only_other}):
        harm = (only_best[event] - only_other[event]) * (1 if event.is_good else -1)
        swing = worth(view, event) * harm / len(best)
        sureness = harm / math.sqrt(only_best[event] + only_other[event]) if view.unseen else math.inf
        if swing >= _LEAST_SWING and sureness >= _LEAST_Z:
            found.append(Contrast(event, after_best.get(event, 0.0), after_other.get(event, 0.0), swing, sureness))
    by_topic: dict[tuple[str, str], Contrast] = {}
    for contrast in sorted(found, key=lambda contrast: -contrast.swing):
        by_topic.setdefault(contrast.event.topic, contrast)
    return list(by_topic.values())


def worth(view: Position, event: Event) -> int:
    """A card that changes hands counts twice in the margin."""
    if event.kind in ("wins_card", "loses_card"):
        return 2 * card_points([event.subject])
    if event.kind in ("makes", "allows"):
        return _WORTH.get(event.subject) or describe_announcement(event.subject, view.trump, view.rules).points
    return _WORTH[event.kind]


@cache
def _parts(move: str) -> tuple[str | None, tuple[str, ...]]:
    """A claimed chouine may still lose, so the ending tells who made one."""
    return split_move(move)[0], () if move == CHOUINE else with_smaller(declared_by(move))


def _result(ending: Ending, seat: int) -> int:
    if ending.chouine is not None:
        return 1 if ending.chouine == seat else -1
    own, other = ending.points[seat], max(ending.points[:seat] + ending.points[seat + 1 :])
    return (own > other) - (own < other)
