"""Chouine in OpenSpiel. Importing this registers the games `chouine` and `chouine_open`."""

from chouine.text.errors import ChouineError
from chouine.text.languages import _

try:
    import pyspiel  # noqa: F401
except ImportError as error:
    raise ChouineError("missing_extra", _("this needs OpenSpiel: pip install open-spiel")) from error

from chouine.openspiel.bot import EngineBot
from chouine.openspiel.game import open_state, view_state

__all__ = ["EngineBot", "open_state", "view_state"]
