"""The score of a match: deals, manches and the belle, and whose turn it is to deal."""

from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypedDict

from chouine.game.cards import Seat, most_manches
from chouine.game.native import kernel
from chouine.game.position import FORMAT
from chouine.game.rules import Rules
from chouine.game.sheet import Sheet
from chouine.game.wording import Names, name_players, players_of
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine.text.messages import composed, joined
from chouine.text.shapes import Count, Json, Pair, Says, as_json

DEFAULT_PARTIES = 5
MOST_PARTIES = 99
DEFAULT_MANCHES = 1
MOST_MANCHES = most_manches(2)
MOST_DEALS = 200
BELLE = kernel.BELLE


class _Score(NamedTuple):
    scores: tuple[tuple[int, ...], ...]
    manches_won: tuple[int, ...]
    winner: int | None
    next_dealer: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchDeal:
    """Without a sheet only the result is known. A deal that is over with no winner is void."""

    manche: int
    number: int
    dealer: int | None
    over: bool
    winner: int | None
    score: tuple[int, ...]  # of the manche, after this deal
    sheet: Sheet | None

    @property
    def is_stated(self) -> bool:
        """Whether its result comes from the writer and not from the moves."""
        return self.over and not (self.sheet and self.sheet.end.is_over)

    def to_json(self) -> dict[str, Any]:
        known = {} if self.dealer is None else {"leader": (self.dealer + 1) % len(self.score)}
        if self.sheet:
            known = self.sheet.to_json()
        return known | ({"winner": self.winner} if self.is_stated else {})


class DealInMatch(TypedDict):
    """A deal's place in a match. One that is `over` with no `winner` is void."""

    manche: int
    number: int
    label: Annotated[str, Says("Such as `Manche 2, deal 3`")]
    dealer: Seat | None
    over: bool
    winner: Seat | None
    points: Pair[Count] | None
    score: Annotated[Pair[Count], Says("That of the manche after this deal")]


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """The state of a match."""

    names: Names
    parties: int
    manches: int
    scores: Annotated[tuple[Pair[Count], ...], Says("Deals won by each seat, in each manche so far")]
    manches_won: Pair[Count]
    manche: Annotated[int, Says("The number of the manche in play, or of the last")]
    belle: bool
    over: bool
    winner: Seat | None
    next_dealer: Annotated[
        Seat | None, Says("Of the next or the unfinished deal; null if drawn for, or if the match is over")
    ]
    deals: tuple[DealInMatch, ...]
    text: str

    def to_json(self) -> Json:
        return as_json(self)


@dataclass(slots=True, kw_only=True)
class Match:
    names: Names | None = None
    rules: Rules = field(default_factory=Rules)
    parties: int = DEFAULT_PARTIES  # deals that win a manche
    manches: int = DEFAULT_MANCHES  # manches that win the match
    comment: str = ""
    deals: list[MatchDeal] = field(default_factory=list)
    warnings: tuple[str, ...] = field(default=(), compare=False)  # those that belong to none of its sheets
    players: int = 2

    @property
    def seats(self) -> range:
        return range(self.players)

    def seat_after(self, seat: int | None, steps: int = 1) -> int | None:
        return None if seat is None else (seat + steps) % len(self.seats)

    def _score(self, *more: tuple[int | None, bool, int | None]) -> _Score:
        results = [(deal.dealer, deal.over, deal.winner) for deal in self.deals]
        return _Score(*kernel.score_match(self.players, self.parties, self.manches, [*results, *more]))

    @property
    def manches_won(self) -> tuple[int, ...]:
        return self._score().manches_won

    @property
    def winner(self) -> int | None:
        return self._score().winner

    @property
    def manche(self) -> int:
        """The one in play, or the last."""
        return len(self._score().scores)

    @property
    def next_dealer(self) -> int | None:
        """None where the players draw for the deal, or where the record does not tell."""
        return self._score().next_dealer

    def add(self, sheet: Sheet | None, dealer: int | None, *, stated: bool = False, winner: int | None = None) -> None:
        """`stated` says that the writer gave the result, which is then `winner`, or None for a draw."""
        self.check_open()
        self.check_dealer(dealer)
        over = stated
        if sheet and sheet.end.is_over:
            if stated:
                check_result(sheet, winner)
            over, winner = True, sheet.end.winner
        manche = self.manche
        dealer = self.next_dealer if dealer is None else dealer
        number = 1 + sum(deal.manche == manche for deal in self.deals)
        score = self._score((dealer, over, winner)).scores[manche - 1]
        self.deals.append(
            MatchDeal(manche=manche, number=number, dealer=dealer, over=over, winner=winner, score=score, sheet=sheet)
        )

    def check_open(self) -> None:
        if len(self.deals) >= MOST_DEALS:
            raise InvalidInputError("too_large", _("a match may hold at most {most} deals").format(most=MOST_DEALS))
        if self.winner is not None:
            message = _(
                "{name} has already won the match, with parties at {parties} and manches at {manches}; "
                "give its real length"
            )
            name = name_players(self.names, self.players)[self.winner]
            raise InvalidInputError("match_over", message.format(name=name, parties=self.parties, manches=self.manches))
        if self.deals and not self.deals[-1].over:
            message = _("the deal before this one is unfinished; finish it, or give its winner")
            raise InvalidInputError("unfinished_deal", message)

    def check_dealer(self, dealer: int | None) -> None:
        due = self.next_dealer
        if dealer is None or due is None or dealer == due:
            return
        if self.deals[-1].manche != self.manche:
            message = _("{name} must deal here: the other player dealt first in the first manche")
        elif self.deals[-1].winner is None:
            message = _("{name} must deal here: after a drawn deal the same player deals again")
        elif self.players > 2:
            message = _("{name} must deal here: in a match the deal passes to the next player")
        else:
            message = _("{name} must deal here: in a match the deal alternates")
        raise InvalidInputError("wrong_dealer", message.format(name=name_players(self.names, self.players)[due]))

    def label(self, deal: MatchDeal) -> str:
        if self.manches == 1:
            return _("Deal {number}").format(number=deal.number)
        text = _("Belle, deal {number}") if deal.manche == BELLE else _("Manche {manche}, deal {number}")
        return text.format(manche=deal.manche, number=deal.number)

    def standing(self) -> Standing:
        scores, manches_won, winner, next_dealer = self._score()
        return Standing(
            names=name_players(self.names, self.players),
            parties=self.parties,
            manches=self.manches,
            scores=scores,
            manches_won=manches_won,
            manche=len(scores),
            belle=len(scores) == BELLE,
            over=winner is not None,
            winner=winner,
            next_dealer=next_dealer,
            deals=tuple(map(self._outline, self.deals)),
            text=self._describe(scores),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **({"comment": self.comment} if self.comment else {}),
            **({"names": list(self.names)} if self.names else {}),
            **({"players": self.players} if self.players > 2 else {}),
            "rules": self.rules.to_json(),
            "parties": self.parties,
            "manches": self.manches,
            "deals": [deal.to_json() for deal in self.deals],
        }

    def _outline(self, deal: MatchDeal) -> DealInMatch:
        return DealInMatch(
            manche=deal.manche,
            number=deal.number,
            label=self.label(deal),
            dealer=deal.dealer,
            over=deal.over,
            winner=deal.winner,
            points=deal.sheet.end.points if deal.sheet else None,
            score=deal.score,
        )

    def _describe(self, scores: tuple[tuple[int, ...], ...]) -> str:
        names, side = name_players(self.names, self.players), self.winner or 0
        score = ", ".join("–".join(map(str, pair[side:] + pair[:side])) for pair in scores)
        if self.winner is None and self.players > 2:
            return _("So far: {scores}.").format(scores=_listed(names, scores[0]))
        if self.winner is None:
            return _("{first} against {second}: {score} so far.").format(first=names[0], second=names[1], score=score)
        return _("{name} wins the match: {score}.").format(name=names[side], score=score)


def check_manches(manches: int, players: int) -> None:
    if manches > most_manches(players) == 1:
        raise InvalidInputError("unsupported", _("with three or four players a match is a single manche"), "manches")


def check_result(sheet: Sheet, winner: int | None) -> None:
    if sheet.end.is_over and sheet.end.winner != winner:
        message = _("the winner given does not fit the moves: {result}").format(result=describe_result(sheet))
        raise InvalidInputError("conflict", message)


def describe_result(sheet: Sheet) -> str:
    end, names = sheet.end, players_of(sheet.end)
    if len(end.hands) > 2 and end.chouine is None:
        text = _("{name} wins: {scores}.") if end.winner is not None else _("Void, with a tie for first: {scores}.")
        text = text if end.is_over else _("Unfinished: {scores}.")
        return text.format(name=names[end.winner or 0], scores=_listed(names, end.points))
    if not end.is_over:
        text = _("Unfinished: {first} has {first_points}, {second} has {second_points}.")
        return text.format(first=names[0], first_points=end.points[0], second=names[1], second_points=end.points[1])
    if end.winner is None:
        return _("A draw, {points} each.").format(points=end.points[0])
    if end.chouine is not None:
        return _("{name} wins by chouine.").format(name=names[end.winner])
    return _("{name} wins, {more} to {fewer}.").format(
        name=names[end.winner], more=max(end.points), fewer=min(end.points)
    )


def _listed(names: Names, numbers: tuple[int, ...]) -> str:
    return joined(
        ", ",
        (composed("{name} {number}", name=name, number=number) for name, number in zip(names, numbers, strict=True)),
    )
