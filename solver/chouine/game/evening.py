"""Deals and matches that were noted together, but make no single match."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from chouine.game.match import Match
from chouine.game.position import FORMAT
from chouine.game.sheet import Sheet
from chouine.text.languages import _


@dataclass(frozen=True, slots=True)
class Evening:
    parts: tuple[Sheet | Match, ...]
    comment: str = ""

    def to_json(self) -> dict[str, Any]:
        comment = {"comment": self.comment} if self.comment else {}
        return {"format": FORMAT, **comment, "evening": [part.to_json() for part in self.parts]}


Document = Sheet | Match | Evening


def parts_of(document: Document) -> tuple[Sheet | Match, ...]:
    return document.parts if isinstance(document, Evening) else (document,)


def sheets_of(document: Document) -> Iterator[Sheet]:
    for part in parts_of(document):
        yield from (part,) if isinstance(part, Sheet) else (deal.sheet for deal in part.deals if deal.sheet)


def warnings_of(document: Document) -> tuple[str, ...]:
    holders: list[Sheet | Match] = [*sheets_of(document), *parts_of(document)]
    return tuple(dict.fromkeys(warning for holder in holders for warning in holder.warnings))


@dataclass(slots=True)
class Scoring:
    """A match being read. After a deal that a fault left without a winner, its score can no longer be kept."""

    match: Match
    is_cut_short: bool = False  # of the last deal
    earlier: list[Match] = field(default_factory=list)

    @property
    def next_dealer(self) -> int | None:
        if self.earlier and not self.match.deals:
            return self.match.seat_after(self.earlier[-1].deals[-1].dealer)
        return self.match.next_dealer

    def next_match(self) -> Match:
        """That which takes the next deal."""
        is_stuck = self.is_cut_short and not self.match.deals[-1].over
        if is_stuck or (self.earlier and self.match.deals):
            self.earlier.append(self.match)
            self.match = replace(self.match, deals=[], comment="")
        self.is_cut_short = False
        return self.match

    def finish(self) -> Match | Evening:
        if not self.earlier:
            return self.match
        sheets = [sheet for match in (*self.earlier, self.match) for sheet in sheets_of(match)]
        stuck = len(list(sheets_of(self.earlier[0]))) - 1
        warning = _("This deal has no winner, so the score of the match is not counted.")
        sheets[stuck] = sheets[stuck].warning_of((warning, *self.match.warnings))
        return Evening(tuple(sheets), self.earlier[0].comment)
