"""Whether a position makes an exercise: one clear idea, with right answers and wrong ones."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated

from chouine.advice.reasons import Explainer
from chouine.advice.themes import theme_name, theme_names
from chouine.coach.house_rules import house_rules
from chouine.game.cards import Move
from chouine.game.position import Position
from chouine.principles.player import guide_turn
from chouine.review.decisions import loss_of, noise_of
from chouine.search.analysis import analyse
from chouine.search.limit import Limit
from chouine.search.players import choose
from chouine.search.result import Analysis, Cited, MoveValue, PrincipleCode, Theme
from chouine.text.shapes import Json, Says, as_json

LEVELS = range(1, 6)
LEAST_GAP = 0.04  # of winning chance, for a move to be wrong
SLACK = 0.02  # and to be plainly right
_INTERVALS = 2.5  # times its own 95% half-width, for a wrong move in a position picked among thousands
_SUBTLE_GAP = 0.1
_LONG_ENDGAME = 4  # cards in hand


@dataclass(frozen=True, slots=True, kw_only=True)
class Exercise:
    """A position to solve, as the player to move sees it."""

    position: Position
    answers: Annotated[tuple[Move, ...], Says("Every move that counts as right, the best first")]
    theme: Theme
    name: Annotated[str, Says("The theme in words")]
    principle: Cited = None
    proved: Annotated[bool, Says("Whether exactly the `answers` keep the result; if not, it is an estimate")]
    level: Annotated[int, Says("Its difficulty", minimum=LEVELS[0], maximum=LEVELS[-1])]
    turn: Annotated[tuple[Move, ...], Says("The whole best turn")]
    reasons: tuple[str, ...]
    played: Annotated[Move | None, Says("In one's own mistake, the move that was made")] = None
    label: Annotated[str, Says("In one's own mistake, the deal that it comes from")] = ""
    house_rules: Annotated[tuple[str, ...], Says("To show with it: each rule that is not Lavardin's, in words")] = ()

    def to_json(self) -> Json:
        return as_json(self)


def exercise_at(
    view: Position,
    analysis: Analysis,
    seed: int,
    *,
    played: str | None = None,
    levels: Collection[int] = LEVELS,
    principle: PrincipleCode | None = None,
) -> Exercise | None:
    """A move `played` is the one explained, and must be wrong. With none, no right answer may be a borderline one.

    With a `principle`, the guide's move must be right, and the one that it would make without that principle wrong,
    for that very reason.
    """
    wrong = [value for value in analysis.moves if _is_wrong(value, analysis, _INTERVALS if played is None else 1)]
    right = [value for value in analysis.moves if value not in wrong]
    if not wrong or (played in [value.move for value in right] if played else _gap(right[-1], analysis) >= SLACK):
        return None
    slips = [choose(view, level=level)[0] for level in (1, 2)]
    temptations = [played] if played else guide_turn(view, principle)[:1] if principle else slips
    tempting = [value for value in wrong if value.move in temptations]
    if principle and not (tempting and guide_turn(view)[0] in (value.move for value in right)):
        return None
    if not tempting and len(right) > len(wrong):
        return None  # nobody would go wrong
    level = _level(view, analysis, wrong, slips)
    if level not in levels:
        return None
    explainer, refuted = Explainer(view, analysis, seed), (tempting or wrong)[0]
    lessons = explainer.against(refuted)
    cited = lessons[0].principle if lessons else None
    if (not lessons and not played) or principle not in (None, cited):
        return None
    theme: Theme = lessons[0].theme if lessons and lessons[0].theme in theme_names() else "chances"
    return Exercise(
        position=view.view(),
        answers=tuple(value.move for value in right),
        theme=theme,
        name=theme_name(theme),
        principle=cited,
        proved=analysis.method == "exact",
        level=level,
        turn=analysis.turn,
        reasons=tuple(reason.text for reason in explainer.of_the_move(refuted.move)),
        played=played,
        house_rules=house_rules(view.rules),
    )


def confirmed(exercise: Exercise, limit: Limit) -> Exercise | None:
    """The same exercise from another search, if it is one still."""
    view = exercise.position.deduced()
    return exercise_at(view, analyse(view, limit), limit.seed or 0, principle=exercise.principle)


def _gap(value: MoveValue, analysis: Analysis) -> float:
    return (analysis.win or 0) - (value.win or 0)


def _is_wrong(value: MoveValue, analysis: Analysis, intervals: float) -> bool:
    return loss_of(analysis, value) >= max(LEAST_GAP, intervals * noise_of(value))


def _level(view: Position, analysis: Analysis, wrong: Sequence[MoveValue], slips: Sequence[str]) -> int:
    """One more for each weak player that misses it, for few right answers, and for a long or subtle point."""
    missed = sum(slip in (value.move for value in wrong) for slip in slips)
    is_narrow = 3 * len(wrong) >= 2 * len(analysis.moves)
    if view.to_draw:
        is_deep = view.to_draw == len(view.hands) or _gap(wrong[0], analysis) < _SUBTLE_GAP
    else:
        is_deep = len(view.hands[view.player]) >= _LONG_ENDGAME or bool(view.unseen)
    return LEVELS[0] + missed + is_narrow + is_deep
