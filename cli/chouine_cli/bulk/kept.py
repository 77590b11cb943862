"""Reviews for `progress`, and the file that keeps them by the deal's cards: names, comments and language may change."""

import hashlib
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import BinaryIO

import click

from chouine.game.wording import players_of
from chouine.jobs.executors import map_in_order, open_executor
from chouine.protocol import Json
from chouine.review.api import review_deal
from chouine.review.copies import cards_of
from chouine.review.records import LabelledDeal
from chouine.review.result import JUDGEMENT
from chouine.search.limit import Limit
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _, said_again
from chouine.text.messages import keeping_recipes
from chouine_cli.bulk.journal import open_results
from chouine_cli.bulk.reviews import limit_of_each
from chouine_cli.bulk.run import offering_to_resume
from chouine_cli.terminal.console import json_line, progress_bar
from chouine_cli.terminal.files import reporting_file_errors

_KEY_BYTES = 16
_READ_BY_PROGRESS = ("moves", "players", "over", "judgement", "warnings", "messages")
_BULKY = ("beliefs", "last_draw", "open_cards", "line")


class KeptReviews:
    """A review a line. Lines are only ever added: one that no deal asks for, or that is outdated, stays as it is."""

    def __init__(self, path: str, stream: BinaryIO) -> None:
        self._path, self._stream = path, stream
        self.found: dict[str, Json] = {}
        self.outdated: set[str] = set()  # the moves of each deal that an earlier engine reviewed
        self._is_cut = False
        stream.seek(0)
        with reporting_file_errors(path):
            for line in stream:
                self._is_cut = not line.endswith(b"\n")
                self._read(line)

    def add(self, key: str, review: Json) -> None:
        with reporting_file_errors(self._path):
            self._stream.write(b"\n" * self._is_cut + json_line({"checksum": key} | review).encode() + b"\n")
            self._stream.flush()
        self._is_cut = False

    def _read(self, line: bytes) -> None:
        try:
            kept = json.loads(line)
        except ValueError:  # cut short by an interruption: its deal is reviewed again
            return
        try:
            if "messages" in kept and kept["judgement"] == JUDGEMENT:
                self.found[kept["checksum"]] = _digest(kept)
            elif "judgement" in kept and "messages" not in kept:  # the output of `review`, which could no longer resume
                raise KeyError
            elif "error" not in kept:
                self.outdated.update(repr(deal["record"]["moves"]) for deal in kept.get("deals", [kept]))
        except (AttributeError, KeyError, TypeError):
            message = _("this file holds something else than kept reviews; choose another name")
            raise InvalidInputError("file", message, self._path) from None


def review_deals(
    deals: Sequence[LabelledDeal], limit: Limit, keep: str | None, jobs: int | None, scheduler: str | None
) -> list[Json]:
    """Of each deal's review, what `as_noted` needs."""
    records = [deal.sheet.to_json() for deal in deals]
    keys = [_key(record, limit) for record in records]
    with ExitStack() as stack:
        kept = KeptReviews(keep, stack.enter_context(open_results(keep))) if keep else None
        found = dict(kept.found) if kept else {}
        lacking = {key: record for key, record in zip(keys, records, strict=True) if key not in found}
        if keep and kept:
            stack.enter_context(offering_to_resume(keep))
            for notice in _notices(kept, sum(key in found for key in keys), list(lacking.values())):
                click.echo(notice, file=sys.stderr)
        update = stack.enter_context(progress_bar(_("Analysing"), len(lacking)))
        executor = stack.enter_context(open_executor(jobs, scheduler))
        work = partial(_review, limit_of_each(limit, len(lacking), jobs, scheduler))
        reviews = stack.enter_context(closing(map_in_order(executor, work, lacking.values())))
        for done, (key, review) in enumerate(zip(lacking, reviews, strict=True), start=1):
            if kept:
                kept.add(key, review)
            found[key] = _digest(review)
            update(completed=done, description=_("{count} done").format(count=done))
    return [found[key] for key in keys]


def as_noted(deal: LabelledDeal, review: Json | None) -> Json:
    """A review with the names, the date and the doubts of its record as that stands today, in today's language."""
    review = review or {"moves": [], "warnings": [], "messages": {}}

    def said(texts: Sequence[str]) -> list[str]:
        return [said_again(review["messages"][text]) if text in review["messages"] else text for text in texts]

    return review | {
        "label": deal.label,
        "date": deal.date,
        "names": players_of(deal.sheet.end),
        "record": deal.sheet.to_json(),
        "moves": [move | {"reasons": said(move["reasons"])} for move in review["moves"]],
        "warnings": [*deal.sheet.warnings, *said(review["warnings"])],
    }


def _key(record: Json, limit: Limit) -> str:
    identity = json.dumps([JUDGEMENT, cards_of(record), limit.ms, limit.samples, limit.seed or 0], sort_keys=True)
    return hashlib.blake2b(identity.encode(), digest_size=_KEY_BYTES).hexdigest()


def _digest(review: Json) -> Json:
    """A season's whole reviews would fill the memory."""
    moves = [{key: value for key, value in move.items() if key not in _BULKY} for move in review["moves"]]
    return {key: review[key] for key in _READ_BY_PROGRESS} | {"moves": moves}


def _notices(kept: KeptReviews, done: int, lacking: Sequence[Json]) -> Iterator[str]:
    if done:
        yield _("Resuming: {count} already done.").format(count=done)
    if outdated := sum(repr(record["moves"]) in kept.outdated for record in lacking):
        text = _("The engine no longer judges as it did, so deals are reviewed again: {count}. The old reviews stay.")
        yield text.format(count=outdated)


def _review(limit: Limit, record: Json) -> Json:
    """Less the doubts about the record, which its next reading will give."""
    review = review_deal(record, limit, open_cards=0)
    review = replace(review, warnings=tuple(text for text in review.warnings if text not in review.record.warnings))
    with keeping_recipes() as recipes:
        result = review.to_json()
    read = [*result["warnings"], *(reason for move in result["moves"] for reason in move["reasons"])]
    return result | {"messages": {text: recipes[text] for text in read if text in recipes}}
