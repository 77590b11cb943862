"""Estimates over hidden cards: playouts in which each seat plays for itself, and classic PIMC."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from threading import Event
from typing import Literal

from chouine.game.cards import EXCHANGE, MOVE_NAMES, MOVE_NUMBERS, UNKNOWN, Cards, to_bits
from chouine.game.ceilings import Bounds, bounds_of
from chouine.game.native import kernel
from chouine.game.party import PartyBoard, clues, opened, to_party
from chouine.game.playing import reveal
from chouine.game.position import Position
from chouine.game.quintes import BRISQUES
from chouine.search.crew import Crew
from chouine.search.hidden import Assumption, Beliefs, beliefs_from, no_world, pimc_answer
from chouine.search.limit import RANGES, Limit, default_memory_mb, for_estimate
from chouine.search.many.guarantee import as_guarantee, table_megabytes
from chouine.search.many.habits import habit_merits, load_habits
from chouine.search.many.tally import Tally
from chouine.search.past import retrace
from chouine.search.result import Analysis
from chouine.search.turns import Turn, numbered
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

Estimate = Literal["pimc", "playout"]
_FEWEST_HOLDINGS, _MOST_HOLDINGS = 2000, 200_000  # the first is room for all those of any endgame
_HOLDINGS_A_MS, _HOLDINGS_A_SAMPLE = 250, 4
_WORLDS_A_TASK = 64
_FIRST_ROUND = 256  # worlds
_MOST_RACED = 200_000  # worlds: turns that these leave level are as good as each other
_LISTED_A_MS = 20  # by pimc, in the endgame


class PartySearch:
    """One question about a position with `?` and more than two seats. Its clock starts when it is made."""

    def __init__(
        self,
        position: Position,
        limit: Limit,
        stop: Event | None = None,
        progress: Callable[[Analysis], None] | None = None,
        *,
        assumptions: Sequence[Assumption] = (),
        is_equal: bool = True,
    ) -> None:
        self._is_equal = is_equal
        self._limit, self._progress = for_estimate(limit), progress
        self._crew = Crew(self._limit, stop)
        self._position, self._habits = position, load_habits(len(position.hands))
        self._assumptions = assumptions
        self._most = self._limit.samples or RANGES["samples"][1]

    def playout(self, turns: Sequence[Turn], *, best_only: bool = False) -> Analysis:
        """With `best_only`, time goes to the turns still in the running, and a clear choice ends the search."""
        return self._analysis(self._played_out(turns, is_race=best_only), "playout")

    def best_turn(self, turns: Sequence[Turn]) -> Turn:
        merits = [_merit(self._position, turn) for turn in turns]
        return self._played_out(turns, is_race=True).best_turn(merits)

    def pimc(self, turns: Sequence[Turn]) -> Analysis:
        limit, crew, deck = self._limit, self._crew, self._deck(weighed=False)
        in_time = _LISTED_A_MS * (limit.ms or 0) * (not self._position.to_draw)
        listed = int(deck.count) if deck.count <= (limit.samples or in_time) else 0
        trial = kernel.PartyTrial(deck, numbered(turns), None, bool(listed))
        tally, waiting = Tally(turns, trial, deck.stock_noise, listed), iter(_in_any_order(listed) or range(self._most))
        megabytes = table_megabytes(self._position, (limit.memory_mb or default_memory_mb()) / crew.threads)

        def work() -> None:
            solver = kernel.PartySolver(megabytes)
            while not crew.signal.is_set() and (number := next(waiting, None)) is not None:
                trial.run(number, 1, solver, crew.signal)

        self._report(tally, "pimc")
        crew.run(work)
        return pimc_answer(lambda: self._analysis(tally, "pimc"), trial.samples, listed or limit.samples, crew)

    def lines(self, turn: Turn) -> Iterator[tuple[list[tuple[int, str]], PartyBoard]]:
        """For each sample, the seats and moves to the end of the deal, and the last board. All turns share worlds."""
        deck = self._deck()
        for number in range(self._most):
            line, last = deck.line(self._habits, number, [MOVE_NUMBERS[move] for move in turn])
            yield [(seat, MOVE_NAMES[move]) for seat, move in line], PartyBoard._make(last)

    def beliefs(self) -> Beliefs:
        deck = self._deck()
        hands = [deck.hands(seat) for seat in self._position.seats]
        return beliefs_from(self._position, lambda seat, cards, least: _chance(hands[seat], cards, least))

    def worlds(self) -> list[tuple[Position, float]]:
        deck = self._deck()
        if deck.count <= self._most:
            found = [deck.listed_world(number) for number in range(int(deck.count))]
        else:
            found = [(deck.world(number), 1.0) for number in range(self._most)]
        total = sum(weight for _board, weight in found)
        return [(opened(self._position, PartyBoard._make(board)), weight / total) for board, weight in found]

    def _deck(self, *, weighed: bool = True) -> kernel.PartyDeck:
        limit, position = self._limit, _with_cards_held(self._position, self._assumptions)
        lacks, brisques = clues(self._position)
        for each in self._assumptions:
            lacks[each.player] |= to_bits(each.lacks)
        for seat, hand in enumerate(position.hands):
            brisques[seat] -= len(BRISQUES.intersection(hand).difference(self._position.hands[seat]))
        wanted = min(_HOLDINGS_A_SAMPLE * self._most, _HOLDINGS_A_MS * limit.ms if limit.ms else _MOST_HOLDINGS)
        most = min(max(wanted, _FEWEST_HOLDINGS), _MOST_HOLDINGS)
        seed = random.SystemRandom().getrandbits(64) if limit.seed is None else limit.seed
        past = retrace(self._position) if weighed else None
        deck = kernel.PartyDeck(to_party(position), lacks, brisques, seed, most, self._habits, past and past[:3])
        if not deck.holdings or any({*each.lacks} & {*position.hands[each.player]} for each in self._assumptions):
            raise _nothing_fits()
        if self._is_equal:
            deck.meet_equals()
        return deck

    def _played_out(self, turns: Sequence[Turn], *, is_race: bool) -> Tally:
        deck, crew = self._deck(), self._crew
        trial = kernel.PartyTrial(deck, numbered(turns), self._habits)
        tally, most = Tally(turns, trial, deck.stock_noise), min(self._most, _MOST_RACED) if is_race else self._most
        self._report(tally, "playout")
        trial.run(0, min(_WORLDS_A_TASK, most), None, crew.signal)  # however short the time, there is a report
        while trial.samples < most and not crew.signal.is_set():
            end = min(most, max(_FIRST_ROUND, trial.samples * 3 // 2)) if is_race else most

            def score(first: int, end: int = end) -> None:
                trial.run(first, min(_WORLDS_A_TASK, end - first), None, crew.signal)

            crew.share(score, range(trial.samples, end, _WORLDS_A_TASK))
            if is_race and not tally.narrow_down():
                break
        return tally

    def _report(self, tally: Tally, method: Estimate) -> None:
        if progress := self._progress:
            self._crew.report = lambda: progress(self._analysis(tally, method)) if tally.trial.samples else None

    def _bounds(self, turn: Turn) -> Bounds:
        return bounds_of(reduce(Position.play, turn, self._position), self._position.player)

    def _analysis(self, tally: Tally, method: Estimate) -> Analysis:
        analysis = Analysis(
            player=self._position.player,
            rules=self._position.rules,
            method=method,
            moves=tally.values(self._bounds),
            warnings=self._position.warnings,
            nodes=tally.trial.nodes,
            samples=tally.trial.samples,
            seconds=self._crew.seconds,
        )
        return as_guarantee(analysis) if method == "pimc" else analysis


def onlooker_chances(position: Position, samples: int, seed: int) -> list[float]:
    """Each seat's chance, for someone who sees the hands that the position names, but not the order of the talon."""
    position = position.deduced()
    if position.is_over:
        return [
            1 / len(position.hands) if position.winner is None else float(position.winner == seat)
            for seat in position.seats
        ]
    position = replace(position, talon=(UNKNOWN,) * len(position.talon)) if position.to_draw else position
    deck = kernel.PartyDeck(to_party(position), *clues(position), seed, _FEWEST_HOLDINGS)
    return deck.chances(load_habits(len(position.hands)), samples)


def _merit(view: Position, turn: Turn) -> float:
    """An exchange has only a slight edge, since the playouts of any other turn make it later."""
    return habit_merits(view.play(EXCHANGE))[turn[1]] + 1 if turn[1:] else habit_merits(view)[turn[0]]


def _with_cards_held(position: Position, assumptions: Sequence[Assumption]) -> Position:
    try:
        for each in assumptions:
            for card in each.holds:
                position = reveal(position, each.player, card)
    except InvalidInputError:
        raise _nothing_fits() from None
    return position


def _nothing_fits() -> InvalidInputError:
    return no_world(_("no hand has all of those cards, and none of the others"))


def _chance(hands: dict[int, float], cards: Cards, least: int) -> float:
    bits = to_bits(cards)
    return sum(chance for hand, chance in hands.items() if (hand & bits).bit_count() >= least)


def _in_any_order(count: int) -> list[int]:
    """So that a list cut short is still a fair sample."""
    return random.Random(0).sample(range(count), count)
