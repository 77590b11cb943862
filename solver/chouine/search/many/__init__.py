"""The searches for three and four players. These names are their one door."""

from chouine.search.many.estimate import PartySearch, onlooker_chances
from chouine.search.many.guarantee import solve_party
from chouine.search.many.habits import habit_advantages, habit_merits

__all__ = ["PartySearch", "habit_advantages", "habit_merits", "onlooker_chances", "solve_party"]
