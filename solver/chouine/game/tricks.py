"""The moves of a record, grouped into tricks."""

from dataclasses import dataclass
from itertools import groupby
from typing import Annotated

from chouine.game.cards import Card, Seat, split_move
from chouine.game.position import trick_number
from chouine.game.rules import card_points
from chouine.game.sheet import Sheet
from chouine.text.shapes import Count, Says


@dataclass(frozen=True, slots=True, kw_only=True)
class Trick:
    """A trick of a record."""

    number: int
    leader: Seat
    moves: Annotated[tuple[Count, ...], Says("Indexes into the review's `moves`")]
    cards: Annotated[tuple[Card, ...], Says("The lead, then each reply")]
    winner: Annotated[Seat | None, Says("Null in an unfinished trick")]
    points: Annotated[Count, Says("Those of its cards")]
    comment: str


def list_tricks(sheet: Sheet) -> tuple[Trick, ...]:
    positions, moves = sheet.positions, sheet.record.moves
    groups = groupby(range(len(moves)), key=lambda index: trick_number(positions[index]))
    indexes = {number: tuple(group) for number, group in groups}
    comments = sheet.comments(indexes)
    tricks = []
    for number, group in indexes.items():
        first = positions[group[0]]
        cards = (*first.trick, *(card for index in group if (card := split_move(moves[index])[0])))
        tricks.append(
            Trick(
                number=number,
                leader=first.leader,
                moves=group,
                cards=cards,
                winner=positions[group[-1] + 1].leader if len(cards) == len(first.hands) else None,
                points=card_points(cards),
                comment="\n".join(comments[number]),
            )
        )
    return tuple(tricks)


def general_comment(sheet: Sheet) -> str:
    """The title, and the comments that belong to no trick."""
    return "\n".join(sheet.comments(map(trick_number, sheet.positions[:-1]))[None])
