"""What happens in the play-outs of a turn, from the mover's side."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import Literal, NamedTuple

from chouine.game.cards import ANNOUNCEMENTS, CHOUINE, DECK, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import BRISQUES, announcement_name
from chouine.search.endings import Ending

Kind = Literal[
    "makes", "allows",  # an announcement, or one that holds it
    "wins_card", "loses_card", "last_trick",
    "takes_trick", "cashed", "trumped",  # this trick goes to the mover, to a brisque of its suit, or to a trump
    "pays",  # a card of the hand takes an opponent's brisque, or the last trick
    "ruffed",  # a card of the hand is trumped
    "ruffs",  # the mover trumps that card
    "turn_up",
]  # fmt: skip


class Event(NamedTuple):
    """`subject` is what `declared_by` gives, or a card."""

    kind: Kind
    subject: str = ""

    @property
    def code(self) -> str:
        return " ".join(filter(None, self))


LAST_TRICK, TAKES_TRICK, CASHED, TRUMPED = Event("last_trick"), Event("takes_trick"), Event("cashed"), Event("trumped")
_WINS, _LOSES = {card: Event("wins_card", card) for card in DECK}, {card: Event("loses_card", card) for card in DECK}


class Future(NamedTuple):
    """One play-out."""

    events: list[Event]
    result: int  # 1, 0 or -1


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
    seats, events, declared = len(view.hands), list[Event](), set[Event]()
    cards, leader, is_first = list(view.trick), view.leader, True
    next_movers = [mover for mover, _move in ending.moves[1:]]
    for (mover, move), winner in zip(ending.moves, (*next_movers, ending.last_trick), strict=True):
        card, names = _parts(move)
        if names:
            declared.update(Event("makes" if mover == seat else "allows", name) for name in names)
        if card:
            cards.append(card)
        if len(cards) == seats and winner is not None:  # who moves next has won the trick
            own, top = cards[(seat - leader) % seats], cards[(winner - leader) % seats]
            is_ruff = top[-1] != cards[0][-1]
            events += map((_WINS if winner == seat else _LOSES).__getitem__, cards)
            if winner != seat:
                if is_ruff and own[-1] == cards[0][-1]:
                    events.append(Event("ruffed", own))
            elif taken := [each for each in cards if each in BRISQUES and each != own]:
                declared.add(Event("pays", own))
                events += (Event("ruffs", each) for each in taken if is_ruff)
            if is_first and (winner == seat or (top not in view.trick and (is_ruff or top in BRISQUES))):
                events.append(TAKES_TRICK if winner == seat else TRUMPED if is_ruff else CASHED)
            if own == turn_up:
                events.append(Event("turn_up", own))
            cards, leader, is_first = [], winner, False
    if ending.chouine is not None:
        events.append(Event("makes" if ending.chouine == seat else "allows", CHOUINE))
    elif ending.last_trick == seat:
        declared.update((LAST_TRICK, Event("pays", own)))
    return Future([*events, *declared], _result(ending, seat))


@cache
def _parts(move: str) -> tuple[str | None, tuple[str, ...]]:
    """A claimed chouine may still lose, so the ending tells who made one."""
    return split_move(move)[0], () if move == CHOUINE else with_smaller(declared_by(move))


def _result(ending: Ending, seat: int) -> int:
    if ending.chouine is not None:
        return 1 if ending.chouine == seat else -1
    own, other = ending.points[seat], max(ending.points[:seat] + ending.points[seat + 1 :])
    return (own > other) - (own < other)
