"""Puts a question to the kernel, and its refusals into words."""

import os
from functools import partial
from typing import Any, Literal

from chouine.game.cards import EXCHANGE, Cards
from chouine.game.native import kernel
from chouine.game.position import Position, hidden_hand
from chouine.game.wording import spell_card
from chouine.search.limit import Limit, memory_for
from chouine.search.threads import thread_count
from chouine.search.weights import WeightsFile, weights_for
from chouine.text.errors import ChouineError, IllegalMoveError, InvalidInputError, unknown_value
from chouine.text.languages import _

Opponent = Literal["equal", "unknown"]
OPPONENTS = ("equal", "unknown")
_NO_LIMIT = Limit()


def inquire(
    position: Position,
    task: Literal["analyse", "play", "judge", "guess", "sample"],
    limit: Limit | None,
    *,
    opponent: Opponent = "equal",
    weights: WeightsFile | None = None,
    **question: Any,
) -> kernel.Inquiry:
    """Begun, and finished too if it has no `threads`."""
    check_position(position)
    check_limit(limit := _NO_LIMIT if limit is None else limit)
    check_opponent(opponent)
    if weights is not None and task == "play" and len(position.hands) == 2 and not position.to_draw:
        weights_for(2, weights)  # an endgame needs none, but a bad file is still named
    seed = int.from_bytes(os.urandom(8)) if limit.seed is None else limit.seed
    spending = limit.ms or 0, limit.samples or 0, seed, thread_count(limit.threads), memory_for(limit)
    try:
        return kernel.Inquiry(
            position, task, partial(weights_for, file=weights), *spending, is_equal=opponent == "equal", **question
        )
    except kernel.Refusal as refusal:
        raise refused(position, *refusal.args) from None


def check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise TypeError("position must be a Position: see Position.parse")


def check_limit(limit: object) -> None:
    if not isinstance(limit, Limit):
        raise TypeError("limit must be a Limit, such as Limit(ms=100)")


def check_opponent(opponent: object) -> None:
    if opponent not in OPPONENTS:
        raise unknown_value(opponent, OPPONENTS, "opponent")


def refused(position: Position, fault: str, cards: Cards) -> ChouineError:
    if fault == "hidden_hand":
        return hidden_hand(position)
    if fault == "deal_over":
        return InvalidInputError(fault, _("the deal is over: there is no move to find"), "position")
    if fault == "hidden_cards":
        message = _("an exact answer needs every card to be known: use the default method, playout")
        return InvalidInputError(fault, message, "method")
    if fault == "half_a_turn":
        message = _("an exchange is only half a turn: allow a move to follow it too, among {moves}")
        sequels = position.deduced().play(EXCHANGE).legal_moves()
        return IllegalMoveError("no_allowed_move", message.format(moves=" ".join(sequels)), "allow")
    if fault == "no_allowed_move":
        message = _("none of these moves is legal here; the legal ones are: {moves}")
        return IllegalMoveError(fault, message.format(moves=" ".join(position.legal_moves())), "allow")
    reason = {
        "held_elsewhere": _("{card} is known to be elsewhere"),
        "held_there": _("{card} is known to be in that hand"),
        "no_hand_fits": _("no hand has all of those cards, and none of the others"),
    }[fault].format(card=cards and spell_card(cards[0]))
    message = _("no layout of the cards fits what is assumed: {reason}").format(reason=reason)
    return InvalidInputError("impossible_assumption", message, "assume")
