"""The routes that programs call: one for each op, and the health check."""

import asyncio
import threading
from functools import partial
from http import HTTPStatus

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from chouine.protocol import OPS
from chouine.protocol.hosting import MOST_QUICK_BYTES
from chouine.text.decoding import MOST_BYTES, too_large
from chouine.text.errors import ChouineError
from chouine.text.languages import _
from chouine_cli.server.access import Access
from chouine_cli.server.caps import Caps, answer_within_caps
from chouine_cli.server.lanes import Lane
from chouine_cli.server.replies import JSON_TYPE, encode, error_reply, json_reply

SECONDS_TO_SEND = 10
# Ops that do not search run in Python, so more threads would only take turns.
_QUICK_JOBS = 2
_QUICK_QUEUE = 256
_QUICK_SECONDS = 10


class Api:
    def __init__(self, caps: Caps, access: Access) -> None:
        self._caps = caps
        self._access = access
        self._searches = Lane("search", caps.jobs, caps.queue, caps.ms / 1000)
        self._quick = Lane("quick", _QUICK_JOBS, _QUICK_QUEUE, _QUICK_SECONDS)

    def routes(self) -> list[Route]:
        ops = [Route(f"/v1/{op}", partial(self._answer, op), methods=["POST"], name=op) for op in OPS]
        return [*ops, Route("/healthz", self._health)]

    def stop_searches(self) -> None:
        self._searches.stop_all()

    def close(self) -> None:
        self._searches.close()
        self._quick.close()

    async def _health(self, _request: Request) -> Response:
        return json_reply({"status": "ok", "searches": len(self._searches)})

    async def _answer(self, op: str, request: Request) -> Response:
        def work(stop: threading.Event) -> bytes:
            return encode(answer_within_caps(op, body, self._caps, stop, alone=len(self._searches) <= 1))

        try:
            self._access.check_origin(request.headers)
            self._access.check_token(request.headers)
            body = await read_body(request)
            lane = self._searches if OPS[op].searches or len(body) > MOST_QUICK_BYTES else self._quick
            return Response(await lane.run(work, partial(_departure, request)), media_type=JSON_TYPE)
        except ClientDisconnect:
            return Response(status_code=HTTPStatus.BAD_REQUEST)
        except Exception as error:
            return error_reply(error)


async def read_body(request: Request) -> bytes:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        raise too_large(MOST_BYTES)
    body = bytearray()
    try:
        async with asyncio.timeout(SECONDS_TO_SEND):
            async for chunk in request.stream():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise too_large(MOST_BYTES)
    except TimeoutError:
        raise incomplete() from None
    return bytes(body)


def incomplete() -> ChouineError:
    message = _("the request was still incomplete after {seconds} s").format(seconds=SECONDS_TO_SEND)
    return ChouineError("incomplete", message)


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
