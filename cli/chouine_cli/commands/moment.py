"""The position that `chouine-solve FILE` is asked about, where FILE may be a whole record."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from chouine.formats.json.record import read_position
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.game.spelling import Speller
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

if TYPE_CHECKING:
    from chouine.game.sheet import Sheet


def read_moment(
    data: bytes, rules: Rules | None, deal: int | None, trick: int | None, tried: str | None
) -> tuple[Position, tuple[str, ...] | None]:
    """With the moves to narrow the analysis to, if any."""
    if deal is None and trick is None and tried is None:
        try:
            return read_position(data, rules=rules), None
        except InvalidInputError as error:
            if error.code != "syntax" and error.field not in ("deals", "evening"):
                raise
    from chouine.advice.moment import find_moment
    from chouine.formats.documents import read_document
    from chouine.game.evening import parts_of
    from chouine.game.match import Match

    document = read_document(data, rules=rules, lenient=True)
    sheets: list[Sheet | None] = []
    for part in parts_of(document):
        sheets += [each.sheet for each in part.deals] if isinstance(part, Match) else [part]
    speller = Speller()
    moves = speller.moves(tried or "", "try")
    speller.finish()
    return find_moment(_pick(sheets, deal), trick, moves)


def _pick(sheets: "Sequence[Sheet | None]", number: int | None) -> "Sheet":
    noted = {place: sheet for place, sheet in enumerate(sheets, 1) if sheet}
    if not noted:
        raise InvalidInputError("empty", _("this file has no deal with its cards"))
    if number is not None and number not in noted:
        message = _("this file does not give the cards of deal {number}; it has those of: {numbers}")
        raise InvalidInputError(
            "out_of_range", message.format(number=number, numbers=", ".join(map(str, noted))), "deal"
        )
    return noted[number or max(noted)]
