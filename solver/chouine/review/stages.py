"""The four stages of a deal."""

from typing import Literal, get_args

from chouine.text.languages import _

Stage = Literal["opening", "middle", "last_draws", "endgame"]
STAGES: tuple[Stage, ...] = get_args(Stage)
_FIRST_TRICKS = {2: (5, 9, 12), 3: (4, 6, 8), 4: (3, 5, 6)}  # of all but the opening, by the number of seats


def stage_of(trick: int, seats: int) -> Stage:
    return STAGES[sum(trick >= first for first in _FIRST_TRICKS[seats])]


def stage_name(stage: Stage, seats: int) -> str:
    names = (
        (_("Opening"), _("Middle"), _("Last draws"), _("Endgame"))
        if seats > 2
        else (
            _("Opening, tricks 1 to 4"),
            _("Middle, tricks 5 to 8"),
            _("Last draws, tricks 9 to 11"),
            _("Endgame, tricks 12 to 16"),
        )
    )
    return names[STAGES.index(stage)]
