"""No shortcut of the exact search changes a value."""

import json
import os
import subprocess
import sys

import pytest

from chouine import Limit, analyse
from chouine.game.native import kernel
from chouine.search.bench import run_bench
from tests.kernel.deals import EVERY_RULES, THEMES, advanced, position_of, rules_id, stacked_deal
from tests.search.positions import answer, reached, values

BENCH_NODES = 216_057  # change it on purpose, with the search


def solved(position, disabled=0):
    return answer(position, disabled=disabled)


def stacked(rules, sizes):
    for seed, to_draw in enumerate(sizes):
        for theme in THEMES:
            yield position_of(advanced(stacked_deal(rules, theme, to_draw, seed), seed % 2, seed))


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_each_shortcut_keeps_every_value(rules):
    for position in stacked(rules, (0, 0, 2, 4, 4, 6)):
        expected = values(solved(position))
        for name, shortcut in kernel.SHORTCUTS.items():
            assert values(solved(position, shortcut)) == expected, (name, position.to_json())


@pytest.mark.parametrize("rules", EVERY_RULES, ids=rules_id)
def test_all_shortcuts_together_keep_every_value(rules):
    for position in stacked(rules, (2, 4)):
        assert values(solved(position, sum(kernel.SHORTCUTS.values()))) == values(solved(position))


@pytest.mark.parametrize("name", kernel.SHORTCUTS)
def test_each_switch_changes_the_search(name):
    positions = list(stacked(EVERY_RULES[0], (8,)))
    nodes = [sum(solved(position, off).nodes for position in positions) for off in (0, kernel.SHORTCUTS[name])]
    assert nodes[0] != nodes[1]


@pytest.mark.parametrize("seed", range(3))
def test_threads_and_a_crowded_table_keep_the_value(seed):
    position = reached(seed, 16)
    crowded = analyse(position, Limit(threads=3, memory_mb=3), only="best")
    assert crowded.margin == analyse(position, Limit(threads=1), only="best").margin


def test_the_bench_pins_the_search():
    assert run_bench().nodes == BENCH_NODES


def test_the_portable_build_searches_the_same_tree():
    command = [sys.executable, "-m", "chouine_cli", "bench", "--json"]
    report = json.loads(subprocess.check_output(command, env=os.environ | {"CHOUINE_PORTABLE": "1"}))
    assert (report["build"], report["nodes"]) == ("portable", BENCH_NODES)
