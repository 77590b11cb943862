"""The causes for which one turn is better than another. Each is a function from a Choice to the lessons that it has."""

from collections.abc import Iterator

from chouine.advice.causes import announcing, later, this_trick
from chouine.advice.choice import Choice, Lesson

_LEAST_WEIGHT = 0.8  # points of margin
_SECOND_SHARE = 0.6  # of the first lesson's weight, for another to be worth saying
_MOST = 0.75  # of the gap
_LESSER_SHARE = 0.35  # and if the first explains less than that


def lessons_of(choice: Choice) -> list[Lesson]:
    """At most two, the weightiest first. A cause that the cards show comes before a mere difference in play-outs."""
    found = [*announcing.lessons(choice), *this_trick.lessons(choice)]
    found += later.lessons(choice, found)
    found = sorted(_merged([each for each in found if each.weight > 0]), key=lambda each: -each.weight)
    weighty = [each for each in found if each.weight >= _LEAST_WEIGHT]
    slight = [] if choice.is_late else found[:1]  # late in a deal, what differs is counted, and no accident
    found = weighty or slight or [*later.bare_difference(choice), *found][:1]
    if not (found := found or list(later.bare_difference(choice, max(_LEAST_WEIGHT, choice.gap) / 2))):
        return list(announcing.not_announced_yet(choice))
    first = found[0]
    least = first.weight * (_LESSER_SHARE if first.weight < _MOST * choice.gap else _SECOND_SHARE)
    seconds = [each for each in found[1:] if each.weight >= least and _adds_to(each, first)]
    if first.theme != "announce":
        seconds[:0] = [each for each in seconds if each.theme == "announce"] or announcing.not_announced_yet(choice)
    return [first, *seconds[:1]]


def _merged(found: list[Lesson]) -> Iterator[Lesson]:
    """A lesson that says what the best turn does instead takes the weight of that too."""
    included = {each.includes for each in found}
    for lesson in (each for each in found if each.theme not in included):
        told = sum(each.weight for each in found if each.theme == lesson.includes)
        yield lesson._replace(weight=lesson.weight + told)


def _adds_to(lesson: Lesson, first: Lesson) -> bool:
    is_repeated = lesson.event and first.event and lesson.event[1:] == first.event[1:] != ("",)
    return lesson.theme != first.theme and lesson.event != first.event and not is_repeated
