"""Two players, many deals, and a score that says how sure it is."""

from chouine.arena.result import ArenaResult
from chouine.arena.run import play_arena

__all__ = ["ArenaResult", "play_arena"]
