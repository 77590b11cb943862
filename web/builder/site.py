"""Puts dist/site together: the page, with the package for its transport."""

import json
import re
import shutil
from itertools import groupby
from pathlib import Path

from chouine.protocol import dispatch
from chouine.search.limit import LARGEST_IN_BROWSER_MB, RANGES
from chouine.text.decoding import MOST_BYTES
from web.builder.bundles import bundle_scripts
from web.builder.package import RUNTIME
from web.builder.steps import BUILDER, PACKAGE, SITE, WEB, constants, digest, files_in, refresh, write
from web.builder.toolchain import run

_SOURCES = WEB / "site"
_AT_THE_TOP = ("service-worker.js", "manifest.json")
_NOT_FOR_BROWSERS = (Path(RUNTIME).name, "node*", "pipe.mjs", "*.ts", "*.md", "*.json", "*.txt")
_STYLE = re.compile(r' *<link rel="stylesheet" href="static/(.*?)"( data-report)?>\n')
_ICON_SIZES = (180, 192, 512)
_CAPS = {"bytes": MOST_BYTES, "ms": RANGES["ms"][1], "threads": 1, "memory_mb": LARGEST_IN_BROWSER_MB}
_HEAD = """\
  <link rel="license" href="{build}/NOTICES.txt">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="{static}/site/icon-180.png">
{preloads}
  </head>"""
_BODY = """\
  <label id="loading" hidden><span></span><progress></progress></label>
  </body>"""


def build_site() -> None:
    refresh(SITE, [WEB / "page", _SOURCES, BUILDER, PACKAGE], lambda: assemble(WEB / "page", SITE))


def assemble(page: Path, site: Path) -> None:
    """Folders are named after their contents. Pyodide has its own, so that an update need not download it again."""
    build, runtime = f"app-{digest([page, _SOURCES, BUILDER, PACKAGE])}", f"pyodide-{digest([PACKAGE / RUNTIME])}"
    static, engine = site / build / "static", site / build / "engine"
    shutil.copytree(page, static, ignore=shutil.ignore_patterns("index.html", "__*", "*.po", "*.ts"))
    shutil.copytree(_SOURCES, static / "site", ignore=shutil.ignore_patterns(*_AT_THE_TOP))
    write(static / "site" / "built.js", constants(BUILD=build, VERSION=dispatch("version", {}) | {"caps": _CAPS}))

    shutil.copytree(PACKAGE, engine, ignore=shutil.ignore_patterns(*_NOT_FOR_BROWSERS))
    shutil.copytree(PACKAGE / RUNTIME, site / runtime, ignore=shutil.ignore_patterns("*.json", "*.map"))
    addresses = engine / "python-files.js"
    write(addresses, _replaced(addresses, {f'"./{RUNTIME}/': f'"../../{runtime}/'}))
    shutil.copy(PACKAGE / "NOTICES.txt", site / build)

    _write_manifest(site, static)
    # Named at the top of the page, the modules load together, and not one round trip after another.
    modules = (module.relative_to(site).as_posix() for module in bundle_scripts(static, engine))
    preloads = "\n".join(f'    <link rel="modulepreload" href="{module}">' for module in modules)
    head = _HEAD.format(build=build, static=f"{build}/static", preloads=preloads)
    additions = {"</head>": head, "</body>": _BODY}
    changes = {**_joined_styles(page, static), '="static/': f'="{build}/static/', **additions}
    write(site / "index.html", _replaced(page / "index.html", changes))
    _write_service_worker(site, build, files_in(site / build, site / runtime))


def _joined_styles(page: Path, static: Path) -> dict[str, str]:
    """Each request costs a slow phone time. Joins the report's sheets, and the others; gives the page's changes."""
    links = _STYLE.finditer((page / "index.html").read_text(encoding="utf-8"))
    runs = [list(each) for _is_for_the_report, each in groupby(links, lambda link: link[2])]
    groups = [[static / link[1] for link in each] for each in runs]
    groups[-1].append(static / "site" / "site.css")
    for first, *others in groups:
        write(first, "\n".join(sheet.read_text(encoding="utf-8") for sheet in (first, *others)))
        for sheet in others:
            sheet.unlink()
    return {link[0]: "" for each in runs for link in each[1:]}


def _replaced(path: Path, changes: dict[str, str]) -> str:
    text = path.read_text(encoding="utf-8")
    for old, new in changes.items():
        if old not in text:
            raise SystemExit(f"{path} no longer holds {old}")
        text = text.replace(old, new)
    return text


def _write_manifest(site: Path, static: Path) -> None:
    icons = []
    for size in _ICON_SIZES:
        icon = static / "site" / f"icon-{size}.png"
        run("resvg", "--quiet", "--skip-system-fonts", "--width", str(size), static / "icon.svg", icon)
        icons.append({"src": icon.relative_to(site).as_posix(), "sizes": f"{size}x{size}", "type": "image/png"})
    manifest = json.loads((_SOURCES / "manifest.json").read_bytes()) | {"icons": icons}
    write(site / "manifest.json", json.dumps(manifest, indent=2) + "\n")


def _write_service_worker(site: Path, build: str, files: list[Path]) -> None:
    sizes = {path.relative_to(site).as_posix(): path.stat().st_size for path in files}
    facts = constants(BUILD=build, FILES=sizes).replace("export ", "")
    write(site / "service-worker.js", facts + (_SOURCES / "service-worker.js").read_text(encoding="utf-8"))
