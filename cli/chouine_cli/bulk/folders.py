"""What files and folders of records hold, read by the same rules for every command."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from chouine.formats.documents import read_document
from chouine.game.rules import Rules
from chouine.review.records import Records, about, listed
from chouine.text.errors import ChouineError, InvalidInputError
from chouine.text.languages import _
from chouine_cli.bulk.entry import Entry, line_entries
from chouine_cli.bulk.run import refusal_of
from chouine_cli.terminal.console import print_refusal
from chouine_cli.terminal.files import STANDARD_STREAM, open_input, read_lines, reporting_file_errors

_RECORD_SUFFIXES = (".txt", ".json")
_LINES_SUFFIXES = (".jsonl", ".ndjson")
_OF_THE_SYSTEM = re.compile(r"\.|~\$|(?:thumbs\.db|desktop\.ini)$", re.IGNORECASE)


class Inputs:
    """A folder stands for its records, in the order of their names. `outputs` are the files that the command writes."""

    def __init__(self, paths: Iterable[str], outputs: Iterable[str | None] = ()) -> None:
        self.files: list[str] = []
        self.warnings: list[str] = []
        self._has_folder = False
        written = {Path(output).resolve() for output in outputs if output}
        for path in paths:
            self.files += self._files_in(path, written) if path != STANDARD_STREAM and Path(path).is_dir() else [path]

    @property
    def holds_many(self) -> bool:
        return self._has_folder or len(self.files) > 1 or _has_lines(self.files[0])

    def entries(self) -> Iterator[Entry]:
        """One for each file, or for each line of a .jsonl file."""
        for file in self.files:
            yield from _lines(file) if _has_lines(file) else [Entry.of_file(file)._replace(place=_name(file))]

    def labels(self) -> Iterator[str]:
        """Those of the entries, without using up standard input."""
        for file in self.files:
            yield from (entry.label for entry in _lines(file)) if _has_lines(file) else [_name(file)]

    def read(self, rules: Rules | None) -> tuple[Records, ChouineError | None]:
        """Reports each record that is refused. Returns the others, and the error to end with."""
        records, count, failed = Records(warnings=list(self.warnings)), 0, 0
        for entry in self.entries():
            count += 1
            try:
                if isinstance(entry.content, ChouineError):
                    raise entry.content
                records.add([read_document(entry.content, rules=rules, lenient=True)], entry.label)
            except ChouineError as error:
                failed += 1
                print_refusal(error.to_json(), entry.label)
                records.warnings.append(left_out(entry.label))
        return records, refusal_of(failed, count)

    def _files_in(self, folder: str, written: set[Path]) -> list[str]:
        self._has_folder = True
        with reporting_file_errors(folder):
            found = sorted((file for file in Path(folder).iterdir() if not _OF_THE_SYSTEM.match(file.name)), key=_rank)
            records = [file for file in found if file.suffix.lower() in _RECORD_SUFFIXES and not file.is_dir()]
        records = [file for file in records if file.resolve() not in written]
        if not records:
            raise InvalidInputError("file", _("this folder holds no .txt or .json file"), folder)
        if others := [_name(file.name) for file in found if file not in records and file.resolve() not in written]:
            warning = _("Only its own .txt and .json files are read, and not: {files}.")
            self.warnings.append(about(_name(folder), warning.format(files=listed(others))))
        return list(map(str, records))


def left_out(label: str) -> str:
    return _("{file} was refused, and is left out.").format(file=label)


def _rank(file: Path) -> tuple[str, str]:
    """Numbers come in their order, 2 before 10, and a file before its copy, whose name is longer."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), file.stem.casefold()), file.name


def _has_lines(file: str) -> bool:
    return Path(file).suffix.lower() in _LINES_SUFFIXES and Path(file).is_file()


def _lines(file: str) -> Iterator[Entry]:
    with open_input(file) as stream:
        for entry in line_entries(read_lines(stream)):
            yield entry._replace(place=f"{_name(file)}, {entry.label}")


def _name(file: str) -> str:
    """A file's name need not be valid text."""
    return file.encode(errors="replace").decode()
