"""Makes a record of notes taken at a table, as far as they fit.

Notes go by trick and by seat, not in the order of play. So when one card is corrected and another seat wins that
trick, every later note still says who played what.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated, Literal, TypedDict

from chouine.game.cards import DECK, EXCHANGE, UNKNOWN, Card, CardOrUnknown, Move, Seat, sort_cards, split_move
from chouine.game.draws import draws_between
from chouine.game.position import Position
from chouine.game.possible import next_moves
from chouine.game.record import Record
from chouine.game.replay import Replay
from chouine.game.sheet import Sheet
from chouine.game.spelling import read_card, read_move
from chouine.protocol.request import Request, require_object
from chouine.protocol.scoring import Call, calls_on_offer
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _
from chouine.text.shapes import Count, Says
from chouine.text.values import check_keys, read_flag, read_integer, wrong_type

Part = Literal["exchange", "announcement", "move", "draw"]


class NotedTurn(TypedDict):
    """What one seat did in one trick. Null is what has not been noted yet."""

    exchange: bool
    move: Move | None
    draw: CardOrUnknown | None


class Misfit(TypedDict):
    """A note that the rules refuse. An exchange or an announcement is passed over, and its card stands."""

    trick: Annotated[Count, Says("From 0")]
    seat: Seat
    part: Part


class NextNote(TypedDict):
    """The first note that is missing or does not fit."""

    trick: Annotated[Count, Says("From 0")]
    seat: Seat
    part: Literal["move", "draw"]
    choices: Annotated[list[Move], Says("The moves or the cards that would fit")]


class ReachedTrick(TypedDict):
    """A trick that the record reaches."""

    leader: Seat
    winner: Seat | None
    given: Annotated[list[Card | None], Says("For each seat, its draw if that needs no note, such as the turn-up")]


class Transcript(TypedDict):
    """The record that notes make."""

    record: Annotated[Sheet, Says("The deal as far as the notes fit")]
    position: Annotated[Position, Says("After the last move")]
    to_draw: Count
    notes: list[list[NotedTurn]]
    tricks: list[ReachedTrick]
    misfits: list[Misfit]
    question: Annotated[NextNote | None, Says("Null when the deal is over")]
    offers: Annotated[list[Call], Says("The announcements among the question's choices")]


def transcribe(request: Request) -> Transcript:
    """The record that notes make, up to the first that is missing or does not fit, and what would fit there."""
    given = request.record()
    if request.fields.get("notes") is None:
        notes = _notes_of(given)
    elif given.moves:
        raise InvalidInputError("conflict", _("give notes or moves, not both"), "notes")
    else:
        tricks = enumerate(_list(request.fields["notes"], len(DECK), "notes"))
        notes = [list(_read_turns(trick, len(given.start.hands), f"notes[{index}]")) for index, trick in tricks]
    seats = enumerate(_list(request.fields.get("drawers") or [], len(given.start.hands), "drawers"))
    scribe = _Scribe(given.start, {read_integer(seat, 0, given.start.seats[-1], f"drawers[{n}]") for n, seat in seats})
    question = scribe.follow(notes)
    end = scribe.replay.position
    return {
        "record": Sheet.of(scribe.replay),
        "position": end,
        "to_draw": end.to_draw,
        "notes": notes,
        "tricks": scribe.tricks,
        "misfits": scribe.misfits,
        "question": question,
        "offers": calls_on_offer(end, question["choices"]) if question else [],
    }


class _Scribe:
    """`drawers` are the seats whose draws were noted."""

    def __init__(self, start: Position, drawers: set[int]) -> None:
        self.drawers = drawers
        self.replay = Replay(start)
        self.tricks: list[ReachedTrick] = []
        self.misfits: list[Misfit] = []

    def follow(self, notes: Sequence[Sequence[NotedTurn]]) -> NextNote | None:
        while not (start := self.replay.position).is_over:
            index = len(self.tricks)
            turns = notes[index] if index < len(notes) else _blank(start)
            self.tricks.append({"leader": start.leader, "winner": None, "given": [None for _seat in start.seats]})
            while (now := self.replay.position).played == start.played and not now.is_over:
                if not self._take_turn(now.player, turns[now.player]):
                    choices = next_moves(Sheet.of(self.replay).record, self.replay.positions)
                    return {"trick": index, "seat": now.player, "part": "move", "choices": choices}
            if now.played != start.played:
                self.tricks[-1]["winner"] = now.leader
            for seat, card, _face_down in draws_between(*self.replay.positions[-2:]):
                self.tricks[-1]["given"][seat] = None if card == UNKNOWN else card
                noted = turns[seat]["draw"]
                if card == UNKNOWN and seat in self.drawers and not (noted and _try_draw(self.replay, seat, noted)):
                    if noted:
                        self._misfit(seat, "draw")
                    cards = [other for other in sort_cards(now.unseen) if _try_draw(self.replay.fork(), seat, other)]
                    return {"trick": index, "seat": seat, "part": "draw", "choices": cards}
        return None

    def _take_turn(self, seat: int, turn: NotedTurn) -> bool:
        """An exchange or an announcement that does not fit is passed over, since the card can stand without it."""
        if turn["exchange"] and not self._play(EXCHANGE):
            self._misfit(seat, "exchange")
        if (move := turn["move"]) is None:
            return False
        if self._play(move):
            return True
        card, announcement = split_move(move)
        card_fits = bool(card and announcement and self._play(card))
        self._misfit(seat, "announcement" if card_fits else "move")
        return card_fits

    def _play(self, move: str) -> bool:
        trial = self.replay.fork()
        try:
            trial.play(move)
        except ChouineError:
            return False
        trial.take_back_revoke()
        self.replay = self.replay if trial.fault else trial
        return not trial.fault

    def _misfit(self, seat: int, part: Part) -> None:
        self.misfits.append({"trick": len(self.tricks) - 1, "seat": seat, "part": part})


def _try_draw(replay: Replay, seat: int, card: str) -> bool:
    try:
        replay.name_draws({seat: card})
    except ChouineError:
        return False
    return True


def _blank(position: Position) -> list[NotedTurn]:
    return [{"exchange": False, "move": None, "draw": None} for _seat in position.seats]


def _notes_of(record: Record) -> list[list[NotedTurn]]:
    tricks: dict[int, list[NotedTurn]] = {}
    for move, (before, after) in zip(record.moves, pairwise(record.positions()), strict=True):
        turns = tricks.setdefault(len(before.played), _blank(before))
        if move == EXCHANGE:
            turns[before.player]["exchange"] = True
        else:
            turns[before.player]["move"] = move
        for seat, _card, _face_down in draws_between(before, after):
            turns[seat]["draw"] = record.noted_draw(seat, before)
    return list(tricks.values())


def _read_turns(value: object, seats: int, trick: str) -> Iterator[NotedTurn]:
    turns = _list(value, seats, trick)
    for seat in range(seats):
        field = f"{trick}[{seat}]"
        turn = require_object(turns[seat] if seat < len(turns) else {}, field)
        check_keys(turn, NotedTurn.__annotations__, field)
        move = None if turn.get("move") is None else read_move(turn["move"], f"{field}.move")
        if move == EXCHANGE:
            raise wrong_type(move, _("a card or the chouine"), f"{field}.move")
        draw = turn.get("draw")
        yield {
            "exchange": read_flag(turn.get("exchange") or False, f"{field}.exchange"),
            "move": move,
            "draw": draw if draw in (None, UNKNOWN) else read_card(draw, f"{field}.draw"),
        }


def _list(value: object, most: int, field: str) -> Sequence[object]:
    if not isinstance(value, list | tuple) or len(value) > most:
        raise wrong_type(value, _("a list of at most {most} entries").format(most=most), field)
    return value
