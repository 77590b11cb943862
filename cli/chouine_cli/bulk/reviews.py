"""Reviews many records as a bulk run, and gathers them into one series."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from chouine.formats.documents import read_document
from chouine.game.match import Standing
from chouine.jobs.cores import available_processes
from chouine.protocol import Json
from chouine.review.api import review_document
from chouine.review.budget import Budget
from chouine.review.grades import Thresholds
from chouine.review.records import about, label_from
from chouine.review.series import Series, read_summaries
from chouine.search.limit import Limit
from chouine.text.errors import ChouineError
from chouine.text.languages import current_language
from chouine_cli.bulk import Entry, run_bulk
from chouine_cli.bulk.folders import Inputs, left_out
from chouine_cli.terminal.files import STANDARD_STREAM, reporting_file_errors


class Gathered:
    """The results of a run, as they come. Without `keep_deals` only the pooled figures stay in memory."""

    def __init__(self, thresholds: Thresholds, *, keep_deals: bool) -> None:
        self.whole, self._keep_deals = Series(thresholds), keep_deals
        self.labels: set[str] = set()
        self._deals: list[Json] = []
        self._warnings: list[tuple[str, str]] = []  # of each match or evening, after the name of its file

    def add(self, label: str, result: Json) -> list[Json]:
        """Returns the result's deals, labelled with where they came from."""
        result.pop("checksum", None)
        deals = [deal | {"label": str(label_from(label, deal["label"]))} for deal in result.get("deals", [result])]
        self.labels.add(label)
        for deal in deals:
            self.whole.add_deal(deal["label"], label, deal["record"], read_summaries(deal["players"]))
        self._deals += deals if self._keep_deals else ()
        if result["kind"] == "series":
            self.whole.matches += (Standing(**match) for match in result["matches"])
            self._warnings += ((label, warning) for warning in result["warnings"])
        return deals

    def to_json(self) -> Json:
        whole = self.whole.result().to_json()
        warnings = [str(about(label, text)) for label, text in self._warnings if text not in whole["warnings"]]
        return whole | {"deals": self._deals, "warnings": warnings + whole["warnings"]}


def review_many(
    inputs: Inputs, settings: Json, series: Gathered, show: Callable[[list[Json]], None] | None, **options: Any
) -> ChouineError | None:
    """Fills the series. Returns the error to end with if some records were refused."""

    def add(entry: Entry, result: Json) -> None:
        deals = series.add(entry.label, result)
        if show:
            show(deals)

    labels = list(inputs.labels())
    limit: Limit = settings["limit"]
    given = {key: value for key, value in settings.items() if key != "opponent" or value}  # as stored results have it
    identity = current_language(), sorted((given | {"limit": replace(limit, threads=None)}).items())
    limit = limit_of_each(limit, len(labels), options["jobs"], options["scheduler"])
    work = partial(_review_record, settings | {"limit": limit})
    refusal = None
    try:
        run_bulk(inputs.entries(), work, show=add, settings=identity, total=len(labels), **options)
    except ChouineError as error:
        if error.code != "bad_entries":
            raise
        refusal = error
    if options["output"] not in (None, STANDARD_STREAM):
        _recall(options["output"], labels, series)
    series.whole.warnings += [*inputs.warnings, *(left_out(label) for label in labels if label not in series.labels)]
    return refusal


def limit_of_each(limit: Limit, count: int, jobs: int | None, scheduler: str | None) -> Limit:
    workers = max(1, jobs or available_processes())
    if workers > 1 or scheduler:  # the cores are busy with other records
        limit = replace(limit, threads=limit.threads or 1)
    rounds = max(1, -(-count // workers))
    return replace(limit, ms=limit.ms and max(1, limit.ms // rounds))


def _review_record(settings: Json, data: bytes) -> Json:
    budget = Budget.begin(settings["limit"], settings["open_cards"], None, settings["opponent"])
    document = read_document(data, rules=settings["rules"], lenient=True)
    return review_document(document, settings["thresholds"], budget).to_json()


def _recall(output: str, labels: Sequence[str], series: Gathered) -> None:
    """Results that went to a file, in this run or an earlier one, are pooled from there."""
    with reporting_file_errors(output), Path(output).open("rb") as lines:
        for label, result in zip(labels, map(json.loads, lines), strict=False):
            if "error" not in result:
                series.add(label, result)
