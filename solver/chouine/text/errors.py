"""The errors that bad input raises."""

from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

from chouine.text.languages import _
from chouine.text.shapes import Says

_LONGEST_QUOTE = 60


class Fault(TypedDict):
    """Why a request was refused."""

    code: Annotated[str, Says("The kind of fault, for programs, such as `duplicate_card`")]
    field: Annotated[str | None, Says("Where it lies, such as `hands[1][2]`")]
    message: Annotated[str, Says("One line for people")]


class ChouineError(ValueError):
    """Bad input: `code` names the kind of fault for programs, and `field` where it lies."""

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message

    def to_json(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in Fault.__annotations__}


class InvalidInputError(ChouineError):
    """The input cannot be read, or describes something impossible."""


class AmbiguousInputError(ChouineError):
    """The input can be read in more than one way."""


class IllegalMoveError(ChouineError):
    """The move is well written, but the rules forbid it here."""


def quote(value: object) -> str:
    """A user's value, short and with its control characters escaped, fit to stand in a message."""
    try:
        text = "null" if value is None else repr(value)
    except (ValueError, RecursionError):  # a huge number, or a very deep list
        text = f"<{type(value).__name__}>"
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 3] + "..."


def unknown_value(value: object, accepted: Iterable[object], field: str) -> InvalidInputError:
    choices = ", ".join(str(choice).lower() if isinstance(choice, bool) else str(choice) for choice in accepted)
    message = _("{value} is not accepted; use one of: {choices}").format(value=quote(value), choices=choices)
    return InvalidInputError("unknown_value", message, field)
