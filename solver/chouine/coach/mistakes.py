"""The mistakes in a player's own records, graded as a review grades them, and made into exercises."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from chouine.coach.exercise import Exercise, exercise_at
from chouine.coach.history import not_named, spelling_of
from chouine.game.hindsight import with_hindsight
from chouine.game.wording import players_of, same_name
from chouine.review.budget import Budget
from chouine.review.decisions import LOOKS, Decision, loss_of, noise_of, value_of
from chouine.review.grades import Thresholds, grade_loss
from chouine.review.namesakes import near_misses
from chouine.review.records import LabelledDeal, Records, about, by_deal, listed
from chouine.search.analysis import analyse
from chouine.search.result import Analysis
from chouine.text.languages import _, ngettext

_THRESHOLDS = Thresholds()
_GLANCE = 24  # samples, which clear most moves
_CLOSE_LOOK = 4  # times the samples of a review's first look, to sort the other moves into right and wrong


class _Mistake(NamedTuple):
    loss: float
    is_blunder: bool
    label: str
    decision: Decision
    analysis: Analysis


class Mistakes:
    """`warnings` tell all that was passed over, and why."""

    def __init__(self, records: Records, name: str | None, budget: Budget) -> None:
        self._records, self._budget = records, budget
        tables = [players_of(deal.sheet.end) for deal in records.deals]
        self._name = None if name is None else spelling_of(name, tables)
        self._is_cut_short = False
        self._unnoted: list[str] = []
        self.warnings = [
            *records.warnings,
            *by_deal([(deal.label, deal.sheet.warnings) for deal in records.deals]),
            *(near_misses(tables, self._name) if self._name else ()),
        ]

    def exercises(
        self, theme: str | None, levels: Collection[int], count: int, *, every_blunder: bool
    ) -> list[Exercise]:
        """The worst first. `every_blunder` goes beyond `count` for them."""
        mistakes = sorted(self._graded(self._suspects()), key=lambda mistake: -mistake.loss)
        found: list[Exercise] = []
        for done, mistake in enumerate(mistakes):
            if len(found) >= count and not (every_blunder and mistake.is_blunder):
                text = ngettext(
                    "{count} more mistake is not set: ask for more exercises.",
                    "{count} more mistakes are not set: ask for more exercises.",
                    len(mistakes) - done,
                )
                self.warnings.append(text.format(count=len(mistakes) - done))
                break
            if found and self._budget.is_spent:
                self._is_cut_short = True
                break
            if (exercise := self._exercise(mistake, levels)) and theme in (None, exercise.theme, exercise.principle):
                found.append(exercise)
        self.warnings += self._what_is_lacking(len(mistakes), len(found))
        return found

    def _suspects(self) -> list[tuple[str, Decision]]:
        """The moves that a glance does not clear, the likeliest mistakes first. Half of the time is left for them."""
        budget, suspects, seen = self._budget.share(0.5), [], set[object]()
        for deal in self._own_deals():
            for decision in self._decisions(deal):
                if budget.is_spent:
                    self._is_cut_short = True
                    break
                if (key := repr((replace(decision.view, names=None).to_json(), decision.move))) in seen:
                    continue
                seen.add(key)
                limit = self._budget.search_limit(budget.samples_at(decision.view, _GLANCE))
                glance = analyse(decision.view, replace(limit, threads=1))
                value = value_of(glance, decision.move)
                if (loss := loss_of(glance, value)) + noise_of(value) >= _THRESHOLDS.mistake:
                    suspects.append((loss, deal.label, decision))
            if self._is_cut_short:
                break
        return [(label, decision) for _loss, label, decision in sorted(suspects, key=lambda suspect: -suspect[0])]

    def _own_deals(self) -> Sequence[LabelledDeal]:
        nameless = (deal for deal in self._records.deals if not all(deal.sheet.end.names or [""]))
        if unknown := [deal.label for deal in nameless if not self._seats(deal)]:
            self.warnings.append(not_named(unknown))
        return [deal for deal in self._records.deals if self._seats(deal)]

    def _seats(self, deal: LabelledDeal) -> list[int]:
        names = enumerate(players_of(deal.sheet.end))
        return [seat for seat, name in names if self._name is None or same_name(name) == same_name(self._name)]

    def _decisions(self, deal: LabelledDeal) -> list[Decision]:
        moves, seats = zip(with_hindsight(deal.sheet), deal.sheet.record.moves, strict=False), self._seats(deal)
        decisions = [Decision.at(position, move) for position, move in moves if position.player in seats]
        if not all(decision.legal for decision in decisions):
            self._unnoted.append(deal.label)
        return [decision for decision in decisions if decision.has_choice]

    def _graded(self, suspects: Sequence[tuple[str, Decision]]) -> Iterator[_Mistake]:
        budget = self._budget.share(0.7)
        for label, decision in suspects:
            if budget.is_spent:
                self._is_cut_short = True
                return
            for _look in range(LOOKS):
                if not decision.look(budget) or not decision.is_close_call(_THRESHOLDS):
                    break
            assert decision.analysis
            value = value_of(decision.analysis, decision.move)
            loss = loss_of(decision.analysis, value)
            if (grade := grade_loss(loss, noise_of(value), _THRESHOLDS)) in ("mistake", "blunder"):
                yield _Mistake(loss, grade == "blunder", label, decision, decision.analysis)

    def _exercise(self, mistake: _Mistake, levels: Collection[int]) -> Exercise | None:
        """A closer look may clear a mistake, but a blunder stands as the review gives it."""
        view, move, analysis = mistake.decision.view, mistake.decision.move, mistake.analysis
        budget, seed = self._budget, self._budget.limit.seed or 0
        if view.unseen and not budget.is_spent:
            closer = analyse(view, budget.search_limit(_CLOSE_LOOK * budget.samples_at(view), LOOKS), stop=budget.stop)
            analysis = closer if closer.samples > min(analysis.samples, budget.samples_at(view)) else analysis
        exercise = exercise_at(view, analysis, seed, played=move, levels=levels)
        if exercise is None and mistake.is_blunder:
            exercise = exercise_at(view, mistake.analysis, seed, played=move, levels=levels)
        return exercise and replace(exercise, label=mistake.label)

    def _what_is_lacking(self, mistakes: int, found: int) -> Iterator[str]:
        if self._is_cut_short:
            yield _("Time ran out before all the moves were looked at.")
        elif not found and mistakes:
            yield _("No exercise: none of the mistakes is clear enough, or of the kind asked for.")
        elif not found:
            yield _("No exercise: no move from a known hand is a mistake or a blunder.")
        if self._unnoted:
            warning = _("Moves from a hand that was not noted make no exercise. Note your first hand and your draws.")
            yield about(listed(self._unnoted), warning)
