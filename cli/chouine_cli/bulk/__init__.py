"""Many inputs, one result each: in order, on every core or a cluster, and resumable."""

from chouine_cli.bulk.entry import Entry, line_entries
from chouine_cli.bulk.run import run_bulk

__all__ = ["Entry", "line_entries", "run_bulk"]
