"""The estimates of a review as requests for `analyse`, for a host that has one thread but can ask other engines.

A seeded estimate is the same whoever makes it, so the review that follows is the same, and finds them made.
"""

from collections.abc import Iterable
from copy import copy
from typing import Any

from chouine.game.hindsight import with_hindsight
from chouine.game.position import Position
from chouine.game.sheet import Sheet
from chouine.protocol.request import Request
from chouine.protocol.review_ops import read_review
from chouine.review.decisions import Decision, estimating_by
from chouine.review.judging import judge
from chouine.review.records import labelled_deals
from chouine.search.analysis import analyse
from chouine.search.limit import Limit
from chouine.search.result import Analysis, MoveValue
from chouine.text.shapes import Json, plain

_SHARE_OF_A_REVIEW = 0.5


class _NotMade(Exception):
    """Holds the request for an estimate."""


class Errands:
    """Each is numbered after its decision. A review that is limited by time has none."""

    def __init__(self, request: Request) -> None:
        document, self._thresholds, self._budget = read_review(request)
        sheets = [deal.sheet for deal in labelled_deals([document])] if self._budget.deadline is None else []
        self._decisions = [each for one in sheets for each in map(Decision.at, with_hindsight(one), one.record.moves)]
        self._is_one_deal = isinstance(document, Sheet)
        self._asked: dict[int, Json] = {}
        self._made: dict[str, Analysis] = {}
        self._grades: dict[str, Json] = {}

    def __len__(self) -> int:
        return len(self._decisions)

    def next_for(self, number: int, result: Json | None = None) -> Json | None:
        """Given the result of this decision's last errand. None once it is graded."""
        if result is not None:
            self._made[repr(self._asked[number])] = _read_estimate(result, self._decisions[number].view)
        decision = self._decisions[number]
        while decision.has_choice and (decision.analysis is None or decision.is_close_call(self._thresholds)):
            decision = copy(decision)
            try:
                with estimating_by(self._demand):
                    decision.look(self._budget)
            except _NotMade as lack:
                self._asked[number] = lack.args[0]
                return self._asked[number]
            self._decisions[number] = decision
        self._grades[str(number)] = plain(judge(decision, self._thresholds))
        return None

    def progress(self, later: Json | None = None) -> Json:
        """As the op reports it, and never behind what it reports `later`."""
        done, later = round(_SHARE_OF_A_REVIEW * len(self._grades) / max(len(self), 1), 3), later or {}
        moves = {"moves": self._grades | later.get("moves", {})} if self._is_one_deal else {}
        return {"done": max(done, later.get("done", 0)), **moves}

    def estimate(self, view: Position, limit: Limit, **options: Any) -> Analysis:
        """For `estimating_by`, during the review."""
        return self._made.get(repr(_request(view, limit, **options))) or analyse(view, limit, **options)

    def _demand(self, view: Position, limit: Limit, **options: Any) -> Analysis:
        request = _request(view, limit, **options)
        if repr(request) not in self._made:
            raise _NotMade(request)
        return self._made[repr(request)]


def _request(view: Position, limit: Limit, *, allow: Iterable[str] | None, opponent: str, stop: object) -> Json:
    spending = {"samples": limit.samples, "seed": limit.seed}
    return {"position": view.to_json(), "limit": spending, "allow": allow, "opponent": opponent}


def _read_estimate(result: Json, view: Position) -> Analysis:
    """JavaScript writes a whole figure without its point."""
    values = ({key: float(it) if type(it) is int else it for key, it in value.items()} for value in result["moves"])
    facts = {key: result[key] for key in ("player", "method", "nodes", "samples", "seconds")}
    moves = tuple(MoveValue(**dict[str, Any](value)) for value in values)
    return Analysis(rules=view.rules, moves=moves, warnings=view.warnings, **facts)
