"""One deal between two players, refereed, and the pair that it makes with the seats swapped.

With more seats, a "pair" is one game for each: the first player sits there, and the second in all the others.
"""

import hashlib
import json
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from chouine.advice.playing import Earlier
from chouine.arena.entrants import Entrant, distinct_names
from chouine.arena.luck import add_luck
from chouine.arena.outside import ForfeitError, Silence
from chouine.arena.players import Player
from chouine.game.cards import CHOUINE, EXCHANGE, UNKNOWN, split_move
from chouine.game.native import kernel
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.game.spelling import read_move
from chouine.search.turns import Turn
from chouine.text.errors import ChouineError, IllegalMoveError, quote
from chouine.text.languages import _

_SEED_BYTES = 4  # small enough for an engine in any language to read


@dataclass(frozen=True, slots=True)
class Forfeit:
    """`player` is 0 for the first named and 1 for the second, whatever their seats."""

    pair: int
    player: int
    kind: str
    message: str


@dataclass(frozen=True, slots=True)
class Game:
    """`score` and `luck` are those of the first player named, who sat in `seat`."""

    pair: int
    seat: int
    moves: tuple[str, ...]
    score: float
    luck: float
    forfeit: Forfeit | None
    declared: tuple[tuple[int, str], ...] = ()  # each announcement, chouine and exchange, after its player


@dataclass(frozen=True, slots=True)
class Batch:
    pairs: list[tuple[Game, ...]]
    times: tuple[Counter[float], Counter[float]]  # how many of each player's turns took so many milliseconds
    seconds: float
    silences: tuple[Silence | None, Silence | None]


@dataclass(frozen=True, slots=True)
class Contest:
    """All that decides the games, so that they are the same on any worker and in any order."""

    entrants: tuple[Entrant, Entrant]
    rules: Rules
    seed: int
    timeout: float
    seats: int = 2
    given: Position | None = None  # where every pair starts, if not from a fresh deal
    match: int = 1  # pairs in a row, over which the players remember the deals of their seat

    def start(self, pair: int) -> Position:
        seed = int.from_bytes(self._digest("deal", pair))
        if self.given:
            return kernel.dealt_out(self.given, seed)
        return Position.deal(seed, rules=self.rules, players=self.seats)

    @property
    def measures_luck(self) -> bool:
        """A card named in the talon was not as likely anywhere else in it."""
        return self.seats == 2 and (self.given is None or set(self.given.talon) <= {UNKNOWN})

    def record(self, game: Game) -> dict[str, Any]:
        players = distinct_names([entrant.name for entrant in self.entrants])
        rivals = distinct_names([players[1]] * (self.seats - 1))
        names = [*rivals[: game.seat], players[0], *rivals[game.seat :]]
        record = self.start(game.pair).to_json() | {"names": names, "moves": list(game.moves)}
        if game.forfeit:
            name = players[game.forfeit.player]
            record["comment"] = _("{player} forfeits: {cause}").format(player=name, cause=game.forfeit.message)
        return record

    def play_batch(self, pairs: range) -> Batch:
        began = time.perf_counter()
        times: tuple[Counter[float], Counter[float]] = (Counter(), Counter())
        first, second = (Player(entrant, self.timeout) for entrant in self.entrants)
        games: list[tuple[Game, ...]] = []
        with closing(first), closing(second):
            for pair in pairs:
                before = games[len(games) - (pair - 1) % self.match :]  # a batch holds whole matches
                tables = [[each[seat] for each in before] for seat in range(self.seats)]
                games.append(
                    tuple(self._play(pair, seat, (first, second), times, tables[seat]) for seat in range(self.seats))
                )
        return Batch(games, times, time.perf_counter() - began, (first.silence, second.silence))

    def _as_seen(self, game: Game, seat: int) -> dict[str, Any]:
        return self.start(game.pair).view(seat).to_json() | {"moves": list(game.moves)}

    def _play(
        self,
        pair: int,
        seat: int,
        players: tuple[Player, Player],
        times: tuple[Counter[float], ...],
        before: list[Game],
    ) -> Game:
        earlier = [[self._as_seen(game, each) for game in before] for each in range(self.seats)]
        position, luck, forfeit = self.start(pair), 0.0, None
        moves, declared, measures_luck = list[str](), list[tuple[int, str]](), self.measures_luck
        while not position.is_over and not forfeit:
            mover = int(position.player != seat)
            # Both games of a pair get the same seeds, so equal players cancel out.
            seed = int.from_bytes(self._digest("turn", pair, len(moves))[:_SEED_BYTES]) >> 1
            try:
                for move in _ask(players[mover], position, seed, earlier[position.player], times[mover]):
                    position, luck = position.play(move), add_luck(luck, position, move) if measures_luck else 0.0
                    moves.append(move)
                    if kind := move if move in (EXCHANGE, CHOUINE) else split_move(move)[1]:
                        declared.append((mover, kind))
            except ForfeitError as error:
                forfeit = Forfeit(pair, mover, error.kind, error.message)
                if self.entrants[mover].strategy is not None:
                    raise self._failure(forfeit, position) from error.__cause__
        score = 1 / self.seats if position.winner is None else float(position.winner == seat)
        if forfeit:
            score = float(forfeit.player)
        return Game(pair, seat, tuple(moves), score, -luck if seat else luck, forfeit, tuple(declared))

    def _failure(self, forfeit: Forfeit, position: Position) -> ChouineError:
        """A function's fault stops the run: its author wants to mend it, and a score would hide it."""
        name = distinct_names([entrant.name for entrant in self.entrants])[forfeit.player]
        message = _("{player} failed in pair {pair}: {cause}. It was given {position}").format(
            player=name, pair=forfeit.pair, cause=forfeit.message, position=json.dumps(position.view().to_json())
        )
        if forfeit.kind == "illegal_move":
            return IllegalMoveError("illegal_move", message, "player")
        return ChouineError("player_failed", message, "player")

    def _digest(self, *purpose: object) -> bytes:
        return hashlib.blake2b(repr((self.seed, *purpose)).encode(), digest_size=8).digest()


def _ask(player: Player, position: Position, seed: int, earlier: Earlier, times: Counter[float]) -> Turn:
    view, is_timed = position.view(), player.is_ready
    began = time.perf_counter()
    turn = player.turn(view, seed, earlier)
    if is_timed:
        times[float(f"{(time.perf_counter() - began) * 1000:.4g}")] += 1
    return _checked(turn, position) if player.is_outside else turn


def _checked(turn: Turn, position: Position) -> Turn:
    """The canonical moves of an outside player's turn. After a lone exchange it is simply asked again."""
    try:
        moves = tuple(read_move(move) for move in turn)
        if moves and moves[:-1] in ((), (EXCHANGE,)):
            for move in moves:
                position = position.play(move)
            return moves
    except ChouineError as error:
        raise ForfeitError("illegal_move", error.message) from error
    raise ForfeitError("illegal_move", _("{moves} is not one turn").format(moves=quote(list(turn))))
