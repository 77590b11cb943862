"""Learns the habits for three and four players by self-play, in a few minutes on one core.

python benchmarks/many_habits.py solver/chouine/search/habits.bin
"""

import sys
from pathlib import Path

from chouine.game.cards import TABLE_SIZES
from chouine.game.native import kernel

RATES = (0.5, 0.5, 0.5, 0.3, 0.3, 0.15, 0.08)
DEALS_A_RATE = 120_000


def learn(seats: int) -> bytes:
    habits = kernel.LearntHabits()
    for seed, rate in enumerate(RATES):
        habits.learn(seats, DEALS_A_RATE, rate, seed)
    return habits.data()


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(b"".join(map(learn, TABLE_SIZES[1:])))
