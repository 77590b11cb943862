"""One input of a bulk run."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from chouine.text.decoding import MOST_BYTES, too_large
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.terminal.files import read_bytes


class Entry(NamedTuple):
    place: int | str  # a line's number, or a file's name
    content: bytes | ChouineError  # an error if it could not be read

    @staticmethod
    def of_file(path: str) -> "Entry":
        try:
            return Entry(path, read_bytes(path))
        except ChouineError as error:
            return Entry(path, type(error)(error.code, error.message))

    @property
    def label(self) -> str:
        return self.place if isinstance(self.place, str) else _("line {number}").format(number=self.place)


def line_entries(lines: Iterable[bytes]) -> Iterator[Entry]:
    """Blank lines, comments and code fences are skipped, but counted."""
    for number, line in enumerate(lines, 1):
        content = line.strip(b" \t\r\n\x1a")
        if len(line) > MOST_BYTES:
            yield Entry(number, too_large(MOST_BYTES))
        elif content and not content.startswith((b"//", b"#", b"```")):
            yield Entry(number, content)
