"""The search over hidden cards. These names are its one door: the import contracts keep the modules behind it."""

from chouine.search.hidden.assumptions import Assume, Assumption, no_world, read_assumptions
from chouine.search.hidden.beliefs import Beliefs, Threat, beliefs_from
from chouine.search.hidden.estimate import HiddenSearch, pimc_answer
from chouine.search.hidden.onlooker import chances_by_draw, open_chance

__all__ = [
    "Assume",
    "Assumption",
    "Beliefs",
    "HiddenSearch",
    "Threat",
    "beliefs_from",
    "chances_by_draw",
    "no_world",
    "open_chance",
    "pimc_answer",
    "read_assumptions",
]
