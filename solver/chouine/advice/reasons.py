"""Why the best turn is best. Every figure in a reason comes from a search, and stands beside its text."""

from collections.abc import Collection, Iterator
from typing import Any

from chouine.advice.events import Contrast, Event, Future, contrasts, declared_by, future_of, shares, worth
from chouine.advice.sentences import Choice, Lesson, outcome_of, sentence, theme_of
from chouine.advice.words import (
    describe_result,
    how_often,
    nearest_fraction,
    percent,
    spell_line,
    spell_turn,
)
from chouine.game.cards import split_move
from chouine.game.position import Position
from chouine.search.endings import ending_of, play_outs
from chouine.search.result import Analysis, MoveValue, Reason, turn_of
from chouine.search.turns import Turn
from chouine.text.languages import _, ngettext
from chouine.text.messages import capitalised, joined

MOST_WORLDS = 160
_MOST_LESSONS = 2
_WHOLE_SEQUELS = ("keep_mariage", "trump_control", "turn_up")  # these make sense without their advice
_MOST_RIVALS = 2
_DIRECT_WEIGHT = 3  # what happens to the very cards in question teaches more than a larger, distant effect
_LEAST_Z_FROM_AFAR = 3.2  # dozens of distant effects are looked at, so chance alone would pass a lower bar
_LEAST_GAP = 0.01  # of winning chance, for a move to need refuting
_LEAST_POINTS = 3  # the same, where chances are level
_LEAST_PLAN = 0.12  # the share of play-outs that makes an announcement worth a word
_MOST_SOLVED_AGAIN = 8  # cards to draw: beyond this, the line of a second move would cost as much as the analysis


class Explainer:
    """About one analysis. It keeps the play-outs of each turn, which all share their worlds."""

    def __init__(self, view: Position, analysis: Analysis, worlds: int, seed: int, **beliefs: Any) -> None:
        self._view, self._analysis = view, analysis
        self._search = {"samples": worlds, "seed": seed, **beliefs}
        self._futures: dict[Turn, list[Future]] = {}
        if analysis.line:
            self._futures[analysis.turn] = [future_of(view, ending_of(view, analysis.line))]

    def of_the_best(self) -> tuple[Reason, ...]:
        """Against the moves that come nearest, then the plan, then what it all comes to."""
        if len(self._view.legal_moves()) == 1:
            return Reason(theme="forced", text=_("There is no other legal move.")), *self.line()
        if self._analysis.method == "bounded" or (self._analysis.method == "exact" and not self._analysis.line):
            return (Reason(theme="chances", text=_("The search did not go far enough to give a line of play.")),)
        rivals = self._rivals()
        can_compare = bool(self._view.unseen) or self._view.to_draw <= _MOST_SOLVED_AGAIN
        lessons: list[Reason] = []
        for rival in rivals if can_compare else ():
            found = self.against(rival, said={reason.event for reason in lessons})
            lessons += [
                each for each in found[: 1 if rivals[1:] else None] if not lessons or each.theme != lessons[0].theme
            ]
        plans = self._plans({reason.event for reason in lessons}) if self._view.unseen or not lessons else ()
        return *lessons, *plans, *self._summary(rivals), *self.line()

    def of_the_move(self, move: str) -> tuple[Reason, ...]:
        """Why the best turn is better than this move, or that it is not."""
        best, other = self._analysis.moves[0], next(value for value in self._analysis.moves if value.move == move)
        if other is best or self._analysis.method == "bounded":
            return self.of_the_best()
        if not is_clearly_worse(other, best):
            text = _("Just as good: {moves}.") if self._analysis.method == "exact" else _("About as good: {moves}.")
            return (Reason(theme="chances", text=text.format(moves=spell_turn(turn_of(other))), move=move),)
        return *self.against(other), self.comparison(other), *self.line()

    def against(self, other: MoveValue, said: Collection[str | None] = ()) -> list[Reason]:
        """What the other move makes worse. `said` holds events that need no repeating."""
        choice = Choice(self._view, self._analysis.turn, turn_of(other))
        found = contrasts(self._view, self._futures_of(choice.best), self._futures_of(choice.other))
        lessons = [
            (lesson, contrast)
            for contrast in found
            if _event_code(contrast.event) not in said
            and _is_tellable(contrast)
            and (lesson := choice.lesson(contrast))
        ]
        lessons = [pair for pair in lessons if pair[0].is_direct or pair[1].sureness >= _LEAST_Z_FROM_AFAR]
        lessons.sort(key=lambda pair: -pair[1].swing * (_DIRECT_WEIGHT if pair[0].is_direct else 1))
        lessons[1:] = [pair for pair in lessons[1:] if _adds_to(pair[1].event, lessons[0][1].event)]
        return list(_reasons(lessons[:_MOST_LESSONS], other.move))

    def comparison(self, other: MoveValue) -> Reason:
        best, names = (
            self._analysis.moves[0],
            {"best": spell_turn(self._analysis.turn), "other": spell_turn(turn_of(other))},
        )
        if self._analysis.method == "exact":
            results = {
                key: describe_result(each.outcome, each.margin) for key, each in (("high", best), ("low", other))
            }
            text = _("With best play, {best} leads to {high}, and {other} to {low}.").format(**names, **results)
        else:
            text = _chances(best, other).format(**names, high=_chance(best), low=_chance(other))
            text = joined(" ", filter(None, (text, _cost(best, other))))
        return Reason(theme="chances", text=text, move=other.move, after_best=best.win, after_move=other.win)

    def line(self) -> tuple[Reason, ...]:
        if len(self._analysis.line) <= 1:
            return ()
        line = spell_line(self._analysis.line, len(self._view.trick), len(self._view.hands))
        return (Reason(theme="line", text=_("The best line: {line}.").format(line=line)),)

    def refutation(self, other: MoveValue) -> tuple[Reason, ...]:
        """In an exact result, how the deal goes after the other move."""
        if self._analysis.method != "exact":
            return ()
        moves = (move for _seat, move in play_outs(self._view, turn_of(other), **self._search)[0].moves)
        line = spell_line(moves, len(self._view.trick), len(self._view.hands))
        text = _("After {other}, the best play is: {line}.").format(other=spell_turn(turn_of(other)), line=line)
        return (Reason(theme="line", text=text, move=other.move),)

    def _futures_of(self, turn: Turn) -> list[Future]:
        if turn not in self._futures:
            endings = play_outs(self._view, turn, **self._search)
            self._futures[turn] = [future_of(self._view, ending) for ending in endings]
        return self._futures[turn]

    def _rivals(self) -> list[MoveValue]:
        """The best of the moves that are clearly worse, each with a card of its own."""
        best, by_card = self._analysis.moves[0], dict[str | None, MoveValue]()
        for value in self._analysis.moves[1:]:
            if is_clearly_worse(value, best):
                by_card.setdefault(split_move(turn_of(value)[-1])[0], value)
        return list(by_card.values())[:_MOST_RIVALS]

    def _plans(self, said: Collection[str | None]) -> Iterator[Reason]:
        """For each side, the announcement to come that weighs most."""
        made_now = {Event("makes", declared_by(move) or "").topic for move in self._analysis.turn}
        chances = shares(self._futures_of(self._analysis.turn))
        texts = {"makes": _("Looking ahead, {outcome} {often}."), "allows": _("Watch out: {outcome} {often}.")}
        if not self._view.unseen:
            texts = dict.fromkeys((*texts, "last_trick"), _("In the best line, {outcome}."))
        for kind, text in texts.items():
            events = [event for event in chances if event.kind == kind and chances[event] >= _LEAST_PLAN]
            events = [event for event in events if event.topic not in made_now and _event_code(event) not in said]
            if event := max(events, key=lambda event: chances[event] * worth(self._view, event), default=None):
                told = text.format(outcome=outcome_of(event, len(self._view.hands)), often=how_often(chances[event]))
                yield Reason(theme=theme_of(event), text=told, event=_event_code(event), after_best=chances[event])

    def _summary(self, rivals: list[MoveValue]) -> Iterator[Reason]:
        best = self._analysis.moves[0]
        level = [spell_turn(turn_of(value)) for value in self._analysis.moves[1:] if not is_clearly_worse(value, best)]
        if rivals:
            yield self.comparison(rivals[0])
        elif self._analysis.method == "exact":
            text = _("With best play, {best} leads to {high}.")
            text = text.format(best=spell_turn(self._analysis.turn), high=describe_result(best.outcome, best.margin))
            yield Reason(theme="chances", text=text, after_best=best.win)
        else:
            text = _("In all, your chances are put at {high} after {best}.").format(
                high=_chance(best), best=spell_turn(self._analysis.turn)
            )
            yield Reason(theme="chances", text=text, after_best=best.win)
        if level:
            text = _("Just as good: {moves}.") if self._analysis.method == "exact" else _("About as good: {moves}.")
            yield Reason(theme="chances", text=text.format(moves=joined(", ", level)))


def is_clearly_worse(value: MoveValue, best: MoveValue) -> bool:
    if value.outcome is not None:
        return (value.outcome, value.margin) != (best.outcome, best.margin)
    gap = (best.win or 0) - (value.win or 0)
    if gap >= _LEAST_GAP:
        return gap > (value.gap_error or 0)
    is_settled = not _LEAST_GAP < (best.win or 0) < 1 - _LEAST_GAP
    return is_settled and _points_lost(best, value) >= _LEAST_POINTS


def _reasons(lessons: list[tuple[Lesson, Contrast]], move: str) -> Iterator[Reason]:
    for place, (lesson, contrast) in enumerate(lessons):
        follows = place > 0 and (not lesson.is_direct or lesson.theme in _WHOLE_SEQUELS)
        yield Reason(
            theme=lesson.theme,
            text=sentence(lesson, follows=follows),
            move=move,
            event=_event_code(contrast.event),
            after_best=contrast.after_best,
            after_move=contrast.after_other,
        )


def _adds_to(event: Event, first: Event) -> bool:
    """Trumps are a means and not an end, and one card needs no second word."""
    return event.kind != "trumps" and (event.subject != first.subject or not event.subject)


def _is_tellable(contrast: Contrast) -> bool:
    return nearest_fraction(contrast.after_best) != nearest_fraction(contrast.after_other)


def _event_code(event: Event) -> str:
    return " ".join(filter(None, event))


def _chance(value: MoveValue) -> str:
    """Only what is proved is 0% or 100%."""
    win = value.win or 0
    if value.decided or _LEAST_GAP <= win <= 1 - _LEAST_GAP:
        return percent(win)
    text = _("under {chance}") if win < _LEAST_GAP else _("over {chance}")
    return text.format(chance=percent(min(max(win, _LEAST_GAP), 1 - _LEAST_GAP)))


def _chances(best: MoveValue, other: MoveValue) -> str:
    win = best.win or 0
    if _chance(best) != _chance(other):
        return _("In all, your chances are put at {high} after {best}, against {low} after {other}.")
    if best.decided and other.decided and win != 1 / 2:
        return _("The deal is already won.") if win else _("The deal is already lost.")
    if not _LEAST_GAP <= win <= 1 - _LEAST_GAP:
        return _("The deal is all but won either way.") if win > 1 / 2 else _("The deal is all but lost either way.")
    return _("In all, your chances are put at {high}, after {best} as after {other}.")


def _points_lost(best: MoveValue, other: MoveValue) -> int:
    return 0 if best.margin is None or other.margin is None else round(best.margin - other.margin)


def _cost(best: MoveValue, other: MoveValue) -> str:
    points = _points_lost(best, other)
    text = ngettext("{other} costs {points} point on average.", "{other} costs {points} points on average.", points)
    return capitalised(text.format(other=spell_turn(turn_of(other)), points=points)) if points > 0 else ""
