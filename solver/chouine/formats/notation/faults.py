"""Gathers the errors and the warnings of a text, each on its line."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from chouine.game.wording import spell_cards_in
from chouine.text.errors import ChouineError, LineFault
from chouine.text.languages import _
from chouine.text.messages import joined

MOST_ERRORS = 40  # beyond that the file is no record, and nobody reads on


class Place(NamedTuple):
    line: int
    trick: int | None = None
    player: str = ""

    def __str__(self) -> str:
        where = _("line {line}") if self.trick is None else _("line {line}, trick {trick}")
        return joined(", ", filter(None, (where.format(line=self.line, trick=self.trick), self.player)))

    def says(self, message: str) -> str:
        return _("{place}: {message}").format(place=self.__str__(), message=spell_cards_in(message))


@dataclass(slots=True)
class Faults:
    errors: list[tuple[Place, ChouineError]] = field(default_factory=list)
    warnings: list[tuple[Place, str]] = field(default_factory=list)

    def copy(self) -> "Faults":
        return Faults(list(self.errors), list(self.warnings))

    def extend(self, other: "Faults") -> None:
        self.errors += other.errors
        self.warnings += other.warnings

    def refuse(self, place: Place, error: ChouineError) -> None:
        self.errors.append((place, error))

    def warn(self, place: Place, message: str) -> None:
        self.warnings.append((place, message))

    @contextmanager
    def at(self, line: int, trick: int | None = None) -> Iterator[None]:
        """Notes an error, and goes on after the block."""
        try:
            yield
        except ChouineError as error:
            self.refuse(Place(line, trick), error)

    def take_warnings(self, lines: range | None = None) -> tuple[str, ...]:
        taken = sorted((it for it in self.warnings if lines is None or it[0].line in lines), key=lambda it: it[0].line)
        self.warnings = [warning for warning in self.warnings if warning not in taken]
        return tuple(dict.fromkeys(place.says(message) for place, message in taken))

    def raise_errors(self) -> None:
        """As one error, of the kind of the first."""
        if not self.errors:
            return
        errors = sorted(self.errors, key=lambda it: it[0].line)[:MOST_ERRORS]
        listed = {
            (message := place.says(error.message)): LineFault(code=error.code, line=place.line, message=message)
            for place, error in errors
        }
        first = errors[0][1]
        whole = type(first)(first.code, "\n".join(listed))
        whole.errors = tuple(listed.values())
        raise whole
