"""What comes of a turn in the later tricks, in a sentence that gives its figures."""

from collections.abc import Iterator

from chouine.advice.choice import Choice, Lesson
from chouine.advice.events import LAST_TRICK, Event, with_smaller
from chouine.advice.words import the_announcement, the_card, the_cards, the_opponent
from chouine.game.cards import EXCHANGE
from chouine.text.languages import _

BARE_SHARE = 0.7  # a loss with no cause that the cards show gives way to a smaller one that has a cause
LEAST_SWING = 1.5  # points of margin
_FEW_EVENTS = 4
_AS_LIKELY = 0.55
_SURELY = 0.9
_LEAST_SURENESS = 2, 3  # standard errors, the more where chance would pass: among dozens of events, or early in a deal


def in_later_tricks(choice: Choice) -> list[Event]:
    """The last trick, each card but those that the two turns put on the table, and what an opponent announces."""
    now = choice.best.card, choice.other.card, *choice.view.trick
    allowed = (event for event in of_announcements(choice) if event.kind == "allows")
    return [*(event for event in of_cards(choice) if event.subject not in now), *allowed]


def of_cards(choice: Choice) -> list[Event]:
    hand = choice.sight.hand
    changing = (each for each in choice.events if each.kind == ("loses_card" if each.subject in hand else "wins_card"))
    return [LAST_TRICK, *changing]


def of_announcements(choice: Choice) -> list[Event]:
    return [event for event in choice.events if event.kind in ("makes", "allows") and event.subject != EXCHANGE]


def weightiest(choice: Choice, events: list[Event], least: float = LEAST_SWING) -> Event | None:
    """The one that adds most to the gap, if it does so by more than chance."""
    return next(_telling(choice, events, least), None)


def in_full(choice: Choice, event: Event) -> Event:
    """A mariage is named as the tierce or the quarteron that it mostly is."""
    if event.kind not in ("makes", "allows"):
        return event
    bigger = [
        each
        for each in of_announcements(choice)
        if each.kind == event.kind and event.subject in with_smaller(each.subject) and choice.shows(each)
        if choice.gain(each) / choice.gain(event) >= _AS_LIKELY
    ]
    return max(bigger, key=lambda each: len(with_smaller(each.subject)), default=event)


def other_losses(choice: Choice, first: Lesson, others: list[Lesson]) -> Iterator[Lesson]:
    """What no lesson speaks of, as asides."""
    if not choice.is_countable:
        return
    told = {each for lesson in (first, *others) for each in (*lesson.cards, lesson.event and lesson.event.subject)}
    events = (event for event in (*of_cards(choice), *of_announcements(choice)) if event.subject not in told)
    found = list(_telling(choice, list(events)))
    if announced := next((event for event in found if event.kind in ("makes", "allows")), None):
        text = (
            _("{other} also helps {opponent} to make {what}.")
            if announced.kind == "allows"
            else _("{other} also gives up a chance of {what}.")
        )
        text = choice.say(text, what=the_announcement(in_full(choice, announced).subject))
        yield Lesson(BARE_SHARE * choice.swing(announced), "chances", text, aside=text)
    if lost := [event for event in found if event.kind not in ("makes", "allows")][:2]:
        lost = [event for event in lost if 2 * choice.swing(event) >= choice.swing(lost[0])]
        cards = [event.subject for event in lost if event != LAST_TRICK]
        what = the_cards(cards) if cards else _("the last trick")
        if cards and LAST_TRICK in lost:
            what = _("{one} and {two}").format(one=what, two=_("the last trick"))
        is_sure = all(abs(choice.gain(event)) > _SURELY for event in lost)
        text = _("{other} also costs you {what}.") if is_sure else _("{other} can also cost you {what}.")
        text = choice.say(text, what=what)
        yield Lesson(BARE_SHARE * sum(map(choice.swing, lost)), "chances", text, aside=text)


def _telling(choice: Choice, events: list[Event], least: float = LEAST_SWING) -> Iterator[Event]:
    is_doubtful = len(events) > _FEW_EVENTS or not choice.is_countable
    for event in sorted(events, key=lambda event: -choice.swing(event)):
        if choice.swing(event) < least:
            break
        if choice.shows(event) and choice.sureness(event) >= _LEAST_SURENESS[is_doubtful]:
            yield event


def sequel(choice: Choice, event: Event) -> str:
    """What the best turn brings about, or what the other one lets happen."""
    if choice.gain(event) > 0:
        exact, text = _("After {best}, {outcome}."), _("After {best}, {outcome} {often}; after {other}, {seldom}.")
        often, seldom = choice.best.often(event), choice.other.often(event)
    else:
        exact, text = _("After {other}, {outcome}."), _("After {other}, {outcome} {often}; after {best}, {seldom}.")
        often, seldom = choice.other.often(event), choice.best.often(event)
    return choice.say(exact if choice.is_exact else text, outcome=outcome_of(choice, event), often=often, seldom=seldom)


def outcome_of(choice: Choice, event: Event) -> str:
    opponent = the_opponent(choice.seats)
    if event.kind in ("makes", "allows"):
        text = _("you make {what}") if event.kind == "makes" else _("{opponent} makes {what}")
        return text.format(what=the_announcement(event.subject), opponent=opponent)
    if event == LAST_TRICK:
        return _("you win the last trick")
    if event.kind == "loses_card":
        is_ruffed = choice.is_exact and choice.other.share(Event("ruffed", event.subject))
        text = _("{opponent} trumps {card}") if is_ruffed else _("{opponent} captures {card}")
    else:
        text = _("you trump {card}") if event.kind == "ruffs" else _("you capture {card}")
    return text.format(card=the_card(event.subject), opponent=opponent)
