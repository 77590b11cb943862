"""What it all comes to: the values of an analysis, in sentences."""

from collections.abc import Sequence

from chouine.advice.words import describe_result, percent, spell_turn
from chouine.search.result import Analysis, MoveValue, Reason, turn_of
from chouine.text.languages import _, ngettext
from chouine.text.messages import capitalised, joined

_LEAST_GAP = 0.01  # of winning chance, for a move to need refuting
_LEAST_POINTS = 3  # the same, where chances are level


def is_clearly_worse(value: MoveValue, best: MoveValue) -> bool:
    if value.outcome is not None:
        return (value.outcome, value.margin) != (best.outcome, best.margin)
    gap = (best.win or 0) - (value.win or 0)
    if gap >= _LEAST_GAP:
        return gap > (value.gap_error or 0)
    return is_settled(best) and _points_lost(best, value) >= _LEAST_POINTS


def is_settled(best: MoveValue) -> bool:
    return not _LEAST_GAP < (best.win or 0) < 1 - _LEAST_GAP


def comparison(analysis: Analysis, other: MoveValue) -> Reason:
    best, names = analysis.moves[0], {"best": spell_turn(analysis.turn), "other": spell_turn(turn_of(other))}
    if analysis.method == "exact":
        high, low = (describe_result(each.outcome, each.margin) for each in (best, other))
        text = _("With best play, {best} leads to {high}, and {other} to {low}.").format(**names, high=high, low=low)
    elif _chance(best) != _chance(other):
        text = _("In all, your chances are put at {high} after {best}, against {low} after {other}.")
        text = text.format(**names, high=_chance(best), low=_chance(other))
    else:
        text = joined(" ", filter(None, (_level(best, other).format(**names, high=_chance(best)), _cost(best, other))))
    return Reason(theme="chances", text=text, move=other.move, after_best=best.win, after_move=other.win)


def prospects(analysis: Analysis) -> Reason:
    best = analysis.moves[0]
    if analysis.method == "exact":
        text, value = _("With best play, {best} leads to {high}."), describe_result(best.outcome, best.margin)
    else:
        text, value = _("In all, your chances are put at {high} after {best}."), _chance(best)
    return Reason(theme="chances", text=text.format(best=spell_turn(analysis.turn), high=value), after_best=best.win)


def as_good(analysis: Analysis, values: Sequence[MoveValue]) -> Reason:
    text = _("Just as good: {moves}.") if analysis.method == "exact" else _("About as good: {moves}.")
    text = text.format(moves=joined(", ", [spell_turn(turn_of(value)) for value in values]))
    return Reason(theme="chances", text=text, move=None if values[1:] else values[0].move)


def _chance(value: MoveValue) -> str:
    """Only what is proved is 0% or 100%."""
    win = value.win or 0
    if value.decided or _LEAST_GAP <= win <= 1 - _LEAST_GAP:
        return percent(win)
    text = _("under {chance}") if win < _LEAST_GAP else _("over {chance}")
    return text.format(chance=percent(min(max(win, _LEAST_GAP), 1 - _LEAST_GAP)))


def _level(best: MoveValue, other: MoveValue) -> str:
    win = best.win or 0
    if best.decided and other.decided and win in (0, 1):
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
