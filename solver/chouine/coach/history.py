"""One player's deals, in the order in which they were played, and which of them can be compared."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chouine.coach.deals import Graded, Reviewed
from chouine.game.cards import DECK
from chouine.game.wording import Names, same_name
from chouine.review.copies import counted_once
from chouine.review.evidence import pooled
from chouine.review.namesakes import first_spellings, near_misses
from chouine.review.records import about, by_deal, listed
from chouine.review.result import Evidence, Strength
from chouine.review.series import pooled_by_seat
from chouine.review.stages import Stage
from chouine.review.strength import strength_of
from chouine.text.errors import InvalidInputError, unknown_value
from chouine.text.languages import _
from chouine.text.messages import joined


class Played(NamedTuple):
    """A deal, from the player's side."""

    deal: Reviewed
    seat: int
    moves: tuple[Graded, ...]

    @property
    def is_noted(self) -> bool:
        return self.seat not in self.deal.unnoted

    @property
    def is_whole(self) -> bool:
        return self.is_noted and self.deal.is_complete

    @property
    def loss(self) -> float:
        return sum(move.loss for move in self.moves)

    @property
    def evidence(self) -> tuple[Evidence, ...]:
        return self.deal.evidence.get(self.seat, ())

    @property
    def share_played(self) -> float:
        tricks = len({move.trick for move in self.moves})
        return 1.0 if self.deal.is_complete else min(1.0, tricks / (len(DECK) // len(self.deal.names)))


class History(NamedTuple):
    name: str
    deals: list[Played]
    judgement: int  # the latest among them
    warnings: list[str]

    @property
    def seats(self) -> int:
        return len(self.deals[0].deal.names)

    def strength(
        self, deals: Iterable[Played], stage: Stage | None = None, usually: Strength | None = None
    ) -> Strength | None:
        """Every move counts here, however the deal was noted."""
        return strength_of(
            self.name, pooled(each for played in deals for each in played.evidence), stage, usually=usually
        )

    def compared(self, deals: Iterable[Played]) -> list[Played]:
        """Those whose losses can be summed: in any other deal, some moves would count as faultless unseen."""
        return [played for played in deals if played.is_whole and played.deal.judgement == self.judgement]


def history_of(reviewed: Sequence[Reviewed], name: str | None) -> History:
    """Without a name, that of whoever played most deals."""
    warnings: list[str] = []
    name = _pick_player(reviewed, name, warnings)
    deals = [played for deal in reviewed if (played := _played(deal, name)).moves]
    warnings += _about_the_name(reviewed, name)
    deals = _by_date(_at_the_usual_table(_once_each(deals, warnings), warnings), warnings)
    warnings += by_deal([(deal.label, deal.warnings) for deal in reviewed])
    return History(name, deals, max(played.deal.judgement for played in deals), warnings)


def spelling_of(name: object, tables: Iterable[Names]) -> str:
    """The name as the records first spell it."""
    spellings = first_spellings(tables)
    if not isinstance(name, str) or same_name(name) not in spellings:
        raise unknown_value(name, filter(None, spellings.values()), "name")
    return spellings[same_name(name)]


def not_named(labels: Iterable[str]) -> str:
    return about(listed(labels), _("Left out, as the players are not named."))


def _pick_player(reviewed: Sequence[Reviewed], name: str | None, warnings: list[str]) -> str:
    tables = [deal.names for deal in reviewed]
    counts = Counter(same_name(each) for deal in reviewed for each in deal.names if _played(deal, each).moves)
    if not counts or (name is not None and same_name(spelling_of(name, tables)) not in counts):
        raise InvalidInputError("empty", _("there is no graded move to learn from"), "reviews")
    if name is not None:
        return spelling_of(name, tables)
    most, spellings = max(counts.values()), first_spellings(tables)
    first, *rivals = (spellings[key] for key, count in counts.items() if count == most)
    if rivals:
        warning = _("{others} played as many of these deals. Name a player to choose.")
        warnings.append(warning.format(others=joined(", ", rivals)))
    return first


def _played(deal: Reviewed, name: str) -> Played:
    seat = next((seat for seat, each in enumerate(deal.names) if same_name(each) == same_name(name)), -1)
    return Played(deal, seat, tuple(move for move in deal.moves if seat >= 0 and move.player == seat))


def _about_the_name(reviewed: Sequence[Reviewed], name: str) -> Iterator[str]:
    yield from near_misses([deal.names for deal in reviewed], name)
    sides = [_played(deal, name) for deal in reviewed]
    if sum(side.deal.nameless and side.seat >= 0 for side in sides) > 1 and name[-1:].isdigit():
        yield pooled_by_seat([name])
    if nameless := [side.deal.label for side in sides if side.deal.nameless and side.seat < 0]:
        yield not_named(nameless)
    if empty := [side.deal.label for side in sides if side.seat >= 0 and not side.moves]:
        yield about(listed(empty), _("Left out, as no move of {name} could be graded.").format(name=name))


def _once_each(deals: Sequence[Played], warnings: list[str]) -> list[Played]:
    """Of one deal as two players noted it, the record that tells more of this one."""
    kept: dict[object, Played] = {}
    for played in deals:
        key = (played.deal.place,) if played.deal.play is None else played.deal.play
        if earlier := kept.get(key):
            lesser, played = sorted((played, earlier), key=lambda each: (each.is_noted, len(each.moves)))
            warnings.append(counted_once(lesser.deal.label, played.deal.label))
        kept[key] = played
    return list(kept.values())


def _at_the_usual_table(deals: Sequence[Played], warnings: list[str]) -> list[Played]:
    """With another number of players it is another game."""
    sizes = Counter(len(played.deal.names) for played in deals)
    seats = max(sorted(sizes), key=sizes.__getitem__)
    if others := [played.deal.label for played in deals if len(played.deal.names) != seats]:
        warnings.append(about(listed(others), _("Left out, as the others have {count} players.").format(count=seats)))
    return [played for played in deals if len(played.deal.names) == seats]


def _by_date(deals: Sequence[Played], warnings: list[str]) -> list[Played]:
    """A deal with no date keeps its place."""
    dated = iter(sorted((played for played in deals if played.deal.day), key=lambda played: str(played.deal.day)))
    ordered = [next(dated) if played.deal.day else played for played in deals]
    if ordered != deals and (undated := [played.deal.label for played in deals if not played.deal.day]):
        warnings.append(about(listed(undated), _("With no date, its place among the other deals is a guess.")))
    return ordered
