"""Checks that each layer of the kernel uses only those below it, and that Python stays in the top one."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from Cython.Compiler import ExprNodes, Nodes
from Cython.Compiler.TreeFragment import parse_from_strings

LAYERS = ["game", "exact", "network", "hidden", "engine", "training", "api", "python"]
C_BUILTINS = {"_", "max", "min", "range"}
# Within a nogil function Cython refuses Python objects itself. These are the ways around that.
PYTHON_STATEMENTS = (Nodes.DefNode, Nodes.ClassDefNode, Nodes.GILStatNode)
DECLARATIONS = (Nodes.CFuncDefNode, Nodes.CEnumDefNode, Nodes.CStructOrUnionDefNode, Nodes.CTypeDefNode)
EXTERNAL = Nodes.CDefExternNode
PYTHON_VALUES = (ExprNodes.ImportNode, ExprNodes.DictItemNode, ExprNodes.ComprehensionNode)


def walk(node: Any) -> Iterator[Any]:
    """By every attribute, since `child_attrs` leaves out the types in casts."""
    if isinstance(node, Nodes.Node):
        yield node
        node = list(vars(node).values())
    if isinstance(node, list):
        for child in node:
            yield from walk(child)


def statements(path: Path) -> list[Any]:
    body = parse_from_strings(path.stem, re.sub(r"(?m)^include .*", "", path.read_text(encoding="utf-8"))).body
    return list(getattr(body, "stats", [body]))


def declared(statement: Any) -> set[str]:
    """Every name that it introduces, with its arguments, locals and fields."""
    kinds = (Nodes.CNameDeclaratorNode, Nodes.CEnumDefNode, Nodes.CEnumDefItemNode, Nodes.CStructOrUnionDefNode)
    return {node.name for node in walk(statement) if isinstance(node, kinds)} - {None}


def defined(statement: Any) -> set[str]:
    """The names that it gives to the rest of the kernel."""
    if isinstance(statement, Nodes.CFuncDefNode):
        return {statement.declarator.declared_name()}
    if isinstance(statement, Nodes.CStructOrUnionDefNode | Nodes.DefNode):
        return {statement.name}
    if isinstance(statement, Nodes.CClassDefNode):
        return {statement.class_name}
    if isinstance(statement, Nodes.CVarDefNode):
        return {declarator.declared_name() for declarator in statement.declarators}
    return declared(statement) if isinstance(statement, (*DECLARATIONS, EXTERNAL)) else set()


def is_python(node: Any) -> bool:
    if isinstance(node, Nodes.CFuncDeclaratorNode):
        return not node.nogil or node.exception_check or node.exception_value is not None or node.with_gil
    is_cpdef = getattr(node, "overridable", False) or getattr(node, "create_wrapper", False)
    return isinstance(node, PYTHON_STATEMENTS + PYTHON_VALUES) or bool(is_cpdef)


def runs_at_import(statement: Any) -> bool:
    """Cython turns only a constant scalar into a C initialiser."""
    if isinstance(statement, Nodes.CVarDefNode):
        has_value = any(getattr(node, "default", None) is not None for node in walk(statement.declarators))
        is_array = any(isinstance(node, Nodes.CArrayDeclaratorNode) for node in walk(statement))
        return has_value and (is_array or not getattr(statement.base_type, "is_const", False))
    return not isinstance(statement, DECLARATIONS)


def is_name(node: Any) -> bool:
    return isinstance(node, ExprNodes.NameNode) or (
        isinstance(node, Nodes.CSimpleBaseTypeNode) and not node.is_basic_c_type
    )


def faults(root: Path) -> Iterator[str]:
    files = {path: statements(path) for layer in LAYERS for path in sorted((root / layer).glob("*.pxi"))}
    homes = {name: path.parent.name for path in reversed(files) for each in files[path] for name in defined(each)}
    known = C_BUILTINS | {
        name
        for node in walk(statements(root / "kernel.pxi"))
        if isinstance(node, Nodes.FromCImportStatNode)
        for _place, name, _alias in node.imported_names
    }
    for path in sorted(set(root.rglob("*.pxi")) - {root / "kernel.pxi", *files}):
        yield f"{path}: is in no layer"
    for layer in LAYERS[:-1]:
        known |= {name for name, home in homes.items() if home == layer}
        for path, statement in ((file, each) for file in files if file.parent.name == layer for each in files[file]):
            if isinstance(statement, EXTERNAL):
                continue
            allowed = known | declared(statement)
            if runs_at_import(statement):
                yield f"{path}:{statement.pos[1]}: runs outside a function, so only a Python host would run it"
            for node in walk(statement):
                if is_python(node):
                    yield f"{path}:{node.pos[1]}: needs Python, or is not `noexcept nogil`"
                elif is_name(node) and node.name not in allowed:
                    home = homes.get(node.name, "python")
                    yield f"{path}:{node.pos[1]}: {node.name or 'object'} belongs to {home}/, above {layer}/"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1] if sys.argv[1:] else "ext"))) or None)
