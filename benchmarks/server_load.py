"""Many clients playing at once on one server, then its memory over a long run of requests."""

import argparse
import http.client
import itertools
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import psutil
from serving import Client, RefusedError, percentile, running_server, verdict

from chouine import Position
from chouine.protocol import dispatch

MOST_HEALTH_MS = 100
MOST_GROWTH_MB = 5
MEMORY_CLIENTS = 4
MEMORY_READINGS = 10


class CrossedReplyError(Exception):
    pass


def play_deals(port, number, deadline, ms):
    """One client's tally. A reply counts as crossed unless it is right for this client's own deal."""
    client, tally = Client(port), Counter()

    def ask(op, **request):
        while True:
            try:
                result = client.ask(op, **request)
            except RefusedError as refusal:
                if refusal.status != 503 or not refusal.retry_after:
                    raise
                tally["busy"] += 1
                time.sleep(int(refusal.retry_after))
            else:
                tally["replies"] += 1
                return result

    seeds = itertools.count(number * 1_000_000)
    while time.monotonic() < deadline:
        try:
            tally["deals"] += play_deal(ask, next(seeds), 1 + number % 5, ms, deadline)
        except RefusedError as refusal:
            tally[f"status {refusal.status}"] += 1
        except CrossedReplyError:
            tally["crossed"] += 1
        except (OSError, http.client.HTTPException):
            tally["lost"] += 1
            client.connection.close()
    return tally


def play_deal(ask, seed, level, ms, deadline):
    position, record = Position.deal(seed), ask("deal", seed=seed)["position"] | {"moves": []}
    while not position.is_over and time.monotonic() < deadline:
        for move in ask("play", position=position.view().to_json(), level=level, limit={"ms": ms})["moves"]:
            if move not in position.legal_moves():
                raise CrossedReplyError
            position = position.play(move)
            record["moves"].append(move)
        if ask("apply", position=record)["position"] != position.to_json():
            raise CrossedReplyError
    return position.is_over


def watch_health(port, seconds):
    """In a process of its own, so that the clients' threads do not delay its clock."""
    client, waits, deadline = Client(port), [], time.monotonic() + seconds
    while time.monotonic() < deadline:
        start = time.perf_counter()
        client.fetch("GET", "/healthz")
        waits.append(1000 * (time.perf_counter() - start))
        time.sleep(0.05)
    return waits


def crowd(port, clients, seconds, ms):
    with (
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as watcher,
        ThreadPoolExecutor(clients) as players,
    ):
        watcher.submit(watch_health, port, 0).result()
        health, deadline = watcher.submit(watch_health, port, seconds), time.monotonic() + seconds
        tally = sum(players.map(lambda number: play_deals(port, number, deadline, ms), range(clients)), Counter())
    waits = health.result()
    faults = {kind: count for kind, count in tally.items() if kind not in ("replies", "deals", "busy")}
    responsive = max(waits) <= MOST_HEALTH_MS
    print(
        f"{clients} clients for {seconds} s: {tally['replies']} replies, {tally['deals']} deals, "
        f"{tally['busy']} told to retry; faults: {faults or 'none'} ({verdict(not faults)})"
    )
    print(f"/healthz: median {percentile(waits, 0.5):.1f} ms, worst {max(waits):.1f} ms ({verdict(responsive)})")
    return responsive and not faults


def mixed_requests():
    for seed in itertools.count():
        position = dispatch("deal", {"seed": seed, "to_draw": 2 * (seed % 3)})["position"]
        yield "analyse", {"position": position}
        yield "play", {"position": position, "limit": {"samples": 2, "seed": seed}}
        yield "apply", {"position": position, "view": 0}
        yield "deal", {"seed": seed}
        yield "legal", {"position": position | {f"unknown {seed}": 1}}


def send_all(port, requests):
    client = Client(port)
    for op, request in requests:
        try:
            client.ask(op, **request)
        except RefusedError as refusal:
            if (op, refusal.status) != ("legal", 422):
                raise


def memory(process, port, count):
    """The first reading comes after a tenth of the requests, once the tables have been touched."""
    requests, readings = mixed_requests(), []
    with ThreadPoolExecutor(MEMORY_CLIENTS) as clients:
        for _reading in range(MEMORY_READINGS):
            share = count // (MEMORY_READINGS * MEMORY_CLIENTS)
            batches = [list(itertools.islice(requests, share)) for _client in range(MEMORY_CLIENTS)]
            list(clients.map(send_all, itertools.repeat(port), batches))
            readings.append(psutil.Process(process.pid).memory_info().rss / 2**20)
    flat = max(readings) - readings[0] <= MOST_GROWTH_MB
    print(f"memory over {count} requests, MB: {' '.join(f'{mb:.1f}' for mb in readings)} ({verdict(flat)})")
    return flat


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=120)
    parser.add_argument("--ms", type=int, default=50, help="thinking time for a move")
    parser.add_argument("--requests", type=int, default=100_000, help="for the memory run")
    arguments = parser.parse_args()
    with running_server() as (process, port):
        held = crowd(port, arguments.clients, arguments.seconds, arguments.ms)
        flat = memory(process, port, arguments.requests)
    raise SystemExit(not (held and flat))


if __name__ == "__main__":
    main()
