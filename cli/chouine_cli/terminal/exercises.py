"""Exercises in words, for the terminal and for the printed sheet."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from chouine.advice.words import spell_turn, the_announcement
from chouine.coach.exercise import LEVELS, Exercise
from chouine.game.cards import UNKNOWN, Cards, sort_cards
from chouine.game.position import Position, trick_number
from chouine.game.wording import spell_card, spell_move, spell_suit
from chouine.text.languages import _
from chouine_cli.terminal.console import make_console, safe_text, styled_moves
from chouine_cli.terminal.tables import plain_table


class Statement(NamedTuple):
    title: str
    house_rules: str
    setting: str
    rows: list[tuple[str, list[tuple[str, str]]]]  # a label, and each card with its spelling
    question: str
    answer: str
    reasons: tuple[str, ...]


def state(number: int, exercise: Exercise) -> Statement:
    """The theme would give the answer away, so it comes with the answer."""
    view = exercise.position
    answer = (
        _("{number}. {answers} ({theme}; proved)")
        if exercise.proved
        else _("{number}. {answers} ({theme}; an estimate)")
    )
    return Statement(
        title=_("{number}. Trick {trick}, difficulty {level} of {most}").format(
            number=number, trick=trick_number(view), level=exercise.level, most=LEVELS[-1]
        ),
        house_rules=" ".join((_("House rules:"), *exercise.house_rules)) if exercise.house_rules else "",
        setting=" ".join(_setting(view)),
        rows=[(label, [(card, spell_card(card)) for card in cards]) for label, cards in _rows(view) if cards],
        question=_("What do you reply?") if view.trick else _("What do you lead?"),
        answer=answer.format(number=number, answers=_answers(exercise), theme=exercise.name),
        reasons=(*_origin(exercise), *exercise.reasons),
    )


def solution(exercise: Exercise) -> str:
    return " ".join((_("Play {moves}.").format(moves=_answers(exercise)), *exercise.reasons))


def cards_table(statement: Statement) -> Table:
    table = plain_table(("", "left"), ("", "left"))
    table.show_header = False
    for label, cards in statement.rows:
        table.add_row(label, styled_moves(*(card for card, _name in cards)))
    return table


def print_exercises(statements: Sequence[Statement]) -> None:
    console = make_console()
    for each in statements:
        settings = map(_indented, filter(None, (each.house_rules, each.setting)))
        for part in (Text(each.title, "bold"), *settings, cards_table(each), _indented(each.question), ""):
            console.print(part)
    console.print(Text(_("Answers"), "bold"))
    for each in statements:
        console.print(each.answer)
        console.print(_indented(safe_text(" ".join(each.reasons))))


def _answers(exercise: Exercise) -> str:
    turn = exercise.turn
    *others, last = (spell_turn(turn) if move == turn[0] else spell_move(move) for move in exercise.answers)
    return _("{one} or {two}").format(one=", ".join(others), two=last) if others else last


def _origin(exercise: Exercise) -> Iterator[str]:
    if exercise.played:
        yield _("In {label}, the move played was {move}.").format(
            label=exercise.label, move=spell_move(exercise.played)
        )


def _setting(view: Position) -> Iterator[str]:
    yield (_("Trumps {suit}").format(suit=spell_suit(view.trump)) if view.trump else _("No trumps yet")) + "."
    own, others = view.points[view.player], [str(view.points[seat]) for seat in _others(view)]
    if others[1:]:
        text = _("{count} players. You have {own} points; the others, in turn after you, have {others}.")
        yield text.format(count=len(view.hands), own=own, others=", ".join(others))
    else:
        yield _("You have {own} points, and your opponent {other}.").format(own=own, other=others[0])
    yield (
        _("{count} cards are left to draw.").format(count=view.to_draw)
        if view.to_draw
        else _("Nothing is left to draw.")
    )
    own_text = _("{announcement} (yours)") if others[1:] else "{announcement}"  # each player has one trente
    announced = [
        (own_text if seat == view.player else "{announcement}").format(announcement=the_announcement(name))
        for seat, names in enumerate(view.announced)
        for name in names
    ]
    if announced:
        yield _("Already announced: {announcements}.").format(announcements=", ".join(announced))


def _rows(view: Position) -> Iterator[tuple[str, Cards]]:
    """In the endgame the other hand follows from the cards played, which is no part of the puzzle."""
    hands = [view.deduced().hands[seat] for seat in _others(view)]
    is_duel = len(hands) == 1
    last = _("The player before you holds")
    labels = (_("Opponent holds"),) if is_duel else (_("The next player holds"), _("The player opposite holds"))
    yield _("Turn-up"), (view.turn_up,) if view.turn_up else ()
    yield _("Already played"), sort_cards(view.played) if any(UNKNOWN in hand for hand in hands) else ()
    for label, hand in zip(labels if is_duel else (*labels[: len(hands) - 1], last), hands, strict=True):
        yield label, tuple(card for card in hand if card != UNKNOWN)
    yield _("Opponent leads") if is_duel else _("On the table, in order"), view.trick
    yield _("Your hand"), view.hands[view.player]


def _others(view: Position) -> list[int]:
    return [(view.player + step) % len(view.hands) for step in range(1, len(view.hands))]


def _indented(text: str) -> Padding:
    return Padding(Text(text), (0, 0, 0, 2), expand=False)
