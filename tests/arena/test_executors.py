import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count, islice
from types import SimpleNamespace

import psutil
import pytest

from chouine import ChouineError, play_arena
from chouine.jobs import executors
from chouine.jobs.executors import map_in_order, open_executor
from chouine.text.languages import _, speaking
from tests.interrupts import has_ended
from tests.protocol.harness import wait_until


def arena_on(executor, **options):
    records = []
    result = play_arena("heuristic", "random", seed=5, executor=executor, on_record=records.append, **options)
    return result.to_json() | {"move_ms": None, "seconds": None, "records": records}


@pytest.fixture(scope="module")
def pool():
    with open_executor(2) as executor:
        yield executor


def test_results_come_in_order_when_jobs_end_out_of_order():
    def late(number):
        time.sleep(0.01 * (4 - number))
        return number

    with ThreadPoolExecutor(4) as threads:
        assert list(map_in_order(threads, late, range(5), ahead=4)) == [0, 1, 2, 3, 4]


def test_endless_input_is_read_only_a_little_ahead(pool):
    numbers = count()
    assert list(islice(map_in_order(pool, str, numbers, ahead=4), 3)) == ["0", "1", "2"]
    assert next(numbers) <= 3 + 4


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_comes_in_its_place(jobs, pool):
    with open_executor(1) as inline:
        results = map_in_order(pool if jobs == 2 else inline, int, ["1", "two", "3"])
        assert next(results) == 1
        with pytest.raises(ValueError, match="two"):
            next(results)


def test_workers_speak_the_callers_language(pool):
    with speaking("fr"):
        assert list(map_in_order(pool, _, ["exchange"])) == ["échange"]


def test_a_dead_worker_is_an_error_with_a_name():
    with open_executor(2) as executor, pytest.raises(ChouineError) as caught:
        list(map_in_order(executor, os._exit, [1]))
    assert caught.value.code == "worker_lost"


def test_leaving_the_pool_interrupts_its_jobs():
    with open_executor(2) as executor:
        job = executor.submit(time.sleep, 3600)
        while not job.running():
            time.sleep(0.01)
    assert job.exception(timeout=0) is not None


def test_workers_do_not_outlive_a_killed_parent():
    script = """
import time
from chouine.jobs.executors import open_executor
with open_executor(2) as executor:
    executor.submit(int).result()
    executor.submit(time.sleep, 3600)
    print(flush=True)
    time.sleep(3600)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parent:
        parent.stdout.readline()
        workers = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
    assert len(workers) >= 2
    wait_until(lambda: all(map(has_ended, workers)))


@pytest.mark.parametrize("jobs", [0, -1, 1000])
def test_jobs_out_of_range_are_refused(jobs):
    with pytest.raises(ChouineError, match="jobs"), open_executor(jobs):
        pass


def test_windows_gets_no_more_processes_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(executors, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(executors, "_process_pool", nullcontext)
    with open_executor(62) as processes:
        assert processes == 60


def test_a_scheduler_without_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(ChouineError, match="pip install distributed"), open_executor(scheduler="inproc://unused"):
        pass


@pytest.mark.parametrize("options", [{"pairs": 12}, {"pairs": 500, "sequential": True}])
def test_an_arena_is_the_same_on_a_pool(pool, options):
    assert arena_on(pool, **options) == arena_on(None, **options)


@pytest.mark.filterwarnings("ignore")
def test_an_arena_is_the_same_on_a_cluster_that_loses_a_worker():
    distributed = pytest.importorskip("distributed")
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0}
    with distributed.LocalCluster(**settings, dashboard_address="127.0.0.1:0", silence_logs=50) as cluster:
        victim, killed = cluster.workers[0].pid, []

        def kill_midway(pairs, _score):
            if pairs == 3:
                os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
                killed.append(victim)

        with open_executor(scheduler=cluster.scheduler_address) as executor:
            found = arena_on(executor, pairs=30, progress=kill_midway)
    assert killed == [victim]
    assert found == arena_on(None, pairs=30)


@pytest.mark.parametrize("address", ["nonsense://x", "tcp://127.0.0.1:port", "127.0.0.1:{port}"])
def test_an_address_without_a_scheduler_is_one_line(address):
    pytest.importorskip("distributed")
    script = "from chouine.jobs import cluster as e; e._CONNECT_SECONDS = 1; from chouine_cli.main import main; main()"
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        arguments = ["arena", "random", "random", "--scheduler", address.format(port=silent.getsockname()[1])]
        done = subprocess.run([sys.executable, "-c", script, *arguments], capture_output=True, timeout=90, check=False)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1), done.stderr
