"""Why the best turn is better than another. Every figure in a reason is counted in play-outs."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from chouine.advice.causes import lessons_of
from chouine.advice.choice import Choice, Lesson, Searched
from chouine.advice.events import Outlook, declared_by, outlook_of
from chouine.advice.summing_up import as_good, comparison, is_clearly_worse, is_settled, prospects
from chouine.advice.words import spell_line, spell_turn, the_card
from chouine.game.cards import CHOUINE, EXCHANGE, split_move
from chouine.game.position import Position
from chouine.game.rules import describe_announcement
from chouine.principles.choices import narrow
from chouine.principles.player import guide_turn
from chouine.principles.texts import citation
from chouine.search.endings import Ending, ending_of, play_outs
from chouine.search.limit import Limit
from chouine.search.players import choose
from chouine.search.result import Analysis, MoveValue, PrincipleCode, Reason, turn_of
from chouine.search.turns import Turn
from chouine.text.languages import _
from chouine.text.messages import capitalised, joined

MOST_REASONS = 2  # beside the lines of an exact result
_WORLDS, _FEWER_WORLDS = 400, 100
_SLIGHT = 1 / 3  # of a loss
_CLUB_LEVELS = (3, 2)
_MOST_SOLVED_AGAIN = 12  # cards to draw: beyond this, the line of a second move would cost as much as the analysis


class Explainer:
    """About one analysis. It keeps the play-outs of each turn, which all share their worlds."""

    def __init__(self, view: Position, analysis: Analysis, seed: int, **beliefs: Any) -> None:
        self._view, self._analysis, self._best, self._seed = view, analysis, analysis.moves[0], seed
        self._beliefs = beliefs
        self._endings, self._lessons = cache(self._play_outs), cache(self._find_lessons)

    def of_the_best(self) -> tuple[Reason, ...]:
        """What it declares, why it is better than the move that a club player would choose, and what is as good."""
        if len(self._view.legal_moves()) == 1:
            return Reason(theme="forced", text=_("There is no other legal move.")), *self.line()
        if self._analysis.method == "bounded" or (self._analysis.method == "exact" and not self._analysis.line):
            return (Reason(theme="chances", text=_("The search did not go far enough to give a line of play.")),)
        rival = self._likeliest_slip()
        can_compare = bool(self._view.unseen) or self._view.to_draw <= _MOST_SOLVED_AGAIN
        lessons = self.against(rival) if rival and can_compare else []
        declared = list(map(citing, self._declared()))
        if declared and lessons and lessons[0].theme == declared[0].theme:
            declared = []
        lessons = [*declared, *(each for each in lessons if not declared or each.theme != declared[0].theme)]
        level = [value for value in self._analysis.moves[1:] if not is_clearly_worse(value, self._best)]
        summary = comparison(self._analysis, rival) if rival else prospects(self._analysis)
        reasons = [*(lessons[:1] or [summary]), *([as_good(self._analysis, level)] if level else ()), *lessons[1:]]
        return *list(dict.fromkeys([*reasons, summary]))[:MOST_REASONS], *self.line()

    def of_the_move(self, move: str) -> tuple[Reason, ...]:
        """Why the best turn is better than this move, or that it is not."""
        other = next(value for value in self._analysis.moves if value.move == move)
        if other is self._best or self._analysis.method == "bounded":
            return self.of_the_best()
        if not is_clearly_worse(other, self._best):
            return (as_good(self._analysis, [other]),)
        return *[*self.against(other), comparison(self._analysis, other)][:MOST_REASONS], *self.line()

    def against(self, other: MoveValue) -> list[Reason]:
        """The causes for which the other move is worse, the weightiest first."""
        return list(self._lessons(other))

    def line(self) -> tuple[Reason, ...]:
        if len(self._analysis.line) <= 1:
            return ()
        line = spell_line(self._analysis.line, len(self._view.trick), len(self._view.hands))
        return (Reason(theme="line", text=_("The best line: {line}.").format(line=line)),)

    def refutation(self, other: MoveValue) -> tuple[Reason, ...]:
        """In an exact result, how the deal goes after the other move."""
        if self._analysis.method != "exact":
            return ()
        moves = (move for _seat, move in self._endings(turn_of(other))[0].moves)
        line = spell_line(moves, len(self._view.trick), len(self._view.hands))
        text = _("After {other}, the best play is: {line}.").format(other=spell_turn(turn_of(other)), line=line)
        return (Reason(theme="line", text=text, move=other.move),)

    def _find_lessons(self, other: MoveValue) -> list[Reason]:
        turns = self._analysis.turn, turn_of(other)
        choice = Choice(self._view, *turns, (self._outlook(turns[0]), self._outlook(turns[1])), self._searched(other))
        return [_reason(choice, lesson, other.move) for lesson in lessons_of(choice)]

    def _searched(self, other: MoveValue) -> Searched:
        best, worse = self._best.win or 0, other.win or 0
        sound = (value for value in self._analysis.moves if best - (value.win or 0) < _SLIGHT * (best - worse))
        gap = None if self._best.margin is None or other.margin is None else self._best.margin - other.margin
        return Searched(gap, tuple(card for value in sound if (card := split_move(value.move)[0])))

    def _outlook(self, turn: Turn) -> Outlook:
        return outlook_of(self._view, self._endings(turn))

    def _play_outs(self, turn: Turn) -> list[Ending]:
        if self._analysis.line and turn == self._analysis.turn:
            return [ending_of(self._view, self._analysis.line)]
        # At the last draw few hands are possible, and in a settled deal only plain losses of points are explained.
        is_simple = self._view.to_draw == len(self._view.hands) == 2 or is_settled(self._best)
        worlds = _FEWER_WORLDS if is_simple else _WORLDS
        return play_outs(self._view, turn, worlds, self._seed, **self._beliefs)

    def _likeliest_slip(self) -> MoveValue | None:
        """Of the moves that are clearly worse, a weaker player's choice, or else the nearest that is no oversight."""
        worse = {value.move: value for value in self._analysis.moves[1:] if is_clearly_worse(value, self._best)}
        announcing = {split_move(move)[0] for move in self._view.legal_moves() if "+" in move}
        candidates = [*self._club_moves(), *(move for move in worse if move not in announcing)] if worse else []
        # The same announcement with another card is the least of slips.
        candidates.sort(key=lambda move: "+" in move and declared_by(move) == declared_by(self._best.move))
        return next((worse[move] for move in candidates if move in worse), None)

    def _club_moves(self) -> Iterator[str]:
        for level in _CLUB_LEVELS:
            yield choose(self._view, Limit(seed=self._seed), level=level)[0]
        if len(self._view.hands) == 2:
            yield guide_turn(self._view)[0]

    def _declared(self) -> Iterator[Reason]:
        turn, view = self._analysis.turn, self._view
        cited: PrincipleCode | None = "announce_most" if len(view.hands) == 2 else None
        if (name := declared_by(turn[-1])) == CHOUINE:
            yield Reason(theme="announce", text=_("A chouine ends the deal at once."), principle=cited)
        elif name and name != EXCHANGE:
            points = describe_announcement(name, view.trump, view.rules).points
            text = _("{best} scores {points} points at once.")
            text = text.format(best=spell_turn(turn[-1:]), points=points)
            yield Reason(theme="announce", text=text, principle=cited)
        elif turn[0] == EXCHANGE:
            text = _("The exchange gets you {card} for the seven.").format(card=the_card(view.turn_up or ""))
            yield Reason(theme="seven", text=text, principle=cited and "exchange_seven")


def citing(reason: Reason) -> Reason:
    return replace(reason, text=joined(" ", (reason.text, citation(reason.principle)))) if reason.principle else reason


def _reason(choice: Choice, lesson: Lesson, move: str) -> Reason:
    reason = Reason(theme=lesson.theme, text=capitalised(lesson.text), principle=_cited(choice, lesson), move=move)
    if event := lesson.event:
        reason = replace(
            reason, event=event.code, after_best=choice.best.share(event), after_move=choice.other.share(event)
        )
    return citing(reason)


def _cited(choice: Choice, lesson: Lesson) -> PrincipleCode | None:
    """A principle is cited only if it would itself pick the best card over the other. The guide is for two players."""
    if choice.seats > 2:
        return None
    if lesson.theme in ("announce", "seven"):
        return lesson.principles[0]
    cards = choice.best.card, choice.other.card
    return next((code for code in lesson.principles if narrow(code, choice.sight, cards) == cards[:1]), None)
