"""The causes for which one turn is better than another. Each is a function from a Choice to the lessons that it has."""

from collections.abc import Iterator

from chouine.advice.causes import announcing, later, this_trick
from chouine.advice.causes.sequels import other_losses
from chouine.advice.choice import Choice, Lesson
from chouine.text.messages import joined

_LEAST_WEIGHT = 0.8  # points of margin
_SECOND_SHARE = 0.6  # of the first lesson's weight, for another to be worth saying
_MOST = 0.75  # of the gap: a lesson that explains less is told with the next cause
_ASIDE_SHARE = 0.35  # of the first lesson's weight, the least that this one has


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
    first, others = _completed(choice, found[0], [each for each in found[1:] if _adds_to(each, found[0])])
    seconds = [each for each in others if each.weight >= _SECOND_SHARE * first.weight]
    if first.theme != "announce":
        seconds[:0] = [each for each in seconds if each.theme == "announce"] or announcing.not_announced_yet(choice)
    return [first, *seconds[:1]]


def _merged(found: list[Lesson]) -> Iterator[Lesson]:
    """A lesson whose text gives a second cause takes its weight, and its place."""
    included = {each.includes for each in found}
    for lesson in (each for each in found if each.theme not in included):
        told = sum(each.weight for each in found if each.theme == lesson.includes)
        yield lesson._replace(weight=lesson.weight + told)


def _completed(choice: Choice, first: Lesson, others: list[Lesson]) -> tuple[Lesson, list[Lesson]]:
    """With a word on the largest loss that it leaves out, if it does not explain most of the gap. And what is left."""
    asides = [each for each in others if each.aside and set(each.cards).isdisjoint(first.cards)]
    if first.weight < _MOST * choice.gap:
        asides += list(other_losses(choice, first, asides))
    aside = max(asides, key=lambda each: each.weight, default=None)
    is_enough = aside and first.weight > max(_MOST * choice.gap, 2 * aside.weight)
    if not aside or is_enough or aside.weight < _ASIDE_SHARE * first.weight:
        return first, others
    text = joined(" ", (first.text, aside.aside))
    return first._replace(text=text), [each for each in others if each is not aside]


def _adds_to(lesson: Lesson, first: Lesson) -> bool:
    is_repeated = lesson.event and first.event and lesson.event[1:] == first.event[1:] != ("",)
    return lesson.theme != first.theme and lesson.event != first.event and not is_repeated
