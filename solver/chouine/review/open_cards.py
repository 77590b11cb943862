"""The verdict with every card face up: what each move did to the proved result, and where the deal was lost."""

from collections.abc import Mapping, Sequence

from chouine.advice.words import describe_result
from chouine.game.native import kernel
from chouine.game.position import Position, trick_number
from chouine.game.wording import spell_move
from chouine.review.budget import Budget
from chouine.review.result import Proved, TurningPoint, Verdict
from chouine.search.analysis import best_and_played
from chouine.search.result import MoveValue
from chouine.text.languages import _


def solve(position: Position, move: str, budget: Budget, table: kernel.Memory) -> Verdict | None:
    """None if the budget runs out first. An endgame takes no time to speak of."""
    if position.to_draw and budget.is_spent:
        return None
    limit, stop = (budget.search_limit(), budget.stop) if position.to_draw else (budget.endgame_limit, None)
    values = best_and_played(position, move, limit, table, stop)
    return _verdict(values[0], values[1], len(position.hands) > 2) if values else None


def _verdict(best: MoveValue, played: MoveValue, is_guarantee: bool) -> Verdict:
    move, before, after = played.move, _proved(best), _proved(played)
    if before == after:
        text = _("With open cards: {result}, before and after this move.")
        if is_guarantee:
            text = _("With open cards, against all the others: {result}, before and after this move.")
        return Verdict(best=move, before=before, after=after, text=text.format(result=describe(before)))
    text = _("With open cards: {before} after {best}, but {after} after {move}.")
    if is_guarantee:
        text = _("With open cards, against all the others: {before} after {best}, but {after} after {move}.")
    text = text.format(
        before=describe(before), best=spell_move(best.move), after=describe(after), move=spell_move(move)
    )
    return Verdict(best=best.move, before=before, after=after, text=text)


def _proved(value: MoveValue) -> Proved:
    assert value.outcome is not None, "an exact analysis proves every move"
    return Proved(value.outcome, None if value.margin is None else int(value.margin), bool(value.chouine))


def describe(result: Proved) -> str:
    return describe_result(result.outcome, result.margin)


def find_turning_point(
    positions: Sequence[Position], moves: Sequence[str], verdicts: Mapping[int, Verdict], names: Sequence[str]
) -> TurningPoint | None:
    """The loser's last move from a position that was not yet lost. The verdicts run to the end without a gap."""
    if len(positions[0].hands) > 2:
        return _turning_point_of_many(positions, moves, verdicts, names)
    last = len(moves) - 1
    if last not in verdicts or verdicts[last].after.outcome == "draw":
        return None
    loser = positions[last].player ^ (verdicts[last].after.outcome == "win")
    for index in sorted(verdicts, reverse=True):
        verdict = verdicts[index]
        if positions[index].player == loser and verdict.before.outcome != "loss":
            text = _("With open cards, {name} lost the deal at trick {trick}, by {move}: {best} led to {result}.")
            text = text.format(
                name=names[loser],
                trick=trick_number(positions[index]),
                move=spell_move(moves[index]),
                best=spell_move(verdict.best),
                result=describe(verdict.before),
            )
            return TurningPoint(index, text)
    first = min(verdicts)
    if first == 0:
        text = _("With open cards, {name} could not have saved the deal at any move of the record.")
    else:
        text = _("With open cards, the deal was already lost for {name} at trick {trick}, the earliest one solved.")
    return TurningPoint(None, text.format(name=names[loser], trick=trick_number(positions[first])))


def _turning_point_of_many(
    positions: Sequence[Position], moves: Sequence[str], verdicts: Mapping[int, Verdict], names: Sequence[str]
) -> TurningPoint | None:
    """A guarantee of losing says little here. What tells is a sure win thrown away, or else when one began."""
    end = positions[-1]
    sure = [index for index in sorted(verdicts) if verdicts[index].before.outcome == "win"]
    slips = [index for index in sure if verdicts[index].after.outcome != "win"]
    thrown = [index for index in slips if positions[index].player != end.winner]
    held = [index for index in sure if index > max(slips, default=-1)]
    if not (end.is_over and (thrown or held)):
        return None
    if thrown:
        text = _("With open cards, {name} let a sure win go at trick {trick}, by {move}: {best} kept it.")
    else:
        text = _("With open cards, {name} had a sure win by trick {trick}, whatever the others played.")
    index = thrown[-1] if thrown else held[0]
    position = positions[index]
    text = text.format(
        name=names[position.player],
        trick=trick_number(position),
        move=spell_move(moves[index]),
        best=spell_move(verdicts[index].best),
    )
    return TurningPoint(index if thrown else None, text)
