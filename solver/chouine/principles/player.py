"""The player who follows the guide to the letter."""

from collections.abc import Sequence
from typing import get_args

from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.game.position import Position
from chouine.principles.choices import narrow
from chouine.principles.sight import Sight
from chouine.search.result import PrincipleCode

CODES: tuple[PrincipleCode, ...] = get_args(PrincipleCode)


def guide_turn(position: Position, without: PrincipleCode | None = None, seed: int = 0) -> tuple[str, ...]:
    """`without` leaves one principle out. If that is the last, `seed` picks among the cards that are left."""
    sight = Sight(position)
    if EXCHANGE in sight.moves and without != "exchange_seven":
        return EXCHANGE, *guide_turn(position.play(EXCHANGE), without, seed)
    if CHOUINE in sight.moves and without != "announce_most":
        return (CHOUINE,)
    cards = sight.playable
    for code in CODES:
        if len(cards) > 1 and code != without:
            cards = narrow(code, sight, cards)
    card = _any_of(cards, seed) if cards[1:] else cards[0]
    return (card if without == "announce_most" else sight.richest_move(card),)


def _any_of(cards: Sequence[str], seed: int) -> str:
    from random import Random  # rarely needed, and every command would wait for it

    return cards[int(Random(seed).random() * len(cards))]


def principles_at_work(position: Position) -> list[PrincipleCode]:
    """Those that shape the guide's turn here: leaving out any other changes nothing."""
    sight = Sight(position)
    if EXCHANGE in sight.moves:
        return ["exchange_seven", *principles_at_work(position.play(EXCHANGE))]
    if CHOUINE in sight.moves:
        return ["announce_most"]
    cards, found = sight.playable, list[PrincipleCode]()
    for code in CODES:
        if len(cards) > 1 and (kept := narrow(code, sight, cards)) != cards:
            cards, found = kept, [*found, code]
    return found if "announce_most" in found or sight.richest_move(cards[0]) == cards[0] else ["announce_most", *found]
