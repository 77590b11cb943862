"""Parts the statements that share a line, and the dates and remarks that stand beside them."""

import re
from dataclasses import replace
from functools import lru_cache

from chouine.formats.notation.card_lists import cards_mentioned, count_cards
from chouine.formats.notation.grammar import plain_words, words_of
from chouine.formats.notation.name_lists import is_a_name
from chouine.formats.notation.names import names_or_none
from chouine.formats.notation.remarks import BRACKETED, mentions_rules
from chouine.formats.notation.statements import Line, is_a_result, lengths_in, read_statement
from chouine.game.dates import find_dates

# Spreadsheets pad a row with empty cells, and people underline and frame their headings.
FRAME = " \t\xa0;,=*_~-–—•"
_CLAUSE_BREAK = re.compile(r"([,;(]\s*|\.\s+|\s(?:[-–—]|et|and)\s+)")
_IN_A_CLAUSE = (
    "dealer",
    "leader",
    "turn_up",
    "trump",
    "hands",
    "rules",
    "versus",
    "players",
    "winner",
    "score",
    "seat",
)
_LONGEST_LENGTH = 60  # of the words that give the length of a match
_GAP = re.compile(r"[(\[]\s*\0\s*[)\]]|(?<=[(\[])\s*\0[\s,]*|[\s,]*\0(?=\s*[)\]])")  # that a date leaves in brackets
_DATE_LABEL = re.compile(r"\bdate\s*[:=;\t]\s*$", re.IGNORECASE)
_IS_ME = re.compile(r"(?<=\w)\s*(?:=|\s[-–—])\s*(moi|me)(?=\s*(?:,|$))")
_SCORE = re.compile(r"[0-9]{2,3}(?:\s?(?:[-–/]|à|to)\s?[0-9]{2,3})+")
_SCORES = re.compile(rf"{_SCORE.pattern}(?:\s?[,;]\s*{_SCORE.pattern})+")
_BEFORE_A_NAME = re.compile(r".*(?:[,:;=/&\t)]|\s(?:et|and|contre|vs?\.?|against|-)\s|^(?:main|hand)\s)", re.IGNORECASE)
_NOTES_ON_A_NAME = {
    "writer": "<it_is>? <me>",
    "dealer": "<the>? <dealer> | <deals>",
    "leader": "<whoever>? <begins>",
    "rival": "<the>? <opponent>",
}
_READ_WITH_BRACKETS = ("text", "deal", "note", "score", "winner", "loser", "points")


def statements_in(number: int, body: str, names: str) -> list[Line]:
    """A date may stand beside any statement, and is kept as a note. `names` are those that hold brackets."""
    if not (dates := find_dates(body)):
        return _with_remarks(number, body, names)
    start, end = len(_DATE_LABEL.sub("", body[: dates[0].start])), dates[-1].end
    parts = _GAP.sub("", f"{body[:start]}\0{body[end:]}").split("\0")
    rest = ", ".join(filter(None, (part.strip(f"{FRAME}:.") for part in parts)))
    lines = _with_remarks(number, rest, names) if words_of(rest).words else []
    if any(line.key == "text" and cards_mentioned(line.value) for line in lines):
        return _with_remarks(number, body, names)
    if all(line.key == "note" or (line.key == "text" and not is_a_result(line)) for line in lines):
        return [Line(number, "note" if lines and lines[0].key == "note" else "title", rest, source=body)]
    return [*lines, Line(number, "note", source=body[start:end])]


def _with_remarks(number: int, body: str, names: str) -> list[Line]:
    """Brackets after a name may tell who writes or deals: `Anne (moi), Bruno (donneur)`."""
    asides: list[Line] = []
    body = _IS_ME.sub(r" (\1)", body) if ":" in body and "," in body else body

    def take(found: re.Match[str]) -> str:
        inside, before = found[0][1:-1].strip(), _BEFORE_A_NAME.sub("", body[: found.start()]).strip()
        line = words_of(inside)
        if role := next((role for role, template in _NOTES_ON_A_NAME.items() if line.fullmatch(template)), None):
            asides.append(Line(number, role, before, source=f"{before} {found[0]}"))
        elif words_of(before).fullmatch("<me>") and is_a_name(inside):  # `moi (Anne)`
            asides.append(Line(number, "writer", inside, source=f"{before} {found[0]}"))
        elif found[0] in names or _is_of_the_statement(number, inside, before):
            return found[0]
        else:
            asides.append(Line(number, "remark", inside, source=inside))
        return ""

    if '"' in body or (bare := " ".join(BRACKETED.sub(take, body).split(" ")).strip(FRAME)) == body or not asides:
        return _statements(number, body)
    for name in (aside.value for aside in asides if aside.source.endswith(f"({aside.value})")):
        bare = re.sub(r"(?i)\b(?:moi|me)\b", name.replace("\\", ""), bare)
    lines = _statements(number, re.sub(r" +(?=[ ,.])", "", bare)) if words_of(bare).words else []
    given = [name for line in lines for name in names_or_none(line) or () if name]
    if all(line.key in _READ_WITH_BRACKETS for line in lines) or len(set(map(plain_words, given))) < len(given):
        return _statements(number, body)  # `Jean (père), Jean (fils)`
    rivals = [aside.value for aside in asides if aside.key == "rival"]
    others = [name for name in given if name not in rivals]
    writer = [Line(number, "writer", others[0], source=body)] if rivals and len(others) == 1 else []
    return [*lines, *writer, *(aside for aside in asides if aside.key != "rival")]


def _is_of_the_statement(number: int, inside: str, before: str) -> bool:
    if count_cards(inside) or mentions_rules(inside) or words_of(inside).fullmatch("<in>? <plain_suit>"):
        return True
    is_a_count = words_of(before).fullmatch("<how_many>") or (
        inside.isdecimal() and words_of(before).search("<players>")
    )
    return bool(is_a_count) or _starts_a_statement(inside, Line(number, "text"))


def _statements(number: int, body: str) -> list[Line]:
    """`Anne contre Bruno, Bruno donne` holds two, and so does `Partie 2 : contre Chloé`."""
    whole = read_statement(number, body)
    if whole.key in ("text", "score") and _SCORES.fullmatch(whole.value):
        return [Line(number, "score", found[0], source=found[0]) for found in _SCORE.finditer(whole.value)]
    if whole.key == "deal" and whole.value not in ("", body):
        rest = _statements(number, whole.value.strip("()")) if whole.value.strip("()") else []
        return [replace(whole, value=""), *rest] if any(line.key in _IN_A_CLAUSE for line in rest) else [whole]
    first, *others = _CLAUSE_BREAK.split(body)
    if (
        whole.key == "rules"
        or '"' in body
        or (
            whole.key == "text"
            and cards_mentioned(first) > 0
            and read_statement(number, first.strip(FRAME)).key == "text"
        )
    ):
        return [whole]
    clauses = [first]
    for between, clause in zip(others[::2], others[1::2], strict=True):
        if _starts_a_statement(bare := clause.rstrip(")."), whole):
            clauses.append(bare if clause.endswith(")") else clause)
        else:
            clauses[-1] += between + clause
    lines = [read_statement(number, bare) for it in clauses if (bare := it.strip(FRAME))] if clauses[1:] else [whole]
    if len(lines) == 1 and lines[0].is_sentence:  # all in brackets: a remark, if it does not fit
        lines = [replace(lines[0], source=body)]
    is_text = all(line.key == "text" for line in lines) or (
        lines[0].key in ("text", "list") and cards_mentioned(lines[0].value)
    )
    scores = (_score(it) for it in lines if it.key == "versus" and is_a_result(it))
    return [whole] if is_text else [*lines, *scores]


def _score(meeting: Line) -> Line:
    """In `Anne contre Bruno : 53-97` the points are in the order of the names."""
    text = meeting.value.strip("()")
    text = f"{meeting.names[0] or 'me'} {text}" if _SCORE.fullmatch(text) else text
    return Line(meeting.number, "text", text, source=text)


@lru_cache(maxsize=512)
def _read_clause(clause: str) -> Line:
    """Only to be looked at. Most are the cards of a list, which every deal has."""
    return read_statement(0, clause)


def _starts_a_statement(clause: str, whole: Line) -> bool:
    if len(clause.split()) < 2 and ":" not in clause:
        return False
    line = _read_clause(clause.strip(FRAME) or "?")
    if "note" in (whole.key, line.key):  # `lieu : Lavardin, donneur : Bruno`
        return ":" in clause and line.key in (*_IN_A_CLAUSE, "note") and bool(line.value) and not line.is_sentence
    if line.key == "text" and len(clause) < _LONGEST_LENGTH and (found := lengths_in(clause))[0]:
        return not found[1]
    if line.key in ("winner", "dealer") and not (line.is_sentence or ":" in clause or line.value.istitle()):
        return False
    is_card = line.key not in ("turn_up", "trump") or words_of(line.value).fullmatch("<the>? (?:<card>|<suit>|<rank>)")
    return line.key in _IN_A_CLAUSE and bool(is_card and line.value) and (whole.key, line.key) != ("players", "versus")
