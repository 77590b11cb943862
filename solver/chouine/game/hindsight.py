"""What the rest of a record tells about cards that were `?` at the time."""

from dataclasses import replace
from itertools import chain

from chouine.game.cards import UNKNOWN, Cards, sort_cards, split_move
from chouine.game.draws import draws_between
from chouine.game.position import Position
from chouine.game.sheet import Sheet


def with_hindsight(sheet: Sheet) -> tuple[Position, ...]:
    """The positions of a record, with the hands and the talon named wherever later moves and draws name them.

    A hand that was not noted at the start is filled in only for the endgame.
    """
    positions = [position.deduced() for position in sheet.positions]
    noted = [UNKNOWN not in hand for hand in positions[0].hands]
    for seat in sheet.end.seats:
        if not noted[seat] and _is_noted_with_gaps(positions[0], seat):
            noted[seat], positions = True, _with_hand_unshown(sheet, positions, seat)
    for index in reversed(range(len(sheet.record.moves))):
        before, after, move = positions[index], positions[index + 1], sheet.record.moves[index]
        drawn = _drawn(sheet, before, after)
        hands = tuple(
            _hand(before, after, move, seat, drawn[seat]) if noted[seat] or not before.to_draw else before.hands[seat]
            for seat in before.seats
        )
        talon = (*chain(*drawn.values()), *after.talon)[: len(before.talon)]
        brisques = before.brisques if hands == before.hands else ()  # they were counted among the `?`
        positions[index] = replace(before, hands=hands, talon=talon, brisques=brisques)
        if all(noted) or not before.to_draw:
            positions[index] = positions[index].deduced()
    return tuple(positions)


def _is_noted_with_gaps(start: Position, seat: int) -> bool:
    """Before the first card only an exchange can have shown one, so more are named by a player who forgot the rest."""
    return not (start.played or start.trick or start.announced[seat]) and len(start.shown[seat]) > 1


def _with_hand_unshown(sheet: Sheet, positions: list[Position], seat: int) -> list[Position]:
    shown = positions[0].shown
    start = replace(sheet.record.start, shown=(*shown[:seat], (), *shown[seat + 1 :]))
    return [position.deduced() for position in replace(sheet.record, start=start).positions()]


def _drawn(sheet: Sheet, before: Position, after: Position) -> dict[int, Cards]:
    """What each seat drew between two positions, in the order of drawing: one card, or none."""
    cards: dict[int, Cards] = {}
    for seat, card, _face_down in draws_between(before, after):
        if card == UNKNOWN:
            card = sheet.record.noted_draw(seat, before)
        if card == UNKNOWN and UNKNOWN not in before.hands[seat]:
            card = min(set(after.hands[seat]) - set(before.hands[seat]), default=UNKNOWN)
        cards[seat] = (card,)
    return cards or dict.fromkeys(before.seats, ())


def _hand(before: Position, after: Position, move: str, seat: int, drawn: Cards) -> Cards:
    """Undoes the move and the draw. After a draw that is not known, any new card may be the one drawn."""
    hand = before.hands[seat]
    if UNKNOWN not in hand:
        return hand
    named = set(hand) | (set() if UNKNOWN in drawn else set(after.hands[seat]) - set(drawn))
    if seat == before.player and (card := split_move(move)[0]):
        named.add(card)
    if seat == before.player and before.turn_up and after.turn_up not in (None, before.turn_up):
        named = named - {before.turn_up} | {after.turn_up or UNKNOWN}
    named.discard(UNKNOWN)
    return sort_cards(named) + (UNKNOWN,) * (len(hand) - len(named))
