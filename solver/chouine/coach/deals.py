"""What progress reads of a review. A front end that keeps reviews may drop every other key."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from chouine.advice.themes import theme_names
from chouine.game.spelling import read_move
from chouine.review.grades import FAULTS, GRADED
from chouine.review.result import Review, SeriesReview
from chouine.search.result import Theme
from chouine.text.decoding import whole_characters
from chouine.text.languages import _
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
    seats: int


class Reviewed(NamedTuple):
    label: str
    names: tuple[str, ...]
    moves: tuple[Graded, ...]


def read_reviews(reviews: Iterable[AnyReview]) -> list[Reviewed]:
    """A deal that is given again keeps its place, with no moves to count."""
    found, seen = [], set[str]()
    try:
        for deal in (deal for review in reviews for deal in _deals_in(review)):
            found.append(_read(deal | {"moves": []} if repr(deal.get("record")) in seen else deal))
            seen |= {repr(deal["record"])} if deal.get("record") else set()
        return found
    except (AttributeError, KeyError, OverflowError, TypeError, ValueError):
        raise wrong_type(reviews, _("a list of reviews, as the op review gives them"), "reviews") from None


def _deals_in(review: AnyReview) -> Iterable[dict[str, Any]]:
    keys = review.to_json() if isinstance(review, Review | SeriesReview) else review
    deals: Iterable[dict[str, Any]] = keys.get("deals", [keys])
    return deals


def _read(deal: Mapping[str, Any]) -> Reviewed:
    return Reviewed(
        _text(deal.get("label") or ""),
        tuple(map(_text, deal["names"])),
        tuple(_graded(deal["moves"], len(deal["names"]))),
    )


def _graded(moves: Iterable[Mapping[str, Any]], seats: int) -> Iterator[Graded]:
    for number, move in enumerate(moves):
        if move.get("grade") not in GRADED:
            continue
        if not 0 <= move["loss"] <= 1:
            raise ValueError
        theme: Theme = move["theme"] if move.get("theme") in theme_names() else "chances"
        yield Graded(
            number,
            int(move["player"]),
            int(move["trick"]),
            read_move(move["move"]),
            tuple(map(read_move, move.get("turn") or [move["best"]])),
            float(move["loss"]),
            theme if move["grade"] in FAULTS else None,
            tuple(map(_text, move.get("reasons") or ())),
            seats,
        )


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError
    return whole_characters(value)
