"""Estimates over hidden cards: classic PIMC, and playouts by the network."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from threading import Event

from chouine.game.board import Board, to_board
from chouine.game.cards import CHOUINE, DECK, EXCHANGE, MOVE_NAMES, MOVE_NUMBERS, NO_CARD, from_bits, to_bits
from chouine.game.ceilings import Bounds, bounds_of
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.memory import SMALLEST_MB, megabytes_for
from chouine.search.hidden.assumptions import Assumption
from chouine.search.hidden.beliefs import Beliefs, beliefs_from
from chouine.search.hidden.exchanges import outdone_turns
from chouine.search.hidden.sampling import Sampler
from chouine.search.hidden.stages import ERRORS_WITHOUT_THE_FACTS, stage_of
from chouine.search.hidden.tally import Prior, Tally
from chouine.search.hidden.worlds import NO_FACTS, Facts, hidden_worlds, most_samples
from chouine.search.limit import Limit, default_memory_mb, for_estimate
from chouine.search.past import retrace
from chouine.search.result import Analysis
from chouine.search.turns import Turn, numbered
from chouine.search.weights import WeightsFile, open_weights
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

_FEWEST_PIMC_WORLDS = 8
_FIRST_ROUND = 32  # worlds


class HiddenSearch:
    """One question about a position with `?`, whose mover's hand is known. Its clock starts when it is made."""

    def __init__(
        self,
        position: Position,
        limit: Limit,
        stop: Event | None = None,
        progress: Callable[[Analysis], None] | None = None,
        *,
        assumptions: Sequence[Assumption] = (),
        weights: WeightsFile | None = None,
        is_equal: bool = True,
    ) -> None:
        self._is_equal = is_equal
        self._position, self._board, self._progress = position, to_board(position), progress
        self._limit = for_estimate(limit)
        self._crew = Crew(self._limit, stop)
        self._facts, self._weights_file = Facts.of(position, assumptions), weights

    @property
    def _weights(self) -> kernel.Weights:
        return open_weights(self._weights_file)

    def beliefs(self) -> Beliefs:
        worlds = self._worlds(self._weights, may_list=False)
        return beliefs_from(self._position, lambda _seat, cards, least: worlds.chance_of(to_bits(cards), least))

    def worlds(self) -> list[tuple[Position, float]]:
        worlds = self._worlds(self._weights)
        found = [worlds.world(number) for number in range(worlds.listed or most_samples(self._limit))]
        total = sum(weight for _board, weight in found)
        return [(self._opened(Board._make(board)), weight / total) for board, weight in found]

    def pimc(self, turns: Sequence[Turn]) -> Analysis:
        limit, crew, to_draw = self._limit, self._crew, self._position.to_draw
        worlds = self._worlds(None)
        trial = kernel.Trial(worlds, numbered(turns), None, to_draw, to_draw + 1)
        memory_mb = limit.memory_mb or default_memory_mb()
        crew.threads = min(crew.threads, memory_mb // (SMALLEST_MB + 1))  # each has its own table
        table_mb = megabytes_for(to_draw, memory_mb // crew.threads)
        sampler = Sampler(worlds, trial, range(worlds.listed or most_samples(limit)), crew, table_mb=table_mb)
        tally = self._reported(Tally(turns, [sampler]))
        sampler.advance(sampler.total)
        return pimc_answer(lambda: self._analysis(tally), trial.samples, worlds.listed or limit.samples, crew)

    def playout(self, turns: Sequence[Turn], *, best_only: bool = False) -> Analysis:
        """With `best_only`, time goes to the turns still in the running, and a clear choice ends the search."""
        return self._analysis(_filled(self._reported(self._playout_tally(turns)), best_only=best_only))

    def best_turn(self, turns: Sequence[Turn]) -> Turn:
        return _filled(self._playout_tally(turns), best_only=True).best_turn()

    def lines(self, turn: Turn) -> Iterator[tuple[list[tuple[int, str]], Board]]:
        """For each sample, the seats and moves to the end of the deal, and the last board. All moves share worlds."""
        worlds = self._worlds(self._weights, may_list=False)
        for number in range(most_samples(self._limit)):
            line, last = kernel.play_to_end(worlds, number, numbered([turn])[0], self._weights)
            yield [(seat, MOVE_NAMES[played]) for seat, played in line], Board._make(last)

    def _worlds(self, weights: kernel.Weights | None, *, may_list: bool = True) -> kernel.Worlds:
        past = retrace(self._position) if weights else None
        return hidden_worlds(
            self._board,
            self._limit,
            self._crew,
            weights,
            self._facts,
            past=past,
            may_list=may_list,
            is_equal=self._is_equal,
        )

    def _opened(self, board: Board) -> Position:
        hands, talon = (from_bits(board.hand0), from_bits(board.hand1)), tuple(DECK[card] for card in board.talon)
        return replace(self._position, hands=hands, talon=talon, brisques=())

    def _bounds(self, turn: Turn) -> Bounds:
        return bounds_of(reduce(Position.play, turn, self._position), self._position.player)

    def _playout_tally(self, turns: Sequence[Turn]) -> Tally:
        """Each pass draws worlds of its own, or goes through the list from its start."""
        weights, samplers = self._weights, []
        worlds = self._worlds(weights, may_list=self._is_equal)  # no list holds every way in which a stranger plays
        left = range(worlds.listed or most_samples(self._limit))
        for each in stage_of(self._board.to_draw).passes:
            trial = kernel.Trial(worlds, numbered(turns), weights, each.horizon, each.depth)
            samplers.append(Sampler(worlds, trial, left[: each.most_worlds], self._crew, bias=each.bias))
            if not worlds.listed:
                left = left[each.most_worlds :]
        board, stage = self._board, stage_of(self._board.to_draw)
        other_hand = (board.hand0, board.hand1)[1 - board.player]
        is_fair = self._facts == NO_FACTS and not other_hand & ~board.shown and set(board.talon) <= {NO_CARD}
        error, level_error = (stage.prior_error, stage.level_error) if is_fair else ERRORS_WITHOUT_THE_FACTS
        share = 0 if self._is_equal else sum(worlds.styles()[style] for style in kernel.RULE_STYLE_NAMES)
        outdone = outdone_turns(self._position, turns, board, self._facts)
        return Tally(turns, samplers, Prior(_first_chances(board, turns, weights, share), error, level_error, outdone))

    def _reported(self, tally: Tally) -> Tally:
        if progress := self._progress:
            self._crew.report = lambda: progress(self._analysis(tally)) if tally.samplers[0].trial.samples else None
        return tally

    def _analysis(self, tally: Tally) -> Analysis:
        counts = [sampler.trial.samples for sampler in tally.samplers]
        return Analysis(
            player=self._position.player,
            rules=self._position.rules,
            method="playout" if tally.prior else "pimc",
            moves=tally.values(self._bounds),
            warnings=self._position.warnings,
            nodes=sum(sampler.trial.nodes for sampler in tally.samplers),
            samples=max(counts) if tally.samplers[0].worlds.listed else sum(counts),
            seconds=self._crew.seconds,
        )


def pimc_answer(analysis: Callable[[], Analysis], solved: int, wanted: int | None, crew: Crew) -> Analysis:
    """Too few worlds are refused, and fewer than wanted bring a warning."""
    advice = _("pimc solved {count} worlds within the limit: allow more time, or use the default method, playout")
    if solved < min(wanted or _FEWEST_PIMC_WORLDS, 1 if crew.was_stopped else _FEWEST_PIMC_WORLDS):
        raise InvalidInputError("too_slow", advice.format(count=solved), "method")
    found = analysis()
    return replace(found, warnings=(*found.warnings, advice.format(count=solved))) if solved < (wanted or 0) else found


def _first_chances(board: Board, turns: Sequence[Turn], weights: kernel.Weights, share: float) -> dict[int, float]:
    """The network that has learned to meet rules of thumb counts for the `share` of opponents who follow them."""
    own, league = (_chances(board, turns, weights, against_rules) for against_rules in (False, True))
    return {index: own[index] + share * (league[index] - own[index]) for index in own}


def _chances(board: Board, turns: Sequence[Turn], weights: kernel.Weights, against_rules: bool) -> dict[int, float]:
    """The network values an exchange with its best sequel, and has no opinion on a chouine."""
    level, firsts = kernel.first_impression(board, weights, against_rules)
    level -= max(value for move, value in firsts.items() if move != MOVE_NUMBERS[CHOUINE])
    sequels: dict[int, float] = {}
    if MOVE_NUMBERS[EXCHANGE] in firsts:
        sequels = kernel.first_impression(kernel.after(board, MOVE_NUMBERS[EXCHANGE]), weights, against_rules)[1]
    best_sequel = max((value for move, value in sequels.items() if move != MOVE_NUMBERS[CHOUINE]), default=0)
    return {
        index: level + firsts[first] + sum(sequels[move] - best_sequel for move in rest)
        for index, (first, *rest) in enumerate(numbered(turns))
        if CHOUINE not in turns[index]
    }


def _filled(tally: Tally, *, best_only: bool) -> Tally:
    first = tally.samplers[0]
    first.trial.run(0, min(2, first.total), None, kernel.Signal())  # however short the time, there is a report
    is_race = best_only and not first.worlds.listed
    for sampler in tally.samplers:
        while not sampler.is_done:
            sampler.advance(max(_FIRST_ROUND, sampler.trial.samples // 2) if is_race else sampler.total)
            has_choice = not best_only or tally.narrow_down()
            if is_race and not has_choice:
                return tally
    return tally
