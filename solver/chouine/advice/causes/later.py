"""Causes that tell in later tricks: the card that a turn keeps, the trump that it draws, and who is left on lead."""

from collections.abc import Iterator

from chouine.advice.causes.sequels import (
    LEAST_SWING,
    in_full,
    in_later_tricks,
    of_announcements,
    of_cards,
    outcome_of,
    sequel,
    weightiest,
)
from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import LAST_TRICK, TAKES_TRICK, TRUMPED, Event
from chouine.advice.words import the_announcement, the_card, the_cards, the_suit
from chouine.game.cards import CHOUINE, EXCHANGE, SUITLESS, Cards, rank_of, suit_of
from chouine.game.rules import BRISQUES, card_points
from chouine.game.wording import spell_card
from chouine.principles.sight import height
from chouine.search.result import PrincipleCode, Theme
from chouine.text.languages import _
from chouine.text.messages import joined

_CLEARLY = 0.15  # a gap between two frequencies
_MOSTLY = 0.7
_SEQUEL_SHARE = 0.3  # of the gap, for one card or the last trick to stand for all the later tricks
_BARE_SHARE = 0.45  # a loss with no cause that the cards show gives way to a smaller one that has a cause
_TOLD_SHARE = 0.7  # of what its sequel weighs, the least that a broad cause does
_TRUMP_WORTH = 9  # points, on average, of a trump kept for later
_ACE_WORTH = 4  # of an ace kept, early in a deal
_REPLY_WORTH = 2  # and of replying to the next trick rather than leading
_MOST_DECIDING = 3  # cards, of the six that the last hidden one may be
_SUIT_EMPTIED_FROM = 5  # draws before the endgame


def lessons(choice: Choice, known: list[Lesson]) -> list[Lesson]:
    """A cause that bears on a few cards weighs what they do. All else in the later tricks goes to a broad one."""
    if not choice.best.card or not choice.other.card or choice.best.card == choice.other.card:
        return []
    narrow = _catcher_spent, _guard_thrown, _suit_not_emptied, _honour_let_through
    cashed = BRISQUES if any(lesson.theme == "safe_lead" and lesson.weight > 0 for lesson in known) else frozenset()
    found = [lesson for cause in narrow for lesson in cause(choice)]
    found = [each for each in found if each.theme != "safe_lead" or not each.event or each.event.subject not in cashed]
    explained = {card for lesson in (*known, *found) if lesson.weight > 0 for card in lesson.cards}
    # The first that applies. A turn-up with no points is worth less than a trump forced out.
    trumps = (_turn_up_missed, _trump_not_forced)[:: 1 if card_points([choice.view.turn_up or "?"]) else -1]
    broad = [_lone_card_missed, _trump_spent, _hidden_card_missed, _trumps_not_drawn, *trumps]
    broad += [_master_spent, _lead_changed, _master_kept_back]
    if lesson := next((lesson for cause in broad for lesson in cause(choice)), None):
        # If its sequel is a card that a narrow cause explains, that cause is the plainer.
        told = [
            each.weight for each in found if each.weight > 0 and lesson.event and lesson.event.subject in each.cards
        ]
        hopes = sum(each.weight for each in known if each.theme == "keep_mariage" and each.weight >= LEAST_SWING)
        if hopes and lesson.theme == "trump_attack" and not choice.is_countable:
            told.append(choice.gap - hopes)  # a mariage given up is counted, and a trump drawn only estimated
        return [*found, lesson._replace(weight=min([_broad_weight(choice, lesson, explained), *told]))]
    bare = [each for each in bare_difference(choice) if choice.is_countable and each.cards[0] not in explained]
    return [*found, *(each._replace(weight=_BARE_SHARE * each.weight) for each in bare)]


def _broad_weight(choice: Choice, lesson: Lesson, explained: set[str]) -> float:
    """What no narrow cause explains. Early on the play-outs give that roughly, so its usual worth counts too."""
    rest = choice.fates(card for card in choice.at_stake if card not in explained) + choice.swing(LAST_TRICK)
    allowed = (each for each in of_announcements(choice) if each.kind == "allows" and each.subject != CHOUINE)
    rest += choice.unseen_gap + sum(map(choice.swing, allowed))
    if not choice.is_countable:
        return (lesson.weight + rest) / 2
    event = lesson.event
    if choice.view.to_draw == choice.seats and lesson.theme != "trump_control" and (not event or event.kind == "makes"):
        drawn = sum(choice.swing(each) for each in of_announcements(choice) if each.kind == "makes")
        # What the last card drawn lets the mover announce. A card that decides the deal may do so by a point or two.
        rest = max(max(rest, 0) + drawn, 0 if event else lesson.weight)
    if event and event.kind in ("wins_card", "loses_card", "last_trick", "allows") and event.subject not in explained:
        rest = max(rest, _TOLD_SHARE * choice.swing(event))
    return rest if choice.is_late else (lesson.weight + 2 * rest) / 3


def bare_difference(choice: Choice, least: float = LEAST_SWING) -> Iterator[Lesson]:
    """The announcements that the two cards give up are weighed against each other elsewhere."""
    own = choice.needing(choice.other.card) if choice.needing(choice.best.card) else []
    announced = (each for each in of_announcements(choice) if each.kind == "allows" or each.subject not in own)
    if event := weightiest(choice, [*of_cards(choice), *announced], least):
        weight, event = choice.swing(event), in_full(choice, event)
        if choice.is_exact and choice.gain(event) < 0:
            text = _("After {other}, {outcome}, which {best} prevents.")
        elif choice.is_exact:
            text = _("{other} gives up what {best} gets: {outcome}.")
        elif event.kind == "allows":
            text = _("{other} gives {opponent} a better chance of {what} than {best} does.")
        else:
            text = _("{other} is likelier than {best} to cost you {what}.")
        text = choice.say(text, outcome=outcome_of(choice, event), what=_stake(event))
        yield Lesson(weight, _theme_of(event), text, event, cards=(event.subject,))


def _stake(event: Event) -> str:
    if event.kind in ("makes", "allows"):
        return the_announcement(event.subject)
    return _("the last trick") if event == LAST_TRICK else the_card(event.subject)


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
        head = choice.say(_("{other} spends the ace too soon."))
        # The ace kept is at risk, which is also the price of whatever else it is kept for.
        weight = choice.fate(ten) + min(choice.fate(card), 0) / 2
        lesson = _followed(choice, weight, "keep_master", head, event, "keep_masters", "last_draws")
        yield lesson._replace(cards=(ten,))


def _guard_thrown(choice: Choice) -> Iterator[Lesson]:
    """In the endgame one must follow suit, so a ten with no card beside it falls to the ace."""
    card, suit = choice.other.card, suit_of(choice.other.card)
    event, held = Event("loses_card", "10" + suit), [each for each in choice.sight.hand if suit_of(each) == suit]
    is_bared = held == [event.subject, card] and "A" + suit in choice.sight.out and choice.best.card not in held
    if is_bared and choice.is_countable and choice.gain(event) < 0 and choice.shows(event):
        text = choice.say(_("{other} leaves your ten alone in its suit, with the ace still out."))
        lesson = _about(choice, (event.subject,), "save_brisque", text, event)
        yield lesson._replace(weight=max(lesson.weight, choice.net(event.subject) / 2))


def _suit_not_emptied(choice: Choice) -> Iterator[Lesson]:
    sight, suit = choice.sight, suit_of(choice.best.card)
    held, draws = sum(suit_of(card) == suit for card in sight.hand), sight.to_draw // choice.seats
    if held > min(draws, 2) or draws > _SUIT_EMPTIED_FROM or suit_of(choice.other.card) == suit:
        return
    if sight.is_trump(choice.best.card) or not any(map(sight.is_trump, sight.hand)):
        return
    if sight.is_trump(choice.other.card):
        return  # the trump spent is the cause of whatever is not trumped later
    targets = [Event("wins_card", card) for card in sight.out_above(choice.best.card) if card in BRISQUES]
    targets = [event for event in targets if choice.gain(event) > 0 and choice.shows(event)]
    if event := max(targets, key=choice.gain, default=None):
        ruff, cards = Event("ruffs", event.subject), tuple(each.subject for each in targets)
        if choice.gain(ruff) >= _MOSTLY * choice.gain(event) and choice.shows(ruff):
            event = ruff
        elif held > 1 or not choice.is_countable:
            return
        text = _("{other} leaves you with {card}. Emptying that suit would let you trump {prize}.")
        if held > 1:
            text = _("{other} leaves you two cards in {suit}. Emptying that suit would let you trump {prize}.")
        text = choice.say(text, card=the_card(choice.best.card), suit=the_suit(suit), prize=the_card(event.subject))
        yield _about(choice, cards, "capture_brisque", text, event)


def _honour_let_through(choice: Choice) -> Iterator[Lesson]:
    """A lead that hands a trick to a card of its suit, which would otherwise have fallen to the mover."""
    sight, card = choice.sight, choice.other.card
    if sight.led or sight.is_trump(card) or choice.is_exact or choice.other.share(TAKES_TRICK) > _MOSTLY:
        return
    above = [Event("wins_card", each) for each in sight.out_above(card)]
    risked = [len(BRISQUES.intersection(sight.out_above(each))) for each in (choice.best.card, card)]
    event = weightiest(choice, above)
    if risked == [1, 2] and not sight.is_trump(choice.best.card) and (not event or event.subject in BRISQUES):
        # One brisque of each suit may cancel out, so neither is blamed alone.
        text = choice.say(_("{other} leads into two brisques, the ace and the ten. {best} leads into only one."))
        event = max((each for each in above if each.subject in BRISQUES), key=choice.swing)
        yield _about(choice, choice.in_suit(card), "safe_lead", text, event)
    elif event and choice.other.share(Event("beaten_by", event.subject)) >= _CLEARLY:
        head = _("{other} lets {opponent} win the trick with {card}, which you could catch later.")
        if event.subject in BRISQUES:
            head = _("{other} lets {opponent} cash {card}, which you could catch later.")
        cards = choice.in_suit(card) if event.subject in BRISQUES else (*(each.subject for each in above), card)
        yield _about(choice, cards, "safe_lead", choice.say(head, card=the_card(event.subject)), event)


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
        head = _("{other} loses the trick and the last hidden card.")
        if choice.other.share(TAKES_TRICK):
            head = _("{other} risks losing the trick and the last hidden card.")
        event, cards = weightiest(choice, hoped), _deciding_draws(choice)
        if event and (not cards or abs(choice.gain(event)) > 1 / 2):
            yield _followed(choice, choice.swing(event), _theme_of(event), choice.say(head), event)
        elif cards:
            tail = _("If that card is {cards}, {best} wins you the deal.")
            text = joined(" ", (choice.say(head), choice.say(tail, cards=the_cards(cards, any_one=True))))
            yield Lesson(_TRUMP_WORTH, "the_lead", text)


def _deciding_draws(choice: Choice) -> list[str]:
    """The hidden cards with which only the best turn wins, if they are few and make up most of the gap."""
    pairs = choice.pairs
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
    lower = [card for card in choice.searched.sound if sight.is_trump(card) and height(card) < height(other.card)]
    if lower and sight.led and not sight.is_trump(best.card) and not other.declared:
        head = choice.say(_("{other} is too high a trump: {card} would do."), card=spell_card(lower[0]))
        if event := weightiest(choice, [Event("wins_card", card) for card in sight.out_in(choice.view.trump)]):
            yield _followed(choice, _TRUMP_WORTH, "trump_control", head, event, "keep_trumps")
        else:
            yield _kept(choice, _TRUMP_WORTH, "trump_control", head, "keep_trumps")
        return
    if sight.is_trump(best.card):
        head = _("{other} spends a higher trump than you need.")
    elif choice.plays_last and sight.takes(best.card):
        head = _("{other} trumps a trick that {best} wins anyway.")
    elif other.declared and not best.declared and best.share(Event("makes", other.declared)) > 1 / 2:
        head = _("{other} spends a trump to announce early.")
    elif not sight.led:
        head = _("{other} spends a trump on the lead.")
    elif not sight.takes(other.card):
        head = _("{other} throws a trump away.")
    elif card_points(choice.view.trick):
        head = _("{other} spends a trump to take {points} points.")
    else:
        head = _("{other} spends a trump on a worthless card.")
    head = choice.say(head, points=card_points(choice.view.trick))
    weight = _TRUMP_WORTH
    hope = weightiest(choice, [Event("makes", name) for name in choice.needing(other.card) if name not in SUITLESS])
    if hope and choice.swing(hope) >= max(map(choice.swing, in_later_tricks(choice))):
        yield _followed(choice, weight, "trump_control", head, hope, "keep_trumps")
        return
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
    if choice.is_countable and not choice.is_exact and choice.best.share(Event("pays", card)) < 2 * _CLEARLY:
        return  # kept, it would do little
    weight = 0
    if rank_of(card) == "A" and sight.led and sight.takes(card) and not card_points(choice.view.trick):
        head = _("{other} spends an ace on a worthless card.")
        weight = 0 if choice.is_countable else _ACE_WORTH
    elif sight.to_draw > 3 * choice.seats:
        return
    elif (
        sight.to_draw and choice.gain(TAKES_TRICK) <= -2 * _CLEARLY and choice.net(*choice.in_suit(card) or [card]) <= 0
    ):
        return  # nothing is lost in its suit: the fault is to take the lead
    elif sight.out_in(suit):
        head = _("{other} spends the best card left in {suit}.")
    elif sight.out_in(suit_of(choice.best.card)):
        head = _("{other} spends a master, as nobody else has {suit}.")
    else:
        return
    yield _kept(choice, weight, "keep_master", choice.say(head, suit=the_suit(suit)), "keep_masters", "last_draws")


def _turn_up_missed(choice: Choice) -> Iterator[Lesson]:
    event = Event("turn_up", choice.view.turn_up or "")
    if (
        choice.best.share(event) - choice.other.share(event) < 2 * _CLEARLY
        or choice.gain(event) <= 0
        or choice.best.turn[0] == EXCHANGE
    ):
        return
    if choice.seats == 2 and (choice.plays_last or choice.is_exact):
        head = _("{other} wins this trick, and loses the turn-up.")
    elif choice.seats == 2:
        head = _("{other} risks winning this trick, whose loser draws the turn-up. {best} gets you that trump {often}.")
    elif choice.is_exact:
        head = _("{other} does not get you the turn-up.")
    else:
        head = _("{other} lets the turn-up go. {best} gets you that trump {often}.")
    head = choice.say(head, often=choice.best.often(event))
    made = [each for each in of_announcements(choice) if event.subject in choice.cards_of(each.subject)]
    weight = sum(map(choice.swing, made))
    lesson = _followed(
        choice, weight, "turn_up", head, weightiest(choice, in_later_tricks(choice) + made), "last_draws"
    )
    is_sure = choice.is_exact or (choice.seats == 2 and choice.plays_last)
    yield lesson if is_sure else lesson._replace(text=head)


def _trumps_not_drawn(choice: Choice) -> Iterator[Lesson]:
    sight = choice.sight
    is_trump_lead = not sight.led and sight.is_trump(choice.best.card) and not sight.is_trump(choice.other.card)
    if is_trump_lead and not sight.to_draw and sight.out_in(choice.view.trump):
        head = choice.say(_("{other} does not draw trumps, as {best} does."))
        event = weightiest(choice, in_later_tricks(choice))
        yield _followed(choice, 0, "trump_attack", head, event, "draw_trumps", "take_lone_card")


def _trump_not_forced(choice: Choice) -> Iterator[Lesson]:
    best = choice.best
    is_stronger = not choice.is_countable and best.card not in BRISQUES and choice.gain(TAKES_TRICK) > 0
    is_stronger = is_stronger and choice.shows(TAKES_TRICK) and not choice.sight.led
    if choice.gain(TRUMPED) <= 0 or not choice.shows(TRUMPED):
        return
    if not is_stronger and (choice.gain(TRUMPED) < _CLEARLY or best.share(TRUMPED) < 1 / 4):
        return
    if any(card in shown for shown in choice.view.shown for card in choice.sight.out_above(best.card)):
        return  # no trump is needed to take it
    head = _("{other} lets {opponent} save trumps for the endgame. {best} forces one out {often}.")
    is_bait = best.card in BRISQUES and choice.other.card not in BRISQUES and choice.sight.is_master(best.card)
    if is_bait and best.share(TAKES_TRICK) >= 1 / 3:
        head = _("{other} is less likely to draw a trump. {best} wins its points {winning}, or else forces one out.")
    if is_stronger:
        head = _("{other} is too easily beaten. {best} wins the trick {winning}, and may draw a trump.")
    if choice.is_exact:
        head = _("{other} does not make {opponent} spend a trump, as {best} does.")
    head = choice.say(head, often=best.often(TRUMPED), winning=best.often(TAKES_TRICK))
    event = weightiest(choice, in_later_tricks(choice)) if choice.view.to_draw <= 3 * choice.seats else None
    event = event if event and choice.swing(event) >= _SEQUEL_SHARE * choice.gap else None
    weight = _TRUMP_WORTH * choice.gain(TRUMPED) + max(choice.fate(best.card), 0)
    lesson = _followed(choice, weight, "trump_attack", head, event, "force_trump", "dead_suit", "last_draws")
    yield lesson._replace(text=lesson.text if choice.is_exact else head, event=event or TRUMPED, cards=(best.card,))


def _lead_changed(choice: Choice) -> Iterator[Lesson]:
    gain, is_sure = choice.gain(TAKES_TRICK), choice.plays_last or choice.is_exact
    if not choice.shows(TAKES_TRICK):
        return
    event = weightiest(choice, in_later_tricks(choice)) if choice.is_countable else None
    if gain <= -2 * _CLEARLY:
        head = _("{other} risks winning this trick and having to lead.")
        if is_sure:
            head = _("{other} wins this trick, so you must lead.")
        head = choice.say(head)
        if not event and choice.view.to_draw and choice.seats == 2:
            tail = _("{best} lets you reply, and cash brisques safely.")
            head = joined(" ", (head, choice.say(tail)))
        elif not event and not is_sure:
            return
        yield _followed(choice, _REPLY_WORTH, "the_lead", head, event, "last_draws")
    elif gain >= 2 * _CLEARLY and event and choice.is_late:
        head = _("{other} risks giving up the lead.")
        if is_sure:
            head = _("{other} leaves the lead to {opponent}.")
        head = choice.say(head)
        yield _followed(choice, 0, "the_lead", head, event, "keep_masters")


def _master_kept_back(choice: Choice) -> Iterator[Lesson]:
    sight, card = choice.sight, choice.best.card
    is_winner = sight.is_master(card) and not sight.is_trump(card) and height(card) > height(choice.other.card)
    if is_winner and not sight.led and 0 < sight.to_draw <= 3 * choice.seats:
        head = _("{other} keeps {card} for the endgame, where {opponent} must trump when out of a suit.")
        own = [event for event in of_cards(choice) if event.subject in sight.hand and event.subject[-1] == card[-1]]
        if event := weightiest(choice, own):
            yield Lesson(0, "cash_brisque", choice.say(head, card=the_card(card)), event, ("dead_suit",))


def _kept(choice: Choice, weight: float, theme: Theme, head: str, *principles: PrincipleCode) -> Lesson:
    """With what changes most in the later tricks, or else with what the card does if it is kept."""
    event = weightiest(choice, in_later_tricks(choice) if choice.is_countable else [LAST_TRICK])
    later = sum(choice.swing(each) for each in in_later_tricks(choice))
    if event and (choice.is_late or choice.swing(event) >= _SEQUEL_SHARE * later):
        return _followed(choice, weight, theme, head, event, *principles)
    pays, card = Event("pays", choice.other.card), the_card(choice.other.card)
    if choice.is_exact or choice.best.share(pays) < 1 / 4:
        tail = _("{best} keeps {card} for later.")
        won = (Event("wins_card", each.subject) for each in in_later_tricks(choice) if each.subject in BRISQUES)
        if sum(choice.best.share(each) - choice.other.share(each) for each in won) >= _CLEARLY:
            tail = _("{best} keeps {card}, and wins more brisques later.")
        elif choice.seats == 2 and choice.plays_last and choice.gain(TAKES_TRICK) < 0:
            tail = _("{best} keeps {card}, and makes {opponent} lead again.")
        tail = choice.say(tail, card=card)
        return Lesson(weight, theme, joined(" ", (head, tail)), None, principles)
    tail = _("Later, {card} would take a brisque or the last trick {often}.")
    tail = choice.say(tail, card=spell_card(choice.other.card), often=choice.best.often(pays))
    return Lesson(weight, theme, joined(" ", (head, tail)), pays, principles)


def _about(choice: Choice, cards: Cards, theme: Theme, text: str, event: Event) -> Lesson:
    """A cause within one suit, net of what the best turn loses instead in its own."""
    rival = choice.in_suit(choice.best.card)
    weight = choice.net(*cards) + (0 if cards[0] in rival else min(choice.fates(rival), 0))
    return Lesson(weight, theme, text, event, cards=cards)


def _followed(
    choice: Choice, weight: float, theme: Theme, head: str, event: Event | None, *principles: PrincipleCode
) -> Lesson:
    """A fact of the cards, then what comes of it."""
    event = event and in_full(choice, event)
    theme = "last_trick" if event == LAST_TRICK and not choice.view.to_draw else theme
    return Lesson(weight, theme, joined(" ", (head, sequel(choice, event))) if event else head, event, principles)
