"""A bulk run as the user sees it: results, errors in place, progress and the exit code."""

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
from chouine_cli.terminal.console import json_line, print_refusal, progress_bar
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

        def count(entry: Entry, result: Json) -> None:
            nonlocal done, failed
            done += 1
            if error := result.get("error"):
                failed += 1
                print_refusal(error, entry.label)
            update(completed=done, description=_("{count} done").format(count=done))

        remaining = journal.resume(iter(entries), count) if journal else iter(entries)
        if done:
            click.echo(_("Resuming: {count} already done.").format(count=done), file=sys.stderr)
        executor = stack.enter_context(open_executor(jobs, scheduler))
        for entry, result in stack.enter_context(closing(results_in_order(executor, work, remaining))):
            if journal:
                journal.append(entry, result)
            elif show is None or output == STANDARD_STREAM:
                sys.stdout.write(json_line(result) + "\n")
            elif "error" not in result:
                show(entry, result)
            sys.stdout.flush()
            count(entry, result)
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
