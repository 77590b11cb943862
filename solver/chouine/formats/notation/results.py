"""Reads what a line says of the outcome, such as `Anne gagne 87 à 43`, and checks it against the play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import ge

from chouine.formats.notation.faults import Faults, Place
from chouine.formats.notation.grammar import words_of
from chouine.formats.notation.players import Players, means_nobody
from chouine.formats.notation.statements import Line
from chouine.game.cards import DECK, TABLE_SIZES, undrawn_cards
from chouine.game.match import Match, describe_result
from chouine.game.rules import LAST_TRICK_POINTS, card_points
from chouine.game.sheet import Sheet
from chouine.text.errors import quote
from chouine.text.languages import _

_PARTS = {
    "drawn": "<drawn>",
    "wins": "<wins>",
    "loses": "<loses>",
    "whole": "<whole>",
    "number": "<number>",
    "each": "<each>",
    "chouine": "<chouine>",
    "for": "<for>",
    "": "<aside> | <the> | <with> | <points> | <comma>",
}
_FEWEST_POINTS = 20  # less in all is a count of deals won


@dataclass(slots=True)
class Result:
    line: int
    text: str
    form: str = ""  # the key of its line, or `sentence`
    is_decided: bool = False  # it names the winner, or a draw
    winner: int | None = None
    is_conceded: bool = False  # by whoever was to play
    is_of_match: bool = False  # or of a manche
    numbers: list[int] = field(default_factory=list)
    named: list[int] = field(default_factory=list)  # the seats that it names
    first: int | None = None  # whose the first number is
    is_chouine: bool = False  # and nothing else, so that in a noted deal it is a move

    @property
    def ends_a_deal(self) -> bool:
        return self.is_decided or self.is_conceded or self.is_final

    @property
    def is_final(self) -> bool:
        """Whether its numbers can be the totals of a whole deal."""
        if len(self.numbers) not in TABLE_SIZES:
            return False
        undrawn = sorted((card_points([card]) for card in DECK), reverse=True)[: undrawn_cards(len(self.numbers))]
        return sum(self.numbers) >= card_points(DECK) + LAST_TRICK_POINTS - sum(undrawn)


def read_result(line: Line, text: str, players: Players) -> Result | None:
    """None unless every word is understood."""
    result = Result(line.number, line.source, line.key)
    if line.key == "winner" and (means_nobody(text) or players.find(text) is not None):
        result.is_decided, result.winner = True, None if means_nobody(text) else players.find(text)
        return result
    words, start, seats = words_of(text), 0, result.named
    said = {{"winner": "wins", "loser": "loses"}.get(line.key, "")}
    while start < len(words.words):
        parts = ((name, words.match(template, start)) for name, template in _PARTS.items())
        end, name = max(
            ((words.end(found), name) for name, found in parts if found), default=(0, ""), key=lambda it: it[0]
        )
        if (named := players.named_at(words, start)) and named[1] >= end:
            seats.append(named[0])
            said.add("for" if len(result.numbers) > 1 else "")  # `53-97 (Bruno)`
            end, name = named[1], ""
        elif not end:
            return None
        if name == "number":
            result.numbers.append(int(words.words[start]))
        said.add(name if name != "for" or players.named_at(words, min(end, len(words.words) - 1)) else "")
        start = end
    return _settled(result, seats, said, players)


def _settled(result: Result, seats: Sequence[int], said: set[str], players: Players) -> Result | None:
    size = len(players.seats)
    if len(result.numbers) == 2 * size and sum(result.numbers[size:]) < _FEWEST_POINTS:
        del result.numbers[size:]  # `53-97 (0-1)`, with the deals won so far
    result.is_of_match = "whole" in said or (len(result.numbers) > 1 and 0 < sum(result.numbers) < _FEWEST_POINTS)
    result.form = "sentence" if result.form in ("text", "deal") and said & {"wins", "loses", "drawn"} else result.form
    result.numbers *= len(players.seats) if "each" in said and len(result.numbers) == 1 else 1
    if "drawn" in said:
        result.is_decided = True
    elif "chouine" in said and len(seats) == 1 and not (result.numbers or said & {"wins", "loses"}):
        result.is_decided, result.winner, result.is_chouine = True, seats[0], True
    elif seats and ("wins" in said or (len(seats) == 1 and "for" in said and len(result.numbers) > 1)):
        result.is_decided, result.winner = True, seats[0]
    elif "loses" in said and len(players.seats) > 2:
        return None  # it does not tell who wins
    elif seats and "loses" in said:
        result.is_decided, result.winner = True, players.after(seats[0])
    elif "loses" in said and not result.numbers:
        result.is_conceded = True
    elif len(result.numbers) != len(players.seats) and (len(result.numbers), len(seats)) != (1, 1):
        return None
    elif seats:
        if len(players.seats) > 2 and sorted(seats) == list(players.seats):  # named in any order
            result.numbers, seats = [result.numbers[seats.index(seat)] for seat in players.seats], players.seats
        result.first = seats[0]
        if len(result.numbers) > 1 and not result.is_of_match and any(result.numbers):
            decide_by_points(result, seats[0], players)
    return result


def decide_by_points(result: Result, first: int, players: Players) -> None:
    most, is_tied = max(result.numbers), result.numbers.count(max(result.numbers)) > 1
    result.is_decided, result.first = True, first
    result.winner = None if is_tied else players.after(first, result.numbers.index(most))


def check_score(
    result: Result, sheet: Sheet | None, match: Match | None, index: int, players: Players, faults: Faults
) -> None:
    """`index` is that of the line's deal in the match. Players miscount, so a wrong score is only a warning."""
    if not (result.numbers or result.is_of_match):
        return
    counts_deals = result.is_of_match or sum(result.numbers) < _FEWEST_POINTS
    if sheet and result.numbers and _fits(result, sheet.end.points, players):
        return
    is_left_unnoted = sheet and not sheet.end.is_over and result.is_final
    if sheet and is_left_unnoted and all(map(ge, sorted(result.numbers), sorted(sheet.end.points))):
        return
    if counts_deals and match and match.deals:
        deals = match.deals[index], match.deals[-1]
        scores = (*(deal.score for deal in deals), match.manches_won)
        leaders = [score.index(max(score)) for score in scores]
        is_winner = not (result.is_of_match and result.is_decided) or result.winner in leaders
        if is_winner and any(_fits(result, score, players) for score in scores):
            return
        truth = match.standing().text
    elif sheet and not counts_deals:
        truth = describe_result(sheet)
    else:
        return
    message = _("{value} does not fit what was played. {result}").format(value=quote(result.text), result=truth)
    faults.warn(Place(result.line), message)


def _fits(result: Result, points: Sequence[int], players: Players) -> bool:
    """Numbers that no name goes with are in the order of the players, or the writer's first, or the winner's."""
    if result.is_decided and result.first is None and len(result.numbers) > 1:
        return sorted(result.numbers)[::-1] == sorted(points)[::-1][: len(result.numbers)]  # or only the best
    firsts = (0, players.me, points.index(max(points))) if result.first is None else (result.first,)
    orders = ([*points[first:], *points[:first]] for first in firsts)
    return any(order[: len(result.numbers)] == result.numbers for order in orders)
