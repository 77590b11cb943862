"""At the last draw so little is hidden that each possible hand can be set against each move."""

from collections.abc import Sequence
from typing import Any

from chouine.game.position import Position
from chouine.game.rules import LAST_DRAW
from chouine.search.analysis import analyse
from chouine.search.limit import Limit
from chouine.search.result import Analysis, PossibleHand


def last_draw_table(
    view: Position, analysis: Analysis, allow: Sequence[str] | None = None, **beliefs: Any
) -> tuple[PossibleHand, ...]:
    """The likeliest first, each with the analysis's moves in their order. `beliefs` are `assume` and `weights`."""
    if view.to_draw != LAST_DRAW or not view.unseen:
        return ()
    from chouine.search.guessing import sample_worlds

    other, rows = view.seat_after(view.player), []
    known = set(view.hands[other])
    worlds = [pair for pair in sample_worlds(view, Limit(threads=1), **beliefs) if _agrees(pair[0], view, known)]
    total = sum(weight for _world, weight in worlds)
    for world, weight in sorted(worlds, key=lambda pair: -pair[1]):
        values = {value.move: value for value in analyse(world, Limit(threads=1), allow=allow).moves}
        moves = tuple(values[value.move] for value in analysis.moves)
        rows.append(
            PossibleHand(hand=world.hands[other], talon=world.talon, chance=round(weight / total, 4), moves=moves)
        )
    return tuple(rows)


def _agrees(world: Position, view: Position, known: set[str]) -> bool:
    """Worlds come from the fair view, and the position may name more than that."""
    places = zip(view.talon, world.talon, strict=True)
    return known - {"?"} <= {*world.hands[view.seat_after(view.player)]} and all(
        one in ("?", two) for one, two in places
    )
