"""What `make web` built, and a plain file host on loopback to serve it from."""

import os
import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar

import pytest

ROOT = Path(__file__).parents[2]
SITE, PACKAGE = ROOT / "dist" / "site", ROOT / "dist" / "js"
NEEDS_BUILD = [
    pytest.mark.web,
    pytest.mark.skipif(
        os.environ.get("CHOUINE_TEST_WEB") != "1", reason="run by `make test-web`, which builds the site"
    ),
]
SUB_PATH = "/club de Lavardin/chouine/".replace(" ", "%20")


@contextmanager
def static_host(folder=SITE, port=0, before=lambda _path: None, with_sources=False):
    """Yields the folder's address, which is under a sub-path. `before` hears of each request, and may hold it up.

    `with_sources` adds the page's modules that were bundled away, for tests that prepare the storage with them.
    """

    class Files(SimpleHTTPRequestHandler):
        extensions_map: ClassVar = {".wasm": "application/octet-stream"}  # as on hosts that do not know it

        def translate_path(self, path):
            before(path)
            file = super().translate_path(path.removeprefix(SUB_PATH) if path.startswith(SUB_PATH) else "/nowhere")
            is_bundled = with_sources and "/static/" in path and not Path(file).exists()
            return str(ROOT / "web" / "page" / path.partition("/static/")[2]) if is_bundled else file

        def log_message(self, *_message):
            pass

    class Host(ThreadingHTTPServer):
        request_queue_size = 128

        def finish_request(self, request, client):
            try:
                Files(request, client, self, directory=folder)
            except ConnectionError:
                return  # the page has left

    with Host(("127.0.0.1", port), Files) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,)).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}{SUB_PATH}"
        finally:
            host.shutdown()
