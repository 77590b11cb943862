"""An engine for the card game Chouine. The names in `__all__` are the public API; the modules are internal."""

from chouine.errors import AmbiguousInputError, ChouineError, IllegalMoveError, InvalidInputError
from chouine.position import Position
from chouine.rules import Rules
from chouine.search.limit import Limit
from chouine.search.result import Analysis, MoveValue

__version__ = "1.0.0"
__all__ = [
    "AmbiguousInputError",
    "Analysis",
    "ChouineError",
    "IllegalMoveError",
    "InvalidInputError",
    "Limit",
    "MoveValue",
    "Position",
    "Rules",
]
