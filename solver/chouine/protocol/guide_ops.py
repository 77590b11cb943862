"""The op that gives the guide. It stands alone, so that it loads no more than it needs."""

from chouine.guide.book import Guide, read_guide
from chouine.protocol.request import Request


def guide(_request: Request) -> Guide:
    """The principles of good play, each with its worth, an example and its main exception; then facts of the game."""
    return read_guide()
