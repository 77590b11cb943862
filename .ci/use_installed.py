"""Solves, reviews and serves with an installed copy: the weights, catalogues and assets must all have shipped."""

import json
import re
import subprocess
import sys
import sysconfig
import tempfile
import urllib.request
from pathlib import Path

import chouine
from chouine._cpu import runs_tuned_build
from chouine.game.native import BUILD

COMMAND = str(Path(sysconfig.get_path("scripts"), "chouine-solve"))


def output(*args: str) -> str:
    return subprocess.check_output([COMMAND, *args], text=True)


def fetch(url: str) -> str:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=20) as reply:
        return reply.read().decode()


assert "site-packages" in chouine.__file__ and Path(chouine.__file__).with_name("py.typed").exists()
assert (BUILD == "tuned") == runs_tuned_build()
assert json.loads(output("examples/endgame.json", "--json"))["method"] == "exact"
assert json.loads(output("examples/opening.json", "--json", "--samples", "20"))["method"] == "playout"
assert "atout" in output("examples/endgame.json", "--lang", "fr").lower()
with tempfile.TemporaryDirectory() as folder:
    report = Path(folder, "report.html")
    output("review", "examples/deal.txt", "--samples", "20", "--html", str(report))
    assert "<script" in report.read_text(encoding="utf-8")

with subprocess.Popen([COMMAND, "serve", "--port", "0", "--quiet"], stdout=subprocess.PIPE, text=True) as server:
    try:
        address = next(found[0] for line in server.stdout if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
        assets = re.findall(r'(?:src|href)="/?(static/[^"]+)"', fetch(address))
        assert assets and all(fetch(f"{address}/{asset}") for asset in assets)
        assert "openapi" in fetch(f"{address}/openapi.json") and fetch(f"{address}/docs")
    finally:
        server.terminate()
print(f"the installed copy works on Python {sys.version.split()[0]}, with the {BUILD} kernel")
