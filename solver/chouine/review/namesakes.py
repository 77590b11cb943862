"""Names so alike that they may be one player's, mistyped or shortened."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import combinations

from chouine.game.wording import Names, same_name, words_of_name
from chouine.text.deadline import check_time
from chouine.text.languages import _

_LEAST_LIKENESS = 0.75  # one wrong letter in four


def first_spellings(tables: Iterable[Names]) -> dict[str, str]:
    """By `same_name`."""
    spellings: dict[str, str] = {}
    for name in (name for table in tables for name in table):
        spellings.setdefault(same_name(name), name)
    return spellings


def near_misses(tables: Collection[Names], name: str | None = None) -> Iterator[str]:
    """A warning for each such pair, or for those with `name` in them. Two who sat at one table are two players."""
    spellings, met = first_spellings(tables), defaultdict[str, set[str]](set)
    for table in tables:
        for each in table:
            met[same_name(each)].update(map(same_name, table))
    pairs = combinations(spellings, 2) if name is None else ((same_name(name), other) for other in spellings)
    for one, other in pairs:
        check_time()
        if other not in met[one] and _are_alike(spellings[one], spellings[other]):
            warning = _("{first} and {second} are counted as two players. If they are one, write the name one way.")
            yield warning.format(first=spellings[one], second=spellings[other])


def _are_alike(one: str, other: str) -> bool:
    """Numbers are there to tell players apart."""
    if [sign for sign in one if sign.isdigit()] != [sign for sign in other if sign.isdigit()]:
        return False
    if SequenceMatcher(None, same_name(one), same_name(other)).ratio() >= _LEAST_LIKENESS:
        return True
    return _shortens(one, other) or _shortens(other, one)


def _shortens(short: str, long: str) -> bool:
    """As Anne does Anne Martin or Martin Anne, and J.-P. or JP do Jean-Pierre."""
    few, many = words_of_name(short), words_of_name(long)
    initials = "".join(word[0] for word in many)
    if not few or len(many) < 2:
        return False
    is_cut = len(few) <= len(many) and all(word.startswith(start) for start, word in zip(few, many, strict=False))
    return is_cut or set(few) <= set(many) or same_name(short) == initials
