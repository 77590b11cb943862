"""The errors that bad input raises."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Annotated, Any, NotRequired, TypedDict

from chouine.text.languages import _
from chouine.text.shapes import Says, plain

_LONGEST_QUOTE = 60


class LineFault(TypedDict):
    """One of the errors of a record in the text notation."""

    code: str
    line: Annotated[int, Says("The line at fault, from 1")]
    message: str


class Fault(TypedDict):
    """Why a request was refused."""

    code: Annotated[str, Says("The kind of fault, for programs, such as `duplicate_card`")]
    field: Annotated[str | None, Says("Where it lies, such as `hands[1][2]`")]
    message: Annotated[str, Says("For people: one line for each error")]
    errors: NotRequired[Annotated[list[LineFault], Says("For a text record: every error, in the order of its lines")]]


class ChouineError(ValueError):
    """Bad input: `code` names the kind of fault for programs, and `field` where it lies.

    A text record is refused for all of its faults at once: `errors` lists them, and `message` has a line for each.
    """

    errors: tuple[LineFault, ...] = ()

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message

    def to_json(self) -> dict[str, Any]:
        listed = {"errors": list(self.errors)} if self.errors else {}
        fault: dict[str, Any] = plain({"code": self.code, "field": self.field, "message": self.message} | listed)
        return fault


class InvalidInputError(ChouineError):
    """The input cannot be read, or describes something impossible."""


class AmbiguousInputError(ChouineError):
    """The input can be read in more than one way."""


class IllegalMoveError(ChouineError):
    """The move is well written, but the rules forbid it here."""


@contextmanager
def inside(parent: str) -> Iterator[None]:
    """Puts the field of an error under its parent's."""
    try:
        yield
    except ChouineError as error:
        raise type(error)(error.code, error.message, ".".join(filter(None, (parent, error.field)))) from None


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


def two_players_only(what: str, field: str | None) -> InvalidInputError:
    message = _("{what} is for two players only, not for three or four").format(what=what)
    return InvalidInputError("unsupported", message, field)
