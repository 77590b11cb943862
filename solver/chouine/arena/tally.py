"""Adds up the games of an arena as they come, so that there is a result whenever it ends."""

import time
from collections import Counter

from chouine.arena.games import Batch, Contest, Forfeit, Game
from chouine.arena.result import ArenaResult, Timing
from chouine.arena.score import Scores, fixed_estimate, sequential_estimate
from chouine.game.cards import CHOUINE, EXCHANGE, announcements_for
from chouine.text.errors import InvalidInputError, quote
from chouine.text.languages import _

_PAIRS_WITHOUT_A_REPLY = 4


class Tally:
    def __init__(self, contest: Contest, *, sequential: bool) -> None:
        self._contest = contest
        self._sequential = sequential
        self._began = time.perf_counter()
        self._scores = Scores(1 / contest.seats)
        self._by_seat = [Scores() for _seat in range(contest.seats)]
        self._declared = Counter[tuple[int, str]]()
        self._total = 0.0
        self._forfeits: list[Forfeit] = []
        self._times: tuple[Counter[float], Counter[float]] = (Counter(), Counter())
        self._heard = [False, False]
        self._outcomes: list[tuple[float, ...]] = []  # a pair counts once it is here: Ctrl-C can strike in `add`

    @property
    def pairs(self) -> int:
        return len(self._outcomes)

    @property
    def mean(self) -> float:
        return min(max(self._total / self.pairs, 0.0), 1.0)

    @property
    def is_decided(self) -> bool:
        return self._sequential and self._scores.is_clear

    def receive(self, batch: Batch) -> None:
        """Raises if a program has yet to reply, and is past hoping for: its forfeits would tell nothing of its play."""
        for player, silence in enumerate(batch.silences):
            self._times[player].update(batch.times[player])
            self._heard[player] |= silence is None
            is_overdue = self.pairs + len(batch.pairs) >= _PAIRS_WITHOUT_A_REPLY
            if silence and not self._heard[player] and (silence.has_ended or is_overdue):
                message = _("{player} never got going: {cause}")
                heading = message.format(player=quote(self._contest.entrants[player].name), cause=silence.cause)
                raise InvalidInputError("never_started", "\n".join((heading, *silence.last_words)), "player")

    def add(self, games: tuple[Game, ...]) -> None:
        self._scores.add(sum(game.score for game in games) / len(games), sum(game.luck for game in games) / len(games))
        self._total += self._scores.adjusted[-1]
        for game in games:
            self._by_seat[game.seat].add(game.score, game.luck)
            self._declared.update(game.declared)
        self._forfeits.extend(game.forfeit for game in games if game.forfeit)
        self._outcomes.append(tuple(game.score for game in games))

    def result(self, *, interrupted: bool = False) -> ArenaResult:
        """Whoever interrupts may have been watching the score, so the interval is then one that allows for it."""
        estimate = sequential_estimate if self._sequential or interrupted else fixed_estimate
        outcomes = Counter(score for pair in self._outcomes for score in pair)
        first, second = self._contest.entrants
        kinds = (*announcements_for(self._contest.seats), CHOUINE, EXCHANGE)
        return ArenaResult(
            players=(first.name, second.name),
            rules=self._contest.rules,
            seed=self._contest.seed,
            sequential=self._sequential,
            pairs=self.pairs,
            wins=outcomes[1.0],
            draws=outcomes[1 / self._contest.seats],
            losses=outcomes[0.0],
            score=estimate(self._scores.adjusted[: self.pairs]),
            raw_score=estimate(self._scores.raw[: self.pairs]),
            forfeits=tuple(forfeit for forfeit in self._forfeits if forfeit.pair <= self.pairs),
            move_ms=(Timing.of(self._times[0]), Timing.of(self._times[1])),
            seconds=time.perf_counter() - self._began,
            interrupted=interrupted,
            seats=self._contest.seats,
            by_seat=tuple(estimate(scores.adjusted[: self.pairs]) for scores in self._by_seat),
            announcements=tuple({kind: self._declared[player, kind] for kind in kinds} for player in (0, 1)),
        )
