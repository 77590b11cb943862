"""Checks the tricks of a deal as they lie on the page, which needs no play and so finds every such fault at once."""

from collections.abc import Iterator, Sequence

from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.written_trick import WrittenTrick
from chouine.game.cards import DECK, UNKNOWN, hand_size
from chouine.text.errors import IllegalMoveError, InvalidInputError
from chouine.text.languages import _


def check_layout(tricks: Sequence[WrittenTrick], seats: int, faults: Faults) -> None:
    """Marks the tricks that are at fault."""
    most = len(DECK) // seats
    slash_is_for_draws = any(trick.has_slashed_draws and not trick.is_slashed for trick in tricks)
    gap, is_lost = 0, False  # between the numbers written and the tricks counted
    for index, trick in enumerate(tricks):
        place = Place(trick.line, trick.label or trick.number + gap)
        has_draw_for_reply = slash_is_for_draws and trick.is_slashed and not trick.is_drawing
        has_draw_for_reply &= trick.number + gap <= most - hand_size(seats)
        is_short = not (trick.is_full or trick.has_chouine) and any((tricks[index + 1 :], trick.draws, trick.is_ruffed))
        if trick.cards and not trick.is_faulty and (is_short or has_draw_for_reply):
            message = _("the reply to {card} is missing; write ? if you forgot it").format(card=trick.cards[0].move)
            faults.refuse(place, InvalidInputError("syntax", message))
            trick.is_faulty = True
        if trick.is_drawing and not (trick.draws or trick.has_slashed_draws):
            faults.warn(place, _("the card drawn is missing; write ? if you forgot it"))
        if trick.label not in (None, trick.number + gap) and trick.number <= most:
            if not is_lost:
                message = _("this line is numbered {number}; a trick is missing or written twice")
                error = InvalidInputError("syntax", message.format(number=trick.label))
                faults.refuse(Place(trick.line, trick.number + gap), error)
            trick.is_faulty = True
            if next((later.label != later.number + gap for later in tricks[index + 1 :]), False):
                gap = (trick.label or 0) - trick.number
        is_lost = trick.is_faulty and trick.label is None
    _warn_of_unnumbered(tricks, faults)
    _check_empty_cells([it for it in tricks if it.cells and it.number <= most - hand_size(seats)], faults)


def played_twice(tricks: Sequence[WrittenTrick], after: int = 0) -> Iterator[tuple[Place, IllegalMoveError]]:
    """Beyond a line that is at fault, and whose own cards are in doubt."""
    lines: dict[str, int] = {}
    for trick in tricks:
        for item in () if trick.is_faulty else trick.cards:
            if lines.get(item.move, after) != after < item.line and item.move != UNKNOWN:
                message = _("{card} has already been played, on line {line}").format(
                    card=item.move, line=lines[item.move]
                )
                yield Place(item.line, trick.number), IllegalMoveError("illegal_move", message)
            lines.setdefault(item.move, item.line)


def _warn_of_unnumbered(tricks: Sequence[WrittenTrick], faults: Faults) -> None:
    """After the last numbered trick, a line with no number may be the end of that trick, wrapped."""
    last = max((index for index, trick in enumerate(tricks) if trick.label is not None), default=len(tricks))
    for trick in tricks[last + 1 : last + 2]:
        if trick.cards and trick.line != tricks[last].line and not trick.is_drawing:
            message = _("this line has no number, and is read as a new trick; put a / before cards that were drawn")
            faults.warn(Place(trick.line, trick.number), message)


def _check_empty_cells(rows: Sequence[WrittenTrick], faults: Faults) -> None:
    """In `1;7♣;;A♠` the ace may be the reply, or the draw. The other rows tell which."""
    cells = [[at for at, count in enumerate(row.cells) for _card in range(count or 0)] for row in rows]
    for_draws = {at for row, places in zip(rows, cells, strict=True) if row.draws for at in places[row.size :]}
    for row, places in zip(rows, cells, strict=True):
        if row.is_faulty or row.draws or len(places) != row.size or None not in row.cells[: places[-1]]:
            continue
        card = row.cards[-1].move
        if places[-1] in for_draws:
            message = _("a card played is missing, since {card} is in the column of draws; write ? if you forgot it")
            faults.refuse(Place(row.line, row.number), InvalidInputError("syntax", message.format(card=card)))
            row.is_faulty = True
        elif len(rows) == 1:
            message = _("a cell is empty, and {card} is read as played, not drawn; write ? for a card that you forgot")
            faults.warn(Place(row.line, row.number), message.format(card=card))
