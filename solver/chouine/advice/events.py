"""What happens in the play-outs of a turn, from the mover's side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Literal, NamedTuple

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, Cards, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import BRISQUES, announcement_name
from chouine.search.endings import Ending

Kind = Literal[
    "makes", "allows",  # an announcement, or one that holds it
    "wins_card", "loses_card", "last_trick",
    "takes_trick", "cashed", "trumped",  # this trick goes to the mover, to a brisque of its suit, or to a trump
    "beaten_by",  # this trick goes to that card of an opponent
    "pays",  # a card of the hand takes an opponent's brisque, or the last trick
    "ruffed",  # a card of the hand is trumped
    "ruffs",  # the mover trumps that card
    "turn_up", "draws",  # at the last draw, the mover gets the turn-up, or that hidden card
]  # fmt: skip


class Event(NamedTuple):
    """`subject` is what `declared_by` gives, or a card."""

    kind: Kind
    subject: str = ""

    @property
    def code(self) -> str:
        return " ".join(filter(None, self))


LAST_TRICK, TAKES_TRICK, CASHED, TRUMPED = Event("last_trick"), Event("takes_trick"), Event("cashed"), Event("trumped")


class Future(NamedTuple):
    """One play-out."""

    events: frozenset[Event]
    result: int  # 1, 0 or -1
    margin: int | None  # none after a chouine


class Outlook:
    """How often each event comes in some play-outs."""

    def __init__(self, futures: Sequence[Future]) -> None:
        self.futures = futures
        self.counts = Counter(chain.from_iterable(future.events for future in futures))

    def __call__(self, event: Event) -> float:
        return self.counts[event] / len(self.futures)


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


def outlook_of(view: Position, endings: Iterable[Ending]) -> Outlook:
    """Late in a deal many play-outs are the same, and are read once."""
    seat = view.player
    turn_up = view.turn_up if view.to_draw == len(view.hands) else None
    read = cache(lambda ending: _future(view, seat, turn_up, ending))
    return Outlook(list(map(read, endings)))


def _future(view: Position, seat: int, turn_up: str | None, ending: Ending) -> Future:
    seats, events = len(view.hands), list[Event]()
    cards, leader, on_table = view.trick, view.leader, len(view.trick)
    next_movers = [mover for mover, _move in ending.moves[1:]]
    for (mover, move), winner in zip(ending.moves, (*next_movers, ending.last_trick), strict=True):
        card, names = _parts(move)
        if names:
            events += (Event("makes" if mover == seat else "allows", name) for name in names)
        if card:
            cards += (card,)
        if len(cards) == seats and winner is not None:  # who moves next has won the trick
            own = cards[(seat - leader) % seats]
            events += _of_trick(cards, own, cards[(winner - leader) % seats], on_table)
            if own == turn_up:
                events.append(Event("turn_up", own))
            elif turn_up and own not in view.hands[seat] and TAKES_TRICK in events:
                events.append(Event("draws", own))
            cards, leader, on_table = (), winner, -1
    if ending.chouine is not None:
        events.append(Event("makes" if ending.chouine == seat else "allows", CHOUINE))
    elif ending.last_trick == seat:
        events += LAST_TRICK, Event("pays", own)
    if ending.chouine is not None:
        return Future(frozenset(events), 1 if ending.chouine == seat else -1, None)
    margin = ending.points[seat] - max(ending.points[:seat] + ending.points[seat + 1 :])
    return Future(frozenset(events), (margin > 0) - (margin < 0), margin)


@lru_cache(maxsize=8192)
def _of_trick(cards: Cards, own: str, top: str, on_table: int) -> tuple[Event, ...]:
    """`top` takes it. `on_table` is -1 for any trick but the one in play."""
    is_ruff = suit_of(top) != suit_of(cards[0])
    events = [Event("wins_card" if own == top else "loses_card", card) for card in cards]
    if own == top and (prizes := [card for card in cards if card in BRISQUES and card != own]):
        events += Event("pays", own), *(Event("ruffs", card) for card in prizes if is_ruff)
    if own != top and is_ruff and suit_of(own) == suit_of(cards[0]):
        events.append(Event("ruffed", own))
    if on_table >= 0 and own == top:
        events.append(TAKES_TRICK)
    elif on_table >= 0 and top not in cards[:on_table] and (is_ruff or top in BRISQUES):
        events.append(TRUMPED if is_ruff else CASHED)
    if on_table >= 0 and own != top:
        events.append(Event("beaten_by", top))
    return tuple(events)


@cache
def _parts(move: str) -> tuple[str | None, tuple[str, ...]]:
    """A claimed chouine may still lose, so the ending tells who made one."""
    return split_move(move)[0], () if move == CHOUINE else with_smaller(declared_by(move))
