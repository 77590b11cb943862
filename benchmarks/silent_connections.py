"""Opens more silent connections than a server of its own has descriptors, and times its next answer. Needs POSIX."""

import resource
import socket
import tempfile
import time
from contextlib import ExitStack

from serving import Client, RefusedError, running_server, verdict

CONNECTIONS, DESCRIPTORS = 2000, 1024
MOST_SECONDS, MOST_LOG_BYTES = 15, 100_000


def limit_descriptors(count):
    resource.setrlimit(resource.RLIMIT_NOFILE, (count, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


def wait_for_health(port):
    while True:
        try:
            return Client(port).fetch("GET", "/healthz")
        except (OSError, RefusedError):
            time.sleep(0.1)


def main():
    with ExitStack() as stack:
        log = stack.enter_context(tempfile.TemporaryFile())
        limit_descriptors(DESCRIPTORS)  # the server inherits it
        _process, port = stack.enter_context(running_server(log=log))
        limit_descriptors(2 * CONNECTIONS)
        began = time.monotonic()
        silent = [stack.enter_context(socket.create_connection(("127.0.0.1", port), 60)) for _ in range(CONNECTIONS)]
        wait_for_health(port)
        answered = time.monotonic() - began
        refused = sum(b" 503 " in connection.recv(4096) for connection in silent)
        closed = time.monotonic() - began
        logged = log.seek(0, 2)
    print(
        f"{CONNECTIONS} silent connections, {DESCRIPTORS} descriptors: {refused} refused, all closed in {closed:.1f} s"
    )
    print(f"/healthz answered {answered:.2f} s later; at most {MOST_SECONDS}: {verdict(answered <= MOST_SECONDS)}")
    print(f"The log has {logged} bytes; under {MOST_LOG_BYTES}: {verdict(logged < MOST_LOG_BYTES)}")


if __name__ == "__main__":
    main()
