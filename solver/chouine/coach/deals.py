"""What progress reads of a review. A front end that keeps reviews may drop every other key."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import Any, NamedTuple

from chouine.advice.themes import theme_names
from chouine.game.cards import TABLE_SIZES
from chouine.game.spelling import read_move
from chouine.review.copies import play_of
from chouine.review.evidence import read_evidence
from chouine.review.grades import FAULTS, GRADED
from chouine.review.result import AGAINST_A_MIXTURE, Evidence, Review, SeriesReview
from chouine.search.result import Theme
from chouine.text.deadline import check_time
from chouine.text.decoding import whole_characters
from chouine.text.languages import _
from chouine.text.messages import Message
from chouine.text.values import wrong_type

AnyReview = Review | SeriesReview | Mapping[str, Any]


class Graded(NamedTuple):
    number: int  # its index in the review's moves
    player: int
    trick: int
    move: str
    turn: tuple[str, ...]
    loss: float
    fault: Theme | None  # `chances` where no idea explains it
    reasons: tuple[str, ...]


class Reviewed(NamedTuple):
    place: int  # among all the deals given
    label: str
    names: tuple[str, ...]
    nameless: bool  # whether the record leaves some seat without a name
    day: date | None
    record: Mapping[str, Any] | None
    play: int | None  # the same for one deal, however it was noted
    judgement: int
    is_complete: bool  # noted from the first trick to the end
    moves: tuple[Graded, ...]
    unnoted: frozenset[int]  # the seats whose hand was not always known
    evidence: Mapping[int, tuple[Evidence, ...]]  # by seat
    warnings: tuple[str, ...]


def read_reviews(reviews: Iterable[AnyReview]) -> list[Reviewed]:
    try:
        deals = (deal for review in reviews for deal in _deals_in(review))
        return [_read(place, deal) for place, deal in enumerate(deals)]
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise wrong_type(reviews, _("a list of reviews, as the op review gives them"), "reviews") from None


def _deals_in(review: AnyReview) -> Iterable[dict[str, Any]]:
    keys = review.to_json() if isinstance(review, Review | SeriesReview) else review
    deals: Iterable[dict[str, Any]] = keys.get("deals", [keys])
    return deals


def _read(place: int, deal: Mapping[str, Any]) -> Reviewed:
    check_time()
    names, moves, record = tuple(map(_text, deal["names"])), deal["moves"], deal.get("record")
    if len(names) not in TABLE_SIZES:
        raise ValueError
    own = [move for move in moves if "player" in move]
    return Reviewed(
        place=place,
        label=_text(deal.get("label") or _("Deal {number}").format(number=place + 1)),
        names=names,
        nameless=not all(record.get("names") or [""]) if record else False,
        day=date.fromisoformat(deal["date"]) if deal.get("date") else None,
        record=record,
        play=play_of(record) if record else None,
        judgement=int(deal.get("judgement") or AGAINST_A_MIXTURE),
        is_complete=bool(deal.get("over", True)) and all(move.get("trick", 1) == 1 for move in moves[:1]),
        moves=tuple(_graded(moves)),
        unnoted=frozenset(int(move["player"]) for move in own if not move.get("grade") or move.get("confidence")),
        evidence={seat: read_evidence(each.get("evidence")) for seat, each in enumerate(deal.get("players") or ())},
        warnings=tuple(map(_text, deal.get("warnings") or ())),
    )


def _graded(moves: Iterable[Mapping[str, Any]]) -> Iterator[Graded]:
    themes = theme_names()
    for number, move in enumerate(moves):
        if move.get("grade") not in GRADED:
            continue
        if not 0 <= move["loss"] <= 1:
            raise ValueError
        theme: Theme = move["theme"] if move.get("theme") in themes else "chances"
        yield Graded(
            number,
            int(move["player"]),
            int(move["trick"]),
            read_move(move["move"]),
            tuple(map(read_move, move.get("turn") or [move["best"]])),
            float(move["loss"]),
            theme if move["grade"] in FAULTS else None,
            tuple(map(_text, move.get("reasons") or ())),
        )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value if isinstance(value, Message) else whole_characters(value)
