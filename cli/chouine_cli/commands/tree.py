"""`chouine-solve tree`: the solved game as a graph."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from chouine.formats.json.record import read_position
from chouine.game.position import Position
from chouine.game.rules import Rules
from chouine.text.errors import InvalidInputError
from chouine.text.languages import _
from chouine.tree.limits import CHOUINE_VALUE, DEFAULT_NODES, VIEWS
from chouine_cli.commands.options import conflict, rules_option
from chouine_cli.terminal.console import move_label, progress_bar, safe_text
from chouine_cli.terminal.files import STANDARD_STREAM, naming_file, read_bytes
from chouine_cli.terminal.kinds import Kind
from chouine_cli.terminal.output import check_output, write_output

if TYPE_CHECKING:
    from chouine.tree.reports import Tree

FORMATS = {"dot": Kind.DOT, "graphml": Kind.GRAPHML, "json": Kind.NODE_LINK, "svg": Kind.SVG}
_LISTED = 8


@click.command(
    short_help=_("Show the solved game as a graph."),
    help=_(
        "Solve a position whose cards are all known, and report its only-moves and the positions that every winning "
        "line passes through. With --output or --format, write the graph itself."
    ),
    epilog=_(
        "\b\nExamples:\n"
        "  chouine-solve tree endgame.json\n"
        "  chouine-solve tree endgame.json --view strategy --output proof.svg\n"
        "  chouine-solve tree position.json --view all --depth 3 --format dot"
    ),
)
@click.argument("file", type=click.Path(allow_dash=True), metavar=_("FILE"))
@click.option(
    "--view",
    type=click.Choice(VIEWS, case_sensitive=False),
    default=VIEWS[0],
    help=_("best (the default): the best moves. strategy: one move for the winner, every reply. all: every move."),
)
@click.option("--depth", type=int, metavar="N", help=_("Stop after this many moves. By default, at the deal's end."))
@click.option(
    "--max-nodes",
    type=int,
    default=DEFAULT_NODES,
    metavar="N",
    help=_("Refuse a graph of more positions than this. By default, {most}.").format(most=DEFAULT_NODES),
)
@click.option("--output", "-o", type=click.Path(), help=_("Write the graph to this file."))
@click.option(
    "--format",
    "kind",
    type=click.Choice(FORMATS, case_sensitive=False),
    help=_("The graph's format. By default, that of the output's extension."),
)
@click.option("--json", "as_json", is_flag=True, help=_("The same as --format json."))
@rules_option
def tree(
    file: str,
    view: Literal["all", "best", "strategy"],
    depth: int | None,
    max_nodes: int,
    output: str | None,
    kind: str | None,
    as_json: bool,
    rules: Rules | None,
) -> None:
    from chouine.tree.build import solve_tree
    from chouine.tree.export import WRITERS, find_graphviz

    if as_json and kind not in (None, "json"):
        raise conflict("--json", f"--format {kind}")
    kind = kind or ("json" if as_json else None if output is None else _format_of(output))
    if kind == "svg":
        find_graphviz()
    with naming_file(file):
        position = read_position(read_bytes(file), rules=rules)
    if kind:
        check_output(output, FORMATS[kind], in_use=[file])
    with progress_bar(_("Solving the tree")) as update:

        def progress(nodes: int) -> None:
            update(description=_("{count} positions").format(count=nodes))

        graph = solve_tree(position, view, depth=depth, max_nodes=max_nodes, progress=progress)
    if kind:
        write_output(output or STANDARD_STREAM, WRITERS[kind](graph), FORMATS[kind])
    if not kind or output not in (None, STANDARD_STREAM):
        click.echo("\n".join(map(safe_text, [*position.warnings, *_report(graph, position)])))


def _format_of(output: str) -> str:
    suffix = Path(output).suffix.lower().removeprefix(".")
    kind = "dot" if suffix == "gv" else suffix
    if kind not in FORMATS:
        message = _("the name does not tell the format; add --format with one of: {choices}")
        raise InvalidInputError("unknown_value", message.format(choices=", ".join(FORMATS)), output)
    return kind


def _report(graph: "Tree", position: Position) -> list[str]:
    from chouine.tree.reports import line_to, only_moves, unavoidable_nodes

    names = position.names or (_("Seat {seat}").format(seat=0), _("Seat {seat}").format(seat=1))

    def place(node: int) -> str:
        return _("after {moves}").format(moves=" ".join(map(move_label, line_to(graph, node)))) if node else _("now")

    value, only, unavoidable = graph.nodes[0]["value"], only_moves(graph), unavoidable_nodes(graph)
    lines = [
        _verdict(names[position.player ^ (value < 0)], abs(value)),
        _("Positions: {nodes}. Moves: {edges}.").format(nodes=len(graph), edges=graph.number_of_edges()),
        "",
        _("Only-moves: {count}").format(count=len(only)),
    ]
    for node, child in only[:_LISTED]:
        player, move = names[graph.nodes[node]["to_move"]], move_label(graph.edges[node, child]["move"])
        lines.append("  " + _("{player} must play {move} {when}").format(player=player, move=move, when=place(node)))
    if len(only) > _LISTED:
        lines.append("  ...")
    heading = (
        _("Positions on every winning line of this graph: {count}")
        if value
        else _("Positions on every drawing line of this graph: {count}")
    )
    return [*lines, "", heading.format(count=len(unavoidable)), *(f"  {place(node)}" for node in unavoidable)]


def _verdict(winner: str, margin: int) -> str:
    if margin == CHOUINE_VALUE:
        return _("{player} wins by a chouine.").format(player=winner)
    if margin == 0:
        return _("Best play gives a draw.")
    return _("{player} wins by {margin} under best play.").format(player=winner, margin=margin)
