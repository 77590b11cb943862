"""The compiled search in an unfriendly process: many threads, a fork, too little memory."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from chouine import Limit, analyse, choose
from tests.kernel.deals import EVERY_RULES, THEMES, position_of, stacked_deal

PRELUDE = """
import json, os, sys
from chouine import Limit, Position, analyse

position = Position.parse(sys.argv[1])

def exact(**limit):
    return {value.move: [value.outcome, value.margin] for value in analyse(position, Limit(**limit)).moves}

def estimate(**limit):
    return {value.move: value.win for value in analyse(position, Limit(samples=32, seed=1, **limit), fair=True).moves}
"""
DEAL = stacked_deal(EVERY_RULES[0], "plain", 10, 0)


def run_script(script):
    command = [sys.executable, "-c", PRELUDE + script, json.dumps(DEAL)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def expected_answers():
    position = position_of(DEAL)
    estimate = analyse(position, Limit(samples=32, seed=1), fair=True)
    exact = {value.move: [value.outcome, value.margin] for value in analyse(position).moves}
    return [exact, {value.move: value.win for value in estimate.moves}]


def test_many_threads_get_the_answers_of_one():
    def answer(seed):
        rules, theme = EVERY_RULES[seed % len(EVERY_RULES)], THEMES[seed % len(THEMES)]
        position = position_of(stacked_deal(rules, theme, seed % 5 * 2, seed))
        limit = Limit(samples=8, seed=seed, threads=1 + seed % 2, memory_mb=16)
        exact = {value.move: (value.outcome, value.margin) for value in analyse(position, limit).moves}
        estimate = {value.move: value.win for value in analyse(position, limit, fair=True).moves}
        return exact, estimate, choose(position, limit)

    seeds = list(range(32))
    with ThreadPoolExecutor(16) as threads:
        together = list(threads.map(answer, seeds * 3))
    assert together == [answer(seed) for seed in seeds] * 3


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_both_sides_of_a_fork_can_search():
    script = """
import signal
exact(threads=2), estimate(threads=2)
child = os.fork()
signal.alarm(60)
if child:
    assert os.waitpid(child, 0)[1] == 0
print(json.dumps([exact(threads=2), estimate(threads=2)]), flush=True)
"""
    assert run_script(script) == [expected_answers()] * 2


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_can_search_although_its_parent_was_searching():
    script = """
import signal, threading, time
exact(), estimate()
stop = threading.Event()
busy = threading.Thread(target=analyse, args=(Position.deal(1).view(), Limit(ms=60_000)), kwargs={"stop": stop})
busy.start()
time.sleep(0.1)
child = os.fork()
if child == 0:
    signal.alarm(60)
    print(json.dumps([exact(threads=2), estimate(threads=2)]), flush=True)
    os._exit(0)
stop.set()
assert os.waitpid(child, 0)[1] == 0
"""
    assert run_script(script) == [expected_answers()]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on address space")
@pytest.mark.skipif("asan" in os.environ.get("LD_PRELOAD", ""), reason="the sanitizer needs the address space")
@pytest.mark.parametrize("spare_mb", [0, 3, 12, 48])
def test_too_little_memory_gives_the_answer_or_a_memory_error(spare_mb):
    script = f"""
import resource
import chouine.search.analysis
with open("/proc/self/statm") as sizes:
    used = int(sizes.read().split()[0]) * resource.getpagesize()
before = resource.getrlimit(resource.RLIMIT_AS)
resource.setrlimit(resource.RLIMIT_AS, (used + {spare_mb} * 2**20, before[1]))
answers = []
for search in (exact, estimate):
    try:
        answers.append(search(threads=4, memory_mb=4096))
    except MemoryError:
        answers.append("MemoryError")
resource.setrlimit(resource.RLIMIT_AS, before)
print(json.dumps(answers))
print(json.dumps([exact(), estimate()]))
"""
    starved, recovered = run_script(script)
    assert recovered == expected_answers()
    for answer, expected in zip(starved, recovered, strict=True):
        assert answer in (expected, "MemoryError")
