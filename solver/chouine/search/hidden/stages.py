"""How far playouts go at each stage of a deal: short ones first, and longer ones as the limit allows.

Errors are those of the gap between two close moves, as benchmarks/playout_errors.py measures them. That is noisy, so
the biases are rounded up.
"""

from typing import NamedTuple

from chouine.game.cards import DECK
from chouine.game.rules import LAST_DRAW

_NO_CRITIC = len(DECK)
_BIAS_OVER_NOISE = 8  # in variance: past this, more worlds teach a pass little


class Pass(NamedTuple):
    depth: int = _NO_CRITIC  # cards played before the one whose result the critic values
    horizon: int = 0  # cards to draw when the solver takes over
    bias: float = 0  # what the later passes would add, as a share of this one's deviation between worlds

    @property
    def most_worlds(self) -> int | None:
        return round(_BIAS_OVER_NOISE / self.bias**2) if self.bias else None


class Stage(NamedTuple):
    most_to_draw: int
    prior_error: float  # the network's
    level_error: float  # and that of its winning chance
    passes: tuple[Pass, ...]


_CAREFUL = Pass(horizon=LAST_DRAW)
STAGES = (
    Stage(4, 0.12, 0.15, (Pass(bias=0.1), _CAREFUL)),
    Stage(6, 0.03, 0.08, (Pass(depth=2, bias=0.2), _CAREFUL)),
    Stage(8, 0.02, 0.06, (Pass(depth=3, bias=0.1), _CAREFUL)),
    Stage(14, 0.014, 0.04, (Pass(depth=3, bias=0.07), _CAREFUL)),
    Stage(22, 0.006, 0.025, (Pass(depth=2, bias=0.05), Pass(depth=7))),
)
# The network is told neither what is assumed, nor of a hidden quinte, nor of named cards that the mover has not seen.
ERRORS_WITHOUT_THE_FACTS = STAGES[0].prior_error, 0.25
# With every world listed no noise is left, but playouts still guess at how the opponent plays. Two such guesses, the
# passes of the last stage, differ by this much.
LISTED_BIAS = STAGES[0].passes[0].bias


def stage_of(to_draw: int) -> Stage:
    return next(stage for stage in STAGES if to_draw <= stage.most_to_draw)
