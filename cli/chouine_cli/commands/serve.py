"""`chouine-solve serve`: the protocol over HTTP, and the players' page."""

import os
import threading
from collections.abc import Callable
from typing import Any

import click

from chouine.jobs.cores import available_cores, share_memory
from chouine.protocol.hosting import MOST_JOBS, default_jobs
from chouine.search.limit import DEFAULT_MEMORY_MB, RANGES, default_memory_mb
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine_cli.server.caps import DEFAULT_CONNECTIONS, Caps
from chouine_cli.terminal.console import print_error

TOKEN_VARIABLE = "CHOUINE_TOKEN"
DEFAULT_PORT = 8032


def _number_option(name: str, bounds: tuple[int, int], default: int, text: str) -> Callable[[Any], Any]:
    return click.option(name, type=click.IntRange(*bounds), metavar="N", default=default, show_default=True, help=text)


@click.command(
    short_help=_("Serve the page for players, and the HTTP API."),
    help=_(
        "Serve the page for players at /, the HTTP API at /v1/ and its documentation at /docs. "
        "If the environment has CHOUINE_TOKEN, the API requires it as a bearer token."
    ),
    epilog=_("\b\nExamples:\n  chouine-solve serve --open\n  chouine-solve serve --cors http://localhost:5173"),
)
@click.option("--open", "opens_page", is_flag=True, help=_("Open the page in the browser."))
@_number_option("--port", (0, 65_535), DEFAULT_PORT, _("The port to listen on; 0 for any free one."))
@click.option(
    "--host",
    metavar=_("ADDRESS"),
    default="127.0.0.1",
    show_default=True,
    help=_("The address to listen on; 0.0.0.0 lets other machines in."),
)
@click.option(
    "--allow-host",
    "names",
    metavar=_("NAME"),
    multiple=True,
    help=_("Another name by which the server is reached, or *. May be repeated."),
)
@click.option(
    "--cors",
    "origins",
    metavar=_("ORIGIN"),
    multiple=True,
    help=_("Let pages from this origin call the API: null for pages opened from a file, * for all. May be repeated."),
)
@_number_option("--max-ms", RANGES["ms"], 60_000, _("The longest that a request may search, or wait for its turn."))
@_number_option("--max-threads", RANGES["threads"], available_cores(), _("The most threads for one search."))
@click.option(
    "--max-memory-mb",
    type=click.IntRange(*RANGES["memory_mb"]),
    metavar="N",
    help=_("The most memory for one search. By default {default}, or less in a small container.").format(
        default=DEFAULT_MEMORY_MB
    ),
)
@_number_option("--jobs", (1, MOST_JOBS), default_jobs(), _("How many searches run at once."))
@_number_option("--queue", (0, 10_000), 64, _("How many more may wait."))
@_number_option("--max-connections", (1, 100_000), DEFAULT_CONNECTIONS, _("How many connections may be open."))
@click.option("--quiet", is_flag=True, help=_("Keep no access log."))
def serve(
    opens_page: bool,
    port: int,
    host: str,
    names: tuple[str, ...],
    origins: tuple[str, ...],
    max_ms: int,
    max_threads: int,
    max_memory_mb: int | None,
    jobs: int,
    queue: int,
    max_connections: int,
    quiet: bool,
) -> None:
    from chouine_cli.server.access import Access, is_loopback, read_host, read_origin
    from chouine_cli.server.run import address_of, listen, run_server

    hosts = frozenset((host.lower(), *map(read_host, names)))
    allowed_origins, token = tuple(map(read_origin, origins)), _token()
    share_memory(jobs)
    memory_mb = max_memory_mb or default_memory_mb()
    caps = Caps(
        ms=max_ms, threads=max_threads, memory_mb=memory_mb, jobs=jobs, queue=queue, connections=max_connections
    )
    with listen(host, port) as listener:
        address, public = address_of(listener), not is_loopback(listener.getsockname()[0])
        if public and token is None:
            print_error(_("anyone who can reach this machine can use the server; set CHOUINE_TOKEN to restrict it"))
        access = Access(hosts=hosts, any_address=public, origins=allowed_origins, token=token)
        run_server(listener, caps, access, lambda: _announce(address, opens_page), log=not quiet)


def _token() -> str | None:
    """An empty token is refused: it is more likely a broken script than a wish for no protection."""
    token = os.environ.get(TOKEN_VARIABLE)
    if token is not None and not (token.strip() and token.isascii() and token.strip().isprintable()):
        raise InvalidInputError("bad_token", _("the token must be ASCII text, and not empty"), TOKEN_VARIABLE)
    return token and token.strip()


def _announce(address: str, opens_page: bool) -> None:
    click.echo(_("Chouine is ready at {address} (Ctrl-C to stop)").format(address=address))
    if opens_page:
        import webbrowser

        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
