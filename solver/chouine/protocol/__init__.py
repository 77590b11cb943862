"""Requests and results as JSON values: the one way in for the command line, the pipe and HTTP."""

from chouine.protocol.dispatcher import OPS, dispatch
from chouine.protocol.request import Request
from chouine.text.shapes import Json

__all__ = ["OPS", "Json", "Request", "dispatch"]
