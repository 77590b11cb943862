"""What the pipe and HTTP add to a search, and how well `ms` is kept, on an idle engine."""

import argparse
import statistics
import time

from serving import Client, percentile, running_engine, running_server, verdict

from chouine.protocol import dispatch

MOST_OVERHEAD_MS = {"pipe": 0.5, "HTTP": 3}
MOST_LATE_MS = 20


def timed(ask, op, **request):
    start = time.perf_counter()
    result = ask(op, **request)
    return result, 1000 * (time.perf_counter() - start)


def position(seed, to_draw):
    return dispatch("deal", {"seed": seed, "to_draw": to_draw})["position"]


def overheads(ask, count):
    """The round trip, the client's own JSON included, less the time that the result says its search took."""
    endgames = [position(seed, 0) for seed in range(min(count, 200))]
    for index in range(count):
        result, elapsed = timed(ask, "analyse", position=endgames[index % len(endgames)])
        yield elapsed - 1000 * result["seconds"]


def delays(ask, count, ms):
    """Moves, estimates and open solves in turn, at every stage of a deal that has cards to draw."""
    kinds = [("play", {}), ("analyse", {"fair": True}), ("analyse", {})]
    for index in range(count):
        op, options = kinds[index % len(kinds)]
        yield timed(ask, op, position=position(index, 2 + 2 * (index % 11)), limit={"ms": ms}, **options)[1] - ms


def measure(way, ask, arguments):
    overhead = statistics.median(overheads(ask, arguments.endgames))
    late = percentile(list(delays(ask, arguments.timed, arguments.ms)), 0.99)
    quick, punctual = overhead <= MOST_OVERHEAD_MS[way], late <= MOST_LATE_MS
    print(f"{way}: median overhead {overhead:.2f} ms on {arguments.endgames} endgames ({verdict(quick)})")
    print(f"{way}: 99% of {arguments.timed} replies within {arguments.ms} ms {late:+.1f} ms ({verdict(punctual)})")
    return quick and punctual


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endgames", type=int, default=2000)
    parser.add_argument("--timed", type=int, default=300, help="requests with a time limit")
    parser.add_argument("--ms", type=int, default=50)
    arguments = parser.parse_args()
    with running_engine() as ask:
        by_pipe = measure("pipe", ask, arguments)
    with running_server() as (_process, port):
        by_http = measure("HTTP", Client(port).ask, arguments)
    raise SystemExit(not (by_pipe and by_http))


if __name__ == "__main__":
    main()
