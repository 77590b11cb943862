"""With open cards: what the mover can force, if all the others play against it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from chouine.game.cards import MOVE_NAMES
from chouine.game.native import kernel
from chouine.game.party import PartyBoard
from chouine.game.position import Position
from chouine.search.crew import Crew
from chouine.search.exact.branches import Branch
from chouine.search.exact.prover import INFINITE, Prover, RawBoard, StoppedError
from chouine.search.exact.solve import Only, Solve
from chouine.search.limit import default_memory_mb
from chouine.search.result import Analysis
from chouine.search.turns import Turn
from chouine.text.languages import _

_WANTED_MB = (1 / 64, 1 / 16, 1 / 4, 1, 4, 16, 64, 128)  # by each seat's draws, with three seats
_USUAL_COST = -4  # of a card to draw, in the margin that one seat can force
_MOST_UNWATCHED = 9  # cards to draw: threads would take longer to start than such a solve does


class _Guarantee(Solve):
    """Asks the same questions as with two players, of another solver."""

    solver: kernel.PartySolver

    def test(self, board: RawBoard, goal: int) -> int:
        crew, scores = self.prover.crew, list[int | None]()

        def work() -> None:
            scores.append(self.solver.test(board, self.seat, goal, crew.signal))

        if self.position.to_draw <= _MOST_UNWATCHED:
            work()
        else:
            crew.run(work)
        self.prover.nodes = self.solver.nodes
        if scores[0] is None:
            raise StoppedError
        return scores[0]

    def is_tiny(self) -> bool:
        return False

    def guess(self) -> int:
        return _USUAL_COST * self.position.to_draw

    def line_after(self, best: Branch) -> Iterator[str]:
        board = PartyBoard._make(best.board)
        while moves := board.moves():
            move = next((move for move in moves[:-1] if self._keeps(best.low, board, move)), moves[-1])
            yield MOVE_NAMES[move]
            board = board.after(move)

    def _keeps(self, value: int, board: PartyBoard, move: int) -> bool:
        if board.player == self.seat:
            return value == -INFINITE or self.test(board.after(move), value) >= value
        return value == INFINITE or self.test(board.after(move), value + 1) <= value

    def analysis(self) -> Analysis:
        return as_guarantee(super().analysis())


def as_guarantee(analysis: Analysis) -> Analysis:
    note = _("This is a guarantee, not a forecast: what the mover can force if all the others play against it.")
    return replace(analysis, guarantee=True, warnings=(*analysis.warnings, note))


def table_megabytes(position: Position, most: float | None) -> float:
    seats = len(position.hands)
    draws = position.to_draw // seats + 2 * (seats - 3)  # a fourth seat widens the tree as much as two more tricks
    return min(_WANTED_MB[draws], most or default_memory_mb())


def solve_party(
    position: Position,
    turns: Sequence[Turn],
    crew: Crew,
    *,
    only: Only | None = None,
    memory_mb: int | None = None,
    progress: Callable[[Analysis], None] | None = None,
) -> Analysis:
    crew.threads = 1  # the table is not made to be shared
    search = _Guarantee(position, turns, only, Prover(crew, None))
    search.solver = kernel.PartySolver(table_megabytes(position, memory_mb))
    return search.answer(progress)
