"""The review of one deal, in stages, so that a short budget goes to what matters most."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from chouine.game.cards import split_move
from chouine.game.hindsight import with_hindsight
from chouine.game.match import describe_result
from chouine.game.sheet import Sheet
from chouine.game.tricks import general_comment, list_tricks
from chouine.game.wording import name_players
from chouine.review import open_cards
from chouine.review.budget import ALWAYS_OPEN_CARDS, Budget
from chouine.review.decisions import LOOKS, Decision
from chouine.review.grades import FAULTS, Thresholds
from chouine.review.judging import find_forgotten, judge
from chouine.review.reasons import explain
from chouine.review.result import MoveReview, Review, Verdict
from chouine.review.summary import onlooker_chance, summarise
from chouine.text.languages import _

Progress = Callable[[float], None]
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

    def run(self) -> Review:
        self._solve_back_to(min(ALWAYS_OPEN_CARDS, self.budget.open_cards), self.whole, 0.05)
        chances = tuple(onlooker_chance(position, self.budget) for position in self.positions)
        graded = self.grade()
        moves = [self._explained(index, graded[index]) for index in self._steps(range(len(graded)), 0.15)]
        self._solve_back_to(self.budget.open_cards, self.budget, 0.2)
        moves = [replace(move, open_cards=self.verdicts.get(index)) for index, move in enumerate(moves)]
        return self._assemble(moves, chances)

    def grade(self) -> list[MoveReview]:
        pending = [decision for decision in self.decisions if decision.has_choice]
        for _look in range(LOOKS):
            stage = self.budget.share(0.5)
            for done, decision in enumerate(self._steps(pending, 0.6 / LOOKS)):
                self.is_complete &= decision.look(stage.share(1 / (len(pending) - done)))
            pending = [decision for decision in pending if decision.is_close_call(self.thresholds)]
        return [judge(decision, self.thresholds) for decision in self.decisions]

    def _solve_back_to(self, most_to_draw: int, budget: Budget, weight: float) -> None:
        """From the last move backwards: each solve leaves the next its table."""
        indexes = [index for index, position in enumerate(self.positions[:-1]) if position.to_draw <= most_to_draw]
        for index in self._steps([index for index in reversed(indexes) if index not in self.verdicts], weight):
            position = self.positions[index]
            if position.unseen or (index + 1 < len(self.moves) and index + 1 not in self.verdicts):
                continue
            if verdict := open_cards.solve(position, self.moves[index], budget):
                self.verdicts[index] = verdict
            elif position.to_draw <= ALWAYS_OPEN_CARDS or budget.stop.is_set():
                self.is_complete = False

    def _explained(self, index: int, review: MoveReview) -> MoveReview:
        decision = self.decisions[index]
        if decision.analysis is None:
            return review
        later = [each.move for each in self.decisions[index + 1 :] if each.view.player == review.player]
        forgotten = find_forgotten(decision.analysis, review, later)
        is_proved_worse = decision.is_exact and review.grade != "best"
        if not (forgotten or review.grade in FAULTS or review.points_lost or is_proved_worse):
            return review
        self.is_complete &= not self.budget.is_spent
        return replace(
            review,
            missed=forgotten and (split_move(forgotten)[1] or forgotten),
            reasons=explain(decision.view, decision.analysis, review.move, forgotten, self.budget),
        )

    def _steps(self, items: Sequence[Item], weight: float) -> Iterator[Item]:
        """The items of a stage that is about this part of the whole work."""
        start = self._done
        for done, item in enumerate(items, start=1):
            yield item
            if self.progress:
                self.progress(min(1.0, start + weight * done / len(items)))
        self._done = start + weight

    def _assemble(self, moves: Sequence[MoveReview], chances: tuple[float, ...]) -> Review:
        end, names = self.sheet.end, name_players(self.sheet.end.names)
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
            chances=chances,
            tricks=list_tricks(self.sheet),
            turning_point=open_cards.find_turning_point(self.positions, self.moves, self.verdicts, names),
            players=tuple(summarise(seat, names[seat], moves, chances) for seat in end.seats),
            warnings=tuple(self._warnings(moves)),
        )

    def _warnings(self, moves: Iterable[MoveReview]) -> Iterator[str]:
        yield from self.sheet.record.start.warnings
        if not self.moves:
            yield _("The record has no moves.")
        if any(move.grade is None for move in moves):
            yield _("Moves from a hand that the record does not give are not graded. Any errors there count as luck.")
        if not self.is_complete:
            yield _("The review was cut short, so its estimates are rougher than usual.")
