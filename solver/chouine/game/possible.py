"""The moves that a hand with `?` could make."""

from collections.abc import Callable, Iterator, Sequence

from chouine.game.cards import CHOUINE, DECK, EXCHANGE, UNKNOWN, announcements_for, sort_cards, suit_of
from chouine.game.position import Position
from chouine.game.record import Record
from chouine.game.rules import announcement_name, describe_announcement
from chouine.text.errors import ChouineError


def next_moves(record: Record, positions: Sequence[Position]) -> list[str]:
    """Every move that could extend a record. In the endgame, a hand that did not follow a suit cannot hold it."""
    end = positions[-1]
    if end.is_over or UNKNOWN not in end.hands[end.player]:
        return list(end.legal_moves())
    if end.to_draw:
        return list(possible_moves(end))
    first = next(index for index, position in enumerate(positions) if not position.to_draw)
    played = record.moves[first:]
    return [move for move in possible_moves(end) if _passes(Record(positions[first], (*played, move)).positions)]


def possible_moves(position: Position) -> Iterator[str]:
    """The moves of a hand with `?`, found by trying each, so that no rule is written again here."""
    candidates = {*position.hands[position.player], *position.unseen}
    for card in sort_cards(candidates.intersection(DECK)):
        if _can_play(position, card):
            yield card
            for kind in announcements_for(len(position.hands)):
                made_of = describe_announcement(announcement_name(kind, suit_of(card)), position.trump, position.rules)
                if card in made_of.cards and _can_play(position, f"{card}+{kind}"):
                    yield f"{card}+{kind}"
    yield from (move for move in (EXCHANGE, CHOUINE) if _can_play(position, move))


def _can_play(position: Position, move: str) -> bool:
    return _passes(lambda: position.play(move))


def _passes(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except ChouineError:
        return False
    return True
