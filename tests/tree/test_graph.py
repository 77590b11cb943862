import io
import json
import shutil
import subprocess
from xml.etree import ElementTree

import networkx as nx
import pytest

from chouine import ChouineError, Position, solve_tree
from chouine.tree import build, export
from chouine.tree.reports import line_to, only_moves, unavoidable_nodes
from tests import model
from tests.kernel.deals import EVERY_RULES, THEMES, advanced, comparable, position_of, rules_id, stacked_deal

needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")


def late_deal(seed, to_draw=0, steps=2):
    rules, theme = EVERY_RULES[seed % len(EVERY_RULES)], THEMES[seed % len(THEMES)]
    return advanced(stacked_deal(rules, theme, to_draw, seed), steps, seed)


def identity(deal):
    """What matters to the rest of the game: of announcements, only which suits they closed."""
    closed = {name.rpartition(":")[2] for name in deal["announced"][0] + deal["announced"][1]}
    closed &= {"quinte"} if deal["rules"]["repeat"] else closed
    return json.dumps(comparable(deal) | {"shown": None, "announced": sorted(closed)})


def deals_of(graph, root):
    """The model's deal at each node. Every path to a node must give the same one."""
    deals = {0: root}
    for node in nx.topological_sort(graph):
        for _node, child, move in graph.out_edges(node, data="move"):
            assert move in model.legal_moves(deals[node])
            reached = model.play(deals[node], move)
            assert identity(deals.setdefault(child, reached)) == identity(reached)
    assert len({identity(deal) for deal in deals.values()}) == len(graph)
    return deals


def moves_from(graph, node):
    return sorted(move for _node, _child, move in graph.out_edges(node, data="move"))


def on_the_trees_scale(value):
    return max(-10_000, min(value, 10_000))


def sign(value):
    return (value > 0) - (value < 0)


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_a_strategy_is_a_proof_that_needs_no_search(rules):
    seed = EVERY_RULES.index(rules)
    root = late_deal(seed, to_draw=2 * (seed % 3 == 0), steps=1)
    graph = solve_tree(position_of(root), "strategy")
    claimed, seat = graph.nodes[0]["value"], model.player(root)
    winner = seat if claimed >= 0 else 1 - seat
    results = []
    for node, deal in deals_of(graph, root).items():
        if model.is_over(deal):
            results.append(on_the_trees_scale(model.final_value(deal, winner)))
        elif model.player(deal) == winner:
            assert len(moves_from(graph, node)) == 1
        else:
            assert moves_from(graph, node) == sorted(model.legal_moves(deal))
    assert min(results) == abs(claimed)


@pytest.mark.parametrize("view", ["all", "best"])
@pytest.mark.parametrize("seed", range(8))
def test_values_costs_and_only_moves_are_the_models(seed, view):
    root = late_deal(seed, steps=4)
    graph, seat = solve_tree(position_of(root), view), model.player(root)
    assert graph.graph["player"] == seat
    for node, deal in deals_of(graph, root).items():
        value = on_the_trees_scale(model.value(deal, seat))
        values = {
            move: on_the_trees_scale(model.value(model.play(deal, move), seat)) for move in model.legal_moves(deal)
        }
        assert (graph.nodes[node]["value"], graph.nodes[node]["over"]) == (value, model.is_over(deal))
        assert moves_from(graph, node) == sorted(move for move in values if view == "all" or values[move] == value)
        holding = [move for move in values if sign(values[move]) == sign(value)]
        for _node, child, edge in graph.out_edges(node, data=True):
            assert edge["cost"] == abs(value - values[edge["move"]])
            assert ((node, child) in only_moves(graph)) == (len(values) > 1 and holding == [edge["move"]])


def test_unavoidable_positions_are_on_every_winning_line():
    found = 0
    for seed in range(24):
        graph = solve_tree(position_of(late_deal(seed, steps=5)), "all")
        winning = graph.subgraph(node for node in graph if graph.nodes[node]["outcome"] == graph.nodes[0]["outcome"])
        lines = nx.all_simple_paths(winning, 0, [node for node in winning if winning.nodes[node]["over"]])
        assert {0, *unavoidable_nodes(graph)} == set.intersection(*map(set, lines))
        found += bool(unavoidable_nodes(graph))
    assert found >= 2


def test_transpositions_merge_and_each_node_has_a_line():
    root = late_deal(0)
    graph = solve_tree(position_of(root), "all")
    assert max(degree for _node, degree in graph.in_degree) > 1
    for node, deal in deals_of(graph, root).items():
        reached = root
        for move in line_to(graph, node):
            reached = model.play(reached, move)
        assert identity(reached) == identity(deal)


def test_depth_cuts_the_graph_but_not_the_values():
    position = position_of(late_deal(0, to_draw=6))
    shallow, deep = (solve_tree(position, "all", depth=depth) for depth in (1, 2))
    assert len(shallow) == 1 + len(position.legal_moves())
    assert max(depth for _node, depth in deep.nodes(data="depth")) == 2
    assert [shallow.nodes[node]["value"] for node in shallow] == [deep.nodes[node]["value"] for node in shallow]


@pytest.mark.parametrize("view", ["all", "best", "strategy"])
def test_the_node_limit_is_exact(view):
    position = position_of(late_deal(0))
    size = len(solve_tree(position, view))
    assert len(solve_tree(position, view, max_nodes=size)) == size
    with pytest.raises(ChouineError, match=f"more than {size - 1} positions"):
        solve_tree(position, view, max_nodes=size - 1)


def test_too_many_moves_are_refused_before_any_search(monkeypatch):
    monkeypatch.setattr(build, "analyse", None)
    with pytest.raises(ChouineError, match="more than 500"):
        solve_tree(Position.deal(1), "all", max_nodes=500)


@pytest.mark.parametrize(
    ("options", "field"), [({"view": "some"}, "view"), ({"depth": 0}, "depth"), ({"max_nodes": 10**9}, "max_nodes")]
)
def test_bad_options_are_named(options, field):
    with pytest.raises(ChouineError) as caught:
        solve_tree(Position.deal(1), **options)
    assert caught.value.field == field


def test_a_view_is_enough_only_where_the_cards_follow_from_it():
    endgame = position_of(late_deal(0))
    assert solve_tree(endgame.view()).nodes[0] == solve_tree(endgame).nodes[0]
    with pytest.raises(ChouineError, match="every card"):
        solve_tree(Position.deal(1).view())


def test_graphml_and_json_read_back_whole():
    position = Position.parse(late_deal(0) | {"names": ['<Zoé> & "co"', "]]>"]})
    graph = solve_tree(position, "strategy")
    from_json = nx.node_link_graph(json.loads(export.to_node_link(graph)), edges="edges")
    from_graphml = nx.read_graphml(io.StringIO(export.to_graphml(graph)), node_type=int)
    for read in (from_json, from_graphml):
        assert dict(read.nodes) == dict(graph.nodes)
        assert dict(read.edges) == dict(graph.edges)
        assert Position.parse(read.graph["position"]) == position


@needs_graphviz
def test_graphviz_reads_and_draws_every_node_and_edge():
    graph = solve_tree(position_of(late_deal(0, steps=3)), "strategy")
    plain = subprocess.run(["dot", "-Tplain"], input=export.to_dot(graph).encode(), capture_output=True, check=True)
    assert (plain.stdout.count(b"\nnode "), plain.stdout.count(b"\nedge ")) == (len(graph), graph.number_of_edges())
    groups = [element.get("class") for element in ElementTree.fromstring(export.to_svg(graph)).iter()]
    assert (groups.count("node"), groups.count("edge")) == (len(graph), graph.number_of_edges())


def test_svg_without_graphviz_says_so(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ChouineError, match="Graphviz"):
        export.to_svg(solve_tree(position_of(late_deal(0))))
