"""Cuts a line of play into tokens: cards, announcements, names, and what stands between them."""

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from functools import cache, lru_cache
from itertools import dropwhile, takewhile
from operator import itemgetter
from typing import NamedTuple

from chouine.formats.notation.grammar import Words, can_begin, rule, words_of
from chouine.formats.notation.lexicon import ORDINALS, POINTS
from chouine.formats.notation.players import PLAY_ALONE, Players
from chouine.game.cards import DECK


class Kind(IntEnum):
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
_LABEL_ALONE = re.compile(r"[0-9]{1,2}[.)]")
_LONGEST_ALONE = 12
_LONGEST_KEPT, _MOST_KEPT = 40, 4096
_MOST_TRICKS = len(DECK) // 2


class Token(NamedTuple):
    """`parts` holds what the named parts of its rule matched, as typed."""

    kind: Kind
    text: str
    parts: Mapping[str, str]
    number: int | None = None  # a trick's, a seat, or points


# A way to read the words from some place: where it ends, as what, and its match or the seat named.
_Option = tuple[int, Kind, re.Match[str] | int | None]
_kept: dict[tuple[int, str], Token] = {}  # by rule and words: every deal has the same cards. A pattern is slow to hash


def tokenize(text: str, players: Players) -> list[Token]:
    """Typed without its accent, `mariage a pique` holds an ace, unless the trick has no room for one."""
    if (tokens := short_reading(text, players)) is not None:
        return tokens
    if len(players.seats) > 2:  # here `? ?` is two cards, and only `??` one
        text = _SPACED_UNKNOWNS.sub("?, ", text)
    tokens = best_reading(text, players)
    if _shows_cards_that_are_played(tokens):
        tokens = best_reading(text, players, without=_SHOWN)
    if _BARE_A.search(text) and cards_played(tokens) > len(players.seats):
        return best_reading(_BARE_A.sub("à", text), players)
    return tokens


def _shows_cards_that_are_played(tokens: Sequence[Token]) -> bool:
    """`roi et dame de pique` is an announcement only in brackets, or beside a card that is played."""
    calls = (at for at, token in enumerate(tokens) if token.kind is Kind.CALL and token.parts.keys() & SHOWN_KINDS)
    if (shown := next(calls, None)) is None or any(token.kind is Kind.OPEN for token in tokens[:shown]):
        return False
    played = [token.kind for token in takewhile(lambda token: token.kind not in (Kind.DRAWS, Kind.SLASH), tokens)]
    return shown >= len(played) or Kind.CARD not in played


def cards_played(tokens: Sequence[Token]) -> int:
    """In the first trick of a line, before any draw."""
    ends = (Kind.SLASH, Kind.DRAWS, Kind.OPEN, Kind.LABEL)
    played = takewhile(lambda token: token.kind not in ends, dropwhile(lambda token: token.kind is Kind.LABEL, tokens))
    return sum(token.kind is Kind.CARD for token in played)


def short_reading(text: str, players: Players) -> list[Token] | None:
    """In a line such as `3. R♠ mariage 7♠ / 10♦` no rule spans a space, so each piece is read once and for all."""
    tokens: list[Token] = []
    for piece in text.split():
        token = _token_alone(piece, not tokens) if len(piece) <= _LONGEST_ALONE else None
        if token is None or players.are_like_play:
            return None
        tokens.append(token)
    return tokens


@lru_cache(maxsize=2048)
def _token_alone(piece: str, is_first: bool) -> Token | None:
    is_label = is_first and bool(_LABEL_ALONE.fullmatch(piece))
    if not (is_label or piece in ("/", "-") or words_of(piece).fullmatch(PLAY_ALONE)):
        return None
    tokens = best_reading(piece if is_label else f", {piece}", Players(None))[not is_label :]
    return tokens[0] if len(tokens) == 1 else None


def best_reading(text: str, players: Players, without: str = "") -> list[Token]:
    """The reading that leaves the fewest words unread: `10 D♥ 7♥` is trick 10, and `10 ♥ 7 ♥` two cards."""
    line, best, start = words_of(text), dict[int, _Option](), 0
    while start < len(line.words):  # the first option, wherever it leads to the end
        best[start] = _options(line, start, players, without)[0]
        if best[start][1] is Kind.UNREAD:
            best = _best_options(line, players, without)
            break
        start = best[start][0]
    tokens, start = list[Token](), 0
    while start < len(line.words):
        end, kind, found = best[start]
        while kind is Kind.UNREAD and end in best and best[end][1] is kind:
            end = best[end][0]
        if kind is not Kind.FILLER:
            tokens.append(_token(line, start, end, kind, found))
        start = end
    return tokens


def _best_options(line: Words, players: Players, without: str) -> dict[int, _Option]:
    options, reached = dict[int, list[_Option]](), {0}
    for start in range(len(line.words)):
        if start in reached:
            options[start] = _options(line, start, players, without)
            reached.update(end for end, _kind, _found in options[start])
    best, unread = dict[int, _Option](), {len(line.words): 0}
    for start in reversed(options):
        costs = [unread[end] + (kind is Kind.UNREAD) for end, kind, _found in options[start]]
        unread[start], best[start] = min(costs), options[start][costs.index(min(costs))]
    return best


@lru_cache(maxsize=4096)
def _rules_for(word: str, without: str) -> list[list[tuple[Kind, re.Pattern[str]]]]:
    """Of each group, those that can begin with the word."""
    groups = (_FIRST_LABELS, [_MARK], _RULES, [_BARE_LABEL], [_LATER_LABEL])
    able = ([it for it in group if can_begin(it.template, word)] for group in groups)
    return [[(kind, rule(it)) for kind, it in group if not (without and without in it)] for group in able]


def _matches(line: Words, start: int, rules: Sequence[tuple[Kind, re.Pattern[str]]]) -> list[_Option]:
    folded, offset = line.folded, line.offsets[start]
    return [(line.end(found), kind, found) for kind, pattern in rules if (found := pattern.match(folded, offset))]


def _options(line: Words, start: int, players: Players, without: str) -> list[_Option]:
    words = line.words
    first_labels, marks, rules, bare_labels, later_labels = _rules_for(words[start], without)
    is_first = start == 0 or (start == 1 and words[0] in ("|", ">"))  # in a table, or quoted in a mail
    if is_first and (options := _matches(line, start, first_labels)):
        return options
    is_marked = marks and line.touches_previous(start) and words[start - 1] not in _BEFORE_A_CARD
    if is_marked and (options := _matches(line, start, marks)):
        return options
    options = _matches(line, start, rules)
    if words[start] in players.first_words and (named := players.named_at(line, start)):
        options.append((named[1], Kind.NAME, named[0]))
        if words[named[1] : named[1] + 1] == [":"]:
            return options[-1:]
    if len(options) > 1:
        options.sort(key=itemgetter(0), reverse=True)
    if is_first:
        options += _matches(line, start, bare_labels)
    elif later_labels and words[start - 1] != "(" and int(words[start]) <= _MOST_TRICKS:
        options += _matches(line, start, later_labels)
    options.append((start + 1, Kind.UNREAD, None))
    return options


def _token(line: Words, start: int, end: int, kind: Kind, found: re.Match[str] | int | None) -> Token:
    text, is_closed = line.typed(start, end), end < len(line.words) and line.words[end] in ")]"
    pattern = found.re if isinstance(found, re.Match) and not is_closed and len(text) <= _LONGEST_KEPT else None
    if pattern and (token := _kept.get((id(pattern), text))):
        return token
    number, parts = found if isinstance(found, int) else None, {}
    if isinstance(found, re.Match) and found.lastgroup:
        whole = found[0]
        parts = {name: text if it == whole else line.part(found, name) for name, it in found.groupdict().items() if it}
        if "label" in parts:
            digits = re.match("[0-9]+", found["label"])
            number = int(digits[0]) if digits else ORDINALS[found["label"].strip()]
        elif "worth" in parts:
            number = POINTS[found["worth"].strip()]
    if is_closed:
        parts["closed"] = line.words[end]
    token = Token(kind, text, parts, number)
    if pattern and len(_kept) < _MOST_KEPT and not _looks_ahead(pattern.pattern):
        _kept[id(pattern), text] = token
    return token


@cache
def _looks_ahead(pattern: str) -> bool:
    return "(?=" in pattern or "(?!" in pattern
