"""A bulk run as the user sees it: results, errors in place, progress and the exit code."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager

import click

from chouine.jobs.executors import open_executor
from chouine.protocol import Json
from chouine.text.errors import ChouineError
from chouine.text.languages import _, ngettext
from chouine_cli.bulk.batches import Work, results_in_order
from chouine_cli.bulk.entry import Entry
from chouine_cli.bulk.journal import open_journal
from chouine_cli.terminal.console import print_refusal, progress_bar
from chouine_cli.terminal.files import STANDARD_STREAM


def run_bulk(
    entries: Iterable[Entry],
    work: Work,
    *,
    show: Callable[[Entry, Json], None] | None,
    settings: object,
    total: int | None = None,
    output: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Gives each entry's bytes to `work`, a picklable function. Raises at the end if any entry was bad.

    Results go to `output` as JSON lines, else to `show`, else to standard output as JSON lines.
    `settings` holds every option that changes a result: a run resumes only if its repr is the same.
    """
    done = failed = 0
    with ExitStack() as stack:
        journal = None
        if output not in (None, STANDARD_STREAM):
            journal = stack.enter_context(open_journal(str(output), repr(settings)))
            stack.enter_context(offering_to_resume(str(output)))
        update = stack.enter_context(progress_bar(_("Analysing"), total))

        def count(number: int, refused: Iterable[tuple[Entry, Json]]) -> None:
            nonlocal done, failed
            done += number
            for entry, error in refused:
                failed += 1
                print_refusal(error, entry.label)
            update(completed=done, description=_("{count} done").format(count=done))

        def recall(entry: Entry, result: Json) -> None:
            count(1, [(entry, result["error"])] if "error" in result else [])

        remaining = journal.resume(iter(entries), recall) if journal else iter(entries)
        if done:
            click.echo(_("Resuming: {count} already done.").format(count=done), file=sys.stderr)
        executor = stack.enter_context(open_executor(jobs, scheduler))
        batches = results_in_order(executor, work, remaining, journal.stamp if journal else None)
        for batch, results in stack.enter_context(closing(batches)):
            if not journal and show and output != STANDARD_STREAM:
                for entry, result in zip(batch, map(json.loads, results.text.splitlines()), strict=True):
                    if "error" not in result:
                        show(entry, result)
                    sys.stdout.flush()
                    recall(entry, result)
                continue
            if journal:
                journal.append(results.text)
            else:
                print(results.text.decode(), end="", flush=True)
            count(len(batch), [(batch[place], error) for place, error in results.errors.items()])
    if refusal := refusal_of(failed, done):
        raise refusal


def refusal_of(failed: int, count: int) -> ChouineError | None:
    """The error with which a run over so many entries ends."""
    if not count:
        return ChouineError("empty", _("the input is empty"))
    message = ngettext("{failed} of {count} entries was refused", "{failed} of {count} entries were refused", failed)
    return ChouineError("bad_entries", message.format(failed=failed, count=count)) if failed else None


@contextmanager
def offering_to_resume(output: str) -> Iterator[None]:
    try:
        yield
    except ChouineError as error:
        if error.code not in ("scheduler_lost", "worker_lost"):
            raise
        message = _("{cause}; the results so far are in {file}, and the same command resumes from there")
        raise ChouineError(error.code, message.format(cause=error.message, file=output)) from None
