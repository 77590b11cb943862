"""What a solved graph says about its position."""

from typing import TypeAlias

import networkx as nx

Tree: TypeAlias = "nx.DiGraph[int]"
_THE_END = -1


def mark_unavoidable(graph: Tree) -> None:
    """Sets `unavoidable` on the nodes that lie on every line of the graph which keeps the outcome of node 0."""
    outcome = graph.nodes[0]["outcome"]
    keeping = {node for node in graph if graph.nodes[node]["outcome"] == outcome}
    lines: Tree = nx.DiGraph()
    lines.add_edges_from((node, child) for node, child in graph.edges if node in keeping and child in keeping)
    lines.add_edges_from((node, _THE_END) for node in keeping if not graph.succ[node])
    dominators = nx.immediate_dominators(lines, 0)
    nx.set_node_attributes(graph, dict.fromkeys(graph, False), "unavoidable")
    node = _THE_END
    while node != 0:
        node = dominators[node]
        graph.nodes[node]["unavoidable"] = True


def unavoidable_nodes(graph: Tree) -> list[int]:
    """In the order of play, without node 0."""
    return [node for node in nx.topological_sort(graph) if node and graph.nodes[node]["unavoidable"]]


def only_moves(graph: Tree) -> list[tuple[int, int]]:
    """The edges where a player with a choice has just one move that keeps a win or a draw, earliest first."""
    return [(node, child) for node, child, edge in graph.edges(data=True) if edge["only"]]


def line_to(graph: Tree, node: int) -> list[str]:
    """The moves by which a node was first reached."""
    moves = []
    while node != 0:
        parent = min(graph.pred[node])
        moves.append(graph.edges[parent, node]["move"])
        node = parent
    return moves[::-1]
