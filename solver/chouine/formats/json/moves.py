"""Reads the moves of a record, where an app may list an announcement apart from its card."""

from chouine.game.rules import Rules, describe_announcement
from chouine.game.spelling import Speller
from chouine.text.errors import AmbiguousInputError, InvalidInputError, quote
from chouine.text.languages import _


def read_moves(value: object, speller: Speller) -> tuple[str, ...]:
    """`["mariage-pic", "roi-pic"]` is one move, in either order."""
    try:
        return speller.moves(value, "moves")
    except InvalidInputError as error:
        if error.code != "unknown_move" or not isinstance(value, list | tuple):
            raise
    moves, announced = dict[int, str](), dict[int, str]()
    for index, item in enumerate(value):
        try:
            (announced[index],) = speller.announcements([item], "moves")
        except InvalidInputError:
            moves[index] = speller.move(item, f"moves[{index}]")
    for index, name in announced.items():
        cards = describe_announcement(name, None, Rules()).cards
        beside = [other for other in (index - 1, index + 1) if moves.get(other) in cards]
        if len(beside) != 1:
            message = _("write {value} beside the card that was played with it").format(value=quote(value[index]))
            kind, code = (AmbiguousInputError, "ambiguous") if beside else (InvalidInputError, "unknown_move")
            raise kind(code, message, f"moves[{index}]")
        moves[beside[0]] += "+" + name.partition(":")[0]
    return tuple(moves.values())
