"""The causes for which one turn is better than another. Each is a function from a Choice to the lessons that it has."""

from chouine.advice.causes import announcing, later, this_trick
from chouine.advice.choice import Choice, Lesson

_LEAST_WEIGHT = 0.8  # points of margin
_SECOND_SHARE = 0.6  # of the first lesson's weight, for another to be worth saying


def lessons_of(choice: Choice) -> list[Lesson]:
    """At most two, the weightiest first. A cause that the cards show comes before a mere difference in play-outs."""
    found = [*announcing.lessons(choice), *this_trick.lessons(choice), *later.lessons(choice)]
    found = sorted((each for each in found if each.weight > 0), key=lambda each: -each.weight)
    weighty = [each for each in found if each.weight >= _LEAST_WEIGHT]
    slight = [] if choice.is_late else found[:1]  # late in a deal, what differs is counted, and no accident
    if not (found := weighty or slight or list(later.bare_difference(choice)) or found[:1]):
        return list(announcing.not_announced_yet(choice))
    first = found[0]
    seconds = [each for each in found[1:] if _adds_to(each, first)]
    if first.theme != "announce":
        seconds[:0] = [each for each in seconds if each.theme == "announce"] or announcing.not_announced_yet(choice)
    return [first, *seconds[:1]]


def _adds_to(lesson: Lesson, first: Lesson) -> bool:
    is_repeated = lesson.event and first.event and lesson.event[1:] == first.event[1:] != ("",)
    is_new = lesson.theme != first.theme and lesson.event != first.event and not is_repeated
    return is_new and lesson.weight >= _SECOND_SHARE * first.weight
