import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import count, islice

import psutil
import pytest

from chouine import Position, analyse
from chouine.jobs.executors import InlineExecutor
from chouine.protocol import dispatch
from chouine_cli.bulk import Entry, batches
from chouine_cli.bulk.analyses import analysis_line
from chouine_cli.bulk.journal import open_journal
from chouine_cli.terminal.console import json_line
from tests.cli.running import repeatable, run, start
from tests.interrupts import KILLED, press_ctrl_c
from tests.kernel.deals import EVERY_RULES, THEMES, position_of, stacked_deal
from tests.protocol.harness import wait_until

SEEDED = ("--fair", "--samples", 20, "--seed", 1)


def lines(number, to_draw=0):
    return [json.dumps(dispatch("deal", {"seed": seed, "to_draw": to_draw})["position"]) for seed in range(number)]


def write(path, texts, newline="\n", encoding="utf-8"):
    path.write_bytes("".join(text + newline for text in texts).encode(encoding))
    return path


def wait_for_lines(path, number, process):
    while not path.exists() or path.read_bytes().count(b"\n") < number:
        assert process.poll() is None
        time.sleep(0.005)


def count_ready_workers(process):
    """A worker that is ready has a second thread, which watches its parent."""
    children = psutil.Process(process.pid).children(recursive=True)
    return sum(child.num_threads() > 1 for child in children)


@pytest.fixture
def positions(tmp_path):
    return write(tmp_path / "positions.jsonl", lines(12))


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order_with_errors_in_place(tmp_path, jobs):
    good = lines(40)
    texts = [*good[:3], "  // a note", "{oops", *good[3:30], '{"hands": 1}', "x" * 2**21, *good[30:]]
    result = run(write(tmp_path / "a.jsonl", texts), "--json", "--jobs", jobs)
    results = repeatable(result.stdout)
    errors = [
        (index, item["error"]["line"], item["error"]["code"]) for index, item in enumerate(results) if "error" in item
    ]
    assert errors == [(3, 5, "syntax"), (31, 33, "wrong_type"), (32, 34, "too_large")]
    alone = "\n".join(json.dumps(dispatch("analyse", {"position": json.loads(line)})) for line in good)
    assert [item for item in results if "error" not in item] == repeatable(alone)
    assert result.exit_code == 2
    assert "line 33: hands:" in result.stderr
    assert "3 of 43 entries" in result.stderr


@pytest.mark.parametrize(("newline", "encoding"), [("\r\n", "utf-8-sig"), ("\r\n", "utf-16"), ("\r", "cp1252")])
def test_files_as_they_are_saved(tmp_path, positions, newline, encoding):
    texts = [line[:-1] + ', "comment": "écarté"}' for line in lines(12)]
    saved = write(tmp_path / "saved.JSONL", texts, newline, encoding)
    assert run(saved, "--jobs", 1).stdout == run(positions, "--jobs", 1).stdout


def test_many_positions_on_standard_input(positions):
    shown = run("-", "--jobs", 1, stdin=positions.read_bytes()).stdout.splitlines()
    assert len(shown) == 12
    assert shown[1] == "line 2: 9♠ wins by 24 (exact)"


def test_an_indented_list_gets_one_error_and_not_one_a_line(tmp_path):
    result = run(write(tmp_path / "a.jsonl", [json.dumps([json.loads(line) for line in lines(2)], indent=2)]))
    (line,) = result.stderr.splitlines()
    assert "one on each line" in line


def test_an_empty_file(tmp_path):
    result = run(write(tmp_path / "a.jsonl", [""]), "--jobs", 1)
    assert result.exit_code == 2
    assert "empty" in result.stderr


@pytest.mark.parametrize("cut", [0, 5, 40, 2000, -1, None])
def test_a_run_resumes_wherever_it_was_cut(tmp_path, cut):
    positions, output = write(tmp_path / "a.jsonl", ["[]", *lines(6)]), tmp_path / "out.jsonl"
    run(positions, "--output", output, "--jobs", 1)
    whole = output.read_text()
    output.write_text(whole[:cut])
    assert run(positions, "--output", output, "--jobs", 1, "--threads", 1).exit_code == 2
    assert repeatable(output.read_text()) == repeatable(whole)
    kept = whole[:cut].rpartition("\n")[0]
    assert output.read_text().startswith(kept)  # their `seconds` would differ, had they been solved again


def test_lines_added_later_are_all_that_is_left_to_do(tmp_path, positions):
    output = tmp_path / "out.jsonl"
    run(write(tmp_path / "first.jsonl", lines(5)), "-o", output, "--jobs", 1)
    assert "5 already done" in run(positions, "-o", output, "--jobs", 1).stderr
    assert len(output.read_text().splitlines()) == 12


@pytest.mark.parametrize("change", ["options", "input", "shorter input", "notes", "notes without a line end"])
def test_a_file_from_another_job_is_left_alone(tmp_path, positions, change):
    output = tmp_path / "out.jsonl"
    run(positions, "-o", output, "--jobs", 1)
    if change.startswith("notes"):
        output.write_text("my notes\n" if change == "notes" else "my notes")
    elif change != "options":
        write(positions, lines(12)[::-1] if change == "input" else lines(3))
    before = output.read_bytes()
    result = run(positions, "-o", output, "--jobs", 1, *(["--rules", "pagat"] if change == "options" else []))
    assert result.exit_code == 2
    assert ("would be lost" if change.startswith("notes") else "cannot resume") in result.stderr
    assert output.read_bytes() == before


@pytest.mark.parametrize("stop", [press_ctrl_c, subprocess.Popen.kill])
def test_an_interrupted_run_resumes(tmp_path, stop):
    texts, output = lines(60, to_draw=2), tmp_path / "out.jsonl"
    process = start("-", *SEEDED, "-o", output, "--jobs", 2, stdin=subprocess.PIPE)
    process.stdin.write("".join(text + "\n" for text in texts[:50]).encode())
    process.stdin.flush()
    wait_for_lines(output, 1, process)
    positions = write(tmp_path / "a.jsonl", texts)
    assert "another run" in run(positions, *SEEDED, "-o", output).stderr
    if sys.platform == "win32" and stop is not press_ctrl_c:  # there loky complains if a starting worker has no parent
        wait_until(lambda: count_ready_workers(process) >= 2)
    stop(process)
    if sys.platform == "win32":  # Ctrl-C cannot end a read there, but it ends the pipe's writer too
        process.stdin.close()
    assert process.wait() == (130 if stop is press_ctrl_c else KILLED)
    assert b"Traceback" not in process.communicate()[1]
    assert "already done" in run(positions, *SEEDED, "-o", output, "--jobs", 1).stderr
    run(positions, *SEEDED, "-o", tmp_path / "straight.jsonl", "--jobs", 1)
    assert repeatable(output.read_text()) == repeatable((tmp_path / "straight.jsonl").read_text())


@pytest.mark.filterwarnings("ignore")
def test_a_cluster_that_loses_a_worker_gives_the_same_results(tmp_path):
    distributed = pytest.importorskip("distributed")
    texts, output = [line.encode() + b"\n" for line in lines(80, to_draw=4)], tmp_path / "out.jsonl"
    settings = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "scheduler_port": 0}
    with distributed.LocalCluster(**settings, dashboard_address="127.0.0.1:0", silence_logs=50) as cluster:
        process = start("-", *SEEDED, "-o", output, "--scheduler", cluster.scheduler_address, stdin=subprocess.PIPE)
        process.stdin.write(b"".join(texts[:40]))
        process.stdin.flush()
        wait_for_lines(output, 3, process)
        os.kill(cluster.workers[0].pid, getattr(signal, "SIGKILL", signal.SIGTERM))
        process.communicate(b"".join(texts[40:]))
    assert process.returncode == 0
    run("-", *SEEDED, "-o", tmp_path / "local.jsonl", "--jobs", 1, stdin=b"".join(texts))
    assert repeatable(output.read_text()) == repeatable((tmp_path / "local.jsonl").read_text())


def echo(calls, content):
    calls.append(content)
    return {"content": content.decode()}


def echoes(executor, calls, entries):
    for batch, results in batches.results_in_order(executor, partial(echo, calls), entries):
        yield from zip(batch, map(json.loads, results.text.splitlines()), strict=True)


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    entries = (Entry(number, b"") for number in numbers)
    assert len(list(islice(echoes(InlineExecutor(), [], entries), 5000))) == 5000
    assert next(numbers) < 5600


def test_a_batch_handed_back_is_neither_lost_nor_repeated(monkeypatch):
    monkeypatch.setattr(batches, "_MOST_BATCH_SECONDS", -1)
    contents, calls = [b"%d" % number for number in range(300)], []
    with ThreadPoolExecutor(3) as executor:
        results = list(echoes(executor, calls, map(Entry, count(), contents)))
    assert [entry.content for entry, _result in results] == contents
    assert [result["content"].encode() for _entry, result in results] == contents
    assert sorted(calls) == sorted(contents)


def test_two_runs_cannot_share_a_file_and_the_lock_leaves_nothing(tmp_path, positions):
    output = tmp_path / "out.jsonl"
    with open_journal(str(output), ""):
        assert "another run" in run(positions, "-o", output, "--jobs", 1).stderr
    assert run(positions, "-o", output, "--jobs", 1).exit_code == 0
    assert set(tmp_path.iterdir()) == {positions, output}


@pytest.mark.parametrize("only", [None, "best", "outcome"])
def test_the_short_way_writes_the_same_line(only):
    rich = [stacked_deal(rules, theme, to_draw, 1) for rules in EVERY_RULES for theme in THEMES for to_draw in (0, 2)]
    for position in [*map(position_of, rich), *map(Position.parse, lines(200)), Position.deal(2, players=3)]:
        analysis = replace(analyse(position, only=only), seconds=0.123456789)
        assert analysis_line(analysis) == json_line(analysis.to_json())
