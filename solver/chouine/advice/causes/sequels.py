"""What comes of a turn in the later tricks, in a sentence that gives its figures."""

from chouine.advice.choice import Choice
from chouine.advice.events import LAST_TRICK, Event
from chouine.advice.words import the_announcement, the_card, the_opponent
from chouine.game.cards import EXCHANGE
from chouine.text.languages import _

_LEAST_SWING = 1.5  # points of margin
_FEW_EVENTS = 4
_LEAST_SURENESS = 2, 3  # standard errors, among a few events, and among dozens, where chance would pass the lower bar


def in_later_tricks(choice: Choice) -> list[Event]:
    """The last trick, and each card changing hands but those that the two turns put on the table."""
    now = choice.best.card, choice.other.card, *choice.view.trick
    return [event for event in of_cards(choice) if event.subject not in now]


def of_cards(choice: Choice) -> list[Event]:
    hand = choice.sight.hand
    changing = (each for each in choice.events if each.kind == ("loses_card" if each.subject in hand else "wins_card"))
    return [LAST_TRICK, *changing]


def of_announcements(choice: Choice) -> list[Event]:
    return [event for event in choice.events if event.kind in ("makes", "allows") and event.subject != EXCHANGE]


def weightiest(choice: Choice, events: list[Event]) -> Event | None:
    """The one that adds most to the gap, if it does so by more than chance."""
    for event in sorted(events, key=lambda event: -choice.swing(event)):
        if choice.swing(event) < _LEAST_SWING:
            break
        if choice.shows(event) and choice.sureness(event) >= _LEAST_SURENESS[len(events) > _FEW_EVENTS]:
            return event
    return None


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
