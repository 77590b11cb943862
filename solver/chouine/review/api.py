"""The ways in from Python."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from threading import Event

from chouine.formats.documents import Document, read_document
from chouine.formats.json.record import Source
from chouine.game.evening import parts_of, sheets_of
from chouine.game.match import Match
from chouine.game.sheet import Sheet
from chouine.review.budget import Budget
from chouine.review.deal import OnGrade, Progress, Reviewer
from chouine.review.evidence import evidence_of
from chouine.review.grades import Thresholds
from chouine.review.records import LabelledDeal, labelled_deals
from chouine.review.result import AGAINST_A_MIXTURE, JUDGEMENT, Review, SeriesReview
from chouine.review.series import Series
from chouine.search.inquiry import Opponent
from chouine.search.limit import Limit
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _


def review_deal(
    record: Source,
    limit: Limit | None = None,
    *,
    thresholds: Thresholds | None = None,
    open_cards: int | None = None,
    opponent: Opponent = "equal",
    stop: Event | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review a deal, given as JSON or in the text notation.

    `limit.ms` is for the whole review, and `limit.samples` for the first look at each decision. `open_cards` is the
    most cards to draw at which the open-cards verdict is sought. Setting `stop` ends the review with what it has.
    `progress` is given the part done, from 0 to 1. A deal with an illegal move is reviewed up to it, with a warning.
    """
    budget, document = Budget.begin(limit, open_cards, stop, opponent), read_document(record, lenient=True)
    if not isinstance(document, Sheet):
        raise InvalidInputError("wrong_type", _("this is a match, not one deal; use review_series"))
    return _review_alone(document, thresholds or Thresholds(), budget, progress)


def review_series(
    records: Source | Iterable[Source],
    limit: Limit | None = None,
    *,
    thresholds: Thresholds | None = None,
    open_cards: int | None = None,
    opponent: Opponent = "equal",
    stop: Event | None = None,
    progress: Progress | None = None,
) -> SeriesReview:
    """Review a match, an evening, or several deals and matches, and pool each player's figures. See `review_deal`."""
    budget = Budget.begin(limit, open_cards, stop, opponent)
    sources = [records] if isinstance(records, str | bytes | Mapping) else records
    documents = [read_document(source, lenient=True) for source in sources]
    return _review_all(documents, thresholds or Thresholds(), budget, progress)


def review_document(
    document: Document,
    thresholds: Thresholds,
    budget: Budget,
    progress: Progress | None = None,
    on_grade: OnGrade | None = None,
) -> Review | SeriesReview:
    """`on_grade` hears of the moves of a single deal."""
    if not isinstance(document, Sheet):
        return _review_all([document], thresholds, budget, progress)
    return _review_alone(document, thresholds, budget, progress, on_grade)


def _review_alone(
    sheet: Sheet, thresholds: Thresholds, budget: Budget, progress: Progress | None, on_grade: OnGrade | None = None
) -> Review:
    (deal,) = labelled_deals([sheet])
    return _review(deal._replace(label=""), thresholds, budget, budget, progress, on_grade)


def _review(
    deal: LabelledDeal,
    thresholds: Thresholds,
    budget: Budget,
    whole: Budget,
    progress: Progress | None,
    on_grade: OnGrade | None = None,
) -> Review:
    review = Reviewer(deal.sheet, thresholds, budget, whole, progress).run(on_grade)
    players = tuple(
        replace(
            summary, evidence=evidence_of((move for move in review.moves if move.player == seat), len(review.names))
        )
        for seat, summary in enumerate(review.players)
    )
    judgement = JUDGEMENT if budget.opponent == "equal" else AGAINST_A_MIXTURE
    return replace(review, label=deal.label, date=deal.date, players=players, judgement=judgement)


def _review_all(
    documents: list[Document], thresholds: Thresholds, budget: Budget, progress: Progress | None
) -> SeriesReview:
    deals = list(labelled_deals(documents))
    reviews: list[Review] = []
    for done, deal in enumerate(deals):
        if budget.is_spent and reviews:
            break
        report = progress and partial(_report_part, progress, done, len(deals))
        reviews.append(_review(deal, thresholds, budget.share(1 / (len(deals) - done)), budget, report))
    series = Series(thresholds)
    parts = [part for document in documents for part in parts_of(document)]
    origins = (index for index, part in enumerate(parts) for _sheet in sheets_of(part))
    for review, origin in zip(reviews, origins, strict=False):
        series.add_deal(review.label, str(origin), review.record.to_json(), review.players)
    for part in parts:
        if isinstance(part, Match):
            series.add_match(part)
    series.comment = documents[0].comment if len(documents) == 1 and not isinstance(documents[0], Sheet) else ""
    if len(reviews) < len(deals):
        warning = _("The review was cut short after {done} of {count} deals.")
        series.warnings.append(warning.format(done=len(reviews), count=len(deals)))
    return series.result(reviews)


def _report_part(progress: Progress, done: int, count: int, part: float) -> None:
    progress((done + part) / count)
