"""Causes that lie in announcements and the seven: what a turn declares, puts off, declares too soon or breaks up."""

from collections.abc import Iterator, Sequence

from chouine.advice.causes.sequels import in_full, sequel, weightiest
from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import LAST_TRICK, Event, with_smaller
from chouine.advice.words import RARE, the_announcement, the_card, the_cards
from chouine.game.cards import CHOUINE, EXCHANGE, SUITLESS, Cards, announcements_for, suit_of
from chouine.game.rules import BRISQUES, announcement_name, card_points, exchanged_card
from chouine.text.languages import _
from chouine.text.messages import joined

_CERTAIN = 1000  # the weight of a cause beside which no other counts
_UNLIKE_PRICE = 0.3  # the most of a hope's weight that a hope of another sort can cancel


def lessons(choice: Choice) -> Iterator[Lesson]:
    if choice.best.declared == CHOUINE:
        text = _("{other} passes over a chouine, which wins the deal at once.")
        yield Lesson(_CERTAIN, "announce", choice.say(text), principles=("announce_most",))
        return
    yield from _exchange(choice)
    yield from _not_announced(choice)
    yield from _given_up(choice)
    yield from _warning_given(choice)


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
    later = (card for card in choice.at_stake if card not in (choice.best.card, choice.other.card, *choice.view.trick))
    # The turn-up may come to the hand all the same, with the last draw.
    kept = choice.gain(event) - choice.other.share(Event("turn_up", turn_up))
    weight = choice.swing(event) * kept / choice.gain(event) + choice.announced(f"quarteron:{suit_of(turn_up)}")
    weight += max(choice.fates(later) + choice.swing(LAST_TRICK), 0) * kept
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
        text = _("{other} puts off {what}, whose {points} points you then score only {often}.")
    if choice.shows(event):
        text = choice.say(text, what=the_announcement(name), points=choice.points_of(name), often=other.often(event))
        weight = _net(choice, choice.announced(name), with_smaller(name))
        yield Lesson(weight, "announce", text, event, ("announce_most",))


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
        and (
            _is_last_hope(choice, name)
            or (best.share(Event("makes", name)) >= RARE and choice.shows(Event("makes", name)))
        )
    ]
    in_suit = [name for name in hopes if name not in SUITLESS and card != best.card and _may_come(choice, name)]
    if in_suit:
        swings = {name: choice.swing(Event("makes", name)) for name in in_suit}
        name = max(in_suit, key=lambda name: swings[name])
        if (bigger := in_full(choice, Event("makes", name)).subject) in in_suit:
            name = bigger
        if choice.other.declared:  # however rare, the chouine is part of what waiting is worth
            swings[CHOUINE] = choice.swing(Event("makes", CHOUINE))
        yield _in_suit(choice, name, _net(choice, sum(max(each, 0) for each in swings.values()), in_suit))
    for name in hopes:
        if name in SUITLESS and best.card not in BRISQUES and len(BRISQUES.intersection(choice.sight.hand)) > 1:
            yield _of_brisques(choice, name)


def _warning_given(choice: Choice) -> Iterator[Lesson]:
    """An opponent who is seen to be far behind stops playing for tricks."""
    if not choice.other.declared or choice.best.declared or choice.is_exact:
        return
    long_shots = [each for each in choice.events if each.kind == "allows" and each.subject in (*SUITLESS, CHOUINE)]
    if event := weightiest(choice, long_shots):
        text = choice.say(
            _("{other} warns {opponent}, who then plays for {what}."), what=the_announcement(event.subject)
        )
        yield Lesson(choice.swing(event), "break_mariage", text, event)


def _net(choice: Choice, weight: float, names: Sequence[str]) -> float:
    """Less what the best turn gives up in other announcements. A mariage cancels a mariage; a quinte hardly does."""
    # Against waiting for a bigger announcement stands only the risk of losing the smaller.
    lost = with_smaller(choice.other.declared) or choice.needing(choice.best.card)
    prices = {name: min(choice.swing(Event("makes", name)), 0) for name in lost if name not in names}
    like = sum(price for name, price in prices.items() if (name in SUITLESS) == (names[0] in SUITLESS))
    return weight + like + max(sum(prices.values()) - like, -_UNLIKE_PRICE * max(weight, 0))


def _in_suit(choice: Choice, name: str, weight: float) -> Lesson:
    other, missing, taken = choice.other, _missing(choice, name), card_points(choice.view.trick)
    is_early = other.declared and other.declared not in SUITLESS and missing
    if _is_last_hope(choice, name):
        parts = [_("{other} gives up {what}."), _("It is a long shot, but your best hope of winning.")]
    elif is_early and choice.is_exact:
        parts = [_("{other} announces too soon: {missing} would give you {what}.")]
    elif is_early:
        parts = [_("{other} announces too soon: waiting for {missing} gives you {what} {often}.")]
    elif not missing:
        parts = [_("{other} breaks up {what}."), _prospect(choice, name)]
    elif taken and choice.plays_last and choice.sight.takes(other.card):
        parts = [_("{other} takes {taken} points, but gives up {what}."), _prospect(choice, name)]
    else:
        parts = [_("{other} gives up {what}."), _prospect(choice, name)]
    event = Event("makes", name)
    blanks = {"missing": the_cards(missing), "what": the_announcement(name), "often": choice.best.often(event)}
    points = 0 if name == CHOUINE else choice.points_of(name)
    text = joined(" ", (choice.say(part, taken=taken, points=points, **blanks) for part in parts))
    if is_early:
        return Lesson(weight, "wait_to_announce", text, event)
    return Lesson(weight, "keep_mariage", text, event, ("keep_couple",))


def _prospect(choice: Choice, name: str) -> str:
    if name == CHOUINE:
        return _("After {best}, you make it.") if choice.is_exact else _("After {best}, you make it {often}.")
    if choice.is_exact:
        return _("After {best}, you score its {points} points.")
    return _("After {best}, you score its {points} points {often}.")


def _of_brisques(choice: Choice, name: str) -> Lesson:
    count, event = len(BRISQUES.intersection(choice.sight.hand)), Event("makes", name)
    head = choice.say(_("{other} parts with one of your {count} brisques."), count=count)
    text = joined(" ", (head, sequel(choice, event)))
    return Lesson(_net(choice, choice.announced(name), [name]), "keep_quinte", text, event)


def _is_last_hope(choice: Choice, name: str) -> bool:
    """A rare chouine, which still makes up most of the deals that the best turn wins."""
    made, won = choice.best.share.counts[Event("makes", name)], sum(one.result > 0 for one, _two in choice.pairs)
    return (
        name == CHOUINE
        and max(won / 2, 1) < made < 2 * RARE * len(choice.pairs)
        and choice.gain(Event("makes", name)) > 0
    )


def _missing(choice: Choice, name: str) -> Cards:
    return tuple(card for card in choice.cards_of(name) if card not in choice.sight.hand)


def _may_come(choice: Choice, name: str) -> bool:
    """A chouine of the play-outs may be one in another suit."""
    needed = choice.cards_of(name)
    is_near = len(_missing(choice, name)) <= 2 or _is_last_hope(choice, name)
    return choice.sight.gone.isdisjoint(needed) and choice.best.card not in needed and is_near
