"""Causes that lie in this trick: the points that a card takes, leaves, gives away or puts at risk."""

from collections.abc import Iterator

from chouine.advice.causes.sequels import LEAST_SWING, weightiest
from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import CASHED, TAKES_TRICK, TRUMPED, Event
from chouine.advice.words import RARE, how_often, the_card, the_cards
from chouine.game.cards import suit_of
from chouine.game.rules import BRISQUES, card_points, taking_place
from chouine.search.result import PrincipleCode, Theme
from chouine.text.languages import _
from chouine.text.messages import joined

_CASHING_WORTH = 10  # points, on average, of letting an opponent cash a brisque that might have been caught
_LEAD_WORTH = 2  # and of keeping the lead with a card that is seldom beaten
_BESIDE_THE_POINT = 0.1  # what is left of a cause that the play-outs or the analysis do not bear out
_CASHING: tuple[PrincipleCode, ...] = "cash_in_suit", "dead_suit", "take_lone_card", "keep_masters", "take_points"
_MOSTLY, _FAIRLY_OFTEN = 0.8, 0.25


def lessons(choice: Choice) -> Iterator[Lesson]:
    if choice.best.card and choice.other.card and choice.best.card != choice.other.card:
        for cause in (_trick_left, _card_not_cashed, _card_given, _lead_beaten, _brisque_invited):
            yield from cause(choice)


def _trick_left(choice: Choice) -> Iterator[Lesson]:
    trick, best, other = choice.view.trick, choice.best, choice.other
    if not card_points(trick) or choice.gain(TAKES_TRICK) <= 0 or not choice.shows(TAKES_TRICK):
        return
    prize, points = max(trick, key=lambda card: card_points([card])), card_points((*trick, best.card))
    if choice.plays_last or (choice.is_exact and not other.share(TAKES_TRICK)):
        text = _("{other} leaves {card} to {opponent}. {best} takes it, in a trick of {points} points.")
        if not choice.plays_last:
            text = _("{other} leaves {card} to {opponent}, and {best} takes it.")
    elif choice.sight.takes(other.card):
        if not taking_place((other.card, best.card), choice.view.trump):
            return  # the lesser card wins more often only as it is not worth a trump
        text = _("{other} is too easily beaten. {best} takes {card} {often}.")
    else:
        text = _("{other} leaves {card} to {opponent}. {best} takes it {often}.")
    text = choice.say(text, card=the_card(prize), points=points, often=best.often(TAKES_TRICK))
    theme: Theme = "capture_brisque" if prize in BRISQUES else "take_trick"
    # Taking the trick saves the card played too, which is told apart only if that is a brisque.
    cards = *trick, *(card for card in (best.card, other.card) if card not in BRISQUES)
    weight = choice.fates(cards)
    if prize not in BRISQUES and not all(map(choice.sight.takes, choice.searched.sound)):
        weight *= _BESIDE_THE_POINT  # another card leaves the trick too, and is as good as the best
    principles: tuple[PrincipleCode, ...] = "take_points", "cash_in_suit", "keep_masters"
    yield Lesson(weight, theme, text, TAKES_TRICK, principles, cards)


def _card_not_cashed(choice: Choice) -> Iterator[Lesson]:
    best, lost = choice.best, Event("loses_card", choice.best.card)
    if not best.points or not choice.shows(lost) or choice.gain(lost) >= 0:
        return
    if choice.is_exact:
        text = _("{other} misses the moment to cash {card}, which {opponent} then captures.")
    else:
        text = _("{other} misses the moment to cash {card}, which {opponent} then captures {often}.")
    if best.share(TAKES_TRICK) < _FAIRLY_OFTEN and (choice.gain(TRUMPED) >= _FAIRLY_OFTEN or not choice.is_late):
        return  # the card is not played to win
    if best.card not in BRISQUES and best.share(TAKES_TRICK) < 1 / 2:
        return  # too few points, too seldom saved
    text = choice.say(text, card=the_card(best.card), often=choice.other.often(lost))
    weight = choice.net(best.card) if choice.is_countable else choice.fate(best.card)
    weight += min(choice.fate(choice.other.card), 0) * (suit_of(best.card) != suit_of(choice.other.card))
    if best.card not in BRISQUES:  # a king or a queen cashed is one that will not be announced
        weight = max(
            weight + sum(min(choice.swing(Event("makes", name)), 0) for name in choice.needing(best.card)), weight / 2
        )
    theme: Theme = "cash_brisque" if best.card in BRISQUES else "take_trick"
    yield Lesson(weight, theme, text, lost, _CASHING, (best.card,))


def _card_given(choice: Choice) -> Iterator[Lesson]:
    best, other, lost = choice.best, choice.other, Event("loses_card", choice.other.card)
    if not other.points or not choice.shows(lost) or choice.gain(lost) >= 0:
        return
    is_trumped = other.share(TRUMPED) >= _MOSTLY * other.share(lost)
    tail = _("After {best}, you save {card}.") if choice.is_exact else _("After {best}, you save {card} {often}.")
    if choice.view.trick and not choice.sight.takes(other.card):
        head = _("{other} gives {points} points to {opponent}.")
    elif choice.is_exact:
        head = _("{other} gets trumped.") if is_trumped else _("{other} falls to a higher card.")
    else:
        head = _("{other} gets trumped {often}.") if is_trumped else _("{other} gets captured {often}.")
        tail = _("After {best}, you may still save {card}.")
    head = choice.say(head, points=other.points, often=other.often(lost))
    tail = choice.say(tail, card=the_card(other.card), often=how_often(1 - best.share(lost)))
    # A ten saved is no gain if the ace beside it is lost instead.
    mates = (card for card in choice.sight.hand if suit_of(card) == suit_of(other.card) and card != other.card)
    weight = choice.fate(other.card) + min(choice.fates((best.card, *mates)), choice.fate(best.card), 0)
    if other.card in BRISQUES and BRISQUES.isdisjoint(choice.view.trick):
        weight += max(choice.fates(choice.view.trick), 0)  # the lesser part of the same trick
    theme: Theme = "save_brisque" if other.card in BRISQUES else "save_points"
    principles: tuple[PrincipleCode, ...] = "guard_brisques", "draw_trumps", "play_lowest"
    yield Lesson(weight, theme, joined(" ", (head, tail)), lost, principles, (other.card,))


def _lead_beaten(choice: Choice) -> Iterator[Lesson]:
    """A card with points that is led to a near sure loss, though it may be little safer in the hand."""
    other = choice.other
    if choice.view.trick or choice.is_exact or choice.is_late or not other.points:
        return
    if other.share(TAKES_TRICK) <= 1 - _MOSTLY and choice.gain(TAKES_TRICK) > _FAIRLY_OFTEN:
        text = _("{other} is beaten {often}, which gives away {points} points and the lead.")
        text = choice.say(text, often=how_often(1 - other.share(TAKES_TRICK)), points=other.points)
        weight = max(choice.net(other.card), 0) + _LEAD_WORTH * choice.gain(TAKES_TRICK)
        theme: Theme = "save_brisque" if other.card in BRISQUES else "save_points"
        yield Lesson(weight, theme, text, TAKES_TRICK, ("guard_brisques", "play_lowest"), (other.card,))


def _brisque_invited(choice: Choice) -> Iterator[Lesson]:
    best, other = choice.best, choice.other
    above = [card for card in choice.sight.out_above(other.card) if card in BRISQUES]
    if choice.view.trick or choice.sight.is_trump(other.card) or choice.gain(CASHED) >= 0 or not choice.shows(CASHED):
        return
    # The lead decides the whole suit: what is cashed, the card led, and those that are left with nothing to catch.
    cards, rival = choice.in_suit(other.card), choice.in_suit(best.card)
    counted = choice.fates(cards if choice.is_countable else (*above, other.card))
    if best.share(CASHED) >= RARE and rival != cards:
        counted += min(choice.fates(rival), 0)
    includes: Theme | None = None
    caught = weightiest(choice, [Event("wins_card", card) for card in above])
    # The opponent may end with those brisques about as often after either lead.
    is_borne_out = choice.is_exact or choice.fates(above) >= LEAST_SWING
    if choice.is_exact:
        text = _("{other} lets {opponent} take the trick with a brisque, which {best} does not.")
    elif is_borne_out and best.share(TRUMPED) >= 1 / 2 and other.share(CASHED) >= _FAIRLY_OFTEN:
        text = _("{other} lets {opponent} cash {cards} {often}. {best} usually draws a trump instead.")
        includes = "trump_attack"
    elif BRISQUES.isdisjoint(choice.sight.out_above(best.card)):
        text = _("{other} lets {opponent} cash {cards} {often}. No brisque can beat {best} in its suit.")
    else:
        text = _("{other} lets {opponent} cash {cards} {often}. {best} is a safer lead.")
    text = choice.say(text, cards=the_cards(above[::-1], any_one=True), often=other.often(CASHED))
    usual = -_CASHING_WORTH * choice.gain(CASHED)
    weight = counted if choice.is_late else (counted + max(usual, counted * bool(caught))) / 2
    weight = max(weight, usual / 4) if includes else weight
    if not is_borne_out:
        weight, cards = max(min(weight, choice.fates(above)) / 2, weight * _BESIDE_THE_POINT), tuple(above)
    principles: tuple[PrincipleCode, ...] = "lead_safely", "dead_suit", "force_trump"
    yield Lesson(weight, "safe_lead", text, CASHED, principles, cards, includes)
