"""An engine for the card game Chouine. The names in `__all__` are the public API; the modules are internal."""

import importlib
from typing import TYPE_CHECKING

from chouine.advice.api import analyse
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.search.limit import Limit
from chouine.search.result import Analysis, MoveValue
from chouine.text.errors import AmbiguousInputError, ChouineError, IllegalMoveError, InvalidInputError

__version__ = "1.0.0"
__all__ = [
    "AmbiguousInputError",
    "Analysis",
    "ArenaResult",
    "Beliefs",
    "ChouineError",
    "Exercise",
    "Guide",
    "IllegalMoveError",
    "InvalidInputError",
    "Limit",
    "MoveValue",
    "Position",
    "Progress",
    "Review",
    "Rules",
    "SeriesReview",
    "Thresholds",
    "analyse",
    "analyse_many",
    "beliefs",
    "choose",
    "make_exercises",
    "play_arena",
    "read_guide",
    "review_deal",
    "review_series",
    "sample_worlds",
    "solve_tree",
    "track_progress",
]

_LAZY = {"ArenaResult": "chouine.arena", "play_arena": "chouine.arena", "solve_tree": "chouine.tree.build"}
_LAZY |= {"analyse_many": "chouine.search.batch", "choose": "chouine.advice.playing"}
_LAZY |= dict.fromkeys(("Beliefs", "beliefs", "sample_worlds"), "chouine.search.guessing")
_LAZY |= dict.fromkeys(("Review", "SeriesReview", "Thresholds", "review_deal", "review_series"), "chouine.review.api")
_LAZY |= dict.fromkeys(("Exercise", "make_exercises"), "chouine.coach.exercises")
_LAZY |= dict.fromkeys(("Progress", "track_progress"), "chouine.coach.progress")
_LAZY |= dict.fromkeys(("Guide", "read_guide"), "chouine.guide.book")

if TYPE_CHECKING:
    from chouine.advice.playing import choose
    from chouine.arena import ArenaResult, play_arena
    from chouine.coach.exercise import Exercise
    from chouine.coach.exercises import make_exercises
    from chouine.coach.progress import Progress, track_progress
    from chouine.guide.book import Guide, read_guide
    from chouine.review.api import review_deal, review_series
    from chouine.review.grades import Thresholds
    from chouine.review.result import Review, SeriesReview
    from chouine.search.batch import analyse_many
    from chouine.search.guessing import Beliefs, beliefs, sample_worlds
    from chouine.tree.build import solve_tree
else:

    def __getattr__(name: str) -> object:
        """The names that bring heavy imports load on first use."""
        if name not in _LAZY:
            raise AttributeError(f"module 'chouine' has no attribute {name!r}")
        return getattr(importlib.import_module(_LAZY[name]), name)
