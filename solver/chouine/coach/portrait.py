"""What sets a player apart at the table, for whoever has to face them. Only what the deals support is said."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any, Literal

from chouine.formats.json.record import read_record
from chouine.game.cards import UNKNOWN, split_move, suit_of
from chouine.game.position import Position
from chouine.game.rules import BRISQUES, card_points
from chouine.text.deadline import check_time
from chouine.text.errors import ChouineError
from chouine.text.languages import _

Trait = Literal["takes_brisques", "takes_nothing", "leads_brisques", "leads_trumps", "waits"]

LATEST_DEALS = 30  # people change
# How often the network does each, between two and before the endgame. A test holds these to its play.
USUAL: dict[Trait, float] = {
    "takes_brisques": 0.64,
    "takes_nothing": 0.4,
    "leads_brisques": 0.16,
    "leads_trumps": 0.09,
    "waits": 0.6,
}
_MOST_SENTENCES = 3
_LEAST_DIFFERENCE = 0.05
_Z = 2.58  # for 99%, since several traits are tried


def portrait_of(name: str, deals: Iterable[tuple[Mapping[str, Any], int]]) -> tuple[str, ...]:
    """From records, each with the player's seat. The most marked trait comes first."""
    counts = count_traits(deals)
    marked = []
    for trait, usual in USUAL.items():
        done, chances = counts[trait, True], counts[trait, True] + counts[trait, False]
        low, high = _interval(done, chances)
        if (difference := max(low - usual, usual - high)) > _LEAST_DIFFERENCE:
            text = (
                _("{name} {does} more often than the engine: {done} out of {chances}, against {usual}.")
                if low > usual
                else _("{name} {does} less often than the engine: {done} out of {chances}, against {usual}.")
            )
            figures = {"done": done, "chances": chances, "usual": round(usual * chances)}
            marked.append((difference, text.format(name=name, does=_wording()[trait], **figures)))
    return tuple(text for _difference, text in sorted(marked, reverse=True)[:_MOST_SENTENCES])


def count_traits(deals: Iterable[tuple[Mapping[str, Any], int]]) -> Counter[tuple[Trait, bool]]:
    counts = Counter[tuple[Trait, bool]]()
    for document, seat in deals:
        check_time()
        try:
            record = read_record(document)
        except ChouineError:  # a front end may keep only as much of a record as tells copies apart
            continue
        for (before, after), move in zip(pairwise(record.positions()), record.moves, strict=True):
            if before.player == seat and before.to_draw and len(before.hands) == 2:
                counts.update(_choices(before, move, after))
    return counts


def _choices(before: Position, move: str, after: Position) -> Iterator[tuple[Trait, bool]]:
    card, announcement = split_move(move)
    if not card:
        return
    if UNKNOWN not in before.hands[before.player] and any(split_move(each)[1] for each in before.legal_moves()):
        yield "waits", not announcement
    if announcement:  # which chose the card
        return
    if not before.trick:
        yield "leads_brisques", card in BRISQUES
        yield "leads_trumps", suit_of(card) == before.trump
    elif before.trick[0] in BRISQUES:
        yield "takes_brisques", after.leader == before.player
    elif not card_points(before.trick):
        yield "takes_nothing", after.leader == before.player


def _interval(done: int, chances: int) -> tuple[float, float]:
    """Wilson's."""
    if not chances:
        return 0, 1
    middle = (done + _Z**2 / 2) / (chances + _Z**2)
    half = _Z * math.sqrt(done * (chances - done) / chances + _Z**2 / 4) / (chances + _Z**2)
    return middle - half, middle + half


def _wording() -> dict[Trait, str]:
    return {
        "takes_brisques": _("takes a brisque that is led"),
        "takes_nothing": _("takes a lead of a 7, 8 or 9"),
        "leads_brisques": _("leads a brisque"),
        "leads_trumps": _("leads a trump"),
        "waits": _("holds an announcement back"),
    }
