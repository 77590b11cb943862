"""Works out what a record leaves open, a forgotten card above all, by trying each reading to the end of the deal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chouine.formats.notation.announcements import attach_calls, other_meaning
from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.moves import MoveReader
from chouine.formats.notation.written_trick import Item, WrittenTrick, suit_told
from chouine.game.cards import DECK, UNKNOWN, suit_of
from chouine.text.deadline import check_time
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_MOST_LISTED = 4


@dataclass(slots=True)
class Patience:
    """The tricks that may still be tried, for a whole file: ten `?` in a deal have millions of readings."""

    tricks: int = 2000


class Ending(NamedTuple):
    replay: MoveReader
    guesses: tuple[tuple[Place, str], ...]  # the card taken for each `?`

    @property
    def merit(self) -> tuple[bool, int, int]:
        return self.replay.stop is None, len(self.replay.lines), -len(self.replay.faults.errors)


class Untold(InvalidInputError):
    """Nothing is wrong before this card, but the record cannot be followed beyond it."""


def play_out(replay: MoveReader, tricks: Sequence[WrittenTrick], patience: Patience, *, is_whole: bool) -> Ending:
    """The reading that goes furthest. Where several do, it stops before the `?` that they disagree on."""
    endings = list(_Search(tricks, patience, is_whole).endings(replay.fork(), 0, (), tricks[:1]))
    if len(endings) == 1 and not endings[0].guesses and patience.tricks >= 0:
        return endings[0]
    merit = max((ending.merit for ending in endings), default=None)
    best = [ending for ending in endings if ending.merit == merit]
    forgotten = [index for index, trick in enumerate(tricks) if any(item.is_forgotten for item in trick.cards)]
    if best and not (forgotten and (patience.tricks < 0 or len({ending.guesses for ending in best}) > 1)):
        return _with_warnings(best, tricks)
    index, choices = forgotten[0], list[str]()
    if best and patience.tricks >= 0:
        open_ones = (guesses for guesses in zip(*(it.guesses for it in best), strict=False) if len(set(guesses)) > 1)
        guesses = next(open_ones, ())
        choices = list(dict.fromkeys(card for _place, card in guesses))
    ending = play_out(replay, tricks[:index], Patience(), is_whole=False)
    if ending.replay.stop is None:
        ending.replay.stop = _untold(tricks[index], choices if len(forgotten) == 1 else [])
    return ending


def _untold(trick: WrittenTrick, choices: Sequence[str]) -> tuple[Place, Untold]:
    message = _("the rest of the record does not tell which card ? was; name it")
    if 0 < len(choices) <= _MOST_LISTED:
        message = _("the card written ? may be any of {cards}; name it").format(cards=" ".join(choices))
    line = next(item.line for item in trick.cards if item.is_forgotten)
    return Place(line, trick.number), Untold("unknown_card", message)


def _with_warnings(best: Sequence[Ending], tricks: Sequence[WrittenTrick]) -> Ending:
    ending, faults = best[0], best[0].replay.faults
    for place, card in ending.guesses:
        faults.warn(place, _("? is read as {card}, the only card that fits").format(card=card))
    for other in best[1:]:
        for line, move, rival in zip(ending.replay.lines, ending.replay.moves, other.replay.moves, strict=False):
            if move != rival:
                typed = next((call.text for trick in tricks for call in trick.calls if call.line == line), move)
                message = _("{value} is read as {move}; if it was {other}, write that")
                faults.warn(Place(line), message.format(value=quote(typed), move=move, other=rival))
    return ending


class _Search:
    def __init__(self, tricks: Sequence[WrittenTrick], patience: Patience, is_whole: bool) -> None:
        self.tricks, self.patience, self.is_whole = tricks, patience, is_whole
        self.named = {item.move for trick in tricks for item in trick.cards}

    def endings(
        self, replay: MoveReader, index: int, guesses: tuple[tuple[Place, str], ...], pending: Sequence[WrittenTrick]
    ) -> Iterator[Ending]:
        """`pending` holds trick `index`, with what has been chosen for it so far, or nothing after the last."""
        while pending and not replay.stop:
            check_time()
            trick = pending[0].in_turn(replay.position)
            is_open = UNKNOWN in [item.move for item in trick.plays] or any(call.may_be_points for call in trick.calls)
            if is_open and (choices := list(self._choices(trick, replay))):
                for chosen, guess in choices:
                    if self.patience.tricks >= 0 or not guess:
                        yield from self.endings(replay.fork(), index, (*guesses, *guess), [chosen])
                return
            if is_open and any(item.is_forgotten for item in trick.cards):
                return
            self.patience.tricks -= bool(guesses)
            replay.read(trick)
            index += 1
            pending = self.tricks[index : index + 1]
        self.patience.tricks -= len(self.tricks) if guesses and not replay.stop else 0
        replay.finish(is_whole=self.is_whole)  # the end may yet show that a hidden hand had to follow
        yield Ending(replay, guesses)

    def _choices(
        self, trick: WrittenTrick, replay: MoveReader
    ) -> Iterator[tuple[WrittenTrick, tuple[tuple[Place, str], ...]]]:
        """The ways to settle the first thing that is open in the trick."""
        position = replay.position
        for index, item in enumerate(trick.plays):
            if item.is_card and item.is_forgotten:
                taken = {*self.named, *position.played, *position.trick, *(other.move for other in trick.cards)}
                suit = suit_told(item.suit, position)
                for card in DECK:
                    if card not in taken and suit in (None, suit_of(card)):
                        plays = [*trick.plays[:index], Item(card, item.line, item.seat), *trick.plays[index + 1 :]]
                        yield replace(trick, plays=plays), ((Place(item.line, trick.number), card),)
                return
        for index, call in attach_calls(trick, position, Faults()).items():
            item = trick.cards[index]
            card = item.rank + (suit_told(item.suit, position) or "") if item.rank else item.move
            if card in DECK and (other := other_meaning(card, call, position)):
                for kind in (call.kind, other):
                    calls = [replace(it, kind=kind, may_be_points=None) if it is call else it for it in trick.calls]
                    yield replace(trick, calls=calls), ()
                return
