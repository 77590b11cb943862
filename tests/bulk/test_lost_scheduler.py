"""A scheduler of the test's own, on loopback, goes away in the middle of a run."""

import subprocess
import sys

import psutil
import pytest

from tests.bulk.test_bulk import lines, wait_for_lines
from tests.cli.running import repeatable, run

pytest.importorskip("distributed")

# A first line of input ends its worker, so that the client is left waiting. A second shuts it down.
CLUSTER = """
import asyncio, sys
from distributed import Scheduler, Worker

async def main():
    async with Scheduler(host="127.0.0.1", port=0, dashboard=False, dashboard_address="127.0.0.1:0") as scheduler:
        async with Worker(scheduler.address, host="127.0.0.1", nthreads=1, dashboard_address="127.0.0.1:0"):
            print(scheduler.address, flush=True)
            await asyncio.to_thread(sys.stdin.readline)
        print("idle", flush=True)
        await asyncio.to_thread(sys.stdin.readline)

asyncio.run(main())
"""
IMPATIENT = "from chouine.jobs import cluster; cluster._SECONDS_TO_ANSWER = 5; import chouine_cli.main as m; m.main()"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}


@pytest.mark.parametrize("how", ["killed", "shut down", "frozen"])
def test_the_run_ends_with_one_line_and_resumes(tmp_path, how):
    positions, output = tmp_path / "a.jsonl", tmp_path / "out.jsonl"
    positions.write_text("\n".join(lines(40)) + "\n")
    texts = positions.read_bytes().splitlines(keepends=True)
    with subprocess.Popen([sys.executable, "-c", CLUSTER], stderr=subprocess.DEVNULL, **PIPES) as cluster:
        options = "-o", output, "--scheduler", cluster.stdout.readline().decode().strip(), "--lang", "en"
        client = subprocess.Popen([sys.executable, "-c", IMPATIENT, "-", *options], stderr=subprocess.PIPE, **PIPES)
        try:
            client.stdin.write(b"".join(texts[:20]))
            client.stdin.flush()
            wait_for_lines(output, 1, client)
            cluster.stdin.write(b"\n")
            cluster.stdin.flush()
            cluster.stdout.readline()
            {"killed": cluster.kill, "shut down": cluster.stdin.close, "frozen": psutil.Process(cluster.pid).suspend}[
                how
            ]()
            line = client.communicate(b"".join(texts[20:]), timeout=120)[1]
        finally:
            cluster.kill()
            client.kill()
    assert (client.returncode, line.count(b"\n")) == (2, 1), line.decode()
    assert b"was lost; the results so far are in" in line
    assert "already done" in run(positions, "-o", output, "--jobs", 1).stderr
    run(positions, "-o", tmp_path / "straight.jsonl", "--jobs", 1)
    assert repeatable(output.read_text()) == repeatable((tmp_path / "straight.jsonl").read_text())
