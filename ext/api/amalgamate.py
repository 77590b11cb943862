"""`make core`: writes dist/c/, the kernel as one C file that needs no Python.

Cython marks the sections of its output, and five of them hold all that `noexcept nogil` code needs. The marks are no
public interface, so `make core` pins Cython, and anything of Python's that is left stops the build.
"""

import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from Cython.Compiler.Main import compile_single
from Cython.Compiler.Options import CompilationOptions, default_options

API = Path(__file__).parent
EXT, ROOT = API.parent, API.parent.parent
DIRECTIVES = {"language_level": 3, "boundscheck": False, "wraparound": False, "cdivision": True}
_SECTION = re.compile(r"^/\* #### Code section: (\w+) ### \*/\n", re.MULTILINE)
_FUNCTION = re.compile(r"^\w[^\n;]*?(\w+)\([^\n;]*\) \{\n.*?^\}\n", re.MULTILINE | re.DOTALL)
_COMMENT = re.compile(r"^ */\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
_CONSTANTS = re.compile(r"^enum +\{\n(.*?)\n\};", re.MULTILINE | re.DOTALL)
_PREFIXES = re.compile(r"__pyx_(?:f|e|t|v)_7library_")
_OPENING = """\
/* The engine of chouine.h. `make core` made this file from the Cython under ext/: make changes there. */
#if !defined(_WIN32) && !defined(__APPLE__) && !defined(_DEFAULT_SOURCE)
#define _DEFAULT_SOURCE /* for the clock */
#endif
#if defined(__clang__)
#pragma STDC FP_CONTRACT OFF
#endif

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "chouine.h"

#define CYTHON_INLINE inline
#define Py_ssize_t ptrdiff_t
#define __PYX_EXTERN_C
#define __Pyx_pretend_to_initialize(value) memset(value, 0, sizeof(*(value)))
#if defined(__GNUC__)
#define CYTHON_UNUSED __attribute__((unused))
#else
#define CYTHON_UNUSED
#endif
"""


def amalgamation() -> str:
    parts = _SECTION.split(_translated())
    sections = {name: _COMMENT.sub("", text) for name, text in zip(parts[1::2], parts[2::2], strict=True)}
    functions = {found[1]: found[0] for found in _FUNCTION.finditer(sections["module_code"])}
    used = _reached_from([name for name in functions if name.startswith("chouine_")], functions)
    bodies = [_without_null_temporaries(body) for name, body in functions.items() if name in used]
    named = set(re.findall(r"__pyx_[fkv]_\w+", "".join(bodies)))
    declarations = [
        line
        for line in (sections["module_declarations"] + sections["string_decls"]).splitlines()
        if (found := re.match(r"static .*?(__pyx_[fkv]_\w+)", line)) and found[1] in named
    ]
    headers = [(EXT / name).read_text(encoding="utf-8") for name in ("machine.h", "vectors.h", "clock.h")]
    types = _CONSTANTS.sub(_as_macros, sections["numeric_typedefs"] + sections["type_declarations"])
    code = _PREFIXES.sub("ch_", "\n".join([types, *declarations, "", *bodies]))
    code = re.sub(r"__pyx_(\w)", r"\1", re.sub(r"\n{3,}", "\n\n", code))
    if left := set(re.findall(r"\b_*Py[A-Zx_]\w*", code)) - set(re.findall(r"#define (\w+)", _OPENING)):
        sys.exit(f"The kernel needs Python for: {', '.join(sorted(left))}")
    return "\n".join([_OPENING, *headers, code])


def _translated() -> str:
    with TemporaryDirectory() as folder:
        output = Path(folder, "library.c")
        settings = {"output_file": str(output), "include_path": [str(EXT)], "compiler_directives": DIRECTIVES}
        options = CompilationOptions(default_options, **settings)  # type: ignore[no-untyped-call]
        if compile_single(str(API / "library.pyx"), options, "library").num_errors:  # type: ignore[no-untyped-call]
            sys.exit(1)
        return output.read_text(encoding="utf-8")


def _as_macros(constants: re.Match[str]) -> str:
    """C++20 frowns on arithmetic between two enumerations."""
    lines, following = [], "0"
    for name, value in re.findall(r"(\w+)(?: = (.*?))?,?$", constants[1], re.MULTILINE):
        lines.append(f"#define {name} ({value or following})")
        following = f"{name} + 1"
    return "\n".join(lines)


def _without_null_temporaries(body: str) -> str:
    """Cython carries NULL through a `void *` in an assignment to several names, which C++ refuses."""
    for name in re.findall(r"void \*(__pyx_t_\d+);", body):
        if set(re.findall(rf"{name} = (.*);", body)) == {"NULL"}:
            body = re.sub(rf"\b{name}\b", "NULL", re.sub(rf"void \*{name};|{name} = NULL;", "", body))
    return body


def _reached_from(roots: list[str], functions: dict[str, str]) -> set[str]:
    for name in roots:
        roots += {called for called in re.findall(r"(\w+)\(", functions[name]) if called in functions} - {*roots}
    return set(roots)


def write_library(folder: Path) -> None:
    source = amalgamation()
    folder.mkdir(parents=True, exist_ok=True)
    for path in (API / "chouine.h", ROOT / "examples" / "example.c", *ROOT.glob("solver/chouine/search/*.bin")):
        shutil.copyfile(path, folder / path.name)
    (folder / "chouine.c").write_text(source, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_library(Path(sys.argv[1]))
