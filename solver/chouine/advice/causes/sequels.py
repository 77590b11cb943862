"""What comes of a turn in the later tricks, in a sentence with one figure at most."""

from chouine.advice.choice import Choice
from chouine.advice.events import LAST_TRICK, Event, with_smaller
from chouine.advice.words import how_often, the_announcement, the_card, the_opponent
from chouine.game.cards import EXCHANGE
from chouine.text.languages import _

LEAST_SWING = 1.5  # points of margin
_FEW_EVENTS = 4
_AS_LIKELY = 0.55
_FAR_LESS = 1 / 3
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
    is_doubtful = len(events) > _FEW_EVENTS or not choice.is_countable
    for event in sorted(events, key=lambda event: -choice.swing(event)):
        if choice.swing(event) < least:
            break
        if choice.shows(event) and choice.sureness(event) >= _LEAST_SURENESS[is_doubtful]:
            return event
    return None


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


def sequel(choice: Choice, event: Event) -> str:
    """What the best turn brings about, or what the other one lets happen."""
    if choice.gain(event) > 0:
        exact, text = _("After {best}, {outcome}."), _("After {best}, {outcome} {often}.")
    else:
        exact, text = _("After {other}, {outcome}."), _("After {other}, {outcome} {often}.")
    seldom, often = sorted(side.share(event) for side in (choice.best, choice.other))
    # One frequency alone would mislead, if the event is common after both turns.
    words = how_often(often) if seldom <= _FAR_LESS * often else _("more often")
    return choice.say(exact if choice.is_exact else text, outcome=outcome_of(choice, event), often=words)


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
