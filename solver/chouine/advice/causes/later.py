"""Causes that tell in later tricks: the card that a turn keeps, the trump that it draws, and who is left on lead."""

from collections.abc import Iterator

from chouine.advice.causes.sequels import in_later_tricks, of_announcements, of_cards, outcome_of, sequel, weightiest
from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import LAST_TRICK, TAKES_TRICK, TRUMPED, Event
from chouine.advice.words import the_card, the_cards, the_suit
from chouine.game.cards import EXCHANGE, SUITLESS, rank_of, suit_of
from chouine.game.rules import BRISQUES, card_points
from chouine.principles.sight import height
from chouine.search.result import PrincipleCode, Theme
from chouine.text.languages import _
from chouine.text.messages import joined

_CLEARLY = 0.15  # a gap between two frequencies
_SEQUEL_SHARE = 0.5  # of the weightiest later event, the least that a broad cause weighs
_TRUMP_WORTH = 5  # points, on average, of a trump kept for later
_REPLY_WORTH = 2  # and of replying to the next trick rather than leading
_FORCING_SHARE = 0.7  # a trump forced out is a vaguer cause than a card lost, and gives way to one of like weight
_MOST_DECIDING = 3  # cards, of the six that the last hidden one may be
_SUIT_EMPTIED_FROM = 4  # draws before the endgame


def lessons(choice: Choice) -> Iterator[Lesson]:
    """A cause that bears on one card weighs what that card does. All else in the later tricks goes to a broad one."""
    if not choice.best.card or not choice.other.card or choice.best.card == choice.other.card:
        return
    narrow = _catcher_spent, _guard_thrown, _suit_not_emptied, _honour_let_through
    found = [lesson for cause in narrow for lesson in cause(choice)]
    yield from found
    # The first that applies. A turn-up with no points is worth less than a trump forced out.
    trumps = (_turn_up_missed, _trump_not_forced)[:: 1 if card_points([choice.view.turn_up or "?"]) else -1]
    broad = [_hidden_card_missed, _lone_card_missed, _trump_spent, _trumps_not_drawn, *trumps]
    broad += [_master_spent, _lead_changed, _master_kept_back]
    if lesson := next((lesson for cause in broad for lesson in cause(choice)), None):
        rest = choice.play_gap - max([0, *(each.weight for each in found)])
        # Early on, so few play-outs give this gap only roughly.
        weight = lesson.weight + (rest if choice.is_late else rest / 2)
        if event := weightiest(choice, in_later_tricks(choice)):
            weight = max(weight, _SEQUEL_SHARE * choice.swing(event) - max([0, *(each.weight for each in found)]))
        yield lesson._replace(weight=weight * (_FORCING_SHARE if lesson.theme == "trump_attack" else 1))


def bare_difference(choice: Choice) -> Iterator[Lesson]:
    if event := weightiest(choice, [*of_cards(choice), *of_announcements(choice)]):
        if choice.gain(event) < 0:
            text = _("After {other}, {outcome}, which {best} prevents.") if choice.is_exact else sequel(choice, event)
        elif choice.is_exact:
            text = _("{other} gives up what {best} gets: {outcome}.")
        else:
            text = _("After {other}, {outcome} {seldom}; after {best}, {often}.")
        if choice.is_exact or choice.gain(event) > 0:
            blanks = {"often": choice.best.often(event), "seldom": choice.other.often(event)}
            text = choice.say(text, outcome=outcome_of(choice, event), **blanks)
        yield Lesson(choice.swing(event), _theme_of(event), text, event)


def _theme_of(event: Event) -> Theme:
    if event.kind == "makes":
        return "keep_quinte" if event.subject in SUITLESS else "keep_mariage"
    if event.kind == "wins_card":
        return "capture_brisque" if event.subject in BRISQUES else "take_trick"
    if event.kind == "loses_card":
        return "save_brisque" if event.subject in BRISQUES else "save_points"
    return "last_trick" if event == LAST_TRICK else "break_mariage"


def _catcher_spent(choice: Choice) -> Iterator[Lesson]:
    card, ten = choice.other.card, "10" + suit_of(choice.other.card)
    event = Event("wins_card", ten)
    if rank_of(card) == "A" and ten in choice.sight.out and choice.gain(event) > 0 and choice.shows(event):
        head = choice.say(_("{other} spends the ace while its ten is still out."))
        yield _followed(choice, choice.fate(ten), "keep_master", head, event, "keep_masters", "last_draws")


def _guard_thrown(choice: Choice) -> Iterator[Lesson]:
    """In the endgame one must follow suit, so a ten with no card beside it falls to the ace."""
    card, suit = choice.other.card, suit_of(choice.other.card)
    event, held = Event("loses_card", "10" + suit), [each for each in choice.sight.hand if suit_of(each) == suit]
    is_bared = held == [event.subject, card] and "A" + suit in choice.sight.out and choice.best.card not in held
    if is_bared and choice.is_late and choice.gain(event) < 0 and choice.shows(event):
        head = choice.say(_("{other} leaves your ten alone in its suit, with the ace still out."))
        yield _followed(choice, choice.fate(event.subject), "save_brisque", head, event)


def _suit_not_emptied(choice: Choice) -> Iterator[Lesson]:
    sight, suit = choice.sight, suit_of(choice.best.card)
    if sum(suit_of(card) == suit for card in sight.hand) > 1 or sight.to_draw > _SUIT_EMPTIED_FROM * choice.seats:
        return
    if sight.is_trump(choice.other.card):
        return  # the trump spent is the plainer cause
    targets = [Event("ruffs", card) for card in sight.out_in(suit) if card in BRISQUES]
    targets = [event for event in targets if choice.gain(event) > 0 and choice.shows(event)]
    if event := max(targets, key=choice.gain, default=None):
        head = _("{other} leaves you with {card}, so you must follow suit in the endgame instead of trumping.")
        weight = sum(choice.fate(each.subject) for each in targets)
        yield _followed(choice, weight, "capture_brisque", choice.say(head, card=the_card(choice.best.card)), event)


def _honour_let_through(choice: Choice) -> Iterator[Lesson]:
    sight, card = choice.sight, choice.other.card
    above = [Event("wins_card", each) for each in sight.out_above(card) if each not in BRISQUES]
    if not sight.led and not sight.is_trump(card) and (event := weightiest(choice, above)):
        head = _("{other} lets {opponent} win the trick with {card}, which you could catch later.")
        if choice.other.share(TAKES_TRICK) < 1 / 2 and not choice.is_exact:
            yield _followed(
                choice, choice.fate(event.subject), "safe_lead", choice.say(head, card=the_card(event.subject)), event
            )


def _lone_card_missed(choice: Choice) -> Iterator[Lesson]:
    sight, card = choice.sight, choice.best.card
    out = sight.out_in(suit_of(card))
    if (
        choice.seats == 2
        and not sight.to_draw
        and not sight.led
        and len(out) == 1
        and sight.is_master(card)
        and choice.fate(out[0]) > 0
    ):
        text = _("{other} lets {card} escape. It is alone in its suit, so {best} catches it.")
        event = Event("wins_card", out[0])
        text = choice.say(text, card=the_card(out[0]))
        yield Lesson(0, _theme_of(event), text, event, ("take_lone_card",))


def _hidden_card_missed(choice: Choice) -> Iterator[Lesson]:
    """At the last draw, the winner of the trick draws the hidden card and the loser the turn-up."""
    if choice.view.to_draw == choice.seats == 2 and choice.gain(TAKES_TRICK) >= _CLEARLY:
        turn_up, hand = choice.view.turn_up or "?", choice.sight.hand
        hoped = [
            event
            for event in of_announcements(choice)
            if event.kind == "allows" or not {choice.other.card, turn_up}.intersection(choice.cards_of(event.subject))
            if event.kind == "allows" or not set(choice.cards_of(event.subject)) <= set(hand)
        ]
        head = _("{other} loses the trick, and with it the last hidden card.")
        if choice.other.share(TAKES_TRICK):
            head = _("{other} is likelier to lose the trick, and with it the last hidden card.")
        event, cards = weightiest(choice, hoped), _deciding_draws(choice)
        if event and (not cards or abs(choice.gain(event)) > 1 / 2):
            yield _followed(choice, choice.swing(event), _theme_of(event), choice.say(head), event)
        elif cards:
            tail = _("If that card is {cards}, {best} wins you the deal, and {other} does not.")
            text = joined(" ", (choice.say(head), choice.say(tail, cards=the_cards(cards, any_one=True))))
            yield Lesson(_TRUMP_WORTH, "the_lead", text)


def _deciding_draws(choice: Choice) -> list[str]:
    """The hidden cards with which only the best turn wins, if they are few and make up most of the gap."""
    pairs = list(zip(choice.best.share.futures, choice.other.share.futures, strict=True))
    turns = [one.result > 0 >= two.result for one, two in pairs]
    cards, covered = list[str](), 0
    for event in (event for event in choice.events if event.kind == "draws"):
        found = [turn for turn, (one, _two) in zip(turns, pairs, strict=True) if event in one.events]
        if len(found) > 2 and all(found):
            cards, covered = [*cards, event.subject], covered + len(found)
    return cards if len(cards) <= _MOST_DECIDING and 3 * covered > 2 * sum(turns) else []


def _trump_spent(choice: Choice) -> Iterator[Lesson]:
    sight, best, other = choice.sight, choice.best, choice.other
    if not sight.is_trump(other.card) or (sight.is_trump(best.card) and height(best.card) > height(other.card)):
        return
    if sight.is_trump(best.card):
        head = _("{other} spends a higher trump than you need.")
    elif other.declared and not best.declared and best.share(Event("makes", other.declared)) > 1 / 2:
        head = _("{other} spends a trump on an announcement that can wait.")
    elif not sight.led:
        head = _("{other} spends a trump on the lead.")
    elif not sight.takes(other.card):
        head = _("{other} throws a trump away.")
    elif card_points(choice.view.trick):
        head = _("{other} spends a trump to take {points} points.")
    else:
        head = _("{other} spends a trump on a worthless card.")
    head = choice.say(head, points=card_points(choice.view.trick))
    weight = 0 if choice.is_late else _TRUMP_WORTH / 2
    if not choice.is_late and not choice.is_exact and best.share(TRUMPED) >= 1 / 2 and choice.shows(TRUMPED):
        tail = choice.say(_("{best} costs {opponent} one instead, {often}."), often=best.often(TRUMPED))
        yield Lesson(weight, "trump_control", joined(" ", (head, tail)), TRUMPED, ("dead_suit", "keep_trumps"))
        return
    yield _kept(choice, weight, "trump_control", head, "keep_trumps", "force_trump", "keep_masters", "play_lowest")


def _master_spent(choice: Choice) -> Iterator[Lesson]:
    sight, card, suit = choice.sight, choice.other.card, suit_of(choice.other.card)
    if not sight.is_master(card) or (sight.is_master(choice.best.card) and height(choice.best.card) > height(card)):
        return
    if choice.gain(TAKES_TRICK) > 1 / 2:
        return
    if rank_of(card) == "A" and sight.led and sight.takes(card) and not card_points(choice.view.trick):
        head = _("{other} spends an ace on a worthless card.")
    elif sight.to_draw > 3 * choice.seats:
        return
    elif sight.out_in(suit):
        head = _("{other} spends the best card left in {suit}.")
    elif sight.out_in(suit_of(choice.best.card)):
        head = _("{other} spends a card that only a trump could take from you, as nobody else has {suit}.")
    else:
        return
    yield _kept(choice, 0, "keep_master", choice.say(head, suit=the_suit(suit)), "keep_masters", "last_draws")


def _turn_up_missed(choice: Choice) -> Iterator[Lesson]:
    event = Event("turn_up", choice.view.turn_up or "")
    if (
        choice.best.share(event) - choice.other.share(event) < 2 * _CLEARLY
        or choice.gain(event) <= 0
        or choice.best.turn[0] == EXCHANGE
    ):
        return
    if choice.seats == 2 and (choice.plays_last or choice.is_exact):
        head = _("{other} wins this trick, so {opponent} draws the turn-up, {card}.")
    elif choice.seats == 2:
        head = _("{other} risks winning this trick, whose loser draws the turn-up. {best} gets you that trump {often}.")
    elif choice.is_exact:
        head = _("{other} does not get you the turn-up, {card}.")
    else:
        head = _("{other} lets the turn-up go. {best} gets you that trump {often}.")
    head = choice.say(head, card=the_card(event.subject), often=choice.best.often(event))
    made = [each for each in of_announcements(choice) if event.subject in choice.cards_of(each.subject)]
    weight = sum(map(choice.swing, made))
    yield _followed(choice, weight, "turn_up", head, weightiest(choice, in_later_tricks(choice) + made), "last_draws")


def _trumps_not_drawn(choice: Choice) -> Iterator[Lesson]:
    sight = choice.sight
    is_trump_lead = not sight.led and sight.is_trump(choice.best.card) and not sight.is_trump(choice.other.card)
    if is_trump_lead and not sight.to_draw and sight.out_in(choice.view.trump):
        head = choice.say(_("{other} does not draw trumps, as {best} does."))
        event = weightiest(choice, in_later_tricks(choice))
        yield _followed(choice, 0, "trump_attack", head, event, "draw_trumps", "take_lone_card")


def _trump_not_forced(choice: Choice) -> Iterator[Lesson]:
    best, lost = choice.best, Event("loses_card", choice.best.card)
    if choice.gain(TRUMPED) < _CLEARLY or best.share(TRUMPED) < 1 / 4 or not choice.shows(TRUMPED):
        return
    head = _("{other} lets {opponent} save trumps for the endgame. {best} forces one out {often}.")
    is_bait = best.card in BRISQUES and choice.other.card not in BRISQUES and choice.sight.is_master(best.card)
    if is_bait and best.share(TAKES_TRICK) >= 1 / 3:
        head = _("{other} is less likely to draw a trump. {best} wins its points {winning}, or else forces one out.")
    if choice.is_exact:
        head = _("{other} does not make {opponent} spend a trump, as {best} does.")
    head = choice.say(head, often=best.often(TRUMPED), winning=best.often(TAKES_TRICK))
    event = weightiest(choice, in_later_tricks(choice)) if choice.view.to_draw <= 3 * choice.seats else None
    if not event and not choice.is_exact and best.card in BRISQUES and choice.other.share(lost) > 1 / 3:
        tail = _("After {other}, you lose {card} anyway {often}.")
        tail = choice.say(tail, card=the_card(best.card), often=choice.other.often(lost))
        head = joined(" ", (head, tail))
    weight = max(choice.fate(best.card), 0) if best.share(TAKES_TRICK) < 1 / 4 else 0
    lesson = _followed(choice, weight, "trump_attack", head, event, "force_trump", "dead_suit", "last_draws")
    yield lesson._replace(event=event or TRUMPED)


def _lead_changed(choice: Choice) -> Iterator[Lesson]:
    gain, is_sure = choice.gain(TAKES_TRICK), choice.plays_last or choice.is_exact
    event = weightiest(choice, in_later_tricks(choice)) if choice.view.to_draw <= 3 * choice.seats else None
    if not choice.shows(TAKES_TRICK):
        return
    if gain <= -2 * _CLEARLY:
        head = _("{other} wins this trick {often}, and you must then lead.")
        if is_sure:
            head = _("{other} wins this trick, so you must lead to the next.")
        head = choice.say(head, often=choice.other.often(TAKES_TRICK))
        if not event and choice.view.to_draw and choice.seats == 2:
            tail = _("Whoever replies can cash or capture a brisque safely, and {best} leaves that chance to you.")
            head = joined(" ", (head, choice.say(tail)))
        elif not event and not is_sure:
            return
        yield _followed(choice, 0 if choice.is_late else _REPLY_WORTH / 2, "the_lead", head, event, "last_draws")
    elif gain >= 2 * _CLEARLY and event and choice.view.to_draw <= choice.seats:
        head = _("{other} gives up the lead, which {best} gets you {often}.")
        if is_sure:
            head = _("{other} loses this trick, and leaves the lead to {opponent}.")
        head = choice.say(head, often=choice.best.often(TAKES_TRICK))
        yield _followed(choice, 0, "the_lead", head, event, "keep_masters")


def _master_kept_back(choice: Choice) -> Iterator[Lesson]:
    sight, card = choice.sight, choice.best.card
    is_winner = sight.is_master(card) and not sight.is_trump(card) and height(card) > height(choice.other.card)
    if is_winner and not sight.led and 0 < sight.to_draw <= 3 * choice.seats:
        head = _("{other} keeps {card} for the endgame, where {opponent} must trump when out of a suit.")
        own = [event for event in of_cards(choice) if event.subject in sight.hand and event.subject[-1] == card[-1]]
        if event := weightiest(choice, own):
            yield _followed(choice, 0, "cash_brisque", choice.say(head, card=the_card(card)), event, "dead_suit")


def _kept(choice: Choice, weight: float, theme: Theme, head: str, *principles: PrincipleCode) -> Lesson:
    """With what changes most in the later tricks, or else with what the card does if it is kept."""
    is_countable = choice.is_exact or choice.view.to_draw <= 3 * choice.seats
    if event := weightiest(choice, in_later_tricks(choice) if is_countable else [LAST_TRICK]):
        return _followed(choice, weight, theme, head, event, *principles)
    pays, card = Event("pays", choice.other.card), the_card(choice.other.card)
    if choice.is_exact or choice.best.share(pays) < 1 / 4:
        tail = choice.say(_("{best} keeps {card} for later."), card=card)
        return Lesson(weight, theme, joined(" ", (head, tail)), None, principles)
    tail = _("{best} keeps {card}, which later takes a brisque or the last trick {often}.")
    tail = choice.say(tail, card=card, often=choice.best.often(pays))
    return Lesson(weight, theme, joined(" ", (head, tail)), pays, principles)


def _followed(
    choice: Choice, weight: float, theme: Theme, head: str, event: Event | None, *principles: PrincipleCode
) -> Lesson:
    """A fact of the cards, then what comes of it."""
    theme = "last_trick" if event == LAST_TRICK and not choice.view.to_draw else theme
    return Lesson(weight, theme, joined(" ", (head, sequel(choice, event))) if event else head, event, principles)
