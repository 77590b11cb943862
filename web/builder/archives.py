"""Packs the compiled Python that the engine imports, and no more. It runs alone, on Pyodide's version of Python.

Standard input gives `roots`, the modules to start from; `places`, where each package that may be bundled lies; and the
folders `stdlib`, `kernel` and `into`. It writes stdlib.bin and library.bin, and prints the packages that went in.
"""

import ast
import gzip
import io
import json
import marshal
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import MAGIC_NUMBER, resolve_name
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Functions of the standard library import these for self-tests, command lines, networks and debugging.
_TOOLS = {"_pyrepl", "argparse", "doctest", "email", "getopt", "http", "importlib.metadata", "multiprocessing"}
_TOOLS |= {"optparse", "pdb", "pydoc", "ssl", "tarfile", "unittest", "urllib.request", "webbrowser", "xml", "xmlrpc"}
# Stand-ins for C modules that Pyodide has, and what needs Windows or processes.
_NEVER = {"_py_abc", "_pydatetime", "_threading_local", "asyncio.windows_events", "concurrent.futures.process"}
# The weights, which are .bin, lie beside the archive: the kernel needs them too.
_NOT_DATA = {".bin", ".c", ".po", ".pxd", ".py", ".pyc", ".pyd", ".pyi", ".pyx", ".so", ".typed"}


def imports(node: ast.AST, package: str, *, is_lazy: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether it is imported only inside a function."""
    match node:
        case ast.Import():
            yield from ((alias.name, is_lazy) for alias in node.names)
        case ast.ImportFrom():
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{module}.{alias.name}", is_lazy) for alias in node.names)
        case ast.If() if ast.unparse(node.test).endswith(("TYPE_CHECKING", "__name__ == '__main__'")):
            yield from (found for child in node.orelse for found in imports(child, package, is_lazy=is_lazy))
        case _:
            is_lazy = is_lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for child in ast.iter_child_nodes(node):
                yield from imports(child, package, is_lazy=is_lazy)


def closure(
    roots: Iterable[str], places: Mapping[str, Path], stdlib: Path, may_need: Callable[[str], bool]
) -> dict[Path, Path]:
    """From the name of each source in an archive to where it lies. `may_need` judges the lazy imports of `stdlib`."""
    sources: dict[Path, Path] = {}
    waiting, seen = list(roots), {"", *_NEVER}
    while waiting:
        if (name := waiting.pop()) in seen:
            continue
        seen.add(name)
        waiting.append(name.rpartition(".")[0])
        path, place = Path(*name.split(".")), places.get(name.partition(".")[0], stdlib)
        source = path / "__init__.py" if (place / path).is_dir() else Path(f"{path}.py")
        if (place / source).exists():
            sources[source] = place / source
            for found, is_lazy in imports(ast.parse((place / source).read_bytes()), ".".join(source.parent.parts)):
                if place != stdlib or not is_lazy or may_need(found):
                    waiting.append(found)
    return sources


def data_beside(sources: Mapping[Path, Path]) -> Iterator[tuple[Path, bytes]]:
    """The files in each package, and in those of its folders that hold no package."""
    folders = [(name.parent, path.parent) for name, path in sources.items() if name.name == "__init__.py"]
    for name, folder in folders:
        for path in folder.iterdir():
            if path.is_dir() and not (path / "__init__.py").exists():
                folders.append((name / path.name, path))
            elif path.is_file() and path.suffix not in _NOT_DATA:
                yield name / path.name, path.read_bytes()


def compiled(sources: Mapping[Path, Path], optimize: int) -> Iterator[tuple[Path, bytes]]:
    """Compiling in the browser would double the time to start."""
    for name, path in sources.items():
        code = compile(path.read_bytes(), name.as_posix(), "exec", dont_inherit=True, optimize=optimize)
        yield name.with_suffix(".pyc"), MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def stripped(sources: Mapping[Path, Path]) -> Iterator[tuple[Path, bytes]]:
    """Source without comments or docstrings is less than half the size of compiled code."""
    for name, path in sources.items():
        tree = ast.parse(path.read_bytes())
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value = ast.Constant("")
        yield name, ast.unparse(tree).encode()


def write_archive(target: Path, files: Iterable[tuple[Path, bytes]]) -> None:
    """A zip that is compressed as a whole, which is smaller. With no dates, the same sources give the same bytes."""
    with ZipFile(whole := io.BytesIO(), "w") as archive:
        for name, data in sorted(files):
            archive.writestr(ZipInfo(name.as_posix()), data)
    target.write_bytes(gzip.compress(whole.getvalue(), mtime=0))


def main() -> None:
    order = json.load(sys.stdin)
    stdlib, kernel, into = (Path(order[key]) for key in ("stdlib", "kernel", "into"))
    places = {name: Path(place) for name, place in order["places"].items()}
    by_name = ["_strptime", *(f"encodings.{path.stem}" for path in (stdlib / "encodings").glob("[!_]*.py"))]
    tools = tuple(f"{tool}." for tool in _TOOLS)
    sure = closure(order["roots"], places, stdlib, lambda _name: False)
    possible = closure([*order["roots"], *by_name], places, stdlib, lambda name: not f"{name}.".startswith(tools))

    library = {name: path for name, path in sure.items() if not path.is_relative_to(stdlib)}
    common = {name: path for name, path in sure.items() if name not in library}
    rare = {name: path for name, path in possible.items() if name not in sure}
    modules = ((path.relative_to(kernel), path.read_bytes()) for path in kernel.rglob("*.so"))
    write_archive(into / "stdlib.bin", [*compiled(common, optimize=2), *stripped(rare)])
    write_archive(into / "library.bin", [*compiled(library, optimize=2), *data_beside(library), *modules])
    print(*sorted({name.parts[0].removesuffix(".py") for name in library}))


if __name__ == "__main__":
    main()
