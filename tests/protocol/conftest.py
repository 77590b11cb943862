import pytest

from tests.protocol.harness import Engine, Server


@pytest.fixture(scope="package")
def server():
    with Server("--max-ms", "3600000", "--max-threads", "2", "--jobs", "2", "--queue", "1") as running:
        yield running


@pytest.fixture(scope="package")
def hasty_server():
    with Server("--max-ms", "100", "--max-threads", "1", "--max-memory-mb", "16", "--jobs", "1") as running:
        yield running


@pytest.fixture(scope="package")
def engine():
    with Engine("--jobs", "2") as running:
        yield running
