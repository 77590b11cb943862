import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from chouine import Position
from chouine.game.rules import PRESETS
from tests.protocol.harness import ENVIRONMENT, PATIENCE

ROOT = Path(__file__).parents[2]
CLIENTS = ROOT / "examples" / "clients"


def deals_played_by(*command):
    run = subprocess.run(command, capture_output=True, text=True, env=ENVIRONMENT, timeout=PATIENCE)
    assert run.returncode == 0, run.stderr
    ends = []
    for deal in map(json.loads, run.stdout.splitlines()):
        end = Position.parse(deal["record"])
        assert (end.is_over, list(end.points), end.winner) == (True, deal["points"], deal["winner"])
        ends.append(end)
    return ends


def test_the_python_client_plays_a_deal_by_pipe():
    assert len(deals_played_by(sys.executable, CLIENTS / "client.py")) == 1


def test_the_python_client_plays_a_deal_by_http(server):
    assert len(deals_played_by(sys.executable, CLIENTS / "client.py", server.address)) == 1


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed, so the JavaScript client was not run")
def test_the_javascript_client_plays_whole_deals_from_snapshots(server):
    ends = deals_played_by("node", CLIENTS / "whole_deals.mjs", server.address)
    assert [end.rules for end in ends] == list(PRESETS.values())


def test_the_guide_quotes_the_clients_as_they_are():
    sources = "".join(path.read_text(encoding="utf-8") for path in CLIENTS.glob("*.*"))
    guide = (ROOT / "docs" / "front-ends.md").read_text(encoding="utf-8")
    quoted = re.findall(r"```(?:js|python)\n(.*?)```", guide, re.DOTALL)
    assert len(quoted) >= 2
    assert [block for block in quoted if block not in sources] == []
