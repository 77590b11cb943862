"""The deals of many records, each with a label that says where it stands, and with its date."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from chouine.game.dates import dated_sheets
from chouine.game.evening import Document, Evening, parts_of
from chouine.game.match import Match
from chouine.game.sheet import Sheet
from chouine.game.wording import name_players, players_of
from chouine.review.copies import Copies
from chouine.text.languages import _
from chouine.text.messages import joined

_MOST_LISTED = 3  # where a warning is about all the deals


class LabelledDeal(NamedTuple):
    label: str
    sheet: Sheet
    date: str | None


@dataclass(slots=True)
class Records:
    """A copy of a deal is left out. `warnings` are those that belong to no deal's sheet."""

    deals: list[LabelledDeal] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    _copies: Copies = field(default_factory=Copies)

    def add(self, documents: Sequence[Document], source: str = "") -> None:
        """`source` is the name of a file, which is label enough for a deal that is alone in it."""
        is_alone = source and len(documents) == 1 and isinstance(documents[0], Sheet)
        for deal in labelled_deals(documents):
            label = source if is_alone else label_from(source, deal.label)
            repeat = self._copies.repeat_of(label, deal.sheet.to_json())
            if repeat and repeat.is_copy:
                self.warnings += [repeat.warning, *(about(label, warning) for warning in deal.sheet.warnings)]
            else:
                self.deals.append(deal._replace(label=label))
        for match in (part for document in documents for part in parts_of(document) if isinstance(part, Match)):
            self.warnings += (about(source, warning) for warning in match.warnings)
            if bare := [match.label(deal) for deal in match.deals if not deal.sheet]:
                warning = _("Only the result was noted, so nothing is learnt from: {deals}.")
                self.warnings.append(about(source, warning.format(deals=listed(bare))))


def labelled_deals(documents: Iterable[Document]) -> Iterator[LabelledDeal]:
    number = 0
    for document in documents:
        labels: list[str] = []
        for part in parts_of(document):
            number += 1
            labels += _labels(part, number, with_players=isinstance(document, Evening))
        for label, (sheet, day) in zip(labels, dated_sheets(document), strict=True):
            yield LabelledDeal(label, sheet, day.isoformat() if day else None)


def _labels(part: Sheet | Match, number: int, *, with_players: bool) -> list[str]:
    names = name_players(part.names, part.players) if isinstance(part, Match) else players_of(part.end)
    players = joined(" – ", names) if with_players else ""
    if isinstance(part, Match):
        return [label_from(players, part.label(deal)) for deal in part.deals if deal.sheet]
    return [label_from(players, _("Deal {number}").format(number=number))]


def label_from(source: str, label: str) -> str:
    """The label of a deal among those of several files."""
    return joined(", ", (source, label)) if source and label else source or label


def about(label: str, warning: str) -> str:
    return _("{label}: {value}").format(label=label, value=warning) if label else warning


def listed(labels: Iterable[str]) -> str:
    """A label may hold commas."""
    return joined(" · ", labels)


def by_deal(warnings: Sequence[tuple[str, Iterable[str]]]) -> Iterator[str]:
    """From each deal's label and warnings: every warning once, after the deals that it is about."""
    labels = defaultdict[str, list[str]](list)
    for label, texts in warnings:
        for text in dict.fromkeys(texts):
            labels[text].append(label)
    for text, about_these in labels.items():
        is_general = len(about_these) == len(warnings) > _MOST_LISTED
        yield about(_("All {count} deals").format(count=len(warnings)) if is_general else listed(about_these), text)
