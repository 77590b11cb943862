"""What a review may spend, shared out between its deals and its stages."""

import threading
import time
from dataclasses import dataclass, field, replace

from chouine.game.layout import Layout
from chouine.search.inquiry import Opponent, check_opponent
from chouine.search.limit import RANGES, Limit
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

DEFAULT_SAMPLES = 256
ALWAYS_OPEN_CARDS = 10
DEFAULT_OPEN_CARDS = MOST_OPEN_CARDS = 22
MOST_OPEN_CARDS_OF_MANY = 12  # earlier, a guarantee is slow to prove, and nearly always a loss
_PLAYOUTS_A_SAMPLE = 2
_SEEDS = RANGES["seed"][1] + 1


@dataclass(frozen=True, slots=True)
class Budget:
    """Without a deadline it is counted in samples and in cards to draw, so a review repeats exactly."""

    limit: Limit
    open_cards: int
    stop: threading.Event = field(default_factory=threading.Event)
    deadline: float | None = None
    opponent: Opponent = "equal"

    @staticmethod
    def begin(
        limit: Limit | None, open_cards: int | None, stop: threading.Event | None, opponent: Opponent | None = None
    ) -> "Budget":
        check_opponent(opponent or "equal")
        limit = limit or Limit()
        if open_cards is None:
            open_cards = DEFAULT_OPEN_CARDS
        if type(open_cards) is not int or not 0 <= open_cards <= MOST_OPEN_CARDS:
            message = _("{value} is not a whole number from {least} to {most}")
            message = message.format(value=quote(open_cards), least=0, most=MOST_OPEN_CARDS)
            raise InvalidInputError("out_of_range", message, "open_cards")
        deadline = None if limit.ms is None else time.monotonic() + limit.ms / 1000
        return Budget(limit, open_cards, stop or threading.Event(), deadline, opponent or "equal")

    @property
    def samples(self) -> int:
        """For the first look at a decision."""
        return self.limit.samples or DEFAULT_SAMPLES

    def samples_at(self, position: Layout, samples: int | None = None) -> int:
        """With more seats a world is quicker, and tells less."""
        return (samples or self.samples) * (_PLAYOUTS_A_SAMPLE if len(position.hands) > 2 else 1)

    @property
    def is_spent(self) -> bool:
        return self.stop.is_set() or (self.deadline is not None and time.monotonic() >= self.deadline)

    @property
    def endgame_limit(self) -> Limit:
        return Limit(threads=1, memory_mb=self.limit.memory_mb)

    def seed(self, look: int) -> int:
        """Each look draws fresh worlds, so that a move picked by the luck of one is not confirmed by the same luck."""
        return ((self.limit.seed or 0) * 1_000_003 + look) % _SEEDS

    def share(self, fraction: float) -> "Budget":
        """The budget of a part that may take this much of the time left."""
        if self.deadline is None:
            return self
        now = time.monotonic()
        return replace(self, deadline=now + fraction * (self.deadline - now))

    def search_limit(self, samples: int | None = None, look: int = 0) -> Limit:
        ms = None if self.deadline is None else max(1, int(1000 * (self.deadline - time.monotonic())))
        samples = samples and min(samples, RANGES["samples"][1])
        return replace(self.limit, ms=ms, samples=samples, seed=self.seed(look))
