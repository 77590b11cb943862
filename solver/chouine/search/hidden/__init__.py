"""The search over hidden cards. These names are its one door: the import contracts keep the modules behind it."""

from chouine.search.hidden.estimate import HiddenSearch
from chouine.search.hidden.onlooker import chances_by_draw, open_chance

__all__ = ["HiddenSearch", "chances_by_draw", "open_chance"]
