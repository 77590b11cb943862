"""The ways in to what the mover should suppose of the hidden cards."""

from threading import Event

from chouine.game.position import Position
from chouine.search.analysis import check_types, fair_view, hidden_search
from chouine.search.hidden import Assume, Beliefs, HiddenSearch, read_assumptions
from chouine.search.limit import Limit
from chouine.search.many import PartySearch
from chouine.search.turns import allowed_moves
from chouine.search.weights import WeightsFile

_USUAL = Limit(samples=4096, seed=0)


def beliefs(
    position: Position,
    limit: Limit | None = None,
    *,
    assume: Assume | None = None,
    weights: WeightsFile | None = None,
    stop: Event | None = None,
) -> Beliefs:
    """Each card's chance of being in each hand, and the announcements that threaten, from the mover's view."""
    return _search(position, limit, assume, weights, stop).beliefs()


def sample_worlds(
    position: Position,
    limit: Limit | None = None,
    *,
    assume: Assume | None = None,
    weights: WeightsFile | None = None,
) -> list[tuple[Position, float]]:
    """Open positions that fit the mover's view, with weights that add up to 1, as the search would use them.

    There are `limit.samples` of them, or each possible one once where there are no more than that.
    """
    return _search(position, limit, assume, weights, None).worlds()


def _search(
    position: Position, limit: Limit | None, assume: Assume | None, weights: WeightsFile | None, stop: Event | None
) -> HiddenSearch | PartySearch:
    check_types(position, limit)
    view, limit = fair_view(position), limit or _USUAL
    allowed_moves(view, None)
    limit = Limit(ms=limit.ms, samples=limit.samples or _USUAL.samples, seed=limit.seed or 0, threads=limit.threads)
    return hidden_search(view, limit, stop, assumptions=read_assumptions(assume, view), weights=weights)
