"""What happens in the play-outs of a move, and which of it sets two moves apart."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, EXCHANGE, split_move
from chouine.game.position import Position
from chouine.game.rules import LAST_TRICK_POINTS, Rules, card_points, describe_announcement
from chouine.review.judging import declared_by
from chouine.search.endings import Ending

_CHOUINE_WORTH = 150  # in points, only to rank it among the other events
_EXCHANGE_WORTH = 15
_LEAST_SWING = 2.0  # points of margin
_LEAST_Z = 2.5
_BRISQUES = frozenset(describe_announcement("quinte", None, Rules()).cards)


class Event(NamedTuple):
    """`subject` is what `declared_by` gives, or the brisque taken. Only the mover's declarations are to its good."""

    kind: Literal["declares", "allows", "loses_card", "loses_trick", "loses_last_trick"]
    subject: str = ""


class Contrast(NamedTuple):
    event: Event
    after_best: float  # the share of the worlds in which it happens
    after_played: float
    swing: float


def contrasts(view: Position, best: Sequence[Ending], played: Sequence[Ending]) -> list[Contrast]:
    """What the move played makes worse by more than chance would, the most costly first."""
    worlds = [(_events(view, one), _events(view, other)) for one, other in zip(best, played, strict=True)]
    found = []
    for event in sorted({event for pair in worlds for events in pair for event in events}):
        only_best = sum(event in one and event not in other for one, other in worlds)
        only_played = sum(event in other and event not in one for one, other in worlds)
        harm = only_best - only_played if event.kind == "declares" else only_played - only_best
        swing = _worth(view, event) * harm / len(worlds)
        if swing >= _LEAST_SWING and (not view.unseen or harm >= _LEAST_Z * math.sqrt(only_best + only_played)):
            after_best, after_played = (sum(event in pair[side] for pair in worlds) / len(worlds) for side in (0, 1))
            found.append(Contrast(event, after_best, after_played, swing))
    by_topic: dict[tuple[str, str], Contrast] = {}
    for contrast in sorted(found, key=lambda contrast: -contrast.swing):
        by_topic.setdefault((contrast.event.kind, topic(contrast.event.subject)), contrast)
    return list(by_topic.values())


def costly_worlds(seat: int, best: Sequence[Ending], played: Sequence[Ending]) -> tuple[list[Ending], list[Ending]]:
    """Both endings of each world in which the move played ends with the worse result."""
    pairs = [pair for pair in zip(best, played, strict=True) if _result(pair[0], seat) > _result(pair[1], seat)]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def _result(ending: Ending, seat: int) -> int:
    if ending.chouine is not None:
        return 1 if ending.chouine == seat else -1
    own, other = ending.points[seat], max(ending.points[:seat] + ending.points[seat + 1 :])
    return (own > other) - (own < other)


def topic(subject: str) -> str:
    """The announcements of one suit are one topic."""
    return subject.rpartition(":")[2]


def _events(view: Position, ending: Ending) -> set[Event]:
    seat, events = view.player, set[Event]()
    for mover, move in ending.moves:
        if move != CHOUINE and (declared := declared_by(move)):
            events.update(Event("declares" if mover == seat else "allows", name) for name in _with_smaller(declared))
    if ending.chouine is not None:
        events.add(Event("declares" if ending.chouine == seat else "allows", CHOUINE))
    if ending.last_trick not in (None, seat):
        events.add(Event("loses_last_trick"))
    for order, (cards, winner) in enumerate(_tricks(view, ending)):
        if winner != seat:
            events.update(Event("loses_card", card) for card in cards if card in _BRISQUES)
            if order == 0 and view.trick and _BRISQUES.isdisjoint(cards):
                events.add(Event("loses_trick", " ".join(view.trick)))
    return events


def _with_smaller(declared: str) -> list[str]:
    """A tierce counts as a mariage too, or a move that made more of the one would seem to give up the other."""
    kind, _colon, suit = declared.partition(":")
    if not suit:
        return [declared]
    return [f"{smaller}:{suit}" for smaller in ANNOUNCEMENTS[: ANNOUNCEMENTS.index(kind) + 1]]


def _tricks(view: Position, ending: Ending) -> Iterator[tuple[list[str], int | None]]:
    """The winner of a trick is whoever moves next."""
    cards = list(view.trick)
    next_movers = [*(mover for mover, _move in ending.moves[1:]), ending.last_trick]
    for (_mover, move), next_mover in zip(ending.moves, next_movers, strict=True):
        cards += filter(None, split_move(move)[:1])
        if len(cards) == 2:
            yield cards, next_mover
            cards = []


def _worth(view: Position, event: Event) -> int:
    """What changes hands counts twice in the margin."""
    if event.kind == "loses_last_trick":
        return 2 * LAST_TRICK_POINTS
    if event.kind in ("loses_card", "loses_trick"):
        return 2 * card_points([event.subject])
    if event.subject in (CHOUINE, EXCHANGE):
        return _CHOUINE_WORTH if event.subject == CHOUINE else _EXCHANGE_WORTH
    return describe_announcement(event.subject, view.trump, view.rules).points
