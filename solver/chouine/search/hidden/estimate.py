"""Estimates over hidden cards: classic PIMC, and playouts by the network."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from chouine.game.board import to_board
from chouine.game.cards import CHOUINE, EXCHANGE, MOVE_NUMBERS
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.memory import SMALLEST_MB, megabytes_for
from chouine.search.hidden.sampling import Sampler, hidden_worlds, most_samples
from chouine.search.hidden.stages import stage_of
from chouine.search.hidden.tally import Prior, Tally
from chouine.search.limit import DEFAULT_MEMORY_MB, Limit
from chouine.search.result import Analysis
from chouine.search.turns import Turn, numbered
from chouine.search.weights import load_weights
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _

Progress = Callable[[Analysis], None] | None

_FEWEST_PIMC_WORLDS = 8
_FIRST_ROUND = 32  # worlds


def pimc(position: Position, turns: Sequence[Turn], limit: Limit, crew: Crew, progress: Progress = None) -> Analysis:
    worlds = hidden_worlds(to_board(position), limit, crew, None)
    trial = kernel.Trial(worlds, numbered(turns), None, position.to_draw, position.to_draw + 1)
    memory_mb = limit.memory_mb or DEFAULT_MEMORY_MB
    crew.threads = min(crew.threads, memory_mb // (SMALLEST_MB + 1))  # each has its own table
    table_mb = megabytes_for(position.to_draw, memory_mb // crew.threads)
    sampler = Sampler(worlds, trial, range(worlds.listed or most_samples(limit)), crew, table_mb=table_mb)
    tally = Tally(turns, [sampler])
    _report(position, tally, crew, progress)
    sampler.advance(sampler.total)
    advice = _("pimc solved {count} worlds within the limit: allow more time, or use the default method, playout")
    if trial.samples < min(sampler.total, 1 if crew.was_stopped else _FEWEST_PIMC_WORLDS):
        raise InvalidInputError("too_slow", advice.format(count=trial.samples), "method")
    analysis = _analysis(position, tally, crew)
    if trial.samples < (worlds.listed or limit.samples or 0):
        return replace(analysis, warnings=(*analysis.warnings, advice.format(count=trial.samples)))
    return analysis


def playout(
    position: Position,
    turns: Sequence[Turn],
    limit: Limit,
    crew: Crew,
    progress: Progress = None,
    *,
    best_only: bool = False,
) -> Analysis:
    """With `best_only`, time goes to the turns still in the running, and the search ends once the choice is clear."""
    tally = playout_tally(position, turns, limit, crew)
    _report(position, tally, crew, progress)
    _fill(tally, best_only=best_only)
    return _analysis(position, tally, crew)


def best_turn(position: Position, turns: Sequence[Turn], limit: Limit, crew: Crew) -> Turn:
    tally = playout_tally(position, turns, limit, crew)
    _fill(tally, best_only=True)
    return tally.best_turn()


def playout_tally(position: Position, turns: Sequence[Turn], limit: Limit, crew: Crew) -> Tally:
    return Tally(turns, list(_samplers(position, turns, limit, crew)), _prior(position, turns))


def _samplers(position: Position, turns: Sequence[Turn], limit: Limit, crew: Crew) -> Iterator[Sampler]:
    """Each pass draws worlds of its own, or goes through the list from its start."""
    weights = load_weights()
    worlds = hidden_worlds(to_board(position), limit, crew, weights)
    left = range(worlds.listed or most_samples(limit))
    for each in stage_of(position.to_draw).passes:
        trial = kernel.Trial(worlds, numbered(turns), weights, each.horizon, each.depth)
        yield Sampler(worlds, trial, left[: each.most_worlds], crew, bias=each.bias)
        if not worlds.listed:
            left = left[each.most_worlds :]


def _prior(position: Position, turns: Sequence[Turn]) -> Prior:
    """The network values an exchange with its best sequel, and has no opinion on a chouine."""
    board, weights = to_board(position), load_weights()
    firsts = kernel.first_impression(board, weights)[1]
    sequels: dict[int, float] = {}
    if MOVE_NUMBERS[EXCHANGE] in firsts:
        sequels = kernel.first_impression(kernel.after(board, MOVE_NUMBERS[EXCHANGE]), weights)[1]
    best_sequel = max((value for move, value in sequels.items() if move != MOVE_NUMBERS[CHOUINE]), default=0)
    advantages = {
        index: firsts[first] + sum(sequels[move] - best_sequel for move in rest)
        for index, (first, *rest) in enumerate(numbered(turns))
        if CHOUINE not in turns[index]
    }
    return Prior(advantages, stage_of(position.to_draw).prior_error)


def _fill(tally: Tally, *, best_only: bool) -> None:
    first = tally.samplers[0]
    first.trial.run(0, min(2, first.total), None, kernel.Signal())  # however short the time, there is a report
    is_race = best_only and not first.worlds.listed
    for sampler in tally.samplers:
        while not sampler.is_done:
            sampler.advance(max(_FIRST_ROUND, sampler.trial.samples // 2) if is_race else sampler.total)
            has_choice = not best_only or tally.narrow_down()
            if is_race and not has_choice:
                return


def _analysis(position: Position, tally: Tally, crew: Crew) -> Analysis:
    counts = [sampler.trial.samples for sampler in tally.samplers]
    return Analysis(
        player=position.player,
        rules=position.rules,
        method="playout" if tally.prior else "pimc",
        moves=tally.values(),
        warnings=position.warnings,
        nodes=sum(sampler.trial.nodes for sampler in tally.samplers),
        samples=max(counts) if tally.samplers[0].worlds.listed else sum(counts),
        seconds=crew.seconds,
    )


def _report(position: Position, tally: Tally, crew: Crew, progress: Progress) -> None:
    if progress:
        crew.report = lambda: progress(_analysis(position, tally, crew)) if tally.samplers[0].trial.samples else None
