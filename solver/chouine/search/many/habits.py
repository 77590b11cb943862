"""The habits of a sound player, learnt by self-play."""

from functools import cache
from pathlib import Path

from chouine.game.cards import CHOUINE, DECK, EXCHANGE, MOVE_NAMES, MOVE_NUMBERS, PARTY_SIZES
from chouine.game.native import kernel
from chouine.game.party import PartyBoard, to_party
from chouine.game.position import Position

SHIPPED = Path(__file__).with_name("habits.bin")  # for three seats, then for four: little-endian 32-bit floats
_CHANCE_A_MERIT = 0.01
_DECLARING = 100.0  # more merit than any choice of card is worth


@cache
def load_habits(seats: int) -> kernel.PartyHabits:
    data = SHIPPED.read_bytes()
    size = len(data) // len(PARTY_SIZES)
    return kernel.PartyHabits(data[size * PARTY_SIZES.index(seats) :][:size])


def habit_merits(view: Position) -> dict[str, float]:
    return {MOVE_NAMES[move]: merit for move, merit in _merits(to_party(view)).items()}


def habit_advantages(board: PartyBoard) -> dict[int, float]:
    """Roughly, in winning chance."""
    return {move: _CHANCE_A_MERIT * merit for move, merit in _merits(board).items()}


def _merits(board: PartyBoard) -> dict[int, float]:
    """Of each legal move, beside the best card's 0. The habits always claim, exchange and announce."""
    cards = load_habits(len(board.hands)).merits(board)
    best = max(cards.values())
    merits = {MOVE_NUMBERS[CHOUINE]: 2 * _DECLARING, MOVE_NUMBERS[EXCHANGE]: _DECLARING}
    merits |= {move % len(DECK): merit - best - _DECLARING for move, merit in cards.items()}
    merits |= {move: merit - best for move, merit in cards.items()}
    return {move: merits[move] for move in board.moves()}
