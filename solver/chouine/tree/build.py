"""Grows the graph breadth first, with one exact search for each position that offers a choice."""

import json
from collections import deque
from collections.abc import Callable
from typing import Any, Literal

import networkx as nx

from chouine.game.layout import closed_announcements
from chouine.game.position import Position
from chouine.search.analysis import analyse
from chouine.search.limit import Limit
from chouine.search.result import MoveValue
from chouine.text.errors import ChouineError, InvalidInputError, quote, two_players_only, unknown_value
from chouine.text.languages import _
from chouine.tree.limits import CHOUINE_VALUE, DEEPEST, DEFAULT_NODES, MOST_NODES, VIEWS
from chouine.tree.reports import Tree, mark_unavoidable

# Starting threads costs more than they save on a search this small.
_THREADED_FROM = 14
_Key = tuple[object, ...]


def solve_tree(
    position: Position,
    view: Literal["all", "best", "strategy"] = "best",
    *,
    depth: int | None = None,
    max_nodes: int = DEFAULT_NODES,
    progress: Callable[[int], None] | None = None,
) -> Tree:
    """The game from a position with known cards, to its end or for `depth` moves. Node 0 is the position itself.

    `all` keeps every move, `best` every move that loses nothing, and `strategy` one best move for the winner with
    every reply of the loser. Values are from the side of the seat to move at node 0. `progress` gets the nodes so far.

    Nodes are numbered breadth first. Every attribute is a string, a number or a boolean:
    - The graph has `view`, `player` (to move at node 0) and `position` (node 0 as JSON text).
    - A node has `value` (the final margin under best play; 10,000 or -10,000 for a chouine), `outcome` (`win`, `draw`
      or `loss`), `unavoidable` (true at node 0 too) and `depth` (the fewest moves from node 0); and the table, as
      `over`, `to_move`, `to_draw`, `hand0`, `hand1`, `trick`, `points0` and `points1`.
    - An edge has `move`, `cost` (the `value` that it gives up for its player) and `only` (whether it is an only-move).
    """
    _check_options(view, depth, max_nodes)
    if len(position.hands) > 2:
        raise two_players_only(_("the game tree"), "hands")
    root = position.deduced()
    if root.unseen and not root.is_over:
        raise InvalidInputError("hidden_cards", _("a tree needs every card to be known, the talon's order included"))
    builder = _Builder(root, view, DEEPEST if depth is None else depth, max_nodes)
    if view == "all":
        builder.count_without_solving()
    graph = builder.build(progress or (lambda _nodes: None))
    graph.graph.update(view=view, player=root.player, position=json.dumps(root.to_json()))
    mark_unavoidable(graph)
    return graph


def _check_options(view: str, depth: int | None, max_nodes: int) -> None:
    if view not in VIEWS:
        raise unknown_value(view, VIEWS, "view")
    for field, value, most in (("depth", 1 if depth is None else depth, DEEPEST), ("max_nodes", max_nodes, MOST_NODES)):
        if type(value) is not int or not 1 <= value <= most:
            message = _("{value} is not a whole number from {least} to {most}")
            raise InvalidInputError("out_of_range", message.format(value=quote(value), least=1, most=most), field)


class _Builder:
    def __init__(self, root: Position, view: str, depth: int, max_nodes: int) -> None:
        self._root, self._view, self._depth, self._max_nodes = root, view, depth, max_nodes
        self._graph: Tree = nx.DiGraph()
        self._numbers: dict[_Key, int] = {}
        self._waiting: deque[tuple[int, Position]] = deque()

    def count_without_solving(self) -> None:
        """Refuses a graph of all moves at once, since its size does not depend on any value."""
        level = {_key(self._root): self._root}
        seen = set(level)
        for _depth in range(self._depth):
            earlier, level = level, {}
            for position in earlier.values():
                reached = map(position.play, position.legal_moves())
                level |= {key: each for each in reached if (key := _key(each)) not in seen}
                self._check_size(len(seen) + len(level))
            seen |= level.keys()

    def build(self, progress: Callable[[int], None]) -> Tree:
        values = self._solve(self._root)
        value = max(values.values())
        planner = self._root.player ^ (value < 0)
        self._add_node(self._root, value, 0)
        while self._waiting:
            node, position = self._waiting.popleft()
            if node:
                moves = position.legal_moves()
                values = self._solve(position) if len(moves) > 1 else {moves[0]: self._graph.nodes[node]["value"]}
            self._expand(node, position, values, self._view == "strategy" and position.player == planner)
            progress(len(self._numbers))
        return self._graph

    def _solve(self, position: Position) -> dict[str, int]:
        limit = Limit(threads=None if position.to_draw >= _THREADED_FROM else 1)
        side = 1 if position.player == self._root.player else -1
        return {value.move: side * _number(value) for value in analyse(position, limit, method="exact").moves}

    def _expand(self, node: int, position: Position, values: dict[str, int], one_move: bool) -> None:
        here = self._graph.nodes[node]
        moves = [move for move in values if values[move] == here["value"]]
        if one_move:  # going where the graph has already been keeps it small
            moves = [next((move for move in moves if _key(position.play(move)) in self._numbers), moves[0])]
        elif self._view != "best":
            moves = list(values)
        holding = [move for move in values if _outcome(values[move]) == here["outcome"]]
        for move in moves:
            reached = position.play(move)
            if _key(reached) not in self._numbers:
                self._add_node(reached, values[move], here["depth"] + 1)
            cost, only = abs(here["value"] - values[move]), len(values) > 1 and holding == [move]
            self._graph.add_edge(node, self._numbers[_key(reached)], move=move, cost=cost, only=only)

    def _add_node(self, position: Position, value: int, depth: int) -> None:
        node = self._numbers[_key(position)] = len(self._numbers)
        self._check_size(len(self._numbers))
        self._graph.add_node(node, value=value, outcome=_outcome(value), depth=depth, **_describe(position))
        if depth < self._depth and not position.is_over:
            self._waiting.append((node, position))

    def _check_size(self, nodes: int) -> None:
        if nodes > self._max_nodes:
            message = _("the tree has more than {most} positions; give a smaller depth, or raise the limit")
            raise ChouineError("too_many_nodes", message.format(most=self._max_nodes), "max_nodes")


def _key(position: Position) -> _Key:
    """With open cards, neither what has been shown nor how the position arose makes any difference."""
    table = position.hands, position.trick, position.leader, position.chouine, position.points
    return *table, len(position.talon), position.turn_up, position.trump, closed_announcements(position)


def _number(value: MoveValue) -> int:
    if value.margin is None:
        return CHOUINE_VALUE if value.outcome == "win" else -CHOUINE_VALUE
    return int(value.margin)


def _outcome(value: int) -> str:
    return "win" if value > 0 else "loss" if value < 0 else "draw"


def _describe(position: Position) -> dict[str, Any]:
    """Plain strings and numbers, so that every writer in networkx takes them."""
    return {
        "over": position.is_over,
        "to_move": position.player,
        "to_draw": position.to_draw,
        "hand0": " ".join(position.hands[0]),
        "hand1": " ".join(position.hands[1]),
        "trick": " ".join(position.trick),
        "points0": position.points[0],
        "points1": position.points[1],
    }
