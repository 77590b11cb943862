"""One difference between two turns, as a piece of advice: what to do, then what comes of it."""

from dataclasses import dataclass
from typing import NamedTuple

from chouine.advice.events import Contrast, Event, declared_by, with_smaller
from chouine.advice.words import how_often, spell_turn, the_announcement, the_card, the_opponent
from chouine.game.cards import CHOUINE, EXCHANGE, SUITLESS, split_move, suit_of
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES
from chouine.game.rules import card_points, describe_announcement, exchanged_card
from chouine.search.result import Theme
from chouine.search.turns import Turn
from chouine.text.languages import _
from chouine.text.messages import capitalised


class Lesson(NamedTuple):
    theme: Theme
    advice: str
    sequel: str
    is_direct: bool = True  # it is about a card that one of the two turns plays


@dataclass(frozen=True, slots=True)
class Choice:
    view: Position
    best: Turn
    other: Turn

    @property
    def card(self) -> str | None:
        return split_move(self.best[-1])[0]

    @property
    def kept(self) -> str | None:
        """The card that only the other turn plays."""
        card = split_move(self.other[-1])[0]
        return None if card == self.card else card

    @property
    def best_name(self) -> str:
        """An exchange is left out where the cards tell the turns apart."""
        return spell_turn(self.best[-1:] if self.best[-1] != self.other[-1] else self.best)

    @property
    def other_name(self) -> str:
        return spell_turn(self.other[-1:] if self.best[-1] != self.other[-1] else self.other)

    @property
    def opponent(self) -> str:
        return the_opponent(len(self.view.hands))

    def lesson(self, contrast: Contrast) -> Lesson | None:
        teachers = {"makes": self._making, "wins_card": self._winning, "loses_card": self._losing}
        return teachers.get(contrast.event.kind, self._planning)(contrast)

    def _making(self, contrast: Contrast) -> Lesson | None:
        name, view = contrast.event.subject, self.view
        if any(name in with_smaller(declared_by(move)) for move in self.best):
            return self._declaring(contrast)
        if name == EXCHANGE:
            if view.turn_up and self.kept == exchanged_card(view.turn_up):
                return Lesson("seven", _("Keep the seven of trumps"), self._compared(contrast, gone=True))
            return self._planning(contrast)
        cards = () if name == CHOUINE else describe_announcement(name, view.trump, view.rules).cards
        if self.kept not in cards or (name in SUITLESS and self.card in cards):
            return self._planning(contrast)
        advice = _("Keep {card}").format(card=the_card(self.kept))
        missing = [card for card in cards if card not in view.hands[view.player]]
        if len(missing) == 1 and missing[0] in view.unseen:
            advice = _("Keep {card}, as {missing} is still out").format(
                card=the_card(self.kept), missing=the_card(*missing)
            )
        return Lesson("keep_mariage", advice, self._compared(contrast, gone=name not in SUITLESS))

    def _declaring(self, contrast: Contrast) -> Lesson:
        name, view = contrast.event.subject, self.view
        if not view.unseen:
            sequel = _("after {other}, you lose the chance")
        elif contrast.after_other:
            sequel = _("after {other}, you get to do it {often}")
        else:
            sequel = _("after {other}, the chance hardly ever comes back")
        sequel = sequel.format(other=self.other_name, often=how_often(contrast.after_other))
        if name == EXCHANGE:
            return Lesson(
                "seven", _("Exchange the seven for {card} now").format(card=the_card(view.turn_up or "")), sequel
            )
        if name == CHOUINE:
            return Lesson("announce", _("Claim the chouine"), sequel)
        name = declared_by(self.best[-1]) or name
        points = describe_announcement(name, view.trump, view.rules).points
        advice = _("Announce {what} now, for {points} points").format(what=the_announcement(name), points=points)
        return Lesson("announce", advice, sequel)

    def _winning(self, contrast: Contrast) -> Lesson | None:
        card = contrast.event.subject
        if card not in self.view.trick:
            return self._planning(contrast)
        sequel = _("{other} leaves its {points} points to {opponent}")
        sequel = sequel.format(other=self.other_name, points=card_points([card]), opponent=self.opponent)
        theme: Theme = "capture_brisque" if card in BRISQUES else "take_trick"
        return Lesson(theme, _("Take {card}").format(card=the_card(card)), sequel)

    def _losing(self, contrast: Contrast) -> Lesson | None:
        card = contrast.event.subject
        if card not in (self.card, self.kept):
            return self._planning(contrast)
        theme: Theme = "cash_brisque" if card == self.card else "save_brisque"
        if card == self.card and self.view.trick:
            advice, exact = _("Take the trick with {card}"), _("if you keep that card, {opponent} captures it")
            estimated = _("if you keep that card, {opponent} captures it {other}")
        elif card == self.card:
            advice, exact = _("Cash {card} now"), _("if you keep that card, {opponent} captures it")
            estimated = _("{opponent} captures that card {best} if you lead it, and {other} if you wait")
        elif self.view.trick:
            advice, exact = _("Do not give {card} away"), _("after {move}, you save that card")
            estimated = _("after {move}, you save that card {saved}")
        else:
            advice, exact = _("Do not lead {card} yet"), _("after {move}, you save that card")
            estimated = _("{opponent} captures that card {other} if you lead it, and {best} if you wait")
        sequel = (estimated if self.view.unseen else exact).format(
            opponent=self.opponent,
            move=self.best_name,
            best=how_often(contrast.after_best),
            other=how_often(contrast.after_other),
            saved=how_often(1 - contrast.after_best),
        )
        return Lesson(theme, advice.format(card=the_card(card)), sequel)

    def _planning(self, contrast: Contrast) -> Lesson | None:
        event, trump, sequel = contrast.event, self.view.trump, self._compared(contrast)
        if event.kind == "turn_up":
            return Lesson("turn_up", _("Play to lose this trick, as its loser takes the turn-up"), sequel)
        plays_trump = self.card is not None and suit_of(self.card) == trump
        if event.kind not in ("makes", "allows") and self.kept and plays_trump != (suit_of(self.kept) == trump):
            if not plays_trump:
                return Lesson("trump_control", _("Keep your trump, {card}").format(card=the_card(self.kept)), sequel)
            if not self.view.trick and not self.view.to_draw:
                return Lesson(
                    "trump_control", _("Draw trumps with {card}").format(card=the_card(self.card or "")), sequel
                )
        if event.kind == "trumps":
            return None
        return Lesson(theme_of(event), _("Play {best}").format(best=self.best_name), sequel, is_direct=False)

    def _compared(self, contrast: Contrast, *, gone: bool = False) -> str:
        """`gone`: the other turn throws away a card that the event needs."""
        is_exact = not self.view.unseen
        if not contrast.event.is_good:
            if is_exact:
                text = _("after {other}, {outcome}, which {best} prevents")
            else:
                text = _("if you play {other}, {outcome} {after_other}, but {after_best} after {best}")
        elif is_exact:
            text = _("{outcome}, which {other} gives up")
        elif gone and not contrast.after_other:
            text = _("{outcome} {after_best}")
        else:
            text = _("{outcome} {after_best}, but {after_other} if you play {other}")
        return text.format(
            outcome=outcome_of(contrast.event, len(self.view.hands)),
            best=self.best_name,
            other=self.other_name,
            after_best=how_often(contrast.after_best),
            after_other=how_often(contrast.after_other),
        )


def theme_of(event: Event) -> Theme:
    themes: dict[str, Theme] = {"makes": "keep_mariage", "allows": "break_mariage", "last_trick": "last_trick"}
    themes |= {"wins_card": "capture_brisque", "loses_card": "save_brisque"}
    return "seven" if event.subject == EXCHANGE else themes[event.kind]


def outcome_of(event: Event, seats: int) -> str:
    opponent = the_opponent(seats)
    if event.kind == "trumps" and seats > 2:
        return _("you start the endgame with more trumps than all the others together")
    if event.subject == EXCHANGE:
        text = _("you exchange the seven") if event.is_good else _("{opponent} exchanges the seven")
        return text.format(opponent=opponent)
    if event.kind in ("makes", "allows"):
        text = _("you make {what}") if event.is_good else _("{opponent} makes {what}")
        return text.format(what=the_announcement(event.subject), opponent=opponent)
    texts = {
        "wins_card": _("you capture {card}"),
        "loses_card": _("{opponent} captures {card}"),
        "turn_up": _("you get {card}"),
        "last_trick": _("you win the last trick"),
        "trumps": _("you start the endgame with more trumps than your opponent"),
    }
    return texts[event.kind].format(card=event.subject and the_card(event.subject), opponent=opponent)


def sentence(lesson: Lesson, *, follows: bool) -> str:
    """Advice that was just given is not repeated."""
    text = _("Besides, {sequel}.") if follows else _("{advice}: {sequel}.")
    return capitalised(text.format(advice=lesson.advice, sequel=lesson.sequel))
