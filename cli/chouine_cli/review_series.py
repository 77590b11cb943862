"""Gathers the reviews of several files into one series."""

from collections.abc import Iterable

from chouine.i18n import _
from chouine.protocol import Json
from chouine.review.result import PlayerSummary
from chouine.review.summary import pool


class Series:
    """Without `keep_deals` only the pooled figures stay in memory."""

    def __init__(self, *, keep_deals: bool) -> None:
        self.players: tuple[PlayerSummary, ...] = ()
        self._keep_deals = keep_deals
        self._added: set[str] = set()
        self._json: Json = {
            "kind": "series",
            "comment": "",
            "thresholds": {},
            "deals": [],
            "matches": [],
            "warnings": [],
        }

    def add(self, file: str, result: Json) -> list[Json]:
        """Returns the file's deals, labelled with its name."""
        result.pop("checksum", None)
        self._added.add(file)
        file = _printable(file)
        deals = [
            deal | {"label": ", ".join(filter(None, (file, deal["label"])))} for deal in result.get("deals", [result])
        ]
        self.players = pool((*self.players, *(PlayerSummary(**player) for player in result["players"])))
        self._json["thresholds"] = result["thresholds"]
        if self._keep_deals:
            self._json["deals"] += deals
        if result["kind"] == "series":
            self._json["matches"] += result["matches"]
            self._json["warnings"] += result["warnings"]
        return deals

    def note_missing(self, files: Iterable[str]) -> None:
        warning = _("{file} was refused, and is left out.")
        self._json["warnings"] += [warning.format(file=_printable(file)) for file in files if file not in self._added]

    def to_json(self) -> Json:
        return self._json | {"players": [player.to_json() for player in self.players]}


def _printable(file: str) -> str:
    """A file's name need not be valid text."""
    return file.encode(errors="replace").decode()
