"""The graph as DOT, GraphML, node-link JSON or SVG."""

import io
import json
import shutil
import subprocess
from collections.abc import Callable, Mapping
from typing import Any

import networkx as nx

from chouine.game.cards import CHOUINE, EXCHANGE
from chouine.text.errors import ChouineError, quote
from chouine.text.languages import _
from chouine.tree.limits import CHOUINE_VALUE, MOST_SVG_NODES
from chouine.tree.reports import Tree

_SYMBOLS = str.maketrans("SHDC", "♠♥♦♣")
_FILLS = {"win": "#d5ecd4", "draw": "#eeeeee", "loss": "#f6d9d5"}
_CAREFUL_LAYOUT_NODES = 300
# Graphviz takes minutes on thousands of nodes unless its refinements are cut short.
_QUICK_LAYOUT = "splines=line; nslimit=0.2; nslimit1=0.2; mclimit=0.05; remincross=false;"


def to_dot(graph: Tree) -> str:
    lines = [
        "digraph chouine {",
        f"  rankdir=LR; ranksep=0.25; nodesep=0.15; {_QUICK_LAYOUT if len(graph) > _CAREFUL_LAYOUT_NODES else ''}",
        '  node [shape=box, style="rounded,filled", fontname="Helvetica", fontsize=11, height=0.3, width=0.5];',
        '  edge [fontname="Helvetica", fontsize=11, arrowsize=0.6];',
    ]
    lines += [f"  {node} [{_node_style(data)}];" for node, data in graph.nodes(data=True)]
    lines += [f"  {node} -> {child} [{_edge_style(data)}];" for node, child, data in graph.edges(data=True)]
    return "\n".join([*lines, "}", ""])


def _node_style(data: Mapping[str, Any]) -> str:
    value = data["value"]
    label = {CHOUINE_VALUE: "+chouine", -CHOUINE_VALUE: "-chouine", 0: "0"}.get(value, f"{value:+}")
    cards = " / ".join(data[key] for key in ("hand0", "hand1", "trick") if data[key]).translate(_SYMBOLS)
    tooltip = f"{cards} ({data['points0']}-{data['points1']})"
    border = ", peripheries=2" if data["unavoidable"] else ""
    return f'label="{label}", tooltip="{tooltip}", fillcolor="{_FILLS[data["outcome"]]}"{border}'


def _edge_style(data: Mapping[str, Any]) -> str:
    move, cost = data["move"], data["cost"]
    label = _("exchange") if move == EXCHANGE else move if move == CHOUINE else move.translate(_SYMBOLS)
    if data["only"]:
        label += " !"
    if cost:
        label += f" (-{cost})" if cost < CHOUINE_VALUE / 2 else " (-chouine)"
    return f'label="{label}"' + (", penwidth=2.5" if data["only"] else "") + (", style=dashed" if cost else "")


def to_graphml(graph: Tree) -> str:
    written = io.BytesIO()
    nx.write_graphml_xml(graph, written, named_key_ids=True)
    return written.getvalue().decode()


def to_node_link(graph: Tree) -> str:
    return json.dumps(nx.node_link_data(graph, edges="edges")) + "\n"


def find_graphviz() -> str:
    program = shutil.which("dot")
    if program is None:
        raise ChouineError("no_graphviz", _("SVG needs Graphviz's program dot; install it, or choose another format"))
    return program


def to_svg(graph: Tree) -> str:
    if len(graph) > MOST_SVG_NODES:
        message = _("a picture holds at most {most} positions, not {count}; give a smaller depth, or another format")
        raise ChouineError("too_many_nodes", message.format(most=MOST_SVG_NODES, count=len(graph)))
    drawn = subprocess.run([find_graphviz(), "-Tsvg"], input=to_dot(graph).encode(), capture_output=True, check=False)
    if drawn.returncode:
        cause = quote(drawn.stderr.decode(errors="replace").strip())
        raise ChouineError("graphviz_failed", _("Graphviz failed: {cause}").format(cause=cause))
    return drawn.stdout.decode()


WRITERS: dict[str, Callable[[Tree], str]] = {"dot": to_dot, "graphml": to_graphml, "json": to_node_link, "svg": to_svg}
