"""The review of one deal, in stages, so that a short budget goes to what matters most."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from chouine.advice.last_draw import last_draw_table
from chouine.game.cards import Cards, split_move
from chouine.game.hindsight import with_hindsight
from chouine.game.match import describe_result
from chouine.game.sheet import Sheet
from chouine.game.tricks import general_comment, list_tricks
from chouine.game.wording import players_of, spell_card
from chouine.review import open_cards
from chouine.review.budget import ALWAYS_OPEN_CARDS, MOST_OPEN_CARDS_OF_MANY, Budget
from chouine.review.decisions import LOOKS, Decision
from chouine.review.grades import FAULTS, Thresholds
from chouine.review.judging import find_forgotten, judge, recommending
from chouine.review.reasons import explain
from chouine.review.recollection import Recollection
from chouine.review.result import MoveReview, Review, Verdict
from chouine.review.summary import seat_chances, summarise
from chouine.review.supposing import suppose
from chouine.search.analysis import table_for_deal
from chouine.search.guessing import beliefs
from chouine.search.limit import Limit
from chouine.text.languages import _
from chouine.text.messages import joined

Progress = Callable[[float], None]
OnGrade = Callable[[int, MoveReview], None]  # the index of a move, and its entry without its reasons
Item = TypeVar("Item")


class Reviewer:
    """`whole` is the budget of the entire review, on which the open cards of the last tricks may always draw."""

    def __init__(
        self, sheet: Sheet, thresholds: Thresholds, budget: Budget, whole: Budget, progress: Progress | None = None
    ) -> None:
        self.sheet, self.thresholds, self.budget, self.whole, self.progress = sheet, thresholds, budget, whole, progress
        self.moves, self.positions = sheet.record.moves, with_hindsight(sheet)
        self.decisions = list(map(Decision.at, self.positions, self.moves))
        self.verdicts: dict[int, Verdict] = {}
        self.is_complete = True
        self._done = 0.0

    def run(self, on_grade: OnGrade | None = None) -> Review:
        self._solve_back_to(min(ALWAYS_OPEN_CARDS, self.budget.open_cards), self.whole, 0.05)
        chances = tuple(seat_chances(position, self.budget) for position in self.positions)
        graded = self.grade(on_grade)
        self._suppose(graded)
        moves = [self._explained(index, graded[index]) for index in self._steps(range(len(graded)), 0.15)]
        self._solve_back_to(self.budget.open_cards, self.budget, 0.2)
        moves = [replace(move, open_cards=self.verdicts.get(index)) for index, move in enumerate(moves)]
        return self._assemble(moves, chances)

    def grade(self, on_grade: OnGrade | None = None) -> list[MoveReview]:
        def tell(index: int) -> None:
            if on_grade and not self.decisions[index].is_close_call(self.thresholds):
                on_grade(index, judge(self.decisions[index], self.thresholds))

        pending = [index for index, decision in enumerate(self.decisions) if decision.has_choice]
        for index in set(range(len(self.decisions))).difference(pending):
            tell(index)
        for _look in range(LOOKS):
            stage = self.budget.share(0.5)
            for done, index in enumerate(self._steps(pending, 0.5 / LOOKS)):
                self.is_complete &= self.decisions[index].look(stage.share(1 / (len(pending) - done)))
                tell(index)
            pending = [index for index in pending if self.decisions[index].is_close_call(self.thresholds)]
        return [judge(decision, self.thresholds) for decision in self.decisions]

    def _solve_back_to(self, most_to_draw: int, budget: Budget, weight: float) -> None:
        """From the last move backwards: each solve leaves the next its table."""
        if len(self.sheet.end.hands) > 2:
            most_to_draw = min(most_to_draw, MOST_OPEN_CARDS_OF_MANY)
        indexes = [index for index, position in enumerate(self.positions[:-1]) if position.to_draw <= most_to_draw]
        table = table_for_deal(len(self.sheet.end.hands), most_to_draw, budget.limit)
        for index in self._steps([index for index in reversed(indexes) if index not in self.verdicts], weight):
            position = self.positions[index]
            if position.unseen or (index + 1 < len(self.moves) and index + 1 not in self.verdicts):
                continue
            if verdict := open_cards.solve(position, self.moves[index], budget, table):
                self.verdicts[index] = verdict
            elif position.to_draw <= ALWAYS_OPEN_CARDS or budget.stop.is_set():
                self.is_complete = False

    def _suppose(self, moves: list[MoveReview]) -> None:
        """Grades what it can of the moves from hands that were not noted."""
        ungraded = [index for index, move in enumerate(moves) if move.grade is None]
        hands: dict[int, Counter[Cards]] = {}
        for seat in sorted({moves[index].player for index in ungraded}):
            hands |= {} if self.budget.is_spent else Recollection(self.sheet, seat).hands(self.budget.seed(0))
        for index in self._steps([index for index in ungraded if index in hands], 0.1):
            position = self.sheet.positions[index]
            if found := suppose(position, self.moves[index], hands[index], self.thresholds, self.budget):
                moves[index], self.decisions[index] = found
        self.is_complete &= not (ungraded and self.budget.is_spent)

    def _explained(self, index: int, review: MoveReview) -> MoveReview:
        view, analysis = self.decisions[index].view, self.decisions[index].analysis
        if analysis is None or (review.supposed_hand and review.grade not in FAULTS):
            return review
        if view.unseen and not review.supposed_hand and not self.budget.is_spent:
            limit = Limit(samples=self.budget.samples_at(view), seed=self.budget.seed(0), threads=1)
            review = replace(review, beliefs=beliefs(view, limit), last_draw=last_draw_table(view, analysis))
        later = [each.move for each in self.decisions[index + 1 :] if each.view.player == review.player]
        forgotten = None if review.supposed_hand else find_forgotten(view, analysis, review, later)
        is_proved_worse = not view.unseen and review.grade != "best"
        if not (forgotten or review.grade in FAULTS or review.points_lost or is_proved_worse):
            return review
        self.is_complete &= not self.budget.is_spent
        if forgotten and (advised := recommending(analysis, forgotten)) is not analysis:
            analysis, review = advised, replace(review, best=advised.best, turn=advised.turn, line=())
        reasons = explain(view, analysis, review.move, forgotten, self.budget)
        texts = [reason.text for reason in reasons]
        if review.supposed_hand:
            hand = joined(" ", map(spell_card, review.supposed_hand))
            texts.insert(
                0, _("This hand was not noted. Suppose that it was {hand}, which fits the play.").format(hand=hand)
            )
        first = next((reason for reason in reasons if reason.theme != "line"), reasons[0])
        missed = forgotten and (split_move(forgotten)[1] or forgotten)
        return replace(review, missed=missed, reasons=tuple(texts), theme=first.theme, principle=first.principle)

    def _steps(self, items: Sequence[Item], weight: float) -> Iterator[Item]:
        """The items of a stage that is about this part of the whole work."""
        start = self._done
        for done, item in enumerate(items, start=1):
            yield item
            if self.progress:
                self.progress(min(1.0, start + weight * done / len(items)))
        self._done = start + weight

    def _assemble(self, moves: Sequence[MoveReview], chances: tuple[tuple[float, ...], ...]) -> Review:
        end, names = self.sheet.end, players_of(self.sheet.end)
        return Review(
            names=names,
            comment=general_comment(self.sheet),
            rules=end.rules,
            thresholds=self.thresholds,
            record=self.sheet,
            over=end.is_over,
            winner=end.winner,
            points=end.points,
            result=describe_result(self.sheet),
            moves=tuple(moves),
            positions=self.positions,
            chances=tuple(each[0] for each in chances),
            seat_chances=chances,
            to_draw=tuple(position.to_draw for position in self.positions),
            tricks=list_tricks(self.sheet),
            turning_point=open_cards.find_turning_point(self.positions, self.moves, self.verdicts, names),
            players=tuple(summarise(seat, names[seat], moves, chances) for seat in end.seats),
            warnings=tuple(self._warnings(moves)),
        )

    def _warnings(self, moves: Sequence[MoveReview]) -> Iterator[str]:
        yield from self.sheet.record.start.warnings
        if not self.moves:
            yield _("The record has no moves.")
        if any(move.supposed_hand for move in moves):
            yield _(
                "Moves from a hand that was not noted are graded over the hands that fit, where most of those agree."
            )
        if any(move.grade is None for move in moves):
            yield _("Some moves are not graded, as the hand is too uncertain. Any errors there count as luck.")
        if not self.is_complete:
            yield _("The review was cut short, so its estimates are rougher than usual.")
