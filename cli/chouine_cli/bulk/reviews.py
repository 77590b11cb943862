"""Reviews many records as a bulk run, and gathers them into one series."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from chouine.formats.documents import read_document
from chouine.game.match import Standing
from chouine.game.rules import Rules
from chouine.jobs.cores import available_processes
from chouine.protocol import Json
from chouine.review.api import review_document
from chouine.review.budget import Budget
from chouine.review.grades import Thresholds
from chouine.review.series import Series, label_from, read_summaries
from chouine.search.limit import Limit
from chouine.text.errors import ChouineError
from chouine.text.languages import _, current_language
from chouine_cli.bulk import Entry, line_entries, run_bulk
from chouine_cli.terminal.files import STANDARD_STREAM, open_input, read_lines, reporting_file_errors

_LINES_SUFFIXES = (".jsonl", ".ndjson")


class Gathered:
    """The results of a run, as they come. Without `keep_deals` only the pooled figures stay in memory."""

    def __init__(self, thresholds: Thresholds, *, keep_deals: bool) -> None:
        self.whole, self._keep_deals = Series(thresholds), keep_deals
        self.labels: set[str] = set()
        self._deals: list[Json] = []

    def add(self, label: str, result: Json) -> list[Json]:
        """Returns the result's deals, labelled with where they came from."""
        result.pop("checksum", None)
        deals = [deal | {"label": label_from(label, deal["label"])} for deal in result.get("deals", [result])]
        self.labels.add(label)
        for deal in deals:
            self.whole.add_deal(deal["label"], label, deal["record"], read_summaries(deal["players"]))
        self._deals += deals if self._keep_deals else ()
        if result["kind"] == "series":
            self.whole.matches += (Standing(**match) for match in result["matches"])
            self.whole.warnings += result["warnings"]
        return deals

    def to_json(self) -> Json:
        return self.whole.result().to_json() | {"deals": self._deals}


def holds_many(files: Sequence[str]) -> bool:
    return len(files) > 1 or _has_lines(files[0])


def review_many(
    files: Sequence[str], settings: Json, series: Gathered, show: Callable[[list[Json]], None] | None, **options: Any
) -> ChouineError | None:
    """Fills the series. Returns the error to end with if some records were refused."""

    def add(entry: Entry, result: Json) -> None:
        deals = series.add(entry.label, result)
        if show:
            show(deals)

    labels = [label for file in files for label in _labels(file)]
    limit: Limit = settings["limit"]
    identity = current_language(), sorted((settings | {"limit": replace(limit, threads=None)}).items())
    limit = _limit_of_each(limit, len(labels), options["jobs"], options["scheduler"])
    work = partial(_review_record, settings["rules"], limit, settings["thresholds"], settings["open_cards"])
    entries = (entry for file in files for entry in _entries(file))
    refusal = None
    try:
        run_bulk(entries, work, show=add, settings=identity, total=len(labels), **options)
    except ChouineError as error:
        if error.code != "bad_entries":
            raise
        refusal = error
    if options["output"] not in (None, STANDARD_STREAM):
        _recall(options["output"], labels, series)
    warning = _("{file} was refused, and is left out.")
    series.whole.warnings += [warning.format(file=label) for label in labels if label not in series.labels]
    return refusal


def _has_lines(file: str) -> bool:
    return Path(file).suffix.lower() in _LINES_SUFFIXES and Path(file).is_file()


def _name(file: str) -> str:
    """A file's name need not be valid text."""
    return file.encode(errors="replace").decode()


def _labels(file: str) -> list[str]:
    return [entry.label for entry in _entries(file)] if _has_lines(file) else [_name(file)]


def _entries(file: str) -> Iterator[Entry]:
    if not _has_lines(file):
        yield Entry.of_file(file)._replace(place=_name(file))
        return
    with open_input(file) as stream:
        for entry in line_entries(read_lines(stream)):
            yield entry._replace(place=f"{_name(file)}, {entry.label}")


def _limit_of_each(limit: Limit, count: int, jobs: int | None, scheduler: str | None) -> Limit:
    workers = max(1, jobs or available_processes())
    if workers > 1 or scheduler:  # the cores are busy with other records
        limit = replace(limit, threads=limit.threads or 1)
    rounds = max(1, -(-count // workers))
    return replace(limit, ms=limit.ms and max(1, limit.ms // rounds))


def _review_record(
    rules: Rules | None, limit: Limit, thresholds: Thresholds, open_cards: int | None, data: bytes
) -> Json:
    budget = Budget.begin(limit, open_cards, None)
    return review_document(read_document(data, rules=rules, lenient=True), thresholds, budget).to_json()


def _recall(output: str, labels: Sequence[str], series: Gathered) -> None:
    """Results that went to a file, in this run or an earlier one, are pooled from there."""
    with reporting_file_errors(output), Path(output).open("rb") as lines:
        for label, result in zip(labels, map(json.loads, lines), strict=False):
            if "error" not in result:
                series.add(label, result)
