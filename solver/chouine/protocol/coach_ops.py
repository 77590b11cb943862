"""The ops that teach over many deals."""

from chouine.advice.themes import subjects
from chouine.coach.exercises import Exercises, make_exercises
from chouine.coach.progress import Progress, track_progress
from chouine.protocol.request import Request


def exercises(request: Request) -> Exercises:
    """Positions with one clear idea, from a seed or from a player's own mistakes."""
    keys = "count", "seed", "level", "name", "players"
    given = {key: value for key in keys if (value := request.fields.get(key)) is not None}
    return make_exercises(
        **given,
        theme=request.choice("theme", subjects()),
        rules=request.rules(),
        records=request.entries("records"),
        limit=request.limit(),
        stop=request.stop,
    )


def progress(request: Request) -> Progress:
    """One player's losses over reviewed deals, by theme, by stage and over time, with the costliest habits."""
    return track_progress(request.entries("reviews") or (), request.fields.get("name"))
