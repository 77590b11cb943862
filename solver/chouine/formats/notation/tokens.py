"""Cuts a line of play into tokens: cards, announcements, names, and what stands between them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import dropwhile, takewhile
from typing import NamedTuple

from chouine.formats.notation.grammar import Words, can_begin, words_of
from chouine.formats.notation.lexicon import ORDINALS, POINTS
from chouine.formats.notation.players import Players
from chouine.game.cards import DECK


class Kind(Enum):
    LABEL = auto()  # a trick's number
    NAME = auto()
    CARD = auto()
    CALL = auto()  # an announcement, or its points
    EXCHANGE = auto()
    CHOUINE = auto()
    DRAWS = auto()
    SLASH = auto()  # before the draws, or between the cards
    RUFFS = auto()
    TAKES = auto()  # says who won the trick
    JOIN = auto()
    OPEN = auto()
    BREAK = auto()
    HALT = auto()  # a break that may end a trick
    FILLER = auto()
    UNREAD = auto()


class Rule(NamedTuple):
    kind: Kind
    template: str


_IN_A_SUIT = "(?:<in>|<to_suit>)? (?:<suit:suit>|<trumps:trumps>)"
_OF_TRUMPS = "(?:<in>|<dash>)? <trumps:trumps>"
_THE_SEVEN = "<the>* <seven> <in>? <trumps> | <the>+ (?:<gives:card> | <seven>) | <seven> (?=<against>)"
_THE_TURN_UP = "<the>* (?:<turn_up> | <rank> <in> <trumps> | <takes:card>)"
_WORTH = "<for>? <plus>? <worth:worth> <points>?"
_KIND = "(?:<plain>|<royal:royal>)? <kind:kind> (?:<plain>|<royale:royal>|<brisques>)?"
_BESIDE = "(?:<comma>|<and>|<dash>)? <the>?"
_COURT = f"<king> {_BESIDE} <queen> {_BESIDE} <jack>"
_MARRIED = f"<king> {_BESIDE} <queen> | <queen> {_BESIDE} <king>"
_SHOWN = f"<the>? (?:(?P<quarteron><ace> {_BESIDE} {_COURT}) | (?P<tierce>{_COURT}) | (?P<mariage>{_MARRIED}))"
_A_CALL = "<the>* (?:<kind>|<worth>|<chouine>|<plain>|<royal>)"
_LABELS = (
    Rule(Kind.LABEL, "<trick> <number_sign>? <label:number> <stop>?"),
    Rule(Kind.LABEL, "<label:ordinal> <trick> <stop>?"),
)
_FIRST_LABELS = (
    Rule(Kind.LABEL, "<label:number> <stop>"),
    Rule(Kind.LABEL, "<open> <label:number> <close>"),
    Rule(Kind.LABEL, "<last> <trick> <stop>?"),
    Rule(Kind.LABEL, "<label:ordinal> <stop>"),
)
_BARE_LABEL = Rule(Kind.LABEL, "<label:number>")
_LATER_LABEL = Rule(Kind.LABEL, "<label:number> <stop>")
# The longest match wins, and then the first listed, as long as the rest of the line can be read after it.
_RULES = (
    *_LABELS,
    Rule(Kind.CARD, "<card:spaced_card>"),
    Rule(Kind.CARD, "<card:short_card>"),
    Rule(Kind.CARD, "<card:turned_card>"),
    Rule(Kind.CARD, f"<rank:rank> {_OF_TRUMPS}"),
    Rule(Kind.CARD, "<trumps:trumps> <rank:rank>"),
    Rule(Kind.CARD, "<the>? <rank:rank> (?=<and> <the>? <rank> <link>* <suit:plain_suit>)"),
    Rule(Kind.CARD, "<ruffs:ruffs> (?:<with>|<the>)* <rank:rank>"),
    Rule(Kind.CARD, "<follows:takes> (?:<with>|<the>)+ <rank:rank> (?!<link>|<in>)"),
    Rule(Kind.CARD, "<follows:the> <rank:rank> (?!<link>|<in>|<suit>|<trumps>)"),
    Rule(Kind.CARD, "<turn_up:turn_up>"),
    Rule(Kind.CARD, "(?:<unknown>+|<small>) <in>? (?:<suit:plain_suit>|<trumps:trumps>)"),
    Rule(Kind.FILLER, "<mark>* <cheer> <mark>*"),
    Rule(Kind.CARD, "<unknown>+"),
    Rule(Kind.CALL, _KIND),
    Rule(Kind.CALL, f"{_KIND} {_IN_A_SUIT}"),
    Rule(Kind.CALL, f"{_KIND} <open> {_IN_A_SUIT} <close>"),
    Rule(Kind.CALL, f"{_SHOWN} (?:{_IN_A_SUIT})?"),
    Rule(
        Kind.FILLER, f"(?:<announces>|<shows>|<scores>) <colon>? <an>? (?={_A_CALL} | <quote>? (?:<exchanges>|<plays>))"
    ),
    Rule(Kind.FILLER, f"<announces> (?=<the>* <card> <comma>? <open>? (?:<plus>|<with>)? {_A_CALL})"),
    Rule(Kind.FILLER, "<shows> (?=<the>* <card>) | <an> (?=<the>? <chouine>)"),
    Rule(Kind.CALL, "<announces> | <shows>"),
    Rule(Kind.CALL, f"{_WORTH} <brisques>?"),
    Rule(Kind.CALL, f"{_WORTH} {_IN_A_SUIT}"),
    Rule(Kind.EXCHANGE, "<exchanges>"),
    Rule(Kind.EXCHANGE, f"<exchanges> (?:{_THE_SEVEN}) (?:<against> {_THE_TURN_UP})?"),
    Rule(Kind.EXCHANGE, f"<exchanges> <gives:card> <against> {_THE_TURN_UP}"),
    Rule(Kind.EXCHANGE, f"<exchanges> (?:<the>* <turn_up> (?:<against> (?:{_THE_SEVEN}))?)"),
    Rule(Kind.EXCHANGE, f"<takes> {_THE_TURN_UP} <against> (?:{_THE_SEVEN}|<seven>)"),
    Rule(Kind.EXCHANGE, "<takes> <the>* <or_draws:turn_up>"),
    Rule(Kind.CHOUINE, "<chouine>"),
    Rule(Kind.CHOUINE, f"<chouine> {_IN_A_SUIT}"),
    Rule(Kind.DRAWS, "<draws>"),
    Rule(Kind.SLASH, "<slash>"),
    Rule(Kind.RUFFS, "<ruffs>"),
    Rule(
        Kind.TAKES,
        "(?:<takes> (?:<it> | <the>? <last>? <trick> | <the>? <last_trick>)? | <last_trick>) (?:<for>|<with>)?",
    ),
    Rule(Kind.TAKES, "<trick>? <for> | <trick>"),
    Rule(Kind.JOIN, "<plus> | <with> (?:<an> (?=<kind>))?"),
    Rule(Kind.OPEN, "<open>"),
    Rule(Kind.HALT, "<halt>"),
    Rule(Kind.BREAK, "<comma> | <pause> | <dash>"),
    Rule(Kind.FILLER, "<plays> | <the> (?=<word>) | <close> | <colon> | <quote>"),
)
_MARK = Rule(Kind.FILLER, "<mark>+ | <dash> (?=<kind>)")  # where it touches a card: `7♣?`, `R♠-mariage`
_BEFORE_A_CARD = frozenset("/|>→([,;-:.)")
_BARE_A = re.compile(r"(?<=[a-z]{4} )a(?= [a-zœè]{4})")
_SPACED_UNKNOWNS = re.compile(r"\?\s+(?=\?)")
SHOWN_KINDS = ("mariage", "tierce", "quarteron")  # when told by their cards
_MOST_TRICKS = len(DECK) // 2


@dataclass(frozen=True, slots=True)
class Token:
    """`parts` holds what the named parts of its rule matched, as typed."""

    kind: Kind
    text: str
    parts: dict[str, str]
    number: int | None = None  # a trick's, a seat, or points


class _Reading(NamedTuple):
    """Of a line from some word to its end."""

    unread: int
    kind: Kind
    end: int
    found: re.Match[str] | None = None
    seat: int | None = None


def tokenize(text: str, players: Players) -> list[Token]:
    """Typed without its accent, `mariage a pique` holds an ace, unless the trick has no room for one."""
    if len(players.seats) > 2:  # here `? ?` is two cards, and only `??` one
        text = _SPACED_UNKNOWNS.sub("?, ", text)
    tokens = _best_reading(text, players)
    shown = next((at for at, token in enumerate(tokens) if not token.parts.keys().isdisjoint(SHOWN_KINDS)), None)
    if shown is not None and all(
        it.kind is not Kind.OPEN for it in tokens[:shown]
    ):  # `roi et dame de pique` may be played, or drawn
        played = [token.kind for token in takewhile(lambda token: token.kind not in (Kind.DRAWS, Kind.SLASH), tokens)]
        if shown >= len(played) or Kind.CARD not in played:
            tokens = _best_reading(text, players, without=_SHOWN)
    if cards_played(tokens) > len(players.seats) and _BARE_A.search(text):
        return _best_reading(_BARE_A.sub("à", text), players)
    return tokens


def cards_played(tokens: Sequence[Token]) -> int:
    """In the first trick of a line, before any draw."""
    ends = (Kind.SLASH, Kind.DRAWS, Kind.OPEN, Kind.LABEL)
    played = takewhile(lambda token: token.kind not in ends, dropwhile(lambda token: token.kind is Kind.LABEL, tokens))
    return sum(token.kind is Kind.CARD for token in played)


def _best_reading(text: str, players: Players, without: str = "") -> list[Token]:
    """The reading that leaves the fewest words unread: `10 D♥ 7♥` is trick 10, and `10 ♥ 7 ♥` two cards."""
    line, best = words_of(text), dict[int, _Reading]()
    best[len(line.words)] = _Reading(0, Kind.FILLER, len(line.words))
    options, reached = dict[int, list[_Reading]](), {0}
    for start in range(len(line.words)):
        if start in reached:
            options[start] = _options(line, start, players, without)
            reached.update(option.end for option in options[start])
    for start in reversed(options):
        whole = (option._replace(unread=option.unread + best[option.end].unread) for option in options[start])
        best[start] = min(whole, key=lambda option: option.unread)
    tokens, start = list[Token](), 0
    while start < len(line.words):
        reading = best[start]
        end = reading.end
        while reading.kind is best[end].kind is Kind.UNREAD:
            end = best[end].end
        tokens.append(_token(line, start, reading._replace(end=end)))
        start = end
    return [token for token in tokens if token.kind is not Kind.FILLER]


@lru_cache(maxsize=1024)
def _rules_for(word: str, without: str) -> tuple[Rule, ...]:
    return tuple(it for it in _RULES if can_begin(it.template, word) and not (without and without in it.template))


def _options(line: Words, start: int, players: Players, without: str) -> list[_Reading]:
    def matches(*rules: Rule) -> list[_Reading]:
        found = ((kind, line.match(template, start)) for kind, template in rules)
        return [_Reading(0, kind, line.end(match), match) for kind, match in found if match]

    is_first = start == 0 or (start == 1 and line.words[0] in ("|", ">"))  # in a table, or quoted in a mail
    if is_first and (labels := matches(*_FIRST_LABELS)):
        return labels
    if line.touches_previous(start) and line.words[start - 1] not in _BEFORE_A_CARD and (marks := matches(_MARK)):
        return marks
    options = matches(*_rules_for(line.words[start], without))
    if named := players.named_at(line, start):
        name = _Reading(0, Kind.NAME, named[1], seat=named[0])
        if line.words[name.end : name.end + 1] == [":"]:
            return [name]
        options.append(name)
    options.sort(key=lambda option: -option.end)
    labels = matches(_BARE_LABEL) if is_first else [] if line.words[start - 1] == "(" else matches(_LATER_LABEL)
    options += (label for label in labels if is_first or int(line.words[start]) <= _MOST_TRICKS)
    return [*options, _Reading(1, Kind.UNREAD, start + 1)]


def _token(line: Words, start: int, reading: _Reading) -> Token:
    found, number = reading.found, reading.seat
    parts = {name: line.part(found, name) for name, value in found.groupdict().items() if value} if found else {}
    if found and "label" in parts:
        digits = re.match("[0-9]+", found["label"])
        number = int(digits[0]) if digits else ORDINALS[found["label"].strip()]
    elif found and "worth" in parts:
        number = POINTS[found["worth"].strip()]
    if line.words[reading.end : reading.end + 1] in ([")"], ["]"]):
        parts["closed"] = line.words[reading.end]
    return Token(reading.kind, line.typed(start, reading.end), parts, number)
