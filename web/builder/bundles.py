"""Joins the site's scripts into a few files, since each request costs a slow phone more than its bytes do."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from chouine_cli.html.bundle import modules_from
from web.builder.toolchain import NPM, run

_ESBUILD = NPM / "node_modules" / "esbuild" / "bin" / "esbuild"
_IN_PLACE = ("--bundle", "--minify", "--format=esm", "--charset=utf8", "--outdir=.", "--allow-overwrite")
# The transport and its errors keep their names, so that another transport can stand in for it.
_TRANSPORT = "engine/transport.js"
_ENTRIES = ("main=main.js", "engine/errors=engine/errors.js", "engine/transport=site/transport.js")


def bundle_scripts(static: Path, engine: Path) -> list[Path]:
    """Returns what main.js needs for the first screen. The sources that a report embeds stay beside the bundles."""
    page = _bundle(static, *_ENTRIES, "--splitting", f"--external:./{_TRANSPORT}")
    worker = _bundle(engine, "browser-worker.js")
    kept = {*modules_from(static / "report.js"), *((static / name).resolve() for name in page)}
    kept |= {(engine / name).resolve() for name in (*worker, "python/host.js")}
    for script in {path.resolve() for folder in (static, engine) for path in folder.rglob("*.js")} - kept:
        script.unlink()

    needed = ["main.js", _TRANSPORT]
    for name in needed:
        imports = (each for each in page[name]["imports"] if each["kind"] == "import-statement")
        needed += [each["path"] for each in imports if not each.get("external") and each["path"] not in needed]
    return [static / name for name in needed[1:]]


def _bundle(folder: Path, *arguments: str) -> dict[str, Any]:
    """Returns what esbuild says of each file that it wrote."""
    with TemporaryDirectory() as temporary:
        facts = Path(temporary) / "facts.json"
        run("node", _ESBUILD, *arguments, *_IN_PLACE, f"--metafile={facts}", "--log-level=warning", folder=folder)
        return dict(json.loads(facts.read_bytes())["outputs"])
