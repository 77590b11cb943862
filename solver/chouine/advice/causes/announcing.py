"""Causes that lie in announcements and the seven: what a turn declares, puts off, declares too soon or breaks up."""

from collections.abc import Iterator

from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import Event, with_smaller
from chouine.advice.words import RARE, the_announcement, the_card, the_cards
from chouine.game.cards import CHOUINE, EXCHANGE, SUITLESS, Cards, announcements_for, suit_of
from chouine.game.rules import BRISQUES, announcement_name, card_points, exchanged_card
from chouine.search.result import Theme
from chouine.text.languages import _
from chouine.text.messages import joined

_CERTAIN = 1000  # the weight of a cause beside which no other counts
_FAIR_HOPE = 0.2


def lessons(choice: Choice) -> Iterator[Lesson]:
    if choice.best.declared == CHOUINE:
        text = _("{other} passes over a chouine, which wins the deal at once.")
        yield Lesson(_CERTAIN, "announce", choice.say(text), principles=("announce_most",))
        return
    yield from _exchange(choice)
    yield from _not_announced(choice)
    yield from _given_up(choice)


def not_announced_yet(choice: Choice) -> Iterator[Lesson]:
    """Points that the best turn scores are always worth a word, even if they could have waited."""
    if (name := choice.best.declared) and name != CHOUINE and name not in with_smaller(choice.other.declared):
        text = _("{best} scores {points} points at once, which {other} does not.")
        text = choice.say(text, points=choice.points_of(name))
        yield Lesson(0, "announce", text, principles=("announce_most",))


def _exchange(choice: Choice) -> Iterator[Lesson]:
    turn_up, event = choice.view.turn_up, Event("makes", EXCHANGE)
    if not turn_up or choice.other.turn[0] == EXCHANGE or choice.gain(event) <= 0:
        return
    if choice.other.card == exchanged_card(turn_up):
        text = _("{other} throws away the seven of trumps, which you could exchange for {card}.")
    elif choice.best.turn[0] != EXCHANGE:
        return
    elif choice.view.to_draw == choice.seats:
        text = _("{other} misses the last chance to exchange the seven for {card}.")
    else:
        text = _("{other} puts off exchanging the seven for {card}, and you may not get to do it.")
    # The turn-up may come to the hand all the same, with the last draw.
    kept = choice.gain(event) - choice.other.share(Event("turn_up", turn_up))
    weight = choice.swing(event) * kept / choice.gain(event) + choice.announced(f"quarteron:{suit_of(turn_up)}")
    weight += max(choice.play_gap, 0) * kept
    yield Lesson(weight, "seven", choice.say(text, card=the_card(turn_up)), event, ("exchange_seven",))


def _not_announced(choice: Choice) -> Iterator[Lesson]:
    name, other = choice.best.declared, choice.other
    if not name or name in with_smaller(other.declared):
        return
    event = Event("makes", name)
    if other.declared in with_smaller(name):
        text = _("{other} announces too little: {best} scores {points} points.")
    elif other.share(event) < RARE:
        text = _("{other} lets {what} slip. {best} scores its {points} points now.")
    else:
        text = _("{other} puts off {what}, and you then make it only {often}. {best} scores its {points} points now.")
    if choice.shows(event):
        text = choice.say(text, what=the_announcement(name), points=choice.points_of(name), often=other.often(event))
        yield Lesson(choice.announced(name), "announce", text, event, ("announce_most",))


def _given_up(choice: Choice) -> Iterator[Lesson]:
    """The announcements to come that need the other turn's card."""
    card, best = choice.other.card, choice.best
    if not card:
        return
    names = [announcement_name(kind, suit_of(card)) for kind in announcements_for(choice.seats)]
    hopes = [
        name
        for name in (*names, CHOUINE)
        if card in choice.cards_of(name)
        and name not in with_smaller(best.declared)
        and best.share(Event("makes", name)) >= RARE
        and choice.shows(Event("makes", name))
    ]
    in_suit = [name for name in hopes if name not in SUITLESS and card != best.card and _may_come(choice, name)]
    if in_suit:
        name = max(in_suit, key=lambda name: choice.swing(Event("makes", name)))
        weight = sum(max(choice.swing(Event("makes", each)), 0) for each in in_suit)
        yield _in_suit(choice, name, weight)
    for name in hopes:
        if name in SUITLESS and best.card not in BRISQUES and len(BRISQUES.intersection(choice.sight.hand)) > 1:
            yield _of_brisques(choice, name)


def _in_suit(choice: Choice, name: str, weight: float) -> Lesson:
    other, missing, taken = choice.other, _missing(choice, name), card_points(choice.view.trick)
    theme: Theme = "keep_mariage"
    if other.declared and other.declared not in SUITLESS and missing:
        theme, head = "wait_to_announce", _("{other} announces too soon: {missing} would give you {what}.")
    elif not missing:
        head = _("{other} breaks up {what}, which you hold.")
    elif taken and choice.plays_last and choice.sight.takes(other.card):
        head = _("{other} takes {points} points, but gives up {what}: you may still draw {missing}.")
    else:
        head = _("{other} gives up {what}, while you may still draw {missing}.")
    head = choice.say(head, missing=the_cards(missing), what=the_announcement(name), points=taken)
    text = joined(" ", (head, _prospect(choice, name)))
    return Lesson(weight, theme, text, Event("makes", name), ("keep_couple",) if theme == "keep_mariage" else ())


def _of_brisques(choice: Choice, name: str) -> Lesson:
    count = len(BRISQUES.intersection(choice.sight.hand))
    head = _("{other} parts with one of your {count} brisques, which you could keep for {what}.")
    head = choice.say(head, count=count, what=the_announcement(name))
    text = joined(" ", (head, _prospect(choice, name)))
    # A faint hope is seldom why a brisque is kept: the card has other uses too.
    weight = choice.announced(name) * min(choice.best.share(Event("makes", name)) / _FAIR_HOPE, 1)
    return Lesson(weight, "keep_quinte", text, Event("makes", name))


def _prospect(choice: Choice, name: str) -> str:
    event = Event("makes", name)
    if choice.is_exact:
        text = _("After {best}, {outcome}.")
    elif choice.other.share(event) >= RARE:
        text = _("After {best}, {outcome} {often}; after {other}, {seldom}.")
    else:
        text = _("After {best}, {outcome} {often}.")
    outcome = _("you make it") if name == CHOUINE else _("you score its {points} points")
    outcome = outcome.format(points=0 if name == CHOUINE else choice.points_of(name))
    return choice.say(text, outcome=outcome, often=choice.best.often(event), seldom=choice.other.often(event))


def _missing(choice: Choice, name: str) -> Cards:
    return tuple(card for card in choice.cards_of(name) if card not in choice.sight.hand)


def _may_come(choice: Choice, name: str) -> bool:
    """A chouine of the play-outs may be one in another suit."""
    needed = choice.cards_of(name)
    return choice.sight.gone.isdisjoint(needed) and choice.best.card not in needed and len(_missing(choice, name)) <= 2
