"""Results and errors as HTTP responses."""

import json
from collections.abc import Mapping
from http import HTTPStatus

from starlette.responses import Response

from chouine.protocol import Json
from chouine.protocol.hosting import describe_failure

JSON_TYPE = "application/json"
RETRY_SECONDS = 1
# Any other code is a request that was understood and refused: 422.
STATUSES = {
    "syntax": HTTPStatus.BAD_REQUEST,
    "wrong_host": HTTPStatus.BAD_REQUEST,
    "unauthorised": HTTPStatus.UNAUTHORIZED,
    "wrong_origin": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "wrong_method": HTTPStatus.METHOD_NOT_ALLOWED,
    "incomplete": HTTPStatus.REQUEST_TIMEOUT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "internal": HTTPStatus.INTERNAL_SERVER_ERROR,
    "busy": HTTPStatus.SERVICE_UNAVAILABLE,
}
_HEADERS = {"busy": {"Retry-After": str(RETRY_SECONDS)}, "unauthorised": {"WWW-Authenticate": "Bearer"}}


def encode(value: Json) -> bytes:
    return json.dumps(value, allow_nan=False, separators=(",", ":")).encode()


def json_reply(value: Json) -> Response:
    return Response(encode(value), media_type=JSON_TYPE)


def error_reply(error: Exception, headers: Mapping[str, str] | None = None) -> Response:
    failure = describe_failure(error)
    status = STATUSES.get(failure["code"], HTTPStatus.UNPROCESSABLE_ENTITY)
    return Response(encode({"error": failure}), status, headers or _HEADERS.get(failure["code"]), JSON_TYPE)


def raw_error_reply(error: Exception) -> bytes:
    """The last bytes of a connection whose request never reaches the application."""
    reply = error_reply(error)
    status = HTTPStatus(reply.status_code)
    headers = (b": ".join(header) for header in reply.raw_headers)
    lines = f"HTTP/1.1 {status.value} {status.phrase}".encode(), *headers, b"connection: close", b"", reply.body
    return b"\r\n".join(lines)
