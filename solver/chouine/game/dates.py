"""The day on which a deal was played, as its comments or those above it give it. A doubtful date is None."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from chouine.game.evening import Document, Evening, parts_of
from chouine.game.match import Match
from chouine.game.sheet import Sheet, numbered_comments
from chouine.text.deadline import check_time
from chouine.text.values import fold

_MONTHS = (
    "janvier|january|janv|jan",
    "f[ée]vrier|february|f[ée]vr?|feb",
    "mars|march|mar",
    "avril|april|avr|apr",
    "mai|may",
    "juin|june|jun",
    "juillet|july|juill?|jul",
    "ao[ûu]t|august|aug",
    "septembre|september|sept?",
    "octobre|october|oct",
    "novembre|november|nov",
    "d[ée]cembre|december|d[ée]c",
)
_WEEKDAY = "(?:(?:lun|mar|mercre|jeu|vendre|same)di|dimanche|(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_FULL_MONTH = rf"(?:{'|'.join('|'.join(names.split('|')[:2]) for names in _MONTHS)})"
_DAY = r"(?P<day>[0-9]{1,2})(?:er|st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_TIME = r"(?:(?:T|,?\s+(?:[àa]\s+|at\s+)?)[0-9]{1,2}(?:\s?h\s?(?:[0-9]{2})?|(?::[0-9]{2}){1,2}(?:\.[0-9]+)?Z?))?"
_FORMS = (
    rf"[0-9]{{1,2}}(?:-|\s(?:et|au|and|to)\s)[0-9]{{1,2}}\s{_FULL_MONTH}(?:\s{_YEAR})?",  # several days
    rf"{_YEAR}(?P<sign>[-/.])(?P<month>[0-9]{{1,2}})(?P=sign)(?P<day>[0-9]{{1,2}})",
    rf"{_DAY}(?P<sign>\s?[-/.]\s?|\s)(?P<month>[0-9]{{1,2}})(?P=sign){_YEAR}",
    rf"{_DAY}(?P<sign>[/.])(?P<month>0?[1-9]|1[0-2])(?P=sign)(?P<year>[0-9]{{2}})",
    rf"{_DAY}(?:\s+of\s+|[\s-]*){_MONTH}[,\s-]+{_YEAR}",
    rf"{_MONTH}\s+{_DAY},?\s+{_YEAR}",
    rf"{_DAY}\s+(?:of\s+)?{_FULL_MONTH}|{_FULL_MONTH}\s+[0-9]{{1,4}}(?:st|nd|rd|th)?",  # with no year, or no day
    rf"[0-3][0-9]/(?:0[1-9]|1[0-2])(?!/)|{_WEEKDAY}\s+[0-9]{{1,2}}(?:er|st|nd|rd|th)?(?![/.-][0-9])",
)
_PATTERNS = tuple(
    rf"(?<!\w)(?<![0-9][/.-])(?:(?:le|du|on|the|ce)\s+)?(?:{_WEEKDAY},?\s+(?:(?:le|the)\s+)?)?(?:{form}){_TIME}(?!\w)"
    for form in _FORMS
)
# Most lines are play, which this tells at once.
_MAY_HOLD_ONE = re.compile(rf"[0-9]{{4}}|[0-9][/.][0-9]|\b(?:{_FULL_MONTH}|{_WEEKDAY})\b", re.IGNORECASE)
_LABEL = re.compile(r"\W*date\s*[:=;\t]", re.IGNORECASE)
_OTHER_DAY = re.compile(
    r"\b(?:revanche d[eu]|depuis|jusqu|prochaine?|comme|saisie?|rematch of|since|until|next|typed)\b"
)
_LONGEST_LINE = 300


class WrittenDate(NamedTuple):
    start: int
    end: int
    day: date | None


def find_dates(line: str) -> list[WrittenDate]:
    """Each with its weekday and its hour. One that follows a word such as `depuis` is not that of a deal."""
    check_time()
    found: list[WrittenDate] = []
    for pattern in _PATTERNS if _MAY_HOLD_ONE.search(line := line[:_LONGEST_LINE]) else ():
        for match in re.finditer(pattern, line, re.IGNORECASE):
            if all(match.end() <= other.start or other.end <= match.start() for other in found):
                found.append(WrittenDate(match.start(), match.end(), _day(match.groupdict())))
    return sorted(it for it in found if not _OTHER_DAY.search(fold(line[: it.start + 3])))


def is_dated(line: str) -> bool:
    return bool(_LABEL.match(line) or find_dates(line))


def dated_sheets(document: Document) -> list[tuple[Sheet, date | None]]:
    """Each deal whose cards were noted, with the nearest date above it."""
    return [(sheet, day) for part in _dated_deals(document) for sheet, day in part if sheet]


def dates_of_parts(document: Document) -> list[date | None]:
    """For each deal or match of a document, the day on which it began."""
    return [part[0][1] for part in _dated_deals(document)]


def _dated_deals(document: Document) -> Iterator[list[tuple[Sheet | None, date | None]]]:
    day = _date_in(numbered_comments(document.comment)[None], None) if isinstance(document, Evening) else None
    for part in parts_of(document):
        comments = numbered_comments(part.comment)
        if isinstance(document, Sheet):  # alone in its file, a deal may have its date at the foot
            below = (line for lines in comments.values() for line in lines)
            day = _date_in([line for line in below if _LABEL.match(line) or _is_only_a_date(line)], None)
        day = _date_in(comments[None], day)
        deals: list[tuple[Sheet | None, date | None]] = []
        for number, deal in enumerate(part.deals if isinstance(part, Match) else (), start=1):
            day = _date_in(comments.get(number, []), day)
            day = _date_in(numbered_comments(deal.sheet.comment)[None], day) if deal.sheet else day
            deals.append((deal.sheet, day))
        yield deals or [(part if isinstance(part, Sheet) else None, day)]


def _date_in(lines: Sequence[str], above: date | None) -> date | None:
    """A line that is labelled `date` counts before any other, and then the last."""
    dated = [line for line in lines if _LABEL.match(line)] or [line for line in lines if find_dates(line)]
    if not dated:
        return above
    days = {found.day for found in find_dates(dated[-1])}
    return days.pop() if len(days) == 1 else None


def _is_only_a_date(line: str) -> bool:
    """Or a place and a date, as under a letter."""
    return any(
        re.fullmatch(r"(?:[^,]+,|jou\w+|played)?\W*", line[: it.start] + line[it.end :], re.IGNORECASE)
        for it in find_dates(line)
    )


def _day(parts: dict[str, str]) -> date | None:
    year, month, day = parts.get("year"), parts.get("month"), parts.get("day")
    if not (year and month and day):
        return None
    named = (number for number, names in enumerate(_MONTHS, start=1) if re.fullmatch(names, month, re.IGNORECASE))
    century = 0 if len(year) > 2 else 1900 if year >= "69" else 2000  # as POSIX reads two digits
    try:
        return date(century + int(year), next(named, None) or int(month), int(day))
    except ValueError:
        return None
